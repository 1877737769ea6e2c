"""The addresses of issues as people give them, and of the lists that hold a repository's past."""

import re
from datetime import UTC, datetime, timedelta
from typing import Literal
from urllib.parse import parse_qs, urlencode, urlsplit

from ml_triage.errors import InputError
from ml_triage.settings import Settings

PAGE_SIZE = 100

_NAME = r"[A-Za-z0-9_][\w.-]{0,99}/(?!\.\.?(?:/|$))[\w.-]{1,100}"
_REPOSITORY = re.compile(_NAME, re.ASCII)
_PLACE = re.compile(rf"/({_NAME})(?:\.git)?(?:/(issues|pull)(?:/(\d{{1,18}}))?)?/?", re.ASCII)


def is_repository_name(text: str) -> bool:
    return _REPOSITORY.fullmatch(text) is not None


def _place_at(url: str, settings: Settings) -> re.Match[str] | None:
    server = urlsplit(settings.github_server_url)
    try:
        parts = urlsplit(url.strip())
    except ValueError:
        return None
    if parts.netloc.lower().removeprefix("www.") != server.netloc.lower().removeprefix("www."):
        raise InputError(
            f"{url} is not on {server.netloc}; for GitHub Enterprise, set GITHUB_SERVER_URL"
        )
    return _PLACE.fullmatch(parts.path.removeprefix(server.path))


def repository_at(url: str, settings: Settings) -> str:
    place = _place_at(url, settings)
    if not place or place[3]:
        raise InputError(f"{url} is not a repository's address; give OWNER/NAME")
    return place[1].removesuffix(".git")


def issue_place(url: str, settings: Settings) -> tuple[str, int]:
    """The repository and number in an issue's address."""
    place = _place_at(url, settings)
    if not place or not place[3]:
        raise InputError(f"{url} is not an issue's address, which ends in /issues/NUMBER")
    return place[1], int(place[3])


def issues_url(name: str, state: Literal["open", "all"], since: datetime | None = None) -> str:
    """Newest first, so that an issue opened meanwhile repeats one rather than hides one."""
    return _list_url(f"/repos/{name}/issues", since, state=state, sort="created", direction="desc")


def comments_url(name: str, since: datetime | None = None) -> str:
    return _list_url(f"/repos/{name}/issues/comments", since, sort="updated", direction="asc")


def comments_after(url: str, following: str, reached: datetime) -> str:
    """Goes on by time where it can: GitHub refuses deep pages, and an edit shifts numbered ones."""
    query = urlsplit(comments_url("", reached)).query
    if _since_in(query) > _since_in(urlsplit(url).query):
        return urlsplit(following)._replace(query=query).geturl()
    return following


def events_url(name: str) -> str:
    """Newest first; GitHub offers no other order, and no filter."""
    return _list_url(f"/repos/{name}/issues/events", None)


def _list_url(path: str, since: datetime | None, **query: str) -> str:
    if since:
        # GitHub documents `since` as "after", so a second's margin keeps the moment itself.
        query["since"] = f"{since.astimezone(UTC) - timedelta(seconds=1):%Y-%m-%dT%H:%M:%SZ}"
    return f"{path}?{urlencode({**query, 'per_page': PAGE_SIZE})}"


def _since_in(query: str) -> str:
    return parse_qs(query).get("since", [""])[0]
