"""The load run: how fast the service on SQLite takes deliveries, replies, and in how much memory.

    python -m benchmarks.load_run [--short] [FILE_OF_ISSUES ...]

Each part starts a new service, whose workers run throughout against the stand-in for GitHub.
"""

import argparse
import contextlib
import multiprocessing
import os
import platform
import sqlite3
import statistics
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from random import Random

import psutil

from benchmarks import sender
from benchmarks.posts import FAILURES, build_log, take_posts
from tests.deployment.processes import (
    PROGRAM,
    RAISED_LIMITS,
    Process,
    lift_limits,
    unwind_on_sigterm,
    wait_until,
)
from tests.standin import StandIn

BARE_HANDLER = (sys.executable, str(Path(__file__).with_name("bare_handler.py")))
STEADY_RATE = 200
LOG_BYTES = 25_000_000


@dataclass(frozen=True, kw_only=True)
class Size:
    issues: int
    replies: int
    rounds: int
    round_deliveries: int
    steady_seconds: int
    logs: int
    memory_deliveries: int


FULL = Size(
    issues=1000,
    replies=30,
    rounds=3,
    round_deliveries=5000,
    steady_seconds=30,
    logs=12,
    memory_deliveries=100_000,
)
SHORT = Size(
    issues=200,
    replies=5,
    rounds=1,
    round_deliveries=2000,
    steady_seconds=5,
    logs=2,
    memory_deliveries=5000,
)


class Bench:
    """A running service, and signed deliveries of issues that it has not yet heard of."""

    def __init__(self, github, service, senders, size, paths):
        self.github = github
        self.service = service
        self.repository = github.add_repository()
        self._senders = senders
        self.time_reply(FAILURES[0])
        posts = take_posts(size.issues, paths, Random(0), github)
        with github.deliveries.holding() as held:
            for index, post in enumerate(posts):
                self.repository.open_issue(*post, by=f"reporter-{index}")
        self._requests = [sender.prepare(*github.deliveries.signed(each)) for each in held]
        self._sent = 0

    def send(self, count, per_second=None, *, to=None):
        """The future of the answers. Each delivery has a new GUID, so each must be stored."""
        self._sent += 0 if to else count
        url = (to or self.service).url
        return self._senders.submit(sender.send, url, self._requests, count, per_second)

    def time_reply(self, body):
        start = time.monotonic()
        issue = self.repository.open_issue("The build fails", body)
        if not wait_until(lambda: issue.bot_comments, 60, every=0.002):
            self.give_up("no reply came")
        return time.monotonic() - start

    def check_stored(self):
        with contextlib.closing(sqlite3.connect(self.service.log.with_name("triage.db"))) as store:
            query = "SELECT count(*) FROM jobs WHERE key LIKE ?"
            (stored,) = store.execute(query, [f"{sender.GUID_PREFIX}%"]).fetchone()
        if stored != self._sent:
            self.give_up(f"{self._sent} deliveries were acknowledged, but {stored} stored")

    def give_up(self, reason):
        lines = self.service.log.read_text().splitlines()
        sys.exit("\n".join([reason, *[line for line in lines if '"info"' not in line][-10:]]))


@contextlib.contextmanager
def start_bench(senders, size, paths):
    with tempfile.TemporaryDirectory() as folder, StandIn() as github:
        settings = lift_limits(github) | {"DATABASE_URL": "sqlite:///triage.db"}
        with Process("web", (*PROGRAM, "serve"), settings, Path(folder)) as service:
            service.wait_until_healthy()
            github.deliveries.url = f"{service.url}/webhook"
            bench = Bench(github, service, senders, size, paths)
            yield bench
            service.resume()
            bench.check_stored()


class PeakMemory:
    """Samples the resident memory of the service and its children, summed, in MB."""

    def __init__(self, service):
        self.peak = 0
        self._service = service
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._sample)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *exception):
        self._finished.set()
        self._thread.join()

    def _sample(self):
        while not self._finished.wait(0.1):
            with contextlib.suppress(psutil.NoSuchProcess):
                total = sum(each.memory_info().rss for each in self._service.family())
                self.peak = max(self.peak, total / 1e6)


def report(name, measured, target, met):
    print(f"| {name} | {measured} | {target} | {'met' if met else 'MISSED'} |", flush=True)


def rate_of(answers):
    end = max(answer.due + answer.seconds for answer in answers)
    return len(answers) / (end - min(answer.due for answer in answers))


def report_acknowledgement(name, answers):
    cuts = statistics.quantiles([answer.seconds * 1000 for answer in answers], n=100)
    measured = f"p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, of {len(answers):,}"
    report(name, measured, "p99 under 50 ms", cuts[98] < 50)


def measure_replies(bench, size):
    seconds = []
    for _ in range(size.replies):
        time.sleep(0.3)
        seconds.append(bench.time_reply(f"```\n{build_log(100)}{FAILURES[0]}\n```"))
    measured = f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    report(f"Delivery to reply when idle, of {len(seconds)}", measured, "1 s", max(seconds) < 1)


def measure_rate(bench, size):
    """The two take turns, and the service is frozen while the bare handler has its turn."""
    ours, bare = [], []
    folder = bench.service.log.parent
    with Process("bare", BARE_HANDLER, bench.github.environment(), folder) as yardstick:
        yardstick.wait_until_healthy()
        for _ in range(size.rounds):
            bench.service.pause()
            bare.append(rate_of(bench.send(size.round_deliveries, to=yardstick).result()))
            bench.service.resume()
            ours.append(rate_of(bench.send(size.round_deliveries).result()))
    rate, yardstick_rate = statistics.median(ours), statistics.median(bare)
    measured = f"{rate:,.0f} (rounds from {min(ours):,.0f} to {max(ours):,.0f})"
    report("Deliveries stored and acknowledged a second", measured, "500", rate >= 500)
    measured = f"{rate / yardstick_rate:.2f} of {yardstick_rate:,.0f} a second"
    report("Against a bare handler", measured, "0.5", rate >= yardstick_rate / 2)


def measure_acknowledgement(bench, size):
    answers = bench.send(STEADY_RATE * size.steady_seconds, STEADY_RATE).result()
    report_acknowledgement(f"Acknowledgement at {STEADY_RATE} a second", answers)


def measure_beside_logs(bench, size):
    """Only deliveries due while a log was still unanswered count."""
    ending = f"\n{FAILURES[0]}\n"
    log = (build_log(500_000)[: LOG_BYTES - len(ending)] + ending).encode()
    body = f"The log is attached: [build.log]({bench.github.attach('build.log', log)})"
    issues = [bench.repository.open_issue("It fails", body) for _ in range(size.logs)]
    sending = bench.send(STEADY_RATE * size.steady_seconds, STEADY_RATE)
    with PeakMemory(bench.service) as memory:
        if not wait_until(lambda: all("oom" in issue.labels for issue in issues), 120):
            bench.give_up("the attached logs were not diagnosed")
    end = time.monotonic()
    answers = [answer for answer in sending.result() if answer.due < end]
    report_acknowledgement(f"The same while {size.logs} logs of 25 MB are diagnosed", answers)
    print(f"| Resident memory meanwhile | at most {memory.peak:.0f} MB | | |", flush=True)


def measure_memory(bench, size):
    tenths = []
    for _ in range(10):
        with PeakMemory(bench.service) as memory:
            bench.send(size.memory_deliveries // 10).result()
        tenths.append(memory.peak)
    name = f"Resident memory over {size.memory_deliveries:,} deliveries"
    report(name, f"at most {max(tenths):.0f} MB", "300 MB", max(tenths) < 300)
    measured = ", ".join(f"{megabytes:.0f}" for megabytes in tenths) + " MB"
    flat = tenths[-1] < tenths[1] * 1.05
    report("Its peak in each tenth", measured, "the last within 5% of the second", flat)


PARTS = {
    "reply": measure_replies,
    "rate": measure_rate,
    "acknowledgement": measure_acknowledgement,
    "logs": measure_beside_logs,
    "memory": measure_memory,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("files", nargs="*", type=Path, help="issues; without, posts are generated")
    parser.add_argument("--short", action="store_true", help="a small run, to try it out")
    parser.add_argument("--only", choices=PARTS, action="append")
    options = parser.parse_args()
    unwind_on_sigterm()
    size = SHORT if options.short else FULL
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    print(f"Load average at the start: {os.getloadavg()[0]:.1f}")
    print(f"{size.issues:,} {'real' if options.files else 'generated'} issues, delivered in turn")
    print("Raised:", *(f"{name}={value}" for name, value in RAISED_LIMITS.items()))
    print("\n| figure | measured | target | |\n|---|---|---|---|", flush=True)
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as senders:
        senders.submit(sender.prepare, b"", {}).result()  # Start it before anything is timed.
        for name in options.only or PARTS:
            with start_bench(senders, size, options.files) as bench:
                PARTS[name](bench, size)


if __name__ == "__main__":
    main()
