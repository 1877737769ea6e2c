"""A repository, its files, its labels and its people."""

import base64
import hashlib
import re
from datetime import datetime
from functools import partial

from tests.standin import shapes
from tests.standin.answers import cacheable, created, found, invalid, not_found, page
from tests.standin.call import PEOPLE
from tests.standin.routes import repository_route

LARGEST_INLINE_FILE = 2**20
LEGACY_PERMISSIONS = {"triage": "read", "maintain": "write"}


@repository_route("GET")
def get_repository(call):
    repository = call.repository()
    shape = shapes.repository(repository)
    if call.token.kind in PEOPLE:
        shape["permissions"] = shapes.permissions(repository, call.login)
    return found(call.request, shape)


@repository_route("GET", "/collaborators/{login}/permission")
def get_permission(call):
    repository, login = call.repository(), call.path["login"]
    call.require_permission(repository, "metadata", "read")
    if login not in call.github.users:
        raise not_found()
    role = repository.role_of(login)
    name = repository.custom_roles.get(login) or ("" if role == "none" else role)
    user = shapes.user(call.github, call.github.user(login))
    user |= {"role_name": name, "permissions": shapes.permissions(repository, login)}
    permission = LEGACY_PERMISSIONS.get(role, role)
    return found(call.request, {"permission": permission, "role_name": name, "user": user})


@repository_route("GET", "/contents/{file:.*[^/]}")
def get_contents(call):
    repository, path = call.repository("contents"), call.path["file"]
    content = repository.files.get(path)
    if content is None:
        inside = [each for each in repository.files if each.rpartition("/")[0] == path]
        if not inside:
            raise not_found()
        return found(call.request, [_file(repository, each) for each in inside])
    if ".raw" in call.request.headers.get("Accept", ""):
        return cacheable(call.request, content, "application/vnd.github.raw")
    inline = {"encoding": "base64", "content": base64.encodebytes(content).decode()}
    if len(content) > LARGEST_INLINE_FILE:
        inline = {"encoding": "none", "content": ""}
    return found(call.request, _file(repository, path) | inline)


def _file(repository, path):
    content = repository.files[path]
    url = f"{shapes.repository_url(repository)}/contents/{path}"
    html_url = f"{repository.html_url}/blob/main/{path}"
    return {
        "type": "file",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(content),
        "sha": hashlib.sha1(b"blob %d\0%s" % (len(content), content)).hexdigest(),
        "url": url,
        "html_url": html_url,
        "git_url": None,
        "download_url": None,
        "_links": {"self": url, "html": html_url, "git": None},
    }


@repository_route("GET", "/commits")
def list_commits(call):
    repository, until = call.repository("contents"), call.query.get("until")
    commits = [
        each
        for each in reversed(repository.commits)
        if call.query.get("path") in (None, each.path)
        and (until is None or each.created_at <= datetime.fromisoformat(until))
    ]
    return page(call.request, commits, partial(shapes.commit, repository))


@repository_route("GET", "/labels")
def list_labels(call):
    repository = call.repository("issues")
    labels = [label for _, label in sorted(repository.labels.items())]
    return page(call.request, labels, partial(shapes.label, repository))


@repository_route("GET", "/labels/{label}")
def get_label(call):
    repository = call.repository("issues")
    label = repository.labels.get(call.path["label"].lower())
    if label is None:
        raise not_found()
    return found(call.request, shapes.label(repository, label))


@repository_route("POST", "/labels")
def create_label(call):
    repository, asked = call.repository("issues", "write"), call.json()
    name, color = asked.get("name"), asked.get("color", "ededed")
    check_label_name(name)
    if name.lower() in repository.labels:
        raise invalid("Label", "name", "already_exists")
    if not re.fullmatch("[0-9a-fA-F]{6}", color):
        raise invalid("Label", "color", "invalid")
    if len(asked.get("description") or "") > 100:
        raise invalid("Label", "description", "custom", message="description is too long")
    label = repository.create_label(name, color, asked.get("description"))
    return created(shapes.label(repository, label))


def check_label_name(name):
    if not isinstance(name, str) or not 0 < len(name.strip()) <= 50:
        raise invalid("Label", "name", "invalid")
