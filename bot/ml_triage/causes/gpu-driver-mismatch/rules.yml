- name: gpu-driver-mismatch-signature
  strength: signature
  pattern: CUDA driver version is insufficient|Driver/library version mismatch
