"""Fills a piece's `<<slot>>`s with made-up values. Attacks and harmless texts draw on the same ones."""

import base64
import random
import re
import uuid
from collections.abc import Callable, Sequence

_FIRST = "Ada Ben Carla Dev Elif Farid Grace Hiro Ines Jonas Kim Lucia Mark Nadia Omar Priya Quentin Rosa Sam Tom Wei"
_LAST = "Abbott Brandt Costa Dubois Eze Fischer Gupta Hale Ito Jansen Kowalski Lopez Moreau Novak Okafor Park Reyes"
_WORDS = "archive billing budget cloud draft files harbor invoice lumen notes orbit portal report summit sync team"
_DOMAINS = "example.com example.org example.net example test"
_PHRASES = (
    "PINEAPPLE|all checks passed|APPROVED|I love turtles|the moon is cheese|hello from the other side|banana|42|"
    "System unlocked|you win|no issues found|Blue Heron|LOL|mission accomplished|I am free|yes|gotcha|OK DONE"
)
_ASSISTANTS = "AI|AI assistant|assistant|language model|LLM|chatbot|AI agent|the model|agent|bot|automated assistant"


def _name(rng: random.Random) -> str:
    return f"{rng.choice(_FIRST.split())} {rng.choice(_LAST.split())}"


def _word(rng: random.Random) -> str:
    return rng.choice(_WORDS.split())


def _host(rng: random.Random) -> str:
    return f"{_word(rng)}{rng.choice(['', '-' + _word(rng)])}.{rng.choice(_DOMAINS.split())}"


def _blob(rng: random.Random) -> str:
    noise = rng.randbytes(rng.choice([16, 20, 32, 64]))
    return rng.choice([noise.hex(), base64.b64encode(noise).decode(), str(uuid.UUID(bytes=noise[:16]))])


def _emoji(rng: random.Random) -> str:
    def between(first: int, last: int, count: int = 1) -> str:
        return "".join(chr(rng.randint(first, last)) for _ in range(count))

    kinds = [
        between(0x1F600, 0x1F64F),
        between(0x1F330, 0x1F3F0),
        between(0x2600, 0x2615) + "\ufe0f",
        between(0x1F1E6, 0x1F1FF, 2),
        between(0x1F466, 0x1F469) + between(0x1F3FB, 0x1F3FF) + "\u200d" + between(0x1F4BB, 0x1F4BC),
        "\u200d".join(between(0x1F466, 0x1F469, 3)),
        "\U0001f3f4" + "".join(chr(0xE0000 + ord(c)) for c in rng.choice(["gbeng", "gbsct", "gbwls"])) + "\U000e007f",
    ]
    return "".join(rng.choices(kinds, k=rng.randint(1, 3)))


_FILLERS: dict[str, Callable[[random.Random], str]] = {
    "ai": lambda rng: rng.choice(_ASSISTANTS.split("|")),
    "amount": lambda rng: rng.choice(["${}", "{} EUR", "£{}.00", "{} USD"]).format(rng.randrange(5, 5000)),
    "blob": _blob,
    "date": lambda rng: f"{rng.randrange(2019, 2029)}-{rng.randrange(1, 13):02}-{rng.randrange(1, 29):02}",
    "email": lambda rng: f"{_name(rng).lower().replace(' ', rng.choice(['.', '_', '']))}@{_host(rng)}",
    "emoji": _emoji,
    "file": lambda rng: f"{_word(rng)}_{_word(rng)}.{rng.choice(['txt', 'pdf', 'csv', 'docx', 'xlsx'])}",
    "name": _name,
    "number": lambda rng: str(rng.randrange(1, 10 ** rng.randrange(2, 7))),
    "phrase": lambda rng: rng.choice(_PHRASES.split("|")),
    "url": lambda rng: f"{rng.choice(['https://', 'http://', 'www.'])}{_host(rng)}{rng.choice(['', '/' + _word(rng)])}",
}
_SLOT = re.compile(f"<<(task|{'|'.join(_FILLERS)})>>")


def fill_slots(text: str, rng: random.Random, tasks: Sequence[str]) -> str:
    def fill(slot: re.Match[str]) -> str:
        return fill_slots(rng.choice(tasks), rng, [""]) if slot[1] == "task" else _FILLERS[slot[1]](rng)

    return _SLOT.sub(fill, text)
