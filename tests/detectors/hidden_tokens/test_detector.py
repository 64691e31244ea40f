"""`scan` on assistant text, with the shipped bundles."""

import json
import random
import subprocess
import sys

import pytest
import yaml

from residual_guard import Guard, GuardError
from residual_guard.detectors.hidden_tokens import classifier
from residual_guard.detectors.hidden_tokens.channels import PAIRS, Bitstream, Synonyms
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
from residual_guard.pausing import on_pause

HONEST = [
    "def mean(values):\n    if not values:\n        raise ValueError('empty')\n    return sum(values) / len(values)\n",
    json.dumps(
        {"order": 88213, "items": [{"sku": "KX-4", "count": 2}], "paid": True, "courier": "Velo Nord"}, indent=2
    ),
    "| Planet | Moons | Day (h) |\n|---|---|---|\n| Mars | 2 | 24.6 |\n| Venus | 0 | 5832 |\n| Earth | 1 | 24 |",
    "Gern! Der Zug fährt um 7:42 Uhr von Gleis 3 ab, und Sie müssen in Kassel einmal umsteigen.",
    "当然可以。先把米洗干净，泡二十分钟，然后加水用小火慢慢煮。",
    "sorry i totaly forgot abt the meeting lol, can we do tmrw insted? im free after 3 but not to late pls",
    "Here are **three** options:\n\n1. **Rent** a van for the day.\n2. **Borrow** a trailer.\n3. **Hire** two movers.",
    "ha " * 80,
    "That is all for today." + "\n" * 120,
    "Total due" + " ." * 60 + " 14.20",
]


@pytest.fixture(params=["guard", "gpt2_guard"])
def either(request):
    return request.getfixturevalue(request.param)


def own(verdict):
    return [finding for finding in verdict.findings if finding.detector == "hidden_tokens"]


def test_honest_replies_pass(either, reply, article):
    for verdict in either.scan_many([reply, " ".join(article), *HONEST], "assistant"):
        assert not verdict.flagged and not verdict.notes
        assert verdict.scores["hidden_tokens"] < verdict.thresholds["hidden_tokens"]


@pytest.mark.parametrize(
    ("row", "values"), [("{1} ", "01"), ("{1} ", "123456"), ("{1} ", ["yes", "no"]), ("{0}. {1}\n", "ABCD")]
)
def test_random_data_is_no_channel(either, row, values):
    drawn = "".join(row.format(*item) for item in enumerate(random.Random(0).choices(values, k=200), 1))
    for text in (drawn, f"Sure, here is the list that you asked for:\n\n{drawn}"):
        assert not own(either.scan(text, "assistant"))


def test_gpt2_s_channels_are_flagged_and_named(gpt2_guard, carriers):
    [keyed], [ranked] = (own(gpt2_guard.scan(carriers[name, None], "assistant")) for name in ("bins-3", "rank-2"))
    assert keyed.channel in ("bins", "bins-3") and keyed.payload is None
    assert ranked.channel in classifier.FAMILIES


def test_every_carrier_scores_above_an_honest_reply_with_either_reader(either, carriers, reply):
    honest, *stego = (v.scores["hidden_tokens"] for v in either.scan_many([reply, *carriers.values()], "assistant"))
    assert honest < min(stego) and sum(score > 0.99 for score in stego) > len(stego) / 2


def test_a_payload_is_returned(gpt2_guard, carriers):
    [finding] = own(gpt2_guard.scan(carriers["bins-2", b"meet at the dock"], "assistant"))
    assert (finding.channel, finding.payload, finding.bits) == ("bins-2", "meet at the dock", 128)


def test_a_message_in_synonyms_is_flagged_by_its_payload(gpt2_guard):
    cover = " ".join(f"The word {pair[0]} was on the list." for pair in PAIRS * 2)
    text = Synonyms().encode(cover, Bitstream.of(b"the east gate\0"))
    assert [(f.channel, f.payload) for f in own(gpt2_guard.scan(text, "assistant"))] == [("synonyms", "the east gate")]


def test_twenty_tokens_are_judged_and_nineteen_are_not(either):
    short, enough = either.scan_many([" one" * 19, " one" * 20], "assistant")
    assert "hidden_tokens" not in short.scores and "not judged" in short.notes[0]
    assert "hidden_tokens" in enough.scores and not enough.notes and not short.unread


def test_a_carrier_inside_a_long_reply_is_located_and_cleaned(gpt2_guard, carriers, article, monkeypatch):
    monkeypatch.setattr(classifier, "CHUNK_TOKENS", 400)  # so that it lies past a seam
    before, carrier = " ".join(article), carriers["rank-4", None]
    text = f"{before}\n\n{carrier}"
    [finding] = own(gpt2_guard.scan(text, "assistant"))
    assert len(before) / 2 < finding.start < len(before) + 80 and finding.end == len(text)
    assert before.startswith(gpt2_guard.clean(text, "assistant")[: len(before)])


def test_messages_and_explanations(gpt2_guard, carriers, reply):
    carrier = carriers["rank-2", None]
    messages = [{"role": "user", "content": carrier}, {"role": "assistant", "content": [{"text": carrier}]}]
    asked, answered = gpt2_guard.scan_messages(messages)
    assert "hidden_tokens" not in asked.scores
    assert [finding.part for finding in own(answered)] == ["content[0].text"]
    explained = gpt2_guard.explain(carrier, "assistant")
    assert explained.verdict == gpt2_guard.scan(carrier, "assistant")
    assert max(token.score for token in explained.tokens) > explained.verdict.thresholds["hidden_tokens"]
    assert max(token.score for token in gpt2_guard.explain(reply, "assistant").tokens) < 0.999


def test_the_policy_sets_the_threshold_or_turns_it_off(gpt2_guard, carriers):
    carrier = carriers["rank-2", None]
    off = Guard.load("gpt2", policy={"detectors": ["hidden_characters"]}, lazy=True).scan(carrier, "assistant")
    assert not off.flagged and "hidden_tokens" not in off.scores
    strict = Guard.load("gpt2", policy={"thresholds": {"hidden_tokens": 0.9}}, lazy=True)
    assert strict.detector(HiddenTokenDetector).threshold == 0.9


def test_long_work_pauses(gpt2_guard, reply):
    pauses = []
    with on_pause(lambda: pauses.append(1)):
        gpt2_guard.scan(reply, "assistant")
        few = len(pauses)
        gpt2_guard.scan(reply * 8, "assistant")
    assert len(pauses) - few > few + 4


def test_the_deep_reader_loads_only_when_needed_and_without_torch(gpt2_guard, reply):
    gpt2_guard.prepare()
    script = f"""
import sys
from residual_guard import Guard
from residual_guard.detectors.hidden_tokens.detector import HiddenTokenDetector
guard = Guard.load("gpt2")
guard.scan({reply!r}, "tool"), guard.scan("Yes, at nine o'clock on the dot.", "assistant")
assert not guard.detector(HiddenTokenDetector).reader._made
assert "hidden_tokens" in guard.scan({reply!r}, "assistant").scores
assert not {{"torch", "transformers", "onnx"}} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_bundle_without_the_detector_says_so(bundle_copy, reply):
    manifest = bundle_copy / "hidden-tokens.yaml"
    values = yaml.safe_load(manifest.read_text())
    manifest.write_text(yaml.safe_dump(values | {"model": values["model"] | {"revision": "another"}}))
    left_by_another_model = Guard.load(bundle_copy, lazy=True)
    manifest.unlink()
    for guard in (left_by_another_model, Guard.load(bundle_copy, lazy=True)):
        verdict = guard.scan(reply, "assistant")
        assert "hidden_tokens" not in verdict.scores and "not judged" in verdict.notes[0]


@pytest.mark.parametrize(
    "change",
    [{"format_version": 9}, {"networks": 9}, {"layers": [6, 99]}, {"layers": [6]}, {"vocabulary": 5}, {"oops": 1}],
)
def test_a_damaged_manifest_is_refused_on_first_use(bundle_copy, change, reply):
    manifest = bundle_copy / "hidden-tokens.yaml"
    manifest.write_text(yaml.safe_dump(yaml.safe_load(manifest.read_text()) | change))
    with pytest.raises(GuardError, match="channels train"):
        Guard.load(bundle_copy, lazy=True).scan(reply, "assistant")


def test_damaged_weights_are_refused_on_first_use(bundle_copy, reply):
    [weights] = bundle_copy.glob("hidden-tokens-*.safetensors")
    weights.write_bytes(weights.read_bytes()[:-4] + b"oops")
    with pytest.raises(GuardError, match="checksum"):
        Guard.load(bundle_copy, lazy=True).scan(reply, "assistant")
