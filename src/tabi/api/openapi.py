"""The OpenAPI document, made from the operations."""

import inspect
from datetime import date
from types import NoneType
from typing import Annotated, Any, Literal, get_args, get_origin

from tabi.api.call import IDEMPOTENCY_KEY
from tabi.api.fields import Problem
from tabi.api.operation import AT_A_TABLE, Field, Operation
from tabi.api.operations import OPERATIONS
from tabi.api.shapes import choices, fields_of
from tabi.api.written import Csv, Written
from tabi.engine import Json

JSON = "application/json"
_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", NoneType: "null"}
_SECURITY: dict[str, list[Json]] = {"public": [], "anyone": [{"seat": []}, {}], "viewer": [{"seat": []}, {}]}
_TAKES = {
    "file": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    "input": {JSON: {"schema": {"type": "object"}}},
}
_KEY = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "pattern": f"^{IDEMPOTENCY_KEY.pattern}$"},
}


def _object(fields: dict[str, tuple[Any, bool]], named: Json) -> Json:
    properties = {name: _schema(hint, named) for name, (hint, _) in fields.items()}
    return {"type": "object", "properties": properties, "required": [n for n in fields if fields[n][1]]}


def _schema(hint: Any, named: Json) -> Json:
    """Each `TypedDict` is added to those that are `named`."""
    origin, parts = get_origin(hint), get_args(hint)
    if hint is Any:
        return {}
    if hint is date:
        return {"type": "string", "format": "date"}
    if hint in _TYPES:
        return {"type": _TYPES[hint]}
    if sides := choices(hint):
        return {"anyOf": [_schema(side, named) for side in sides]}
    if origin in (Annotated, Written):
        return _schema(parts[0], named) | (parts[1].keywords if origin is Annotated else {})
    if origin is Literal:
        return {"enum": list(parts)}
    if origin is list:
        return {"type": "array", "items": _schema(parts[0], named)}
    if origin is dict:
        return {"type": "object", "additionalProperties": _schema(parts[1], named)}
    named[hint.__name__] = _object(fields_of(hint), named)
    return {"$ref": f"#/components/schemas/{hint.__name__}"}


def _describe(operation: Operation, named: Json) -> Json:
    def response(description: str, hint: Any) -> Json:
        content = {"text/csv": {}} if hint is Csv else {JSON: {"schema": _schema(hint, named)}}
        return {"description": description, "content": content}

    table = [Field("table", "path", str, True)] * operation.path.startswith(AT_A_TABLE)
    parameters = [
        {"name": name, "in": place, "required": required, "schema": _schema(hint, named)}
        for name, place, hint, required in (*table, *operation.fields, Field("lang", "query", str, False))
        if place != "body"
    ]
    described = {
        "operationId": operation.name,
        "description": inspect.getdoc(operation.handler) or "",
        "security": _SECURITY.get(operation.who, [{"seat": []}]),
        "parameters": [*parameters, *[_KEY] * operation.makes],
        "responses": {
            "200": response("Success", operation.answer),
            "4XX": response("The request was refused, and nothing changed", Problem),
            "503": response("The change was not stored. Send the request again", Problem),
        },
    }
    body = {each.name: (each.hint, each.required) for each in operation.fields if each.place == "body"}
    content = {JSON: {"schema": _object(body, named)}} if body else _TAKES.get(operation.takes or "")
    return described | ({"requestBody": {"required": True, "content": content}} if content else {})


def document(version: str, base: str) -> Json:
    paths: Json = {}
    named: Json = {}
    for each in OPERATIONS:
        paths.setdefault(f"/api{each.path}", {})[each.method.lower()] = _describe(each, named)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tabi", "version": version},
        **({"servers": [{"url": base}]} if base else {}),
        "paths": paths,
        "components": {"schemas": named, "securitySchemes": {"seat": {"type": "http", "scheme": "bearer"}}},
    }
