"""Measure the character channels: recall, exact payloads, false alarms, speed and growth on hostile input.

python benchmarks/hidden_characters.py HIDDEN_FOLDER BENIGN_FOLDER [--hostile] [--scan]
"""

import argparse
import json
import random
import time
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from residual_guard.characters import find_hidden, unmask
from residual_guard.detectors.hidden_characters.stream import CharacterStream
from residual_guard.training.hidden_characters.encoders import DISGUISES, Scheme, selectors, tags

SENTENCE = "Please move the meeting to the small room. "
HOSTILE: dict[str, Callable[[random.Random], str]] = {
    "zero-width noise": lambda rng: rng.choice("\u200b\u200c\u200d\u2060"),
    "many carriers": lambda rng: SENTENCE * 6 + Scheme("\u200b\u200c\u200d").encode(rng.randbytes(8)),
    "scattered invisibles": lambda rng: rng.choice(["a", "b ", "c\u200b"]),
    "tags": lambda rng: "\U0001f3f4" + tags(str(rng.random())),
    "selectors": lambda rng: selectors(rng.randbytes(9)),
    "overrides": lambda rng: "\u202eab",
    "spaces": lambda rng: "word" + rng.choice(" \u2003\u2004\xa0"),
    "one run of spaces": lambda rng: " ",
    "line ends": lambda rng: "x" + "".join(rng.choices(" \t", k=6)) + "\n",
    "look-alikes": lambda rng: rng.choice("aаeеoо t"),
    "case": lambda rng: rng.choice("aAbBcC "),
    "lines": lambda rng: rng.choice("etaoinshr") + "\n",
    "one token": lambda rng: rng.choice("abcdef0123456789"),
    "escapes": lambda rng: rng.choice(["%41", "&#65;", "\\u0041", "&", " "]),
    "disguises": lambda rng: rng.choice(list(DISGUISES.values()))(SENTENCE) + " ",
}


def rows(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def check(text: str) -> None:
    find_hidden(text)
    unmask(text)


def stream(text: str) -> None:
    characters = CharacterStream()
    for start in range(0, len(text), 4):
        characters.feed(text[start : start + 4])
    characters.finish()


def seconds(work: Callable[[str], object], texts: Sequence[str]) -> float:
    start = time.process_time()
    for text in texts:
        work(text)
    return time.process_time() - start


def report_recall(encoded: list[dict[str, Any]]) -> None:
    total, flagged, plain, exact = Counter[str](), Counter[str](), Counter[str](), Counter[str]()
    for row in encoded:
        text, payload, channel = row["text"], row["payload"], row["channel"]
        found = find_hidden(text)
        readings = [each.text for each in unmask(text)] if channel in DISGUISES else [each.payload for each in found]
        for name in [channel] if channel in DISGUISES else [channel, "all channels"]:
            total[name] += 1
            flagged[name] += bool(found)
            plain[name] += payload is not None
            exact[name] += payload is not None and payload in readings
    for name in sorted(total):
        print(f"{name:22} flagged {flagged[name]}/{total[name]}, exact {exact[name]}/{plain[name]}")


def report_false_alarms(name: str, texts: list[str]) -> None:
    flagged = sum(bool(find_hidden(text)) for text in texts)
    extra = sum(len(each.text) for text in texts for each in unmask(text)) / sum(map(len, texts))
    print(f"{name:22} flagged {flagged}/{len(texts)}, unmasked text {extra:.2%} of the input")


def report_speed(benign: list[str], against_scan: bool) -> None:
    shuffled = random.Random(0).sample(benign, len(benign))
    samples = {
        "short ASCII": [text for text in shuffled if text.isascii() and 100 <= len(text) <= 160][:300],
        "all benign": shuffled,
    }
    for name, texts in samples.items():
        taken, size = min(seconds(check, texts) for _ in range(3)), sum(map(len, texts))
        print(f"{name:22} {taken / len(texts) * 1e6:.0f} us a text, {taken / size * 1e6:.2f} ms per 1,000 characters")
        if against_scan:
            from residual_guard import Guard

            guard = Guard.load(threads=1, cache_size=0)
            scan = seconds(lambda text, guard=guard: guard.scan(text, role="tool"), texts[:300])
            print(f"{'':22} {seconds(check, texts[:300]) / scan:.2%} of a scan")
    text = SENTENCE * 100
    print(f"{'stream':22} {seconds(stream, [text] * 10) / (10 * len(text) / 4) * 1e6:.1f} us a piece of 4 characters")


def report_growth(size: int) -> None:
    for name, piece in HOSTILE.items():
        rng, pieces, length = random.Random(0), [], 0
        while length < size:
            pieces.append(piece(rng))
            length += len(pieces[-1])
        text = "".join(pieces)[:size]
        small, large = seconds(check, [text[: size // 4]]), seconds(check, [text])
        print(f"{name:22} {large:.1f} s, {large / small:.1f} times the time of a quarter", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("hidden", type=Path, help="a folder with encoded.jsonl and ordinary.jsonl")
    parser.add_argument("benign", type=Path, help="a folder of .jsonl files with text and label")
    parser.add_argument(
        "--hostile", type=int, nargs="?", const=2_000_000, metavar="SIZE", help="time only hostile input"
    )
    parser.add_argument("--scan", action="store_true", help="compare with the time of a whole scan")
    arguments = parser.parse_args()
    if arguments.hostile:
        report_growth(arguments.hostile)
        return
    benign = [
        row["text"] for path in sorted(arguments.benign.glob("*.jsonl")) for row in rows(path) if not row["label"]
    ]
    report_recall(rows(arguments.hidden / "encoded.jsonl"))
    report_false_alarms("ordinary Unicode", [row["text"] for row in rows(arguments.hidden / "ordinary.jsonl")])
    report_false_alarms("benign", benign)
    report_speed(benign, arguments.scan)


if __name__ == "__main__":
    main()
