facts:
  titled_platform: {where: words, capture: '\b(ppc64le|ppc64|s390x|riscv64|aarch64|arm64|armv[67]l?|loongarch64|mips64)\b'}
  refused_cpu: {capture: 'toolchain for cpu .(\w+)'}
  platform: {value: "arch if arch and arch != 'x86_64' else titled_platform or refused_cpu or arch"}
  your_platform: {value: "'`' ~ platform ~ '`' if platform and platform != 'x86_64' else 'your CPU platform'"}
  arm32: {value: "platform.startswith(('armv6', 'armv7', 'armhf', 'arm32')) or platform == 'arm'"}
  names_32_bit_python: {sees: '32 bit \(Intel\)|\b32[- ]?bit (?:\w+ )?python|python[\w. ]{0,12}[ (,]+32[- ]?bit|\A.*\b32[- ]?bit|Python\d+-32\b|cp\d+m?-win32|struct\.calcsize.*\b32\b'}
  raspberry_pi: {sees: 'raspb|piwheels|\bPi [2-5]\b'}
  wheel_platform: {where: line, capture: '(x86_64|amd64|aarch64|arm64|ppc64le|s390x|armv7l|i686|win32)(?:\.\w+)*\.whl'}
  same_cpu: {value: "{'x86_64': 1, 'amd64': 1, 'aarch64': 2, 'arm64': 2, 'ppc64le': 3, 's390x': 4, 'armv7l': 5, 'i686': 6, 'win32': 6}"}
  x86_options: {all: true, kind: option, capture: '(?:unrecognized|unsupported|unknown).{0,30}?(-m(?:sse|ssse|avx|fma|f16c|fpmath|64|32|aes|popcnt|bmi)[\w.=]*)'}
  x86_header: {where: line, capture: '(\w*intrin\.h|cpuid\.h)'}
  boringssl: {sees: 'boringssl|openssl/base\.h'}
  foreign_object: {where: line, capture: '([\w.+-]+\.a)\(|([\w.+-]+\.(?:o|so[.\d]*)):'}
  elf_machine: {kind: number, capture: '\(EM: (\d+)\)'}
  elf_platform: {value: "{62: 'x86-64', 3: '32-bit x86', 183: 'aarch64', 40: '32-bit ARM', 21: 'ppc64', 243: 'RISC-V'}[elf_machine]"}
  elf_class: {kind: number, capture: 'ELFCLASS(32|64)'}
  cross_compiling: {sees: 'cross.?compil|CMAKE_TOOLCHAIN_FILE|android.ndk'}
  has_built: {where: words, sees: '\b(?:I|we)(?: have|.ve)? (?:successfully )?(?:ported|patched)|after patching|(?:got|managed to get) it (?:to )?(?:build|work)|(?:I|we) (?:have )?managed to (?:build|compile)'}
  names_cuda: {sees: '\bCUDA\b|\bnvcc\b'}
  docker_platform: {value: "{'aarch64': 'arm64', 'x86_64': 'amd64', 'armv7l': 'arm/v7'}[arch] or arch"}
  power_cuda: {text: "{{ 'CUDA ends at 12.4 on ppc64le.' if platform == 'ppc64le' and (names_cuda or cuda) }}"}
  ask_for_the_platform: {text: "Which CPU is this on? `python -c \"import platform; print(platform.machine(), platform.architecture())\"` prints it."}

remedies:
  - name: python-32-bit
    case: A 32-bit Python finds no wheel
    advice: Install a 64-bit Python
    when: (names_32_bit_python or python_arch in ('x86', 'i686', 'i386', '32bit', '32-bit') or arch in ('x86', 'i686', 'i386')) and not arm32 and not raspberry_pi
    thread: https://github.com/tensorflow/tensorflow/issues/8251
    reply: |
      Your Python is a 32-bit build, and {{ '`' ~ package ~ '`' if package else 'this package' }} is published for 64-bit only.
      Install a 64-bit Python{{ ' (on a 64-bit system)' if not windows }} and create the environment again. This must then print `64`:
      ```sh
      python -c "import struct; print(struct.calcsize('P') * 8)"
      ```

  - name: wheel-for-another-platform
    case: A wheel is for another CPU
    advice: The wheel with the machine's own tag
    error: 'not a supported wheel'
    when: wheel_platform and platform and not arm32 and same_cpu[wheel_platform] != same_cpu[platform]
    reply: |
      This wheel is built for `{{ wheel_platform }}`, and your machine is `{{ platform }}`; renaming the file does not change that.
      Install the wheel whose name ends in `{{ 'arm64' if macos and platform == 'aarch64' else platform }}.whl`, or give pip the package's name
      and let it choose. If there is none, it has to be built from source.

  - name: arm-32-bit
    case: No wheel exists for 32-bit ARM
    advice: A 64-bit system, or a source build
    error: &no_wheel 'No matching distribution|from versions: none|not a supported wheel|PackagesNotFoundError|wheel for the current platform'
    when: arm32
    reply: |
      Your system is 32-bit ARM, for which {{ '`' ~ package ~ '`' if package else 'this package' }} publishes no wheel.
      Install {{ 'the 64-bit Raspberry Pi OS (Pi 3 and later)' if raspberry_pi else 'a 64-bit system if the board can run one' }}, where `uname -m` prints `aarch64`,
      or build the package from source.

  - name: no-wheel
    case: No wheel exists for the platform
    advice: A source build, or a distributor that covers it
    error: *no_wheel
    reply: |
      {{ '`' ~ package ~ '`' if package else 'This package' }} has no wheel for {{ your_platform }}{{ ' in this version' if platform in ('aarch64', 'arm64') }}, so pip has nothing to install.
      {{ 'Try its newest release, or' if platform in ('aarch64', 'arm64') else 'Either' }} build it from source, or look for a build on conda-forge
      {{- ' or from Open-CE' if platform == 'ppc64le' else ' or in your distribution' }}. {{ power_cuda }}
    ask: "{{ ask_for_the_platform if not platform }}"

  - name: image-for-another-platform
    case: A container image is for another CPU
    advice: Build or pull it for this platform, or emulate
    error: 'no matching manifest|requested image.s platform|no match for platform|(?:exec user process caused|^exec /\S+):? .?exec format error'
    reply: |
      The image was not built for {{ your_platform }}. Use a tag that has your platform, or build it from its Dockerfile
      with `docker build --platform linux/{{ docker_platform or 'ARCH' }} .`.
      % if arch != 'x86_64'
      Running it with `--platform linux/amd64` under emulation also works, slowly.
      % endif

  - name: program-for-another-platform
    case: A program is for another CPU
    advice: Get or build it for the machine that runs it
    error: 'exec format error|cannot execute binary file|Bad CPU type'
    reply: |
      This program was built for another CPU architecture: compare what `file` says of it with `uname -m`.
      % if cross_compiling
      In a cross build, tools that run during the build must be compiled with the host's own compiler,
      and only the result with the cross compiler.
      % else
      Download or build it for {{ '`' ~ arch ~ '`' if arch else 'this machine' }}.
      % endif

  - name: wrong-word-size
    case: A 32-bit and a 64-bit binary are mixed
    advice: Use the library of the process's own class
    error: 'wrong ELF class'
    reply: |
      This library is {{ elf_class }}-bit, and the process that loads it is {{ 96 - elf_class }}-bit. Install or build the
      {{ 96 - elf_class }}-bit library, and take the other one's folder off `LD_LIBRARY_PATH`.

  - name: object-for-another-platform
    case: An object for another CPU is linked
    advice: Rebuild it with this build's compiler
    error: 'Relocations in generic ELF|file in wrong format|is incompatible with (?:elf|aarch64)|but attempting to link with file built for'
    reply: |
      {{ '`' ~ foreign_object ~ '`' if foreign_object else 'An input' }} was compiled for {{ elf_platform or 'another CPU' }}, which is not the architecture being linked.
      Delete it and rebuild it with the same compiler as the rest; a build directory reused between targets often leaves such files.

  - name: x86-flag
    case: An x86 compiler flag is used elsewhere
    advice: Remove it, or set it on x86 only
    error: '(?:unrecognized|unsupported|unknown).{0,30}-m(?:sse|ssse|avx|fma|f16c|fpmath|64|32|aes|popcnt|bmi)|unknown FP unit'
    reply: |
      {{ '`' ~ x86_options[0] ~ '`' if x86_options else 'This flag' }} exists only on x86, and the build passes it to a compiler for {{ your_platform }}.
      Remove it{{ ' and `' ~ x86_options[1:6] | join(' ') ~ '`' if x86_options[1:] }} from the flags, or turn off the project's SSE and AVX options;
      the lasting fix is to set such flags only when the target is x86.

  - name: x86-header
    case: x86 intrinsics are included elsewhere
    advice: Turn that code off, or port it
    error: '(?:mmintrin|x86intrin|cpuid)\.h'
    reply: |
      `{{ x86_header }}` holds x86 intrinsics and does not exist for {{ your_platform }}; no package provides it. Turn off the
      project's SSE and AVX code, or guard it with `#if defined(__x86_64__)` and add a portable path (SIMDe has one).

  - name: boringssl-big-endian
    case: BoringSSL refuses s390x
    advice: Turn off what pulls it in
    error: &unknown_cpu 'Unknown target CPU'
    when: platform == 's390x'
    thread: https://github.com/tensorflow/tensorflow/issues/14039
    reply: |
      BoringSSL has no port to `s390x`. Disable the features that pull it in (the cloud storage ones, in TensorFlow),
      or build against the system's OpenSSL{{ ' with `TF_SYSTEM_LIBS=boringssl`' if builder == 'bazel' and (tensorflow or project.name == 'TensorFlow') }}.

  - name: unknown-target-cpu
    case: A dependency does not know the CPU
    advice: Patch it, or use the system's library
    error: *unknown_cpu
    reply: |
      {{ 'This version of BoringSSL' if boringssl else 'This dependency' }} has no case for {{ your_platform }}. Patch one in, or
      {{ "build against the system's OpenSSL, or disable the features that need it" if boringssl else 'disable the feature that needs it' }}. {{ power_cuda }}

  - name: bazel-select
    case: A Bazel `select()` has no branch for the CPU
    advice: Add the branch
    error: 'Configurable attribute|doesn.t match this configuration'
    thread: https://github.com/mozilla/DeepSpeech/issues/1728
    reply: |
      The `select()` in this rule has no branch for {{ your_platform }}. In the BUILD file named, add a branch for it,
      or a `//conditions:default` one.

  - name: bazel-toolchain
    case: Bazel has no C++ toolchain for the CPU
    advice: A newer Bazel, or register a toolchain
    error: 'does not contain a toolchain for cpu|No matching toolchains found'
    reply: |
      The C++ toolchain suite in use has no entry for `{{ refused_cpu or platform }}`. Drop `--cpu` and `--crosstool_top` (or the `--config` that sets them) so that
      Bazel detects the local compiler, use a Bazel release that knows this CPU, or add a toolchain for it to the suite.

  - name: port-offered
    case: The post reports a port that builds
    advice: Asks what still fails
    when: has_built and platform and platform != 'x86_64'
    reply: |
      This reads as a port to `{{ platform }}`, a platform that the project does not build for yet. A pull request with
      the changes, limited to that platform, is the easiest form to review. {{ power_cuda }}
    ask: If anything still fails on `{{ platform }}`, could you paste its first error?

  - name: unported-platform
    case: Any other failure on, or request for, a platform
    advice: A native source build; asks for its first error
    reply: |
      The project or one of its dependencies does not support {{ your_platform }} as it stands. A build from source on that
      machine shows which part has to be ported, or turned off. {{ power_cuda }}
    ask: |
      % if not platform
      {{ ask_for_the_platform }}
      % elif not shown
      If you have tried to build it on `{{ platform }}`, could you paste the first error?
      % endif
