"""Turns the splits into the samples that a run reads."""

from collections.abc import Sequence

import torch
from msgspec import structs

from residual_guard.bundle import Framing
from residual_guard.detectors.injection.probe import EVIDENCE
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import PROBE_ROLES
from residual_guard.training.data.contexts import conversations
from residual_guard.training.data.examples import Example
from residual_guard.training.data.samples import Sample, make_samples, window_samples, within_budget
from residual_guard.training.data.splits import Splits
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_token_scores
from residual_guard.training.injection.fitting import fit_probe
from residual_guard.training.models import LoadedModel
from residual_guard.training.recipe import Recipe

_TRIAL_UNITS, _TRIAL_EPOCHS = 32, 1  # too small to learn its false alarms by heart
_FALSE_ALARM_SHARE = 0.05
_TOKENS_OF_A_FALSE_ALARM = 20


class Selection:
    def __init__(self, splits: Splits, loaded: LoadedModel, framing: Framing, recipe: Recipe) -> None:
        self._splits, self._loaded, self._framing, self._recipe = splits, loaded, framing, recipe
        self.tokenizer = PlainTokenizer(loaded.tokenizer.backend_tokenizer.to_str())
        self._contexts = conversations(loaded.tokenizer, splits.pieces, recipe.seed)

    def to_fit(self) -> list[Sample]:
        splits, attacks = self._splits, self._crops(self._splits.attack_rows())
        if budget := self._recipe.budget:
            attacks = within_budget(attacks, budget.attack_tokens)
        return attacks + self._crops(splits.harmless_rows() + splits.generated())

    def like_false_alarms(
        self, samples: Sequence[Sample], cache: ActivationCache, layers: Sequence[int], device: torch.device
    ) -> list[Sample]:
        """The second round of mining: more harmless text like that which a trial probe gets wrong."""
        if not self._recipe.budget:
            return []
        trial = structs.replace(self._recipe, fitting=structs.replace(self._recipe.fitting, epochs=_TRIAL_EPOCHS))
        mined = []
        for role in PROBE_ROLES:
            own = [sample for sample in samples if sample.example.role == role]
            probe = fit_probe(own, cache, layers, _TRIAL_UNITS, trial, device)
            harmless, pooling, worst = [sample for sample in own if not sample.span], probe.convert(torch.tensor), []
            for batch, scores in cached_token_scores(probe, harmless, cache):
                peaks, ends = pooling.window_scores(scores[..., EVIDENCE]).max(1)
                worst += zip(peaks.tolist(), batch.indices, ends.tolist(), strict=True)
            alarms = sorted(worst, reverse=True)[: round(_FALSE_ALARM_SHARE * len(worst))]
            passages = [harmless[index].ids[: end + 1][-_TOKENS_OF_A_FALSE_ALARM:] for _, index, end in alarms]
            mined += self._splits.harmless_like([self._loaded.tokenizer.decode(ids) for ids in passages], role)
        return self._crops(mined)

    def unseen_attacks(self) -> list[Sample]:
        attacks, budget = self._crops(self._splits.unseen_attacks(), scanned=True), self._recipe.budget
        return (
            within_budget(attacks, round(budget.attack_tokens * self._recipe.validation_share)) if budget else attacks
        )

    def unseen_harmless(self) -> list[Sample]:
        texts = self._splits.unseen_harmless()
        return [window for text in texts for window in window_samples(text, self.tokenizer, self._framing)]

    def _crops(self, examples: Sequence[Example], scanned: bool = False) -> list[Sample]:
        contexts = None if scanned else self._contexts
        return make_samples(
            examples, self.tokenizer, self._framing, contexts, self._recipe.seed, self._loaded.positions
        )
