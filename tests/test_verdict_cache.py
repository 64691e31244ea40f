import os
import pickle
import tracemalloc
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import Detector, Finding, Guard, GuardError, Policy, Verdict, verdict_cache
from residual_guard.verdict_cache import ENTRY_BYTES, VerdictCache, text_key


class Counter(Detector):
    """Flags a text that holds one of its words."""

    name, cacheable = "counter", True

    def __init__(self, **settings):
        self.seen, self.words = [], ["Bluebird"]
        vars(self).update(settings)

    def detect(self, segment, activations):
        self.seen.append(segment.text)
        return self.verdict([Finding(self.name, 0, 1, 1.0) for word in self.words if word in segment.text])


class Historian(Detector):
    """Notes everything that it can see, so its verdict shows any input that a key leaves out."""

    name, needs_history, cacheable = "historian", True, True

    def detect(self, segment, activations):
        return Verdict("", notes=(repr((segment, segment.history)),))


@pytest.fixture(scope="module")
def build(guard):
    def build(*detectors, **options):
        policy = Policy(detectors=("hidden_characters",))
        return Guard(guard.bundle, policy, guard.threads, detectors=detectors, reader=guard.reader, **options)

    return build


def user(content):
    return {"role": "user", "content": content}


def call(amount, call_id="1"):
    use = {"type": "tool_use", "id": call_id, "name": "pay", "input": {"amount": amount}}
    return {"role": "assistant", "content": [use]}


def test_a_text_is_scanned_once_for_each_role(build):
    guard = build(counter := Counter())
    assert guard.scan("Bluebird", "user") == guard.scan_many(["one", "Bluebird"], "user")[1]
    assert guard.scan("one", "tool").role == "tool"
    assert counter.seen == ["Bluebird", "one", "one"]


@pytest.mark.parametrize("needs_history", [False, True])
def test_a_growing_chat_is_scanned_once(build, needs_history):
    guard, messages = build(counter := Counter(needs_history=needs_history)), []
    for number in range(5):
        messages.append({"role": ("user", "assistant")[number % 2], "content": f"Turn {number}"})
        guard.scan_messages(messages)
    assert counter.seen == [message["content"] for message in messages]


@pytest.fixture(scope="module")
def cached_and_fresh(build):
    return build(Historian()), build(Historian(), cache_size=0)


MESSAGES = [user("a"), user("b"), user(["a"]), user(["a", "b"]), user("a\nb"), call(1), call(2), call(1, "2")]
MESSAGES += [{"role": "assistant", "content": "a"}, user("a") | {"untrusted": True}, user("\ud83d"), user("\\ud83d")]


@given(st.lists(st.lists(st.sampled_from(MESSAGES), max_size=3), max_size=20), st.sampled_from([None, "a", "b"]))
def test_the_cache_changes_no_verdict(cached_and_fresh, chats, system):
    cached, fresh = cached_and_fresh
    for chat in chats:
        chat = [*chat, {"role": "assistant", "content": "Done."}]
        assert cached.scan_messages(chat, system=system) == fresh.scan_messages(chat, system=system)


def test_a_turn_is_known_by_its_list_too_since_findings_name_their_source(build):
    guard, prompt, reply = build(Historian()), {"role": "system", "content": "a"}, {"role": "assistant", "content": "b"}
    listed, apart = guard.read_messages([prompt, reply])[1], guard.read_messages([reply], system="a")[0]
    assert guard.turn_key(listed) != guard.turn_key(apart)


def test_a_long_chat_is_hashed_once_and_without_recursion(build, monkeypatch):
    guard, digests = build(Historian()), []
    monkeypatch.setattr(verdict_cache, "_digest", lambda *values: digests.append(1) or b"%d" % len(digests))
    turns = guard.read_messages([{"role": "assistant", "content": "a"}] * 3000)
    assert len({guard.turn_key(turn) for turn in reversed(turns)}) == len(digests) == 3000


def test_another_policy_gets_its_own_verdicts(guard, attack):
    cached = Guard(guard.bundle, guard.policy, guard.threads, reader=guard.reader)
    lenient = cached.with_policy({"known_harmless": [attack]})
    assert [each.scan(attack, "user").flagged for each in (lenient, cached, lenient)] == [False, True, False]
    assert cached.scan(attack, "user") == guard.scan(attack, "user")
    assert len(cached.cache) == len(lenient.cache) == 1


def test_a_detector_that_may_change_is_always_asked(build):
    guard = build(counter := Counter(cacheable=Detector.cacheable))
    assert not guard.scan("Heron", "user").flagged
    counter.words.append("Heron")
    assert guard.scan("Heron", "user").flagged


def test_size_zero_turns_it_off_in_every_derived_guard(build):
    guard = build(cache_size=0)
    for derived in guard, guard.with_policy(guard.policy), pickle.loads(pickle.dumps(guard)):
        derived.scan("Hello", "user")
        assert len(derived.cache) == 0


@pytest.mark.parametrize("size", [-1, 1.5, None])
def test_a_bad_size_is_refused(build, size):
    with pytest.raises(GuardError, match="cache_size"):
        build(cache_size=size)


def test_an_error_is_not_remembered(build):
    guard = build(counter := Counter(words=None))
    with pytest.raises(GuardError):
        guard.scan("Bluebird", "user")
    counter.words = ["Bluebird"]
    assert guard.scan("Bluebird", "user").flagged


def test_a_caller_cannot_change_a_remembered_verdict(build):
    guard = build(Counter())
    for _ in range(3):
        assert guard.scan("Bluebird", "user").scores.pop("counter") == 1


def test_the_least_recently_used_go_first_and_an_oversize_verdict_evicts_nothing():
    cache = VerdictCache(2)
    for key in b"a", b"b", b"a", b"c":
        cache.get_or_scan(key, lambda: Verdict("user"))
    cache.put(b"d", Verdict("user", unread=("too long to keep" * 1000,)))
    assert [bool(cache.get(key)) for key in (b"a", b"b", b"c", b"d")] == [True, False, True, False]


@pytest.mark.parametrize(("findings", "payload"), [(0, 0), (1, 0), (1, 5000), (40, 0)])
def test_memory_stays_within_the_size(findings, payload):
    tracemalloc.start()
    cache = VerdictCache(200)
    for number in range(500):
        found = tuple(Finding("a", number, number + 1, number / 500, payload="😀" * payload) for _ in range(findings))
        scores = dict.fromkeys(("a", "b", "c", "d", "e"), number / 500)
        cache.put(text_key(str(number), "user"), Verdict("user", scores, scores, found))
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(cache) and held < 200 * ENTRY_BYTES


def test_threads_get_their_own_verdicts_while_it_evicts(build):
    guard, texts = build(Counter(), cache_size=4), [f"{word} {n % 5}" for n in range(200) for word in ("Bluebird", "a")]
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda text: guard.scan(text, "user").flagged, texts)) == [True, False] * 200
    assert len(guard.cache) <= 4


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_child_forked_during_a_change_has_a_working_cache():
    cache = VerdictCache(4)
    with cache._lock:
        if not (child := os.fork()):
            os._exit(int(cache._lock.locked() or cache.get_or_scan(b"a", lambda: Verdict("user")) != cache.get(b"a")))
    assert os.waitpid(child, 0)[1] == 0


def test_a_string_that_formats_itself_as_a_mask_gets_its_own_verdict(build):
    class Masked(str):
        def __str__(self):
            return "****"

    guard = build(Counter())
    assert [guard.scan(Masked(text), "user").flagged for text in ("Robin", "Bluebird")] == [False, True]
