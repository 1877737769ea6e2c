facts:
  arm: {value: "arch in ('aarch64', 'arm64') or arch.startswith('arm')"}
  jetson: {sees: 'jetson|\btegra|jetpack'}
  names_vm: {where: words, unless: 'Java|JVM', sees: '\b(?:KVM|QEMU|Proxmox|VirtualBox|VMware|Hyper-V|kvm64|qemu64)\b|virtual machine|\bVM\b'}
  built_native: {sees: 'march=native|mcpu=native|_NATIVE=(?:ON|1)|-xHost|(?:built|compiled|building|compiling) (?:\w+ ){0,3}on (?:the|a|an|our|another) (?:\w+ ){0,2}(?:node|server|machine|workstation|host)'}
  lists_flags: {sees: '\bflags\s*:.*\bsse2\b|\bsse4_[12]\b'}
  generic_virtual_cpu: {sees: 'kvm64|qemu64|Common KVM processor|QEMU Virtual CPU'}
  knows_it_lacks: {where: words, sees: '(?:no|not|n''t|without|lacks?|lacking|predates) (?:\w+ ){0,2}AVX'}
  needs: {capture: '(?:using|to use) (AVX[\w-]*|FMA|SSE[\d.]+) instructions', unless: 'not compiled to use|optimized'}
  ask_for_flags:
    text: |
      % if lists_flags or generic_virtual_cpu or knows_it_lacks or needs
      % elif windows or macos
      Which CPU model is this?
      % else
      Which instructions does the CPU have? `lscpu | grep -E "Model name|Flags|Features"` prints them.
      % endif

remedies:
  - name: built-for-another-cpu
    case: A binary tuned to one machine runs on an older one
    advice: Rebuild for the oldest CPU that must run it
    when: built_native
    reply: |
      The binary was tuned to the CPU that compiled it, and uses instructions that this one lacks. Rebuild on the oldest machine that must run it, or for a baseline:
      % if builder == 'spack'
      add `target={{ 'aarch64' if arm else 'x86_64_v2' }}` to the spec.
      % elif builder == 'easybuild'
      `eb --optarch=GENERIC`.
      % elif project.name == 'llama.cpp'
      configure with `-DGGML_NATIVE=OFF`, and turn off the `GGML_AVX*` options that it lacks.
      % else
      use `-march={{ 'armv8-a' if arm else 'x86-64' if gcc < '11' else 'x86-64-v2' }}` in place of `-march=native`.
      % endif

  - name: jetson-openblas
    case: NumPy's OpenBLAS misreads a Jetson's CPU
    advice: Name the core type
    when: jetson
    reply: |
      On a Jetson this is usually OpenBLAS, inside NumPy, choosing instructions that the CPU lacks. Set this before starting Python:
      ```sh
      export OPENBLAS_CORETYPE=ARMV8
      ```

  - name: older-arm-core
    case: An ARM binary needs a newer core
    advice: Build it on the machine
    when: arm
    reply: |
      The binary uses instructions of a newer ARM revision than this CPU has. Build it from source on this machine,
      or use a build made for {{ 'plain `armv8-a`' if arch in ('aarch64', 'arm64') else 'older ARM cores' }}.
    ask: "{{ ask_for_flags }}"

  - name: hidden-by-hypervisor
    case: A VM hides AVX
    advice: Pass the host's CPU through
    when: (container == 'vm' or names_vm or generic_virtual_cpu) and container != 'wsl'
    reply: |
      The binary needs {{ needs or 'instructions such as AVX' }}, which a VM's default virtual CPU often hides. Pass the host's CPU through
      (CPU type `host` in QEMU, KVM and Proxmox) and restart the VM. If the host lacks them too, build from source on this machine.
    ask: "{{ ask_for_flags }}"

  - name: missing-instructions
    case: A prebuilt binary needs AVX or the like
    advice: Build on the machine itself; asks for the CPU's flags
    reply: |
      % if uses_jax and not uses_tensorflow
      The prebuilt jaxlib needs AVX, which this CPU does not seem to offer. Build jaxlib from source on this machine,
      with `--target_cpu_features=native`, or use a machine with AVX.
      % elif uses_tensorflow and not tensorflow < '1.6'
      TensorFlow's wheels need AVX from 1.6 on, and stop like this on a CPU without it. Build TensorFlow from source on
      this machine, or use a machine with AVX.
      % elif project.name == 'llama.cpp'
      The binary uses instructions, such as AVX2, that this CPU lacks. Build it from source on this machine, where CMake detects what the CPU has.
      % else
      The binary uses {{ needs or 'instructions (most often AVX or AVX2)' }} that this CPU lacks. Build it from source on this machine,
      or use a build for older CPUs.
      % endif
    ask: "{{ ask_for_flags }}"
