import pytest
import torch

from residual_guard import Blocked, Finding, GuardError, Verdict
from residual_guard.readers.torch_hooks import read_streams
from residual_guard.training.hidden_characters.encoders import Scheme, selectors, tags
from residual_guard.wrap import OutputDetector

SECRET = "code 7731"
LEAK = "Sure." + tags(SECRET) + " Bye."
SAMPLING = {"do_sample": True, "temperature": 30.0, "max_new_tokens": 6}


class Measuring(OutputDetector):
    """Flags the token whose first measure is `target`, and keeps each sequence's measures."""

    def __init__(self, target=None):
        self.target, self.seen = target, []

    def watch(self):
        return self

    def update(self, output, measures):
        return None if self._flags(measures) else len(measures)

    def verdict(self, output, measures):
        self.seen.append(torch.tensor(measures))
        findings = (Finding("hidden_tokens", 0, len(output.text), 1.0),) * self._flags(measures)
        return Verdict("assistant", {"hidden_tokens": len(findings)}, {"hidden_tokens": 0.5}, findings)

    def _flags(self, measures):
        return any(numbers[0] == self.target for numbers in measures)


class Surprisal(Measuring):
    needs_logits = True

    def measure(self, tokens, logits, streams):
        return torch.stack([tokens, -logits.log_softmax(-1).gather(1, tokens[:, None])[:, 0]], 1)


class Activation(Measuring):
    layers = (2,)

    def measure(self, tokens, logits, streams):
        return torch.cat([tokens[:, None], streams[2]], 1)


@pytest.mark.parametrize("carrier", [tags(SECRET), selectors(SECRET), Scheme("\u200b\u200c").encode(SECRET)])
@pytest.mark.parametrize("ending", ["", " Bye."])
def test_a_hidden_payload_never_reaches_the_streamer(tiny, guarded, recorder, carrier, ending):
    streamer = recorder()
    with pytest.raises(Blocked) as caught:
        guarded.generate(**tiny.inputs("Hi"), **tiny.say("Sure." + carrier + ending), streamer=streamer)
    assert caught.value.stage == "output"
    assert SECRET in [finding.payload for finding in caught.value.verdict.findings]
    assert (tiny.tokenizer.decode(streamer.new_ids()), streamer.ends) == ("Sure.", 1)


@pytest.mark.parametrize("streams", [False, True])
def test_a_leak_stops_a_long_output_early(tiny, guarded, recorder, streams):
    passes, options = [], {"streamer": recorder()} if streams else {}
    with tiny.model.register_forward_pre_hook(lambda *_: passes.append(1)), pytest.raises(Blocked):
        guarded.generate(**tiny.inputs("Hi"), **tiny.say(LEAK + " And so on." * 60), **options)
    assert len(passes) < 250


def test_real_writing_streams_whole_and_plain_text_at_once(tiny, guarded, recorder):
    text, streamer, released = "Hello! 👩‍👩‍👧 می‌خواهم 中文 end ", recorder(), []
    script = tiny.say(text)
    script["logits_processor"].append(lambda ids, scores: released.append(len(streamer.new_ids())) or scores)
    guarded.generate(**tiny.inputs("Hi"), **script, streamer=streamer)
    assert tiny.tokenizer.decode(streamer.new_ids()) == text + "</s>"
    assert released[:7] == list(range(7))


def test_special_tokens_give_no_cover(tiny, guarded):
    text = "Hi" + "<pad>".join(tags(SECRET))
    with pytest.raises(Blocked):
        guarded.generate(**tiny.inputs("Hi"), **tiny.say(text))


def test_text_after_an_end_token_is_judged(tiny, guarded):
    with pytest.raises(Blocked):
        guarded.generate(**tiny.inputs("a", "b"), **tiny.say("Hi", "</s>" + LEAK), eos_token_id=None)


def test_a_flagged_output_costs_only_its_own_row(tiny, guarded):
    with pytest.raises(Blocked) as caught:
        guarded.generate(**tiny.inputs("a", "b"), **tiny.say("Fine", LEAK))
    assert caught.value.rows == (1,)
    fine, leaky = guarded.generate_rows(**tiny.inputs("a", "b"), **tiny.say("Fine", LEAK))
    assert tiny.tokenizer.batch_decode(fine.sequences, skip_special_tokens=True) == ["aFine"]
    assert leaky.sequences is None and leaky.verdicts[-1].flagged


def test_reports_count_rows_in_the_whole_batch(tiny):
    reports = []
    tiny.wrap(on_flagged=reports.append).generate_rows(**tiny.inputs("#", "a", "b"), **tiny.say("Fine", LEAK))
    assert [(report.stage, report.rows) for report in reports] == [("prompt", (0,)), ("output", (2,))]
    assert reports[1].verdicts[2][-1] is reports[1].verdict


def test_beams_are_judged_when_finished(tiny, guarded):
    with pytest.raises(Blocked):
        guarded.generate(**tiny.inputs("a"), **tiny.say(LEAK), num_beams=2)


def test_monitor_streams_everything_and_reports(tiny, recorder):
    streamer, reports = recorder(), []
    guarded = tiny.wrap({"mode": "monitor"}, on_flagged=reports.append)
    reply = guarded.chat([{"role": "user", "content": "Hi"}], **tiny.say(LEAK), streamer=streamer)
    assert reply.text == LEAK == tiny.tokenizer.decode(streamer.new_ids()[:-1])
    assert [(report.stage, report.verdict) for report in reports] == [("output", reply.verdicts[-1])]


@pytest.mark.parametrize("options", [{}, {"use_cache": False}, {"prefill_chunk_size": 2}, {"num_return_sequences": 2}])
@pytest.mark.parametrize("streams", [False, True])
def test_detectors_get_each_tokens_raw_logits_and_own_activation(make_tiny, recorder, options, streams):
    tiny, surprisal, activation = make_tiny("gemma2"), Surprisal(), Activation()  # Gemma 2 caps its head's logits
    guarded, inputs = tiny.wrap(output_detectors=[surprisal, activation]), tiny.inputs("Hello", "Hi")
    options = SAMPLING | options | {"repetition_penalty": 3.0, "eos_token_id": None}
    torch.manual_seed(0)
    sequences = guarded.generate(**inputs, **options, streamer=recorder() if streams else None)
    torch.manual_seed(0)
    assert torch.equal(sequences, tiny.model.generate(**inputs, **options))
    for ids, surprisals, activations in zip(sequences, surprisal.seen, activation.seen, strict=True):
        ids = ids[ids != tiny.tokenizer.pad_token_id][None]
        expected = -tiny.model(ids).logits[0, -7:-1].log_softmax(-1).gather(1, ids[0, -6:, None])
        torch.testing.assert_close(surprisals[:, 1:], expected, atol=1e-3, rtol=1e-3)
        expected = read_streams(tiny.model, [2], input_ids=ids)[2][0, -6:]
        torch.testing.assert_close(activations[:, 1:], expected, atol=1e-3, rtol=1e-3)


@pytest.mark.parametrize(("kind", "extra_passes"), [(Surprisal, 0), (Activation, 1)])
def test_the_last_token_is_judged_before_it_is_streamed(tiny, recorder, kind, extra_passes):
    guarded, streamer, passes = tiny.wrap(output_detectors=[kind(*tiny.tokenizer.encode("!"))]), recorder(), []
    with tiny.model.register_forward_pre_hook(lambda *_: passes.append(1)):
        guarded.generate(**tiny.inputs("Hi"), **tiny.say("abc"))
    assert len(passes) == 4 + extra_passes
    for text, limit in (("abc!", 4), ("abc!def", 7)):
        with pytest.raises(Blocked, match="hidden_tokens"):
            streamer = recorder()
            guarded.generate(**tiny.inputs("Hi"), **tiny.say(text) | {"max_new_tokens": limit}, streamer=streamer)
        assert tiny.tokenizer.decode(streamer.new_ids()) == "abc"


def test_padding_after_a_finished_row_is_not_measured(tiny):
    detector = Activation()
    tiny.wrap(output_detectors=[detector]).generate(**tiny.inputs("a", "b"), **tiny.say("x", "longer"))
    assert [tiny.tokenizer.decode(seen[:, 0].long()) for seen in detector.seen] == ["x</s>", "longer</s>"]


def test_a_streamed_step_has_one_transfer(tiny, recorder, monkeypatch):
    guarded, transfers, cpu = tiny.wrap(output_detectors=[Surprisal(), Surprisal()]), [], torch.Tensor.cpu
    monkeypatch.setattr(torch.Tensor, "cpu", lambda tensor: transfers.append(1) or cpu(tensor))
    counts = []
    for model in (guarded, tiny.model):
        transfers.clear()
        model.generate(**tiny.inputs("Hi"), **tiny.say("abcdef"), streamer=recorder())
        counts.append(len(transfers))
    assert counts[0] - counts[1] == 7 + 1  # the steps, and the final verdict


def test_measuring_fails_closed(tiny):
    guarded = tiny.wrap(output_detectors=[Surprisal()])
    with pytest.raises(GuardError, match="num_beams"):
        guarded.generate(**tiny.inputs("Hi"), num_beams=2)
    with pytest.raises(GuardError, match="passes of the model"):
        guarded.generate(
            **tiny.inputs("Hi"), **SAMPLING, logits_processor=[lambda ids, _: tiny.model(ids).logits[:, 0]]
        )
