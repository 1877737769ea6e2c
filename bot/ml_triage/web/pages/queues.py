"""A repository's queues."""

import asyncio
from typing import Literal

from aiohttp import web
from pydantic import BaseModel

from ml_triage.reports.queues import (
    PAGE_SIZE,
    Selection,
    State,
    facet_values,
    queue_as_csv,
    queue_page,
    queue_sizes,
)
from ml_triage.web.pages.answers import answer_json, download
from ml_triage.web.pages.parameters import address, read_parameters
from ml_triage.web.pages.repository import ROUTE, visit_repository

routes = web.RouteTableDef()


class _SizesQuery(BaseModel):
    state: State = "open"


class _IssuesQuery(Selection):
    format: Literal["json", "csv"] = "json"


@routes.get(ROUTE)
@routes.get(ROUTE + "/")
async def show_queue(request: web.Request) -> web.Response:
    visit = await visit_repository(request)
    selection, reading = read_parameters(request, Selection), visit.context.database.reading
    queue, sizes, facets = await asyncio.gather(
        reading(queue_page, visit.repository.id, selection),
        reading(queue_sizes, visit.repository.id, selection.state),
        reading(facet_values, visit.repository.id, selection.state),
    )
    return await visit.render(
        "queue.html",
        selection=selection,
        page_size=PAGE_SIZE,
        export=address(f"/api{visit.path}/issues", selection, format="csv"),
        queue=queue,
        sizes=sizes,
        facets=facets,
    )


@routes.get(f"/api{ROUTE}/queues")
async def list_queues(request: web.Request) -> web.Response:
    visit = await visit_repository(request)
    state = read_parameters(request, _SizesQuery).state
    return answer_json(
        await visit.context.database.reading(queue_sizes, visit.repository.id, state)
    )


@routes.get(f"/api{ROUTE}/issues")
async def list_issues(request: web.Request) -> web.Response:
    visit = await visit_repository(request)
    query, reading = read_parameters(request, _IssuesQuery), visit.context.database.reading
    if query.format == "csv":
        table = await reading(queue_as_csv, visit.repository.id, query)
        return download(table, "csv", f"{visit.repository.name}-issues")
    return answer_json(await reading(queue_page, visit.repository.id, query))
