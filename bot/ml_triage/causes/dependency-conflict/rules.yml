- name: dependency-conflict-signature
  strength: signature
  pattern: ResolutionImpossible|UnsatisfiableError
