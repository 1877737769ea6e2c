"""Triage inside GitHub Actions: the App's way through, on a store that lasts one run."""

import asyncio
from contextlib import closing
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from typing import Any

from ml_triage.github.client import Client
from ml_triage.github.errors import Gone, Refused
from ml_triage.github.history import History
from ml_triage.reports.months import Month
from ml_triage.service.context import Context
from ml_triage.service.import_batches import Importer
from ml_triage.service.importing import import_history
from ml_triage.service.monthly import file_report
from ml_triage.service.observing import Visit, observe
from ml_triage.service.pacing import patiently
from ml_triage.service.reconciling import reconcile
from ml_triage.service.repo_config import refresh_config
from ml_triage.service.work import Arguments
from ml_triage.store.footprints import load_footprint
from ml_triage.store.repositories import Repository, repository_by_id, save_repository
from ml_triage.triage.plan import ACTIONS_LOGIN, draft_reply
from ml_triage.triage.situation import FIRST_REPLY_WINDOW


@dataclass(frozen=True, kw_only=True)
class Result:
    outcome: str
    cause: str | None = None
    detail: str | None = None
    certainty: str | None = None
    labels: tuple[str, ...] = ()
    replied: bool = False
    reason: str = ""
    # What was posted, or would have been.
    reply: str | None = None
    config_problem: str | None = None


async def triage_event(context: Context, arguments: Arguments, workflow: str | None) -> Result:
    """`workflow` is the path of the workflow's file, whose age tells when the bot was installed."""
    assert arguments.name and arguments.number is not None
    client = Client(context.session, context.settings, context.settings.github_token)
    repository = await context.database.writing(save_repository, arguments.name)
    visit = Visit(
        context=context,
        client=client,
        bot_login=ACTIONS_LOGIN,
        repository=repository,
        number=arguments.number,
        remembers=False,
    )
    attempt = partial(_triage, visit, arguments, workflow)
    result = await patiently(attempt)
    footprint = await context.database.reading(load_footprint, repository.id, visit.number)
    if footprint.attempt > 1:
        # An earlier post got no answer and may yet land beside the one that did.
        await asyncio.sleep(context.settings.settle_seconds)
        result = await patiently(attempt)
    return replace(result, config_problem=await _config_problem(context, repository))


async def _triage(visit: Visit, arguments: Arguments, workflow: str | None) -> Result:
    footprint = await visit.context.database.reading(
        load_footprint, visit.repository.id, visit.number
    )
    try:
        fields = await visit.client.getitem(visit.address.url)
    except Gone:
        fields = None
    if fields is None or not visit.address.holds(fields):
        return Result(outcome="The issue has been deleted or moved.")
    if arguments.event != "issues.opened":
        installed_at = await _installed_at(visit, fields, workflow)
        visit = replace(visit, repository=replace(visit.repository, installed_at=installed_at))
    observation = await observe(visit, fields)
    plan = await reconcile(
        visit, observation, replace(footprint, transferred=arguments.transferred)
    )
    situation = observation.situation
    diagnosis, cause = situation.assessment.diagnosis, situation.cause
    return Result(
        outcome=plan.outcome,
        cause=cause,
        detail=diagnosis.detail if cause else None,
        certainty=diagnosis.certainty if cause else None,
        labels=situation.assessment.labels if cause else (),
        replied=plan.reply is not None,
        reason=diagnosis.explanation.reason,
        reply=plan.reply or draft_reply(situation),
    )


async def _installed_at(
    visit: Visit, fields: dict[str, Any], workflow: str | None
) -> datetime | None:
    """None if the workflow is older than the issue. Where that cannot be told, a week ago."""
    now = datetime.now(UTC)
    if workflow is None:
        return now - FIRST_REPLY_WINDOW
    url = f"/repos/{visit.repository.name}/commits?per_page=1{{&path,until}}"
    try:
        older = await visit.client.getitem(url, {"path": workflow, "until": fields["created_at"]})
    except (Gone, Refused):
        return now - FIRST_REPLY_WINDOW
    return None if older else now


async def report_last_month(context: Context, name: str) -> Result:
    client = Client(context.session, context.settings, context.settings.github_token)
    repository = await context.database.writing(save_repository, name)
    config = await patiently(partial(refresh_config, context.database, client, repository))
    if not config.monthly_report or config.mode == "shadow":
        return Result(
            outcome="No report: it needs `monthly_report: true` and a mode other than shadow.",
            config_problem=await _config_problem(context, repository),
        )
    importer = Importer(database=context.database, repository=repository, config=config)
    with closing(History(context.settings)) as history:
        await asyncio.to_thread(import_history, importer, history, report=lambda _state: None)
    repository = await context.database.writing(save_repository, name)
    month = str(Month.of(datetime.now(UTC)).plus(-1))
    number = await patiently(
        partial(file_report, context, client, ACTIONS_LOGIN, repository, month)
    )
    return Result(outcome=f"The report for {month} is issue #{number}.")


async def _config_problem(context: Context, repository: Repository) -> str | None:
    stored = await context.database.reading(repository_by_id, repository.id)
    return stored.config_problem if stored else None
