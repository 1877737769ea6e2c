"""Answers in GitHub's manner: errors, ETags and pages."""

import hashlib
import json

from aiohttp import web


class Refusal(Exception):
    """Ends a request early, with this answer."""

    def __init__(self, status, message, *, headers=None, **fields):
        super().__init__(message)
        self.response = error(status, message, headers=headers, **fields)


def error(status, message, *, headers=None, **fields):
    body = {"message": message, "documentation_url": "https://docs.github.com/rest", **fields}
    return web.json_response(body | {"status": str(status)}, status=status, headers=headers)


def not_found():
    return Refusal(404, "Not Found")


def invalid(resource, field, code, **more):
    errors = [{"resource": resource, "field": field, "code": code, **more}]
    return Refusal(422, "Validation Failed", errors=errors)


def cacheable(request, body, content_type, headers=None):
    headers = {"ETag": f'W/"{hashlib.sha1(body).hexdigest()}"', **(headers or {})}
    if request.headers.get("If-None-Match") == headers["ETag"]:
        return web.Response(status=304, headers=headers)
    return web.Response(body=body, content_type=content_type, charset="utf-8", headers=headers)


def found(request, data, headers=None):
    return cacheable(request, json.dumps(data).encode(), "application/json", headers)


def created(data):
    return web.json_response(data, status=201)


def page_size(request):
    return min(int(request.query.get("per_page", 30)), 100)


def page(request, items, shape, *, under=None):
    """One page of the items, bare or `under` a key. Like GitHub's long lists, it has no `last`."""
    size, number = page_size(request), int(request.query.get("page", 1))
    shown = [shape(item) for item in items[(number - 1) * size : number * size]]
    headers = {}
    if number * size < len(items):
        headers["Link"] = f'<{request.url.update_query(page=number + 1)}>; rel="next"'
    return found(request, {"total_count": len(items), under: shown} if under else shown, headers)
