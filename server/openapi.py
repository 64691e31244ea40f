"""The OpenAPI schema. Screening routes read their own bodies, so Litestar can't derive it."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

import msgspec

from residual_guard.features import Entry
from residual_guard.server.endpoint import Endpoint
from residual_guard.server.facts import BundleFacts, Vocabulary
from residual_guard.server.refusals import STATUSES, Code, ErrorAnswer

_SCREENING_REFUSALS: tuple[Code, ...] = (
    "malformed",
    "unauthorised",
    "forbidden",
    "too_slow",
    "too_large",
    "failed",
    "overloaded",
)
_FEATURE_ID = {"name": "feature_id", "in": "path", "required": True, "schema": {"type": "integer", "minimum": 0}}
_KEY_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "header": {"type": "apiKey", "in": "header", "name": "x-api-key"},
}


def describe(endpoints: Sequence[Endpoint], needs_key: bool) -> dict[str, Any]:
    components: dict[str, Any] = {}

    def content(*kinds: Any) -> dict[str, Any]:
        schemas, named = msgspec.json.schema_components(kinds, ref_template="#/components/schemas/{name}")
        components.update(named)
        return {"content": {"application/json": {"schema": {"anyOf": schemas} if len(kinds) > 1 else schemas[0]}}}

    def operation(summary: str, answer: dict[str, Any], *refusals: Code, **more: Any) -> dict[str, Any]:
        errors = {str(STATUSES[code]): {"description": code, **content(ErrorAnswer)} for code in refusals}
        return {"summary": summary, "responses": {"200": {"description": "OK", **answer}, **errors}, **more}

    posts = {
        endpoint.path: operation(
            endpoint.summary,
            content(*endpoint.answers),
            *(() if endpoint.refusal_as_answer else _SCREENING_REFUSALS),
            operationId=endpoint.name,
            requestBody={"required": True, **content(*endpoint.requests)},
        )
        for endpoint in endpoints
    }

    def reading(summary: str, answer: dict[str, Any], *refusals: Code, **more: Any) -> dict[str, Any]:
        return operation(summary, answer, "forbidden", *refusals, **more)

    gets = {
        "/v1/bundle": reading("The bundle's facts", content(BundleFacts), "unauthorised"),
        "/v1/features": reading("The feature vocabulary", content(Vocabulary), "unauthorised"),
        "/v1/features/{feature_id}": reading(
            "One feature", content(Entry), "unauthorised", "not_found", parameters=[_FEATURE_ID]
        ),
        "/metrics": reading("Prometheus metrics", {"content": {"text/plain": {}}}, "unauthorised"),
        "/healthz": reading("The process is alive", content(dict[str, str]), security=[]),
        "/readyz": reading(
            "The model has passed its self-test, and there is room for a request",
            content(dict[str, str]),
            "not_ready",
            security=[],
        ),
    }
    verdict = components["Verdict"]  # `flagged` is a property, which only `to_dict` adds
    verdict["properties"]["flagged"] = {"type": "boolean"}
    verdict["required"].append("flagged")
    return {
        "openapi": "3.1.0",
        "info": {"title": "residual-guard", "version": version("residual-guard")},
        "paths": {path: {"post": post} for path, post in posts.items()}
        | {path: {"get": get} for path, get in gets.items()},
        "components": {"schemas": components, "securitySchemes": _KEY_SCHEMES},
        "security": [{name: []} for name in _KEY_SCHEMES] if needs_key else [],
    }
