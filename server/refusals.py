"""Why a request got no verdict."""

import logging
import traceback
from typing import Literal, TypedDict

from residual_guard.errors import GuardError

Code = Literal[
    "malformed",
    "unauthorised",
    "forbidden",
    "not_found",
    "wrong_method",
    "too_slow",
    "too_large",
    "client_gone",
    "failed",
    "overloaded",
    "not_ready",
]
STATUSES: dict[Code, int] = {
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
_LONGEST_MESSAGE = 500

logger = logging.getLogger(__name__)


class Problem(TypedDict):
    code: Code
    message: str


class ErrorAnswer(TypedDict):
    """No verdict was given. Treat it as a block."""

    error: Problem


class Refusal(GuardError):
    """The message is for the caller alone: it can quote a field's name, so only the code is logged."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(code)
        self.code, self.message, self.status = code, message[:_LONGEST_MESSAGE], STATUSES[code]
        self.headers = _HEADERS.get(self.status, {})

    def answer(self) -> ErrorAnswer:
        return {"error": {"code": self.code, "message": self.message}}


def overloaded(cause: str) -> Refusal:
    return Refusal("overloaded", f"The server is overloaded: {cause}. Try again shortly, or add a replica.")


def client_gone() -> Refusal:
    return Refusal("client_gone", "The client closed the connection.")


def unexpected(error: Exception) -> Refusal:
    """Log where `error` came from. Its message stays out of the log, since it may quote a prompt."""
    logger.error("Unexpected %s at:\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
    return Refusal("failed", "The server failed unexpectedly and gave no verdict. Its log has the traceback.")
