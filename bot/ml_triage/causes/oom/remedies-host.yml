facts:
  in_data_loader: {sees: 'DataLoader worker'}
  workers: {kind: number, capture: ['(?:num[_-])?workers[ =:]+(\d+)', '(\d+) (?:\w+ )?workers']}
  loading_weights: {sees: 'Loading checkpoint shards: +\d?\d%|, in (?:from_pretrained|load_state_dict)$|(?:while|when) loading (?:the )?(?:\S+ )?(?:model|weights|checkpoint)|(?:while|when|as) (?:the )?(?:model|weights|checkpoint) (?:loads?|is load|are load)|Loading checkpoint shards.*Killed'}
  loading_shards: {sees: 'checkpoint shards|from_pretrained'}
  ranks: {kind: number, capture: '--(?:nproc[_-]per[_-]node|num[_-]processes|num[_-]gpus)[ =](\d+)'}
  several_ranks: {sees: 'torchrun|torch\.distributed|local_rank: \d'}
  array_size: {kind: size, capture: '(?:Unable|tried) to allocate ([\d.]+ ?(?:[MGTP]iB|bytes))'}
  grows: {where: words, sees: '\bleak|keeps? (?:growing|increasing|rising|climbing)|(?:grows|increases|climbs) (?:\w+ )?(?:with|every|each|over|until)'}
  has_script: {sees: '^\s*(?:import \w|from \S+ import|for .*:$|while .*[:{]$)'}
  proven: {sees: 'oom.?kill|Out of memory|MemoryError|bad_alloc|allocate memory|not enough memory'}
  question: {text: "{{ ask_for_the_kill if can_ask_the_kernel and shown and not proven else ask_for_the_error if not shown }}"}
  what_ran_out:
    text: |
      % if slurm
      the memory that the job was given{{ ' (' ~ stated_limit | gb ~ ')' if stated_limit }}
      % elif (docker or kubernetes) and limit
      the container's {{ limit | gb }} of memory
      % elif kubernetes
      the pod's memory limit
      % elif container in ('vm', 'wsl')
      the {{ ram | gb ~ ' of ' if ram }}RAM that it may use
      % else
      the machine's {{ ram | gb ~ ' of ' if ram }}RAM
      % endif

remedies:
  - name: android-heap
    case: An Android app's heap fills
    advice: Map the model instead of reading it
    error: 'Failed to allocate a \d+ byte allocation'
    reply: |
      The app passed the heap that Android gives it. Memory-map large files such as the model, rather than reading them into an array,
      and scale images down before decoding; `android:largeHeap="true"` raises the limit somewhat.

  - name: oversized-array
    case: One array is larger than the RAM
    advice: Check its shape, or work in chunks
    when: array_size > (ram or 64)
    reply: |
      A single array of {{ array_size | gib }} was requested in main memory{{ ', and there is ' ~ ram | gb if ram }}. Check that its shape
      is what you meant; if it is, work in chunks or batches, or use a sparse or memory-mapped array or a smaller dtype.

  - name: loader-workers
    case: A DataLoader worker is killed
    advice: Fewer workers, and the limit that applies
    when: in_data_loader
    reply: |
      The training process and its loader workers together used up {{ what_ran_out }}. {{ more_memory }}
      Each worker keeps its own copy of the dataset object and its prefetched batches, so
      `num_workers={{ workers // 2 if workers else 2 }}` needs less{{ ' than ' ~ workers if workers }}.
    ask: "{{ question }}"

  - name: checkpoint-in-ram
    case: The process is killed while a checkpoint loads
    advice: Load with less RAM, and the limit that applies
    when: loading_weights and (pytorch or loading_shards)
    thread: https://github.com/tloen/alpaca-lora/issues/546
    reply: |
      The weights pass through main memory as they load, and they used up {{ what_ran_out }}.
      % if ranks > 1 or several_ranks
      Each {{ 'of the ' ~ ranks ~ ' ranks' if ranks > 1 else 'rank' }} loads its own copy.
      % endif
      Load them in half precision, with `low_cpu_mem_usage=True` in Transformers. {{ more_memory }}
    ask: "{{ question }}"

  - name: growing-memory
    case: Memory grows until it runs out
    advice: Find what is kept between steps
    when: grows and not slurm and not kubernetes
    reply: |
      Memory that grows until the process dies is being kept from one step to the next, so more RAM
      would only delay the failure.
      % if uses_tensorflow
      In TensorFlow, look for models or operations created inside the loop; `tf.keras.backend.clear_session()` releases old ones.
      % elif pytorch
      In PyTorch, look for tensors stored with their graph, such as a loss collected without `.item()`.
      % else
      A memory profiler, run over a few steps, shows what holds it.
      % endif
    ask: "{{ 'What is the shortest script that shows the growth?' if not shown and not has_script }}"

  - name: host-memory
    case: A process is killed or cannot allocate at run time
    advice: Raise the limit that applies (Slurm, Kubernetes, Docker, WSL, a VM), or hold less
    reply: |
      The process used up {{ what_ran_out }}. {{ more_memory }}
      % if ranks > 1 or several_ranks
      Each {{ 'of the ' ~ ranks ~ ' ranks' if ranks > 1 else 'rank' }} keeps its own copy of the model and data in RAM, so fewer processes need less.
      % elif loading_weights
      Or load a smaller or quantised model.
      % else
      Or have it hold less at once, by reading the data in chunks or running fewer workers.
      % endif
    ask: "{{ question }}"
