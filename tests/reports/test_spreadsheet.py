import csv
import io

from hypothesis import given
from hypothesis import strategies as st

from ml_triage.reports.spreadsheet import write_csv


@given(st.text('=+-@;,\t\r\n "a', max_size=8))
def test_no_cell_starts_a_formula_whatever_the_separator(text):
    written = write_csv([["first", text, "last"]])
    for separator in ",;\t":
        rows = list(csv.reader(io.StringIO(written, newline=""), delimiter=separator))
        assert not any(cell.lstrip(" ").startswith(tuple("=+-@")) for row in rows for cell in row)
    (row,) = csv.reader(io.StringIO(written, newline=""))
    assert row[1].replace("'", "") == text


def test_ordinary_values_stay_as_they_are():
    assert write_csv([["a - b=c", -1.5, None, "größe"]]) == "a - b=c,-1.5,,größe\r\n"
