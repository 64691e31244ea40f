"""Names the published key that explains a suspect's choices, if one does."""

from collections.abc import Sequence

import numpy as np

from residual_guard.hidden_tokens.channels import Channel, Partition
from residual_guard.hidden_tokens.signs import best_of_own_bin

_SLIPS = np.array([[0.05], [0.4]])  # with the writer's own logits, and without its prompt or its tokenisation
_LEAST_EVIDENCE = 5.0  # nats


def name_channel(family: str, channels: Sequence[Channel], ids: np.ndarray, best_ids: np.ndarray) -> str:
    """Under its own key, every token is the best of its bin. Failing such a key, the `family` is the name."""
    name, most = family, _LEAST_EVIDENCE
    for channel in channels:
        if isinstance(channel, Partition):
            is_best, chance = best_of_own_bin(channel, ids, best_ids)
            evidence = float(np.log(_SLIPS + (1 - _SLIPS) * is_best / chance.clip(min=0.02)).sum(1).max())
            if evidence > most:
                name, most = channel.name, evidence
    return name
