"""Brings one issue to its planned state. Doing it again, late or out of order changes nothing."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from sqlalchemy import Connection

from ml_triage.github.apply import apply_plan
from ml_triage.github.errors import Refused
from ml_triage.service.observing import Observation, Visit, with_maintainers
from ml_triage.service.posting import post_once
from ml_triage.store.conversations import summarise_conversation
from ml_triage.store.footprints import (
    Footprint,
    advance_footprint,
    begin_writes,
    end_writes,
    save_footprint,
)
from ml_triage.store.instructions import acknowledge, add_instructions, file_issue
from ml_triage.store.issues import save_issue, update_issue
from ml_triage.triage.comment import reply_in
from ml_triage.triage.instructions import Verb
from ml_triage.triage.plan import Plan, draft_reply, plan_issue
from ml_triage.triage.situation import Situation

SUGGESTION_PROBABILITY = 0.5
MAX_SUGGESTIONS = 3


async def reconcile(
    visit: Visit,
    observation: Observation,
    footprint: Footprint,
    wait_for_turn: Callable[[Plan], Awaitable[None]] | None = None,
) -> Plan:
    """`footprint` must have been read before the observation was made."""
    situation = observation.situation
    situation = replace(
        situation,
        reply_removed=_reply_removed(visit, situation, footprint),
        replacing=footprint.replacing,
        transferred=footprint.transferred,
    )
    plan = plan_issue(situation)
    if plan.reply and not any(reply_in(comment.body) for comment in situation.own_comments):
        situation = await with_maintainers(visit, situation)
        plan = plan_issue(situation)

    database = visit.context.database
    record_result = partial(_record_result, observation=observation, plan=plan)

    def record(connection: Connection) -> int:
        issue_id = _record_findings(connection, visit, observation, situation, plan, footprint)
        if not plan.writes:
            record_result(connection, issue_id)
        return issue_id

    # Findings are stored first, so that the pages show them while GitHub keeps the bot waiting.
    issue_id = await database.writing(record)
    if plan.writes:
        if wait_for_turn:
            await wait_for_turn(plan)
        post = partial(post_once, visit, replace(footprint, issue_id=issue_id))
        await database.writing(begin_writes, issue_id)
        try:
            await apply_plan(visit.client, visit.address, plan, post)
        except Refused as refusal:
            await database.writing(update_issue, issue_id, outcome=f"GitHub refused: {refusal}")
            raise
        await database.writing(record_result, issue_id)
    return plan


def _reply_removed(visit: Visit, situation: Situation, footprint: Footprint) -> bool:
    if situation.just_asked(Verb.RERUN, Verb.CAUSE):
        return False
    own = situation.own_comments
    if not visit.remembers:
        # The comment is posted before the label, so a label without it suggests a deletion.
        labels = {name.casefold() for name in situation.config.cause_labels().values()}
        deleted = situation.issue.lost_a_comment or bool(labels & situation.own_labels)
        return deleted and not any(reply_in(comment.body) for comment in own)
    if any(comment.id == footprint.comment_id and reply_in(comment.body) for comment in own):
        return False
    return footprint.reply_removed or (footprint.comment_id is not None and not own)


def _record_findings(
    connection: Connection,
    visit: Visit,
    observation: Observation,
    situation: Situation,
    plan: Plan,
    footprint: Footprint,
) -> int:
    issue_id = save_issue(
        connection,
        visit.repository.id,
        situation.issue,
        observation.unaided,
        cited_lines=observation.cited_lines,
    )
    add_instructions(connection, issue_id, observation.new_instructions)
    file_issue(connection, issue_id, situation.standing)
    if plan.writes:
        update_issue(connection, issue_id, outcome="Waiting for GitHub.")
    save_footprint(
        connection,
        issue_id,
        transferred=footprint.transferred,
        attachments_read=observation.attachments_read,
    )
    # A comment that the bot is about to delete is forgotten first, or it would look like a
    # person's deletion afterwards. A person's is remembered, in case GitHub's list was behind.
    seen: dict[str, Any] = {
        "reply_removed": situation.reply_removed,
        "replacing": bool(
            plan.post and plan.reply and (plan.delete_comments or footprint.replacing)
        ),
    }
    if plan.kept_comment or not situation.reply_removed:
        seen["comment_id"] = plan.kept_comment and plan.kept_comment.id
    if plan.kept_comment:
        seen["settles_at"] = None
    advance_footprint(connection, issue_id, footprint.attempt, **seen)
    return issue_id


def _record_result(
    connection: Connection, issue_id: int, *, observation: Observation, plan: Plan
) -> None:
    situation = observation.situation
    labels = [name for name in situation.issue.labels if name not in plan.remove_labels]
    labels += [label.name for label in plan.add_labels]
    suggestions = [
        {"name": label.name, "probability": round(label.probability, 3)}
        for label in observation.learned[:MAX_SUGGESTIONS]
        if label.probability >= SUGGESTION_PROBABILITY and label.name not in labels
    ]
    draft = draft_reply(situation)
    asked_at = plan.kept_comment.created_at if plan.kept_comment else datetime.now(UTC)
    update_issue(
        connection,
        issue_id,
        labels=labels,
        suggestions=suggestions,
        replied=plan.reply is not None,
        asked_at=asked_at if plan.asks else None,
        # A reply that no longer follows the post may quote what the reporter has removed.
        reply=draft if plan.reply in (None, draft) else None,
        outcome=plan.outcome,
    )
    summarise_conversation(connection, issue_id)
    if plan.writes:
        end_writes(connection, issue_id)
    if fresh := [each.source for each in situation.instructions if not each.acknowledged]:
        acknowledge(connection, issue_id, fresh)
