"""The Litestar app: which path leads where."""

from collections.abc import Callable
from importlib.resources import files
from typing import NamedTuple

from litestar import Litestar, Request, Response, get, post
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from residual_guard.features import load_vocabulary
from residual_guard.server import openapi
from residual_guard.server.endpoint import Endpoint
from residual_guard.server.facts import Vocabulary, bundle_facts
from residual_guard.server.litellm_guardrail import GUARDRAIL
from residual_guard.server.moderations import MODERATIONS
from residual_guard.server.native import EXPLAIN, SCAN
from residual_guard.server.refusals import Code, Refusal, unexpected
from residual_guard.server.responses import encode
from residual_guard.server.service import Service

_ENDPOINTS = (SCAN, EXPLAIN, MODERATIONS, GUARDRAIL)
_ROUTING_CODES: dict[int, Code] = {404: "not_found", 405: "wrong_method"}
_PAGE_FILES = {
    "/": ("index.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
    "/api.js": ("api.js", "text/javascript"),
    "/cards.js": ("cards.js", "text/javascript"),
    "/shading.js": ("shading.js", "text/javascript"),
}
_READING_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


class _Reading(NamedTuple):
    """A GET route."""

    path: str
    read: Callable[[Request], bytes]
    media_type: str = "application/json"


def create_app(service: Service) -> Litestar:
    """The app starts `service`, and closes it at shutdown."""
    readings = [*_readings(service), *_page_files()]
    return Litestar(
        [
            *(_screening_route(service, endpoint) for endpoint in _ENDPOINTS),
            *(_reading_route(service, reading) for reading in readings),
        ],
        on_startup=[service.start],
        on_shutdown=[service.close],
        exception_handlers={Exception: _error_response},
        openapi_config=None,
        logging_config=None,  # or Litestar reconfigures the root logger
        debug=False,
    )


def _screening_route(service: Service, endpoint: Endpoint) -> HTTPRouteHandler:
    @post(endpoint.path, status_code=200)
    async def screen(request: Request) -> ASGIResponse:
        return await service.answer(endpoint, request.headers, request.receive)

    return screen


def _reading_route(service: Service, reading: _Reading) -> HTTPRouteHandler:
    @get(reading.path)
    async def respond(request: Request) -> ASGIResponse:
        service.check_host(request.headers)
        return ASGIResponse(body=reading.read(request), media_type=reading.media_type, headers=_READING_HEADERS)

    return respond


def _readings(service: Service) -> list[_Reading]:
    vocabulary = load_vocabulary(service.guard.bundle.folder)

    def keyed(read: Callable[[Request], bytes]) -> Callable[[Request], bytes]:
        def checked(request: Request) -> bytes:
            service.keys.check(request.headers)
            return read(request)

        return checked

    def feature(request: Request) -> bytes:
        if (entry := vocabulary.get(request.path_params["feature_id"])) is None:
            raise Refusal("not_found", "The vocabulary has no feature with this id. /v1/features lists them.")
        return encode(entry)

    def ready(_: Request) -> bytes:
        service.check_ready()
        return encode({"status": "ready"})

    return [
        _Reading("/healthz", _fixed(encode({"status": "alive"}))),
        _Reading("/readyz", ready),
        _Reading("/schema/openapi.json", _fixed(encode(openapi.describe(_ENDPOINTS, bool(service.keys))))),
        _Reading("/metrics", keyed(lambda _: service.metrics.render()), "text/plain; version=0.0.4"),
        _Reading("/v1/bundle", keyed(_fixed(encode(bundle_facts(service.guard))))),
        _Reading("/v1/features", keyed(_fixed(encode(Vocabulary(features=list(vocabulary.values())))))),
        _Reading("/v1/features/{feature_id:int}", keyed(feature)),
    ]


def _page_files() -> list[_Reading]:
    folder = files("residual_guard.server") / "page"
    return [
        _Reading(path, _fixed((folder / name).read_bytes()), media_type)
        for path, (name, media_type) in _PAGE_FILES.items()
    ]


def _fixed(body: bytes) -> Callable[[Request], bytes]:
    return lambda _: body


def _error_response(_: Request, error: Exception) -> Response[bytes]:
    headers = {}
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException) and error.status_code < 500:
        code = _ROUTING_CODES.get(error.status_code, "malformed")
        refusal = Refusal(code, f"{error.detail}. /schema/openapi.json lists the routes and their methods.")
        headers = error.headers or {}
    else:
        refusal = unexpected(error)
    return Response(
        encode(refusal.answer()),
        status_code=refusal.status,
        media_type="application/json",
        headers=headers | refusal.headers,
    )
