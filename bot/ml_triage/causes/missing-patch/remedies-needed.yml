remedies:
  - name: add-patch
    case: The post says that the recipe lacks a patch
    advice: Where that kind of recipe lists its patches
    error: '\bpatch'
    reply: |
      The recipe builds this version without {{ '`' ~ patch ~ '`' if patch else 'a fix that it needs' }}. Add the patch
      % if builder == 'easybuild'
      to `patches` and `checksums` in the easyconfig, with the file beside it,
      % elif builder == 'spack'
      with a `patch()` directive whose `when=` covers the affected versions,
      % elif builder == 'conda-build'
      under `source: patches:`,
      % else
      to the recipe's list of patches,
      % endif
      or move to a release that includes it.
