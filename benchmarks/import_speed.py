"""Times `ml-triage import` of 25,000 issues from a file, then a second import and a replay.

    python benchmarks/import_speed.py FILE_OF_ISSUES... [--issues 25000]

The issues are taken evenly from the files, repeated if there are too few, and numbered afresh.
Memory is the peak of the resident sizes of the command and its children, added together.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import chain
from pathlib import Path

import psutil

from ml_triage.files.issues import read_issues

TARGET_ISSUES, TARGET_SECONDS, TARGET_MB = 25_000, 300, 500


def write_sample(sources, count, path):
    def issues():
        return chain.from_iterable(map(read_issues, sources))

    available, written = sum(1 for _ in issues()), 0
    with path.open("w", encoding="utf-8") as file:
        for position, issue in enumerate(issues(), 1):
            while written < position * count // available:
                written += 1
                record = issue.model_dump(mode="json", by_alias=True)
                record |= {"repository": "example/project", "number": written}
                print(json.dumps(record), file=file)


def measure(name, arguments, directory):
    environment = os.environ | {"DATABASE_URL": f"sqlite:///{directory / 'store.db'}"}
    command = [sys.executable, "-m", "ml_triage", *arguments]
    started, before, peak = time.monotonic(), os.times(), 0
    process = psutil.Popen(command, cwd=directory, env=environment, stdout=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.NoSuchProcess):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(each.memory_info().rss for each in family))
        time.sleep(0.2)
    if process.returncode:
        sys.exit(f"{name} failed")
    seconds, cpu = time.monotonic() - started, sum(os.times()[2:4]) - sum(before[2:4])
    print(f"{name:14}{seconds:7.1f} s {cpu:7.1f} s of CPU {peak / 1e6:6.0f} MB", flush=True)
    return seconds, peak / 1e6


def main():
    parser = argparse.ArgumentParser(description=__doc__.split("\n")[0])
    parser.add_argument("sources", nargs="+", type=Path, metavar="FILE_OF_ISSUES")
    parser.add_argument("--issues", type=int, default=TARGET_ISSUES)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        directory = Path(name)
        sample = directory / "issues.jsonl"
        write_sample(options.sources, options.issues, sample)
        size = sample.stat().st_size / 1e6
        print(f"{options.issues:,} issues, {size:.0f} MB, {os.cpu_count()} cores", flush=True)
        seconds, megabytes = measure("import", ["import", sample.name], directory)
        measure("second import", ["import", sample.name], directory)
        measure("replay", ["replay", sample.name], directory)
        print(
            f"The report has {(directory / 'ml-triage-replay.html').stat().st_size / 1e6:.1f} MB."
        )
    if options.issues == TARGET_ISSUES:
        met = seconds < TARGET_SECONDS and megabytes < TARGET_MB
        print(f"Import in {TARGET_SECONDS} s and {TARGET_MB} MB: {'met' if met else 'MISSED'}.")
        sys.exit(not met)


if __name__ == "__main__":
    main()
