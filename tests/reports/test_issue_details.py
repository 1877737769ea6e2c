import pytest

from ml_triage.diagnosis.result import Snippet
from ml_triage.reports.issue_details import lines_of


@pytest.mark.parametrize(
    ("last_line", "error_line", "numbers"),
    [(12, 11, [10, 11, 12]), (40, 39, [None, 39, None]), (40, 10, [None, 10, None])],
)
def test_lines_are_numbered_only_where_their_numbers_are_certain(last_line, error_line, numbers):
    snippet = Snippet(
        text="compiling\n  fatal: no memory\nstopped",
        first_line=10,
        last_line=last_line,
        error_line=error_line,
        error_text="fatal: no memory",
        signature=None,
        score=1,
    )
    lines = lines_of(snippet)
    assert [line.number for line in lines] == numbers
    assert [line.is_error for line in lines] == [False, True, False]
