"""The stand-in's webhook payloads against @octokit/openapi-webhooks."""

import pytest

from tests.contract import published
from tests.standin import StandIn

pytestmark = published.required

ACTIONS = {
    "issues": "opened edited closed reopened labeled unlabeled locked unlocked transferred deleted",
    "issue_comment": "created edited deleted",
    "installation": "created deleted suspend unsuspend",
    "installation_repositories": "added removed",
    "repository": "renamed transferred archived unarchived deleted privatized publicized",
    "github_app_authorization": "revoked",
}
KINDS = [("push", None)] + [
    (event, action) for event, actions in ACTIONS.items() for action in actions.split()
]


def live_an_issues_life(repository, other):
    repository.open_issue("No body, and its author is gone", by=None)
    repository.open_issue("A change", "text", pull_request=True).comment("On a pull request")
    issue = repository.open_issue("A title", "A body", labels=["bug"])
    issue.edit(title="Another title", body="Another body")
    for author in ("reporter", repository.github.app.login):
        comment = issue.comment("First", by=author)
        comment.edit("Second")
        comment.delete()
    issue.unlabel("bug")
    issue.close()
    issue.reopen()
    issue.lock()
    issue.lock(False)
    issue.transfer(other).delete()


@pytest.fixture(scope="module")
def deliveries():
    with StandIn() as github:
        repository, other = github.add_repository(), github.add_repository("example/other")
        github.add_repository("elsewhere/project")
        live_an_issues_life(repository, other)
        repository.put_file(".github/ml-triage.yml", "mode: label")
        for state in (True, False):
            repository.archive(state)
            repository.make_private(state)
        repository.rename("renamed")
        repository.transfer("elsewhere")
        repository.delete()
        other.installation.suspend()
        other.installation.unsuspend()
        other.installation.uninstall()
        github.revoke_authorization("maintainer")
        return github.deliveries


@pytest.mark.parametrize(("event", "action"), KINDS)
def test_payloads_fit_the_published_schema(deliveries, event, action):
    sent = [each for each in deliveries.log if (each.event, each.action) == (event, action)]
    assert sent
    for delivery in sent:
        assert published.payload_problems(event, delivery.payload) == []


def test_no_kind_of_delivery_goes_unchecked(deliveries):
    assert {(each.event, each.action) for each in deliveries.log} == set(KINDS)


@pytest.mark.parametrize(
    ("field", "wrong"), [("number", "1"), ("created_at", "today"), ("labels", ["bug"])]
)
def test_a_wrong_field_is_found(deliveries, field, wrong):
    payload = deliveries.last("issues", "opened").payload
    payload["issue"][field] = wrong
    (problem,) = published.payload_problems("issues", payload)
    assert problem.startswith(f"$.issue.{field}")
