facts:
  windows_paths: {sees: '\b[C-F]:[\\/]|CreateProcess|msys|\bwin-64\b'}

remedies:
  - name: patch-for-conda
    case: conda-build has no `patch`
    advice: Add it to the build requirements
    when: builder == 'conda-build'
    reply: |
      conda-build needs a `patch` program to apply the recipe's patches, and found none. Install it where conda-build runs, or add it under `requirements: build:`.
      ```sh
      conda install {{ 'm2-patch' if windows or windows_paths else 'patch' }}
      ```

  - name: patch-for-msys2
    case: Windows has no `patch`
    advice: Install it in MSYS2
    when: windows or windows_paths
    reply: |
      The build runs `patch`, which Windows does not have. Install it from an MSYS2 shell:
      ```sh
      pacman -S patch
      ```
      Then put MSYS2's `usr\bin` on your `PATH`{{ " and check that `BAZEL_SH` points at its `bash.exe`" if builder == 'bazel' }}.

  - name: install-patch
    case: "`patch` is not installed"
    advice: Install it with the system's package manager
    reply: |
      The build needs the `patch` program, which is not installed or not on the `PATH`. Install it{{ ' in the image' if docker }}{{ on_which_system }} and run the build again:
      ```sh
      {{ 'xcode-select --install' if macos else install ~ ' patch' }}
      ```
