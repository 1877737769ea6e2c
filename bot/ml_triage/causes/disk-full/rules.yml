- name: no-space
  strength: signature
  pattern:
    - no space left on device|(disk|disc) quota exceeded|\[errno (28|122)\]|\bENOSPC\b
    - not enough space on the disk|database or disk is full|(not enough|insufficient) (free )?(disk space|space on disk)
    - 'you don''t have enough free space in|low on resource: ephemeral-storage|设备上没有空间|磁盘空间不足'
  unless: /dev/shm|</torch_|shared memory|inotify|file watchers|\bwatch\b|semget|sem_open|UserWarning
  unless_post: /dev/shm/(nccl|torch)|</torch_|_multiprocessing\.SemLock
  example: 'OSError: [Errno 28] No space left on device: ''/tmp/pip-unpack'''
  near_miss: 'OSError: [Errno 28] No space left on device: ''/dev/shm/segment'''

- name: disk-in-words
  strength: symptom
  where: words
  pattern: (out of|no more) (disk|storage)( space)?\b|\b(disk|/tmp|partition|drive) (is |was |gets |got |being )?full\b|fills? (up )?(the|my) disk
  example: The runner ran out of disk space.
  near_miss: The disk cache is fully warmed.
