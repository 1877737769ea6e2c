- name: unsupported-arch-gpu-signature
  strength: signature
  pattern: Unsupported gpu architecture|no kernel image is available|hipErrorNoBinaryForGpu|Cannot read .*TensileLibrary
  detail: gpu
- name: unsupported-arch-isa-signature
  strength: signature
  pattern: Illegal instruction \(core|built using AVX instructions
  detail: isa
- name: unsupported-arch-cpu-signature
  strength: signature
  pattern: Unknown target CPU|exec format error|incompatible architecture
  detail: cpu
