"""Other guards: stackone-defender, and the DeBERTa shapes with random weights, on which speed does not depend."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Literal
from unittest.mock import patch

import numpy as np

from residual_guard.bundle import Bundle
from residual_guard.cache import build_once, cache_root
from residual_guard.readers.onnx.checkpoint import fetch_model
from residual_guard.readers.onnx.sessions import onnxruntime, session_options
from residual_guard.readers.tokenizer import PlainTokenizer

Size = Literal["base", "xsmall"]
_WIDTHS = {"base": 768, "xsmall": 384}
_WINDOW = 512
STACKONE_CHARACTERS = 10_000


def stackone_defender(threads: int) -> Callable[[str, str], object]:
    """As it ships, except that it would take every core."""
    from stackone_defender import create_prompt_defense

    defense = create_prompt_defense(block_high_risk=True, require_tier2=True)
    limited = partial(onnxruntime.InferenceSession, sess_options=session_options(threads))
    with patch.object(onnxruntime, "InferenceSession", limited):
        defense.warmup_tier2()
    return lambda text, _: defense.defend_tool_result({"content": text}, "read_document")


@cache
def shape_tokenizer() -> PlainTokenizer:
    """The default bundle's, so that a shape reads as many tokens as `scan` does."""
    model = Bundle.load().manifest.model
    return PlainTokenizer((fetch_model(model.id, model.revision) / "tokenizer.json").read_text(encoding="utf-8"))


def deberta_shape(size: Size, threads: int) -> Callable[[Sequence[int]], None]:
    """An int8 pass on ONNX Runtime in 512-token windows, with no overlap between them."""
    folder = build_once(cache_root() / "peers" / f"deberta-v3-{size}", partial(_export, size))
    session = onnxruntime.InferenceSession(folder / "int8.onnx", session_options(threads))

    def run(ids: Sequence[int]) -> None:
        for start in range(0, len(ids), _WINDOW):
            session.run(None, {"ids": np.array([ids[start : start + _WINDOW]], np.int64)})

    return run


def _export(size: Size, folder: Path) -> None:
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from transformers import DebertaV2Config, DebertaV2ForSequenceClassification

    width, exported, folded = _WIDTHS[size], folder / "exported.onnx", folder / "folded.onnx"
    config = DebertaV2Config(
        hidden_size=width,
        pooler_hidden_size=width,
        intermediate_size=4 * width,
        num_hidden_layers=12,
        num_attention_heads=width // 64,
        relative_attention=True,
        position_buckets=256,
        norm_rel_ebd="layer_norm",
        share_att_key=True,
        pos_att_type=["p2c", "c2p"],
        position_biased_input=False,
    )
    model, example = DebertaV2ForSequenceClassification(config).eval(), torch.ones(1, 16, dtype=torch.long)
    axes = {"ids": {1: "tokens"}}
    torch.onnx.export(
        model, (example,), exported, input_names=["ids"], dynamic_axes=axes, dynamo=False, opset_version=17
    )
    # Folding first computes the relative-position projections once, as a careful deployment would.
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    options.optimized_model_filepath = str(folded)
    onnxruntime.InferenceSession(exported, options)
    seven_bit = {"per_channel": True, "reduce_range": True, "weight_type": QuantType.QInt8}
    quantize_dynamic(folded, folder / "int8.onnx", op_types_to_quantize=["MatMul"], **seven_bit)
    exported.unlink()
    folded.unlink()
