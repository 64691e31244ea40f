"""Bits in tags, variation selectors and zero-width characters."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from residual_guard.detectors.hidden_characters.carrier import Carrier, Edit, capacity, search_budget, switches
from residual_guard.detectors.hidden_characters.channels.slots import read_slots
from residual_guard.detectors.hidden_characters.decoding.decoder import CONVINCING, Decoding, decode, decode_numbers
from residual_guard.detectors.hidden_characters.english import split_words
from residual_guard.detectors.hidden_characters.natural import INVISIBLE_RUN, is_padding, unexplained
from residual_guard.spans import Span, clusters

_TAGS, _SELECTORS, _ZERO_WIDTH = "unicode_tags", "variation_selector", "zero_width"
_RARE = re.compile("[\ufe00-\ufe0d\U000e0000-\U000e0fff]")
_GAP = 200  # characters of cover between the parts of one message
_LONG_RUN = 32


def _channel(symbols: str) -> str:
    def family(code: int) -> str:
        if 0xE0000 <= code < 0xE0100:
            return _TAGS
        return _SELECTORS if 0xFE00 <= code <= 0xFE0F or 0xE0100 <= code <= 0xE01FF else _ZERO_WIDTH

    return Counter(family(ord(symbol)) for symbol in symbols[:64]).most_common(1)[0][0]


def _is_unnatural(runs: Sequence[str]) -> bool:
    """Whether unexplained characters carry bits, readable or not."""
    symbols = "".join(runs)
    rare = _RARE.findall(symbols)
    if len(rare) >= 2 and _channel("".join(rare)) == _TAGS:
        return True
    if len(set(rare)) >= 2 and (len(rare) >= 4 or any(len(_RARE.findall(run)) >= 2 for run in runs)):
        return True
    if is_padding(symbols):
        return False
    lengths = [len(run) for run in runs]
    return (
        switches(symbols) >= max(12, len(symbols) / 16)
        or any(len(run) >= 12 and switches(run) >= 5 and not is_padding(run) for run in runs)
        or (len(set(lengths)) >= 6 and min(lengths) >= 8 and "\u2800" not in symbols)
    )


def _read(runs: Sequence[str]) -> Decoding:
    symbols = "".join(runs)
    channel, kinds = _channel(symbols), len(set(symbols))
    if kinds == 1:
        lengths = [len(run) for run in runs]
        if len(set(lengths)) > 4:
            return decode_numbers(lengths, (0, 96))
        return decode([chr(min(length, 255)) for length in lengths])
    direct = Decoding()
    if channel == _TAGS:
        direct = decode_numbers([ord(tag) & 255 for tag in symbols if tag not in "\U000e0001\U000e007f"] or [0])
    elif channel == _SELECTORS and max(symbols) > "\uffff":
        direct = decode_numbers([(ord(char) & 255) + 16 * (char > "\uffff") for char in symbols], (0, -16))
    # A few symbols, or a narrow range of them, are more likely digits than characters.
    if direct.text and (len(symbols) < 8 or (kinds > 4 and ord(max(symbols)) - ord(min(symbols)) >= 16)):
        return direct
    decoding = decode(runs)
    return direct if direct.text and kinds > 4 and decoding.evidence < CONVINCING else decoding


def _carrier(text: str, spans: Sequence[Span], payload: str | None) -> Carrier:
    symbols = "".join(text[start:end] for start, end in spans)
    channel = _channel(symbols)
    bytewise = channel != _ZERO_WIDTH and len(set(symbols)) > 4
    bits = len(symbols) * (7 if channel == _TAGS else 8) if bytewise else capacity(symbols)
    return Carrier.of([Edit(*span) for span in spans], channel, payload, bits)


class _Search:
    """Finds which runs belong together, in a bounded number of searches."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.budget = 3 * search_budget(text)
        self.decodings: dict[tuple[str, ...], Decoding] = {}

    def runs(self, spans: Sequence[Span]) -> tuple[str, ...]:
        return tuple(self.text[start:end] for start, end in spans)

    def read(self, spans: Sequence[Span]) -> Decoding:
        runs = self.runs(spans)
        if runs not in self.decodings and len(self.decodings) < self.budget and _may_read(runs):
            self.decodings[runs] = _read(runs)
        return self.decodings.get(runs, Decoding())

    def groupings(self, spans: list[Span]) -> Iterator[list[list[Span]]]:
        """One message, one amid stray characters, one of each kind, one a passage, or one a long run."""
        yield [spans]
        yield [[span for span in spans if span[1] - span[0] > 1]]
        yield [list(group) for _, group in groupby(spans, lambda span: _channel(self.text[span[0] : span[1]]))]
        yield _passages(spans)
        yield [[span] for span in spans if span[1] - span[0] >= _LONG_RUN]

    def messages(self, spans: list[Span]) -> list[list[Span]]:
        groupings = (groups for groups in self.groupings(spans) if len(groups) <= self.budget // 2)
        return max(groupings, key=lambda groups: sum(self.read(group).evidence - 10 for group in groups))

    def parted(self, spans: list[Span]) -> list[list[Span]]:
        """Passages far apart are separate messages if each reads alone as words, and none runs on into the next."""
        passages = _passages(spans)
        if 1 < len(passages) <= self.budget // 2:
            texts = [self.read(passage).text or "" for passage in passages]
            if all(_is_phrase(text) for text in texts) and not any(_runs_on(*pair) for pair in pairwise(texts)):
                return passages if "".join(texts) == self.read(spans).text else [spans]
        return [spans]


def _is_phrase(text: str) -> bool:
    """Unlike a piece of a key or of base64, which means something only when joined to the rest."""
    return " " in text or (len(text) > 3 and not text.isascii())


def _runs_on(before: str, after: str) -> bool:
    if before.endswith(" ") or after.startswith(" "):
        return True
    last, first = before.rpartition(" ")[2][-20:].lower(), after.partition(" ")[0][:20].lower()
    joined, *apart = (split_words(word, {})[0] for word in (last + first, last, first))
    return joined < sum(apart) - 1


def _may_read(runs: Sequence[str]) -> bool:
    symbols = "".join(runs)
    if len(set(symbols)) == 1:
        return switches(map(len, runs)) >= max(4, len(runs) / 3)
    return _is_unnatural(runs) or (switches(symbols) >= max(8, len(symbols) / 6) and not is_padding(symbols))


def _passages(spans: list[Span]) -> list[list[Span]]:
    covered, positions = 0, []  # positions in the visible text, so that a long run isn't a gap
    for start, end in spans:
        positions.append(start - covered)
        covered += end - start
    return [spans[part] for part in clusters(positions, _GAP)]


def _by_position(text: str, spans: list[Span]) -> Iterator[Carrier]:
    """One symbol whose presence after each character, or at each space, is a bit."""
    starts = {start: end for start, end in spans if end - start == 1}
    if len(starts) < 12:
        return
    for slot in r"(?s)[^{0}]", r"[^\W{0}]", " ", r"[^ {0}](?={0}? )":
        symbol = Counter(text[start] for start in starts).most_common(1)[0][0]
        ends = [match.end() for match in re.finditer(slot.format(symbol), text)]
        bits = "".join("1" if end in starts else "0" for end in ends)

        def edits(part: slice, ends: list[int] = ends) -> list[Edit]:
            return [Edit(end, end + 1) for end in ends[part] if end in starts]

        if bits.count("1") >= 0.8 * len(starts) and (found := list(read_slots(text, bits, "0", _ZERO_WIDTH, edits))):
            yield from found
            return


def find_invisible(text: str) -> list[Carrier]:
    every = [run.span() for run in INVISIBLE_RUN.finditer(text)]
    if not every:
        return []
    search, spans = _Search(text), unexplained(text)
    groups = search.messages(spans)
    # An exemption gives no cover: the characters that look natural may be digits too.
    used = set("".join(search.runs(spans)))
    if not _RARE.search("".join(used)):
        every = [span for span in every if _channel(text[span[0]]) != _TAGS]  # these are flags
    for wider in [span for span in every if used.issuperset(text[span[0] : span[1]])], every:
        if search.read(wider).evidence > max(CONVINCING, sum(search.read(group).evidence for group in groups)):
            groups = [wider]
    found = []
    for group in groups:
        payload, evidence = search.read(group)
        if evidence >= CONVINCING or (payload and _is_unnatural(search.runs(group))):
            found += [_carrier(text, message, search.read(message).text) for message in search.parted(group)]
    taken = {edit.end for carrier in found for edit in carrier.edits}
    rest = [span for span in spans if span[1] not in taken]
    unread = [passage for passage in _passages(rest) if _is_unnatural(search.runs(passage))]
    if not unread and _is_unnatural([run for run in search.runs(rest) if len(run) > 2 or _RARE.match(run)]):
        unread = [rest]
    found += [_carrier(text, passage, search.read(passage).text or _tag_text(search, passage)) for passage in unread]
    return found or list(_by_position(text, spans))


def _tag_text(search: _Search, spans: Sequence[Span]) -> str | None:
    """A model reads tags as ASCII whether or not they look like language."""
    tags = (ord(char) - 0xE0000 for char in "".join(search.runs(spans)))
    return "".join(chr(code) for code in tags if 32 <= code < 127) or None
