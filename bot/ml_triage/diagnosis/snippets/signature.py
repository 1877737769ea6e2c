"""Names an error so that two reports of one problem agree, and reports of two problems differ.

Python's `re` is safe here: it sees one line, cut to a few hundred characters.
"""

import re
from zlib import crc32

from ml_triage.diagnosis.post import Kind
from ml_triage.diagnosis.snippets.candidates import Outline
from ml_triage.diagnosis.snippets.excerpt import cut
from ml_triage.diagnosis.snippets.roles import mask_of

MAX_SIGNATURE = 200
_MAX_READ = 700
_MAX_WORD = 90

_SAYS_NOTHING = mask_of("wrapper", "header", "job_failed", "frame", "personal")
_QUOTES = str.maketrans('‘’`"“”', "''''''", "*")
# Where the message starts. The first pattern that matches decides.
_STARTS = [
    re.compile(pattern)
    for pattern in (
        r"(?=undefined (?:reference|symbol)|multiple definition of|relocation (?:truncated|R_))"
        r"|(?=version '[A-Z]+_[\d.]+' not found|no such (?:package|target) ')",
        r"\b(?=[A-Z]\w*(?:Error|Exception): )",
        r"\.(?:cc|cpp|cu|py|h):\d+\] |\b(?:[Ee]rror|ERROR|FATAL|fatal) ?: |\b(?=error [A-Z]+\d+ ?:)",
        r"\bld(?:\.\w+)?: |: line \d+: |^(?:-- |==> |-?(?:ba|z)?sh: (?:\d+: )?)",
    )
]
_LABELS = re.compile(
    r"^(?:\W*(?:(?:fatal )?error|ERROR|Error|what\(\)|\S+:\d+(?::\d+)?|\(\d\))[: ] *"
    r"|OP_REQUIRES failed at \S+ : )+"
)
# What follows these differs from one machine to the next.
_TAIL = re.compile(
    r"[.;,:]? ?(?:\(from versions|LD_LIBRARY_PATH|and referenced by|\(required by|[Dd]id you mean"
    r"|\[-[Wf]|Tried to allocate|\[\[|Referenced from|Supported \w+:|Registered devices|\(core dumped"
    r"|\(from [\w-]|; dlerror| and type \w+ on | at (?:[A-Z]:)?[/\\.]\S+:\d+| \((?:[A-Z]:)?[/\\])"
    r"|(?<=[a-z')]{3})\. +(?=Please|See|If |You |For |To |Try|This |Make sure|Consider|Check )"
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\[Errno -?\d+\] ", ""),
        (r"\w+://(?:[^\s/@]+@)?([\w.-]+)(?:[^\s'?,\])]*(/[^\s'/?,\])]+))?[^\s',\])]*", r"\1\2"),
        (r"(?<![\w@/.+-])(?:[A-Za-z]:|~|\.\.?)?[/\\]{1,2}(?:[^\s/\\':]+(?: [A-Z(][\w()]*)*[/\\]+)+", ""),
        (r"(?<![\w@/.+-])(?:[\w.+-]+[/\\]+){3,}", ""),
        (r"\.cpython-[\w-]+\.so", ".so"),
        (r"\b0x[0-9a-fA-F]{5,}\b|\b[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\b", "ID"),
        (r"\b(?=[a-z]*\d[a-z]*\d)(?:[0-9a-f]{7,}|[0-9a-z]{32})\b|\b(?:tmp|cc)(?=\w*[\dA-Z_])\w{6,8}\b", "ID"),
        (r"\b\d+(?:\.\d+)? ?(?:[KMGT]i?B?|kB|B|bytes)\b", "SIZE"),
        (r"(\.[a-z]{1,3}):\d+(?::\d+)?", r"\1"),
        # A number stays where it names something: a code, a signal, a version of a library.
        (r"(?i)(?<![\w.=+])(?<!\w-)(?<!error )(?<!code )(?<!code: )(?<!signal )(?<!exit )(?<!status )"
         r"(?<!capability )(?!40[0-9] [A-Z]|50[0-4] [A-Z])-?\d+(?:\.\d+)*(?:e[+-]?\d+)?\b", "N"),
        (r"(?<=[a-z]=)\d+\b(?!\.)", "N"),
        (r"([\[(])(?:(?:N|None|\?)[, x]*)+([\])])", r"\1N\2"),
        (r"\s+", " "),
    )
]  # fmt: skip
# Messages that any program can give for any reason. The frame that raised one makes it specific.
_NEEDS_FRAME = re.compile(
    r"(?:Key|Index|Assertion|ZeroDivision|Recursion|NotImplemented|Unicode\w+|JSONDecode|EOF)Error"
    r"|.*(?:'NoneType'|object is not (?:callable|iterable|subscriptable)|values to unpack"
    r"|unsupported operand|unhashable type|invalid literal|invalid syntax|bytes-like object)"
    r"|\w+(?:Error|Exception):?$"
)
_FRAME = re.compile(
    r'File "[^"]*?([\w.<>-]+)", line \d+, in (\S+)|(\w+\.py)(?::\d+)? in ([\w.<>]+)\('
)
_GENERIC = re.compile(
    r"(?i)(?:\W|\b(?:N|ID|SIZE|\d+|\w*errors?|\w*exception|fail(?:ed|ure|s)?|fatal|python\d?|unknown"
    r"|internal|segmentation|fault|abort(?:ed)?|killed|signal|sig[a-z]+|program|received|terminated"
    r"|process|exit|code|status|with|an?|the|to|in|of|occurred|build|command|test|no|such|file|or"
    r"|directory|not|found|invalid|argument|permission|denied|timed|out|trap|bus)\b)*+$"
)


def signature_at(outline: Outline, place: int) -> str | None:
    """None where the line is too generic to group reports by."""
    lines = [outline.post.lines[index] for index in outline.indexes[max(place - 4, 0) : place + 2]]
    position = min(place, 4)
    line = lines[position]
    if outline.roles[place] & _SAYS_NOTHING:
        return None
    if line.kind == Kind.PROSE and not any(start.search(line.text) for start in _STARTS[:2]):
        return None
    following = lines[position + 1].text if position + 1 < len(lines) else ""
    return signature_of(line.text, before=[each.text for each in lines[:position]], after=following)


def signature_of(text: str, *, before: list[str], after: str) -> str | None:
    if text.endswith(":") or "terminate called" in text:
        text = after if "CMake Error" in text or "what()" in after else f"{text} {after}"
    message = _normalise(_message(cut(text.strip(), _MAX_READ).translate(_QUOTES)))
    if _NEEDS_FRAME.match(message):
        frame = next(filter(None, map(_FRAME.search, reversed(before))), None)
        if not frame or "<module>" in frame.groups():
            return None
        return f"{message[:120]} in {':'.join(filter(None, frame.groups()))}"[:MAX_SIGNATURE]
    return None if _GENERIC.match(message) else message


def _message(text: str) -> str:
    start = next(filter(None, (pattern.search(text) for pattern in _STARTS)), None)
    message = _LABELS.sub("", text[start.end() if start else 0 :])
    return _TAIL.split(message, maxsplit=1)[0]


def _normalise(message: str) -> str:
    for pattern, replacement in _REWRITES:
        message = pattern.sub(replacement, message)
    message = " ".join(map(_shorten, message.split())).strip(" .:;,…")
    if message.count("'") % 2 and message.endswith("'"):
        message = message[:-1]
    if len(message) > MAX_SIGNATURE:
        message = message[:MAX_SIGNATURE].rpartition(" ")[0]
    return message


def _shorten(word: str) -> str:
    """Mangled symbols may differ only at their ends."""
    if len(word) <= _MAX_WORD:
        return word
    return f"{word[: _MAX_WORD - 9]}…{crc32(word.encode()):08x}"
