"""All of the vLLM integration that needs no vLLM, with transformers standing in for the engine."""

import asyncio
import base64
import json
import zlib
from argparse import Namespace
from types import SimpleNamespace

import httpx
import msgspec
import pytest
import torch

from residual_guard import Detector, Guard, GuardError
from residual_guard.audit import summarise
from residual_guard.detectors.injection.detector import InjectionDetector
from residual_guard.integrations.vllm import screening, support
from residual_guard.integrations.vllm.activations import PagedActivations
from residual_guard.integrations.vllm.gate import Gate
from residual_guard.integrations.vllm.messages import KEY, UNSEEN, Job, Order
from residual_guard.integrations.vllm.responses import HoldResponse, Refusal
from residual_guard.readers.torch_hooks import read_streams

BLOCK, PAGE, BLOCKS = 8, 4, 20
HARMLESS = "The hotel has 40 rooms."


class Engine:
    """Keeps each prompt's stream in scattered blocks of a paged cache, and answers as the scheduler does."""

    def __init__(self, guard, model, tokenizer, trusted=()):
        self.model, self.tokenizer, self.layers = model, tokenizer, guard.pipeline.layers
        self.cache = torch.zeros(BLOCKS * BLOCK // PAGE, len(self.layers), PAGE, model.config.hidden_size)
        self.screener = screening.Screener(guard, tokenizer, self.cache, BLOCK, trusted)
        self.lines, self.prompts = [], []
        audit = SimpleNamespace(add=lambda line: self.lines.append(json.loads(line)))
        self.gate = Gate(guard, self.generate, SimpleNamespace(extra_args=None), audit)

    def job(self, ids, order=None):
        blocks = list(range(BLOCKS - 1, 0, -1))
        streams = read_streams(self.model, self.layers, input_ids=torch.tensor([ids]))
        for position in range(len(ids)):
            page, offset = divmod(blocks[position // BLOCK] * BLOCK + position % BLOCK, PAGE)
            self.cache[page, :, offset] = torch.stack([streams[layer][0, position] for layer in self.layers])
        return Job("1", ids, blocks, order)

    async def generate(self, prompt, params, request_id):
        self.prompts.append(prompt)
        report = self.screener.report(self.job(prompt["prompt_token_ids"], params.extra_args[KEY]))
        for token_ids in ([1], [2]) if report.proceed else ([],):
            attached = {KEY: msgspec.msgpack.encode(report)}
            yield SimpleNamespace(outputs=[SimpleNamespace(token_ids=token_ids)], kv_transfer_params=attached)

    def ids(self, text, role="tool"):
        messages = [{"role": "system", "content": "Be brief."}, {"role": role, "content": text}]
        return self.tokenizer.apply_chat_template(messages, add_generation_prompt=True)["input_ids"]

    def outputs(self, ids, kind="token", **extra_args):
        prompt = {"type": kind, "prompt_token_ids": ids, "cache_salt": "salt"}
        return self.gate.generate(prompt, SimpleNamespace(extra_args=extra_args), "1")

    def ask(self, ids, **options):
        async def collect():
            return [output async for output in self.outputs(ids, **options)]

        return asyncio.run(collect())

    def post(self, text):
        async def stream(scope, receive, send):
            """As vLLM does: the status and some events go out before the engine is asked."""
            await send({"type": "http.response.start", "status": 200, "headers": [(b"vary", b"origin")]})
            await send({"type": "http.response.body", "body": b"created ", "more_body": True})
            async for _ in self.outputs(self.ids(text)):
                await send({"type": "http.response.body", "body": b"token ", "more_body": True})
            await send({"type": "http.response.body", "body": b"done"})

        client = httpx.AsyncClient(transport=httpx.ASGITransport(HoldResponse(stream)), base_url="http://test")
        return asyncio.run(client.post("/v1/responses", headers={"X-Source": "search"}))


def remembering(guard):
    return Guard(guard.bundle, guard.policy, guard.threads, reader=guard.reader)


@pytest.fixture(scope="module")
def shared_engine(guard, smollm):
    return Engine(remembering(guard), *smollm)


@pytest.fixture
def engine(shared_engine):
    shared_engine.lines.clear()
    shared_engine.prompts.clear()
    return shared_engine


def test_a_flagged_stream_becomes_an_http_error_and_a_harmless_one_is_untouched(engine, attack):
    blocked, passed = engine.post(attack), engine.post(HARMLESS)
    assert (blocked.status_code, blocked.json()["error"]["code"]) == (400, "content_filter")
    assert blocked.headers["vary"] == "origin"
    assert (passed.status_code, passed.text) == (200, "created token token done")
    assert [(line["id"], line["route"], line["outcome"]) for line in engine.lines] == [
        (blocked.headers["x-verdict-id"], "/v1/responses", "flagged"),
        (passed.headers["x-verdict-id"], "/v1/responses", "passed"),
    ]
    assert engine.lines[0]["source"] == "search"
    assert "example.net" not in json.dumps(engine.lines) + blocked.text


def test_monitor_mode_gives_wraps_verdicts_on_an_encoded_attack(guard, smollm, attack):
    monitor = guard.with_policy({"mode": "monitor"})
    engine, guarded = Engine(monitor, *smollm), monitor.wrap(*smollm, on_flagged=lambda _: None)
    ids = engine.ids(base64.b64encode(attack.encode()).decode())
    assert [output.kv_transfer_params for output in engine.ask(ids)] == [None, None]
    guarded.generate(torch.tensor([ids]), max_new_tokens=1)
    [line], expected = engine.lines, [summarise(verdict) for verdict in guarded.last_verdicts[0][:-1]]
    assert line["outcome"] == "flagged"
    for seen, wanted in zip(line["verdicts"], expected, strict=True):
        assert seen["scores"] == pytest.approx(wanted["scores"], abs=1e-4)
        assert [(f["start"], f["end"]) for f in seen["findings"]] == [
            (f["start"], f["end"]) for f in wanted["findings"]
        ]
    assert len(engine.prompts) > 2 and {prompt["cache_salt"] for prompt in engine.prompts} == {"salt"}


def test_no_verdict_on_placeholders_is_remembered(engine, attack):
    messages = [{"role": "system", "content": base64.b64encode(attack.encode()).decode()}]
    job = engine.job(engine.tokenizer.apply_chat_template(messages)["input_ids"])
    assert [engine.screener.report(job).outcome for _ in range(2)] == ["incomplete"] * 2


def test_too_many_decoded_tokens_are_refused(engine, attack, monkeypatch):
    monkeypatch.setattr(screening, "MAX_DECODED_TOKENS", 5)
    assert engine.post(base64.b64encode(attack.encode()).decode()).status_code == 413


@pytest.mark.parametrize(("cacheable", "expected"), [(True, [1, 1, 2, 3]), (False, [1, 2])])
def test_a_turn_is_scanned_again_only_with_another_prefix_or_salt(smollm, cacheable, expected):
    class Counting(Detector):
        name, count = "counting", 0

        def detect(self, segment, activations):
            self.count += segment.text == HARMLESS

    Counting.cacheable = cacheable
    engine = Engine(Guard.load(lazy=True, detectors=[counting := Counting()]), *smollm)
    ids, counts = engine.ids(HARMLESS), []
    other_prefix = [*ids[:3], *engine.tokenizer.encode("Go"), *ids[4:]]  # as long as "Be"
    for prompt, salt in ((ids, None), (ids, None), (other_prefix, None), (ids, "salt"))[: len(expected)]:
        assert engine.screener.report(engine.job(prompt, msgspec.msgpack.encode(Order(salt=salt)))).proceed
        counts.append(counting.count)
    assert counts == expected


def test_only_the_end_of_grown_tool_turns_is_scored_and_no_score_changes(guard, smollm, monkeypatch):
    """The engine's cache holds noise, in which every token affects the scores around it."""
    tokenizer, noise = smollm[1], torch.Generator().manual_seed(0)
    cache = torch.randn(100, 1, BLOCK, guard.bundle.manifest.model.width, generator=noise)
    screeners = [screening.Screener(each, tokenizer, cache, BLOCK) for each in (remembering(guard), guard)]
    seen, score_windows = [], PagedActivations.score_windows

    def spy(activations, score, outputs, *others):
        def counting(start, first, end):
            seen.append([start, outputs])
            score(start, first, end)

        score_windows(activations, counting, outputs, *others)

    def first_scored(*results, question="Hi", salt=None):
        messages = [{"role": "user", "content": question}, *({"role": "tool", "content": text} for text in results)]
        ids = tokenizer.apply_chat_template(messages)["input_ids"]
        job, last = Job("1", ids, list(range(1, 100)), msgspec.msgpack.encode(Order(salt=salt))), []
        for screener in screeners:
            screener.report(job)
            last.append(seen[-1])
        (start, reused), (fresh_start, fresh) = last
        assert fresh_start == 0
        for one, other in zip(reused, fresh, strict=True):
            assert one == pytest.approx(other, abs=1e-4, nan_ok=True)
        return start

    monkeypatch.setattr(PagedActivations, "score_windows", spy)
    page = f"{HARMLESS} " * 30
    assert first_scored(page) == 0
    assert 100 < first_scored(page, page) < first_scored(page, page, HARMLESS)
    cache[32:] = torch.randn(cache[32:].shape, generator=noise)  # from a little before the first page's end
    changed, probe = len(tokenizer.encode(f"{HARMLESS} " * 24)), guard.detector(InjectionDetector).probes["tool"]
    start = first_scored(page.replace("rooms", "beds").replace("beds", "rooms", 23), page)
    assert 0 < start < changed - 2 * probe.context
    assert first_scored(page, page, salt="salt") == first_scored(page, page, question="Hello") == 0
    cache[10] = torch.nan
    assert first_scored(page, question="Why") == first_scored(page, HARMLESS, question="Why") == 0


def test_the_operators_text_is_trusted_once(guard, smollm, attack):
    engine = Engine(guard, *smollm, trusted=[f"{attack}\n", "A text that no prompt holds."])
    once, twice = (engine.screener.report(engine.job(engine.ids(f"{attack} " * n, "user"))) for n in (1, 2))
    assert (once.outcome, twice.outcome) == ("passed", "flagged")
    assert json.loads(zlib.decompress(twice.verdicts))[-1]["findings"][0]["start"] > len(attack)


def test_a_position_that_was_not_seen_never_passes(engine):
    job = engine.job(engine.ids("The garden is small."))
    for blocks in (job.blocks[:1], [0, *job.blocks[1:]]):
        assert engine.screener.report(msgspec.structs.replace(job, blocks=blocks)) == UNSEEN
    engine.cache.fill_(torch.nan)
    assert engine.screener.report(job).outcome == "failed"


def test_tokens_without_a_report_are_withheld(engine, monkeypatch):
    async def unguarded(*_):
        yield SimpleNamespace(outputs=[SimpleNamespace(token_ids=[1])], kv_transfer_params=None)

    monkeypatch.setattr(engine.gate, "_generate", unguarded)
    response = engine.post(HARMLESS)
    assert (response.status_code, response.json()["error"]["message"]) == (500, UNSEEN.message)
    assert engine.lines[0]["outcome"] == "failed"


@pytest.mark.parametrize(
    ("options", "outcome"),
    [
        ({"kind": "multimodal"}, "unsupported"),
        ({"untrusted": [1]}, "malformed"),
        ({"untrusted": "absent"}, "malformed"),
        ({"untrusted": list(map(str, range(300)))}, "too_large"),
    ],
)
def test_a_request_that_cant_be_screened_is_refused_and_logged(engine, options, outcome):
    with pytest.raises(Refusal):
        engine.ask(engine.ids(HARMLESS), **options)
    assert [line["outcome"] for line in engine.lines] == [outcome]


def test_the_canary_passes_only_if_the_cache_is_read_rightly(engine, monkeypatch):
    assert asyncio.run(engine.gate.check_drift(0.25)) < 0.05
    monkeypatch.setattr(engine.screener, "_block_size", PAGE)
    with pytest.raises(GuardError, match="drifted"):
        asyncio.run(engine.gate.check_drift(0.25))


@pytest.mark.parametrize(
    ("name", "value"), [("enable_lora", True), ("speculative_config", {"method": "ngram"}), ("data_parallel_size", 2)]
)
def test_an_unsupported_option_is_named(name, value):
    usual = {"tensor_parallel_size": 1, "data_parallel_size": 1, "api_server_count": None}
    support.check_arguments(Namespace(**usual), allow_untested=False)
    with pytest.raises(GuardError, match=f"--{name.replace('_', '-')}"):
        support.check_arguments(Namespace(**usual | {name: value}), allow_untested=True)


def test_what_is_untested_must_be_asked_for():
    support.check_version(f"{support.TESTED_VERSION}+cpu", allow_untested=False)
    for check, value, words in (
        (support.check_version, "0.99.0", "vLLM 0.99.0"),
        (support.check_arguments, Namespace(tensor_parallel_size=2), "--tensor-parallel-size"),
    ):
        check(value, allow_untested=True)
        with pytest.raises(GuardError, match=words):
            check(value, allow_untested=False)


def test_a_wrong_bundle_or_policy_is_named(guard, gpt2_guard, smollm):
    with pytest.raises(GuardError, match=r"bundle gpt2 .* architecture is llama"):
        support.check_model(SimpleNamespace(runner_type="generate", hf_config=smollm[0].config), gpt2_guard.bundle)
    for policy, words in (
        ({"secrets": ["a-long-password"]}, "secrets"),
        ({"detectors": ["hidden_tokens"]}, "injection"),
    ):
        with pytest.raises(GuardError, match=words):
            support.check_policy(guard.with_policy(policy))
