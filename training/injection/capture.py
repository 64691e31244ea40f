"""Runs the model over samples. The int8 reader does where it can, and else the model itself."""

import copy
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import torch
from msgspec import structs
from transformers import DynamicCache

from residual_guard.arrays import normalise
from residual_guard.bundle import Framing
from residual_guard.errors import UnsupportedModel
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.readers.torch_hooks import TorchReader, read_streams
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.data.contexts import Ids
from residual_guard.training.data.samples import Sample
from residual_guard.training.injection.activations import ActivationCache, Captured, cache_folder, through_reader
from residual_guard.training.models import LoadedModel
from residual_guard.training.precision import has_bfloat16

_BATCH_TOKENS = 1536
_BATCH_TOKENS_WITH_CONTEXT = 8192


@dataclass(frozen=True)
class Capturer:
    loaded: LoadedModel
    framing: Framing
    autocast: bool = False

    @property
    def _autocasts(self) -> bool:
        return self.autocast and has_bfloat16(self.loaded.model.device)

    @property
    def cache_name(self) -> str:
        model = self.loaded.model
        precision = "bfloat16" if self._autocasts else str(model.dtype).removeprefix("torch.")
        return f"{self.loaded.facts.revision}-{precision}" + ("" if model.device.type == "cpu" else "-gpu")

    def open_cache(self) -> ActivationCache:
        return ActivationCache(cache_folder(self.cache_name))

    def reader(self, layers: Sequence[int]) -> Int8Reader | TorchReader:
        """The reader that `scan` will use, unless the model is one for `wrap` alone."""
        if self.loaded.is_small:
            with suppress(UnsupportedModel):
                return Int8Reader(self.loaded.facts, self.framing, layers, threads=1)
        return TorchReader(self.loaded.model, self.loaded.tokenizer, self.framing, layers)

    def __call__(self, samples: Sequence[Sample], layers: Sequence[int]) -> Captured:
        by_context: dict[Ids, list[Sample]] = defaultdict(list)
        for sample in sorted(samples, key=lambda sample: -len(sample.ids)):
            by_context[sample.context].append(sample)
        # On a CPU the int8 reader is twice as fast as the model. A GPU outweighs the gain from matching its rounding.
        reader = self.reader(layers) if samples and self.loaded.model.device.type == "cpu" else None
        for context, queue in by_context.items():
            if context and isinstance(reader, Int8Reader):
                framing = structs.replace(self.framing, prefix=dict.fromkeys(PROBE_ROLES, context))
                yield from through_reader(reader.reframed(framing, layers), torch.get_num_threads())(queue, layers)
            else:
                yield from self._through_model(context, queue, layers)

    def _through_model(self, context: Ids, queue: list[Sample], layers: Sequence[int]) -> Captured:
        """Longest first. Where it can be, the context is read once, and its keys and values serve every sample."""
        model = self.loaded.model
        past, repeated = (DynamicCache(), ()) if self.loaded.has_only_attention else (None, context)

        def run(ids: torch.Tensor, past: DynamicCache | None) -> dict[int, torch.Tensor]:
            cache = {"use_cache": False} if past is None else {"past_key_values": past}
            with torch.autocast(model.device.type, torch.bfloat16, enabled=self._autocasts):
                return read_streams(model, layers, input_ids=ids.to(model.device), **cache)

        if context and past is not None:
            run(torch.tensor([context]), past)
        while queue:
            new, whole = len(repeated) + len(queue[0].ids), len(context) + len(queue[0].ids)
            size = max(1, min(_BATCH_TOKENS // new, _BATCH_TOKENS_WITH_CONTEXT // whole))
            batch, queue = queue[:size], queue[size:]
            # Padding is on the right, where a causal model never looks, so it needs no mask.
            rows = [torch.tensor([*repeated, *sample.ids.tolist()]) for sample in batch]
            if (batch_past := copy.deepcopy(past)) is not None:
                batch_past.batch_repeat_interleave(len(batch))
            read = run(torch.nn.utils.rnn.pad_sequence(rows, batch_first=True), batch_past)
            streams = {layer: normalise(own[:, len(repeated) :]).half().cpu().numpy() for layer, own in read.items()}
            for row, sample in enumerate(batch):
                yield sample, {layer: stream[row, : len(sample.ids)] for layer, stream in streams.items()}
