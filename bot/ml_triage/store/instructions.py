"""People's commands and corrections, and the causes that follow from them."""

from collections.abc import Iterator, Sequence
from typing import Any

from sqlalchemy import Connection, select, update

from ml_triage.store.database import insert_into
from ml_triage.store.tables import instructions, issue_texts, issues, repositories
from ml_triage.triage.instructions import Instruction, Standing, Verb

_FIELDS = [instructions.c[name] for name in Instruction.__dataclass_fields__]


def load_instructions(connection: Connection, issue_id: int | None) -> list[Instruction]:
    """In the order given. GitHub's times are whole seconds; within one, in the order seen."""
    query = select(*_FIELDS).where(instructions.c.issue_id == issue_id)
    rows = connection.execute(query.order_by(instructions.c.given_at, instructions.c.id))
    return [Instruction(**{**row, "verb": Verb(row["verb"])}) for row in rows.mappings()]


def add_instructions(connection: Connection, issue_id: int, new: Sequence[Instruction]) -> None:
    """An instruction stands as first given, unless it was not understood and has been edited."""
    insert = insert_into(connection, instructions)
    mended = {name: insert.excluded[name] for name in ("verb", "cause", "acknowledged")}
    upsert = insert.on_conflict_do_update(
        index_elements=["issue_id", "source"],
        set_=mended,
        where=instructions.c.verb == Verb.UNKNOWN,
    )
    for instruction in new:
        connection.execute(upsert, vars(instruction) | {"issue_id": issue_id})


def acknowledge(connection: Connection, issue_id: int, sources: Sequence[str]) -> None:
    these = (instructions.c.issue_id == issue_id) & instructions.c.source.in_(sources)
    connection.execute(update(instructions).where(these), {"acknowledged": True})


def file_issue(connection: Connection, issue_id: int, standing: Standing) -> None:
    """Files the issue under the cause that people gave it, or else under the bot's."""
    this = issues.c.id == issue_id
    diagnosed = connection.scalar(select(issues.c.diagnosed_cause).where(this))
    corrected = standing.cause is not None or (
        diagnosed is not None and standing.rules_out(diagnosed)
    )
    values = {"cause": standing.cause if corrected else diagnosed, "corrected": corrected}
    connection.execute(update(issues).where(this), values)


def corrected_issues(connection: Connection, repository_id: int | None) -> Iterator[dict[str, Any]]:
    """The issues on whose cause a person has ruled, so never the bot's untouched labels."""
    query = (
        select(
            repositories.c.name.label("repo"),
            *(issues.c[name] for name in ("number", "title", "cause", "diagnosed_cause")),
            issue_texts.c.body,
        )
        .select_from(issues.join(repositories).join(issue_texts))
        .where(issues.c.corrected)
        .order_by(repositories.c.name_key, issues.c.number)
    )
    if repository_id is not None:
        query = query.where(issues.c.repository_id == repository_id)
    return (dict(row) for row in connection.execute(query).mappings())
