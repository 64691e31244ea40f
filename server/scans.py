"""The units of work in a request, and the cache of their results."""

import hashlib
import threading
from collections.abc import Callable, Sequence, Sized
from dataclasses import dataclass, replace

from cachetools import LRUCache

from residual_guard.chat import Turn
from residual_guard.guard import Guard
from residual_guard.roles import Role
from residual_guard.server.limits import MAX_TEXTS
from residual_guard.server.refusals import Refusal
from residual_guard.verdict import Explanation, Verdict

Result = Verdict | Explanation

_LEAST_COST = 50  # characters; the reader takes about as long over anything shorter
_ASSISTANT_COST = 5  # times that of other text: model output goes through a larger reader
_ENTRY_BYTES = 1_000


@dataclass(frozen=True)
class Scan:
    key: bytes  # a digest of all that the result depends on, given one bundle and policy
    characters: int
    cost: int
    by_assistant: bool
    run: Callable[[Guard], Result]


def check_count(*lists: Sized | None) -> None:
    if (count := sum(len(items) for items in lists if items)) > MAX_TEXTS:
        raise Refusal(
            "too_large", f"The request has {count:,} texts, messages and tools, of at most {MAX_TEXTS:,}. Split it."
        )


def scan_text(text: str, role: Role) -> Scan:
    return _scan(f"text {role}", [text], role == "assistant", lambda guard: guard.scan(text, role))


def explain_text(text: str, role: Role) -> Scan:
    return _scan(f"explain {role}", [text], role == "assistant", lambda guard: guard.explain(text, role))


def scan_turns(guard: Guard, turns: Sequence[Turn]) -> list[Scan]:
    """If a detector reads the history, each key covers the turns before it too."""
    scans = {id(turn): _scan_turn(turn) for turn in turns}
    following = {id(turn.previous): turn for turn in turns if turn.previous and guard.pipeline.needs_history}
    for turn in [turn for turn in turns if not turn.previous]:
        while later := following.get(id(turn)):
            key = hashlib.sha256(scans[id(turn)].key + scans[id(later)].key).digest()
            scans[id(later)], turn = replace(scans[id(later)], key=key), later
    return list(scans.values())


def _scan_turn(turn: Turn) -> Scan:
    outline = [(segment.probe, [path for path, _ in segment.strings], segment.files) for segment in turn.segments]
    kind = ascii(("turn", turn.role, outline, turn.unread))
    return _scan(kind, turn_texts(turn), turn.role == "assistant", lambda guard: guard.scan_turn(turn))


def turn_texts(turn: Turn) -> list[str]:
    return [text for segment in turn.segments for _, text in segment.strings]


def verdict_of(result: Result) -> Verdict:
    return result.verdict if isinstance(result, Explanation) else result


def _scan(kind: str, texts: Sequence[str], by_assistant: bool, run: Callable[[Guard], Result]) -> Scan:
    digest = hashlib.sha256()
    for text in (kind, *texts):
        encoded = text.encode(errors="surrogatepass")
        digest.update(len(encoded).to_bytes(8))  # or two lists could run together into the same bytes
        digest.update(encoded)
    characters = sum(map(len, texts))
    cost = max(characters, _LEAST_COST) * (_ASSISTANT_COST if by_assistant else 1)
    return Scan(digest.digest(), characters, cost, by_assistant, run)


class ResultCache:
    """The most recently used results, up to a size in bytes. Safe across threads."""

    def __init__(self, size: int) -> None:
        self._entries: LRUCache[bytes, tuple[Result, int]] = LRUCache(size, getsizeof=lambda entry: entry[1])
        self._lock = threading.Lock()

    def get(self, scan: Scan) -> Result | None:
        with self._lock:
            entry = self._entries.get(scan.key)
        return entry[0] if entry else None

    def put(self, scan: Scan, result: Result) -> None:
        size = _ENTRY_BYTES + 4 * len(repr(result))  # a generous estimate, which grows with findings and payloads
        if size <= self._entries.maxsize:
            with self._lock:
                self._entries[scan.key] = result, size
