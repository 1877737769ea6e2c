facts:
  relocation: {capture: ['truncated to fit: (R_\w+)', 'relocation (R_\w+)']}
  gpu_code: {sees: 'nv_?fat_?bin|\.cu\.o\b|libtorch_cuda|torch_cuda\.|USE_CUDA=(?:1|ON)|config=cuda|CUDA (?:architecture|device code)|gencode|CUDA_ARCH|providers_cuda|ggml-cuda'}
  without_cuda: {sees: 'USE_CUDA=(?:0|OFF)|CUDA used to build PyTorch: None|CPU[- ]only|without CUDA|TF_NEED_CUDA=\W?0'}
  names_array: {where: words, sees: '\b(?:static|global|large|huge|big) (?:\w+ ){0,2}(?:arrays?|tables?|buffers?)|COMMON blocks?'}
  against_data: {sees: '(?:defined in|against) \W?(?:\.l?bss|COMMON)|references section .\.bss|>>> defined in \S+\.o\b'}
  cuda_build: {value: "not without_cuda and (gpu_code or cuda and not names_array)"}
  tried_one_architecture: {sees: '(?:CUDA_ARCH(?:_LIST|ITECTURES)?|COMPUTE_CAPABILITIES)=["'']?\d+(?:\.\d)?(?:["''`]|$| [^\d])', where: words}
  no_gpu_seen: {sees: 'Automatic GPU detection failed|Building for common architectures'}
  debug_build: {sees: 'BUILD_TYPE=\W?Debug|\A.*RelWithDebInfo|\bDEBUG=1|-c dbg|compilation_mode=dbg|-dbg/|Is debug build: True|\s-O0\b|\.debug_(?:info|str)|\b(?:a|the|in|our|my) debug (?:build|mode|config)|\A.*\bdebug\b'}
  sanitised: {sees: '-fsanitize|\b[at]san\b|sanitizer|USE_ASAN'}
  tried_medany: {sees: 'mcmodel=medany'}
  tried_code_model: {sees: 'mcmodel=(?:medium|large)'}
  optimised:
    text: |
      % if builder == 'bazel'
      `-c opt`
      % elif project.name == 'PyTorch'
      `REL_WITH_DEB_INFO=1` in place of `DEBUG=1`
      % elif cmake
      `-DCMAKE_BUILD_TYPE=Release`
      % else
      `-O2`, as a release build
      % endif

remedies:
  - name: msvc-image-size
    case: An MSVC library or image passes its size limit
    advice: Less in one library
    error: '\bLNK(?:1248|2013|2017)\b'
    reply: |
      The library has outgrown what MSVC can address in one file (4 GiB for a `.lib`), so it has to get smaller.
      % if debug_build
      Build it as `Release`, without debug information (`/Z7`), or split it into several libraries.
      % elif cuda_build
      Split it, or compile for fewer GPU architectures: {{ build_for_own_gpu }}
      % else
      Turn off whole-program optimisation (`/GL`) and embedded debug information (`/Z7`), or split it into several libraries.
      % endif

  - name: apple-branch-range
    case: A branch is out of range on macOS
    advice: Shrink the code with ThinLTO and stripping
    error: 'ARM64 (?:branch|ADRP) out of range|B/BL out of range|arm64_b26|BRANCH26 is out of range'
    thread: https://github.com/numtide/llm-agents.nix/pull/4496
    reply: |
      The binary's code is larger than an arm64 branch can reach (128 MiB), so it has to shrink.
      Build for release with ThinLTO
      ({{ '`lto = "thin"` and `strip = true` in the Cargo profile' if builder == 'cargo' else '`-flto=thin`, and `-Wl,-dead_strip` to strip unused code' }}),
      or split it into shared libraries.

  - name: riscv-jump-range
    case: A RISC-V jump is out of range
    advice: "`call` or `tail` in place of `jal` or `j`"
    error: 'R_RISCV_(?:JAL|BRANCH|RVC_JUMP)'
    reply: |
      A direct RISC-V jump reaches 1 MiB at most, and its target lies further away. In assembly, use
      `call` in place of `jal` and `tail` in place of `j`, which reach 2 GiB. If the compiler wrote the jump,
      split the function, or place the two sections closer in the linker script.

  - name: riscv-code-model
    case: A RISC-V address lies outside the lowest 2 GiB
    advice: "`-mcmodel=medany`, for the C library too"
    error: 'R_RISCV_(?:PCREL_)?HI20'
    thread: https://github.com/riscv-collab/riscv-gnu-toolchain/issues/624
    reply: |
      % if tried_medany or relocation == 'R_RISCV_PCREL_HI20'
      Every object, the C library included, must be built with `-mcmodel=medany`, and code and data must lie
      within 2 GiB of each other. If the object named is the toolchain's, rebuild the toolchain with
      `--with-cmodel=medany`; otherwise check the addresses in the linker script.
      % else
      The default code model addresses only the lowest 2 GiB, and this program is linked above that.
      Compile everything with `-mcmodel=medany`. The C library needs it too: a toolchain configured
      `--with-cmodel=medany` has it.
      % endif

  - name: aarch64-branch-range
    case: An AArch64 branch is out of range
    advice: Link with lld, and optimise a debug build
    error: 'R_AARCH64_(?:CALL|JUMP)26|Stub is too far away'
    when: arch != 'ppc64le'
    thread: https://github.com/Xilinx/mlir-aie/pull/3541
    reply: |
      The code has outgrown the 128 MiB that an AArch64 branch can reach.
      % if not uses_lld
      Link with lld, which inserts long-branch stubs: install it and use {{ linker_flags | replace('OPTION', '-fuse-ld=lld') }}.
      % else
      Compile with `-ffunction-sections`, so that the linker can place stubs, or split the library.
      % endif
      % if debug_build
      Unoptimised code is several times larger, so building with {{ optimised }} also helps.
      % endif

  - name: power-toc
    case: The table of contents overflows on POWER
    advice: A larger code model
    error: 'R_PPC64_TOC16'
    reply: |
      The small code model gives POWER a table of contents of only 64 KiB, and this program needs more.
      Recompile the objects named with `-mcmodel=medium`, or `-mcmodel=large` if that is already in use.

  - name: power-branch-range
    case: A branch is out of range on POWER, or past gold's stubs
    advice: A smaller stub group, lld, or less code
    error: 'R_PPC64_REL24|stub-group-size|ppc.*relocation overflow'
    reply: |
      The code has outgrown the reach of a branch{{ ' on POWER, 32 MiB' if arch != 'aarch64' }}. No single fix is known to work everywhere.
      Try a smaller stub group, with {{ linker_flags | replace('OPTION', '-Wl,--stub-group-size=0x1000000') }}
      {{- ', or link with lld (`-fuse-ld=lld`)' if not uses_lld }}. Failing that, make the library smaller:
      build for release, or split it into shared libraries.

  - name: fewer-amd-targets
    case: A ROCm build passes 2 GiB
    advice: Build for the reporter's gfx target alone
    when: amd and not gpu_code and not names_array
    reply: |
      The library holds device code for every AMD target and has passed the 2 GiB that a relocation can span.
      Build for your GPU alone, from a clean build directory, with
      `{{ rocm_setting | replace('GFX', target_gfx or 'gfxNNN') }}`.
    ask: "{{ ask_for_the_gfx if not target_gfx }}"

  - name: fewer-gpu-architectures
    case: A CUDA build passes 2 GiB
    advice: Build for the reporter's compute capability alone, in the project's own variable
    when: cuda_build and not tried_one_architecture
    thread: https://github.com/apache/mxnet/issues/17045
    reply: |
      The output has passed the 2 GiB that a relocation can span, because it holds
      CUDA{{ ' ' ~ toolkit if toolkit }} code for many GPU architectures
      {{- ': with no GPU visible, the build picks all the common ones' if no_gpu_seen or docker and not capability }}.
      % if debug_build
      Debug code adds to that, so prefer {{ optimised }}.
      % endif
      Build for {{ gpus_to_build_for }} alone: {{ build_for_own_gpu }}
    ask: "{{ ask_for_the_gpu if not capability }}"

  - name: large-static-data
    case: Static arrays pass 2 GiB
    advice: A larger code model, or the heap
    when: (against_data or names_array) and not sanitised and not tried_code_model and arch != 'aarch64'
    reply: |
      The program's static data passes the 2 GiB that the default code model can address. Recompile and link
      with `-mcmodel=medium`, or allocate the large arrays on the heap at run time.

  - name: instrumented-build
    case: A debug or sanitizer build passes the limit
    advice: Build for release, drop tests, or split
    when: debug_build or sanitised
    reply: |
      {{ 'Sanitizer instrumentation' if sanitised else 'Debug code and information' }} made the output larger than a relocation can span.
      Build with {{ '`-O1` or higher' if sanitised else optimised }}, leave out the tests, or split it into shared libraries
      {{- ' (`-DBUILD_SHARED_LIBS=ON`)' if cmake }}.

  - name: smaller-output
    case: Any other overflow
    advice: A smaller output
    reply: |
      The output has grown larger than {{ '`' ~ relocation ~ '`' if relocation else 'this relocation' }} can span, so it has to shrink. Build for release
      without debug information, leave out the tests and parts you do not need, or split it into shared libraries.
    ask: "{{ ask_for_the_error if not shown }}"
