facts:
  # The numbers in PyTorch's message, whose wording has changed twice.
  requested: {kind: size, capture: '(?:Tried|trying) to allocate ([\d.]+ ?(?:[KMGT]i?B|bytes))'}
  stated_capacity: {kind: size, capture: 'total capaci?ty of ([\d.]+ [MG]iB)|([\d.]+ [MG]iB) total capacity'}
  capacity: {value: "stated_capacity or gpu_memory_gb"}
  free: {kind: size, capture: '([\d.]+ (?:[KMG]iB|bytes))(?: is free| free[;)])'}
  allocated: {kind: size, capture: '([\d.]+ (?:[KMG]iB|bytes)) (?:is allocated by PyTorch|already allocated)'}
  unallocated: {kind: size, capture: '([\d.]+ (?:[KMG]iB|bytes)) (?:is reserved by PyTorch but unallocated|cached\))'}
  reserved: {kind: size, capture: '([\d.]+ (?:[KMG]iB|bytes)) reserved in total'}
  in_use: {kind: size, capture: 'this process has ([\d.]+ [KMG]iB) memory in use'}
  slack: {value: "reserved - allocated if reserved else unallocated"}
  held: {value: "in_use or allocated + slack"}
  held_by_others: {value: "capacity - free - held"}

  batch_sizes:
    kind: number
    all: true
    capture: '(?:batch[ _-]?size|--batch|\bbatch|\bbs)["'']?(?: (?:of|is|to|was|already|down|at|just|only|from \d+))*[ =:]+`?(\d+)\b'
    unless: '\bworks\b|succeed|\bfine\b'
  one_at_a_time: {where: words, sees: '\b(?:one|a single) (?:(?:image|prompt|sample|file|request|sentence|clip) )?at a time'}
  batch: {value: "batch_sizes | select | min or (1 if one_at_a_time)"}
  evaluating: {sees: ', in (?:evaluation_loop|prediction_step|validation_step|evaluate|validate)$|\A.*\b(?:during|in|at) (?:the )?(?:eval|validation)'}
  evaluation_batch: {kind: number, capture: '(?:eval|val)\w*[ _-]batch[ _-]?size["'']?[ =:]+(\d+)'}
  in_trainer: {sees: 'transformers[/\\]trainer|per_device_(?:eval|train)_batch_size'}
  tried_smaller_batch: {where: words, sees: '(?:reduc|lower|decreas|halv|smaller)\w* (?:\w+ ){0,2}batch'}
  tried_expandable: {sees: 'expandable_segments', unless: 'try setting|to avoid fragmentation'}
  tried_split_size: {sees: 'max_split_size_mb:\d'}
  tried_checkpointing: {sees: 'gradient.checkpointing|activation checkpointing'}
  tried_half_precision: {sees: '\b(?:[fb]p?f?16|b?float16|amp|autocast|mixed precision)\b'}
  tried_quantising: {sees: 'load_in_[48]bit|\b[48][- ]?bit\b|\bAWQ\b|GPTQ'}
  tried_fraction: {sees: 'XLA_PYTHON_CLIENT_'}
  tried_growth: {sees: 'allow_growth|set_memory_growth'}
  training: {sees: '(?:\b|_)train|backward|optimizer|\bepoch|fine-?tun|\.fit\b|entra[iî]n|entren|treina|训练|学習|학습|[Оо]бучен'}
  in_loading_code:
    sees:
      - ', in (?:from_pretrained|_load_pretrained_model|_load_state_dict_into_meta_model|load_state_dict|_apply|load_model|create_weights|set_module_tensor_to_device|load_checkpoint\w*)$'
      - '(?:while|when|during|on) (?:it is |just )?(?:loading|load of) (?:the |a )?(?:\S+ )?(?:model|weights|checkpoint)'
      - '\A.*\b(?:loading|load)\b.*\b(?:model|weights|checkpoint|\d+B)\b'
  shards_begun: {sees: 'Loading (?:safetensors )?checkpoint shards'}
  shards_finished: {sees: 'checkpoint shards: +100%'}
  in_a_step: {sees: ', in (?:forward|backward|training_step|generate|step)$'}
  loading: {value: "(in_loading_code or shards_begun and not shards_finished) and not in_a_step"}
  names_a_gpu: {sees: 'GPU|CUDA|VRAM|\b(?:HIP|MPS|TPU)\b|\bOOM when'}
  vllm: {sees: '[/\\]vllm[/\\]|vllm serve|vllm\.entrypoints|from vllm|\A.*vllm'}
  utilisation: {kind: number, capture: 'gpu.memory.utilization["'']?[ =:(]+(0\.\d+)'}
  context_that_fits:
    kind: number
    capture: 'stored in KV cache \((\d+)\)|estimated maximum model length is (\d+)'
  gpu_layers: {kind: number, capture: ['offloaded (\d+)/\d+ layers', '(?:-ngl|--n-gpu-layers)[ =](\d+)']}
  allocator_variable: {value: "'PYTORCH_HIP_ALLOC_CONF' if amd else 'PYTORCH_CUDA_ALLOC_CONF'"}
  names_expandable: {sees: 'expandable_segments|but unallocated'}
  can_expand: {value: "not windows and not tried_expandable and (names_expandable or torch >= '2.1')"}
  the_numbers:
    text: |
      % if capacity and requested > free
      The GPU was asked for {{ requested | gib }} more with {{ 'only ' ~ free | gib if free else 'none' }} of its {{ capacity | gib }} free.
      % elif capacity
      The work does not fit in the GPU's {{ capacity | gib }}.
      % else
      The work does not fit in the GPU's memory.
      % endif
  other_savings:
    text: |
      % if training
      {{ (['gradient checkpointing'] * (not tried_checkpointing) + ['mixed precision'] * (not tried_half_precision)
      + ['shorter sequences or smaller inputs']) | join(', or ') }}
      % else
      {{ (['run under `torch.inference_mode()`'] * (1 if pytorch else 0) + ['use half precision'] * (not tried_half_precision)
      + ['feed shorter sequences or smaller inputs']) | join(', or ') }}
      % endif

remedies:
  - name: kv-cache-length
    case: vLLM's KV cache cannot hold the model's full context
    advice: The context length that the message says fits
    error: &kv_cache 'KV cache|No available memory for the cache blocks'
    reply: |
      After the weights, the GPU has room for a KV cache of {{ context_that_fits }} tokens, less than the
      model's full context. Start with `--max-model-len {{ context_that_fits }}`
      {{- ', or make room with `--gpu-memory-utilization 0.95`' if not utilisation >= 0.95 }}.

  - name: kv-cache-room
    case: vLLM has no memory left for the KV cache
    advice: A larger share of the GPU, a shorter context, or smaller weights
    error: *kv_cache
    reply: |
      The weights and working memory take all of vLLM's share of the GPU, which leaves nothing for the KV cache.
      % if not utilisation >= 0.95
      Raise the share{{ ' from ' ~ utilisation if utilisation }} with `--gpu-memory-utilization 0.95`, and lower
      % else
      Lower
      % endif
      `--max-model-len`. If that is not enough, use a quantised checkpoint or spread the model with `--tensor-parallel-size`.

  - name: gpu-shared
    case: Other processes hold much of the GPU
    advice: Free the card, or choose another
    when: held_by_others > capacity * 0.25 and held_by_others > 2 and not requested > capacity
    reply: |
      This process holds only {{ held | gib }} of the GPU's {{ capacity | gib }}; about {{ held_by_others | gib }} is held by
      other processes. Find them with `{{ 'rocm-smi --showpids' if amd else 'nvidia-smi' }}` and stop those you no longer need
      (an earlier run or a notebook kernel, often), or choose a free card with
      `{{ 'HIP' if amd else 'CUDA' }}_VISIBLE_DEVICES`.

  - name: oversized-tensor
    case: One allocation is larger than the whole GPU
    advice: Look for a wrong shape or a very long sequence
    when: requested > capacity
    reply: |
      A single tensor of {{ requested | gib }} was requested, more than the GPU's whole {{ capacity | gib }}, so freeing
      memory cannot help. Print the shapes at the last line of the traceback: the usual reasons are an
      unintended broadcast, or attention over a very long sequence, which then needs shorter inputs or chunks.

  - name: fragmentation
    case: Much memory is reserved but unallocated
    advice: The allocator setting that this PyTorch version and system have
    when: >-
      slack > capacity * 0.08 and slack + free > requested and not loading
      and (can_expand or not tried_split_size and (windows or not tried_expandable))
    thread: https://github.com/facebookresearch/fairchem/pull/775
    reply: |
      PyTorch has {{ slack | gib }} reserved but unused, in pieces too small for the {{ requested | gib }} it needs:
      the memory is fragmented. Set this before starting Python:
      ```sh
      {{ export }} {{ allocator_variable }}={{ 'expandable_segments:True' if can_expand else 'max_split_size_mb:128' }}
      ```

  - name: offload-fewer-layers
    case: llama.cpp cannot allocate its buffers
    advice: Fewer layers on the GPU, a shorter context
    when: project.name == 'llama.cpp'
    reply: |
      The layers on the GPU and the context's cache do not fit{{ ' in ' ~ capacity | gib if capacity }} together.
      Offload fewer layers with `-ngl{{ ' ' ~ (gpu_layers * 3 // 4) if 1 < gpu_layers < 99 }}`, shorten the context with `-c`,
      or use a smaller quantisation.

  - name: weights-too-large
    case: The GPU fills while weights are loaded
    advice: Quantise, shard or offload
    when: loading
    reply: |
      The GPU{{ "'s " ~ capacity | gib if capacity }} filled up while the weights were loading, so the model itself is too large for it.
      % if vllm
      Use a {{ 'smaller' if tried_quantising else 'quantised' }} checkpoint, shard it over several GPUs with `--tensor-parallel-size`,
      or offload part with `--cpu-offload-gb`.
      % else
      Load {{ 'a smaller model' if tried_quantising else 'it quantised (8 or 4 bits)' if tried_half_precision else 'it in half precision or quantised (8 or 4 bits)' }},
      or shard and offload it over other GPUs and RAM (`device_map="auto"` in Transformers).
      % endif

  - name: vllm-headroom
    case: vLLM runs out of GPU memory while running
    advice: Fewer sequences and a smaller share for the cache
    when: vllm
    reply: |
      {{ the_numbers }} vLLM fills its share of the card with cache, which left too little for this step.
      Lower `--max-num-seqs` or `--max-model-len`, or leave more room with
      `--gpu-memory-utilization {{ ((utilisation or 0.9) * 0.9) | round(2) }}`.

  - name: tensorflow-preallocation
    case: cuDNN or cuBLAS finds no memory because TensorFlow took it all
    advice: Let TensorFlow's memory grow as needed
    error: &no_room 'CU(?:DNN|BLAS)_STATUS_(?:ALLOC_FAILED|NOT_INITIALIZED|INTERNAL_ERROR)|CUDA_ERROR_OUT_OF_MEMORY'
    when: uses_tensorflow and not uses_jax and not tried_growth
    reply: |
      TensorFlow reserves nearly all GPU memory at start, so CUDA's libraries, or a second process,
      find none left. Check with `nvidia-smi` that nothing else holds the card, and make it take memory as needed:
      % if tensorflow < '1.14'
      set `gpu_options.allow_growth = True` in the session's config.
      % else
      ```sh
      {{ export }} TF_FORCE_GPU_ALLOW_GROWTH=true
      ```
      % endif

  - name: jax-preallocation
    case: A CUDA library finds no memory because JAX took most of it
    advice: Turn preallocation off
    error: *no_room
    when: uses_jax
    reply: |
      JAX reserves three quarters of the GPU at start, which can leave too little for CUDA's libraries
      or a second process. Make it take memory as needed:
      ```sh
      {{ export }} XLA_PYTHON_CLIENT_PREALLOCATE=false
      ```

  - name: evaluation-memory
    case: The GPU fills during evaluation
    advice: A smaller evaluation batch, and results kept off the GPU
    when: evaluating and pytorch
    reply: |
      {{ the_numbers }} This happens during evaluation, which has a batch size of its own{{ ', and that is already 1.' if evaluation_batch == 1
      else ': halve it, from ' ~ evaluation_batch ~ ' to ' ~ evaluation_batch // 2 ~ '.' if evaluation_batch else ': halve that one.' }}
      % if in_trainer
      `Trainer` also keeps the predictions on the GPU until the end, unless you set `eval_accumulation_steps=1`.
      % else
      Check that it runs under `torch.no_grad()`, and move the results that you collect to the CPU.
      % endif

  - name: batch-already-small
    case: The GPU fills although the batch was already cut
    advice: The savings that the post has not tried
    when: batch == 1 or tried_smaller_batch and not batch > 4
    reply: |
      {{ the_numbers }} As the batch is already small, {{ 'try ' if training }}{{ other_savings }}.
      If usage climbs from step to step, something keeps earlier results on the GPU.

  - name: smaller-batch
    case: The GPU fills during a step
    advice: Half the batch size
    when: not suspected or gpu or names_a_gpu
    thread: https://github.com/pytorch/pytorch/issues/16417
    reply: |
      {{ the_numbers }} Halve the batch size{{ ', from ' ~ batch ~ ' to ' ~ batch // 2 if batch }}
      {{- '; accumulating gradients over two steps keeps the effective size' if training }}.
      If that is not enough, {{ 'try ' if training }}{{ other_savings }}.
      % if uses_jax and not tried_fraction
      JAX also keeps to 75% of the card unless you set `XLA_PYTHON_CLIENT_MEM_FRACTION=0.95`.
      % endif
    ask: |
      % if not shown and unshown_failure
      Could you paste the full out-of-memory message? Its numbers tell a full GPU from a fragmented or shared one.
      % endif
