"""The web process alone, under any settings, and visitors who each have their own cookies."""

import html
import re
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, replace

import aiohttp
from yarl import URL

from ml_triage.service.examiner import ThreadExaminer
from ml_triage.service.runtime import Runtime, open_runtime
from ml_triage.settings import Settings
from ml_triage.store.repositories import save_repository
from ml_triage.web.server import build_application, listen
from ml_triage.web.setup import setup_link
from tests.running_service import OPERATOR_TOKEN


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


@dataclass(frozen=True, kw_only=True)
class Page:
    status: int
    url: URL
    headers: dict
    text: str

    def attribute(self, before):
        return html.unescape(re.search(f'{before}="([^"]*)"', self.text)[1])

    def field(self, name):
        return self.attribute(f'name="{name}" value')


class Visitor:
    def __init__(self, base, client):
        self.base, self.client = base, client

    async def request(self, method, address, *, follow=True, **options):
        url = address if address.startswith("http") else self.base + address
        async with self.client.request(method, url, allow_redirects=follow, **options) as answer:
            text = await answer.text()
            return Page(status=answer.status, url=answer.url, headers=answer.headers, text=text)

    async def get(self, address, **options):
        return await self.request("GET", address, **options)

    async def post(self, address, data=None, **options):
        return await self.request("POST", address, data=data, **options)

    def cookie(self, name):
        return {each.key: each.value for each in self.client.cookie_jar}.get(name)


class Site:
    def __init__(self, runtime, stack):
        self.runtime, self._stack = runtime, stack
        self.database = runtime.context.database

    async def start(self):
        self.app = build_application(self.runtime)
        port = await self._stack.enter_async_context(listen(self.app, 0, public=False))
        self.url = f"http://127.0.0.1:{port}"
        self.setup_link = setup_link(self.app, self.url).split()[-1]
        return self

    async def another_process(self, **settings):
        """Shares nothing with this one but the database."""
        context = self.runtime.context
        context = replace(context, settings=context.settings.model_copy(update=settings))
        return await Site(Runtime(context, works=False), self._stack).start()

    def store(self, repository):
        with self.database.write() as connection:
            save_repository(connection, repository.full_name, repository.id)
        return repository

    def visitor(self):
        client = aiohttp.ClientSession(cookie_jar=aiohttp.CookieJar(unsafe=True))
        self._stack.push_async_callback(client.close)
        return Visitor(self.url, client)

    async def signed_in(self, github, login):
        visitor, github.signed_in = self.visitor(), login
        await visitor.get("/signin/github")
        return visitor

    async def operator(self):
        visitor = self.visitor()
        await visitor.get(f"/signin/operator?token={OPERATOR_TOKEN}")
        return visitor


@asynccontextmanager
async def open_site(directory, github, *, connected=True, **variables):
    """No worker runs, and GitHub's addresses are always the stand-in's."""
    hosts = {"GITHUB_API_URL": github.api_url, "GITHUB_SERVER_URL": github.url}
    settings = Settings.from_environment(
        {
            "DATABASE_URL": f"sqlite:///{directory}/site.db",
            "CREDENTIALS_FILE": f"{directory}/app.json",
            "OPERATOR_TOKEN": OPERATOR_TOKEN,
            **(github.environment() if connected else hosts),
            **variables,
        }
    )
    async with (
        open_runtime(settings, ThreadExaminer(), works=False) as runtime,
        AsyncExitStack() as stack,
    ):
        yield await Site(runtime, stack).start()
