"""Turns an issue's text into everything the bot has to say about it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ml_triage.diagnosis.result import Diagnosis
from ml_triage.triage.quoting import fence
from ml_triage.triage.secrets import mask_secrets

if TYPE_CHECKING:
    from ml_triage.triage.config import RepoConfig

JSON_ENVIRONMENT = ("os", "os_version", "arch", "python", "cuda", "rocm", "gpu", "compiler")


@dataclass(frozen=True, kw_only=True)
class Assessment:
    """All of its text has had secrets masked."""

    diagnosis: Diagnosis
    labels: tuple[str, ...] = ()
    # Markdown, without the hidden marker.
    reply: str | None = None
    # Whether the reply asks the reporter for something.
    asks: bool = False

    def to_json(self) -> dict[str, Any]:
        diagnosis, environment = self.diagnosis, self.diagnosis.environment
        return {
            "cause": diagnosis.cause,
            "detail": diagnosis.detail,
            "certainty": diagnosis.certainty,
            "confidence": round(diagnosis.confidence, 4),
            "labels": list(self.labels),
            "reply": self.reply,
            "snippets": [
                {
                    "text": snippet.text,
                    "first_line": snippet.first_line,
                    "last_line": snippet.last_line,
                    "error_line": snippet.error_line,
                }
                for snippet in diagnosis.snippets
            ],
            "environment": {name: environment.get(name) for name in JSON_ENVIRONMENT}
            | {"packages": {name: read.value for name, read in environment.packages.items()}},
        }


def assess(
    title: str,
    body: str,
    *,
    repository: str | None = None,
    config: RepoConfig | None = None,
    cause: str | None = None,
    explain: bool = False,
) -> Assessment:
    from ml_triage.diagnosis.diagnose import diagnose

    _, diagnosis = diagnose(title, mask_secrets(body), cause=cause, explain=explain)
    if not diagnosis.cause:
        return Assessment(diagnosis=diagnosis)
    reply = (
        f"**{diagnosis.cause}**\n\n{fence(diagnosis.evidence.value)}"
        if diagnosis.evidence
        else None
    )
    label = config.label_for(diagnosis.cause) if config else diagnosis.cause
    return Assessment(diagnosis=diagnosis, labels=(label,), reply=reply)
