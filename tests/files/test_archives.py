import gzip
import io
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ml_triage.files.archives import MAX_LISTED_FILES, unpack_log
from ml_triage.files.text import MAX_TEXT_LENGTH


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method, compresslevel=1) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def test_plain_and_gzipped_logs_are_read():
    assert unpack_log(b"one\r\n") == "one\n"
    assert unpack_log(gzip.compress(b"one\n") + gzip.compress(b"two\n")) == "one\ntwo\n"


def test_only_the_logs_in_a_zip_are_read():
    files = {
        "logs/": "",
        "logs/a.log": "one",
        "__MACOSX/._a.log": "resource fork",
        "train.py": "code",
        "core": b"\x7fELF\x01\x01\x01" + bytes(99),
        "inner.log": gzip.compress(b"nested"),
        "b.TXT": "two".encode("utf-16"),
    }
    assert unpack_log(zipped(files)) == "one\ntwo"


def test_the_limit_counts_what_is_unpacked():
    half = b"x" * (MAX_TEXT_LENGTH // 2 + 1)
    assert unpack_log(zipped({"a.log": half, "b.log": half})) is None
    assert unpack_log(gzip.compress(half, 1) * 2) is None


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(b"one")[:-5],
        gzip.compress(gzip.compress(b"one")),
        gzip.compress(b"a") * 1000,
        zipped({"a.log": "one"}, zipfile.ZIP_BZIP2),
        zipped({f"{n}.log": "a" for n in range(MAX_LISTED_FILES + 1)}, zipfile.ZIP_STORED),
    ],
    ids=["cut short", "nested", "many parts", "unbounded method", "many files"],
)
def test_an_odd_archive_gives_nothing(data):
    assert unpack_log(data) is None


@settings(max_examples=200)
@given(
    st.sampled_from([zipped({"a.log": "one"}), gzip.compress(b"one", mtime=0)]),
    st.integers(4, 120),
    st.binary(min_size=1, max_size=3),
)
def test_a_damaged_archive_gives_its_text_or_nothing(data, at, noise):
    assert unpack_log(data[:at] + noise + data[at + len(noise) :]) in ("one", None)
