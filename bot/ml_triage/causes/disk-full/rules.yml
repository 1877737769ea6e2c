- name: disk-full-signature
  strength: signature
  pattern: No space left on device|Disk quota exceeded
