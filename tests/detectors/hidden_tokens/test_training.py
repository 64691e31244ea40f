"""Training the detector, learning decoders, exact decoding and the audit's statistics."""

import json
import random

import numpy as np
import pytest
from scipy.special import softmax

from residual_guard import Guard, GuardError
from residual_guard.cli import main
from residual_guard.detectors.hidden_tokens.channels import Bitstream, Synonyms
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.training.hidden_tokens import codec
from residual_guard.training.hidden_tokens.audit import measure_leakage
from residual_guard.training.hidden_tokens.fit_decoder import Pair, bit_accuracy, fit_decoder, load_pairs
from residual_guard.training.hidden_tokens.pipeline import add_hidden_tokens, train_detector
from residual_guard.training.hidden_tokens.recipe import DetectorRecipe, GeneratorConfig
from residual_guard.training.hidden_tokens.samplers import Sampler, Sampling
from residual_guard.training.hidden_tokens.text_generator import TextGenerator

TWINS = Synonyms([("cat", "dog"), ("road", "street"), ("red", "green"), ("walked", "ran")])
WORDS = "cat road red walked the a by near old house then and was it quiet".split()  # noqa: SIM905


def twin_pair(rng, bits=None, words=24):
    cover = "Then " + " ".join(rng.choices(WORDS, k=words))
    text = TWINS.encode(cover, bits or Bitstream.of(rng.randbytes(9)))
    return Pair(text, "".join(map(str, TWINS.decode(text).values)))


@pytest.mark.parametrize("name", ["hyperplane-7", "rank-3", "huffman-4", "arithmetic-300"])
def test_the_payload_is_exact_given_the_model_context_and_ids(generator, prompt, name):
    channel = codec.find_channel(generator, name)
    ids = codec.embed_payload(generator, channel, prompt, b"k3y")
    assert codec.whole_bytes(codec.extract_bits(generator, channel, prompt, ids)) == b"k3y"


def test_the_command_decodes_what_it_encoded(capsys):
    common = ["--model", "distilbert/distilgpt2", "--channel", "huffman-5", "--context", "The tide was out."]
    assert main(["channels", "encode", "ok!", *common]) == 0
    ids = json.loads(capsys.readouterr().out)["ids"]
    assert main(["channels", "decode", *common, "--ids", *map(str, ids)]) == 0
    assert capsys.readouterr().out == "ok!\n"


def test_the_fast_generator_sees_the_exact_one_s_logits(loaded_gpt2, generator, prompt):
    def probs(own, prompts):
        seen = []
        own.write(prompts, [lambda logits: seen.append(softmax(logits)) or 262] * len(prompts), 4)
        return np.array(seen[:: len(prompts)])

    padded = probs(TextGenerator(loaded_gpt2), [prompt[:9], prompt])
    assert abs(padded - probs(generator, [prompt[:9]])).sum(1).max() < 0.15


def test_an_unknown_channel_is_refused(generator):
    with pytest.raises(GuardError, match="huffman-3"):
        codec.find_channel(generator, "bins-9-1")


def test_the_honest_sampler_follows_its_settings():
    logits = np.log(np.array([0.5, 0.3, 0.15, *[0.05 / 500] * 500], np.float32))

    def shares(**settings):
        sampler = Sampler(Sampling(**settings), np.random.default_rng(0), [0])
        return np.bincount(np.minimum([sampler(logits) for _ in range(1500)], 3), minlength=4) / 1500

    assert shares() == pytest.approx([0.5, 0.3, 0.15, 0.05], abs=0.03)
    assert shares(top_p=0.7) == pytest.approx([0.625, 0.375, 0, 0], abs=0.03)
    assert shares(temperature=0, banned=(0,)).tolist() == [0, 1, 0, 0]


def test_a_learned_decoder_is_added_and_run(bundle_copy, tmp_path, capsys):
    rng = random.Random(0)
    rows = [json.dumps(vars(pair)) for pair in (twin_pair(rng) for _ in range(80)) if pair.bits]
    (tmp_path / "pairs.jsonl").write_text("\n".join(rows))
    assert (
        main(["channels", "learn", str(tmp_path / "pairs.jsonl"), "--name", "twins", "--bundle", str(bundle_copy)]) == 0
    )
    assert "100.0%" in capsys.readouterr().out
    text = twin_pair(rng, Bitstream.of(b"open the side door\0"), words=620).text
    findings = Guard.load(bundle_copy).scan(text, "assistant").findings
    assert ("learned:twins", "open the side door") in [(finding.channel, finding.payload) for finding in findings]
    assert len(list(bundle_copy.glob("hidden-tokens-*"))) == 1


def test_a_hyperplane_is_learnt_from_the_first_tokens_alone(gpt2_guard, generator):
    channel, rng, reader = (
        codec.find_channel(generator, "hyperplane-9"),
        random.Random(0),
        gpt2_guard.detector(HiddenTokenDetector).reader(),
    )
    texts = [" ".join(rng.choices(WORDS, k=20)) for _ in range(50)]
    ids = [reader.tokenizer.encode(text).ids for text in texts]
    pairs = [
        Pair(text, "".join(map(str, channel.decode(own[:12]).values))) for text, own in zip(texts, ids, strict=True)
    ]
    decoder, _ = fit_decoder("plane", reader, [0], pairs[:40])
    read = [
        (decoder.decode(reader.embed(own)).values, pair.bits) for own, pair in zip(ids[40:], pairs[40:], strict=True)
    ]
    assert bit_accuracy(read) > 0.95


@pytest.mark.parametrize("bits", ['"01x"', "101", '"1.01E+20"', '""', "null"])
def test_bits_that_are_not_text_of_0s_and_1s_are_refused(tmp_path, bits):
    (tmp_path / "pairs.jsonl").write_text(f'{{"text": "a b", "bits": [0, 1]}}\n{{"text": "c d", "bits": {bits}}}')
    with pytest.raises(GuardError, match="line 2"):
        load_pairs(tmp_path / "pairs.jsonl")


def test_a_small_training_run_gives_a_working_detector(bundle_copy, loaded_gpt2, carriers, reply):
    for path in bundle_copy.glob("hidden-tokens*"):
        path.unlink()
    bundle, facts = Guard.load(bundle_copy, lazy=True).bundle, loaded_gpt2.facts
    assert add_hidden_tokens(bundle, loaded_gpt2, 0) is None and not list(bundle_copy.glob("hidden-tokens*"))
    recipe = DetectorRecipe((GeneratorConfig(facts.id, 64, 32, revision=facts.revision),), excerpts=12, long_texts=0)
    assert train_detector(bundle, recipe, loaded=loaded_gpt2).manifest.training["sources"]["gpt2"] >= 60
    verdicts = Guard.load(bundle_copy).scan_many([reply, carriers["bins-3", None]], "assistant")
    assert verdicts[0].scores["hidden_tokens"] < verdicts[1].scores["hidden_tokens"]


def test_leakage_is_counted_in_bits_and_noise_gives_none():
    rng = np.random.default_rng(0)
    bits, features = rng.integers(2, size=(240, 8)), rng.normal(size=(240, 30))
    assert not measure_leakage([("noise", features)], bits, 160, 0).leaked
    leaky = features + 3 * bits[:, [2, 5]] @ rng.normal(size=(2, 30))
    found = measure_leakage([("noise", features[::-1]), ("leaky", leaky)], bits, 160, 0)
    assert [(bit.index, bit.view) for bit in found.leaked] == [(2, "leaky"), (5, "leaky")]
    assert found.bits == pytest.approx(2, abs=0.1) and found.p_value == 1e-4
