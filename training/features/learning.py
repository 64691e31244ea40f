"""Trains an autoencoder with SAELens, and saves it in SAELens's format."""

import hashlib
import json
import random
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import sae_lens
import safetensors.torch
import torch
from sae_lens import SAETrainer, TrainingSAE
from sae_lens.config import SAETrainerConfig
from sae_lens.saes.sae import SAEMetadata

from residual_guard.arrays import normalise
from residual_guard.errors import GuardError
from residual_guard.features.autoencoder import CONFIG_FILE, FORMAT_VERSION, WEIGHTS_FILE
from residual_guard.files import check_destination, replace_file
from residual_guard.training.features.autoencoder import Autoencoder, QualityMetrics, in_batches
from residual_guard.training.features.batchtopk import SparseBatchTopK
from residual_guard.training.features.settings import AutoencoderConfig
from residual_guard.training.features.traces import TraceFolder
from residual_guard.training.precision import has_bfloat16

_BATCH_TOKENS = 2048
_MIN_STEPS = 100  # a short run takes smaller batches, so that the weights and the threshold settle
_SHUFFLED_BYTES = 128 * 2**20  # all the activations that are in memory, whatever the model's width
_STEPS_UNTIL_DEAD = 50
_HELD_OUT_SHARE, _MEASURED_TOKENS = 0.04, 100_000


def train_on_traces(
    traces: TraceFolder, hook: str | None, settings: AutoencoderConfig, folder: Path, seed: int = 0, device: str = "cpu"
) -> QualityMetrics:
    """With no `hook`, the traces' only one."""
    first = traces.first
    if not hook and len(first.hooks) > 1:
        raise GuardError(f"The traces hold {', '.join(first.hooks)}. Choose one with --hook.")
    if (folder / WEIGHTS_FILE).exists():
        raise GuardError(f"{folder} already holds an autoencoder, which labels may refer to. Give another --output.")
    hook = hook or first.hooks[0]
    check_destination(folder)
    with tempfile.TemporaryFile(dir=folder) as spool:  # so that memory doesn't grow with the corpus
        lengths, prompts = [], []
        for trace in traces:
            rows = normalise(trace.rows(hook)).astype(np.float16)
            spool.write(rows.tobytes())
            lengths.append(len(rows))
            prompts.append(trace.metadata.prompt)
        spool.flush()
        mapped = np.asarray(np.memmap(spool, np.float16, "r")).reshape(sum(lengths), -1)
        metadata = {"model_name": first.model, "model_revision": first.revision, "hook_name": hook}
        texts = np.split(mapped, np.cumsum(lengths[:-1], dtype=int))
        return train_and_measure(texts, prompts, settings, folder, metadata, seed, device)


def train_and_measure(
    texts: Sequence[np.ndarray],
    groups: Sequence[str],
    settings: AutoencoderConfig,
    folder: Path,
    metadata: Mapping[str, Any],
    seed: int = 0,
    device: str = "cpu",
) -> QualityMetrics:
    """Train on most `groups` of texts, and measure the saved file on the others.

    `texts` has each text's normalised [tokens, width] activations, which may be mapped from disk.
    """
    names = sorted(set(groups))
    if len(names) < 2:
        raise GuardError("Training needs at least two different prompts, so that one can be held out. Add more.")
    held = set(random.Random(seed).sample(names, max(1, round(_HELD_OUT_SHARE * len(names)))))
    fitted, unseen = ([t for t, group in zip(texts, groups, strict=True) if (group in held) == side] for side in (0, 1))
    random.Random(seed).shuffle(unseen)
    check_destination(folder)
    _save(*_fit(fitted, settings, SAEMetadata(**metadata), seed, device), folder)
    return Autoencoder.load(folder).measure(next(in_batches(unseen, _MEASURED_TOKENS)))


def _fit(
    texts: Sequence[np.ndarray], settings: AutoencoderConfig, metadata: SAEMetadata, seed: int, device: str
) -> tuple[TrainingSAE, torch.Tensor, float, int]:
    """The autoencoder, the mean and scale of its inputs, and how many tokens it saw."""
    available = sum(map(len, texts))
    if available < settings.features:
        raise GuardError(
            f"{available:,} tokens are too few to learn {settings.features:,} features. Add text, or ask for fewer."
        )
    tokens = min(settings.tokens, settings.passes * available)
    size = min(_BATCH_TOKENS, max(32, tokens // _MIN_STEPS))
    steps, rng = max(_MIN_STEPS, tokens // size), random.Random(seed)
    # Tokens share a large mean. Training sees them without it and at a variance of 1, and `_save` undoes both.
    first = next(_shuffled(texts, min(available, max(4 * size, settings.features)), rng)).to(device)
    mean = first.mean(0)
    scale = float((first - mean).square().mean().rsqrt())
    sae = _initial_sae(settings, (first - mean) * scale, steps, metadata)
    configuration = SAETrainerConfig(
        total_training_samples=steps * size,
        train_batch_size_samples=size,
        lr=settings.learning_rate,
        lr_end=settings.learning_rate,
        lr_warm_up_steps=steps // 40,
        lr_decay_steps=steps // 2,
        dead_feature_window=_STEPS_UNTIL_DEAD,
        device=device,
        autocast=has_bfloat16(device),
    )
    trainer = SAETrainer(configuration, sae, ((rows.to(device) - mean) * scale for rows in _shuffled(texts, size, rng)))
    trainer.optimizer.param_groups[0]["fused"] = True  # or Adam takes as long as the rest of a step
    return trainer.fit(), mean, scale, steps * size


def _shuffled(texts: Sequence[np.ndarray], size: int, rng: random.Random) -> Iterator[torch.Tensor]:
    """Endless batches of tokens, mixed across as many texts as fit in memory."""
    held: list[np.ndarray] = []
    count, wanted = 0, max(size, min(_SHUFFLED_BYTES // texts[0][:1].nbytes, sum(map(len, texts))))
    while True:
        for index in rng.sample(range(len(texts)), len(texts)):
            held.append(texts[index])
            if (count := count + len(held[-1])) >= wanted:
                rows = torch.from_numpy(np.concatenate(held))
                order = torch.randperm(count, generator=torch.Generator().manual_seed(rng.getrandbits(32)))
                yield from (rows[batch].float() for batch in order[: count - count % size].split(size))
                held, count = [], 0


def _initial_sae(settings: AutoencoderConfig, sample: torch.Tensor, steps: int, metadata: SAEMetadata) -> TrainingSAE:
    shape = {"d_in": sample.shape[1], "d_sae": settings.features, "device": str(sample.device)}
    shared = {**shape, "apply_b_dec_to_input": False, "metadata": metadata}
    if settings.kind == "relu":
        config = sae_lens.StandardTrainingSAEConfig(**shared, l1_coefficient=settings.l1, l1_warm_up_steps=steps // 20)
        sae = sae_lens.StandardTrainingSAE(config)
    else:
        config = sae_lens.BatchTopKTrainingSAEConfig(**shared, k=settings.active, rescale_acts_by_decoder_norm=False)
        sae = SparseBatchTopK(config)
    # Features that start as real tokens all fire from the first step, and need far fewer steps than random ones.
    directions = torch.nn.functional.normalize(sample[: settings.features], dim=1)
    sae.W_dec.data = directions
    sae.W_enc.data = (directions * 0.1).T  # a feature's weights lie together, as the sparse gradient's do
    return sae


@torch.no_grad()
def _save(sae: TrainingSAE, mean: torch.Tensor, scale: float, tokens: int, folder: Path) -> None:
    """In float16 and with unit decoder rows, so an activation is a distance in the normalised stream."""
    norms = sae.W_dec.norm(dim=1).clamp(min=1e-8)
    encoder = sae.W_enc * norms
    weights = {
        "W_enc": encoder,
        "b_enc": (sae.b_enc * norms + sae.b_dec @ encoder) / scale,
        "W_dec": sae.W_dec / norms[:, None],
        "b_dec": mean + sae.b_dec / scale,
    }
    if isinstance(sae, SparseBatchTopK):
        weights["threshold"] = sae.topk_threshold * norms / scale
    content = safetensors.torch.save({name: weight.half().contiguous().cpu() for name, weight in weights.items()})
    config = sae.cfg.get_inference_sae_cfg_dict() | {"apply_b_dec_to_input": True, "device": "cpu"}
    # The trainer's own counts describe the last steps. `Autoencoder.measure` describes the file.
    kept = {name: value for name, value in config["metadata"].items() if name not in ("l0", "num_dead_features")}
    config["metadata"] = kept | {
        "format_version": FORMAT_VERSION,
        "normalisation": "rms",
        "prepend_bos": True,
        "training_tokens": tokens,
        "weights_sha256": hashlib.sha256(content).hexdigest(),
    }
    replace_file(folder / WEIGHTS_FILE, content)
    replace_file(folder / CONFIG_FILE, f"{json.dumps(config, indent=2)}\n".encode())
