"""SAELens's BatchTopK, with a training step that touches only the features that fire.

About one feature in a hundred is active, so five of the six matrix products of a step are nearly all zeros.
"""

from typing import Any

import torch
from sae_lens import BatchTopKTrainingSAE
from sae_lens.saes.sae import TrainStepInput, TrainStepOutput
from torch.nn import functional

_THRESHOLD_RATE = 0.1  # SAELens's own average is too slow for a run of a few thousand steps
_CANDIDATE_FLOOR = 0.8  # of the threshold; only activations above it are sorted
_REVIVAL_STEP = 0.02  # of the threshold


class SparseBatchTopK(BatchTopKTrainingSAE):
    """Its configuration must leave `apply_b_dec_to_input` and `rescale_acts_by_decoder_norm` off."""

    def training_forward_pass(self, step_input: TrainStepInput) -> TrainStepOutput:
        batch = step_input.sae_in
        with torch.no_grad():
            # Instead of the dense auxiliary loss, a dead feature's bias rises until it fires and gets a gradient.
            if step_input.dead_neuron_mask is not None:
                self.b_enc += step_input.dead_neuron_mask * _REVIVAL_STEP * float(self.topk_threshold)
            units = torch.addmm(self.b_enc, batch, self.W_enc)
            rows, features, values = self._batch_top_k(units)
        with torch.autocast(batch.device.type, enabled=False):
            values = _Encoded.apply(self.W_enc, self.b_enc, batch, rows, features, values)
            output = _sum_by(rows, len(batch), self.W_dec, features, values) + self.b_dec
        loss = (output - batch).square().sum(1).mean()
        # The trainer only counts firings down this, so one row of totals stands for the batch.
        fired = torch.bincount(features, minlength=self.cfg.d_sae)[None]
        return TrainStepOutput(batch, output, fired, units, loss, {"mse_loss": loss})

    @torch.no_grad()
    def post_optimizer_step(self) -> None:
        self.W_dec /= self.W_dec.norm(dim=1, keepdim=True)

    def _batch_top_k(self, units: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """The row, feature and value of the batch's highest activations, in the order of the rows."""
        flat, threshold, wanted = units.flatten(), float(self.topk_threshold), round(self.cfg.k * len(units))
        [candidates] = (flat > _CANDIDATE_FLOOR * threshold).nonzero(as_tuple=True)
        values = flat[candidates].float()
        if len(values) > wanted:
            cut = float(values.kthvalue(len(values) - wanted).values)
            candidates, values = candidates[values > cut], values[values > cut]
            self.topk_threshold.fill_(threshold + _THRESHOLD_RATE * (cut - threshold) if threshold else cut)
        else:
            self.topk_threshold.mul_(_CANDIDATE_FLOOR)
        return candidates // self.cfg.d_sae, candidates % self.cfg.d_sae, values


class _Encoded(torch.autograd.Function):
    """Passes on activations that are already computed, and gives the encoder their gradient."""

    @staticmethod
    def forward(context: Any, _weight: torch.Tensor, bias: torch.Tensor, *chosen: torch.Tensor) -> torch.Tensor:
        batch, rows, features, values = chosen
        context.save_for_backward(batch, rows, features)
        context.count = len(bias)
        return values.clone()

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor | None, ...]:
        batch, rows, features = context.saved_tensors
        features, order = features.sort(stable=True)
        weight = _sum_by(features, context.count, batch, rows[order], gradient[order]).T
        return weight, torch.bincount(features, gradient[order], context.count), None, None, None, None


def _sum_by(
    groups: torch.Tensor, count: int, table: torch.Tensor, picks: torch.Tensor, weights: torch.Tensor
) -> torch.Tensor:
    """For each of `count` groups, the weighted sum of the rows that it picks from `table`. `groups` is sorted."""
    starts = torch.searchsorted(groups, torch.arange(count, device=groups.device))
    return functional.embedding_bag(picks, table, starts, mode="sum", per_sample_weights=weights)
