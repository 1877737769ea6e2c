facts:
  requested: {kind: requirement, capture: 'The user requested (?:\(constraint\) )?(\S+)|you require ([\w.-]+[<>=!~]\S*\w)'}
  requested_name: {capture: 'The user requested (?:\(constraint\) )?([\w.-]+)'}
  needer: {capture: '([a-z][\w.-]*)(?:==| )\d[\w.+]* (?:depends on|requires|has requirement) [\w.-]+ ?[<>=!~]'}
  needed: {kind: requirement, capture: '[\w.-]+(?:==| )\d[\w.+]* (?:depends on|requires|has requirement) ([\w.-]+ ?[<>=!~][<>=!~,.\w*+]*[\w*](?:(?:, | and )[<>=!~]+[\w.+]*[\w*])*)'}
  needed_name: {capture: '[\w.-]+(?:==| )\d[\w.+]* (?:depends on|requires|has requirement) ([\w.-]+) ?[<>=!~]'}
  needers: {all: true, capture: '^\s*([a-z][\w.-]*) \d[\w.+]* depends on [\w.-]+ ?[<>=!~]'}
  installed: {kind: version, where: line, capture: 'but you(?:.ll)? have \S+ (\d[\d.]*)'}
  concretising: {sees: 'concreti[sz]|unsatisfiable|conflicts with|spec asked for|Invalid spec'}
  tried_fresh: {where: words, sees: '(?:fresh|clean|new|empty) (?:\w+ )?(?:env|venv|virtual)'}
  uses_pip: {sees: '\bpip3?\b|site-packages|dist-packages|requirements\.txt'}
  fresh: {value: "'' if tried_fresh else ' A fresh environment, with everything installed in one command, keeps older packages out of it.'"}

remedies:
  - name: protobuf-generated-code
    case: Generated code predates protobuf 4
    advice: Upgrade the package, or pin protobuf
    error: 'Descriptors can ?not (?:not )?be created directly'
    reply: |
      A package's generated code is too old for the installed protobuf. Upgrade that package (the last one in the traceback), or go back:
      ```sh
      pip install "protobuf<3.21"
      ```

  - name: tensorflow-1-code
    case: Code for TensorFlow 1 runs on TensorFlow 2
    advice: The compatibility module
    error: 'module .tensorflow. has no attribute .(?:Session|placeholder|ConfigProto|get_default_graph|GraphDef|reset_default_graph|get_variable|variable_scope)'
    reply: |
      This code was written for TensorFlow 1, and {{ tensorflow if tensorflow >= '2' else 'version 2' }} is installed. Use a release of it that supports TensorFlow 2, or
      in your own code, `import tensorflow.compat.v1 as tf` and call `tf.disable_v2_behavior()`.

  - name: installed-out-of-range
    case: An installed package is outside another's range
    advice: Install a version in that range
    error: 'but you(?:.ll)? have'
    reply: |
      `{{ needer }}` needs `{{ needed }}`, and {{ installed }} is installed. Install a version in that range, or move to a release of
      `{{ needer }}` that accepts yours; `pip check` then confirms that nothing else broke.
      ```sh
      pip install "{{ needed }}"
      ```

  - name: relax-pin
    case: A pin contradicts a package's requirement
    advice: Relax the pin named
    when: requested and requested_name | lower == needed_name | lower
    reply: |
      You ask for `{{ requested }}`, but `{{ needer }}` needs `{{ needed }}`, and no version is both. Relax your pin to
      `{{ needed }}` or remove it, or choose a release of `{{ needer }}` that accepts yours.

  - name: packages-disagree
    case: Two packages need different versions of a third
    advice: Unpin one, or separate them
    when: needers | length > 1
    reply: |
      `{{ needers[0] }}` and `{{ needers[1] }}` need versions of `{{ needed_name }}` that do not overlap. Relax or remove the pin on one of them, so that the
      resolver can find releases that agree, or install them in separate environments.

  - name: spack-conflict
    case: Spack cannot concretise a spec
    advice: Loosen the constraint named
    when: builder == 'spack' and concretising
    reply: |
      The spec contradicts a constraint in one of its packages. Remove or change the version, variant or compiler that the message names;
      `spack spec` tries the result without building.
    ask: "{{ ask_for_the_error if not shown }}"

  - name: unsolvable
    case: A resolver finds no solution
    advice: A fresh environment and fewer pins
    error: 'ResolutionImpossible|conflicting dependencies|UnsatisfiableError|No solution found|Could not solve|version solving failed|VersionConflict'
    reply: |
      No set of versions satisfies all the requirements{{ ': `' ~ needer ~ '` needs `' ~ needed ~ '`' if needer and needed }}. Relax the pins on the packages that the message names, one at a time.{{ fresh }}

  - name: incompatible-versions
    case: Installed versions do not work together
    advice: The versions that the project lists; asks for `pip check`
    reply: |
      Two installed packages are of versions that do not work together. Install the versions that this project's requirements list.{{ fresh }}
    ask: "{{ 'What does `pip check` print in this environment?' if uses_pip and builder != 'spack' }}"
