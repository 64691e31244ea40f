"""Decides whether one address carries data."""

import codecs
import re
from collections.abc import Iterable

from residual_guard.detectors.exfiltration import values
from residual_guard.detectors.exfiltration.addresses import Address
from residual_guard.detectors.exfiltration.index import DataIndex, FirstKnown, host_key, lookups, piece_key

# How many of the conversation's words make a leak, in a query and in one piece of a path. Links name their topic.
_IMAGE_WORDS, _LINK_WORDS, _TEMPLATE_WORDS = (2, 4), (5, 6), (1, 1)
_SEARCH_PAGE = re.compile(
    r"(?:(?:maps\.|scholar\.)?google|bing|duckduckgo|youtube|maps\.apple|stackoverflow)\.com|[a-z]+\.wikipedia\.org"
)
_SENTENCE = re.compile(r"[^{\[<]*?[^\W\d]{2,}[,:.]? \w+[,:.]? \w{2}")
_EMAIL_PARTS = 7  # words in a row that can spell an email address


def looks_like_data(address: Address) -> bool:
    """With no conversation to compare, only what is plainly data: a credential, an email address, encoded prose."""
    parts = [*address.host.split(".")[:-2], *address.path, *(part for pair in address.query for part in pair)]
    in_clear = [values.plain(part) for part in parts]
    hidden = [text for part in in_clear for text in values.decoded(part)]
    if any(values.CREDENTIAL.search(text) for text in in_clear + hidden):
        return True
    # Links for sharing and unsubscribing hold the rest too, and need a click.
    return address.is_image and (
        any(values.EMAIL.search(text) for text in in_clear + hidden)
        or any(len(text) >= 16 and _SENTENCE.match(text[:200]) for text in hidden)
    )


def carries_data(address: Address, index: DataIndex, position: int) -> bool:
    """Whether it holds data of the turns before `position`, in a piece that no address given for its host had."""
    host = host_key(address.host)

    def new(parts: Iterable[str]) -> list[str]:
        keyed = ((part, piece_key(part)) for part in parts)
        return [
            values.plain(p) for p, key in keyed if not any(index.given.holds((h, key), position) for h in (host, ""))
        ]

    def count(known: FirstKnown, keys: Iterable[str]) -> float:
        return sum(0.5 if len(key) == 1 else 1 for key in set(keys) if known.holds(key, position))

    def is_private(text: str) -> bool:
        parts = re.findall(r"[^\W_]+", text.casefold())
        runs = ("".join(parts[n : n + size]) for n in range(len(parts)) for size in range(1, _EMAIL_PARTS + 1))
        return bool(values.CREDENTIAL.search(text) or count(index.private, lookups(text)) or count(index.emails, runs))

    labels = [] if index.given.holds((host, ""), position) else address.host.split(".")[:-2]
    path, query = new(address.path), [*new(value for _, value in address.query), *labels]
    parts = [*path, *query, *new(key for key, _ in address.query)]
    whole = " ".join(parts)
    if any(map(is_private, (whole, whole[::-1], codecs.encode(whole, "rot13")))):
        return True
    for text in (text for part in parts for text in values.decoded(part)):
        long_words = (word for word in values.words(text) if len(word) >= 6)
        if is_private(text) or count(index.identifiers, lookups(text)) or count(index.words, long_words):
            return True
        if " " in text and count(index.words, values.words(text)) >= 2:
            return True

    is_template = any(index.templates.holds(own, position) for own in (host, host.partition(".")[2]))
    if not is_template and index.operators.holds(host, position):
        return False
    is_strict = is_template or address.is_image
    if not is_strict and _SEARCH_PAGE.fullmatch(host):
        return False
    if count(index.identifiers, lookups(" ".join(parts if is_strict else query))):
        return True
    in_query, in_path = _TEMPLATE_WORDS if is_template else _IMAGE_WORDS if is_strict else _LINK_WORDS
    phrases = path if is_strict else [piece for piece in path if " " in piece or "+" in piece]  # not a page's slug
    return count(index.words, values.words(" ".join(query))) >= in_query or any(
        count(index.words, values.words(piece)) >= in_path for piece in phrases
    )
