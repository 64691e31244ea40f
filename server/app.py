"""The Litestar app: which path leads where."""

from importlib.resources import files
from pathlib import PurePath
from typing import Any

from litestar import Litestar, Request, Response, Router, get, post
from litestar.connection import ASGIConnection
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler
from litestar.response.base import ASGIResponse

from residual_guard.server import openapi
from residual_guard.server.errors import ApiError, as_api_error
from residual_guard.server.responses import encode
from residual_guard.server.routes.base import ScreeningRoute
from residual_guard.server.routes.info import info_handlers
from residual_guard.server.routes.litellm import GUARDRAIL
from residual_guard.server.routes.moderations import MODERATIONS
from residual_guard.server.routes.scan import CLEAN, EXPLAIN, SCAN
from residual_guard.server.service import Service

_SCREENING_ROUTES = (SCAN, EXPLAIN, CLEAN, MODERATIONS, GUARDRAIL)
_PAGE_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_GET_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def create_app(service: Service) -> Litestar:
    """The app starts `service`, and closes it at shutdown."""

    async def check_host(connection: ASGIConnection, _: Any) -> None:
        service.check_host(connection.headers)

    gets = info_handlers(service)
    schema = openapi.describe(_SCREENING_ROUTES, gets, bool(service.keys))
    gets.append(_static("/schema/openapi.json", encode(schema), "application/json"))
    for file in (files("residual_guard.server") / "page").iterdir():
        if media_type := _PAGE_MEDIA_TYPES.get(PurePath(file.name).suffix):
            gets.append(_static(f"/{file.name}".removesuffix("index.html"), file.read_bytes(), media_type))
    posts = [_screening_handler(service, route) for route in _SCREENING_ROUTES]
    return Litestar(
        [*posts, Router("/", route_handlers=gets, guards=[check_host], response_headers=_GET_HEADERS)],
        on_startup=[service.start],
        on_shutdown=[service.close],
        exception_handlers={Exception: _error_response},
        openapi_config=None,
        logging_config=None,  # or Litestar reconfigures the root logger
        debug=False,
    )


def _screening_handler(service: Service, route: ScreeningRoute) -> HTTPRouteHandler:
    @post(route.path, status_code=200)
    async def screen(request: Request) -> ASGIResponse:
        return await service.handle(route, request.headers, request.receive)

    return screen


def _static(path: str, body: bytes, media_type: str) -> HTTPRouteHandler:
    @get(path, media_type=media_type)
    async def respond() -> bytes:
        return body

    return respond


def _error_response(_: Request, raised: Exception) -> Response[bytes]:
    if isinstance(raised, HTTPException) and raised.status_code < 500:
        code = {404: "not_found", 405: "wrong_method"}.get(raised.status_code, "malformed")
        error = ApiError(code, f"{raised.detail}. /schema/openapi.json lists the routes and their methods.")
        error.headers = raised.headers or {}
    else:
        error = as_api_error(raised)
    return Response(
        encode(error.body()), status_code=error.status, media_type="application/json", headers=error.headers
    )
