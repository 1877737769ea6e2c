"""The stand-in must refuse and fail as GitHub does, or the tests that rest on it prove little."""

import time

import pytest
import requests

from tests.standin import StandIn
from tests.standin.client import Client, app_jwt
from tests.standin.deliveries import Delivery

REPOSITORY = "/repos/example/project"
COMMENTS = f"{REPOSITORY}/issues/1/comments"


@pytest.fixture
def issue():
    with StandIn() as github:
        yield github.add_repository(private=True).open_issue("A title", "A body")


@pytest.fixture
def bot(issue):
    return Client.as_installation(issue.repository.installation)


def reply(client, **options):
    return client.request("POST", COMMENTS, json={"body": "A reply"}, **options)


def test_signature_matches_githubs_test_vector(issue):
    issue.github.app.webhook_secret = "It's a Secret to Everybody"
    blank = dict.fromkeys(("guid", "event", "action", "installation_id", "repository_id"))
    _, headers = issue.github.deliveries.signed(Delivery(body=b"Hello, World!", **blank))
    digest = "757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17"
    assert headers["X-Hub-Signature-256"] == f"sha256={digest}"


@pytest.mark.parametrize(
    ("claim", "from_now", "status"),
    [("exp", 590, 200), ("exp", 700, 401), ("exp", -5, 401), ("iat", 120, 401), ("iss", 0, 401)],
)
def test_jwt_claims_are_checked(issue, claim, from_now, status):
    value = "1" if claim == "iss" else int(time.time()) + from_now
    client = Client(issue.github, app_jwt(issue.github.app, **{claim: value}))
    assert client.request("GET", "/app").status_code == status


def test_a_token_reaches_only_what_it_was_given(issue):
    github, installation = issue.github, issue.repository.installation
    other = github.add_repository("example/other")
    assert reply(Client(github)).status_code == 404
    assert reply(Client.as_installation(installation, repository_ids=[other.id])).status_code == 404
    assert reply(Client(github, github.actions_token(other))).status_code == 404
    refused = reply(Client.as_installation(installation, permissions={"issues": "read"}))
    assert refused.status_code == 403
    assert refused.headers["X-Accepted-GitHub-Permissions"] == "issues=write"
    assert issue.comments == []


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (lambda issue: issue.github.expire_tokens(), 401),
        (lambda issue: issue.repository.installation.uninstall(), 401),
        (lambda issue: issue.repository.installation.suspend(), 403),
        (lambda issue: issue.repository.archive(), 403),
        (lambda issue: issue.lock(), 403),
        (lambda issue: issue.delete(), 410),
        (lambda issue: issue.github.quotas.hourly.update(installation=0), 403),
    ],
)
def test_final_answers_save_nothing(issue, bot, change, status):
    change(issue)
    assert reply(bot).status_code == status
    assert issue.comments == []


def test_a_renamed_repository_redirects(issue, bot):
    issue.repository.rename("renamed")
    assert bot.request("GET", COMMENTS).status_code == 301
    moved = reply(bot)
    assert moved.status_code == 307
    bot.request("POST", moved.headers["Location"], json={"body": "A reply"})
    assert [comment.body for comment in issue.bot_comments] == ["A reply"]


def test_pages_lead_through_every_item(issue, bot):
    for number in range(4):
        issue.repository.open_issue("Another", pull_request=bool(number % 2))
    url, numbers = f"{REPOSITORY}/issues?per_page=2&direction=asc", []
    while url:
        response = bot.request("GET", url)
        numbers.append([each["number"] for each in response.json()])
        url = response.links.get("next", {}).get("url")
    assert numbers == [[1, 2], [3, 4], [5]]


@pytest.mark.parametrize("saved", [False, True])
def test_an_error_may_come_before_or_after_saving(issue, bot, saved):
    issue.github.faults.fail("POST", "/comments$", saved=saved)
    assert reply(bot).status_code == 502
    assert len(issue.comments) == saved
    assert reply(bot).status_code == 201


def test_a_stalled_post_lands_after_its_client_gave_up(issue, bot):
    stall = issue.github.faults.stall("POST", "/comments$")
    with pytest.raises(requests.Timeout):
        reply(bot, timeout=0.1)
    assert stall.reached.wait(5)
    assert issue.comments == []
    stall.release()
    deadline = time.monotonic() + 5
    while not issue.comments and time.monotonic() < deadline:
        time.sleep(0.01)
    assert len(issue.bot_comments) == 1


def test_a_dropped_delivery_can_be_asked_for_again(issue):
    github, app = issue.github, Client.as_app(issue.github)
    github.deliveries.url = f"{github.url}/no-service"
    with github.deliveries.dropping():
        issue.close()
    (dropped,) = app.request("GET", "/app/hook/deliveries").json()
    app.request("POST", f"/app/hook/deliveries/{dropped['id']}/attempts")
    github.deliveries.wait()
    (received,) = github.requests("POST", "/no-service")
    assert received.headers["X-GitHub-Delivery"] == dropped["guid"]
    assert github.deliveries.last("issues", "closed").statuses == [0, 404]
