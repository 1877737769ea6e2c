"""All that the stand-in knows, and the acts that belong to no one repository."""

import itertools
import secrets
import threading
import time
from dataclasses import dataclass
from datetime import UTC, datetime
from urllib.parse import quote

from tests.standin import shapes
from tests.standin.accounts import App, Installation, Token, User
from tests.standin.acts import act
from tests.standin.deliveries import Deliveries
from tests.standin.repository import Repository


@dataclass(frozen=True, kw_only=True)
class Attachment:
    content: bytes
    private: bool = False
    redirect_to: str | None = None
    chunked: bool = False


class World:
    def __init__(self, url):
        self.github = self
        self.url = url
        self.api_url = f"{url}/api/v3"
        self.lock = threading.RLock()
        self.fixed_time = None
        # Ids do not fit 32 bits, as on GitHub.
        self.next_id = itertools.count(5_000_000_001).__next__
        self.app = App(created_at=self.now())
        self.deliveries = Deliveries(self)
        self.users = {}
        self.installations = {}
        self.repositories = {}
        self.attachments = {}
        self.tokens = {}
        self.token_seconds = 3600
        self.user_token_seconds = 8 * 3600
        self.signed_in = "maintainer"
        self.sign_in_codes = {}
        self.manifest_codes = {}

    def now(self):
        """GitHub's times have whole seconds, so acts in quick succession tie."""
        return (self.fixed_time or datetime.now(UTC)).replace(microsecond=0)

    def user(self, login, *, type="User"):
        if login is None:
            return None
        kind = "Bot" if login.endswith("[bot]") else type
        with self.lock:
            if login not in self.users:
                self.users[login] = User(id=self.next_id(), login=login, type=kind)
            return self.users[login]

    def environment(self):
        """The settings that connect the service to this stand-in."""
        return {
            "GITHUB_API_URL": self.api_url,
            "GITHUB_SERVER_URL": self.url,
            "GITHUB_APP_ID": str(self.app.id),
            "GITHUB_PRIVATE_KEY": self.app.private_key,
            "GITHUB_WEBHOOK_SECRET": self.app.webhook_secret,
            "GITHUB_CLIENT_ID": self.app.client_id,
            "GITHUB_CLIENT_SECRET": self.app.client_secret,
        }

    @act
    def add_repository(self, full_name="example/project", *, private=False, installed=True):
        owner, name = full_name.split("/")
        repository = Repository(self, self.user(owner, type="Organization"), name, private)
        self.repositories[repository.id] = repository
        if installed:
            self.install(repository)
        return repository

    def find_repository(self, full_name):
        """By its name or, failing that, by a name that it once had."""
        name, known = full_name.lower(), list(self.repositories.values())
        current = (each for each in known if each.full_name.lower() == name)
        former = (each for each in known if name in each.former_names)
        return next(itertools.chain(current, former), None)

    @act
    def install(self, *repositories, by="maintainer"):
        """Install the App on one owner's repositories, or add them to that owner's installation."""
        if installation := self.installation_of(repositories[0].owner):
            for repository in repositories:
                installation.add(repository, by=by)
            return installation
        installation = Installation(self, repositories[0].owner)
        installation.repositories.extend(repositories)
        self.installations[installation.id] = installation
        installation.announce("created", by)
        return installation

    def installation_of(self, account):
        return next((each for each in self.installations.values() if each.account == account), None)

    @act
    def user_token(self, login="maintainer"):
        text = f"ghu_{secrets.token_hex(18)}"
        self.tokens[text] = Token(
            kind="user",
            user=self.user(login),
            permissions=dict(self.app.permissions),
            expires=time.time() + (self.user_token_seconds or float("inf")),
        )
        return text

    @act
    def personal_token(self, login="maintainer"):
        text = f"ghp_{secrets.token_hex(18)}"
        permissions = dict.fromkeys(("metadata", "issues", "contents"), "write")
        self.tokens[text] = Token(kind="personal", user=self.user(login), permissions=permissions)
        return text

    @act
    def actions_token(self, repository, *, issues="write", contents="read"):
        text = f"ghs_{secrets.token_hex(18)}"
        self.tokens[text] = Token(
            kind="actions",
            user=self.user("github-actions[bot]"),
            repository_ids={repository.id},
            permissions={"metadata": "read", "issues": issues, "contents": contents},
        )
        return text

    @act
    def expire_tokens(self, kind="installation"):
        """End the tokens given so far, before the time that their holders were told."""
        for token in self.tokens.values():
            if token.kind == kind:
                token.expires = 0

    @act
    def revoke_authorization(self, login):
        user = self.user(login)
        self.tokens = {text: token for text, token in self.tokens.items() if token.user != user}
        payload = {"action": "revoked", "sender": shapes.user(self, user)}
        self.deliveries.emit("github_app_authorization", payload)

    @act
    def attach(self, name, content, **how):
        """Upload a file and give its link. `how` takes the fields of `Attachment`."""
        attachment_id = self.next_id()
        content = content.encode() if isinstance(content, str) else content
        self.attachments[attachment_id] = Attachment(content=content, **how)
        return f"{self.url}/user-attachments/files/{attachment_id}/{quote(name)}"
