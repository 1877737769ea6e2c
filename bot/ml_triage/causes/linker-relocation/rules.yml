- name: linker-relocation-overflow-signature
  strength: signature
  pattern: relocation truncated to fit|relocation overflow|relocation R_\w+ .*out of range
  detail: overflow
- name: linker-relocation-pic-signature
  strength: signature
  pattern: recompile with -fPI[CE]
  detail: pic
- name: linker-relocation-other-signature
  strength: signature
  pattern: unrecognized relocation|unsupported reloc
  detail: other
