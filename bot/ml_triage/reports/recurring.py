"""Recurring errors: issues grouped by signature, with their trend and what they have in common."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import pairwise
from typing import Any, Literal

from sqlalchemy import ColumnElement, Connection, Row, and_, func, select

from ml_triage.reports.phrases import plural
from ml_triage.store.tables import issues

Period = Literal["month", "quarter", "year", "all"]
PERIOD_DAYS = {"month": 30, "quarter": 91, "year": 365}

PAGE_SIZE = 20
TREND_STEPS = 13
WEEK = timedelta(days=7)
# A rise: this many reports in a week, and this many times the weekly mean of the weeks before.
RISE_REPORTS, RISE_FACTOR, BASELINE_WEEKS = 3, 3, 8
# A group is described from its latest reports.
SAMPLE = 100


@dataclass(frozen=True, kw_only=True)
class Shared:
    name: str
    value: str
    reports: int


@dataclass(frozen=True, kw_only=True)
class ErrorGroup:
    signature: str
    error: str | None
    cause: str | None
    reports: int
    this_week: int
    rising: bool
    last_seen_at: datetime | None
    # Reports in equal steps from the period's start until now.
    trend: Sequence[int]
    # What the `compared` latest reports share; of a rising error, this week's.
    shared: Sequence[Shared]
    compared: int
    summary: str


@dataclass(frozen=True, kw_only=True)
class RecurringErrors:
    period: Period
    # Where the trends start.
    since: datetime
    total: int
    page: int
    next_page: int | None
    errors: Sequence[ErrorGroup]


def recurring_errors(
    connection: Connection, repository_id: int, period: Period, page: int, now: datetime
) -> RecurringErrors:
    """Errors reported at least twice in the period: rising ones first, then the commonest."""
    own, created = issues.c.repository_id == repository_id, issues.c.created_at
    if period == "all":
        first = connection.scalar(select(func.min(created)).where(own))
        since, in_period = min(first or now, now - WEEK), own
    else:
        since = now - timedelta(days=PERIOD_DAYS[period])
        in_period = and_(own, created >= since)
    reports = func.count() if period == "all" else func.count().filter(created >= since)
    week = func.count().filter(created >= now - WEEK)
    baseline = func.count().filter(created >= now - WEEK * (BASELINE_WEEKS + 1)) - week
    rising = and_(week >= RISE_REPORTS, week * BASELINE_WEEKS >= baseline * RISE_FACTOR)
    groups = connection.execute(
        select(
            issues.c.signature,
            reports.label("reports"),
            week.label("this_week"),
            rising.label("rising"),
            func.count().over().label("total"),
        )
        .where(own, issues.c.signature.is_not(None))
        .group_by(issues.c.signature)
        .having(reports >= 2)
        .order_by(
            rising.desc(), reports.desc(), func.max(created).desc().nulls_last(), issues.c.signature
        )
        .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
    ).all()
    if not groups and page > 1:
        total = recurring_errors(connection, repository_id, period, 1, now).total
    else:
        total = groups[0].total if groups else 0
    trends = _trends(connection, own, [group.signature for group in groups], since, now)
    return RecurringErrors(
        period=period,
        since=since,
        total=total,
        page=page,
        next_page=page + 1 if page * PAGE_SIZE < total else None,
        errors=[_describe(connection, in_period, each, trends[each.signature]) for each in groups],
    )


def _trends(
    connection: Connection,
    own: ColumnElement[bool],
    signatures: Sequence[str],
    since: datetime,
    now: datetime,
) -> dict[str, list[int]]:
    starts = [since + (now - since) * step / TREND_STEPS for step in range(TREND_STEPS)]
    rows = connection.execute(
        select(issues.c.signature, *(func.count().filter(issues.c.created_at >= s) for s in starts))
        .where(own, issues.c.signature.in_(signatures))
        .group_by(issues.c.signature)
    )
    return {row[0]: [this - later for this, later in pairwise((*row[1:], 0))] for row in rows}


def _describe(
    connection: Connection,
    in_period: ColumnElement[bool],
    group: Row[*tuple[Any, ...]],
    trend: Sequence[int],
) -> ErrorGroup:
    described = group.this_week if group.rising else group.reports
    latest = connection.execute(
        select(
            *issues.c["error_text", "cause", "created_at"],
            *issues.c["version", "gpu", "compute_capability", "cuda", "os"],
        )
        .where(in_period, issues.c.signature == group.signature)
        .order_by(issues.c.created_at.desc().nulls_last())
        .limit(min(described, SAMPLE))
    ).all()
    shared = list(_shared(latest))
    count = plural(described, "report") + (" this week" if group.rising else "")
    return ErrorGroup(
        signature=group.signature,
        error=_commonest(latest, "error_text"),
        cause=_commonest(latest, "cause"),
        reports=group.reports,
        this_week=group.this_week,
        rising=group.rising,
        last_seen_at=latest[0].created_at if latest else None,
        trend=trend,
        shared=shared,
        compared=len(latest),
        summary=", ".join([count, *_in_words(shared, len(latest), described)]),
    )


def _commonest(rows: Sequence[Row[*tuple[Any, ...]]], name: str) -> str | None:
    return next(
        (value for value, _ in Counter(getattr(r, name) for r in rows).most_common(1)), None
    )


def _shared(rows: Sequence[Row[*tuple[Any, ...]]]) -> Iterator[Shared]:
    """Values that at least half the reports state, and that few of the others contradict."""

    def common(name: str) -> Shared | None:
        stated = Counter(value for row in rows if (value := getattr(row, name)))
        for value, count in stated.most_common(1):
            if count >= max(2, len(rows) / 2, stated.total() * 0.75):
                return Shared(name=name, value=value, reports=count)
        return None

    # One card says more than its architecture, unless more reports share the architecture.
    hardware = filter(None, (common("gpu"), common("compute_capability")))
    card = max(hardware, key=lambda each: each.reports, default=None)
    return filter(None, (common("version"), card, common("cuda"), common("os")))


def _in_words(shared: Sequence[Shared], compared: int, described: int) -> Iterator[str]:
    def words(each: Shared) -> str:
        if each.name == "compute_capability":
            return f"on sm_{each.value.replace('.', '')}"
        return {"version": "", "cuda": "with CUDA "}.get(each.name, "on ") + each.value

    sampled = compared < described
    if by_all := " ".join(words(each) for each in shared if each.reports == compared):
        yield f"the latest {compared} all {by_all}" if sampled else f"all {by_all}"
    for each in shared:
        if each.reports < compared:
            whole = f"the latest {compared}" if sampled else "them"
            yield f"{each.reports} of {whole} {words(each)}"
