"""Runs a command, and kills its largest process whenever they use more than MEGABYTES together.

    memory_limit.py MEGABYTES COMMAND...

That is what the kernel does when memory runs out, here without a cgroup or any risk to the machine.
"""

import sys
import time
from contextlib import suppress

import psutil


def sizes(command: psutil.Process) -> dict[psutil.Process, int]:
    found = {}
    for process in command.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            found[process] = process.memory_info().rss
    return found


def main() -> int:
    limit = int(sys.argv[1]) << 20
    command = psutil.Popen(sys.argv[2:])
    while command.poll() is None:
        with suppress(psutil.NoSuchProcess):
            used = sizes(command)
            if sum(used.values()) > limit:
                max(used, key=used.__getitem__).kill()
                # Its memory takes a moment to come back.
                time.sleep(0.2)
        time.sleep(0.03)
    return int(command.returncode)


if __name__ == "__main__":
    sys.exit(main())
