"""Reads a title and body into a Post."""

from collections.abc import Sequence

from ml_triage.diagnosis.post import Kind, Line, Post


def read_post(title: str, body: str, *, keep: Sequence[str] = ()) -> Post:
    """`keep` holds re2 patterns whose lines survive when a long log is thinned."""
    lines = [Line(0, " ".join(title.split()), Kind.TITLE)]
    fenced = False
    for number, text in enumerate(body.split("\n"), 1):
        if text.lstrip().startswith("```"):
            fenced = not fenced
        lines.append(Line(number, text.rstrip(), Kind.LOG if fenced else Kind.PROSE))
    return Post(lines)
