- name: abi-mismatch-signature
  strength: signature
  pattern: '\.so\S*: undefined symbol|GLIBC(XX)?_[\d.]+''? not (found|defined)'
