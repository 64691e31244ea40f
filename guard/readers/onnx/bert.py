"""Writes the first blocks of a BERT encoder as an ONNX graph, and its token table as an array."""

from pathlib import Path

import numpy as np

from residual_guard.errors import UnsupportedModel
from residual_guard.readers.onnx.checkpoint import Checkpoint
from residual_guard.readers.onnx.graph import Graph, Linear


def write_blocks(model_folder: Path, blocks: int, path: Path) -> None:
    """From `stream`, the tokens' rows of the table, to `stream_after`."""
    weights, graph = Checkpoint(model_folder), Graph()
    config = weights.config
    if (config["model_type"], config.get("hidden_act")) != ("bert", "gelu") or blocks > config["num_hidden_layers"]:
        raise UnsupportedModel(f"The multilingual reader must be a BERT model with GELU and at least {blocks} blocks.")

    def layer(name: str) -> Linear:
        return weights[f"{name}.weight"].T, weights[f"{name}.bias"]

    def add_and_norm(left: str, right: str, name: str) -> str:
        gain, shift = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]
        return graph.op(
            "LayerNormalization", graph.op("Add", left, right), gain, shift, epsilon=config["layer_norm_eps"]
        )

    def dense(stream: str, rows: str, name: str) -> str:
        return add_and_norm(stream, graph.linear(rows, layer(f"{name}.dense"))[0], name)

    stream = graph.input("stream", [1, "tokens", config["hidden_size"]])
    graph.set_tokens(tokens := graph.op("Shape", stream, start=1, end=2))
    positions = weights["embeddings.position_embeddings.weight"] + weights["embeddings.token_type_embeddings.weight"][0]
    stream = add_and_norm(stream, graph.op("Slice", positions, np.array([0]), tokens, np.array([0])), "embeddings")
    for block in (f"encoder.layer.{index}" for index in range(blocks)):
        inputs = graph.linear(stream, *(layer(f"{block}.attention.self.{name}") for name in ("query", "key", "value")))
        attended = graph.op("MultiHeadAttention", *inputs, num_heads=config["num_attention_heads"])
        stream = dense(stream, attended, f"{block}.attention.output")
        hidden = graph.op("FastGelu", *graph.linear(stream, layer(f"{block}.intermediate.dense")))
        stream = dense(stream, hidden, f"{block}.output")
    graph.output("stream_after", stream)
    graph.save(path)


def write_table(model_folder: Path, path: Path) -> None:
    Checkpoint(model_folder).write_table("embeddings.word_embeddings.weight", path)
