"""One request: who makes it, and what they may reach."""

import json
import time
from urllib.parse import parse_qsl

import jwt

from tests.standin import shapes
from tests.standin.accounts import Token
from tests.standin.answers import Refusal, not_found

LEVELS = (None, "read", "write")
PEOPLE = ("user", "personal")


def authenticate(github, request):
    header = request.headers.get("Authorization")
    if header is None:
        return Token(kind="anonymous")
    scheme, _, text = header.partition(" ")
    if scheme.lower() == "bearer" and text.startswith("eyJ"):
        _check_jwt(github.app, text)
        return Token(kind="app")
    token = github.tokens.get(text)
    if scheme.lower() not in ("bearer", "token") or token is None or token.expired:
        raise Refusal(401, "Bad credentials")
    if token.installation and token.installation.id not in github.installations:
        raise Refusal(401, "Bad credentials")
    if token.installation and token.installation.suspended_at:
        raise Refusal(403, "This installation has been suspended")
    return token


def _check_jwt(app, text):
    options = {"require": ["iat", "exp", "iss"]}
    try:
        claims = jwt.decode(text, app.key.public_key(), algorithms=["RS256"], options=options)
    except jwt.InvalidTokenError as problem:
        raise Refusal(401, f"A JSON web token could not be decoded: {problem}") from None
    if claims["exp"] > time.time() + 600:
        raise Refusal(401, "'Expiration time' claim ('exp') is too far in the future")
    if str(claims["iss"]) not in (str(app.id), app.client_id):
        raise Refusal(401, "'Issuer' claim ('iss') names no App")


class Call:
    def __init__(self, github, request, body, token):
        self.github = github
        self.request = request
        self.path = request.match_info
        self.query = request.query
        self.body = body
        self.token = token

    @property
    def login(self):
        return self.token.user.login

    def json(self):
        try:
            return json.loads(self.body or b"{}") or {}
        except ValueError:
            raise Refusal(400, "Problems parsing JSON") from None

    def form(self):
        if self.request.content_type == "application/json":
            return self.json()
        return {**self.query, **dict(parse_qsl(self.body.decode()))}

    def require(self, *kinds):
        if self.token.kind in kinds:
            return
        if self.token.kind == "anonymous" or kinds == ("app",):
            raise Refusal(401, "Requires authentication")
        raise Refusal(403, "Resource not accessible by integration")

    def named_repository(self):
        """The repository in the path, whoever asks."""
        if "repository_id" in self.path:
            repository = self.github.repositories.get(int(self.path["repository_id"]))
        else:
            repository = self.github.find_repository(f"{self.path['owner']}/{self.path['name']}")
        if repository is None:
            raise not_found()
        return repository

    def repository(self, permission="metadata", level="read"):
        repository = self.named_repository()
        if self.token.kind == "app":
            raise Refusal(401, "Bad credentials")
        if not self.can_read(repository):
            raise not_found()
        if "name" in self.path:
            self._follow_rename(repository)
        if level == "write" or repository.private:
            self.require_permission(repository, permission, level)
        if level == "write" and repository.archived:
            raise Refusal(403, "Repository was archived so is read-only.")
        return repository

    def issue(self, level="read"):
        repository = self.repository("issues", level)
        issue = repository.issues.get(int(self.path["number"]))
        if issue is None:
            raise not_found()
        if issue.deleted:
            raise Refusal(410, "This issue was deleted")
        if not repository.has_issues:
            raise Refusal(410, "Issues are disabled for this repo")
        if moved := issue.moved_to:
            if not self.can_read(moved.repository):
                raise not_found()
            self._redirect(301, shapes.issue_url(moved), f"/issues/{issue.number}")
        return issue

    def comment(self, level="read"):
        comment = self.repository("issues", level).comments.get(int(self.path["comment_id"]))
        if comment is None:
            raise not_found()
        return comment

    def can_read(self, repository):
        return not repository.private or self.reaches(repository)

    def reaches(self, repository):
        token = self.token
        if token.repository_ids is not None and repository.id not in token.repository_ids:
            return False
        if token.kind == "installation":
            return repository in token.installation.repositories
        if token.kind in PEOPLE:
            return repository.has_role(self.login, "read")
        return token.kind == "actions"

    def require_permission(self, repository, permission, level):
        self.require("installation", "actions", *PEOPLE)
        granted = LEVELS.index(self.token.permissions.get(permission))
        if not self.reaches(repository) or granted < LEVELS.index(level):
            headers = {"X-Accepted-GitHub-Permissions": f"{permission}={level}"}
            raise Refusal(403, "Resource not accessible by integration", headers=headers)

    def _follow_rename(self, repository):
        named = f"{self.path['owner']}/{self.path['name']}"
        if named.lower() != repository.full_name.lower():
            status = 301 if self.request.method == "GET" else 307
            self._redirect(status, f"{self.github.api_url}/repositories/{repository.id}", named)

    def _redirect(self, status, base, after):
        location = base + self.request.raw_path.partition(after)[2]
        raise Refusal(status, "Moved Permanently", headers={"Location": location}, url=location)
