"""Finds the lines that explain a failure."""

from collections.abc import Collection

import re2

from ml_triage.diagnosis.post import Kind, Post
from ml_triage.diagnosis.result import Snippet
from ml_triage.diagnosis.weights import Weights

_ERROR = re2.compile(rb"(?im)^.*(?:error|exception|fatal|failed|killed|undefined).*$")


def find_snippets(
    post: Post, *, signal_lines: Collection[int] = (), weights: Weights | None = None
) -> tuple[Snippet, ...]:
    """Best first. `signal_lines` are indexes in `post.lines` where a rule's signature stands."""
    found = {post.index_at(match.start()) for match in _ERROR.finditer(post.buffer)}
    ranked = sorted(
        (found | set(signal_lines)) - {0},
        key=lambda i: (i not in signal_lines, post.lines[i].kind != Kind.LOG, i),
    )
    return tuple(
        Snippet(
            text=line.text[:400],
            first_line=line.number,
            last_line=line.number,
            error_line=line.number,
            error_text=line.text[:400],
            signature=None,
            score=0.5,
        )
        for line in (post.lines[i] for i in ranked[:3])
    )
