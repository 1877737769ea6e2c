"""Posts built from the fragments that reading and snippets treat specially."""

from hypothesis import strategies as st

FRAGMENTS = [
    *["\n", "\n", "\n", "\r", "\r\n", " ", "    ", "\t", "\x00", "\ud800", "\u2028", "é", "错误"],
    *["```", "`", "~~~", "> ", "<!--", "-->", "<details>", "<pre>", "&#10;", "&#27;", "&lt;", "**"],
    *[
        "\x1b[31m",
        "\x1b[0m",
        "\x1b",
        "[rank0]: ",
        "[rank1]: ",
        "  >> 12    ",
        "[10:11:12] ",
        "\\n  ",
    ],
    *["Traceback (most recent call last):", '  File "a.py", line 1, in f', "KeyError: 'a'"],
    *["a.c:1:2: error: ", "Killed", "make: *** Error 2", "undefined reference to `f'", "/usr/lib/"],
    *["CMake Error at a:", "0x7ffe00", "12", "https://example.org/a", "word " * 60, "x" * 2100],
]
messy_bodies = st.lists(st.sampled_from(FRAGMENTS), max_size=60).map("".join)
