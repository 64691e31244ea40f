"""Time what `wrap` adds to `generate()`, and compare it with a pass of a text classifier.

python benchmarks/wrap_speed.py [--rounds N] [--lengths 32 512 2000]
"""

import argparse
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any
from unittest.mock import patch

import numpy as np
import torch
from peers import deberta_shape
from timing import cpu_name, interleaved

from residual_guard import Guard
from residual_guard.training.models import load_model
from residual_guard.wrap.call import Call
from residual_guard.wrap.prefill import PrefillTap
from residual_guard.wrap.sampling import SamplerTap
from residual_guard.wrap.watching import HeldStreamer

NEW_TOKENS = 32
SENTENCE = "The railway reached the town in {}, and coal and timber made up most of the freight in those years. "


class Sink:
    def put(self, tokens: torch.Tensor) -> None: ...

    def end(self) -> None: ...


def prompt(tokenizer: Any, length: int) -> dict[str, torch.Tensor]:
    """A system prompt, a question and a tool result, which is cut to make exactly `length` tokens."""
    document = "".join(SENTENCE.format(1800 + year) for year in range(length // 16))
    turns = [("system", "Be brief."), ("user", "When?"), ("tool", document.strip())]
    messages = [{"role": role, "content": content} for role, content in turns]
    ids = tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]
    closing = len(ids) - ids[::-1].index(tokenizer.eos_token_id) - 1
    ids = torch.tensor([ids[: length - len(ids[closing:])] + ids[closing:]])
    return {"input_ids": ids, "attention_mask": torch.ones_like(ids)}


class OwnTime:
    """The guard's share of real calls: all that is outside the model's `generate`, and its callbacks inside.

    It is measured in place, where each step of the model has just flushed the processor's caches. It counts this
    thread's processor time, so other programs don't add to it, and it includes its own clock readings.
    """

    def __init__(self, model: Any) -> None:
        self._model, self._total = model, 0.0
        self.seconds: list[float] = []

    def measure(self, call: Callable[[], object]) -> None:
        self._total = 0.0
        with self._timers():
            self._timed(call, 1)()
        self.seconds.append(self._total)

    @contextmanager
    def _timers(self) -> Iterator[None]:
        with ExitStack() as stack:
            stack.enter_context(patch.object(self._model, "generate", self._timed(self._model.generate, -1)))
            callbacks = (PrefillTap, "_take"), (SamplerTap, "__call__"), (Call, "__call__"), (HeldStreamer, "put")
            for owner, name in callbacks:
                stack.enter_context(patch.object(owner, name, self._timed(getattr(owner, name), 1)))
            yield

    def _timed(self, function: Callable[..., Any], sign: int) -> Callable[..., Any]:
        def timed(*args: Any, **kwargs: Any) -> Any:
            start = time.thread_time()
            result = function(*args, **kwargs)
            elapsed = time.thread_time() - start
            self._total += sign * elapsed
            return result

        return timed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--lengths", type=int, nargs="+", default=[32, 512, 2000])
    options = parser.parse_args()
    torch.set_num_threads(1)
    guard = Guard.load(lazy=True, policy={"mode": "block"}, cache_size=0)
    loaded = load_model(guard.bundle.manifest.model.id, guard.bundle.manifest.model.revision, "cpu")
    guarded, classifier = guard.wrap(loaded.model, loaded.tokenizer), deberta_shape("xsmall", 1)
    print(f"{cpu_name()}, one thread, medians of {options.rounds} rounds")
    for length in options.lengths:
        inputs = prompt(loaded.tokenizer, length) | {"max_new_tokens": NEW_TOKENS, "min_new_tokens": NEW_TOKENS}
        own, own_streamed = OwnTime(loaded.model), OwnTime(loaded.model)
        calls = {
            "bare": partial(loaded.model.generate, **inputs),
            "guarded": partial(own.measure, partial(guarded.generate, **inputs)),
            "streamed": partial(own_streamed.measure, partial(guarded.generate, **inputs, streamer=Sink())),
            "classifier": partial(classifier, inputs["input_ids"][0].tolist()),
        }
        seconds = interleaved(calls, options.rounds)
        bare, peer = np.median(seconds["bare"]), np.median(seconds["classifier"])
        print(f"{length} tokens: bare {bare * 1e3:.0f} ms, DeBERTa-v3-xsmall shape {peer * 1e3:.1f} ms")
        for name, timer in (("guarded", own), ("streamed", own_streamed)):
            low, added, high = np.percentile(seconds[name] / seconds["bare"] - 1, [25, 50, 75])
            cost = np.median(timer.seconds[1:])
            print(
                f"  {name}: wall time {added:+.1%} (quartiles {low:+.1%} to {high:+.1%}); own time "
                f"{cost * 1e3:.2f} ms, {cost / bare:.2%} of the bare call and 1/{peer / cost:.1f} of the classifier"
            )


if __name__ == "__main__":
    main()
