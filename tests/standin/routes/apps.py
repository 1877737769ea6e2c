"""What the App can ask about itself: installations, tokens and its webhook."""

import secrets
import time
from datetime import UTC, datetime

from aiohttp import web

from tests.standin import shapes
from tests.standin.accounts import Token
from tests.standin.answers import Refusal, created, found, not_found, page, page_size
from tests.standin.call import LEVELS
from tests.standin.deliveries import FIRST_ATTEMPT_ID
from tests.standin.routes import api_route, repository_route


def _installation(call):
    call.require("app")
    installation = call.github.installations.get(int(call.path["installation_id"]))
    if installation is None:
        raise not_found()
    return installation


@api_route("GET", "/app")
def get_app(call):
    call.require("app")
    count = {"installations_count": len(call.github.installations)}
    return found(call.request, shapes.app(call.github) | count)


@api_route("GET", "/app/installations")
def list_installations(call):
    call.require("app")
    return page(call.request, list(call.github.installations.values()), shapes.installation)


@api_route("GET", r"/app/installations/{installation_id:\d+}")
def get_installation(call):
    return found(call.request, shapes.installation(_installation(call)))


@api_route("DELETE", r"/app/installations/{installation_id:\d+}")
def delete_installation(call):
    _installation(call).uninstall(by=call.github.app.login)
    return web.Response(status=204)


@repository_route("GET", "/installation")
def get_repository_installation(call):
    call.require("app")
    installation = call.named_repository().installation
    if installation is None:
        raise not_found()
    return found(call.request, shapes.installation(installation))


@api_route("POST", r"/app/installations/{installation_id:\d+}/access_tokens")
def create_token(call):
    github, installation, asked = call.github, _installation(call), call.json()
    if installation.suspended_at:
        raise Refusal(403, "This installation has been suspended")
    permissions = asked.get("permissions") or installation.permissions
    for name, level in permissions.items():
        if LEVELS.index(level) > LEVELS.index(installation.permissions.get(name)):
            raise Refusal(422, "The permissions requested are not granted to this installation.")
    ids = {each.name: each.id for each in installation.repositories}
    chosen = {*asked.get("repository_ids", ()), *map(ids.get, asked.get("repositories", ()))}
    if not chosen <= set(ids.values()):
        raise Refusal(422, "A repository does not exist or is not accessible to the installation.")
    text = f"ghs_{github.app.id}_{secrets.token_urlsafe(120)}"
    github.tokens[text] = token = Token(
        kind="installation",
        user=github.user(github.app.login),
        installation=installation,
        repository_ids=chosen or None,
        permissions={"metadata": "read", **permissions},
        expires=time.time() + github.token_seconds,
    )
    return created(
        {
            "token": text,
            "expires_at": shapes.moment(datetime.fromtimestamp(token.expires, UTC)),
            "permissions": token.permissions,
            "repository_selection": "selected",
        }
    )


@api_route("GET", "/installation/repositories")
def list_installation_repositories(call):
    call.require("installation", "actions")
    reached = [each for each in call.github.repositories.values() if call.reaches(each)]
    return page(call.request, reached, shapes.repository, under="repositories")


@api_route("GET", "/app/hook/config")
def get_hook_config(call):
    call.require("app")
    app = call.github.app
    url = app.webhook_url or call.github.deliveries.url
    config = {"content_type": app.content_type, "insecure_ssl": "0"}
    if url:
        config["url"] = str(url() if callable(url) else url)
    if app.webhook_secret:
        config["secret"] = "********"
    return found(call.request, config)


@api_route("PATCH", "/app/hook/config")
def change_hook_config(call):
    call.require("app")
    app, asked = call.github.app, call.json()
    app.webhook_url = asked.get("url", app.webhook_url)
    app.webhook_secret = asked.get("secret", app.webhook_secret)
    app.content_type = asked.get("content_type", app.content_type)
    return get_hook_config(call)


@api_route("GET", "/app/hook/deliveries")
def list_deliveries(call):
    call.require("app")
    attempts = call.github.deliveries.attempts
    end = int(call.query.get("cursor", f"v1_{len(attempts)}").removeprefix("v1_"))
    start = max(0, end - page_size(call.request))
    following = call.request.url.update_query(cursor=f"v1_{start}")
    headers = {"Link": f'<{following}>; rel="next"'} if start else {}
    statuses = {"success": range(200, 400), "failure": range(400, 600), None: range(600)}
    wanted = statuses[call.query.get("status")]
    shown = [_attempt(each) for each in reversed(attempts[start:end]) if each.status in wanted]
    return found(call.request, shown, headers)


def _attempt(attempt):
    delivery = attempt.delivery
    failure = f"Invalid HTTP Response: {attempt.status}" if attempt.status else "timed out"
    return {
        "id": attempt.id,
        "guid": delivery.guid,
        "delivered_at": shapes.moment(attempt.delivered_at),
        "redelivery": attempt.redelivery,
        "duration": 0.01,
        "status": "OK" if 200 <= attempt.status < 300 else failure,
        "status_code": attempt.status,
        "event": delivery.event,
        "action": delivery.action,
        "installation_id": delivery.installation_id,
        "repository_id": delivery.repository_id,
    }


@api_route("POST", r"/app/hook/deliveries/{attempt_id:\d+}/attempts")
def redeliver(call):
    call.require("app")
    deliveries = call.github.deliveries
    index = int(call.path["attempt_id"]) - FIRST_ATTEMPT_ID
    if not 0 <= index < len(deliveries.attempts):
        raise not_found()
    deliveries.send(deliveries.attempts[index].delivery)
    return web.json_response({}, status=202)


@api_route("GET", "/rate_limit")
def get_rate_limit(call):
    core = call.github.quotas.of(call.token)
    return web.json_response({"resources": {"core": core, "search": core}, "rate": core})
