"""The real service against GitHub's published examples, and its requests against the schemas."""

import contextlib
from types import SimpleNamespace

import pytest

from ml_triage.store.database import open_database
from ml_triage.store.jobs import stored_keys
from tests.contract import published
from tests.deployment.processes import PROGRAM, Process, wait_until
from tests.standin import StandIn

pytestmark = published.required

KILLED = "g++: fatal error: Killed signal terminated program cc1plus"
NO_SPACE = "OSError: [Errno 28] No space left on device"


@pytest.fixture
def service(tmp_path):
    url = f"sqlite:///{tmp_path}/triage.db"
    with StandIn() as github, contextlib.closing(open_database(url)) as store:
        settings = github.environment() | {"DATABASE_URL": url}
        with Process("web", (*PROGRAM, "serve"), settings, tmp_path) as process:
            process.wait_until_healthy()
            github.deliveries.url = f"{process.url}/webhook"
            yield SimpleNamespace(github=github, store=store)


def must_be_stored(delivery):
    """Only what no version of the service may ignore."""
    wanted = {("issues", "opened"), ("issues", "edited"), ("issue_comment", "created")}
    return (delivery.event, delivery.action) in wanted and (
        "pull_request" not in delivery.payload["issue"]
    )


def test_every_published_example_is_accepted(service):
    deliveries = service.github.deliveries
    examples = published.example_payloads()
    bare = [deliveries.emit(event, payload) for event, payload in examples]
    # Most examples come from a repository's own webhook. An App's also name the installation.
    installed = [
        deliveries.emit(event, {"installation": {"id": 1}} | payload) for event, payload in examples
    ]
    deliveries.wait(120)

    assert [each for each in bare + installed if each.statuses != [202]] == []
    expected = {each.guid for each in installed if must_be_stored(each)}
    assert len(expected) >= 9
    with service.store.read() as connection:
        assert stored_keys(connection, expected) == expected


def test_the_services_requests_fit_the_published_schema(service):
    github = service.github
    issue = github.add_repository().open_issue("The build stops", KILLED)
    assert wait_until(lambda: "oom" in issue.labels, 30)
    issue.edit(body=NO_SPACE)
    assert wait_until(lambda: "oom" not in issue.labels, 30)
    command = issue.comment("/triage wrong", by="maintainer")
    assert wait_until(lambda: command.reactions, 30)

    assert {each.method for each in github.log} == {"GET", "POST", "PATCH", "DELETE"}
    for each in github.requests():
        body = each.json if each.body else None
        assert published.request_problems(each.method, each.path, each.query, body) == [], each


def test_a_wrong_request_is_found():
    path = "/repos/example/project/issues/1/comments"
    assert published.request_problems("GET", path, {"size": "5"}, None) == ["no parameter size"]
    assert published.request_problems("POST", path, {}, {"text": "A reply"}) == [
        "$: 'body' is a required property"
    ]
