"""What the bot has posted on an issue, or may have. This is what keeps a reply from doubling."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, select, update

from ml_triage.store.database import insert_into
from ml_triage.store.tables import footprints, issues


@dataclass(frozen=True, kw_only=True)
class Footprint:
    issue_id: int | None = None
    comment_id: int | None = None
    settles_at: datetime | None = None
    attempt: int = 0
    open_writes: int = 0
    reply_removed: bool = False
    replacing: bool = False
    transferred: bool = False
    attachments_read: int = 0


def load_footprint(connection: Connection, repository_id: int, number: int) -> Footprint:
    query = select(footprints).join(issues)
    query = query.where(issues.c.repository_id == repository_id, issues.c.number == number)
    row = connection.execute(query).mappings().first()
    return Footprint(**row) if row else Footprint()


def save_footprint(connection: Connection, issue_id: int, /, **values: Any) -> None:
    insert = insert_into(connection, footprints).values(issue_id=issue_id, **values)
    connection.execute(insert.on_conflict_do_update(index_elements=["issue_id"], set_=values))


def advance_footprint(connection: Connection, issue_id: int, seen: int, /, **values: Any) -> bool:
    """Saves unless another worker has begun to post since `attempt` was seen to be `seen`."""
    this = (footprints.c.issue_id == issue_id) & (footprints.c.attempt == seen)
    return bool(connection.execute(update(footprints).where(this), values).rowcount)


def begin_writes(connection: Connection, issue_id: int) -> None:
    this = update(footprints).where(footprints.c.issue_id == issue_id)
    connection.execute(this.values(open_writes=footprints.c.open_writes + 1))


def end_writes(connection: Connection, issue_id: int) -> None:
    """Counts only if no other run's writes were open meanwhile."""
    alone = (footprints.c.issue_id == issue_id) & (footprints.c.open_writes == 1)
    connection.execute(update(footprints).where(alone).values(open_writes=0))
