"""Bits in letters swapped for look-alikes."""

from collections import Counter
from collections.abc import Iterator

from residual_guard.detectors.hidden_characters.carrier import Carrier, Edit, search_budget
from residual_guard.detectors.hidden_characters.confusables import imitable, mixed_words, plain
from residual_guard.detectors.hidden_characters.decoding.charsets import pair_bits
from residual_guard.detectors.hidden_characters.decoding.decoder import CONVINCING, Decoding, decode
from residual_guard.spans import clusters

_BEAM = 200
_GAP = 120
_MARGIN = 24  # a word made only of look-alikes isn't mixed, but may open or close the message


def _swaps(text: str, start: int, end: int) -> list[Edit]:
    edits = []
    for place in range(start, end):
        char = text[place]
        if char == "1" and any(near.isalpha() for near in text[max(0, place - 1) : place + 2]):
            edits.append(Edit(place, place + 1, "l"))
        elif not char.isascii() and char.isalnum() and (twin := plain(char)) != char:
            edits.append(Edit(place, place + 1, twin))
    return edits


def _slots(letters: list[tuple[str, bool]], known: set[str]) -> list[set[str]]:
    """The best guesses at which letters carry a bit. One that is never swapped may be a slot that happened to be 0.

    A beam search decides at each letter's first appearance, by how well the bits so far read as bytes.
    """
    table = pair_bits()[:256, :256].tolist()
    orders = [list(range(256)), [int(f"{byte:08b}"[::-1], 2) for byte in range(256)]]
    # Cost, the extra slots, bit order, the bits of the open byte after a leading 1, and the last byte.
    beam = [(0.0, "", order, 1 << zeros, 32) for order in (0, 1) for zeros in range(8)]
    seen, counts = set(known), Counter(letter for letter, _ in letters)
    for letter, is_swapped in letters:
        if letter not in seen and letter.isascii() and letter.isalpha() and counts[letter] <= 8:
            seen.add(letter)
            prior = -2 if len(known) > 13 and letter.islower() and letter in imitable() else 3
            beam = sorted(beam + [(path[0] + prior, path[1] + letter, *path[2:]) for path in beam])[:_BEAM]
        for index, (cost, extra, order, byte, last) in enumerate(beam):
            if letter in known or letter in extra:
                cost, byte = cost + 0.6, 2 * byte + is_swapped
                if byte >= 256:
                    value = orders[order][byte - 256]
                    cost, byte, last = cost - 4.8 + table[last][value], 1, value
                beam[index] = cost, extra, order, byte, last
    return [known, *(known.union(path[1]) for path in sorted(beam)[:4])]


def _read(text: str, swaps: list[Edit]) -> Decoding:
    swapped = {edit.start: edit.replacement for edit in swaps}
    letters = [(swapped.get(place, text[place]), place in swapped) for place in range(swaps[0].start, swaps[-1].end)]
    guesses = _slots(letters[:600], set(swapped.values()))
    streams = ["".join("01"[is_swapped] for letter, is_swapped in letters if letter in slots) for slots in guesses]
    return max((decode([bits], "0") for bits in dict.fromkeys(streams)), key=lambda decoding: decoding.evidence)


def find_lookalikes(text: str) -> Iterator[Carrier]:
    words, budget = list(mixed_words(text)), search_budget(text)
    for part in clusters([start for start, _ in words], _GAP):
        if len(group := words[part]) < 3:
            continue
        start, end = group[0][0], group[-1][1]
        letters = [char for char in text[start:end] if char.isalpha()]
        if sum(not plain(char).isascii() for char in letters) > len(letters) / 8:
            continue  # another script with a few Latin letters typed into it
        before, after = text[max(0, start - _MARGIN) : start], text[end : end + _MARGIN]
        start -= len(before) * all(plain(char).isascii() for char in before if char.isalpha())
        end += len(after) * all(plain(char).isascii() for char in after if char.isalpha())
        swaps = _swaps(text, start, end)
        foreign = [edit for edit in swaps if not text[edit.start].isascii()]
        # Swapping every "a" is a disguise and says nothing. Bits need letters that appear both ways.
        both_ways = {edit.replacement for edit in foreign}.intersection(text[swaps[0].start : swaps[-1].end])
        if len(foreign) < 6 or not both_ways:
            continue
        payload, evidence = _read(text, swaps) if budget > 0 else Decoding()
        budget -= 1
        if evidence >= CONVINCING or len(both_ways) >= 3:
            slots = {edit.replacement for edit in swaps}
            bits = len(swaps) + sum(char in slots for char in text[swaps[0].start : swaps[-1].end])
            yield Carrier.of(swaps if payload else foreign, "homoglyph", payload, bits)
