- name: missing-patch-apply-signature
  strength: signature
  pattern: 'Hunk #\d+ FAILED|patch does not apply|Error applying patch'
  detail: apply
- name: missing-patch-file-signature
  strength: signature
  pattern: Can't open patch|Couldn't find file \S+\.patch
  detail: file
- name: missing-patch-tool-signature
  strength: signature
  pattern: 'patch: (command )?not found'
  detail: tool
