"""The pages that maintainers and the operator read, and the JSON API."""

from aiohttp import web

from ml_triage.web.pages.errors import error_pages
from ml_triage.web.rendering import STATIC


def install_pages(app: web.Application) -> None:
    # Outermost, so that other middleware's refusals become pages too.
    app.middlewares.insert(0, error_pages)
    app.router.add_static("/static", STATIC)
