"""Stands between the server's routes and the engine: no output goes out without a report that lets it."""

import asyncio
import copy
import time
import uuid
import zlib
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Any

import msgspec

from residual_guard.audit import AuditLog, guard_fields, request_fields
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.integrations.vllm.messages import KEY, UNSEEN, Ids, Order, Report
from residual_guard.integrations.vllm.responses import Exchange, Refusal, current_exchange
from residual_guard.integrations.vllm.screening import unpack
from residual_guard.integrations.vllm.support import wrong_bundle
from residual_guard.wrap.drift import stream_drift

Outputs = AsyncGenerator[Any, None]

_MAX_MARKS = 256  # each is searched for while the batch waits
_MAX_ATTEMPTS = 3  # two suffice, unless a detector chooses what to read by what it has read


class Gate:
    def __init__(self, guard: Guard, generate: Callable[..., Outputs], one_token: Any, audit: AuditLog) -> None:
        """`generate` is the engine's own, and `one_token` its sampling parameters for a prompt that is only read."""
        self._guard, self._generate, self._one_token = guard, generate, one_token
        self._audit, self._audit_fields = audit, guard_fields(guard)

    async def check_drift(self, max_drift: float) -> float:
        """The canary takes a prompt's own path, so this also fails if the engine's cache is not read rightly."""
        bundle = self._guard.bundle
        try:
            _, activations = await self._read(bundle.manifest.canary.ids, None)
        except Refusal as error:
            raise GuardError(f"The guard can't read this engine's activations. {error}") from error
        drift = stream_drift(unpack(activations, self._guard.pipeline.layers), bundle)
        if not drift <= max_drift:  # so that NaN fails too
            problem = f"this model's activations have drifted {drift:.2f} from its canary"
            raise wrong_bundle(bundle, f"{problem}, past the limit of {max_drift}")
        return drift

    async def generate(self, prompt: Any, sampling_params: Any, request_id: str, **options: Any) -> Outputs:
        """Takes the place of the engine's `generate`, and raises `Refusal`."""
        exchange, started = current_exchange.get(Exchange()), time.perf_counter()
        is_logged = False

        def log(outcome: str, verdicts: bytes = b"") -> None:
            nonlocal is_logged
            if not is_logged:
                fields = request_fields(exchange.id, exchange.route, outcome, time.perf_counter() - started)
                details = {"verdicts": msgspec.Raw(zlib.decompress(verdicts))} if verdicts else {}
                self._audit.add(msgspec.json.encode(fields | self._audit_fields | details | exchange.tags))
            is_logged = True

        try:
            order = _first_order(prompt, sampling_params, self._guard.policy.max_characters)
            for _ in range(_MAX_ATTEMPTS):
                outputs = self._generate(prompt, _with_order(sampling_params, order), request_id, **options)
                async with aclosing(outputs):
                    report = UNSEEN
                    async for output in outputs:
                        # An output with no tokens and no report is the engine's own abort or error.
                        if (found := _take_report(output)) or any(choice.token_ids for choice in output.outputs):
                            report = found or UNSEEN
                            if not report.proceed:
                                break
                            log(report.outcome, report.verdicts)
                            exchange.has_passed = True
                        yield output
                    else:
                        log("failed")
                        return
                if not report.wanted:
                    break
                decoded = await asyncio.gather(*(self._read(ids, order.salt) for ids in report.wanted))
                order = msgspec.structs.replace(order, decoded=(*order.decoded, *decoded))
            report = UNSEEN if report.wanted else report
            log(report.outcome, report.verdicts)
            raise Refusal(report.outcome, report.message)
        except Refusal as refusal:
            exchange.refusal = exchange.refusal or refusal
            log(refusal.outcome)
            raise
        except Exception:
            log("failed")
            raise
        finally:
            log("client_gone")

    async def _read(self, ids: Ids, salt: str | None) -> tuple[Ids, bytes]:
        """The salt of the prompt that `ids` came from keeps them from other users' prefix caches."""
        prompt = {"type": "token", "prompt_token_ids": list(ids), "cache_salt": salt}
        params = _with_order(self._one_token, Order(read_only=True))
        outputs = [output async for output in self._generate(prompt, params, f"guard-{uuid.uuid4().hex}")]
        report = _take_report(outputs[-1]) or UNSEEN
        if not report.activations:
            raise Refusal(report.outcome, report.message)
        return ids, report.activations


def _first_order(prompt: Any, params: Any, max_characters: int) -> Order:
    if not isinstance(prompt, dict) or prompt.get("type") != "token":
        raise Refusal("unsupported", "The guard reads only text. Leave out media, prompt embeddings and live input.")
    untrusted = (params.extra_args or {}).get("untrusted", [])
    texts = untrusted if isinstance(untrusted, list) else [untrusted]
    if not all(isinstance(text, str) for text in texts):
        raise Refusal("malformed", "vllm_xargs.untrusted must be a text from the prompt, or a list of them.")
    if len(distinct := tuple(dict.fromkeys(texts))) > _MAX_MARKS or sum(map(len, distinct)) > max_characters:
        limits = f"{_MAX_MARKS} texts and {max_characters:,} characters"
        raise Refusal("too_large", f"vllm_xargs.untrusted takes at most {limits}. Join neighbouring texts.")
    return Order(untrusted=distinct, salt=prompt.get("cache_salt"))


def _with_order(params: Any, order: Order) -> Any:
    params = copy.copy(params)
    params.extra_args = {**(params.extra_args or {}), KEY: msgspec.msgpack.encode(order)}
    return params


def _take_report(output: Any) -> Report | None:
    """It is removed, or vLLM would show it to the client."""
    encoded, output.kv_transfer_params = (output.kv_transfer_params or {}).get(KEY), None
    return msgspec.msgpack.decode(encoded, type=Report) if encoded else None
