"""The load run's yardstick: verify the signature, insert the body as durably, and answer."""

import hmac
import os
import sqlite3

from aiohttp import web


def main():
    secret = os.environ["GITHUB_WEBHOOK_SECRET"].encode()
    database = sqlite3.connect("bare.db", isolation_level=None)
    database.execute("PRAGMA journal_mode=WAL")
    database.execute("PRAGMA synchronous=FULL")
    database.execute("CREATE TABLE IF NOT EXISTS deliveries (guid TEXT UNIQUE, body BLOB)")

    async def receive(request):
        body = await request.read()
        expected = "sha256=" + hmac.digest(secret, body, "sha256").hex()
        if not hmac.compare_digest(expected, request.headers["X-Hub-Signature-256"]):
            return web.Response(status=401)
        guid = request.headers["X-GitHub-Delivery"]
        database.execute("INSERT OR IGNORE INTO deliveries VALUES (?, ?)", (guid, body))
        return web.Response(status=202)

    async def report_health(request):
        return web.Response()

    application = web.Application()
    application.add_routes([web.post("/webhook", receive), web.get("/healthz", report_health)])
    web.run_app(application, host="127.0.0.1", port=int(os.environ["PORT"]), access_log=None)


if __name__ == "__main__":
    main()
