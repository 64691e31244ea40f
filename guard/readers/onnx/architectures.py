"""Writes a run of a language model's blocks as an ONNX graph, called a stage.

A stage takes `stream` (token ids, for the first), then each block's keys and values for the tokens that came before.
It gives the residual stream after its last block, then each block's keys and values so far.
"""

from abc import ABC, abstractmethod
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto

from residual_guard.errors import UnsupportedModel
from residual_guard.readers.onnx.checkpoint import Checkpoint
from residual_guard.readers.onnx.graph import Graph, Linear, Operand

_MAX_POSITIONS = 2048


def _unsupported(variant: str) -> UnsupportedModel:
    return UnsupportedModel(f"The ONNX reader can't run a model with {variant}. Use this model's bundle with `wrap`.")


class _Stage(ABC):
    width: int
    heads: int
    key_heads: int
    head_size: int
    token_table: str

    def __init__(self, weights: Checkpoint) -> None:
        self.weights, self.config, self.graph = weights, weights.config, Graph()
        self._presents: dict[str, str] = {}

    @abstractmethod
    def embed(self, ids: str) -> str: ...

    @abstractmethod
    def block(self, stream: str, index: int) -> str: ...

    @abstractmethod
    def final_norm(self, stream: str) -> tuple[str, np.ndarray, np.ndarray | None]:
        """The normalised stream, and the gain and the shift that have yet to be applied to it."""

    def build(self, blocks: range) -> Graph:
        graph = self.graph
        if blocks.start == 0:
            stream = graph.input("stream", [1, "tokens"], TensorProto.INT64)
        else:
            stream = graph.input("stream", [1, "tokens", self.width])
        for index in blocks:
            for kind in ("keys", "values"):
                graph.input(f"{kind}{index}", [1, self.key_heads, "past", self.head_size])
        self.past = graph.op("Shape", f"keys{blocks.start}", start=2, end=3)
        tokens = graph.op("Shape", stream, start=1, end=2)
        graph.set_tokens(tokens)
        self.total = graph.op("Add", self.past, tokens)
        total = graph.op("Cast", self.total, to=TensorProto.INT32)
        self._lengths = graph.op("Sub", total, np.int32(1)), total
        if blocks.start == 0:
            stream = self.embed(stream)
        for index in blocks:
            stream = self.block(stream, index)
        for name, value in {"stream_after": stream, **self._presents}.items():
            graph.output(name, value)
        return graph

    def build_unembedding(self) -> Graph:
        """From the last block's `stream` and the token that followed each position, to log-probabilities."""
        graph = self.graph
        stream = graph.input("stream", [1, "tokens", self.width])
        following = graph.input("following", [1, "tokens", 1], TensorProto.INT64)
        depth = graph.input("depth", [1], TensorProto.INT64)
        graph.set_tokens(graph.op("Shape", stream, start=1, end=2))
        rows, gain, shift = self.final_norm(stream)
        table = self.weights.unembedding(self.token_table)
        # What all tokens' rows share changes no probability, but is large, and would use up the int8 levels.
        table -= table.mean(0, dtype=np.float64).astype(np.float32)
        bias = None if shift is None else (table * shift).sum(1)
        table *= gain
        [logits] = graph.linear(rows, (table.T, bias))
        logprobs = graph.op("LogSoftmax", logits)
        best, best_ids = graph.node("TopK", logprobs, depth, outputs=2)
        graph.output("chosen", graph.op("GatherElements", logprobs, following, axis=2))
        graph.output("best", best)
        graph.output("best_ids", graph.op("Cast", best_ids, to=TensorProto.FLOAT))
        return graph

    def build_embedding(self) -> Graph:
        """The stream before the first block, without any vector for the position."""
        ids = self.graph.input("ids", ["tokens"], TensorProto.INT64)
        self.graph.output("stream", self.look_up(self.token_table, ids))
        return self.graph

    def attend(self, index: int, queries: str, keys: str = "", values: str = "", *rotary: Operand) -> str:
        """Causal attention. With no `keys` and `values`, `queries` holds all three side by side."""
        attended, self._presents[f"all_keys{index}"], self._presents[f"all_values{index}"] = self.graph.node(
            "GroupQueryAttention",
            *(queries, keys, values, f"keys{index}", f"values{index}", *self._lengths, *rotary),
            outputs=3,
            num_heads=self.heads,
            kv_num_heads=self.key_heads,
            do_rotary=int(bool(rotary)),
        )
        return attended

    def look_up(self, table: str, ids: str) -> str:
        rows = self.graph.table(self.weights.shape(table), partial(self.weights.write_table, table))
        return self.graph.op("Cast", self.graph.op("Gather", rows, ids), to=TensorProto.FLOAT)

    def require(self, **expected: object) -> None:
        """Refuse a variant that this graph would compute wrongly."""
        for key, value in expected.items():
            if self.config.get(key, value) != value:
                raise _unsupported(f"{key}={self.config[key]!r}")


class _Gpt2(_Stage):
    token_table = "wte.weight"

    def __init__(self, weights: Checkpoint) -> None:
        super().__init__(weights)
        self.require(activation_function="gelu_new", scale_attn_weights=True, scale_attn_by_inverse_layer_idx=False)
        self.width = self.config["n_embd"]
        self.heads = self.key_heads = self.config["n_head"]
        self.head_size = self.width // self.heads

    def embed(self, ids: str) -> str:
        positions = self.graph.op("Slice", self.weights["wpe.weight"], self.past, self.total, np.array([0]))
        return self.graph.op("Add", self.look_up(self.token_table, ids), positions)

    def final_norm(self, stream: str) -> tuple[str, np.ndarray, np.ndarray | None]:
        ones, epsilon = np.ones(self.width, np.float32), self.config["layer_norm_epsilon"]
        rows = self.graph.op("LayerNormalization", stream, ones, epsilon=epsilon)
        return rows, self.weights["ln_f.weight"], self.weights["ln_f.bias"]

    def block(self, stream: str, index: int) -> str:
        graph = self.graph

        def pair(name: str) -> tuple[np.ndarray, np.ndarray]:
            return self.weights[f"h.{index}.{name}.weight"], self.weights[f"h.{index}.{name}.bias"]

        def norm(rows: str, name: str) -> str:
            return graph.op("LayerNormalization", rows, *pair(name), epsilon=self.config["layer_norm_epsilon"])

        attended = self.attend(index, *graph.linear(norm(stream, "ln_1"), pair("attn.c_attn")))
        stream = graph.op("Add", stream, *graph.linear(attended, pair("attn.c_proj")))
        hidden = graph.op("FastGelu", *graph.linear(norm(stream, "ln_2"), pair("mlp.c_fc")))
        return graph.op("Add", stream, *graph.linear(hidden, pair("mlp.c_proj")))


class _Llama(_Stage):
    """Also Mistral, Qwen2, which adds biases, and Qwen3, which normalises queries and keys."""

    token_table = "embed_tokens.weight"

    def __init__(self, weights: Checkpoint) -> None:
        super().__init__(weights)
        self.require(hidden_act="silu", mlp_bias=False, use_sliding_window=False, quantization_config=None)
        self.width, self.heads = self.config["hidden_size"], self.config["num_attention_heads"]
        self.key_heads = self.config.get("num_key_value_heads") or self.heads
        self.head_size = self.config.get("head_dim") or self.width // self.heads
        rope = self.config.get("rope_parameters") or self.config.get("rope_scaling") or {}
        if self.head_size % 16:
            raise _unsupported(f"a head size of {self.head_size}")
        if self.config["model_type"] == "mistral" and (self.config.get("sliding_window") or np.inf) < _MAX_POSITIONS:
            raise _unsupported("a short sliding window")
        theta = float(rope.get("rope_theta") or self.config.get("rope_theta", 10_000))
        self._speeds = _scaled(theta ** (-np.arange(0, self.head_size, 2) / self.head_size), rope)

    @cached_property
    def _rotary(self) -> list[str]:
        angles = np.outer(np.arange(_MAX_POSITIONS), self._speeds)
        return [self.graph.name(wave(angles).astype(np.float32)) for wave in (np.cos, np.sin)]

    def embed(self, ids: str) -> str:
        return self.look_up(self.token_table, ids)

    def final_norm(self, stream: str) -> tuple[str, np.ndarray, np.ndarray | None]:
        ones, epsilon = np.ones(self.width, np.float32), self.config["rms_norm_eps"]
        return self.graph.op("RMSNormalization", stream, ones, epsilon=epsilon), self.weights["norm.weight"], None

    def projection(self, prefix: str, name: str) -> Linear:
        return self.weights[f"{prefix}{name}_proj.weight"].T, self.weights.get(f"{prefix}{name}_proj.bias")

    def block(self, stream: str, index: int) -> str:
        graph, prefix = self.graph, f"layers.{index}."
        layer = partial(self.projection, prefix)

        def norm(rows: str, name: str) -> str:
            scale = self.weights[f"{prefix}{name}.weight"]
            return graph.op("RMSNormalization", rows, scale, epsilon=self.config["rms_norm_eps"])

        def norm_heads(rows: str, name: str) -> str:
            heads = graph.op("Reshape", rows, np.array([0, 0, -1, self.head_size]))
            return graph.op("Reshape", norm(heads, name), np.array([0, 0, -1]))

        rows, projections = norm(stream, "input_layernorm"), [layer(f"self_attn.{name}") for name in "qkv"]
        if self.config["model_type"] == "qwen3":
            queries, keys, values = graph.linear(rows, *projections)
            queries, keys = norm_heads(queries, "self_attn.q_norm"), norm_heads(keys, "self_attn.k_norm")
        else:  # one wide product is faster than three narrow ones
            [queries], keys, values = graph.linear(rows, _side_by_side(projections)), "", ""
        attended = self.attend(index, queries, keys, values, *self._rotary)
        stream = graph.op("Add", stream, *graph.linear(attended, layer("self_attn.o")))
        rows = norm(stream, "post_attention_layernorm")
        scale, (gate, up) = graph.products(rows, layer("mlp.gate")[0], layer("mlp.up")[0])
        gate = graph.op("QuickGelu", graph.op("Mul", gate, scale), alpha=1.0)  # SiLU
        # The scale that `up` lacks passes through the last product, and is applied to its narrower result.
        down_scale, [down] = graph.products(graph.op("Mul", gate, up), layer("mlp.down")[0])
        return graph.op("Add", stream, graph.op("Mul", down, graph.op("Mul", scale, down_scale)))


class _Granite(_Llama):
    """Granite 4's dense models: Llama with constant factors, which are folded into the weights."""

    def __init__(self, weights: Checkpoint) -> None:
        super().__init__(weights)
        self.require(num_local_experts=0, position_embedding_type="rope", attention_bias=False)
        if not all("attention" in kind for kind in self.config["layer_types"]):
            raise _unsupported("Mamba blocks")

    def embed(self, ids: str) -> str:
        return self.graph.op("Mul", super().embed(ids), np.float32(self.config["embedding_multiplier"]))

    def final_norm(self, stream: str) -> tuple[str, np.ndarray, np.ndarray | None]:
        rows, gain, shift = super().final_norm(stream)
        return rows, gain / self.config["logits_scaling"], shift

    def projection(self, prefix: str, name: str) -> Linear:
        if name == "mlp.down":
            weight = self.weights[f"{prefix}shared_mlp.output_linear.weight"].T
        elif name.startswith("mlp."):
            weight = np.split(self.weights[f"{prefix}shared_mlp.input_linear.weight"], 2)[name == "mlp.up"].T
        else:
            weight, _ = super().projection(prefix, name)
        residual, attention = self.config["residual_multiplier"], self.config["attention_multiplier"]
        factors = {"self_attn.q": attention * self.head_size**0.5, "self_attn.o": residual, "mlp.down": residual}
        return weight * factors.get(name, 1), None


def _scaled(speeds: np.ndarray, rope: dict[str, Any]) -> np.ndarray:
    """Llama 3 slows the rotations that turn seldom within its first context length, and blends those in between."""
    kind = rope.get("rope_type", rope.get("type", "default"))
    if kind == "default":
        return speeds
    if kind != "llama3":
        raise _unsupported(f"{kind} rotary positions")
    turns = speeds * rope["original_max_position_embeddings"] / (2 * np.pi)
    return speeds * np.interp(turns, [rope["low_freq_factor"], rope["high_freq_factor"]], [1 / rope["factor"], 1])


def _side_by_side(layers: list[Linear]) -> Linear:
    biases = [bias for _, bias in layers if bias is not None]
    return np.hstack([weight for weight, _ in layers]), np.hstack(biases) if biases else None


_STAGES: dict[str, type[_Stage]] = {
    "gpt2": _Gpt2,
    "granitemoehybrid": _Granite,
    **dict.fromkeys(("llama", "mistral", "qwen2", "qwen3"), _Llama),
}


def _stage(model_folder: Path) -> _Stage:
    weights = Checkpoint(model_folder)
    if (stage := _STAGES.get(weights.config["model_type"])) is None:
        raise _unsupported(f"the {weights.config['model_type']} architecture")
    return stage(weights)


def write_stage(model_folder: Path, blocks: range, path: Path) -> None:
    _stage(model_folder).build(blocks).save(path)


def write_unembedding(model_folder: Path, path: Path) -> None:
    _stage(model_folder).build_unembedding().save(path)


def write_embedding(model_folder: Path, path: Path) -> None:
    _stage(model_folder).build_embedding().save(path)


def write_matmul(path: Path) -> None:
    graph = Graph()
    graph.output("product", graph.op("MatMul", graph.input("left", None), graph.input("right", None)))
    graph.save(path)
