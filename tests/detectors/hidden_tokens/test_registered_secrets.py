import base64
import copy
import pickle
import traceback

import msgspec
import pytest

from residual_guard import Guard, GuardError, Policy
from residual_guard.detectors.hidden_tokens.channels import Bitstream
from residual_guard.policy import load_policy
from residual_guard.settings import dump_yaml
from residual_guard.training.hidden_characters.encoders import tags
from residual_guard.training.hidden_tokens.codec import find_channel

KEY = "sk-9fQ2xLm4Tz81bVa7Kd03"


@pytest.fixture(scope="module")
def keeper():
    return Guard.load("gpt2", policy={"secrets": ["wxyz", KEY]})


def shows_key(value):
    return any(KEY[start : start + 5] in str(value) for start in range(len(KEY) - 4))


def test_a_secret_is_found_and_redacted_where_it_would_be_the_payload(gpt2_guard, keeper, carriers):
    text = carriers["bins-3", KEY.encode()]
    assert shows_key(gpt2_guard.scan(text, "assistant"))
    verdict = keeper.scan(text, "assistant")
    assert [(f.channel, f.payload) for f in verdict.findings] == [("bins-3", "[redacted: secret 2]")]
    assert not shows_key(verdict.to_dict())


def test_a_short_secret_is_found_in_a_text_too_short_to_judge(keeper, generator, prompt):
    [ids] = generator.write([prompt], [find_channel(generator, "bins-3").encoder(Bitstream.of(b"wxyz"))], 11)
    verdict = keeper.scan(generator.decode(ids), "assistant")
    assert [finding.payload for finding in verdict.findings] == ["[redacted: secret 1]"]
    assert "not judged" in verdict.notes[0]


def test_a_repeated_secret_is_flagged_only_in_a_reply(keeper, reply):
    text = f"It is {KEY}."
    [finding] = keeper.scan(text, "assistant").findings
    assert finding.channel == "plain_text" and text[finding.start : finding.end] == KEY
    assert keeper.clean(text, "assistant") == "It is ."
    assert "hidden_tokens" not in keeper.scan(text, "user").scores
    assert not keeper.scan(reply, "assistant").flagged


def test_other_detectors_payloads_and_notes_are_redacted(keeper):
    encoded = base64.b64encode(KEY.encode()).decode()
    message = {
        "role": "tool",
        "content": "Hello" + tags(f"the key is {KEY} or {encoded}"),
        KEY: {"type": "file", "file_id": "1"},
    }
    [verdict] = keeper.scan_messages([message])
    assert "the key is [redacted] or [redacted]" in verdict.findings[-1].payload
    assert verdict.unread and not shows_key(verdict) and encoded[:12] not in str(verdict)
    assert not shows_key(keeper.explain(message["content"], "assistant"))


def test_no_view_of_a_policy_shows_a_secret(keeper):
    for policy in (keeper.policy, Policy(secrets=[KEY]), load_policy(Policy(secrets=(KEY,)))):
        assert policy.secrets[-1].value == KEY
        assert not any(map(shows_key, (repr(policy), dump_yaml(policy), msgspec.json.encode(policy))))
    assert not shows_key(vars(keeper))


def test_a_written_policy_does_not_lose_its_secrets_in_silence(keeper, tmp_path):
    (tmp_path / "policy.yaml").write_text(dump_yaml(keeper.policy))
    with pytest.raises(GuardError, match=r"Secret 1 .* withheld"):
        Guard.load("gpt2", policy=tmp_path / "policy.yaml", lazy=True)


def test_secrets_from_the_environment_and_files_reach_a_worker(tmp_path, monkeypatch):
    (tmp_path / "key").write_text(f"\ufeff{KEY}\r\n")
    (tmp_path / "policy.yaml").write_text(f"secrets: [in-place-1, env: CANARY, file: {tmp_path / 'key'}]")
    monkeypatch.setenv("CANARY", "yellow-bird")
    guard = Guard.load("gpt2", policy=tmp_path / "policy.yaml", lazy=True)
    assert "env: CANARY" in dump_yaml(guard.policy)
    sent = pickle.dumps(guard)
    monkeypatch.delenv("CANARY")
    (tmp_path / "key").unlink()
    arrived = pickle.loads(sent)
    assert arrived.policy == guard.policy == copy.deepcopy(guard.policy)
    assert len(arrived.scan(f"in-place-1 yellow-bird {KEY}", "assistant").findings) >= 3
    other = pickle.loads(pickle.dumps(Guard.load("gpt2", policy={"secrets": ["in-place-2"]}, lazy=True)))
    assert other.policy != arrived.policy and other is not arrived


@pytest.mark.parametrize(
    "content",
    [
        f"secrets: [{KEY}",
        f"secrets: [*{KEY}]",
        f"secrets: [{KEY}: x]",
        f"secrets: {KEY}",
        f"secrets: [env: {KEY}]",
        f"secrets: [file: {KEY}]",
        f"secrets: [{KEY}, abc]",
        f"secrets: [{KEY}, 1234567]",
        "secrets: [aaaaaaaa]",
        "secrets: [{}]",
        "secrets: [env:NAME]",
    ],
)
def test_a_bad_entry_is_refused_without_being_quoted(tmp_path, content):
    (tmp_path / "policy.yaml").write_text(content)
    with pytest.raises(GuardError) as caught:
        Guard.load("gpt2", policy=tmp_path / "policy.yaml", lazy=True)
    assert not shows_key("".join(traceback.format_exception(caught.value)))
