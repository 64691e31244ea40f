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
from residual_guard.integrations.vllm.activations import PagedActivations, PagedPrompt, ScoredSegment
from residual_guard.integrations.vllm.messages import UNSEEN, Ids, Job, Order, Report
from residual_guard.readers import Visit
from residual_guard.readers.prefill import DeviceCopies
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import ProbeRole
from residual_guard.verdict import Verdict
from residual_guard.verdict_cache import BoundedCache, turn_key
from residual_guard.wrap.detokenizer import Detokenizer
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.recovery import RoleRecovery

MAX_DECODED_TOKENS = 32_768  # their activations are held in memory, and sent between processes

logger = logging.getLogger("residual_guard")


def unpack(activations: bytes, layers: list[int]) -> dict[int, np.ndarray]:
    """Each layer's [tokens, width], from a report."""
    streams = safetensors.torch.load(activations)
    return {layer: streams[str(layer)].float().numpy() for layer in layers}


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
        self._streams = dict(zip(guard.pipeline.layers, cache.unbind(1), strict=True))
        self._block_size, self._page_size = block_size, cache.shape[2]
        self._reader = reader = DecodedReader(guard, tokenizer)
        self._pipeline = pipeline = replace(guard.pipeline, in_generation=True, reader=lambda: reader)
        self._detokenizer = detokenizer = Detokenizer(tokenizer)
        self._recovery = RoleRecovery(tokenizer, detokenizer, pipeline)
        self._verdict_cache, self._scored = guard.cache, BoundedCache[ScoredSegment](guard.cache.size)
        self._copies: DeviceCopies = {}
        self._trusted = [detokenizer.decode(detokenizer.encode(text).ids).text.strip() for text in trusted]

    def report(self, job: Job) -> Report:
        """Never raises, since that would stop the engine and every other request."""
        try:
            order = msgspec.msgpack.decode(job.order, type=Order) if job.order else Order()
            if (places := self._places(job)) is None:
                return UNSEEN
            paged = PagedPrompt(np.array(job.ids, np.int32), order.salt, self._streams, places)
            if order.read_only:
                index = paged.index(slice(None))
                streams = {str(layer): stream[index].cpu() for layer, stream in self._streams.items()}
                return Report("read", activations=safetensors.torch.save(streams))
            return self._judge(job.ids, paged, order)
        except InputTooLarge as error:
            return Report("too_large", str(error))
        except GuardError as error:
            return Report("failed", str(error))
        except Exception as error:  # its words may quote the prompt
            logger.error("Screening failed with a %s.", type(error).__name__)
            return Report("failed", f"The guard failed with a {type(error).__name__}, so the prompt was not judged.")

    def _places(self, job: Job) -> np.ndarray | None:
        size, count = self._block_size, len(job.ids)
        blocks = job.blocks[: -(-count // size)]
        if len(blocks) * size < count or 0 in blocks:  # block 0 stands in for one that was dropped
            return None
        slots = (np.array(blocks)[:, None] * size + np.arange(size)).ravel()[:count]
        return np.array(np.divmod(slots, self._page_size))

    def _judge(self, ids: list[int], paged: PagedPrompt, order: Order) -> Report:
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
            verdicts = list(self._verdicts(prompt, paged))
        finally:
            self._reader.known = {}
        if self._reader.wanted:
            return Report("incomplete", wanted=tuple(self._reader.wanted))
        summaries = zlib.compress(msgspec.json.encode([summarise(verdict) for verdict in verdicts]))
        if flagged := [(0, verdict) for verdict in verdicts if verdict.flagged]:
            message = str(Blocked([verdicts], "prompt", flagged))
            return Report("flagged", message, not self._pipeline.policy.enforces, summaries)
        return Report("passed", proceed=True, verdicts=summaries)

    def _verdicts(self, prompt: Prompt, paged: PagedPrompt) -> Iterator[Verdict]:
        """A chat's earlier turns cost the engine nothing, with its prefix cache, so they aren't scanned again."""
        for item, key in zip(prompt, _turn_keys(prompt, paged), strict=True):
            if not (verdict := self._verdict_cache.get(key)):
                scored = self._scored if item is prompt[-1] else None  # no other turn can grow
                activations = [
                    PagedActivations(paged, at, self._copies, scored) if at else None for at in item.alignments
                ]
                verdict = self._pipeline.scan_turn(item.turn, activations)
                if not self._reader.wanted:  # or it may rest on placeholders
                    self._verdict_cache.put(key, verdict)
            yield item.locate(verdict)


def _turn_keys(prompt: Prompt, paged: PagedPrompt) -> Iterator[bytes]:
    """Activations depend on every earlier token, so each key covers those, and the earlier turns' roles and places."""
    digest, start = hashlib.sha256(f"prompt {paged.salt!r}".encode()), 0
    for item in prompt:
        end = max([start, *(at.columns[-1] + 1 for at in item.alignments if at)])
        place = paged.ids[start:end].data, item.origins
        digest.update(msgspec.msgpack.encode((place, turn_key(item.turn, with_history=False))))
        yield digest.digest()
        start = end
