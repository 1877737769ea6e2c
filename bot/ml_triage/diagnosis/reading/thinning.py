"""Cuts a long log down to its head, its tail and the passages around its errors.

The log is scanned once, in blocks. Each sign of trouble has its own allowance in each block, and
rare shapes of line go first, so a flood of harmless look-alikes cannot hide the one real error.
"""

import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest
from typing import Any, NamedTuple

import re2

MAX_BYTES = 200_000
MAX_LINES = 5000

Span = tuple[int, int]


class _Reach(NamedTuple):
    size: int
    lines: int


_HEAD = _Reach(30_000, 500)
_TAIL = _Reach(60_000, 1000)
_WINDOWS = _Reach(MAX_BYTES - _HEAD.size - _TAIL.size, MAX_LINES - _HEAD.lines - _TAIL.lines)
_BEFORE = _Reach(1200, 12)
_AFTER = _Reach(1000, 8)

_BLOCK = 64 * 1024
_HITS_PER_BLOCK = 6
# A caller may bring hundreds of patterns, so each is followed only into its first and last blocks.
_BLOCKS_PER_KEPT_PATTERN = 8
_SIGNS = (
    r"(?i)\bfatal\b|internal compiler error|\bpanic(?:ked)?\b",
    r"\bKilled\b|(?i:segmentation fault|core dumped|illegal instruction|bus error)|\bSIG[A-Z]{3}",
    r"(?i)out of memory|no space left|cannot allocate|bad_alloc",
    r"(?i)undefined (?:reference|symbol)|multiple definition|relocation (?:truncated|R_)",
    r"[a-zA-Z](?:Error|Exception)(?:: |\r?\n)|terminate called",
    r"[\d)]:? ?(?:\x1b\[[\d;]*[mK] ?)*error\b|CMake Error|\berror(?:\[E| [A-Z]+)\d",
    r"(?i)\berror(?:\x1b\[[\d;]*[mK])* ?:",
    r"\b(?:ERROR|FAIL|FAILED|FAILURE|CRITICAL)\b|ERR!|Assertion|Check failed",
    r"(?i)no such file|not found|denied|\b(?:cannot|can't|could not|couldn't|unable to|failed to) ",
    r"(?i)\b(?:error|failed|exception|unsupported|not supported|invalid|timed out)\b",
)
_ALPHANUMERIC = (string.ascii_letters + string.digits).encode()
_NUMBERS = b"0123456789abcdef"
_BREAK = re.compile(rb"[\r\n]")


def thin(raw: bytes, keep: tuple[str, ...]) -> Iterator[tuple[int, bytes]]:
    """Passages in order, each with the number of its first line. A short text is one passage."""
    if len(raw) <= MAX_BYTES and raw.count(b"\n") + raw.count(b"\r") // 2 <= MAX_LINES:
        yield 1, raw
        return
    spans = [(0, _forward(raw, 0, _HEAD)), (_backward(raw, len(raw), _TAIL), len(raw))]
    spans += _windows(raw, _hits_in_turn(raw, keep), spans)
    number, counted = 1, 0
    for start, end in _merged(spans):
        number += raw.count(b"\n", counted, start)
        counted = start
        yield number, raw[start:end]


def _forward(raw: bytes, start: int, reach: _Reach) -> int:
    """The end of the last whole line in reach, or the end of the reach inside a giant line."""
    passage = raw[start : start + reach.size]
    *whole, rest = passage.split(b"\n", reach.lines)
    is_cut_short = whole and (len(whole) == reach.lines or len(rest) < reach.size // 2)
    return start + len(passage) - (len(rest) + 1 if is_cut_short else 0)


def _backward(raw: bytes, end: int, reach: _Reach) -> int:
    passage = raw[max(end - reach.size, 0) : end]
    rest, *whole = passage.rsplit(b"\n", reach.lines)
    is_cut_short = whole and (len(whole) == reach.lines or len(rest) < reach.size // 2)
    return end - len(passage) + (len(rest) + 1 if is_cut_short else 0)


def _windows(raw: bytes, hits: Iterable[int], ends: list[Span]) -> list[Span]:
    (_, head_end), (tail_start, _) = ends
    windows: list[Span] = []
    size = lines = 0
    for hit in hits:
        start, end = _backward(raw, hit, _BEFORE), _forward(raw, hit, _AFTER)
        if end <= head_end or start >= tail_start:
            continue
        size += end - start
        lines += raw.count(b"\n", start, end) + 1
        if size > _WINDOWS.size or lines > _WINDOWS.lines:
            break
        windows.append((start, end))
    return windows


def _merged(spans: list[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(end, merged[-1][1])
        else:
            merged.append((start, end))
    return merged


@lru_cache(maxsize=8)
def _compiled(patterns: tuple[str, ...]) -> tuple[Any, Any]:
    options = re2.Options()
    options.never_capture = True
    options.max_mem = 32 << 20
    together = re2.Set.SearchSet(options)
    for pattern in patterns:
        together.Add(f"(?m){pattern}".encode())
    together.Compile()
    return together, options


def _hits_in_turn(raw: bytes, keep: tuple[str, ...]) -> Iterator[int]:
    """Offsets worth a window: each pattern's best, then each one's second best, and so on."""
    ranked = [
        _rarest_first(raw, pattern, _first_and_last(blocks))
        for pattern, blocks in _blocks_by_pattern(raw, keep)
    ]
    signs = [_rarest_first(raw, *found) for found in _blocks_by_pattern(raw, _SIGNS)]
    lines_seen = set()
    for turn in zip_longest(*signs[:4], *ranked, *signs[4:]):
        for hit in turn:
            if hit is not None and (line := _line_around(raw, hit)) not in lines_seen:
                lines_seen.add(line)
                yield hit


def _first_and_last(blocks: list[Span]) -> list[Span]:
    half = _BLOCKS_PER_KEPT_PATTERN // 2
    return blocks[:half] + blocks[half:][-half:]


def _blocks_by_pattern(raw: bytes, patterns: tuple[str, ...]) -> list[tuple[Any, list[Span]]]:
    if not patterns:
        return []
    together, options = _compiled(patterns)
    blocks: defaultdict[int, list[Span]] = defaultdict(list)
    start = 0
    while start < len(raw):
        line_end = _BREAK.search(raw, start + _BLOCK, start + _BLOCK + _AFTER.size)
        # Inside a giant line, blocks overlap so that no phrase is cut in two.
        end = line_end.end() if line_end else start + _BLOCK + _AFTER.size
        for found in together.Match(raw[start:end]) or ():
            blocks[found].append((start, end))
        start = end if line_end else start + _BLOCK
    return [
        (re2.compile(f"(?m){patterns[found]}".encode(), options), blocks[found])
        for found in sorted(blocks)
    ]


def _rarest_first(raw: bytes, pattern: Any, blocks: list[Span]) -> list[int]:
    """One hit for each wording, the rarest shape first; among equals, from both ends inwards."""
    wordings: dict[bytes, int] = {}
    shapes: Counter[bytes] = Counter()
    for start, end in blocks:
        for hit in _hits_in_block(raw[start:end], pattern):
            line = _line_around(raw, start + hit)
            shapes[_shape(line)] += 1
            wordings.setdefault(line.translate(None, _NUMBERS), start + hit)
    hits = sorted(wordings.values())
    order = {
        hit: (shapes[_shape(_line_around(raw, hit))], min(place, len(hits) - 1 - place))
        for place, hit in enumerate(hits)
    }
    return sorted(hits, key=order.__getitem__)


def _hits_in_block(block: bytes, pattern: Any) -> list[int]:
    hits = _first_hits(block, pattern)
    if len(hits) < _HITS_PER_BLOCK:
        return hits
    # Too many to visit: look again at the lines that differ from their neighbours.
    odd = _odd_lines(block)
    return hits + [block.find(_line_around(odd, hit)) for hit in _first_hits(odd, pattern)]


def _odd_lines(block: bytes) -> bytes:
    lines, shapes = block.split(b"\n"), _shape(block).split(b"\n")
    counts = Counter(shapes)
    examples = dict(zip(shapes, lines, strict=True))
    return b"\n".join(examples[shape] for shape in sorted(counts, key=counts.__getitem__))


def _first_hits(text: bytes, pattern: Any) -> list[int]:
    hits: list[int] = []
    offset = 0
    while len(hits) < _HITS_PER_BLOCK and (match := pattern.search(text, offset)):
        hits.append(match.start())
        offset = text.find(b"\n", match.start(), match.start() + 200) + 1 or match.start() + 200
        if offset >= len(text):
            break
    return hits


def _line_around(raw: bytes, offset: int) -> bytes:
    before = raw[max(offset - 100, 0) : offset].rpartition(b"\n")[2]
    return before + raw[offset : offset + 100].partition(b"\n")[0]


def _shape(text: bytes) -> bytes:
    """Spaces and punctuation alone, which lines from one template share."""
    return text.translate(None, _ALPHANUMERIC)
