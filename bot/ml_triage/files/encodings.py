"""Works out how a stream of bytes was encoded, and decodes it."""

import codecs
import re
from collections.abc import Iterator
from itertools import chain

from ml_triage.errors import InputError

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive; unpack it first",
    b"\xfd7zXZ\x00": "an xz archive; unpack it first",
    b"\x28\xb5\x2f\xfd": "a zstd archive; unpack it first",
    b"BZh91AY": "a bzip2 archive; unpack it first",
    b"%PDF-": "a PDF file, not text",
    b"\x89PNG": "an image, not text",
    b"\xff\xd8\xff": "an image, not text",
}
# Terminals do use bell, backspace, tab, line and page breaks, shifts and escape.
_CONTROL = re.compile("[\x01-\x06\x10-\x19\x1c-\x1f]")
_UNDECODED = re.compile("[\udc80-\udcff]+")
_WINDOWS_1252 = {
    chr(0xDC00 + byte): bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
# What Windows consoles write in Chinese, Japanese, Korean and Russian.
_CONSOLE_CODE_PAGES = ["gb18030", "cp932", "cp949", "cp950", "cp1251", "cp866"]
_SAMPLE_BYTES = 8192


def decode_chunks(chunks: Iterator[bytes], name: str) -> Iterator[str]:
    """The first chunk must be long enough to tell the encoding by. Byte order marks are kept."""
    first = next(chunks, b"")
    sample = first[:_SAMPLE_BYTES]
    encoding = _wide_encoding(sample)
    _refuse_binary(sample, encoding, name)
    chunks = chain([first], chunks)
    return codecs.iterdecode(chunks, encoding, "replace") if encoding else _decode_narrow(chunks)


def _wide_encoding(sample: bytes) -> str | None:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if sample.startswith(mark):
            return encoding
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > max(len(sample) / 20, 4 * min(even, odd)):
        return "utf-16-le" if odd > even else "utf-16-be"
    return None


def _refuse_binary(sample: bytes, encoding: str | None, name: str) -> None:
    for magic, description in _OTHER_FORMATS.items():
        if sample.startswith(magic):
            raise InputError(f"{name} is {description}")
    if sample[257:263] in (b"ustar\x00", b"ustar "):
        raise InputError(f"{name} is a tar archive; unpack it first")
    text = sample.decode(encoding or "latin-1", "replace")
    controls, nuls = len(_CONTROL.findall(text)), text.count("\x00")
    if controls > max(2, len(text) / 50) or nuls > len(text) / 3:
        raise InputError(f"{name} is a binary file, not text")


def _decode_narrow(chunks: Iterator[bytes]) -> Iterator[str]:
    """UTF-8, in which stray bytes count as Windows-1252: a log mixes its tools' encodings."""
    decoder = codecs.getincrementaldecoder("utf-8")("surrogateescape")
    code_page_ruled_out = False
    for chunk in chunks:
        text = decoder.decode(chunk)
        if not code_page_ruled_out and _has_stray_bytes(text):
            if code_page := _console_code_page(text):
                unread = text.encode("utf-8", "surrogateescape") + decoder.getstate()[0]
                yield from codecs.iterdecode(chain([unread], chunks), code_page, "replace")
                return
            code_page_ruled_out = True
        yield _mend(text)
    yield _mend(decoder.decode(b"", final=True))


def _has_stray_bytes(text: str) -> bool:
    """Encoding fails on them, and is many times quicker than a search."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return True
    return False


def _mend(text: str) -> str:
    if not _has_stray_bytes(text):
        return text
    for undecoded, character in _WINDOWS_1252.items():
        text = text.replace(undecoded, character)
    return text


def _console_code_page(text: str) -> str | None:
    """Accents of western languages stand alone; other scripts give runs of undecodable bytes."""
    runs = [len(run) for run in _UNDECODED.findall(text)]
    foreign_characters = len(text) - len(text.encode("ascii", "ignore"))
    if sum(runs) < max(12, foreign_characters / 2) or sum(runs) < 1.8 * len(runs):
        return None
    from charset_normalizer import from_bytes

    lines = "\n".join(line for line in text.split("\n")[:-1] or [text] if not line.isascii())
    guess = from_bytes(lines.encode("utf-8", "surrogateescape"), cp_isolation=_CONSOLE_CODE_PAGES)
    best = guess.best()
    return best.encoding if best else None
