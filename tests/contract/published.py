"""GitHub's own schemas and example payloads, which .ci/check-contract installs."""

import functools
import json
import os
import re
from datetime import datetime
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator, FormatChecker
from jsonschema.exceptions import best_match

# Set only by .ci/check-contract: with it, a missing package is a failure, not a skip.
PACKAGES = os.environ.get("OCTOKIT_PACKAGES")
required = pytest.mark.skipif(
    not PACKAGES, reason="needs GitHub's published schemas: run .ci/check-contract"
)

FORMATS = FormatChecker(())


@FORMATS.checks("date-time", raises=ValueError)
def _is_moment(value):
    return not isinstance(value, str) or datetime.fromisoformat(value).tzinfo is not None


def _allow_null(schema):
    """OpenAPI 3.0's `nullable`, as JSON Schema says it."""
    return {"anyOf": [schema, {"type": "null"}]} if schema.get("nullable") is True else schema


@functools.cache
def _load(path):
    return json.loads(Path(PACKAGES, path).read_bytes(), object_hook=_allow_null)


@functools.cache
def _rest():
    document = _load("openapi/generated/api.github.com.json")
    # As published, an installation's account must be a user and an enterprise at once.
    account, _ = document["components"]["schemas"]["installation"]["properties"]["account"]["anyOf"]
    account["anyOf"] = account.pop("allOf")
    return document


def _resolve(document, node):
    if "$ref" not in node:
        return node
    return functools.reduce(dict.get, node["$ref"].split("/")[1:], document)


def _problems(document, holder, data):
    """How the data departs from the JSON schema of this request body or response."""
    schema = _resolve(document, holder).get("content", {}).get("application/json", {}).get("schema")
    if schema is None:
        return []
    whole = {**schema, "components": document["components"]}
    errors = Draft202012Validator(whole, format_checker=FORMATS).iter_errors(data)
    deepest = (best_match([error]) for error in errors)
    return [f"{error.json_path}: {error.message[-200:]}" for error in deepest]


@functools.cache
def _path_patterns():
    """Most literal first, so that /issues/comments is not taken for an issue's number."""
    templates = sorted(_rest()["paths"], key=lambda template: template.count("{"))
    return [
        (
            re.sub(r"\{[^}]+}", "[^/]+", template.replace("/contents/{path}", "/contents/.+")),
            template,
        )
        for template in templates
    ]


def operation(method, path):
    # GitHub redirects to this form but does not list it.
    path = re.sub(r"^/repositories/\d+", "/repos/owner/name", path)
    for pattern, template in _path_patterns():
        if method.lower() in _rest()["paths"][template] and re.fullmatch(pattern, path):
            return _rest()["paths"][template][method.lower()]
    raise LookupError(f"GitHub has no {method} {path}")


def answer_problems(method, path, status, data):
    response = operation(method, path)["responses"].get(str(status))
    if response is None:
        return [f"status {status} is not documented"]
    return _problems(_rest(), response, data)


def request_problems(method, path, query, data):
    described = operation(method, path)
    known = {_resolve(_rest(), each)["name"] for each in described.get("parameters", [])}
    unknown = [f"no parameter {name}" for name in query if name not in known]
    if data is None:
        return unknown
    return unknown + _problems(_rest(), described.get("requestBody", {}), data)


def payload_problems(event, payload):
    document = _load("openapi-webhooks/generated/api.github.com.json")
    name = "-".join(filter(None, (event, payload.get("action")))).replace("_", "-")
    return _problems(document, document["webhooks"][name]["post"]["requestBody"], payload)


def example_payloads():
    """(event, payload) for every example of every event."""
    events = _load("webhooks-examples/api.github.com/index.json")
    return [(event["name"], payload) for event in events for payload in event["examples"]]
