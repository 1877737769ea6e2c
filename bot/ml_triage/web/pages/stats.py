"""A repository's monthly statistics."""

from datetime import UTC, datetime
from typing import Any

from aiohttp import web
from pydantic import BaseModel
from sqlalchemy import Connection

from ml_triage.reports.flows import months_with_issues
from ml_triage.reports.formats import ENVIRONMENT_TITLES, FORMATS, Format
from ml_triage.reports.monthly import monthly_stats
from ml_triage.reports.months import Month
from ml_triage.web.pages.answers import download
from ml_triage.web.pages.charts import Chart
from ml_triage.web.pages.parameters import read_parameters
from ml_triage.web.pages.repository import ROUTE, visit_repository

routes = web.RouteTableDef()


class _PageQuery(BaseModel):
    month: str | None = None


class _ApiQuery(_PageQuery):
    format: Format = "json"


@routes.get(ROUTE + "/stats")
async def show_stats(request: web.Request) -> web.Response:
    visit = await visit_repository(request)
    wanted, this_month = read_parameters(request, _PageQuery).month, Month.of(datetime.now(UTC))

    def read(connection: Connection) -> dict[str, Any]:
        span = months_with_issues(connection, visit.repository.id)
        first, last = span or (this_month, this_month)
        month = wanted or str(min(last, this_month))
        return {"stats": monthly_stats(connection, visit.repository, month), "first_month": first}

    return await visit.render(
        "stats.html",
        this_month=this_month,
        environment_titles=ENVIRONMENT_TITLES,
        chart=Chart,
        **await visit.context.database.reading(read),
    )


@routes.get(f"/api{ROUTE}/stats")
async def get_stats(request: web.Request) -> web.Response:
    visit = await visit_repository(request)
    query = read_parameters(request, _ApiQuery)
    month = query.month or str(Month.of(datetime.now(UTC)).plus(-1))
    stats = await visit.context.database.reading(monthly_stats, visit.repository, month)
    report = FORMATS[query.format](stats)
    if query.format == "json":
        return web.json_response(text=report)
    return download(report, query.format, f"{visit.repository.name}-{month}")
