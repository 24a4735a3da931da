"""What `/openapi.json` says beyond what FastAPI finds out. Routes take these as keyword arguments."""

from typing import Any

from fastapi import FastAPI

from tabi.server.http.requests import IDEMPOTENCY_KEY
from tabi.server.http.schemas import Problem, ShownTable

PROBLEMS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, and nothing changed"},
    "503": {"model": Problem, "description": "Not stored; send it again"},
}
TOKEN: dict[str, Any] = {"openapi_extra": {"security": [{"seat": []}]}}
ANYONE: dict[str, Any] = {"openapi_extra": {"security": [{"seat": []}, {}]}}
GIVES_TABLE: dict[str, Any] = {"response_model": ShownTable}
TAKES_FILE: dict[str, Any] = {
    "openapi_extra": {
        "requestBody": {
            "required": True,
            "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
        }
    }
}
KEY_HEADER = {
    "name": "Idempotency-Key",
    "in": "header",
    "schema": {"type": "string", "pattern": f"^{IDEMPOTENCY_KEY.pattern}$"},
}
LANGUAGE = {"name": "lang", "in": "query", "schema": {"type": "string"}, "description": "A language's code"}


def repeatable(route: dict[str, Any]) -> dict[str, Any]:
    return {"openapi_extra": route.get("openapi_extra", {}) | {"parameters": [KEY_HEADER]}}


def complete(app: FastAPI) -> None:
    describe = app.openapi

    def openapi() -> dict[str, Any]:
        if app.openapi_schema is not None:
            return app.openapi_schema
        schema = describe()
        schema["components"]["securitySchemes"] = {"seat": {"type": "http", "scheme": "bearer"}}
        for path in schema["paths"].values():
            for operation in path.values():
                operation["parameters"] = [*operation.get("parameters", ()), LANGUAGE]
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
