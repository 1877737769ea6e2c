# Facts that the remedies of every cause may use. docs/adding-a-cause.md explains the fields.
facts:
  # The machine
  windows: {value: "os == 'windows'"}
  macos: {value: "os == 'macos'"}
  red_hat: {value: "os in ('rhel', 'centos', 'fedora', 'rocky', 'alma', 'almalinux', 'amazon', 'amazonlinux', 'redhat')"}
  names_docker: {sees: '\b(?:docker|podman)[ -](?:run|build|buildx|compose|desktop|machine|container)|Dockerfile|(?-i:\bFROM) [\w./-]+:\w|\b(?:base|docker|container) image|did not complete successfully: exit code|compose\.ya?ml|\bin(?:side)? (?:a |the |my |our )?(?:docker|container)'}
  names_kubernetes: {sees: '\bkube(?:rnetes|ctl|flow|let)|\bk8s\b|\b(?:GKE|EKS|AKS|OpenShift)\b|CrashLoopBackOff|Reason: +OOMKilled|\b(?:the|my|our) pod\b'}
  names_slurm: {sees: '#SBATCH|slurmstepd|\bsrun\b|\bsbatch\b'}
  kubernetes: {value: "container == 'kubernetes' or names_kubernetes"}
  docker: {value: "not kubernetes and (container in ('docker', 'podman') or names_docker)"}
  slurm: {value: "scheduler == 'slurm' or names_slurm"}
  conda: {sees: '(?:ana|mini)conda|mini(?:forge|mamba)|mambaforge|/opt/conda|\.conda[/\\]|\bconda (?:create|install|activate|env)'}
  apple_silicon: {sees: '\bApple (?:M\d|silicon)|\bM[1-5] (?:Pro|Max|Ultra|Mac|chip|Air|processor)|Mac\w*(?: Pro| Air| mini| Studio)?[ ,(]+(?:with (?:an? |the )?)?M[1-5]\b|Rosetta'}

  # Words for commands
  export: {value: "'set' if windows else 'export'"}
  sudo: {value: "'' if docker or kubernetes else 'sudo '"}
  family: {value: "'brew' if macos else 'dnf' if red_hat else 'apt'"}
  minimal_image: {sees: '(?:ubi\d*|linux:[\d.]+)[-/]minimal'}
  install:
    value: >-
      'brew install' if macos
      else sudo ~ ('microdnf' if minimal_image else 'yum' if os != 'fedora' and os_version < '8' else 'dnf') ~ ' install' if red_hat
      else sudo ~ 'pacman -S' if os in ('arch', 'manjaro')
      else sudo ~ 'apk add' if os == 'alpine'
      else sudo ~ 'zypper install' if os in ('suse', 'opensuse', 'sles')
      else sudo ~ 'apt-get install'
  # Package names differ between families, and the tables know three.
  known_family: {value: "not windows and os not in ('arch', 'manjaro', 'alpine', 'suse', 'opensuse', 'sles', 'freebsd', 'gentoo', 'nixos')"}
  on_which_system: {value: "' (on Debian or Ubuntu)' if not os or os == 'linux' else ''"}
  tells_of_failure: {where: words, sees: 'fail|crash|error|abort|broke|\bOOM|out of memory|killed|\bdies|\bstop|(?:not|n.t) (?:\w+ )?(?:work|run|build|compile|install|start|use)'}
  is_request: {sees: '\A\W*(?:feature|request|proposal|RFC|ci\b|please add|add support|any plans)'}
  # Asking for a log is pointless where one was pasted, or where nothing failed.
  unshown_failure: {value: "not has_error and (not detail or tells_of_failure and not is_request)"}
  ask_for_the_error:
    text: "{{ 'Could you paste the command you ran and the last 30 lines of its output, as text?' if unshown_failure }}"

  # The build
  project: {row_of: projects}
  names_bazel: {sees: '\bbazel(?:isk)?(?:\.exe)? (?:build|test|run|ran)|bazel-out|_bazel_|BUILD(?:\.bazel)?:\d+:\d+|Build did NOT complete|http_archive|Error in (?:patch|download\w*):|Cannot find (?:patch file|file to patch)|(?-i:WORKSPACE\b)|MODULE\.bazel'}
  names_cmake: {sees: 'CMakeFiles|CMakeLists|\bcmake +(?:-|\.)|CMake Error'}
  names_spack: {sees: '\bspack (?:-\w+ )*install|spack-stage|/spack/(?:opt|var|lib)/|-spack/packages|/var/spack/repos'}
  names_easybuild: {sees: 'easybuild|easyconfig|\.eb\b'}
  names_conda_build: {sees: 'conda[- _]b(?:ui)?ld|feedstock|recipe_root|meta\.yaml|rattler-build'}
  names_vcpkg: {sees: '\bvcpkg'}
  # The tool that the reporter runs, which is the outermost one.
  builder:
    value: >-
      'spack' if names_spack else 'easybuild' if names_easybuild else 'conda-build' if names_conda_build
      else 'vcpkg' if names_vcpkg else 'bazel' if names_bazel else build_system
  cmake: {value: "names_cmake or build_system == 'cmake'"}
  stated_torch: {kind: version, capture: 'pip3? show torch\b.*?(\d+\.\d+\.\d+)|(\d+\.\d+\.\d+)\+cu\d', unless: 'vision|audio|vllm|jax|flash|xformers'}
  torch: {value: "packages.torch or stated_torch"}
  tensorflow: {value: packages.tensorflow}
  uses_torch: {sees: '[/\\]torch[/\\]|\btorch\.\w|\bpytorch\b|import torch|\btorch[ =]+\d'}
  uses_tensorflow: {sees: 'tensorflow|\bkeras\b|\btf\.\w'}
  uses_jax: {sees: '[/\\]jax[/\\]|jaxlib|import jax|XlaRuntimeError|JaxRuntimeError|\bjax\.\w'}
  pytorch: {value: "uses_torch or (torch and not uses_tensorflow and not uses_jax)"}

  # NVIDIA
  stated_capability:
    kind: capability
    capture:
      - 'with CUDA capability sm_(\d{2,3})'
      - '(?:which is of|with) cuda (?:compute )?capability (\d+\.\d)'
      - 'GPU has compute capability (\d+\.\d)'
  capability: {value: "stated_capability or compute_capability or gpu | capability"}
  generation: {value: "gpu_generations | at(capability)"}
  named_gpus: {where: words, kind: name, all: true, capture: '\b((?:[RG]TX ?A?\d{3,4}|[AHVPB][12]00|H[28]0|A[2456][05]00|T4|L[24]0?S?|A[134]0G?|[PK][48]0))s?\b'}
  named_capabilities: {value: "named_gpus | map('capability') | select | unique | sort"}
  lists_gpus:
    where: words
    sees: '\b(?:[A-Z]\d{1,4}[GS]?|[RG]TX ?A?\d{3,4})s?(?: and | or |, | ?[/+&] ?)(?:an? )?(?:[AHVPBLT]\d{1,4}[GS]?|[RG]TX ?A?\d{3,4})s?\b'
    unless: '\bworks?\b|\bfine\b|(?:not|n.t) (?:occur|happen|appear)'
  several_gpus: {value: "lists_gpus and named_capabilities | length > 1 and not stated_capability"}
  gpus_to_build_for: {value: "'your cards (' ~ named_gpus[:6] | join(', ') ~ ')' if several_gpus else your_gpu"}
  your_gpu: {value: "'your ' ~ (gpu or 'GPU')"}
  stated_toolkit:
    kind: version
    capture:
      - 'The detected CUDA version \((\d+\.\d+)'
      - 'compilation tools, release (\d+\.\d+)|CUDA compiler identification is NVIDIA (\d+\.\d+)|nvcc version[ .:]+(\d+\.\d+)|required version by CUDA (\d+\.\d+)'
  toolkit: {value: "(stated_toolkit or cuda_toolkit or (cuda if cuda != cuda_driver and cuda != cuda_wheel)).short"}
  toolkit_release: {value: "cuda_releases | at(toolkit)"}
  ask_for_the_gpu: {text: "Which GPU is this for? `nvidia-smi --query-gpu=name,compute_cap --format=csv` prints its name and compute capability."}
  hermetic_cuda: {sees: 'HERMETIC_CUDA'}
  # How this build is told which GPUs to compile for.
  cuda_setting:
    value: >-
      'cuda_arch=DIGITS' if builder == 'spack'
      else '--cuda-compute-capabilities=DOTTED' if builder == 'easybuild'
      else (project.hermetic_cuda if hermetic_cuda or tensorflow >= '2.18') or project.cuda
      or ('-DCMAKE_CUDA_ARCHITECTURES=DIGITS' if cmake
      else 'TORCH_CUDA_ARCH_LIST=DOTTED' if pytorch
      else '-gencode arch=compute_DIGITS,code=sm_DIGITS')
  cuda_setting_is_variable: {value: "cuda_setting[0].isupper()"}
  cuda_setting_use:
    value: >-
      'set this and rebuild from a clean build directory' if cuda_setting_is_variable
      else 'add this to your `cmake` command and rebuild' if cuda_setting.startswith('-D')
      else 'replace the `-gencode` and `-arch` flags of nvcc with this' if cuda_setting.startswith('-gencode')
      else 'add this to your build command'
  setting_for_named_gpus:
    text: |
      % set name, _, form = cuda_setting.rpartition('=')
      % set is_flag = name.startswith('-gencode')
      % set separator = ' ' if is_flag else ';' if name.isupper() or 'CMAKE' in name else ','
      % set quote = '"' if separator == ';' else ''
      {{ export ~ ' ' if cuda_setting_is_variable }}{{ name ~ '=' ~ quote if not is_flag }}
      {%- for one in named_capabilities -%}
      {{ (cuda_setting if is_flag else form) | replace('DOTTED', one) | replace('DIGITS', one.digits) | replace('MAJOR', one.major) }}{{ separator if not loop.last }}
      {%- endfor %}{{ quote }}
  # Completes a sentence such as "Build for your GPU alone: ".
  build_for_own_gpu:
    text: |
      % if several_gpus
      {{ cuda_setting_use }}.
      ```sh
      {{ setting_for_named_gpus }}
      ```
      % elif capability
      {{ cuda_setting_use }}.
      ```sh
      {{ export ~ ' ' if cuda_setting_is_variable }}{{ cuda_setting | replace('DOTTED', capability) | replace('DIGITS', capability.digits) | replace('MAJOR', capability.major) }}
      ```
      % else
      use `{{ cuda_setting | replace('DOTTED', 'X.Y') | replace('DIGITS', 'XY') | replace('MAJOR', 'X') }}`, where X.Y is your GPU's
      compute capability, and rebuild from a clean build directory.
      % endif
  # Follows `pip install torch`, and is followed by a CUDA version's digits.
  from_torch_index:
    text: >-
      {{ ['torchvision', 'torchaudio'] | select('in', packages) | join(' ') }}
      --index-url https://download.pytorch.org/whl/cu

  # AMD
  names_amd: {sees: '\bhipError|\bHIP error|ROCm (?:error|devices)|rocblas|hipblas|hipcc|HSA_STATUS|\bgfx\d{3}|libtorch_hip|\bRadeon|\bGCN|\A.*\b(?:ROCm|AMD GPU)|\+rocm\d|HIP out of'}
  amd: {value: "names_amd or gfx or (rocm and not capability)"}
  stated_gfx:
    capture:
      - 'for GPU arch ?: ?(gfx\w+)|Unsupported GPU target: (gfx\w+)'
      - 'Devices?:?\s+amdgcn-amd-amdhsa--(gfx\w+)|(gfx\w+)\S* - \[Not Found'
  target_gfx: {value: "stated_gfx or gfx or gpu | gfx"}
  rocm_setting:
    value: >-
      'amdgpu_target=GFX' if builder == 'spack'
      else project.rocm or ('PYTORCH_ROCM_ARCH=GFX' if pytorch else '-DAMDGPU_TARGETS=GFX')
  ask_for_the_gfx: {text: "Which target is your GPU? `rocminfo | grep gfx` prints it."}
