"""The ways GitHub fails, laid in the path of chosen requests."""

import asyncio
import random
import re
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

from tests.standin.answers import error


@dataclass(kw_only=True, eq=False)
class Fault:
    method: str
    path: str
    # Takes this fault, the request, and the function that does what the request asks.
    effect: Callable
    times: int | None = 1
    chance: float = 1.0
    hits: int = 0
    reached: threading.Event = field(default_factory=threading.Event)
    released: threading.Event = field(default_factory=threading.Event)

    def release(self):
        self.released.set()


class Faults:
    """Each method takes an HTTP method (or "*") and a pattern that is searched for in the path.

    `times=None` never runs out, and `chance` makes the fault strike only now and then.
    """

    def __init__(self):
        self.random = random.Random(0)
        # Requests that were taken but whose effect is still to come.
        self.pending = 0
        self._faults = []
        self._late = set()

    def fail(self, method, path, *, status=502, saved=False, message="Server Error", **when):
        """Answer with an error, before or after doing what was asked."""

        async def effect(fault, request, handle):
            if saved:
                handle()
            return error(status, message)

        return self._add(method, path, effect, when)

    def disconnect(self, method, path, *, saved=False, **when):
        async def effect(fault, request, handle):
            if saved:
                handle()
            if request.transport:
                request.transport.abort()
            return web.Response(status=502)

        return self._add(method, path, effect, when)

    def limit(self, method, path, *, status=403, primary=False, seconds=1, **when):
        """A rate limit. A secondary one has `Retry-After`, unless `seconds` is None."""

        async def effect(fault, request, handle):
            if primary:
                reset = str(int(time.time() + seconds) + 1)
                headers = {"x-ratelimit-remaining": "0", "x-ratelimit-reset": reset}
                return error(status, "API rate limit exceeded", headers=headers)
            headers = {} if seconds is None else {"Retry-After": str(seconds)}
            return error(status, "You have exceeded a secondary rate limit", headers=headers)

        return self._add(method, path, effect, when)

    def stall(self, method, path, *, seconds=None, **when):
        """Hang for so long, or until released, then do what was asked even if the client left."""

        async def effect(fault, request, handle):
            self.pending += 1
            return await self._after(fault, seconds, handle)

        return self._add(method, path, effect, when)

    def save_late(self, method, path, *, seconds=None, status=504, **when):
        """Answer with an error now, and do what was asked after so long, or when released."""

        async def effect(fault, request, handle):
            self.pending += 1
            task = asyncio.create_task(self._after(fault, seconds, handle))
            self._late.add(task)
            task.add_done_callback(self._late.discard)
            return error(status, "We couldn't respond to your request in time")

        return self._add(method, path, effect, when)

    def before(self, method, path, interruption, **when):
        """Call `interruption()` just before the request is handled: a person winning a race."""

        async def effect(fault, request, handle):
            interruption()
            return handle()

        return self._add(method, path, effect, when)

    def remove(self, fault):
        """Let it strike no more. What it already holds stays held."""
        self._faults = [each for each in self._faults if each is not fault]

    def clear(self):
        """Remove every fault, and release whatever they hold."""
        faults, self._faults = self._faults, []
        for fault in faults:
            fault.release()

    async def apply(self, request, handle):
        for fault in self._faults:
            if (
                fault.method in ("*", request.method)
                and fault.hits != fault.times
                and re.search(fault.path, request.path)
                and self.random.random() < fault.chance
            ):
                fault.hits += 1
                fault.reached.set()
                return await fault.effect(fault, request, handle)
        return handle()

    def _add(self, method, path, effect, when):
        fault = Fault(method=method, path=path, effect=effect, **when)
        self._faults.append(fault)
        return fault

    async def _after(self, fault, seconds, handle):
        deadline = float("inf") if seconds is None else time.monotonic() + seconds
        try:
            while time.monotonic() < deadline:
                if fault.released.is_set():
                    break
                await asyncio.sleep(0.01)
            return handle()
        finally:
            self.pending -= 1
