facts:
  glibc_versions: {kind: version, all: true, capture: '\bGLIBC_(2\.\d+)\W+not (?:found|defined)'}
  glibc_needed: {value: "glibc_versions | max"}
  glibc_here: {value: "glibc or distribution_glibc[os ~ ' ' ~ os_version.short] or distribution_glibc[os ~ ' ' ~ os_version.major]"}
  stdlib_version: {where: line, capture: '\b((?:GLIBCXX|CXXABI)_[\d.]*\d)'}
  glibcxx: {kind: version, where: line, capture: '\bGLIBCXX_([\d.]*\d)'}
  stdlib_gcc: {value: "libstdcxx_releases | at(glibcxx)"}
  from_conda: {where: line, sees: '(?:conda|miniforge|mamba)\S*/libstdc\+\+'}
  modules: {sees: 'module (?:load|add)|\bmodules? (?:is |was |are )?loaded|login node|spack-stage'}
  python_package: {where: line, capture: '(?:site|dist)-packages/([a-z]\w*?)(?:_2_cuda|_cuda|_C)?[/.]'}
  binary: {where: line, capture: '([\w.+-]+\.(?:so[.\d]*|dylib|pyd)): (?:undefined|symbol)'}
  the_package: {value: "'`' ~ python_package ~ '`' if python_package else '`' ~ binary ~ '`' if binary else 'This extension'"}
  distribution: {value: "'flash-attn' if python_package == 'flash_attn' else python_modules[python_package]"}
  cxx11_symbol: {where: line, sees: '__cxx11|B5cxx11'}
  old_abi_symbol: {where: line, sees: 'symbol:? _Z\w*(?:RKSs|ESs|Ss$)'}
  numpy_too_old: {sees: 'compiled against API version|Expected 88 from C header, got 80'}

remedies:
  - name: newer-libstdcxx
    case: libstdc++ is older than the binary needs
    advice: Load a newer libstdc++, from conda, a module or the compiler used
    error: '(?:GLIBCXX|CXXABI)_\d'
    reply: |
      The binary needs `{{ stdlib_version }}`{{ ', from GCC ' ~ stdlib_gcc ~ ' or later' if stdlib_gcc }}, and an older libstdc++ is found first.
      % if builder == 'bazel' and not conda
      Put the folder of the compiler's own libstdc++ on `LD_LIBRARY_PATH`, and pass it on with `--action_env=LD_LIBRARY_PATH`, since Bazel clears the environment.
      % elif modules and not from_conda
      Run `module load` for the compiler it was built with in the job too, or put that compiler's `lib64` first on `LD_LIBRARY_PATH`.
      % elif conda
      Update the one in your conda environment{{ ", and put the environment's `lib` first on `LD_LIBRARY_PATH`" if not from_conda }}:
      ```sh
      conda install -c conda-forge libstdcxx-ng
      ```
      % else
      It can be updated by itself: install a newer one, or put the folder of the one it was built with first on `LD_LIBRARY_PATH`. With that compiler as `g++`:
      ```sh
      export LD_LIBRARY_PATH="$(dirname "$(g++ -print-file-name=libstdc++.so.6)"):$LD_LIBRARY_PATH"
      ```
      % endif

  - name: old-glibc
    case: glibc is older than the binary needs
    advice: An older wheel, a source build or a newer image
    error: 'GLIBC_2\.\d+\W+not (?:found|defined)'
    thread: https://github.com/Eyeline-Labs/FlashDepth/issues/12
    reply: |
      This binary was built for glibc {{ glibc_needed }} or later, and your system has {{ glibc_here if glibc_here < glibc_needed else 'an older one' }}.
      Install an older release of {{ '`' ~ python_package ~ '`' if python_package else 'it' }}, build it from source on this machine, or use a container with a newer distribution.
      Leave the system's glibc as it is, since every program depends on it.

  - name: musl
    case: A glibc binary is loaded on musl
    advice: A glibc-based image
    error: 'Error relocating'
    reply: |
      This binary was built for glibc, and your system uses musl, as Alpine does. Use a glibc-based image, such as
      Debian's `python:3-slim`, or build the package from source there.

  - name: newer-numpy
    case: An extension needs a newer NumPy
    advice: Upgrade NumPy
    error: &numpy 'numpy\.(?:dtype|ndarray|ufunc) (?:size changed|has the wrong size)|compiled using NumPy 1|compiled against (?:API|ABI) version|_ARRAY_API not found|numpy\.core\.multiarray failed'
    when: numpy_too_old or packages.numpy < '2'
    reply: |
      A compiled package was built against a newer NumPy than {{ 'your ' ~ packages.numpy if packages.numpy else 'the one installed' }}. Upgrade NumPy,
      or rebuild that package against the one you have:
      ```sh
      pip install --upgrade numpy
      ```

  - name: numpy-1
    case: An extension built for NumPy 1 meets NumPy 2
    advice: Upgrade it, or pin NumPy below 2
    error: *numpy
    reply: |
      A compiled package was built against NumPy 1.x and cannot run with NumPy {{ packages.numpy or 2 }}. Upgrade that package (the last one in
      the traceback) to a release that supports NumPy 2, or go back:
      ```sh
      pip install "numpy<2"
      ```

  - name: torch-extension
    case: An extension was built for another PyTorch
    advice: Match the versions and C++ ABI, or rebuild
    error: 'symbol.{0,20}_?_ZN?K?(?:3c10|2at|5torch|6caffe2)|_ZT[IV]N(?:3c10|2at|5torch)|torchvision::nms does not exist'
    thread: https://github.com/Dao-AILab/flash-attention/issues/853
    reply: |
      {{ the_package }} was compiled against another build of torch than {{ 'your ' ~ torch if torch else 'the one installed' }}
      {{- ': another version, or the other C++11 ABI (`torch.compiled_with_cxx11_abi()` shows yours)' if cxx11_symbol or old_abi_symbol }}.
      % if distribution in ('vllm', 'xformers', 'torchvision', 'torchaudio')
      Each of its releases matches one torch version, so reinstall it and let pip restore that one:
      ```sh
      pip install --force-reinstall {{ distribution }}{{ '==' ~ packages[distribution] if packages[distribution] }}
      ```
      % elif distribution == 'flash-attn'
      Install the wheel whose name matches your torch, or rebuild it against yours:
      ```sh
      FLASH_ATTENTION_FORCE_BUILD=TRUE pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation flash-attn
      ```
      % else
      Install the build that matches your torch, or delete its build folder and rebuild it with `pip install --no-cache-dir --no-build-isolation`.
      % endif

  - name: tensorflow-op
    case: An op library was built for another TensorFlow
    advice: Match the versions, or rebuild with TensorFlow's flags
    error: 'symbol.{0,20}_?_Z\w{0,4}(?:10tensorflow|3tsl|4absl)'
    when: uses_tensorflow and binary and not binary.startswith(('_pywrap_tensorflow', 'libtensorflow'))
    reply: |
      `{{ binary }}` was compiled against another build of TensorFlow than {{ 'your ' ~ tensorflow if tensorflow else 'the one installed' }}.
      Install the release of its package that matches your TensorFlow. For an op of your own, rebuild it with the flags from
      `tf.sysconfig.get_compile_flags()` and `get_link_flags()`, which include the C++ ABI.

  - name: mismatched-library
    case: Any other undefined symbol at load time
    advice: Find which copy is loaded, then match or rebuild
    reply: |
      {{ '`' ~ binary ~ '`' if binary else 'This binary' }} was built against another version of a library than the one that gets loaded.
      % if windows
      Check `PATH` for a second copy of its DLLs,
      % else
      `{{ 'otool -L' if macos else 'ldd' }}` on it shows which copies are used: take a stale one off `{{ 'DY' if macos }}LD_LIBRARY_PATH`,
      % endif
      or rebuild it from clean against the libraries now installed.
    ask: "{{ ask_for_the_error if not shown }}"
