"""Posts for the fault run and the load run: from files of issues, or generated."""

import itertools
import re

from ml_triage.files.issues import read_issues

# GitHub takes no more than this.
LONGEST_TITLE, LONGEST_BODY = 256, 65536
ATTACHMENT_HOST = re.compile(r"https?://github\.com(?=/(?:[\w.-]{1,100}/){1,2}(?:files|assets)/)")

FAILURES = (
    "g++: fatal error: Killed signal terminated program cc1plus",
    "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate {n}.00 MiB",
    "/usr/bin/ld: libpart{n}.a(part.o): relocation R_X86_64_32 against `.rodata' can not be used"
    " when making a shared object; recompile with -fPIC",
    "nvcc fatal   : Unsupported gpu architecture 'compute_90'",
    "error: patch failed: src/part{n}.cc:12\nerror: src/part{n}.cc: patch does not apply",
    "OSError: [Errno 28] No space left on device",
    "ValueError: the first axis has {n} rows but the labels have 3",
    "AssertionError: test_part{n} gave a different result on the second run",
)


def build_log(lines):
    return "".join(f"[{n}/{lines}] Building CXX object src/part{n}.cc.o\n" for n in range(lines))


def generate_posts(random):
    while True:
        failure = random.choice(FAILURES).format(n=random.randrange(10, 999))
        log = build_log(random.randrange(5, 120))
        body = f"This stops every time.\n\n```\n{log}{failure}\n```\n\nUbuntu 22.04, Python 3.11.4"
        yield "The job fails on a clean checkout", body


def take_posts(count, paths, random, github):
    """(title, body) pairs. Links to attachments are pointed at the stand-in, which lacks them."""
    if not paths:
        return list(itertools.islice(generate_posts(random), count))
    issues = itertools.islice(itertools.chain.from_iterable(map(read_issues, paths)), count)
    posts = [
        (issue.title[:LONGEST_TITLE], ATTACHMENT_HOST.sub(github.url, issue.body)[:LONGEST_BODY])
        for issue in issues
    ]
    if len(posts) < count:
        raise SystemExit(f"the run needs {count} issues, and the files hold only {len(posts)}")
    random.shuffle(posts)
    return posts
