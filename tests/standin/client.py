"""A bare client, for tests of the stand-in itself: no retries, and no redirects followed."""

import time

import jwt
import requests


def app_jwt(app, **claims):
    now = int(time.time())
    usual = {"iat": now - 60, "exp": now + 540, "iss": str(app.id)}
    return jwt.encode(usual | claims, app.key, algorithm="RS256")


class Client:
    def __init__(self, github, token=None):
        self._github = github
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    @classmethod
    def as_app(cls, github):
        return cls(github, app_jwt(github.app))

    @classmethod
    def as_installation(cls, installation, **narrowing):
        path = f"/app/installations/{installation.id}/access_tokens"
        response = cls.as_app(installation.github).request("POST", path, json=narrowing)
        return cls(installation.github, response.json()["token"])

    def request(self, method, path, *, headers=None, timeout=10, **options):
        return requests.request(
            method,
            self._github.api_url + path if path.startswith("/") else path,
            headers=self._headers | (headers or {}),
            allow_redirects=False,
            timeout=timeout,
            **options,
        )
