import csv
import io

import pytest
from markdown_it import MarkdownIt

from ml_triage.reports.formats import as_csv, as_markdown
from ml_triage.reports.monthly import monthly_stats
from tests.reports.generated import NOW

UNRULY = "=1 | `@maintainer` #12 https://example.org <img src=x> [a](b)\n# end"


@pytest.fixture
def stats(connection, project, add):
    for number in (1, 2):
        add(number, cause="oom", error=UNRULY, environment={"gpu": UNRULY, "os": UNRULY})
    add(3, created_at="2026-05-01T00:00:00Z", state="closed", closed_at="2026-06-03T12:00:00Z")
    return monthly_stats(connection, project, "2026-06", now=NOW)


def test_markdown_holds_the_figures(stats):
    report = as_markdown(stats)
    assert "| Opened | 2 | 1 | 0 | 0 | 0 | 0 |" in report
    assert "| `oom` | 2 | 0 | 0 | 0 | 0 | 0 |" in report
    assert "| Close | 33.5 days | 33.5 days | 1 |" in report
    assert "| First human response | unknown | unknown | 0 |" in report
    assert "| `#1` `#2` | 2 |" in report


def test_in_markdown_nothing_pings_links_or_leaves_its_cell(stats):
    report = as_markdown(stats)
    blocks = MarkdownIt().enable("table").parse(report)
    pieces = [piece for block in blocks for piece in block.children or ()]
    assert {piece.type for piece in pieces} == {"text", "code_inline"}
    live = " ".join(piece.content for piece in pieces if piece.type == "text")
    assert not set(live) & set("@#/")
    whole = [piece for piece in pieces if "@maintainer" in piece.content]
    assert [piece.content.endswith("# end") for piece in whole] == [True] * 3


def test_csv_has_a_figure_a_row_and_leaves_the_unknown_empty(stats):
    head, *rows = csv.reader(io.StringIO(as_csv(stats), newline=""))
    values = {tuple(row[:3]): row[3] for row in rows}
    assert head == ["month", "figure", "name", "value"]
    assert values["2026-06", "opened", ""] == values["2026-06", "by_cause", "oom"] == "2"
    assert values["2026-05", "backlog", ""] == "1"
    assert values["2026-06", "median_hours_to_first_response", ""] == ""
    assert values["2026-06", "top_errors", f"'{UNRULY}"] == "2"


def test_markdown_of_an_empty_store_says_unknown(connection, project):
    report = as_markdown(monthly_stats(connection, project, "2026-06", now=NOW))
    assert "| Opened | unknown |" in report
    assert "| Diagnosed | unknown | unknown |" in report
