"""What the bot would have done on each replayed issue, and the totals."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    Connection,
    Double,
    MetaData,
    Row,
    Table,
    Text,
    case,
    select,
)

from ml_triage.store.tables import issue_texts, issues, repositories
from ml_triage.triage.assessment import Assessment
from ml_triage.triage.config import RepoConfig
from ml_triage.triage.issue import Issue

# Holds the records of a file that name no repository. No real repository can have this name.
NO_REPOSITORY = "(no repository)"

# Only a replay's workspace has this table.
verdicts = Table(
    "verdicts",
    MetaData(),
    Column("issue_id", BigInteger, primary_key=True, autoincrement=False),
    Column("confidence", Double, nullable=False),
    Column("labels", JSON, nullable=False),
    Column("replies", Boolean, nullable=False),
    # Why it would have done less than label and reply.
    Column("reason", Text, nullable=False),
)


@dataclass(kw_only=True)
class CauseTotals:
    issues: int = 0
    confirmed: int = 0
    replied: int = 0
    chosen: Counter[str] = field(default_factory=Counter)


@dataclass(kw_only=True)
class Summary:
    issues: int = 0
    diagnosed: int = 0
    labelled: int = 0
    replied: int = 0
    repositories: set[str] = field(default_factory=set)
    # The commonest first.
    causes: dict[str, CauseTotals] = field(default_factory=dict)


def record_verdict(
    connection: Connection, issue_id: int, issue: Issue, assessment: Assessment, config: RepoConfig
) -> None:
    """As if the issue had just been opened."""
    labels, replies, reason = _decide(issue, assessment, config)
    confidence = assessment.diagnosis.confidence
    connection.execute(
        verdicts.insert().prefix_with("OR REPLACE"),
        {"issue_id": issue_id, "confidence": confidence}
        | {"labels": labels, "replies": replies, "reason": reason},
    )


def _decide(
    issue: Issue, assessment: Assessment, config: RepoConfig
) -> tuple[tuple[str, ...], bool, str]:
    diagnosis, labels = assessment.diagnosis, assessment.labels
    mode = config.mode_for(diagnosis.cause)
    if config.ignores(issue.login, issue.labels):
        return (), False, "The config ignores this issue's author or one of its labels."
    if not (labels or assessment.reply):
        return (), False, diagnosis.explanation.reason
    if mode == "shadow":
        return (), False, "Shadow mode: nothing would be written."
    if mode == "label":
        return labels, False, "Label mode: no reply would be posted."
    if issue.by_insider:
        return labels, False, "A maintainer wrote it, so it gets no reply."
    if not assessment.reply:
        return labels, False, "There is no line to show and nothing useful to ask."
    return (*labels, config.needs_info_label) if assessment.asks else labels, True, ""


_ISSUES = issues.join(repositories).join(verdicts, verdicts.c.issue_id == issues.c.id)
_COLUMNS = (
    repositories.c.name.label("repository"),
    *issues.c["cause", "certainty", "human_labels"],
    *verdicts.c["labels", "replies"],
)


def summarise(connection: Connection) -> Summary:
    summary = Summary()
    for row in connection.execute(select(*_COLUMNS).select_from(_ISSUES)):
        summary.issues += 1
        summary.labelled += bool(row.labels)
        summary.replied += row.replies
        summary.repositories.add(row.repository)
        if row.cause:
            summary.diagnosed += 1
            totals = summary.causes.setdefault(row.cause, CauseTotals())
            totals.issues += 1
            totals.confirmed += row.certainty == "confirmed"
            totals.replied += row.replies
            totals.chosen.update(row.human_labels)
    summary.causes = dict(sorted(summary.causes.items(), key=lambda c: (-c[1].issues, c[0])))
    return summary


def least_certain_first(connection: Connection) -> Iterable[Row[Any]]:
    """The diagnosed issues from the least confident up, then the others from the nearest miss."""
    silent = issues.c.cause.is_(None)
    return connection.execute(
        select(
            *_COLUMNS,
            *issues.c["number", "title", "state", "created_at", "detail", "error_text"],
            *verdicts.c["confidence", "reason"],
            issue_texts.c.reply,
        )
        .select_from(_ISSUES.join(issue_texts, issue_texts.c.issue_id == issues.c.id))
        .order_by(
            silent,
            case((silent, -verdicts.c.confidence), else_=verdicts.c.confidence),
            repositories.c.name_key,
            issues.c.number.desc(),
        )
    )
