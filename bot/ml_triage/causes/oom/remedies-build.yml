facts:
  tried_job_counts:
    kind: number
    all: true
    capture: '(?:(?:^|[\s`"''(])-j ?|--jobs[= ]|--parallel[= ]|(?:MAX_JOBS|PARALLEL_LEVEL|CPU_COUNT|MAX_CONCURRENCY|BUILD_JOBS)[=:] ?["'']?|''-j'', ''|''-j=)(\d+)\b'
    unless: '\bworks\b|succeed|\bfine\b'
  plain_make: {sees: '(?:^|[$#] |`)make`?$'}
  in_parallel: {sees: 'Waiting for unfinished jobs|make.* -j|--parallel|nproc'}
  tried_jobs: {value: "tried_job_counts | select | min or (1 if plain_make and not in_parallel and not project.jobs and builder != 'bazel')"}
  compiles_cuda: {sees: '\bnvcc\b|\bcicc\b|\bptxas\b|\.cu\.o\b|\.cu\b'}
  gb_a_job: {value: "[project.gb_a_job or 2, 4 if compiles_cuda else 2] | max"}
  # A quarter of the RAM is left to the system. The default, a job a core, has already failed.
  jobs_that_fit: {value: "[ram * 0.75 // gb_a_job if ram else 1 if runs_make and not in_parallel else 2, (tried_jobs or 16) // 2, (cores or 16) // 2] | min"}
  jobs: {value: "[jobs_that_fit, 1] | max | int"}
  bazel: {value: packages.bazel}
  budget_mb: {value: "(ram * 0.7 * 1024) | int"}
  bazel_budget:
    text: |
      % if bazel >= '7.1'
      --local_resources=memory={{ budget_mb }} --local_resources=cpu={{ jobs }}
      % elif bazel >= '3.0'
      --local_ram_resources={{ budget_mb }} --local_cpu_resources={{ jobs }}
      % elif bazel
      --local_resources={{ budget_mb }},{{ jobs }},1.0
      % endif
  cmake_build_directory: {capture: 'cmake --build ([\w./-]+)'}
  cmake_configuration: {capture: 'cmake --build .*--config (\w+)'}
  runs_make: {sees: '(?:^|[\s`$])g?make(?: +-j|\[\d+\]:|: \*\*\*|`)'}
  runs_ninja: {sees: '\bninja(?::| -[jC]|`)'}
  runs_pip: {sees: '\bpip3? (?:install|wheel)|setup\.py |building wheel'}
  fewer_jobs:
    text: |
      % if builder == 'bazel'
      Limit Bazel, then build again{{ ' without `--jobs` on the command line' if tried_jobs }}:
      ```sh
      echo "build --jobs={{ jobs }}{{ ' ' ~ bazel_budget if bazel_budget }}" >> .bazelrc
      ```
      % elif builder == 'spack'
      Install again with `spack install -j {{ jobs }}` and the same spec.
      % elif builder == 'easybuild'
      Run `eb` again with `--parallel={{ jobs }}`.
      % elif builder in ('conda-build', 'vcpkg', 'cargo')
      Set this, then build again:
      ```sh
      {{ export }} {{ {'conda-build': 'CPU_COUNT', 'vcpkg': 'VCPKG_MAX_CONCURRENCY', 'cargo': 'CARGO_BUILD_JOBS'}[builder] }}={{ jobs }}
      ```
      % elif project.jobs
      Set this, then build again:
      ```sh
      {{ export }} {{ project.jobs }}={{ jobs }}
      % if project.threads
      {{ export }} {{ project.threads }}=1
      % endif
      ```
      % elif project.name == 'ONNX Runtime' and not cmake_build_directory
      Run the build script again with `--parallel {{ jobs }}{{ ' --nvcc_threads 1' if compiles_cuda }}`.
      % elif cmake_build_directory or (runs_make or runs_ninja) and not runs_pip
      Build again with:
      ```sh
      {{ 'cmake --build ' ~ cmake_build_directory ~ (' --config ' ~ cmake_configuration if cmake_configuration else '') ~ ' --parallel ' if cmake_build_directory else 'ninja -j' if runs_ninja else 'make -j' }}{{ jobs }}
      ```
      % elif runs_pip or cmake
      Set this, then build again:
      ```sh
      {{ export }} CMAKE_BUILD_PARALLEL_LEVEL={{ jobs }}
      % if runs_pip
      {{ export }} {{ 'MAX_JOBS=' if pytorch else 'MAKEFLAGS=-j' }}{{ jobs }}
      % endif
      ```
      % else
      Limit the build to that many, with `-j{{ jobs }}` or your build tool's equivalent.
      % endif
  room_for_jobs:
    text: |
      Each job can take {{ gb_a_job }} GB, so
      % if ram and jobs == 1
      with {{ ram | gb }} run one at a time.
      % elif ram
      with {{ ram | gb }} run {{ jobs }} at a time{{ ' instead of ' ~ tried_jobs if tried_jobs }}.
      % else
      start with {{ 'one' if jobs == 1 else jobs }} at a time{{ ' instead of ' ~ tried_jobs if tried_jobs }}.
      % endif
  killed: {sees: 'Killed|signal:? 9|SIGKILL', where: line}
  proven: {sees: 'Killed signal terminated|Killed \(program|Out of memory: Kill|memory exhausted|out of memory alloc'}
  question: {text: "{{ ask_for_the_kill if can_ask_the_kernel and not proven else ask_for_ram if not ram }}"}
  builds_llvm: {sees: 'llvm-project|libLLVM|LLVM_[A-Z]+|bin/(?:clang-\d+|llvm-\w+|mlir-\w+).{0,40}(?:FAILED|Error)|(?:FAILED:|Linking CXX \w+(?: \w+)?) \S*(?:clang|llvm|mlir)|\A.*\bLLVM\b'}
  tried_link_jobs: {sees: 'LLVM_PARALLEL_LINK_JOBS=1\b'}
  uses_lld: {sees: '\blld\b|\bmold\b'}
  debug_build: {sees: 'BUILD_TYPE=\W?Debug|\bDEBUG=1|-c dbg|debug build|RelWithDebInfo'}
  tried_64_bit_tools: {sees: 'host=x64|PreferredToolArchitecture|Hostx64|vcvars64'}

remedies:
  - name: msvc-heap
    case: MSVC runs out of heap (C1060, C1002, LNK1102)
    advice: The 64-bit tools, and fewer jobs
    error: '\b(?:C1060|C1002|C1076|LNK1102)\b|compiler is out of heap'
    reply: |
      % if tried_64_bit_tools
      MSVC ran out of memory although its 64-bit tools are in use, so too much runs at once.
      % else
      MSVC ran out of heap. Its 32-bit tools stop at 4 GB whatever the machine has, so build from the
      x64 Native Tools prompt{{ ' and configure with `-T host=x64`' if cmake }}.
      % endif
      {{ room_for_jobs }} {{ fewer_jobs }}

  - name: llvm-link-jobs
    case: The linker is killed while LLVM is built
    advice: One link job at a time
    error: &linker 'ld(?:\.\w+)? terminated with signal 9|Killed process \d+ \(ld|ld(?:\.\w+)?: .*(?:memory exhausted|Cannot allocate memory|out of memory)|linker command failed due to signal'
    when: builds_llvm and not tried_link_jobs
    thread: https://github.com/llvm/llvm-project/issues/69056
    reply: |
      The linker ran out of memory: one LLVM link can take many gigabytes, and several were running.
      Add this to your `cmake` command (it needs the Ninja generator) and build again:
      ```sh
      -DLLVM_PARALLEL_LINK_JOBS=1
      ```
      % if debug_build
      A `Release` build needs far less memory to link.
      % endif

  - name: link-memory
    case: The linker is killed
    advice: One job for the links, a leaner linker, no debug information
    error: *linker
    reply: |
      The linker ran out of memory.
      % if tried_jobs != 1 and not tried_link_jobs
      Links take more than compiles, so finish the build one job at a time
      (`{{ '--jobs=1' if builder == 'bazel' else project.jobs ~ '=1' if project.jobs else '-j1' }}`).
      If a single link is still too much,
      % else
      One link at a time is already too much, so
      % endif
      build without debug information{{ ' or link with lld (`-fuse-ld=lld`)' if not uses_lld }}.
      {{ more_memory }}
    ask: "{{ ask_for_ram if not ram and tried_jobs != 1 }}"

  - name: single-job-too-large
    case: The compiler runs out of memory with one job
    advice: More RAM or swap, under the limit that applies
    when: tried_jobs == 1
    reply: |
      The build already runs one job at a time, so a single file needs more memory than
      {{ 'the ' ~ ram | gb if ram else 'is' }} available.
      % if container or slurm or docker or kubernetes or names_wsl or windows or macos
      {{ more_memory }}
      % else
      Add RAM, or swap, which is slow but gets the build through:
      ```sh
      sudo fallocate -l 8G /swapfile-build && sudo chmod 600 /swapfile-build
      sudo mkswap /swapfile-build && sudo swapon /swapfile-build
      ```
      % endif
    ask: "{{ ask_for_the_kill if can_ask_the_kernel and not proven }}"

  - name: bazel-killed
    case: Bazel reports only `Exit 4`, or its server ends abruptly
    advice: Job and RAM limits in that Bazel version's flags; asks for the kernel's log
    error: 'failed:? \(Exit 4\)|Server terminated abruptly'
    when: not proven
    thread: https://github.com/bazelbuild/bazel/issues/3020
    reply: |
      A process that ends like this, with no error message of its own, was most often killed for
      using too much memory. {{ room_for_jobs }} {{ fewer_jobs }}
      {{ more_memory if container or ram <= 4 }}
    ask: "{{ ask_for_the_kill if not windows and not macos }}"

  - name: fewer-jobs
    case: The compiler is killed or cannot allocate
    advice: A job count worked out from the RAM, in the build system's own setting
    error: 'Killed|signal:? 9\b|SIGKILL|virtual memory exhausted|out of memory|cannot allocate memory'
    thread: https://github.com/Dao-AILab/flash-attention/issues/389
    reply: |
      {{ 'The compiler was killed because the build' if killed else 'The build' }} needed more memory than
      {{ 'it may use' if container or slurm else 'the machine has' }}. {{ room_for_jobs }} {{ fewer_jobs }}
      {{ more_memory if ram and jobs == 1 }}
    ask: "{{ question }}"

  - name: build-memory
    case: A build freezes or dies with no clear message
    advice: The same job count; asks for the kernel's log
    reply: |
      Parallel compile jobs can use up all memory. {{ room_for_jobs }} {{ fewer_jobs }}
    ask: "{{ question }}"
