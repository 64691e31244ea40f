"""Reads a transformers model's activations at TransformerLens's hook points."""

import re
from collections.abc import Sequence
from functools import partial
from typing import Any

import torch

from residual_guard.errors import GuardError
from residual_guard.readers.torch_hooks import block_output, find_blocks, read_streams

SIGNALS = ("resid_pre", "resid_post", "attn_out", "mlp_out")
_HOOK = re.compile(rf"blocks\.(\d+)\.hook_({'|'.join(SIGNALS)})")
_BRANCHES = {"attn_out": ("attn", "self_attn", "attention", "self_attention"), "mlp_out": ("mlp", "feed_forward")}
# Gemma 2 and its like normalise each branch once more before it joins the stream.
_NORMALISED_BRANCHES = {"attn_out": ("post_attention_layernorm",), "mlp_out": ("post_feedforward_layernorm",)}


def hook_name(block: int, signal: str) -> str:
    return f"blocks.{block}.hook_{signal}"


def parse_hook(name: str) -> tuple[int, str]:
    if not (match := _HOOK.fullmatch(name)):
        raise GuardError(f"Traces can't hold {name!r:.80}. Use blocks.N.hook_ with one of: {', '.join(SIGNALS)}.")
    return int(match[1]), match[2]


def hook_aliases(name: str) -> list[str]:
    """`name` and its synonym, if it has one: a block's output is the next block's input."""
    block, signal = parse_hook(name)
    if signal == "resid_post":
        return [name, hook_name(block + 1, "resid_pre")]
    return [name, hook_name(block - 1, "resid_post")] if signal == "resid_pre" and block else [name]


def read_hooks(model: Any, hooks: Sequence[str], ids: torch.Tensor) -> dict[str, torch.Tensor]:
    """Each hook's [rows, tokens, width] in float32. The model runs no deeper than it must."""
    blocks, seen, handles = find_blocks(model), {}, []
    if (deepest := max(parse_hook(hook)[0] for hook in hooks)) >= len(blocks):
        raise GuardError(f"The model has blocks 0 to {len(blocks) - 1}, and no {deepest}. Choose other layers.")
    # A block's input is read as the output of the one before, which can save running it.
    earliest = {hook: min(map(parse_hook, hook_aliases(hook))) for hook in hooks}
    wanted = earliest.values()
    branched = {block for block, signal in wanted if signal in _BRANCHES}

    def keep(block: int, signal: str, _module: Any, arguments: Any, output: Any) -> None:
        value = arguments[0] if signal == "resid_pre" else block_output(output)
        seen[hook_name(block, signal)] = value.to(torch.float32, copy=True)

    try:
        for block, signal in {*wanted, *((block, signal) for block in branched for signal in SIGNALS)}:
            handles.append(_module(blocks[block], signal).register_forward_hook(partial(keep, block, signal)))
        read_streams(model, [max(wanted)[0] + 1], input_ids=ids.to(model.device), use_cache=False)
    finally:
        for handle in handles:
            handle.remove()
    for block in branched:
        before, after, attention, mlp = (seen[hook_name(block, signal)] for signal in SIGNALS)
        if (before + attention + mlp - after).norm() > 0.02 * after.norm():
            raise _no_branches(blocks[block])
    return {hook: seen[hook_name(*earliest[hook])].cpu() for hook in hooks}


def _module(block: torch.nn.Module, signal: str) -> torch.nn.Module:
    if signal not in _BRANCHES:
        return block
    for name in (_NORMALISED_BRANCHES if hasattr(block, "post_feedforward_layernorm") else _BRANCHES)[signal]:
        if hasattr(block, name):
            return getattr(block, name)
    raise _no_branches(block)


def _no_branches(block: torch.nn.Module) -> GuardError:
    return GuardError(
        f"Can't find what the attention and MLP of a {type(block).__name__} add to the stream. "
        "Trace resid_pre and resid_post alone."
    )
