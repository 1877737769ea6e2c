"""The real service against GitHub's published examples, and its requests against the schemas."""

from ml_triage.store.jobs import stored_keys
from tests import posts
from tests.contract import published
from tests.running_service import RunningService

pytestmark = published.required


def must_be_stored(delivery):
    """Only what no version of the service may ignore."""
    wanted = {("issues", "opened"), ("issues", "edited"), ("issue_comment", "created")}
    return (delivery.event, delivery.action) in wanted and (
        "pull_request" not in delivery.payload["issue"]
    )


def test_every_published_example_is_accepted(github, sqlite_url):
    deliveries = github.deliveries
    examples = published.example_payloads()
    bare = [deliveries.emit(event, payload) for event, payload in examples]
    # Most examples come from a repository's own webhook. An App's also name the installation.
    installed = [
        deliveries.emit(event, {"installation": {"id": 1}} | payload) for event, payload in examples
    ]
    expected = {each.guid for each in installed if must_be_stored(each)}
    assert len(expected) >= 9

    with RunningService(github, sqlite_url, works=False) as service:
        deliveries.send(*bare, *installed)
        deliveries.wait(120)
        assert [each for each in bare + installed if each.statuses != [202]] == []
        assert service.read(stored_keys, expected) == expected


def test_the_services_requests_fit_the_published_schema(github, sqlite_service):
    issue = github.add_repository().open_issue(posts.TITLE, posts.KILLED)
    sqlite_service.settle()
    issue.edit(body=posts.OVERFLOW)
    sqlite_service.settle()
    issue.comment("/triage wrong", by="maintainer")
    sqlite_service.settle()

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
