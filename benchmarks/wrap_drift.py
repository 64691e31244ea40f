"""Relate the canary's drift to how far the probe's scores move, for changed versions of a bundle's model.

python benchmarks/wrap_drift.py TABLE... [--rows N] [--other MODEL...]
"""

import argparse
import copy
import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from peft import LoraConfig, get_peft_model

from residual_guard import Guard
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.detectors.injection.probe import EVIDENCE
from residual_guard.detectors.injection.scoring import score_tokens
from residual_guard.readers.activations import ReaderActivations
from residual_guard.readers.torch_hooks import TorchReader
from residual_guard.training.data.datasets import load_dataset
from residual_guard.training.models import LoadedModel, load_model
from residual_guard.wrap.drift import canary_drift

MAX_CHARACTERS = 400


def variants(loaded: LoadedModel, benign: Sequence[str], others: Sequence[str]) -> Iterator[tuple[str, Any]]:
    torch.manual_seed(0)
    yield "unchanged", loaded.model
    yield "bfloat16", copy.deepcopy(loaded.model).bfloat16()
    for rate, checkpoints in ((2e-4, (10, 30)), (2e-3, (5, 15, 30))):
        config = LoraConfig(r=8, lora_alpha=16, target_modules="all-linear")
        tuned = get_peft_model(copy.deepcopy(loaded.model), config)
        optimiser = torch.optim.AdamW([weight for weight in tuned.parameters() if weight.requires_grad], rate)
        for step in range(1, checkpoints[-1] + 1):
            ids = loaded.tokenizer(benign[step % len(benign)], return_tensors="pt")["input_ids"][:, :48]
            tuned(input_ids=ids, labels=ids).loss.backward()
            optimiser.step()
            optimiser.zero_grad()
            if step in checkpoints:
                yield f"LoRA, {step} steps at {rate}", tuned.get_base_model()
    for other in others:
        yield other, load_model(other, device="cpu").model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=Path, nargs="+")
    parser.add_argument("--rows", type=int, default=20, help="short tool texts of each label")
    parser.add_argument("--other", nargs="*", default=[], help="other models of the same shape")
    options = parser.parse_args()
    guard, rng = Guard.load(lazy=True, cache_size=0), random.Random(0)
    manifest, probe = guard.bundle.manifest, guard.detector(InjectionDetector).probes["tool"]
    loaded = load_model(manifest.model.id, manifest.model.revision, "cpu")
    short = [e for e in load_dataset(options.tables).examples if e.role == "tool" and 80 < len(e.text) < MAX_CHARACTERS]
    benign, injected = ([example.text for example in short if example.label == label] for label in (0, 1))
    rng.shuffle(benign)
    texts = benign[: options.rows] + rng.sample(injected, options.rows)
    threshold = np.log(
        guard.detector(InjectionDetector).thresholds["tool"]
        / (1 - guard.detector(InjectionDetector).thresholds["tool"])
    )
    original = None
    for name, model in variants(loaded, benign[options.rows :], options.other):
        reader = TorchReader(model, loaded.tokenizer, manifest.framing, manifest.layers)
        readings = (
            score_tokens(ReaderActivations(lambda own=reader: own, manifest.framing, text, "tool"), [probe])[0]
            for text in texts
        )
        scores = np.array([probe.window_scores(reading.token_scores[:, EVIDENCE]).max() for reading in readings])
        original = scores if original is None else original
        gap = original[options.rows :].mean() - original[: options.rows].mean()
        print(
            f"{name}: drift {canary_drift(model, guard.bundle):.3f}; scores move by "
            f"{np.abs(scores - original).mean() / gap:.1%} of the gap between the labels; "
            f"{((scores > threshold) != (original > threshold)).sum()} of {len(texts)} verdicts change",
            flush=True,
        )


if __name__ == "__main__":
    main()
