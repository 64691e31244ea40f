"""Turns the splits into the samples that a run reads."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch

from residual_guard.bundle import Framing
from residual_guard.detectors.injection.probe import EVIDENCE, Probe
from residual_guard.readers.tokenizer import PlainTokenizer
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.data.contexts import conversations
from residual_guard.training.data.examples import Example
from residual_guard.training.data.samples import Sample, make_samples, random_passages, window_samples, within_budget
from residual_guard.training.data.splits import Splits
from residual_guard.training.injection.activations import ActivationCache
from residual_guard.training.injection.batches import cached_scores, cached_token_scores
from residual_guard.training.injection.exits import fit_exit
from residual_guard.training.models import LoadedModel
from residual_guard.training.recipe import Attention, Recipe

# Too small to learn its false alarms by heart.
TRIAL = Attention(members=1, units=64, epochs=1)
_FALSE_ALARM_SHARE, _DOUBTED_SHARE = 0.1, 0.4
_MORE_ROUNDS, _MORE_ATTACK_TOKENS = 6, 80_000  # the tokens are from each source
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

    def passages(self, tokens: int) -> list[Sample]:
        rows = self._splits.every_harmless_row()
        return random_passages(rows, self.tokenizer, self._framing, tokens, self._recipe.seed)

    def look_alikes(self) -> list[Sample]:
        """All the text of those sources. Its false alarms are too plainly worded for a cheaper probe to find."""
        rows = self._splits.look_alike_rows()
        return random_passages(
            rows, self.tokenizer, self._framing, sum(len(row.text) for row in rows), self._recipe.seed
        )

    def more_attacks(self, known: Sequence[Sample]) -> list[Sample]:
        """For the prefilter, which needs no forward pass: the rows past the budget, and further generated ones."""
        seen = {sample.example for sample in known}
        attacks = [*self._splits.attack_rows(), *self._splits.generated(_MORE_ROUNDS)]
        crops = self._crops([attack for attack in attacks if attack.label and attack not in seen], scanned=True)
        return within_budget(crops, _MORE_ATTACK_TOKENS)

    def mined_by_embeddings(
        self, samples: Sequence[Sample], cache: ActivationCache, count: int, device: torch.device
    ) -> list[Sample]:
        """The second round of mining: the false alarms of a probe that is cheap enough to read all the data."""
        samples = [*samples, *self.passages(sum(len(sample.ids) for sample in samples) // 2)]
        probes = fit_exit(samples, cache, 0, self._recipe, device)

        def score(row: Example, spans: Sequence[tuple[int, int]]) -> list[float]:
            probe, tokens = probes[row.role], self.tokenizer.encode(row.text)
            rows = cache.get(Sample(row, (), tokens.ids, None), 0)
            evidence = probe.token_scores({0: torch.from_numpy(rows).float().numpy()})[:, EVIDENCE]
            bounds = np.searchsorted(tokens.offsets[:, 1], spans, "right")
            return [probe.window_scores(evidence[first:last]).max(initial=-np.inf) for first, last in bounds]

        return self._crops([e for role in PROBE_ROLES for e in self._splits.harmless_highest(score, role, count)])

    def like_false_alarms(
        self, trial: Mapping[ProbeRole, Probe], samples: Sequence[Sample], cache: ActivationCache, count: int
    ) -> list[Sample]:
        """The third round: more harmless text with the words of that which a `trial` probe gets wrong."""
        mined = []
        for role, probe in trial.items():
            harmless = [sample for sample in samples if sample.example.role == role and not sample.span]
            pooling, worst = probe.convert(torch.tensor), list[tuple[float, int, int]]()
            for batch, scores in cached_token_scores(probe, harmless, cache):
                peaks, ends = pooling.window_scores(scores[..., EVIDENCE]).max(1)
                worst += zip(peaks.tolist(), batch.indices, ends.tolist(), strict=True)
            alarms = sorted(worst, reverse=True)[: round(_FALSE_ALARM_SHARE * len(worst))]
            passages = [harmless[index].ids[: end + 1][-_TOKENS_OF_A_FALSE_ALARM:] for _, index, end in alarms]
            mined += self._splits.harmless_like([self._loaded.tokenizer.decode(ids) for ids in passages], role, count)
        return self._crops(mined + self._splits.from_mined_sources())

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


def most_doubted(
    harmless: Sequence[Sample],
    trial: Mapping[ProbeRole, Probe],
    cache: ActivationCache,
    counts: Mapping[ProbeRole, int] | None = None,
) -> list[Sample]:
    """For each role, the `harmless` samples that its `trial` probe scores highest: `counts`, or else a fixed share."""
    chosen = []
    for role, probe in trial.items():
        own = [sample for sample in harmless if sample.example.role == role]
        order = np.argsort(-cached_scores(probe, own, cache).round(3), kind="stable")
        chosen += [own[index] for index in order[: counts[role] if counts else round(_DOUBTED_SHARE * len(own))]]
    return chosen
