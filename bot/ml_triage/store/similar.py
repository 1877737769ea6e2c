"""Earlier issues with the same error signature."""

from sqlalchemy import Connection, select

from ml_triage.store.tables import issues
from ml_triage.triage.issue import EarlierIssue


def earlier_issues(
    connection: Connection,
    repository_id: int,
    signature: str | None,
    *,
    before: int,
    limit: int = 3,
) -> list[EarlierIssue]:
    """Closed ones first, as they may hold the fix; then the newest."""
    if signature is None:
        return []
    rows = connection.execute(
        select(issues.c.number, issues.c.title, issues.c.state)
        .where(issues.c.repository_id == repository_id, issues.c.signature == signature)
        # Adding zero keeps SQLite on the signature's index rather than the numbers'.
        .where((issues.c.number + 0).between(1, before - 1))
        .order_by(issues.c.state, issues.c.number.desc())
        .limit(limit)
    )
    return [EarlierIssue(**row) for row in rows.mappings()]
