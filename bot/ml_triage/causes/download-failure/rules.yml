- name: download-failure-signature
  strength: signature
  pattern: Could not resolve host|CERTIFICATE_VERIFY_FAILED|Error downloading
