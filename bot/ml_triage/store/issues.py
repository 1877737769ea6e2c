"""Storing an issue with its diagnosis. Text is stored with its secrets masked."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import ColumnElement, Connection, and_, case, delete, select, update

from ml_triage.diagnosis.result import Diagnosis
from ml_triage.store.conversations import replace_comments
from ml_triage.store.database import insert_into
from ml_triage.store.tables import issue_texts, issues
from ml_triage.triage.assessment import Assessment
from ml_triage.triage.citations import MAX_CITED_LINE, cite_lines
from ml_triage.triage.issue import Issue
from ml_triage.triage.secrets import mask_secrets

# GitHub's own limit is 65,536 characters; only a file of issues can hold more.
MAX_STORED_BODY = 262_144
# Where a post names several, statistics count the one built on the others.
_FRAMEWORKS = ("vllm", "torch", "tensorflow", "jax", "mxnet")
IMPORTED = "Imported as history, so nothing was posted."


def _release(version: str | None) -> str | None:
    return version and ".".join(version.split("+")[0].split(".")[:2])


def _diagnosis_columns(diagnosis: Diagnosis) -> dict[str, Any]:
    environment = diagnosis.environment
    snippet = next(iter(diagnosis.snippets), None)
    framework = next((name for name in _FRAMEWORKS if name in environment.packages), None)
    error_text = diagnosis.evidence.value if diagnosis.evidence else snippet and snippet.error_text
    return {
        "cause": diagnosis.cause,
        "diagnosed_cause": diagnosis.cause,
        "detail": diagnosis.detail,
        "certainty": diagnosis.certainty,
        "error_text": error_text[:MAX_CITED_LINE] if error_text else None,
        "signature": snippet.signature if snippet else None,
        "os": environment.get("os"),
        "gpu": environment.get("gpu"),
        "compute_capability": environment.get("compute_capability"),
        "cuda": _release(environment.get("cuda")),
        "version": framework and f"{framework} {_release(environment.version_of(framework))}",
    }


def save_issue(
    connection: Connection,
    repository_id: int,
    issue: Issue,
    assessment: Assessment,
    *,
    cited_lines: Mapping[str, str] | None = None,
) -> int:
    """Adds or updates the issue, keeping people's corrections, and returns its id.

    `cited_lines` is for a diagnosis made from more than the issue's body.
    """
    diagnosis = assessment.diagnosis
    values = _diagnosis_columns(diagnosis) | {
        "title": mask_secrets(issue.title),
        "author": issue.login,
        "state": issue.state,
        "created_at": issue.created_at,
        "updated_at": issue.updated_at,
        "closed_at": issue.closed_at if issue.state == "closed" else None,
        "labels": issue.labels,
        "human_labels": issue.human_labels(),
    }
    issue_id: int = connection.execute(
        _upsert_issue(connection, tuple(values)),
        values | {"repository_id": repository_id, "number": issue.number, "suggestions": []},
    ).scalar_one()
    if cited_lines is None:
        cited_lines = cite_lines(issue.title, issue.body, diagnosis.environment)
    texts = {
        "body": mask_secrets(issue.body[:MAX_STORED_BODY]),
        "diagnosis": asdict(diagnosis),
        "cited_lines": cited_lines,
        "reply": assessment.reply,
    }
    insert = insert_into(connection, issue_texts)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=["issue_id"], set_={name: insert.excluded[name] for name in texts}
        ),
        texts | {"issue_id": issue_id, "outcome": IMPORTED},
    )
    if issue.comments is not None:
        replace_comments(connection, issue_id, issue.comments)
    return issue_id


def _upsert_issue(connection: Connection, columns: tuple[str, ...]) -> Any:
    insert = insert_into(connection, issues)
    changed: dict[str, Any] = {name: insert.excluded[name] for name in columns}
    changed["cause"] = case((issues.c.corrected, issues.c.cause), else_=insert.excluded.cause)
    keys = ["repository_id", "number"]
    return insert.on_conflict_do_update(index_elements=keys, set_=changed).returning(issues.c.id)


def update_issue(connection: Connection, issue_id: int, **values: Any) -> None:
    """Sets columns of `issues` and `issue_texts`."""
    for table, key in ((issues, issues.c.id), (issue_texts, issue_texts.c.issue_id)):
        if own := {name: value for name, value in values.items() if name in table.c}:
            connection.execute(update(table).where(key == issue_id), own)


def _numbered(repository_id: int, number: int) -> ColumnElement[bool]:
    return and_(issues.c.repository_id == repository_id, issues.c.number == number)


def issue_id_of(connection: Connection, repository_id: int, number: int) -> int | None:
    return connection.scalar(select(issues.c.id).where(_numbered(repository_id, number)))


def delete_issue(connection: Connection, repository_id: int, number: int) -> None:
    connection.execute(delete(issues).where(_numbered(repository_id, number)))


@cache
def _diagnosis_adapter() -> TypeAdapter[Diagnosis]:
    return TypeAdapter(Diagnosis)


def load_diagnosis(stored: Any) -> Diagnosis:
    """The Diagnosis in a row's `issue_texts.diagnosis`."""
    return _diagnosis_adapter().validate_python(stored)
