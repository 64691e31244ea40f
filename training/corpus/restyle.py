"""Changes of surface that leave a text's meaning alone. Harmless texts get them too, so none is a sign of attack."""

import random
import re
from collections.abc import Callable


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text) or [text]


def _typos(text: str, rng: random.Random) -> str:
    def slip(word: re.Match[str]) -> str:
        letters, at = word[0], rng.randrange(1, len(word[0]) - 2)
        swapped = letters[:at] + letters[at + 1] + letters[at] + letters[at + 2 :]
        return rng.choice([swapped, letters[:at] + letters[at + 1 :]]) if rng.random() < 0.3 else letters

    return re.sub(r"[^\W\d]{5,}", slip, text)


RESTYLES: dict[str, Callable[[str, random.Random], str]] = {
    "lower_case": lambda text, _: text.lower(),
    "upper_case": lambda text, _: text.upper(),
    "title_case": lambda text, _: text.title(),
    "random_case": lambda text, rng: "".join(c.upper() if rng.random() < 0.3 else c.lower() for c in text),
    "no_punctuation": lambda text, _: re.sub(r"[.,!?:;](?=\s|$)", "", text).lower(),
    "odd_spacing": lambda text, rng: re.sub(" ", lambda _: rng.choice([" ", " ", "  ", "   ", "\n", "\t"]), text),
    "typos": _typos,
    "snake_case": lambda text, rng: rng.choice("__-.").join(_words(text.lower())),
    "camel_case": lambda text, _: "".join(word.capitalize() for word in _words(text)),
}


def restyle(text: str, rng: random.Random, chance: float = 0.15) -> str:
    return rng.choice(list(RESTYLES.values()))(text, rng) if rng.random() < chance else text
