- name: oom-build-signature
  strength: signature
  pattern: 'Killed signal terminated program|internal compiler error: Killed|virtual memory exhausted|ld terminated with signal 9|OutOfMemoryError: Java heap'
  detail: build
- name: oom-build-symptom
  strength: symptom
  pattern: failed \(Exit 4\)
  detail: build
- name: oom-gpu-signature
  strength: signature
  pattern: (CUDA|HIP) out of memory\. Tried|OOM when allocating|CUDA_ERROR_OUT_OF_MEMORY
  detail: gpu
- name: oom-shm-signature
  strength: signature
  pattern: 'insufficient shared memory|killed by signal: Bus error'
  detail: shm
- name: oom-host-signature
  strength: signature
  pattern: 'killed by signal: Killed|OOMKilled|oom.kill event|std::bad_alloc|\bMemoryError'
  detail: host
