import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from ml_triage.diagnosis.matching import find_matches
from ml_triage.diagnosis.reading import read_post
from ml_triage.diagnosis.rules import Rule


def lines_of(body, title="Help", **fields):
    rule = Rule(name="own", cause="licence", **fields)
    post = read_post(title, body)
    return [post.lines[m.index].number for m in find_matches(post, [rule]) if m.rule is rule]


@pytest.mark.parametrize(
    ("pattern", "message"),
    [
        ("(unclosed", "not a valid RE2 pattern"),
        ("error(?! ignored)", "no lookarounds"),
        ("x*", "matches empty text"),
        ([], "matches empty text"),
        ("a" * 2001, "at most 2000 characters"),
        (".{900}x.{900}", "too complex"),
        (7, "valid string"),
    ],
)
def test_a_bad_pattern_is_refused_with_the_reason(pattern, message):
    with pytest.raises(ValidationError, match=message):
        Rule(name="own", cause="licence", pattern=pattern)


def test_a_misspelt_key_is_refused():
    with pytest.raises(ValidationError, match="unles"):
        Rule(name="own", cause="licence", pattern="expired", unles="trial")


def test_a_pattern_ignores_case_and_stays_within_a_line():
    assert lines_of("LICENCE  EXPIRED\nlicence\nexpired", pattern=r"licence\s+expired") == [1]
    assert lines_of("one\ntwo\nthree", pattern=["^one$", "^three$"]) == [1, 3]


def test_exceptions_apply_to_the_line_or_to_the_post():
    body = "trial key expired\nsite key expired"
    assert lines_of(body, pattern="expired", unless="trial") == [2]
    assert lines_of(body, pattern="expired", unless_post="trial") == []
    assert lines_of(body, pattern="site", needs="trial") == [2]
    assert lines_of(body, pattern="site", needs="server") == []


def test_a_rule_can_be_kept_to_the_title_or_the_reporters_words():
    post = {"title": "Key expired", "body": "I think that my key expired.\n```\nkey expired\n```"}
    assert lines_of(**post, pattern="expired") == [0, 1, 3]
    assert lines_of(**post, pattern="expired", where="words") == [0, 1]
    assert lines_of(**post, pattern="expired", where="title") == [0]


def test_a_line_is_found_behind_hundreds_of_exceptions():
    body = "trial key expired\n" * 500 + "site key expired"
    assert lines_of(body, pattern="expired", unless="trial") == [501]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.text("ab()[]*+?|\\^$.{}1,:<!é\n", max_size=8), st.text(max_size=30))
def test_any_pattern_is_refused_or_can_be_run(pattern, body):
    try:
        found = lines_of(body, pattern=pattern)
    except ValidationError:
        return
    assert all(0 <= number <= body.count("\n") + 1 for number in found)
