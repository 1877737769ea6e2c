from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select, update

from ml_triage.store.sessions import (
    delete_expired_sessions,
    end_sessions_of,
    save_session,
    session_data,
)
from ml_triage.store.tables import sessions
from tests.running_service import OPERATOR_TOKEN
from tests.web.visiting import Site, open_site

SESSION = "ml-triage-session"


def rows(database):
    with database.read() as connection:
        return connection.execute(select(sessions)).all()


async def status_with(site, cookie):
    return (
        await site.visitor().get("/api/repos", headers={"Cookie": f"{SESSION}={cookie}"})
    ).status


async def test_a_copy_of_the_database_gives_no_token_and_no_session(site, github):
    person, operator = await site.signed_in(github, "reader"), await site.operator()

    stored = b"".join(path.read_bytes() for path in site.database.path.parent.glob("site.db*"))

    assert len(rows(site.database)) == 2
    for secret in (
        *github.tokens,
        OPERATOR_TOKEN,
        person.cookie(SESSION),
        operator.cookie(SESSION),
    ):
        assert secret.encode() not in stored
    for row in rows(site.database):
        assert await status_with(site, row.token_hash) == 401


async def test_one_session_does_not_open_anothers_data(site, github):
    person = await site.signed_in(github, "reader")
    await site.operator()
    operators = next(row for row in rows(site.database) if row.user_id is None)
    with site.database.write() as connection:
        connection.execute(update(sessions).values(data=operators.data))

    assert (await person.get("/api/repos")).status == 401


async def test_signing_out_ends_the_session(site, github):
    person = await site.signed_in(github, "reader")
    cookie = person.cookie(SESSION)
    assert await status_with(site, cookie) == 200

    await person.post("/signout", {"csrf": (await person.get("/")).field("csrf")})

    assert person.cookie(SESSION) is None
    assert await status_with(site, cookie) == 401


async def test_a_sign_in_may_start_in_one_process_and_end_in_another(tmp_path, github, postgres):
    shared = {"DATABASE_URL": postgres.new_database()}
    async with (
        open_site(tmp_path, github, **shared) as first,
        open_site(tmp_path, github, **shared, PUBLIC_URL=first.url) as second,
    ):
        visitor = second.visitor()
        page = await visitor.get("/signin/github")
        assert str(page.url.origin()) == first.url
        assert (await visitor.get("/api/repos")).status == 200


async def test_revoking_the_authorisation_ends_that_persons_sessions(sqlite_service, github):
    async with AsyncExitStack() as stack:
        site = Site(sqlite_service, stack)
        people = [await site.signed_in(github, login) for login in ("reader", "triager")]

        github.revoke_authorization("reader")
        sqlite_service.settle()

        assert [(await person.get("/api/repos")).status for person in people] == [401, 200]


@pytest.mark.parametrize(("token_seconds", "hours"), [(3600, 1), (86400, 8), (None, 8)])
async def test_a_session_lasts_no_longer_than_its_token(site, github, token_seconds, hours):
    github.user_token_seconds = token_seconds
    await site.signed_in(github, "reader")
    left = rows(site.database)[0].expires_at - datetime.now(UTC)
    assert round(left / timedelta(hours=1)) == hours


async def test_changing_the_operator_token_ends_its_sessions(tmp_path, github):
    async with open_site(tmp_path, github) as site:
        cookie = (await site.operator()).cookie(SESSION)
    for token, status in ((OPERATOR_TOKEN, 200), ("new", 401)):
        async with open_site(tmp_path, github, OPERATOR_TOKEN=token) as restarted:
            assert await status_with(restarted, cookie) == status


def test_expired_and_revoked_sessions_leave_the_store(database):
    now, hour, user = datetime.now(UTC), timedelta(hours=1), 2**40
    with database.write() as connection:
        save_session(connection, "expired", 1, now - hour, "a")
        save_session(connection, "revoked", user, now + hour, "b")
        save_session(connection, "operator", None, now + hour, "c")
        assert session_data(connection, "expired") is None
        assert session_data(connection, "revoked") == "b"

        end_sessions_of(connection, user)
        delete_expired_sessions(connection)

    assert [row.token_hash for row in rows(database)] == ["operator"]
