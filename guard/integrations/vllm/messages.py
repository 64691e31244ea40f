"""What the server, the scheduler and the model's process tell each other."""

from typing import Literal

import msgspec

KEY = "residual_guard"  # in a request's `extra_args`, and in its outputs' `kv_transfer_params`

Ids = tuple[int, ...]
Outcome = Literal["passed", "flagged", "incomplete", "read", "malformed", "too_large", "unsupported", "failed"]


class Order(msgspec.Struct, frozen=True):
    """What to do with a prompt. It travels as bytes, which no client can put in a JSON request.

    Attributes:
        read_only: Report the prompt's activations, and no verdict.
        untrusted: Texts in the prompt to screen as `tool` text.
        salt: The request's `cache_salt`. Only requests with the same one share verdicts.
        decoded: The activations of the passages that an earlier report wanted.
    """

    read_only: bool = False
    untrusted: tuple[str, ...] = ()
    salt: str | None = None
    decoded: tuple[tuple[Ids, bytes], ...] = ()


class Job(msgspec.Struct, frozen=True):
    """A prompt whose last position is computed in this step, and the cache blocks that hold all of its positions."""

    request_id: str
    ids: list[int]
    blocks: list[int]
    order: bytes | None


class Report(msgspec.Struct, frozen=True):
    """The answer to a job. It holds no text from the prompt.

    Attributes:
        proceed: Whether the request may have its tokens.
        verdicts: Their summaries as compressed JSON, since a copy goes with every token.
        wanted: Decoded passages that the model must read before there is a verdict.
        activations: Each layer's [tokens, width], in the safetensors format.
    """

    outcome: Outcome
    message: str = ""
    proceed: bool = False
    verdicts: bytes = b""
    wanted: tuple[Ids, ...] = ()
    activations: bytes = b""


UNSEEN = Report("failed", "The guard did not see every position of the prompt, so it was not judged.")
