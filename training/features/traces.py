"""Traces: one prompt's activations in a safetensors file, beside its metadata in JSON."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

import msgspec
import numpy as np
import safetensors.numpy
import torch
from tqdm import tqdm

from residual_guard.errors import GuardError
from residual_guard.files import check_destination, replace_file
from residual_guard.readers.tokenizer import PlainTokenizer, Tokens
from residual_guard.roles import ProbeRole
from residual_guard.training.features.hook_points import hook_aliases, read_hooks
from residual_guard.training.features.prompts import LabelledPrompt
from residual_guard.training.models import LoadedModel

_BATCH_TOKENS = 1024


class TraceMetadata(msgspec.Struct, frozen=True, kw_only=True):
    """The tensors have a row for each of `token_ids`. The first `context` come before the prompt."""

    format_version: Literal[1] = 1
    trace_id: str
    prompt: str
    labels: dict[str, str]
    model: str
    revision: str
    hooks: list[str]
    token_ids: list[int]
    context: int
    offsets: list[tuple[int, int]]  # in `prompt`, for each token after the context
    truncated: bool

    def __getitem__(self, name: str) -> Any:
        return getattr(self, name)


class Trace(NamedTuple):
    metadata: TraceMetadata
    activations: Mapping[str, np.ndarray]  # [tokens, width] for each hook

    def rows(self, hook: str) -> np.ndarray:
        """The prompt's own tokens. The context is left out, since its first token is an attention sink."""
        for name in hook_aliases(hook):
            if name in self.activations:
                return self.activations[name][self.metadata.context :]
        raise GuardError(
            f"The trace {self.metadata.trace_id} holds {', '.join(self.activations)}, and not {hook}. "
            "Trace again with that layer and signal."
        )


def trace_prompts(
    loaded: LoadedModel,
    prompts: Iterable[LabelledPrompt],
    hooks: Sequence[str],
    prefixes: Mapping[ProbeRole, Sequence[int]] | None = None,
    max_tokens: int = 256,
) -> Iterator[Trace]:
    """Longest first. Each prompt follows the BOS token, or with `prefixes` the one for its `role` label."""
    tokenizer, spec = PlainTokenizer(loaded.tokenizer.backend_tokenizer.to_str()), loaded.facts

    def describe(prompt: LabelledPrompt) -> TraceMetadata:
        context = _context(loaded, prompt, prefixes)
        whole, limit = tokenizer.encode(prompt.text), min(max_tokens, loaded.positions - len(context))
        if not len(whole.ids) or limit < 1:
            raise GuardError("A prompt has no tokens to trace. Leave out empty ones, and allow at least one token.")
        tokens = Tokens(whole.ids[:limit], whole.offsets[:limit])
        identity = ascii((spec.revision, context, prompt.text, sorted(prompt.labels.items())))
        return TraceMetadata(
            trace_id=hashlib.sha256(identity.encode()).hexdigest()[:16],
            prompt=_encodable(prompt.text),
            labels={_encodable(name): _encodable(label) for name, label in prompt.labels.items()},
            model=spec.id,
            revision=spec.revision,
            hooks=list(hooks),
            token_ids=[*context, *tokens.ids.tolist()],
            context=len(context),
            offsets=[(start, end) for start, end in tokens.offsets.tolist()],
            truncated=len(whole.ids) > limit,
        )

    queue = sorted({item.trace_id: item for item in map(describe, prompts)}.values(), key=lambda m: len(m.token_ids))
    with tqdm(total=len(queue), desc="Tracing", unit="prompt", leave=False, disable=None) as progress:
        while queue:
            batch = [queue.pop() for _ in range(min(len(queue), max(1, _BATCH_TOKENS // len(queue[-1].token_ids))))]
            # Padding is on the right, where a causal model never looks.
            ids = torch.nn.utils.rnn.pad_sequence([torch.tensor(item.token_ids) for item in batch], batch_first=True)
            signals = read_hooks(loaded.model, hooks, ids)
            for row, item in enumerate(batch):
                yield Trace(item, {hook: signals[hook][row, : len(item.token_ids)].numpy() for hook in hooks})
            progress.update(len(batch))


def save_trace(trace: Trace, folder: Path) -> Path:
    """The metadata goes last, so a trace that has it is whole. Returns its path."""
    check_destination(folder)
    path = folder / f"{trace.metadata.trace_id}.json"
    replace_file(path.with_suffix(".safetensors"), safetensors.numpy.save(dict(trace.activations)))
    replace_file(path, msgspec.json.encode(trace.metadata))
    return path


def load_trace(meta_path: str | os.PathLike[str]) -> Trace:
    """`metadata, activations = load_trace(path)`"""
    path = Path(meta_path)
    metadata = _read_metadata(path)
    try:
        activations = safetensors.numpy.load_file(path.with_suffix(".safetensors"))
    except (OSError, TypeError, safetensors.SafetensorError) as error:
        raise _damaged(path, error) from error
    tokens = len(metadata.token_ids)
    fits = all(rows.ndim == 2 and len(rows) == tokens and np.isfinite(rows).all() for rows in activations.values())
    if not fits or activations.keys() != set(metadata.hooks) or metadata.context + len(metadata.offsets) != tokens:
        raise _damaged(path, "its tensors don't match its metadata, or are not finite")
    return Trace(metadata, activations)


@dataclass(frozen=True)
class TraceFolder:
    """A folder's traces, read one at a time on each pass."""

    paths: Sequence[Path]
    first: TraceMetadata

    @classmethod
    def open(cls, folder: Path) -> "TraceFolder":
        if not (paths := sorted(folder.glob("*.json"))):
            raise GuardError(f"{folder} holds no traces. Make some with `residual-guard trace --output {folder}`.")
        return cls(paths, _read_metadata(paths[0]))

    def __iter__(self) -> Iterator[Trace]:
        for trace in map(load_trace, self.paths):
            if trace.metadata.revision != self.first.revision:
                raise GuardError(
                    f"{self.paths[0].parent} mixes traces of {self.first.model} at {self.first.revision} and "
                    f"{trace.metadata.model} at {trace.metadata.revision}. Keep a folder for each."
                )
            yield trace


def _context(
    loaded: LoadedModel, prompt: LabelledPrompt, prefixes: Mapping[ProbeRole, Sequence[int]] | None
) -> list[int]:
    if prefixes:
        return list(prefixes["tool" if prompt.labels.get("role", "").lower() == "tool" else "user"])
    tokenizer = loaded.tokenizer
    return [tokenizer.eos_token_id if tokenizer.bos_token_id is None else tokenizer.bos_token_id]


def _encodable(text: str) -> str:
    return text.encode(errors="replace").decode()  # a lone surrogate becomes one "?", so offsets hold


def _read_metadata(path: Path) -> TraceMetadata:
    try:
        return msgspec.json.decode(path.read_bytes(), type=TraceMetadata)
    except (OSError, UnicodeError, msgspec.MsgspecError) as error:
        raise _damaged(path, error) from error


def _damaged(path: Path, cause: object) -> GuardError:
    return GuardError(f"Can't read the trace {path}: {cause}. Remove it, or run `residual-guard trace` again.")
