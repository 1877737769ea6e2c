"""Who is signed in. The web layer hashes the cookie and seals the data before they get here."""

from datetime import UTC, datetime

from sqlalchemy import Connection, delete, insert, select

from ml_triage.store.tables import sessions


def save_session(
    connection: Connection, token_hash: str, user_id: int | None, expires_at: datetime, data: str
) -> None:
    connection.execute(
        insert(sessions).values(
            token_hash=token_hash, user_id=user_id, expires_at=expires_at, data=data
        )
    )


def session_data(connection: Connection, token_hash: str) -> str | None:
    current = (sessions.c.token_hash == token_hash) & (sessions.c.expires_at > datetime.now(UTC))
    data: str | None = connection.scalar(select(sessions.c.data).where(current))
    return data


def delete_session(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(sessions).where(sessions.c.token_hash == token_hash))


def end_sessions_of(connection: Connection, user_id: int) -> None:
    connection.execute(delete(sessions).where(sessions.c.user_id == user_id))


def delete_expired_sessions(connection: Connection) -> None:
    connection.execute(delete(sessions).where(sessions.c.expires_at <= datetime.now(UTC)))
