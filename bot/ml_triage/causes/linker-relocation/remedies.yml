facts:
  uses_lld: {sees: '\b(?:ld\.)?lld: |\bmold: |fuse-ld=(?:lld|mold)'}
  # Completes "Link with …", given the flag in `OPTION`.
  linker_flags:
    text: |
      % if builder == 'bazel'
      `--linkopt=OPTION`
      % else
      `OPTION` in the linker flags{{ ' (`LDFLAGS`, in a fresh build directory)' if cmake or project.jobs else ' (`LDFLAGS`)' }}
      % endif

remedies:
  - name: relocation-unspecified
    case: It is unclear which relocation failed
    advice: Asks for the error
    when: not detail
    reply: The first `relocation` line that the linker prints names the object at fault and decides the fix.
    ask: "{{ ask_for_the_error }}"
