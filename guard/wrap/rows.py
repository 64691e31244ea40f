"""Runs a batch so that a flagged row doesn't take the others with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import torch

from residual_guard.errors import Blocked
from residual_guard.verdict import Verdict
from residual_guard.wrap.call import Call, Setup
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.request import Request


@dataclass(frozen=True)
class Row:
    """One prompt of a batch. `sequences` is its [num_return_sequences, tokens] ids, or None if it was blocked."""

    sequences: torch.Tensor | None
    verdicts: list[Verdict]


def run_rows(setup: Setup, request: Request, prompts: Sequence[Prompt]) -> list[Row]:
    """A flagged prompt ends the prefill early, and the batch starts again without it."""
    done: dict[int, Row] = {}
    while waiting := [row for row in range(len(prompts)) if row not in done]:
        report = partial(_report_in_whole_batch, setup.on_flagged, waiting, done) if setup.on_flagged else None
        own_prompts = [prompts[row] for row in waiting]
        call = Call(replace(setup, on_flagged=report), request.only(waiting), own_prompts, finish_others=True)
        flagged: Sequence[int] = ()
        try:
            call.run()
        except Blocked as blocked:
            flagged = blocked.rows
        ids = getattr(call.output, "sequences", call.output)
        for index, row in enumerate(waiting):
            if index in flagged:
                done[row] = Row(None, call.verdicts[index])
            elif ids is not None:
                # A copy, since a view would keep the blocked rows' tokens within reach.
                own = ids[index * request.sequences : (index + 1) * request.sequences].clone()
                done[row] = Row(own, call.verdicts[index])
    return [done[row] for row in sorted(done)]


def _report_in_whole_batch(
    on_flagged: Callable[[Blocked], object], waiting: Sequence[int], done: dict[int, Row], blocked: Blocked
) -> None:
    verdicts = {row: own.verdicts for row, own in done.items()} | dict(
        zip(waiting, map(list, blocked.verdicts), strict=True)
    )
    flagged = [(waiting[index], verdict) for index, verdict in blocked.flagged]
    on_flagged(Blocked([verdicts[row] for row in sorted(verdicts)], blocked.stage, flagged))
