"""What maintainers tell the bot: `/triage` commands, labels changed by hand, clicks on a page."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from ml_triage.triage.issue import Comment, Issue

PREFIX = "/triage"


class Verb(StrEnum):
    EXPLAIN = "explain"
    # The cause is this one.
    CAUSE = "cause"
    # The diagnosis is wrong; or, with a cause, it is not that one.
    WRONG = "wrong"
    RERUN = "rerun"
    MUTE = "mute"
    # A command that was not understood, kept so that it is answered once.
    UNKNOWN = "unknown"


@dataclass(frozen=True, kw_only=True)
class Instruction:
    source: str
    verb: Verb
    cause: str | None = None
    actor: str | None
    given_at: datetime

    @property
    def comment_id(self) -> int | None:
        kind, _, identifier = self.source.partition(":")
        return int(identifier) if kind == "comment" else None

    @property
    def by_label(self) -> bool:
        return self.source.startswith("label:")


@dataclass(frozen=True, kw_only=True)
class Standing:
    """What an issue's instructions add up to."""

    # A person's verdict, which replaces the diagnosis.
    cause: str | None = None
    # Causes that people ruled out, and whether they ruled out whatever the bot says.
    rejected: frozenset[str] = frozenset()
    wrong: bool = False
    muted: bool = False
    explain: bool = False
    # When someone last asked for a reply, and last named the cause other than by its label.
    reply_requested_at: datetime | None = None
    explain_requested_at: datetime | None = None
    cause_named_at: datetime | None = None

    def rules_out(self, cause: str) -> bool:
        return self.wrong or cause in self.rejected


def is_command(body: str) -> bool:
    """Only a comment that starts with the prefix is a command; one that quotes it is not."""
    return body.lstrip()[: len(PREFIX) + 1].lower().rstrip() == PREFIX


def parse_command(comment: Comment, causes: Collection[str]) -> Instruction | None:
    if not is_command(comment.body):
        return None
    words = [word.strip("`.,:") for word in comment.body.strip().split("\n")[0].lower().split()]
    verb, cause = Verb.UNKNOWN, None
    match words[1:]:
        case ["cause", name, *_] if name in causes:
            verb, cause = Verb.CAUSE, name
        case ["explain" | "wrong" | "rerun" | "mute" as word, *_]:
            verb = Verb(word)
    return Instruction(
        source=f"comment:{comment.id}",
        verb=verb,
        cause=cause,
        actor=comment.login,
        given_at=comment.created_at,
    )


def label_corrections(issue: Issue, cause_labels: Mapping[str, str]) -> list[Instruction]:
    """People's changes to the causes' labels. `cause_labels` maps each cause to its label."""
    causes_of: dict[str, list[str]] = {}
    for cause, label in cause_labels.items():
        causes_of.setdefault(label.casefold(), []).append(cause)
    corrections = []
    for event in issue.label_events or ():
        causes = causes_of.get(event.label.casefold(), [])
        added = event.event == "labeled"
        # Adding a label that several causes share names none of them.
        if not issue.chose(event) or (added and len(causes) > 1):
            continue
        corrections += [
            Instruction(
                source=f"label:{event.id:020}:{cause}",
                verb=Verb.CAUSE if added else Verb.WRONG,
                cause=cause,
                actor=event.actor.login if event.actor else None,
                given_at=event.created_at,
            )
            for cause in causes
        ]
    return corrections


def standing_of(instructions: Iterable[Instruction]) -> Standing:
    named: list[str] = []
    rejected: set[str] = set()
    wrong = muted = False
    reply_at = explain_at = named_at = None
    # GitHub's times are whole seconds, so ids settle the order within one.
    for each in sorted(instructions, key=lambda i: (i.given_at, i.comment_id or 0, i.source)):
        match each.verb, each.cause:
            case Verb.CAUSE, str(cause):
                named.append(cause)
                rejected.discard(cause)
                wrong = False
                if not each.by_label:
                    muted, named_at = False, each.given_at
            case Verb.WRONG, str(cause):
                named = [name for name in named if name != cause]
                rejected.add(cause)
            case Verb.WRONG, None:
                named, wrong, explain_at = [], True, None
            case Verb.RERUN, _:
                wrong, muted, reply_at = False, False, each.given_at
            case Verb.MUTE, _:
                muted = True
            case Verb.EXPLAIN, _:
                explain_at = each.given_at
    return Standing(
        cause=named[-1] if named else None,
        rejected=frozenset(rejected),
        wrong=wrong,
        muted=muted,
        explain=explain_at is not None,
        reply_requested_at=reply_at,
        explain_requested_at=explain_at,
        cause_named_at=named_at,
    )
