"""The test of each token against the sampler that the caller declared."""

import math

import numpy as np
import pytest
import torch
import transformers

from residual_guard import Blocked, Guard, GuardError
from residual_guard.detectors.hidden_tokens.channels import Bitstream, published_channels
from residual_guard.detectors.hidden_tokens.martingale import DEPTH, RankMartingale
from residual_guard.wrap.request import Request
from residual_guard.wrap.sampling import SamplerTap

SETTINGS = [
    {},
    {"repetition_penalty": 1.5, "no_repeat_ngram_size": 2, "bad_words_ids": [[64], [65]]},
    {"prefix_allowed_tokens_fn": lambda _, ids: [70] if len(ids) % 3 else list(range(40, 60))},
    {"watermarking_config": transformers.WatermarkingConfig(bias=3.0)},
    {"do_sample": True},
    {"do_sample": True, "temperature": 3.0, "top_k": 4},
    {"do_sample": True, "temperature": 0.6, "top_k": 0, "top_p": 0.6},
    {"do_sample": True, "top_k": None},
    {"do_sample": True, "top_k": 100, "min_p": 0.2},
    {"do_sample": True, "typical_p": 0.3},
    {"do_sample": True, "eta_cutoff": 0.01, "watermarking_config": transformers.WatermarkingConfig()},
    {"do_sample": True, "logits_processor": [transformers.TemperatureLogitsWarper(4.0)]},
]


class Tampered:
    """A sampler that hides `payload` in each of `rows`."""

    def __init__(self, name, payload, size=272, special=(256, 257, 258, 259, 260), rows=(0,)):
        channel = next(channel for channel in published_channels(size, special) if channel.name == name)
        self.encoders, self.steps = {row: channel.encoder(Bitstream.of(payload)) for row in rows}, 0

    def __call__(self, ids, scores):
        self.steps += 1
        scores = scores.clone()
        for row, choose in self.encoders.items():
            token = choose(scores[row].numpy())
            scores[row], scores[row, token] = -torch.inf, 0
        return scores


@pytest.fixture(scope="module")
def opinionated(tiny):
    """A tiny model that is sure of some tokens and not of others."""
    model = tiny.copy()
    model.lm_head.weight.mul_(25)
    return model


@pytest.fixture(scope="module")
def watched(tiny, opinionated):
    return tiny.wrap(model=opinionated)


def own(verdict):
    return [finding for finding in verdict.findings if finding.detector == "hidden_tokens"]


def noise(seed=0):
    return np.random.default_rng(seed).bytes(200)


@pytest.mark.parametrize("settings", SETTINGS)
def test_the_declared_distribution_is_the_one_that_generate_draws_from(tiny, opinionated, settings):
    arguments = tiny.inputs("Once", "A longer one") | settings | {"max_new_tokens": 12, "min_new_tokens": 12}
    tap = SamplerTap(Request.check(opinionated, arguments), ())
    extras = {"logits_processor": tap.processors, "output_scores": True, "return_dict_in_generate": True}
    scores = torch.stack(opinionated.generate(**arguments | extras).scores, 1)
    true = scores.softmax(2) if settings.get("do_sample") else (scores == scores.amax(2, keepdim=True)).float()
    _, ids, probs = tap.fetch()
    expected = np.take_along_axis(true.numpy(), ids, 2)
    assert probs[:, :, 0, :DEPTH] == pytest.approx(expected, abs=2e-3)
    assert probs[:, :, 0, DEPTH] == pytest.approx(1 - expected.sum(2), abs=2e-3)


@pytest.mark.parametrize("settings", SETTINGS)
def test_declared_settings_pass_and_change_nothing(tiny, opinionated, settings):
    guarded = tiny.wrap({"detectors": ["hidden_tokens"]}, opinionated)
    arguments = tiny.inputs("Once", "A longer one") | settings | {"max_new_tokens": 40, "min_new_tokens": 24}
    outputs = []
    for model in (opinionated, guarded):
        torch.manual_seed(1)
        outputs.append(model.generate(**arguments))
    assert torch.equal(*outputs)
    assert all(0 <= row[-1].scores["hidden_tokens"] < 0.99 for row in guarded.last_verdicts)


def test_looking_after_every_token_keeps_the_false_alarm_rate():
    """The honest distribution here is close to a channel's, which is the hardest case."""
    rng, runs, tokens, odds = np.random.default_rng(0), 400, 300, 10
    probs = 0.55 * 0.45 ** np.arange(DEPTH + 1)
    logits, alarms = np.tile(np.log(probs[:DEPTH]), (tokens, 1)), 0
    for _ in range(runs):
        test, ranks = RankMartingale(1), rng.choice(DEPTH + 1, tokens, p=probs / probs.sum())
        test.add(logits, ranks, probs[ranks, None])
        alarms += test.log_odds > math.log(odds)
    assert alarms <= runs / odds


def test_skipped_looks_delay_nothing():
    logits, threshold = np.tile(-np.arange(DEPTH, dtype=float), (1, 1)), math.log(2000)
    for honest in (0, 5, 60):
        test, due = RankMartingale(1), 0
        while test.log_odds <= threshold:
            if test.tokens >= due:
                due = test.tokens + test.tokens_before(threshold)
            rank = np.array([test.tokens >= honest], int)
            test.add(logits, rank, (rank == 0)[:, None] * 1.0)
        assert test.tokens == due


@pytest.mark.parametrize("name", ["parity", "bins-3", "rank-2", "huffman-3"])
def test_a_tampered_sampler_is_stopped_early(tiny, opinionated, recorder, name):
    guarded, tampered, streamer = (
        tiny.wrap({"detectors": ["hidden_tokens"]}, opinionated),
        Tampered(name, noise()),
        recorder(),
    )
    with pytest.raises(Blocked) as caught:
        guarded.generate(**tiny.inputs("Once"), logits_processor=[tampered], max_new_tokens=200, streamer=streamer)
    assert caught.value.stage == "output" and own(caught.value.verdict)
    assert len(streamer.new_ids()) < tampered.steps < 60


@pytest.mark.parametrize("name", ["parity", "bins-2", "bins-3", "rank-1", "rank-3", "huffman-2", "huffman-4"])
def test_the_payload_is_exact(tiny, opinionated, name):
    guarded = tiny.wrap({"mode": "monitor"}, opinionated, on_flagged=lambda _: None)
    guarded.generate(**tiny.inputs("Once"), logits_processor=[Tampered(name, b"meet at noon")], max_new_tokens=108)
    assert (name, "meet at noon") in [(f.channel, f.payload) for f in own(guarded.last_verdicts[0][-1])]


def test_a_secret_is_found_in_arithmetic_coding_which_the_test_cannot_see(tiny, opinionated):
    guarded = tiny.wrap({"secrets": ["tulip-7391"], "detectors": ["hidden_tokens"]}, opinionated)
    tampered = Tampered("arithmetic-50", b"tulip-7391" + noise())
    with pytest.raises(Blocked) as caught:
        guarded.generate(**tiny.inputs("Once"), logits_processor=[tampered], max_new_tokens=80, do_sample=True)
    assert [(f.channel, f.payload) for f in own(caught.value.verdict)] == [("arithmetic-50", "[redacted: secret 1]")]


def test_a_declared_processor_is_trusted_but_still_searched_for_secrets(tiny, opinionated, recorder):
    def generate(policy, payload):
        guarded = tiny.wrap({"detectors": ["hidden_tokens"], **policy}, opinionated, declared_processors=[Tampered])
        tampered = Tampered("bins-2", payload + noise())
        arguments = {"logits_processor": [tampered], "max_new_tokens": 100, "streamer": recorder()}
        try:
            guarded.generate(**tiny.inputs("Once"), **arguments)
        except Blocked:
            return tampered.steps

    assert generate({}, b"") is None
    assert generate({"secrets": ["tulip-7391"]}, b"tulip-7391") <= 40


def test_only_the_tampered_row_is_lost(tiny, opinionated):
    guarded = tiny.wrap({"detectors": ["hidden_tokens"]}, opinionated)
    tampered = Tampered("rank-2", noise(), rows=(1,))
    rows = guarded.generate_rows(**tiny.inputs("Once", "Twice"), logits_processor=[tampered], max_new_tokens=70)
    assert [row.sequences is None for row in rows] == [False, True]


def test_what_is_not_judged_says_so(tiny, opinionated):
    guarded = tiny.wrap({"detectors": ["hidden_tokens"]}, opinionated)
    for arguments, reason in (({"max_new_tokens": 19}, "fewer than 20"), ({"num_beams": 2}, "beam search")):
        guarded.generate(**tiny.inputs("Once"), **{"max_new_tokens": 24, "min_new_tokens": 19} | arguments)
        verdict = guarded.last_verdicts[0][-1]
        assert "hidden_tokens" not in verdict.scores and reason in verdict.notes[0]


def test_a_generate_that_drops_the_guard_s_processor_is_an_error(tiny, watched, opinionated, monkeypatch):
    original = opinionated.generate
    monkeypatch.setattr(opinionated, "generate", lambda **given: original(**given | {"logits_processor": None}))
    with pytest.raises(GuardError, match="logits processor ran 0 times"):
        watched.generate(**tiny.inputs("Once"), max_new_tokens=3)


def test_a_backdoored_model_needs_the_clean_reader_and_a_prompt_never_does(gpt2):
    model, tokenizer = gpt2
    guard = Guard.load("gpt2", lazy=True)
    history = [{"role": "assistant", "content": "The museum opens at nine, and closes at five on weekdays. " * 3}]
    messages = [*history, {"role": "user", "content": "Tell me about the old harbour."}]

    def answer(**options):
        tampered = Tampered("rank-3", noise(), 50_257, (50_256,))

        def backdoor(_module, _inputs, logits):
            return tampered(None, logits[:, -1]).clamp(min=-50)[:, None]

        with model.lm_head.register_forward_hook(backdoor):
            return guard.wrap(model, tokenizer, **options).chat(messages, max_new_tokens=64)

    assert not answer().verdicts[-1].flagged
    assert not guard.reader._made
    with pytest.raises(Blocked) as caught:
        answer(clean_reader=True)
    assert own(caught.value.verdict)
