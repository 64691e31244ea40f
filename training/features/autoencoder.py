"""One interface to any SAELens autoencoder: a bundle's, a folder's or a published release's."""

import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import torch
from sae_lens import SAE
from sae_lens.loading.pretrained_sae_loaders import get_conversion_loader_name
from sae_lens.loading.pretrained_saes_directory import get_pretrained_saes_directory
from scipy import sparse
from transformer_lens.supported_models import get_official_model_name

from residual_guard.arrays import normalise
from residual_guard.bundle import PROBES, SHIPPED_FOLDER, Bundle
from residual_guard.errors import GuardError
from residual_guard.features import Entry, load_vocabulary
from residual_guard.features.autoencoder import AUTOENCODER_FOLDER, CONFIG_FILE, Dictionary
from residual_guard.training.features.hook_points import parse_hook
from residual_guard.training.features.traces import Trace

_BATCH_VALUES = 2**22  # tokens times features in one pass
_MAX_UNEXPLAINED_VARIANCE = 0.9
_PICKLE_LOADERS = ("connor_rob_hook_z", "deepseek_r1", "dictionary_learning_1", "goodfire", "qwen_scope")

T = TypeVar("T")


@dataclass(frozen=True)
class QualityMetrics:
    explained_variance: float  # of the variance around the tokens' mean
    l0: float  # the mean number of active features on a token
    active_fraction: float
    dead: float  # the share of features that fired on none of the tokens
    tokens: int

    def __str__(self) -> str:
        return (
            f"explained variance {self.explained_variance:.3f}, L0 {self.l0:.1f} (active fraction "
            f"{self.active_fraction:.4f}), dead features {self.dead:.1%}, on {self.tokens:,} tokens"
        )


class Autoencoder:
    def __init__(self, sae: Any, name: str, centre: bool = False, vocabulary: dict[int, Entry] | None = None) -> None:
        metadata = sae.cfg.metadata
        if not (metadata.model_name and metadata.hook_name):
            raise GuardError(f"{name} doesn't say what it reads. Add model_name and hook_name to its {CONFIG_FILE}.")
        if metadata.hook_name_out or sae.cfg.normalize_activations in (
            "expected_average_only_in",
            "covariance_whitening",
        ):
            raise GuardError(
                f"{name} is a transcoder, or lacks the scaling that it was trained with. "
                "Use an autoencoder from a release, or one saved after training ended."
            )
        parse_hook(metadata.hook_name)
        self.sae, self.name, self.vocabulary = sae.eval().requires_grad_(False), name, vocabulary or {}
        self.hook: str = metadata.hook_name
        self.features: int = sae.cfg.d_sae
        # TransformerLens can centre the weights that write to the stream, which is the same as centring the stream.
        self.centres = centre or bool((metadata.model_from_pretrained_kwargs or {}).get("center_writing_weights"))

    @classmethod
    def load(cls, source: str | os.PathLike[str], centre: bool = False) -> "Autoencoder":
        """`source` is a bundle, a SAELens folder, or `release:id`. `centre` is for a file that should say so itself."""
        name, folder, vocabulary = str(source), Path(source), {}
        if any((place / PROBES.manifest_file).is_file() for place in (SHIPPED_FOLDER / name, folder)):
            bundle = Bundle.load(source)
            Dictionary.load(bundle.folder, bundle.manifest.model, bundle.manifest.layers, ids=())
            folder, vocabulary = bundle.folder / AUTOENCODER_FOLDER, dict(load_vocabulary(bundle.folder))
        release, _, sae_id = name.partition(":")
        if not (folder.is_dir() or sae_id):
            raise GuardError(f"No autoencoder called {name!r}. Give a bundle, a SAELens folder or RELEASE:ID.")
        try:
            sae = SAE.load_from_disk(folder, dtype="float32") if folder.is_dir() else _download(release, sae_id)
        except Exception as error:  # SAELens passes on whatever its readers and the hub's client raise
            raise GuardError(
                f"Can't load the autoencoder {name}: {error!r:.600}\nCheck the name. A release needs access to "
                "huggingface.co, and a folder must be one that SAELens saved for inference."
            ) from error
        return cls(sae, name, centre, vocabulary)

    def inputs(self, trace: Trace) -> np.ndarray:
        """A trace's [tokens, width] as this autoencoder expects them. A trace of anything else is an error."""
        expected, metadata = self.sae.cfg.metadata, trace.metadata
        same = expected.model_revision == metadata.revision
        if not (same if expected.model_revision else _model_name(expected.model_name) == _model_name(metadata.model)):
            raise GuardError(
                f"{self.name} is for {expected.model_name} at {expected.model_revision or 'any revision'}, and the "
                f"traces are of {metadata.model} at {metadata.revision}. Trace that model, or use another autoencoder."
            )
        rows = trace.rows(self.hook)
        if rows.shape[1] != self.sae.cfg.d_in:
            raise GuardError(f"{self.name} takes {self.sae.cfg.d_in} channels, not {rows.shape[1]}. Use another.")
        rows = rows - rows.mean(1, keepdims=True) if self.centres else rows
        return normalise(rows) if expected.normalisation == "rms" else rows

    def encode(self, inputs: np.ndarray) -> sparse.csr_array:
        """[tokens, features] from prepared `inputs`."""
        return sparse.vstack([_sparse(activations) for _, activations in self._batches([inputs])], format="csr")

    def check_fit(self, inputs: np.ndarray) -> None:
        """Catches what metadata can't: a file that is wrong or silent about its layer, scale or centring."""
        rows, activations = next(self._batches([inputs]))
        error = (self.sae.decode(activations) - rows).square().sum() / (rows - self.sae.b_dec).square().sum()
        if not error < _MAX_UNEXPLAINED_VARIANCE:
            raise GuardError(
                f"{self.name} does not reconstruct these activations: its error is {error:.0%} of their variance. "
                "Check its model and layer. A copy of a release that was trained on centred activations needs --centre."
            )

    def measure(self, texts: Iterable[np.ndarray]) -> QualityMetrics:
        """On each text's prepared inputs."""
        tokens, error, squares = 0, 0.0, 0.0
        totals, firings = torch.zeros(self.sae.cfg.d_in, dtype=torch.float64), torch.zeros(self.features)
        for rows, activations in self._batches(texts):
            error += float((self.sae.decode(activations) - rows).square().sum())
            squares += float(rows.double().square().sum())
            totals += rows.sum(0)
            firings += activations.count_nonzero(0)
            tokens += len(rows)
        l0, variance = float(firings.sum()) / tokens, squares - float(totals.square().sum()) / tokens
        dead = float((firings == 0).float().mean())
        return QualityMetrics(1 - error / max(variance, 1e-12), l0, l0 / self.features, dead, tokens)

    def near_duplicates(self, feature: int, cosine: float = 0.5, count: int = 5) -> list[tuple[int, float]]:
        """Features that write in nearly the same direction, as the parts of a split feature do, with their cosines."""
        self.check_feature(feature)
        decoder = self.sae.W_dec
        cosines = (decoder @ decoder[feature] / (decoder.norm(dim=1) * decoder[feature].norm() + 1e-12)).numpy()
        nearest = (other for other in np.argsort(-cosines)[: count + 1].tolist() if other != feature)
        return [(other, float(cosines[other])) for other in nearest if cosines[other] >= cosine][:count]

    def check_feature(self, feature: int) -> None:
        if not 0 <= feature < self.features:
            raise GuardError(f"{self.name} has features 0 to {self.features - 1}, and no {feature}. Correct the id.")

    def label(self, feature: int) -> str:
        return self.vocabulary[feature].label if feature in self.vocabulary else ""

    def neuronpedia(self, feature: int) -> str | None:
        place = self.sae.cfg.metadata.neuronpedia_id
        return f"https://www.neuronpedia.org/{place}/{feature}" if place else None

    def _batches(self, texts: Iterable[np.ndarray]) -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        """Batches of inputs with their activations. Short texts are joined, and long ones are cut."""
        size = max(1, _BATCH_VALUES // self.features)
        for joined in in_batches(texts, size):
            for rows in torch.from_numpy(np.concatenate(joined)).float().split(size):
                yield rows, self.sae.encode(rows)


def in_batches(items: Iterable[T], tokens: int, length: Callable[[Any], int] = len) -> Iterator[list[T]]:
    held, count = [], 0
    for item in items:
        held.append(item)
        if (count := count + length(item)) >= tokens:
            yield held
            held, count = [], 0
    if held:
        yield held


def _sparse(activations: torch.Tensor) -> sparse.csr_array:
    places = activations.nonzero(as_tuple=True)
    indices = tuple(index.int().numpy() for index in places)
    return sparse.csr_array((activations[places].numpy(), indices), shape=activations.shape)


def _download(release: str, sae_id: str) -> Any:
    if get_conversion_loader_name(release) in _PICKLE_LOADERS:
        raise ValueError("it is published as a pickle, which is never loaded here; convert it with SAELens")
    with warnings.catch_warnings():  # it asks for the model to be loaded centred, and `inputs` does the centring
        warnings.filterwarnings("ignore", r"\s*This SAE has non-empty model_from_pretrained_kwargs")
        sae = SAE.from_pretrained(release, sae_id)
    if listing := get_pretrained_saes_directory().get(release):
        sae.cfg.metadata.neuronpedia_id = sae.cfg.metadata.neuronpedia_id or listing.neuronpedia_id.get(sae_id)
    return sae


def _model_name(name: str) -> str:
    """Without its owner, since releases use TransformerLens's aliases: gpt2-small is openai-community/gpt2."""
    with suppress(ValueError):
        name = get_official_model_name(name)
    return Path(name).name.lower()
