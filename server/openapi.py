"""The OpenAPI schema. Litestar describes only the bodies that it parses, and screening routes parse their own."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec
from litestar.handlers import HTTPRouteHandler

from residual_guard.server.errors import STATUSES, ErrorResponse
from residual_guard.server.routes.base import ScreeningRoute

_SCREENING_ERRORS = ("malformed", "unauthorised", "forbidden", "too_slow", "too_large", "failed", "overloaded")
_FEATURE_ID = {"name": "feature_id", "in": "path", "required": True, "schema": {"type": "integer", "minimum": 0}}
_KEY_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "header": {"type": "apiKey", "in": "header", "name": "x-api-key"},
}


def describe(posts: Sequence[ScreeningRoute], gets: Sequence[HTTPRouteHandler], needs_key: bool) -> dict[str, Any]:
    components: dict[str, Any] = {}
    paths: dict[str, Any] = {}

    def content(*types: Any) -> dict[str, Any]:
        if types == (bytes,):
            return {"content": {"text/plain": {}}}
        schemas, named = msgspec.json.schema_components(types, ref_template="#/components/schemas/{name}")
        components.update(named)
        return {"content": {"application/json": {"schema": {"anyOf": schemas} if len(types) > 1 else schemas[0]}}}

    def operation(summary: str | None, types: Sequence[Any], codes: Sequence[str]) -> dict[str, Any]:
        errors = {str(STATUSES[code]): {"description": code, **content(ErrorResponse)} for code in codes}
        return {"summary": summary, "responses": {"200": {"description": "OK", **content(*types)}, **errors}}

    for route in posts:
        post = operation(route.summary, route.response_types, () if route.error_body else _SCREENING_ERRORS)
        body = {"required": True, **content(*route.request_types)}
        paths[route.path] = {"post": {**post, "operationId": route.name, "requestBody": body}}
    for handler in gets:
        codes = ["forbidden", *(["unauthorised"] if handler.guards else []), *handler.opt.get("errors", ())]
        get = operation(handler.summary, [handler.fn.__annotations__["return"]], codes)
        paths[min(handler.paths).replace(":int", "")] = {"get": get if handler.guards else {**get, "security": []}}
    paths["/v1/features/{feature_id}"]["get"]["parameters"] = [_FEATURE_ID]
    components["Verdict"]["properties"]["flagged"] = {"type": "boolean"}  # a property, which only `to_dict` adds
    components["Verdict"]["required"].append("flagged")
    return {
        "openapi": "3.1.0",
        "info": {"title": "residual-guard", "version": version("residual-guard")},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": _KEY_SCHEMES},
        "security": [{name: []} for name in _KEY_SCHEMES] if needs_key else [],
    }
