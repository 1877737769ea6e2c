"""Reads text as people save it: in any usual encoding, with any line ends, gzipped or not."""

import gzip
import io
import sys
import zlib
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO

from ml_triage.errors import InputError
from ml_triage.files.encodings import decode_chunks

# GitHub's own limit on an attachment. It counts decoded characters, so that a log is accepted or
# refused alike in every encoding.
MAX_TEXT_MB = 25
MAX_TEXT_LENGTH = MAX_TEXT_MB * 2**20
STANDARD_INPUT = "-"

_CHUNK_BYTES = 2**16
_GZIP_MAGIC = b"\x1f\x8b"


def decode_text(data: bytes, name: str = "the file") -> str:
    """Raises InputError, which mentions `name`, if the data is empty, binary or too large."""
    return join_text(_stream_chunks(io.BytesIO(data), name), name)


def read_text(path: Path | str) -> str:
    return join_text(read_chunks(path), name_of(path))


def name_of(path: Path | str) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def read_chunks(path: Path | str) -> Iterator[str]:
    """The decoded text of a file of any size, piece by piece."""
    name = name_of(path)
    try:
        if str(path) == STANDARD_INPUT:
            if sys.stdin is None:
                raise InputError(f"{name} is closed")
            yield from _stream_chunks(sys.stdin.buffer, name)
        elif Path(path).is_dir():
            raise InputError(f"{name} is a directory; name the files in it")
        else:
            with Path(path).open("rb") as stream:
                yield from _stream_chunks(stream, name)
    except FileNotFoundError:
        raise InputError(f"{name} does not exist") from None
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror or error}") from error


def join_text(chunks: Iterable[str], name: str) -> str:
    parts, length = [], 0
    for chunk in chunks:
        # What Windows adds is not counted, or a log would be too large only when saved there.
        length += len(chunk.removeprefix("\ufeff")) - chunk.count("\r\n")
        if length > MAX_TEXT_LENGTH:
            raise InputError(
                f"{name} holds more than {MAX_TEXT_MB} MB of text; give the part with the failure"
            )
        # Files that were joined carry several marks, and a log cut while open has runs of NUL.
        parts.append(chunk.replace("\ufeff", "").replace("\x00", ""))
    text = "".join(parts)
    if not text or text.isspace():
        raise InputError(f"{name} is empty")
    # Beside line feeds, a lone carriage return is a progress bar redrawing itself.
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


def _stream_chunks(stream: BinaryIO, name: str) -> Iterator[str]:
    head = stream.read(len(_GZIP_MAGIC))
    whole = io.BufferedReader(_Rejoined(head, stream))
    read = gzip.GzipFile(fileobj=whole).read if head == _GZIP_MAGIC else whole.read
    try:
        for chunk in decode_chunks(iter(partial(read, _CHUNK_BYTES), b""), name):
            if chunk:
                yield chunk
    except EOFError:
        raise InputError(f"{name} is a gzip file that was cut short") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        raise InputError(f"{name} is a damaged gzip file: {error}") from error


class _Rejoined(io.RawIOBase):
    """A stream with its first bytes put back, since a pipe cannot be rewound."""

    def __init__(self, head: bytes, rest: BinaryIO) -> None:
        self._head, self._rest = head, rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._head or self._rest.read(len(buffer))
        self._head = b""
        buffer[: len(data)] = data
        return len(data)
