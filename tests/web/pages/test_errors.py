import pytest
from sqlalchemy.exc import OperationalError

from ml_triage.web.pages import queues
from tests.web.pages.browsing import PROJECT


@pytest.mark.parametrize(
    "path",
    ["/nowhere", "/static/..%2Frendering.py", f"{PROJECT}/issues/999", f"{PROJECT}/issues/x"],
)
def test_a_missing_thing_gets_a_page(operator, path):
    answer = operator.get(path)
    assert answer.status_code == 404
    assert "<h1>Not found</h1>" in answer.text


def test_the_api_is_read_only_and_refuses_in_json(operator):
    answer = operator.post(f"/api{PROJECT}/issues")
    assert (answer.status_code, answer.headers["Allow"]) == (405, "GET,HEAD")
    assert list(answer.json()) == ["error"]


@pytest.mark.parametrize(
    ("error", "status"),
    [(KeyError("private text"), 500), (OperationalError("private text", None, OSError()), 503)],
)
def test_a_failure_gets_a_page_that_gives_nothing_away(operator, monkeypatch, error, status):
    def fail(*arguments):
        raise error

    monkeypatch.setattr(queues, "queue_page", fail)
    answer = operator.get(PROJECT)
    assert answer.status_code == status
    assert "Go to the start page" in answer.text
    assert "private text" not in answer.text
    assert "default-src 'none'" in answer.headers["Content-Security-Policy"]
