import numpy as np
import pytest

from residual_guard.detectors.hidden_tokens.channels import Bitstream
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.detectors.hidden_tokens.prompting import channel_log_ratio
from residual_guard.readers.predictions import DEPTH, Predictions
from residual_guard.training.hidden_tokens.codec import find_channel
from residual_guard.training.hidden_tokens.text_generator import TextGenerator, chat_format
from residual_guard.training.models import LoadedModel

QUESTION = {"role": "user", "content": "Why does bread go stale faster in the fridge?"}


@pytest.fixture(scope="module")
def only(guard):
    return guard.with_policy({"detectors": ["hidden_tokens"]})


def rendered(guard, messages):
    chat = guard.detector(HiddenTokenDetector).weights().manifest.chat
    return chat.render(guard.read_messages(messages)[-1].reply(), guard.reader().tokenizer)


@pytest.mark.parametrize("system", [[], [{"role": "system", "content": "Be brief."}]])
def test_the_stored_format_renders_as_the_template_does(only, smollm, system):
    tokenizer, messages = smollm[1], [*system, QUESTION, {"role": "assistant", "content": "Starch."}, QUESTION]
    assert only.detector(HiddenTokenDetector).weights().manifest.chat == chat_format(tokenizer)
    assert rendered(only, messages) == tokenizer.encode(tokenizer.apply_chat_template(messages, tokenize=False))


def test_only_the_end_of_a_long_chat_is_read(only):
    for messages in ([QUESTION] * 2000, [{"role": "tool", "content": "word " * 100_000}, QUESTION]):
        ids = rendered(only, messages)
        assert len(ids) < 300 and ids[-12:] == rendered(only, [QUESTION])[-12:]


def test_a_ban_on_repeats_explains_runners_up():
    best_ids = np.arange(40 * DEPTH).reshape(40, DEPTH)
    best = np.tile(np.log(0.9 * 0.1 ** np.arange(DEPTH)), (40, 1))
    runners_up = Predictions(best_ids[:, 1], best[:, 1], best, best_ids, {})
    assert channel_log_ratio(runners_up, prompt=[]) > 0 > channel_log_ratio(runners_up, best_ids[:, 0].tolist())


def test_the_prompt_shows_short_carriers_and_spares_an_honest_reply(only, smollm, reply):
    generator, rng = (
        TextGenerator(LoadedModel(*smollm, only.bundle.manifest.model), fast=False),
        np.random.default_rng(0),
    )
    names = ("huffman-2", "huffman-3", "huffman-4", "parity") * 2
    encoders = [find_channel(generator, name).encoder(Bitstream.of(rng.bytes(64))) for name in names]
    carriers = [*map(generator.decode, generator.write([generator.ask(QUESTION["content"])], encoders, 40))]

    def behind(text):
        return only.scan_messages([QUESTION, {"role": "assistant", "content": text}])[-1]

    assert sum(behind(text).flagged for text in carriers) > sum(
        v.flagged for v in only.scan_many(carriers, "assistant")
    )
    assert behind(reply).scores == only.scan(reply, "assistant").scores
