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
from residual_guard.detectors.hidden_tokens.channels import Bitstream, Synonyms
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.readers.onnx.reader import Int8Reader
from residual_guard.training.hidden_tokens import codec
from residual_guard.training.hidden_tokens.fit_decoder import Pair, bit_accuracy, fit_decoder
from residual_guard.training.hidden_tokens.text_generator import TextGenerator
from residual_guard.training.models import load_model

EXACT = ("parity", "bins-3", "hyperplane-7", "rank-2", "huffman-4", "arithmetic-300")
CONTEXT = "The harbour town was quiet that winter, and the council met to discuss the old bridge."


def exact_payloads(generator: TextGenerator, rng: random.Random) -> str:
    right = []
    for name in EXACT:
        channel, payload, prompt = (
            codec.find_channel(generator, name),
            rng.randbytes(3) + b"!",
            generator.begin(CONTEXT),
        )
        ids = codec.embed_payload(generator, channel, prompt, payload)
        right.append(codec.whole_bytes(codec.extract_bits(generator, channel, prompt, ids)) == payload)
    return f"{sum(right)} of {len(right)}"


def hyperplane_pairs(
    generator: TextGenerator, sentences: Sequence[str], rng: random.Random, count: int = 240
) -> list[Pair]:
    """A text ends where tokenising it afresh would change its ids, since its receiver would lose the bits there too."""
    channel = codec.find_channel(generator, "hyperplane-2024")
    prompts = [generator.begin(sentence)[:8] for sentence in rng.sample(sentences, count)]
    pairs = []
    for ids in generator.write(prompts, [channel.encoder(Bitstream.of(rng.randbytes(6))) for _ in prompts], 48):
        while generator.encode(generator.decode(ids)) != ids:
            ids.pop()
        if ids:
            pairs.append(Pair(generator.decode(ids), "".join(map(str, channel.decode(np.array(ids)).values))))
    return pairs


def synonym_pairs(sentences: Sequence[str], rng: random.Random, count: int = 4000) -> list[Pair]:
    channel = Synonyms()
    covers = [sentence for sentence in sentences if len(channel.decode(sentence).values) >= 2]
    texts = [
        channel.encode(cover, Bitstream.of(rng.randbytes(9))) for cover in rng.sample(covers, min(count, len(covers)))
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
        guard, rng = Guard.load(bundle, cache_size=0), random.Random(0)
        loaded = load_model(guard.bundle.manifest.model.id, guard.bundle.manifest.model.revision, "cpu")
        reader = guard.detector(HiddenTokenDetector).reader()
        print(f"{bundle}\n  exact payloads: {exact_payloads(TextGenerator(loaded, fast=False), rng)}")
        print(f"  hyperplane: {learn(reader, hyperplane_pairs(TextGenerator(loaded), sentences, rng))}")
        print(f"  synonyms: {learn(reader, synonym_pairs(sentences, rng))}")


if __name__ == "__main__":
    main()
