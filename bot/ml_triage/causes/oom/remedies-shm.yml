facts:
  tried_size: {kind: size, capture: 'shm[-_]size["'']?[ =:]+["'']?(\d+[mg]b?)'}
  larger: {value: "[8, ((tried_size or 0) * 2) | int] | max if not ram or tried_size else [[8, (ram // 2) | int] | min, 1] | max"}
  compose: {sees: 'docker.compose|compose\.ya?ml'}
  nccl: {sees: '/dev/shm/nccl|NCCL.*shared memory'}
  unprivileged:
    where: words
    sees: '(?:no|not have|n''t have|without|lack) (?:root|sudo|admin)|can(?:not|''t) (?:change|control|modify|resize|alter|edit|restart)'
  without_shm:
    text: |
      % if nccl
      `NCCL_SHM_DISABLE=1` avoids shared memory, at some cost in speed.
      % else
      `num_workers=0` in the DataLoader avoids shared memory, at some cost in speed.
      % endif
  user: {value: "'NCCL passes data between ranks' if nccl else 'Worker processes pass their data'"}

remedies:
  - name: shm-unprivileged
    case: /dev/shm is full and the reporter cannot enlarge it
    advice: Do without shared memory
    when: unprivileged
    reply: |
      {{ user }} through `/dev/shm`, which is too small here. As you cannot enlarge it, {{ without_shm }}

  - name: shm-kubernetes
    case: /dev/shm is full in a pod
    advice: A memory-backed `emptyDir`
    when: kubernetes
    reply: |
      {{ user }} through `/dev/shm`, which is only 64 MB in a pod by default. Mount a memory-backed volume there:
      ```yaml
      volumes:
        - {name: shm, emptyDir: {medium: Memory, sizeLimit: {{ larger }}Gi{{ '}}' }}
      # and in the container:
      volumeMounts:
        - {name: shm, mountPath: /dev/shm}
      ```

  - name: shm-docker
    case: /dev/shm is full in a container
    advice: "`--shm-size`, on a newly created container"
    when: docker or tried_size
    thread: https://github.com/nianticlabs/simplerecon/issues/3
    reply: |
      {{ user }} through `/dev/shm`,
      {{ 'and ' ~ tried_size | gb ~ ' is not enough' if tried_size else 'which Docker limits to 64 MB by default, whatever RAM the host has' }}.
      % if compose
      Set `shm_size: {{ larger }}gb` (or `ipc: host`) on the service and recreate the container.
      % else
      Create the container again with `--shm-size={{ larger }}g`, or with `--ipc=host`; restarting the old one keeps its size.
      % endif

  - name: shm-remount
    case: /dev/shm is full elsewhere
    advice: Remount it larger, or do without it
    reply: |
      {{ user }} through `/dev/shm`, which filled up; `df -h /dev/shm` shows its size. Enlarge it:
      ```sh
      sudo mount -o remount,size={{ larger }}G /dev/shm
      ```
      % if not container
      If this runs in a container, create it with `--shm-size={{ larger }}g` instead.
      % endif
      Without root, {{ without_shm }}
