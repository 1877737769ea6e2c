"""An issue's text as clean lines, which every later step reads instead of the raw body."""

from bisect import bisect_right
from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple


class Kind(StrEnum):
    TITLE = "title"
    PROSE = "prose"
    # Tool output, commands and code, fenced or not.
    LOG = "log"
    # An issue form's own words, such as its instructions and example values.
    BOILERPLATE = "boilerplate"


class Line(NamedTuple):
    # From 1 in `body.split("\n")`; 0 for the title. Pieces of a flattened line share a number.
    number: int
    text: str
    kind: Kind


class Post:
    """The title and then the body's lines, of bounded total size however long the body was."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        encoded = [line.text.encode("utf-8", "replace") for line in lines]
        # re2 is fast over one buffer of bytes and slow line by line.
        self.buffer = b"\n".join(encoded)
        self._starts = list(accumulate((len(text) + 1 for text in encoded), initial=0))

    @property
    def title(self) -> str:
        return self.lines[0].text

    def index_at(self, offset: int) -> int:
        """The index in `lines` of the line that holds this offset of `buffer`."""
        return min(bisect_right(self._starts, offset), len(self.lines)) - 1
