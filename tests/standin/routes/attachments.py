"""Files attached to issues: a link that redirects to storage."""

from aiohttp import web

from tests.standin.answers import not_found
from tests.standin.routes import route
from tests.standin.routes.sign_in import redirect


def _attachment(call):
    attachment = call.github.attachments.get(int(call.path["attachment_id"]))
    if attachment is None or attachment.private:
        raise not_found()
    return attachment


@route(
    "GET",
    r"/user-attachments/files/{attachment_id:\d+}/{file}",
    r"/{owner}/{name}/files/{attachment_id:\d+}/{file}",
)
def find_attachment(call):
    storage = f"{call.github.url}/storage/{call.path['attachment_id']}"
    return redirect(_attachment(call).redirect_to or storage)


@route("GET", r"/storage/{attachment_id:\d+}")
def get_attachment(call):
    attachment = _attachment(call)
    response = web.Response(body=attachment.content, content_type="application/octet-stream")
    if attachment.chunked:
        response.enable_chunked_encoding()
    return response
