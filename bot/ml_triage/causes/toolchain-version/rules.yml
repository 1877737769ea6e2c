- name: toolchain-version-signature
  strength: signature
  pattern: unsupported GNU version
