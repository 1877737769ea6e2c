"""Reads the reporter's platform, hardware and package versions out of a post."""

import re2

from ml_triage.diagnosis.post import Post
from ml_triage.diagnosis.result import Environment, Reading

_VALUES = {
    "os": rb"(?i)\b(ubuntu|debian|centos|windows|macos)\b",
    "arch": rb"\b(x86_64|aarch64|ppc64le|s390x)\b",
    "python": rb"(?i)\bpython(?: version)?:? ?([23]\.\d+(?:\.\d+)?)",
    "cuda": rb"(?i)\bcuda(?: version)?:? ?(\d+\.\d)",
    "gpu": rb"\b([RG]TX \d{3,4}|[AHV]100)\b",
    "ram_gb": rb"(?i)\b(\d+) ?Gi?B (?:of )?(?:RAM|memory)",
}


def read_environment(post: Post) -> Environment:
    values = {}
    for key, pattern in _VALUES.items():
        if found := re2.search(pattern, post.buffer):
            line = post.lines[post.index_at(found.start())]
            text = found[1].decode()
            values[key] = Reading(value=text if key == "gpu" else text.lower(), line=line.number)
    return Environment(values=values)
