"""Why a request got no verdict."""

import logging
import traceback
from typing import Annotated, TypedDict

import msgspec

from residual_guard.errors import GuardError

STATUSES = {
    "malformed": 400,
    "unauthorised": 401,
    "forbidden": 403,
    "not_found": 404,
    "wrong_method": 405,
    "too_slow": 408,
    "too_large": 413,
    "client_gone": 499,
    "failed": 500,
    "overloaded": 503,
    "not_ready": 503,
}
_HEADERS = {401: {"www-authenticate": "Bearer"}, 503: {"retry-after": "1"}}
_MAX_MESSAGE = 500

logger = logging.getLogger(__name__)


class ErrorDetail(TypedDict):
    code: Annotated[str, msgspec.Meta(extra_json_schema={"enum": list(STATUSES)})]
    message: str


class ErrorResponse(TypedDict):
    """No verdict was given. Treat it as a block."""

    error: ErrorDetail


class ApiError(GuardError):
    """The message is for the caller alone: it can quote a field's name, so only the code is logged."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code)
        self.code, self.message, self.status = code, message[:_MAX_MESSAGE], STATUSES[code]
        self.headers = _HEADERS.get(self.status, {})

    def body(self) -> ErrorResponse:
        return {"error": {"code": self.code, "message": self.message}}


def overloaded(cause: str) -> ApiError:
    return ApiError("overloaded", f"The server is overloaded: {cause}. Try again shortly, or add a replica.")


def client_gone() -> ApiError:
    return ApiError("client_gone", "The client closed the connection.")


def as_api_error(error: Exception) -> ApiError:
    if isinstance(error, GuardError):
        return error if isinstance(error, ApiError) else ApiError("failed", str(error))
    # The message stays out of the log, since it may quote a prompt.
    logger.error("Unexpected %s at:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return ApiError("failed", "The server failed unexpectedly and gave no verdict. Its log has the traceback.")
