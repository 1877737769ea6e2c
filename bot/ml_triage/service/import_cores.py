"""Spreads a long import's diagnoses over the machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import TypeVar

from ml_triage.errors import InputError

T = TypeVar("T")
R = TypeVar("R")

# Each process holds the model and the rules, and a third would bring an import near 500 MB.
MAX_PROCESSES = 2
# Starting the processes costs about as much as this many diagnoses.
ITEMS_BEFORE_SPREADING = 200
_CHUNK_ITEMS = 5


class Cores:
    def __init__(self) -> None:
        usable = (
            len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
        )
        self._processes = min(usable or 1, MAX_PROCESSES)
        self._pool: ProcessPoolExecutor | None = None
        self._done = 0

    def map(self, work: Callable[[T], R], items: Sequence[T]) -> list[R]:
        """`work` must be picklable."""
        self._done += len(items)
        if self._processes == 1 or self._done <= ITEMS_BEFORE_SPREADING:
            return list(map(work, items))
        if self._pool is None:
            for name in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"):
                os.environ.setdefault(name, "1")
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._processes, context, initializer=_follow_parent)
        try:
            return list(self._pool.map(work, items, chunksize=_CHUNK_ITEMS))
        except BrokenExecutor:
            reason = "a diagnosing process died, perhaps short of memory"
            raise InputError(f"{reason}; run the same command again to go on") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _follow_parent() -> None:
    """Ctrl-C is the parent's to handle. A pool's processes would outlive one that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()
