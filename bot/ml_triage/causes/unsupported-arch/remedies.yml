facts:
  intel_python: {sees: 'macosx_\w+_x86_64|osx-64|Rosetta|\bAVX|have .x86_64., need .arm64|illegal (?:hardware )?instruction|SIGILL|MacOSX-x86_64|macOS-[\d.]+-x86_64|darwin.x86_64'}
  intel_mac: {sees: 'macosx_\w+_x86_64|Intel (?:i?Mac|MacBook)'}
  uses_python: {sees: 'python|\bpip3?\b|conda|\bimport\b|tensorflow|\bjax|torch'}
  native_python: {sees: 'have .arm64e?., need .x86_64'}
  loaded_from: {where: line, capture: '(?:site|dist)-packages/([a-z]\w*)/'}
  package:
    capture:
      - 'No matching distribution found for ([a-z][\w.-]*)'
      - 'satisfies the requirement ([a-z][\w.-]*)'
      - 'Distribution .([a-z][\w.-]*)=='

remedies:
  - name: wrong-mac-library
    case: An Intel library is loaded by an arm64 process on a Mac
    advice: Reinstall that package for arm64
    error: 'have .x86_64., need .arm64'
    reply: |
      Your process runs as arm64, but this library was built for Intel (x86_64), often left over from an Intel
      Python or Homebrew. Reinstall {{ '`' ~ loaded_from ~ '`' if loaded_from else 'its package' }} from a native terminal (`arch` must print `arm64`), with
      `pip install --force-reinstall --no-cache-dir` so that the cached Intel build is not reused.

  - name: emulated-image
    case: An x86-64 container is emulated on Apple silicon
    advice: Use an arm64 image
    when: apple_silicon and docker and detail == 'isa'
    reply: |
      On Apple silicon an x86-64 image runs under emulation, which lacks the AVX instructions that this binary needs.
      Use an arm64 image (`--platform linux/arm64`), and install the arm64 packages in it.

  - name: rosetta-python
    case: An Intel Python runs under Rosetta on Apple silicon
    advice: Install an arm64 Python
    when: >-
      detail != 'gpu' and (apple_silicon or macos and arch in ('arm64', 'aarch64')) and not docker
      and (python_arch == 'x86_64' or intel_python or native_python)
    thread: https://github.com/jax-ml/jax/pull/21494
    reply: |
      % if not uses_python
      This is what an Intel (x86_64) program does on Apple silicon, where it runs under Rosetta. Build or download it for arm64,
      from a terminal in which `arch` prints `arm64`.
      % else
      This is what an Intel (x86_64) Python does on Apple silicon: it runs under Rosetta and gets Intel packages,
      which {{ 'cannot load arm64 libraries' if native_python else 'need instructions that Rosetta lacks' }}. Install an arm64 Python, for example with Miniforge, and
      create the environment again. This must then print `arm64`:
      ```sh
      python -c "import platform; print(platform.machine())"
      ```
      % endif

  - name: intel-mac-torch
    case: PyTorch has no wheel for an Intel Mac
    advice: The last release that has one
    error: 'No matching distribution|from versions: none|wheel for the current platform'
    when: intel_mac and package | lower == 'torch'
    reply: |
      PyTorch 2.2.2 is the last release with wheels for Intel Macs. Pin `torch==2.2.2`, with Python 3.12 or older and `numpy<2`,
      or build a later one from source.

  - name: architecture-unspecified
    case: It is unclear what is unsupported
    advice: Asks for the error
    when: not detail
    reply: The fix depends on whether it is the CPU or the GPU that this build does not support.
    ask: "{{ ask_for_the_error }}"
