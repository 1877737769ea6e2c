facts:
  module: {where: line, capture: 'No module named .?([\w.]*\w)'}
  top_module: {value: "module.split('.')[0]"}
  distribution: {value: "python_modules[module] or (python_modules[top_module] if module == top_module)"}
  isolated_build: {sees: 'pip-build-env|Getting requirements to build|get_requires_for_build|build isolation|builds-v0'}
  tried_no_isolation: {sees: 'pip3? install.*--no-build-isolation'}
  already_installed: {where: words, sees: '(?:already|successfully|have|is) installed|pip (?:list|show|freeze)'}
  stdlib_package: {value: "{'_lzma': 'xz', '_bz2': 'bzip2', '_ssl': 'OpenSSL', '_sqlite3': 'SQLite', '_ctypes': 'libffi', '_tkinter': 'Tk'}[module]"}
  header: {where: line, capture: '([\w./+-]+\.(?:h|hpp|hh|cuh))\W{0,3}(?:: No such|file not found)|include file: .([\w./+-]+)|error: (Eigen/\w+)'}
  link_name: {where: line, capture: '(?:cannot find|not found for|unable to find library) -l([\w.+-]*[\w+])'}
  shared_object: {where: line, capture: '([\w.+-]+\.so[.\d]*): cannot open|not loaded: \S*?([\w.+-]+\.dylib)'}
  cmake_package: {where: line, capture: '(?-i:Could NOT find) (\w+)|provided by "(\w+)"'}
  program: {where: line, capture: ['not found: ([\w.+-]+)', '([\w.+-]+): (?:command )?not found']}
  uses_opencv: {sees: '\bcv2\b|opencv'}
  opencv_window: {value: "uses_opencv and shared_object.startswith(('libGL.', 'libSM.', 'libXext.', 'libXrender.'))"}
  provider: {row_of: system_packages, where: line}
  package: {value: "(provider.runtime if shared_object and family == 'apt') or provider[family] if known_family"}
  install_it:
    text: |
      Install it{{ on_which_system }}:
      ```sh
      {{ install }} {{ package }}
      ```
  system_can_provide: {value: "package and builder not in ('spack', 'easybuild', 'conda-build')"}
  in_a_recipe:
    value: >-
      {'spack': 'The package has to declare what provides it, with `depends_on()`, and pass it to the build.',
      'easybuild': 'The easyconfig has to list what provides it among its dependencies.',
      'conda-build': 'The recipe has to list what provides it among its requirements.'}[builder]

remedies:
  - name: build-isolation
    case: A build script imports torch inside pip's isolated environment
    advice: "`--no-build-isolation`"
    error: 'No module named .?torch\b'
    when: isolated_build and not tried_no_isolation
    reply: |
      This package imports `torch` while it builds, and pip builds in an isolated environment that does not have it.
      With torch installed first, repeat the install with `--no-build-isolation`.

  - name: incomplete-python
    case: Python was built without a standard module
    advice: Install the headers and rebuild Python
    error: 'No module named .?_(?:lzma|bz2|ssl|sqlite3|ctypes|tkinter)'
    reply: |
      `{{ module }}` is part of Python itself, and is left out when Python is compiled without the {{ stdlib_package }} headers.
      Install that development package and rebuild this Python (under pyenv, install the version again).

  - name: python-module
    case: A Python module is not installed
    advice: The distribution that provides it, into the same interpreter
    error: 'No module named'
    reply: |
      % if in_a_recipe
      The build imports `{{ module }}`, which is not in its environment. {{ in_a_recipe }}
      % elif distribution
      The Python that ran this has no `{{ module }}`{{ '; if you installed it, it went into another environment' if already_installed or packages[distribution] }}.
      Install it with that same interpreter:
      ```sh
      python -m pip install {{ distribution }}
      ```
      % elif module != top_module
      `{{ top_module }}` is missing, or its installed version has no `{{ module }}`. Install the version that this project asks for,
      with the same interpreter (`python -m pip install`).
      % else
      The Python that ran this has no `{{ module }}`. Install the package that provides it with that same interpreter
      (`python -m pip install`); the project's requirements should name it.
      % endif

  - name: cuda-toolkit-missing
    case: A build finds no CUDA toolkit
    advice: The toolkit, or a `devel` image, and `CUDA_HOME`
    error: 'CUDA_HOME (?:environment variable )?(?:is not set|does not exist)|nvcc.{0,12}(?:not found|No such)|No such file.*nvcc|\b(?:cuda|cuda_runtime(?:_api)?|cublas_v2|cusparse|cusolverDn)\.h\W+No such|No CMAKE_CUDA_COMPILER|Could NOT find CUDA|CUDA Toolkit not found'
    reply: |
      % if cuda_toolkit and not docker
      The build does not find your CUDA {{ cuda_toolkit }} toolkit (`nvcc` and its headers). Point `CUDA_HOME` at it{{ '.' if windows else ', by default:' }}
      % else
      Compiling this needs the CUDA toolkit (`nvcc` and its headers), which neither the driver nor a wheel provides.
      {{ 'Build from a CUDA `devel` image rather than a `runtime` one, or install' if docker else 'Install' }} the toolkit
      {{- ' in version ' ~ cuda_wheel ~ ', to match your PyTorch' if cuda_wheel }}, and point `CUDA_HOME` at it{{ '.' if windows else ', by default:' }}
      % endif
      % if not windows
      ```sh
      export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
      ```
      % endif

  - name: msvc-missing
    case: pip needs MSVC
    advice: The Build Tools, or a version with a wheel
    error: 'Microsoft Visual C\+\+ [\d.]+ (?:or greater )?is required'
    reply: |
      pip found no wheel for your Python and tried to compile one, which needs Microsoft's C++ compiler. Install the Visual Studio
      Build Tools with the "Desktop development with C++" workload, or use a Python version that the package has a wheel for.

  - name: removed-header
    case: "`sys/sysctl.h` or `xlocale.h` is gone from glibc"
    advice: A newer release, or remove the include
    error: '(?:sys/sysctl|xlocale)\.h\W'
    when: not macos and not windows
    reply: |
      glibc {{ '2.26' if header == 'xlocale.h' else '2.32' }} removed `{{ header }}`, so no package provides it. Use a newer release of the code that includes it,
      or remove that include on Linux.

  - name: incomplete-toolchain
    case: The compiler cannot find its own headers or libraries
    advice: Repair the toolchain
    error: '[ ''"](?:stddef|stdio|stdlib|fcntl|limits|stdarg|string|assert)\.h\W{0,3}(?:: No such|file not found)|cannot find (?:-lgcc|-lc\b|crt\w\.o)'
    reply: |
      This file belongs to the compiler or the C library, so the toolchain itself is incomplete, or is given a wrong sysroot.
      % if macos
      Run `xcode-select --install`, and check that `SDKROOT` is unset or names an SDK that exists.
      % elif windows
      Install the Windows SDK, and build from a Visual Studio developer prompt.
      % else
      Check that the same compiler builds a one-line program outside this build, and reinstall it{{ ' (`build-essential`)' if family == 'apt' and known_family }} if not.
      % endif

  - name: missing-header
    case: A header is not found
    advice: The development package, by distribution
    error: '\.(?:h|hpp|hh|cuh)\W{0,3}(?:: No such|file not found)|Cannot open include file|Eigen/\w+: No such'
    reply: |
      The compiler cannot find `{{ header }}`{{ ", which comes with a library's development package" if provider }}.
      {{ install_it if system_can_provide else in_a_recipe or 'Install the development package that has it (the name usually ends in `-dev` or `-devel`), or if you have it, add its folder with `-I`.' }}

  - name: missing-link-library
    case: The linker cannot find a library
    advice: The development package, or its folder
    error: '(?:cannot find|not found for|unable to find library) -l'
    reply: |
      The linker cannot find `lib{{ link_name }}`; linking needs the library's development package, not only its run-time one.
      {{ install_it if system_can_provide else in_a_recipe or 'Install that package (its name usually ends in `-dev` or `-devel`), or if you have it, add its folder to `LIBRARY_PATH`.' }}

  - name: missing-shared-library
    case: The loader cannot find a library
    advice: The package, or its folder on the library path
    error: 'cannot open shared object|Library not loaded'
    reply: |
      The loader cannot find `{{ shared_object }}`.
      % if system_can_provide
      {{ install_it }}
      {{ 'Where no window is ever shown, `opencv-python-headless` in place of `opencv-python` needs no such library.' if opencv_window }}
      % else
      Install the package that provides this exact version, or if you have it, add its folder to `{{ 'DY' if macos }}LD_LIBRARY_PATH`.
      % endif

  - name: missing-cmake-package
    case: CMake cannot find a package
    advice: The development package, or `CMAKE_PREFIX_PATH`
    error: '(?-i:Could NOT find) \w|provided by "\w+"'
    reply: |
      CMake cannot find the development files of `{{ cmake_package }}`.
      {{ install_it if system_can_provide else in_a_recipe or 'Install them, or if you have them, name their prefix with `-DCMAKE_PREFIX_PATH=`, and configure again.' }}

  - name: missing-program
    case: A program is not found
    advice: Its package, or its folder on the path
    error: ': command not found|sh: \d+: \S+: not found|not found: \w'
    when: program
    reply: |
      `{{ program }}` is not installed, or not on the `PATH` of the shell that runs this.
      {{ install_it if system_can_provide else in_a_recipe or 'Install it, or add its folder to `PATH`.' }}

  - name: missing-something
    case: Anything else is not found
    advice: Install it, or point the build at it
    when: shown
    reply: |
      % if system_can_provide
      This step needs `{{ package }}`, and did not find it. {{ install_it }}
      % else
      What this line names is not installed, or not where this step looks.
      {{ in_a_recipe or 'Install it, or if you have it, check that this environment can see it.' }}
      % endif
