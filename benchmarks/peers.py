"""The shapes of the DeBERTa guards, with random weights, in int8 on ONNX Runtime. Speed doesn't depend on weights."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal

import numpy as np

from residual_guard.cache import build_once, cache_root
from residual_guard.reader.int8 import onnxruntime, session_options

Size = Literal["base", "xsmall"]
_WIDTHS = {"base": 768, "xsmall": 384}
_WINDOW = 512


def deberta_shape(size: Size, threads: int) -> Callable[[Sequence[int]], None]:
    """A pass over token ids in 512-token windows. It is spared tokenising and any overlap between windows."""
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
