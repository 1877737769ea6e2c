"""A post as one plain, lower-case text in which clues to the environment are looked for."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate, islice
from typing import Any, NamedTuple

import re2

from ml_triage.diagnosis.environment.asides import is_aside
from ml_triage.diagnosis.post import Kind, Line, Post
from ml_triage.diagnosis.result import Reading

# What may stand between a name and its version. "\r" joins a form's heading to its answer.
IS = (
    r"(?:[ _-]?(?:versions?\.?|ver\.?|release|版本号?))?(?: is| was| used| installed|为|是)?"
    r"""[ \r:=|"'(\[@-]{0,8}(?:version:? )?(?:v\.? ?)?"""
)
# A clue is judged in this many places, however often a log repeats it.
_MOST_MATCHES = 40

_WIDE_PUNCTUATION = {"：": ":", "，": ", ", "。": ". ", "（": "(", "）": ")", "；": "; ", "×": "x"}
_HINT = re.compile(
    rb"\((?:e\.?g|if |use |you |or |source or|installed from|commit|please|for ex)[^)\n\r]{0,80}\)"
)
# A link names whatever its page is about; only a wheel's address says what was installed.
_LINK = re.compile(rb"https?://(?![^\s)]{0,300}whl)[^\s)]*")
_LEADER = re.compile(rb"\.\.\.\.+")


class Clue:
    """A re2 pattern, and the value it stands for: its first group, a word, or a function of its
    groups that may decline with None. `needs` are texts without one of which it cannot match."""

    def __init__(
        self,
        pattern: str,
        value: str | Callable[..., str | None] | None = None,
        *,
        needs: Sequence[str] = (),
        prose_only: bool = False,
        most: int = _MOST_MATCHES,
    ) -> None:
        self._pattern, self._value = pattern, value
        self.needs = [text.encode() for text in needs]
        self.prose_only, self.most = prose_only, most

    @cached_property
    def regex(self) -> Any:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1
        return re2.compile(b"(?m)" + self._pattern.encode(), options)

    def value_of(self, match: Any) -> str | None:
        if isinstance(self._value, str):
            return self._value
        groups = [(group or b"").decode("utf-8", "replace") for group in match.groups()]
        return self._value(*groups) if self._value else next(filter(None, groups), None)


class Span(NamedTuple):
    start: int
    end: int


class Finding(NamedTuple):
    value: str
    line: Line
    span: Span

    def reading(self) -> Reading:
        return Reading(value=self.value, line=self.line.number)


class Page:
    def __init__(self, post: Post) -> None:
        self._lines = [
            line for line in post.lines if line.kind is not Kind.BOILERPLATE and line.text
        ]
        text = "\n".join([line.text.replace("\r", " ") for line in self._lines])
        if not text.isascii():
            for wide, narrow in _WIDE_PUNCTUATION.items():
                text = text.replace(wide, narrow)
        data = text.encode("utf-8", "replace").lower().replace(b"=>", b":")
        data = data.translate(bytes.maketrans(b"*`", b"  "))
        data = _LEADER.sub(b":", _HINT.sub(b"", _LINK.sub(b"", data)))
        rows = _join_answers([b" ".join(row.split()) for row in data.split(b"\n")])
        self.text = b"".join(rows)
        self._starts = list(accumulate(map(len, rows), initial=0))
        self._has: dict[bytes, bool] = {}

    def find(self, clue: Clue, within: Span | None = None) -> Iterator[Finding]:
        """Leaves out what the reporter only mentions, such as a version that works."""
        for match in self._matches(clue, within):
            start, end = match.span()
            # A pattern may take one character on each side, for want of lookarounds.
            start += self.text[start] in b"\n ,"
            end -= self.text[end - 1] in b"\n\r ,."
            line = self._lines[bisect_right(self._starts, max(start, end - 1)) - 1]
            if clue.prose_only and line.kind is Kind.LOG and within is None:
                continue
            value = clue.value_of(match)
            if value and not is_aside(self.text, start, end):
                yield Finding(value, line, Span(start, end))

    def first(self, *clues: Clue, within: Sequence[Span | None] = (None,)) -> Reading | None:
        """By the most trusted clue that is found: give them in that order."""
        for span in within:
            for clue in clues:
                for finding in self.find(clue, span):
                    return finding.reading()
        return None

    def answers(self, label: Clue) -> list[Span | None]:
        """The rest of the line after each form label."""
        ends = (match.end() for match in islice(self._matches(label, None), 4))
        return [Span(end, self.text.find(b"\n", end)) for end in ends]

    def _matches(self, clue: Clue, within: Span | None) -> Iterator[Any]:
        if clue.needs and not any(map(self._holds, clue.needs)):
            return iter(())
        return islice(clue.regex.finditer(self.text, *within or ()), clue.most)

    def _holds(self, text: bytes) -> bool:
        if text not in self._has:
            self._has[text] = text in self.text
        return self._has[text]


def _join_answers(rows: list[bytes]) -> list[bytes]:
    """Ends each row. A heading or bare label runs on into the next row, unless that has its own."""
    ended = [row + b"\n" for row in rows]
    for index, row in enumerate(rows[:-1]):
        if len(row) < 90 and (row.startswith(b"#") or row.endswith((b":", b"version", b"?"))):
            answer = rows[index + 1]
            if not answer.startswith(b"#") and b":" not in answer[:60]:
                ended[index] = row.rstrip(b":? ") + b":\r"
    return ended
