facts:
  patch:
    capture:
      - '([\w.+-]*\w\.(?:patch|diff))\b'
    unless: 'succeeded|Applied patch|spack[./]patch|mock\.patch|Patched '
  the_patch: {value: "'`' ~ patch ~ '`' if patch else 'the patch'"}

remedies:
  - name: patch-unspecified
    case: It is unclear how the patch step failed
    advice: Asks for the error
    when: not detail
    reply: The fix depends on whether the patch is missing or does not apply.
    ask: "{{ ask_for_the_error }}"
