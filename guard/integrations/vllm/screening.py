"""Judges prompts from the residual stream that the engine keeps in its cache. Runs beside the model."""

import hashlib
import logging
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import msgspec
import numpy as np
import safetensors.torch
import torch

from residual_guard.audit import summarise
from residual_guard.errors import Blocked, GuardError, InputTooLarge
from residual_guard.guard import Guard
from residual_guard.integrations.vllm.messages import UNSEEN, Ids, Job, Order, Report
from residual_guard.readers import Visit
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole
from residual_guard.verdict import Verdict
from residual_guard.verdict_cache import DEFAULT_CACHE_SIZE, VerdictCache, turn_key
from residual_guard.wrap.detokenizer import Detokenizer
from residual_guard.wrap.prefill import PromptScanner
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.recovery import RoleRecovery

MAX_DECODED_TOKENS = 32_768  # their activations are held in memory, and sent between processes

logger = logging.getLogger("residual_guard")


def unpack(activations: bytes, layers: list[int]) -> dict[int, np.ndarray]:
    """Each layer's [tokens, width], from a report."""
    stream = safetensors.torch.load(activations)["stream"].float()
    return {layer: stream[:, index].numpy() for index, layer in enumerate(layers)}


class DecodedReader:
    """Serves passages that the engine has read, and notes the others, since a step can't run the model again."""

    def __init__(self, guard: Guard, tokenizer: Any) -> None:
        self.tokenizer = PlainTokenizer(tokenizer.backend_tokenizer.to_str())
        self._pipeline, self._width = guard.pipeline, guard.bundle.manifest.model.width
        self.known: dict[Ids, bytes] = {}
        self.wanted: set[Ids] = set()

    def read(self, ids: np.ndarray, role: ProbeRole, visit: Visit) -> None:
        prefix, layers, count = self._pipeline.framing.prefix[role], self._pipeline.layers, len(ids)
        framed = (*prefix, *ids.tolist())
        if framed in self.known:
            streams = unpack(self.known[framed], layers)
        else:
            # Placeholders let the scan go on to find every passage. Its verdicts are then thrown away.
            self.wanted.add(framed)
            if sum(map(len, [*self.known, *self.wanted])) > MAX_DECODED_TOKENS:
                raise InputTooLarge(f"The prompt's encoded passages have over {MAX_DECODED_TOKENS:,} tokens. Split it.")
            streams = dict.fromkeys(layers, np.ones((len(framed), self._width), np.float32))
        for layer, stream in streams.items():
            count = count and visit(layer, stream[len(prefix) :][:count])

    def matmul(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        return (torch.tensor(left) @ torch.tensor(right)).numpy()


class Screener:
    def __init__(
        self, guard: Guard, tokenizer: Any, cache: torch.Tensor, block_size: int, trusted: Sequence[str] = ()
    ) -> None:
        """`cache` is [pages, layers, positions, width], with the pipeline's layers. A block has one page or more."""
        self._cache, self._block_size = cache, block_size
        self._reader = reader = DecodedReader(guard, tokenizer)
        self._pipeline = pipeline = replace(guard.pipeline, in_generation=True, reader=lambda: reader)
        self._detokenizer = detokenizer = Detokenizer(tokenizer)
        self._recovery = RoleRecovery(tokenizer, detokenizer, pipeline)
        self._scanner, self._passed = PromptScanner(pipeline), VerdictCache(DEFAULT_CACHE_SIZE)
        self._trusted = [detokenizer.decode(detokenizer.encode(text).ids).text.strip() for text in trusted]

    def report(self, job: Job) -> Report:
        """Never raises, since that would stop the engine and every other request."""
        try:
            order = msgspec.msgpack.decode(job.order, type=Order) if job.order else Order()
            if (stream := self._gather(job)) is None:
                return UNSEEN
            if order.read_only:
                return Report("read", activations=safetensors.torch.save({"stream": stream.contiguous().cpu()}))
            return self._judge(job.ids, stream, order)
        except InputTooLarge as error:
            return Report("too_large", str(error))
        except GuardError as error:
            return Report("failed", str(error))
        except Exception as error:  # its words may quote the prompt
            logger.error("Screening failed with a %s.", type(error).__name__)
            return Report("failed", f"The guard failed with a {type(error).__name__}, so the prompt was not judged.")

    def _gather(self, job: Job) -> torch.Tensor | None:
        """[tokens, layers, width], whichever request or chunk computed each position."""
        size, page, count = self._block_size, self._cache.shape[2], len(job.ids)
        blocks = job.blocks[: -(-count // size)]
        if len(blocks) * size < count or 0 in blocks:  # block 0 stands in for one that was dropped
            return None
        slots = torch.from_numpy((np.array(blocks)[:, None] * size + np.arange(size)).ravel()[:count])
        slots = slots.to(self._cache.device)
        return self._cache[slots // page, :, slots % page]

    def _judge(self, ids: list[int], stream: torch.Tensor, order: Order) -> Report:
        text = self._detokenizer.decode(ids).text if self._trusted else ""
        try:
            trusted = [known for known in self._trusted if known in text]
            prompt = self._recovery.prompt(ids, order.untrusted or None, trusted or None)
        except InputTooLarge:
            raise
        except GuardError as error:
            return Report("malformed", str(error))
        self._reader.known, self._reader.wanted = dict(order.decoded), set()
        try:
            verdicts = list(self._verdicts(prompt, _turn_keys(prompt, ids, order.salt), stream))
        finally:
            self._reader.known = {}
            if self._reader.wanted:
                self._scanner.forget()  # it may have kept a verdict on placeholders
        if self._reader.wanted:
            return Report("incomplete", wanted=tuple(self._reader.wanted))
        summaries = zlib.compress(msgspec.json.encode([summarise(verdict) for verdict in verdicts]))
        if flagged := [(0, verdict) for verdict in verdicts if verdict.flagged]:
            message = str(Blocked([verdicts], "prompt", flagged))
            return Report("flagged", message, not self._pipeline.policy.enforces, summaries)
        return Report("passed", proceed=True, verdicts=summaries)

    def _verdicts(self, prompt: Prompt, keys: Iterator[bytes], stream: torch.Tensor) -> Iterator[Verdict]:
        """A chat's earlier turns cost the engine nothing, with its prefix cache, so they aren't scanned again."""
        prefill = {layer: stream[None, :, index] for index, layer in enumerate(self._pipeline.layers)}
        for item, key in zip(prompt, keys, strict=True):
            if not (verdict := self._passed.get(key)):
                [[verdict]] = self._scanner.verdicts([[item]], prefill)
                if not verdict.flagged and not self._reader.wanted:
                    self._passed.put(key, verdict)
            yield verdict


def _turn_keys(prompt: Prompt, ids: list[int], salt: str | None) -> Iterator[bytes]:
    """Activations depend on every earlier token, so each key covers those, and the earlier turns' roles."""
    digest, start = hashlib.sha256(repr(salt).encode()), 0
    for item in prompt:
        end = max([start, *(max(at.columns) + 1 for at in item.alignments if at)])
        digest.update(msgspec.msgpack.encode((ids[start:end], turn_key(item.turn, with_history=False))))
        yield digest.digest()
        start = end
