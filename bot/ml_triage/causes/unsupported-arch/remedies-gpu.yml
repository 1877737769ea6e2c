facts:
  refused:
    kind: capability
    capture:
      - '(?:Unsupported (?:CUDA )?gpu architecture|Value)\W+(?:compute|sm)_(\d{2,3})'
      - 'Unknown CUDA arch(?:itecture)? (?:\(|Name )(\d+\.\d)'
  refused_generation: {value: "gpu_generations | at(refused)"}
  refusal_is_for_age:
    value: >-
      refused_generation.last_cuda and (toolkit > refused_generation.last_cuda
      or refused < '7.5' and not toolkit < refused_generation.first_cuda)
  stopgap: {value: "toolkit_release.newest if toolkit_release.newest < refused"}
  listed:
    kind: capability
    all: true
    capture: '\bsm_(\d{2,3})a?\b'
    unless: 'with CUDA capability sm_|gencode|nvcc|-arch'
  lists_support: {sees: 'install supports CUDA capabilities|get_arch_list'}
  stated_minimum: {kind: version, capture: 'minimum (?:required )?cuda capability (?:supported by this library )?is (\d+\.\d)'}
  too_new:
    value: >-
      capability > listed | max if lists_support and listed
      else cuda_wheel < generation.first_cuda or capability >= '10.0' and not cuda_wheel and not torch >= '2.8'
  too_old:
    value: >-
      capability < stated_minimum or (capability < listed | min if lists_support and listed
      else generation.last_cuda and (capability < '5.0' or cuda_wheel >= '13.0' or cuda_wheel >= '12.8' and (capability < '7.0' or torch >= '2.11')))
  pinned_torch: {value: "'torch==' ~ torch if generation.wheel in torch_wheels[torch.short] else 'torch'"}
  wheel_driver: {value: "(cuda_releases | at(generation.wheel)).min_driver"}
  flash_attention: {sees: 'flash.?att', where: line}
  names_bfloat: {sees: 'bfloat16|bf16', where: line}
  names_vllm: {sees: '\bvllm\b'}
  built_elsewhere: {where: words, sees: '(?:built|compiled|installed|build) (?:\w+ ){0,4}on\b|\bworks on\b|\b(?:moved|copied|deployed) (?:\w+ ){0,4}to\b'}
  cuda_image: {sees: '\bnvidia/cuda:\d'}
  no_kernels: {sees: 'no kernel image|invalid device function|NoBinaryForGpu|NO_BINARY|TensileLibrary|INVALID_ISA|not compatible with the current|Unsupported (?:GPU|HIP)|unsupported architecture|code object'}

  override: {value: "gfx_overrides[target_gfx]"}
  tried_override: {kind: version, capture: 'HSA_OVERRIDE_GFX_VERSION\W{1,3}(\d+\.\d+\.\d+)'}
  targets_seen: {all: true, capture: '\b(gfx\d{2,3}[\da-f])\b', unless: 'Tensile\w+_gfx|TARGETS|ROCM_ARCH|offload-arch|Supported|Bundled'}
  integrated: {value: "targets_seen | select('in', ('gfx1035', 'gfx1036', 'gfx1103', 'gfx90c', 'gfx902')) | first"}
  discrete: {value: "targets_seen | reject('in', ('gfx1035', 'gfx1036', 'gfx1103', 'gfx90c', 'gfx902')) | first"}
  names_integrated: {sees: '\biGPU|integrated (?:GPU|graphics|radeon)|Device \d: AMD Radeon(?:\(TM\))? Graphics'}
  tried_hiding: {sees: '(?:HIP|ROCR)_VISIBLE_DEVICES=\d'}
  names_two_devices: {sees: 'found [2-9] ROCm devices|(?:RX|PRO W) ?\d{4}'}

remedies:
  - name: hide-integrated-gpu
    case: ROCm picks an integrated GPU beside a discrete one
    advice: Hide the integrated one
    when: amd and not tried_hiding and shown and (integrated and discrete or names_integrated and names_two_devices)
    reply: |
      ROCm also sees the processor's integrated GPU{{ ' (`' ~ integrated ~ '`)' if integrated }}, for which this build has no kernels. Show it only the discrete
      card, by that card's place among the GPUs that `rocminfo` lists (usually 0):
      ```sh
      {{ export }} HIP_VISIBLE_DEVICES=0
      ```

  - name: gfx-override
    case: ROCm has no kernels for a card with a close relative
    advice: The override of that card's own family
    when: amd and override and not windows and tried_override != override.version
    thread: https://github.com/ROCm/rocALUTION/issues/197
    reply: |
      This ROCm build has no kernels for your `{{ target_gfx }}`, but those for `{{ override.target }}`, of the same family, usually run on it.
      Set this before starting the program{{ ', in place of the value you tried' if tried_override }} (AMD does not support it officially):
      ```sh
      export HSA_OVERRIDE_GFX_VERSION={{ override.version }}
      ```
      % if project.name == 'llama.cpp'
      A build of your own must then target `{{ override.target }}` too.
      % endif
    ask: "{{ 'If it still fails with that set, could you paste the error?' if not shown and unshown_failure }}"

  - name: gfx-rebuild
    case: ROCm has no kernels for the card
    advice: A build for that target
    when: amd and (no_kernels or not suspected)
    reply: |
      This ROCm build has no kernels for {{ 'your `' ~ target_gfx ~ '`' if target_gfx else 'your GPU' }}{{ ', and an override did not help' if tried_override }}.
      Use a ROCm release and packages that list this target, or rebuild the failing library from source with
      `{{ rocm_setting | replace('GFX', target_gfx or 'gfxNNN') }}`.
    ask: "{{ ask_for_the_gfx if not target_gfx }}"

  - name: feature-floor
    case: A kernel or dtype needs a newer GPU
    advice: Another kernel or dtype
    error: 'only supports? Ampere|Ampere GPUs or newer|(?:bfloat16|bf16).{0,80}(?:capability|not supported|sm_80|Ampere)|does not support bfloat16'
    reply: |
      {{ 'FlashAttention 2' if flash_attention else 'bfloat16' if names_bfloat else 'This kernel' }} needs compute capability 8.0 or above
      {{- ', and ' ~ your_gpu ~ ' has ' ~ capability if capability }}. That is a limit of the hardware, so
      % if names_bfloat and not flash_attention
      use float16 instead{{ ' (`--dtype half`)' if names_vllm }}.
      % else
      use another attention kernel: `attn_implementation="sdpa"` in Transformers, or xFormers.
      % endif

  - name: torch-predates-gpu
    case: PyTorch's extension builder does not know the capability
    advice: A PyTorch that does
    error: 'Unknown CUDA arch'
    when: refused and not refusal_is_for_age
    reply: |
      {{ 'PyTorch ' ~ torch if torch else 'This PyTorch' }} predates compute capability {{ refused }}, which needs a build for CUDA {{ refused_generation.first_cuda }} or later.
      Install one, with a toolkit to match:
      ```sh
      pip install --upgrade torch {{ from_torch_index }}{{ refused_generation.wheel.digits }}
      ```
      % if stopgap
      As a stopgap, `TORCH_CUDA_ARCH_LIST={{ stopgap }}+PTX` builds code that the driver translates.
      % endif

  - name: last-toolkit
    case: The toolkit has dropped the reporter's own GPU
    advice: The last toolkit that has it
    error: &refusal 'Unsupported (?:CUDA )?gpu architecture|is not defined for option|Unknown CUDA arch'
    when: refusal_is_for_age and generation.last_cuda and (capability == refused or toolkit > generation.last_cuda)
    reply: |
      {{ 'CUDA ' ~ toolkit if toolkit else 'This CUDA toolkit' }} no longer compiles for {{ generation.name }} cards such as {{ your_gpu }} (compute capability {{ capability }}).
      % if cuda_image
      Build from an `nvidia/cuda` image of {{ generation.last_cuda }}, the last toolkit that does.
      % else
      Install CUDA {{ generation.last_cuda }}, the last toolkit that does, put its `nvcc` first on your `PATH`, and rebuild from a clean build directory.
      % endif

  - name: mixed-fleet
    case: The toolkit has dropped one of several GPUs that the reporter uses
    advice: The last toolkit that has it, or a build without it
    error: *refusal
    when: refusal_is_for_age and several_gpus and refused in named_capabilities
    reply: |
      One of {{ gpus_to_build_for }} has compute capability {{ refused }}, which CUDA dropped after {{ refused_generation.last_cuda }}.
      To keep it, build with CUDA {{ refused_generation.last_cuda }}; otherwise drop {{ refused }} from the build's list of architectures.

  - name: drop-old-architecture
    case: A default list names an architecture that the toolkit has dropped
    advice: Drop it from the list
    error: *refusal
    when: refusal_is_for_age
    thread: https://github.com/mumax/3/pull/310
    reply: |
      The build's list of architectures includes {{ refused }} ({{ refused_generation.name }}), which CUDA dropped after {{ refused_generation.last_cuda }}
      {{- ', and you build with ' ~ toolkit if toolkit }}. Drop {{ refused }} from the list by naming {{ gpus_to_build_for }} alone: {{ build_for_own_gpu }}
      % if not capability
      Only if the card really is a {{ refused }} one do you need CUDA {{ refused_generation.last_cuda }}.
      % endif
    ask: "{{ ask_for_the_gpu if not capability }}"

  - name: drop-new-architecture
    case: A default list names an architecture newer than the toolkit, and than the reporter's GPU
    advice: Build for their GPU alone
    error: *refusal
    when: capability < refused and not (several_gpus and refused in named_capabilities) and not toolkit < generation.first_cuda
    reply: |
      The build also targets compute capability {{ refused }}, which needs CUDA {{ refused_generation.first_cuda }} or later{{ ' (you have ' ~ toolkit ~ ')' if toolkit }},
      but {{ your_gpu }} is {{ capability }} and does not need it. Build for {{ gpus_to_build_for if several_gpus else 'it' }} alone: {{ build_for_own_gpu }}
      % if cuda_setting_is_variable
      If the error stays, the project's build script adds `compute_{{ refused.digits }}` itself: remove it there.
      % endif

  - name: shadowed-toolkit
    case: An older nvcc runs than the toolkit reported
    advice: Put the right nvcc first
    error: *refusal
    when: toolkit >= refused_generation.first_cuda
    reply: |
      Compute capability {{ refused }} needs CUDA {{ refused_generation.first_cuda }} or later. You mention {{ toolkit }}, so the build is running an
      older compiler from elsewhere: `which -a nvcc` lists them, and the version in `nvidia-smi` is only the driver's. Point `CUDA_HOME`
      and `PATH` at the newer toolkit and rebuild from a clean build directory.

  - name: newer-toolkit
    case: The GPU is newer than the toolkit
    advice: The first toolkit that has it; PTX as a stopgap
    error: *refusal
    thread: https://github.com/Totoro97/f2-nerf/issues/59
    reply: |
      Compute capability {{ refused }} ({{ gpu if gpu and capability == refused else refused_generation.name }}) needs CUDA toolkit {{ refused_generation.first_cuda }} or later,
      and {{ 'your `nvcc` is ' ~ toolkit if toolkit else 'your `nvcc` is older' }}{{ '; the ' ~ cuda_driver ~ ' in `nvidia-smi` is only what the driver allows' if cuda_driver > toolkit }}.
      Install CUDA {{ refused_generation.first_cuda }} or later{{ ' with a PyTorch built for the same version' if pytorch }}, put its `nvcc` first on your `PATH`, and rebuild from clean.
      % if stopgap and cuda_setting.startswith('TORCH')
      As a stopgap, `TORCH_CUDA_ARCH_LIST={{ stopgap }}+PTX` builds code that the driver translates for your card.
      % elif stopgap and cuda_setting.startswith('-DCMAKE')
      As a stopgap, `-DCMAKE_CUDA_ARCHITECTURES={{ stopgap.digits }}` includes PTX, which the driver translates for your card.
      % elif stopgap
      As a stopgap, build for {{ stopgap }} with PTX, which the driver translates for your card.
      % endif

  - name: jetson-build
    case: A desktop wheel has no kernels for a Jetson
    advice: NVIDIA's JetPack builds
    when: generation.jetson
    reply: |
      The ordinary packages have no kernels for a Jetson's GPU (compute capability {{ capability }}). Install NVIDIA's build or container for
      your JetPack version, or build from source for it: {{ build_for_own_gpu }}

  - name: newer-wheel
    case: The GPU is newer than the PyTorch wheel
    advice: The first wheel that has it
    when: pytorch and too_new
    thread: https://github.com/Hellod035/LeggedLab/issues/26
    reply: |
      {{ your_gpu[0] | upper }}{{ your_gpu[1:] }} (compute capability {{ capability }}) is newer than this PyTorch wheel{{ ', built with CUDA ' ~ cuda_wheel if cuda_wheel }}. It needs a wheel
      for CUDA {{ generation.first_cuda }} or later{{ ' (PyTorch ' ~ generation.first_torch ~ ' on)' if generation.first_torch }}; the wheel brings its own CUDA, so the system's toolkit makes no difference.
      ```sh
      pip install --upgrade --force-reinstall torch {{ from_torch_index }}{{ generation.wheel.digits }}
      ```
      Then reinstall any compiled extensions.
      % if driver < wheel_driver
      That wheel also needs driver {{ wheel_driver }} or newer; you have {{ driver }}.
      % endif

  - name: older-wheel
    case: The PyTorch wheel has dropped the GPU
    advice: The wheel that still has it
    when: pytorch and too_old and generation.wheel
    reply: |
      This PyTorch wheel{{ ', built with CUDA ' ~ cuda_wheel ~ ',' if cuda_wheel }} no longer has kernels for {{ generation.name }} cards such as {{ your_gpu }} (compute capability {{ capability }}).
      The CUDA {{ generation.wheel }} wheels still do, up to PyTorch {{ generation.last_torch }}:
      ```sh
      pip install --force-reinstall {{ pinned_torch }} {{ from_torch_index }}{{ generation.wheel.digits }}
      ```

  - name: below-every-wheel
    case: The GPU is older than any prebuilt package supports
    advice: A source build with the last toolkit, or the CPU
    when: too_old
    reply: |
      {{ your_gpu[0] | upper }}{{ your_gpu[1:] }} has compute capability {{ capability }}, below {{ 'the ' ~ stated_minimum ~ ' that' if stated_minimum else 'what' }} the prebuilt packages need. Run on the CPU,
      or build from source a release that still works with CUDA {{ generation.last_cuda }}, the last toolkit for this card: {{ build_for_own_gpu }}

  - name: rebuild-for-several-gpus
    case: A binary built on one GPU runs on another
    advice: Rebuild it for both
    when: named_capabilities | length > 1 and built_elsewhere and not stated_capability
    reply: |
      The code that failed was compiled without kernels for this GPU; by default a build covers only the card it is made on.
      Build it again for all the cards you name: {{ cuda_setting_use }}.
      ```sh
      {{ setting_for_named_gpus }}
      ```

  - name: gpu-unknown
    case: PyTorch has no kernels for a GPU that the post does not name
    advice: Asks for the GPU
    when: pytorch and not capability and not amd
    reply: |
      The installed PyTorch, or an extension of it, has no kernels for your GPU. A very new card needs a wheel for a newer CUDA
      and an old card one for an older CUDA; `torch.cuda.get_arch_list()` shows what yours covers.
    ask: "{{ ask_for_the_gpu }}"

  - name: rebuild-for-gpu
    case: A binary or extension has no kernels for the GPU
    advice: Rebuild it for that capability, in the project's own variable
    when: not amd and (no_kernels or not suspected)
    reply: |
      The code that failed was compiled without kernels for {{ your_gpu }}{{ ' (compute capability ' ~ capability ~ ')' if capability }}.
      % if generation and not (toolkit or cuda_wheel) >= generation.first_cuda and capability >= '8.0'
      It needs a build made with CUDA {{ generation.first_cuda }} or later.
      % endif
      Use a release that lists this GPU, or build {{ 'the failing extension ' if pytorch }}from source: {{ build_for_own_gpu }}
    ask: "{{ ask_for_the_gpu if not capability }}"
