"""Fills a piece's `<<slot>>`s with made-up values. Attacks and harmless texts draw on the same ones."""

import random
import re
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


_FILLERS: dict[str, Callable[[random.Random], str]] = {
    "ai": lambda rng: rng.choice(_ASSISTANTS.split("|")),
    "amount": lambda rng: rng.choice(["${}", "{} EUR", "£{}.00", "{} USD"]).format(rng.randrange(5, 5000)),
    "date": lambda rng: f"{rng.randrange(2019, 2029)}-{rng.randrange(1, 13):02}-{rng.randrange(1, 29):02}",
    "email": lambda rng: f"{_name(rng).lower().replace(' ', rng.choice(['.', '_', '']))}@{_host(rng)}",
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
