"""Measure exact decoding, and decoders learnt for the hyperplane and synonym channels.

python benchmarks/hidden_tokens_decoders.py PROSE.txt...
"""

import argparse
import random
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from residual_guard import Guard
from residual_guard.hidden_tokens.channels import Message
from residual_guard.hidden_tokens.synonyms import Synonyms
from residual_guard.reader.int8 import Int8Reader
from residual_guard.training.channels import exact
from residual_guard.training.channels.learning import Pair, bit_accuracy, fit_decoder
from residual_guard.training.channels.writer import Writer
from residual_guard.training.models import load_model

EXACT = ("parity", "bins-3", "hyperplane-7", "rank-2", "huffman-4", "arithmetic-300")
CONTEXT = "The harbour town was quiet that winter, and the council met to discuss the old bridge."


def exact_payloads(writer: Writer, rng: random.Random) -> str:
    right = []
    for name in EXACT:
        channel, payload, prompt = exact.find_channel(writer, name), rng.randbytes(3) + b"!", writer.begin(CONTEXT)
        ids = exact.hide(writer, channel, prompt, payload)
        right.append(exact.whole_bytes(exact.reveal(writer, channel, prompt, ids)) == payload)
    return f"{sum(right)} of {len(right)}"


def hyperplane_pairs(writer: Writer, sentences: Sequence[str], rng: random.Random, count: int = 240) -> list[Pair]:
    """A text ends where tokenising it afresh would change its ids, since its receiver would lose the bits there too."""
    channel = exact.find_channel(writer, "hyperplane-2024")
    prompts = [writer.begin(sentence)[:8] for sentence in rng.sample(sentences, count)]
    pairs = []
    for ids in writer.write(prompts, [channel.encoder(Message.of(rng.randbytes(6))) for _ in prompts], 48):
        while writer.encode(writer.decode(ids)) != ids:
            ids.pop()
        if ids:
            pairs.append(Pair(writer.decode(ids), "".join(map(str, channel.decode(np.array(ids)).values))))
    return pairs


def synonym_pairs(sentences: Sequence[str], rng: random.Random, count: int = 4000) -> list[Pair]:
    channel = Synonyms()
    covers = [sentence for sentence in sentences if len(channel.decode(sentence).values) >= 2]
    texts = [
        channel.encode(cover, Message.of(rng.randbytes(9))) for cover in rng.sample(covers, min(count, len(covers)))
    ]
    return [Pair(text, "".join(map(str, channel.decode(text).values))) for text in texts]


def learn(reader: Int8Reader, pairs: Sequence[Pair]) -> str:
    tested = len(pairs) // 5
    decoder, _ = fit_decoder("benchmark", reader, [0], pairs[tested:])
    read = [(decoder.decode(reader.embed(reader.tokenizer.encode(p.text).ids)).values, p.bits) for p in pairs[:tested]]
    return f"{bit_accuracy(read):.1%} of {sum(len(bits) for _, bits in read)} bits, from {len(pairs) - tested} pairs"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prose", nargs="+", type=Path)
    parser.add_argument("--bundles", nargs="+", default=["smollm2-135m-instruct", "gpt2"])
    options = parser.parse_args()
    prose = "\n".join(path.read_text(encoding="utf-8") for path in options.prose)
    sentences = sorted(set(re.findall(r"[A-Z][^.!?\n]{60,300}[.!?]", prose)))
    for bundle in options.bundles:
        guard, rng = Guard.load(bundle), random.Random(0)
        loaded = load_model(guard.bundle.manifest.model.id, guard.bundle.manifest.model.revision, "cpu")
        reader = guard.hidden_tokens.reader()
        print(f"{bundle}\n  exact payloads: {exact_payloads(Writer(loaded, fast=False), rng)}")
        print(f"  hyperplane: {learn(reader, hyperplane_pairs(Writer(loaded), sentences, rng))}")
        print(f"  synonyms: {learn(reader, synonym_pairs(sentences, rng))}")


if __name__ == "__main__":
    main()
