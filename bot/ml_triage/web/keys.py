"""What handlers find in the aiohttp application."""

from aiohttp import web

from ml_triage.service.runtime import Runtime

RUNTIME = web.AppKey("runtime", Runtime)
