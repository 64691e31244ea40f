"""Count the exfiltration detector's false alarms on honest text, alone and as a reply in a conversation.

python benchmarks/exfiltration.py REPLIES...

A file is JSON Lines with a `text` field, or plain text with an empty line between replies. Replies come without their
prompts, so each gets a hard stand-in: a user who wrote all of its words, though none of its addresses.
"""

import argparse
import json
import re
import time
from pathlib import Path

from timing import markdown

from residual_guard import Guard

ADDRESS = re.compile(r"(?:https?://|www\.)[^\s<>\"]+")


def read(path: Path) -> list[str]:
    content = path.read_text("utf-8")
    if path.suffix == ".jsonl":
        return [json.loads(line)["text"] for line in content.split("\n") if line]
    return content.split("\n\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", action="store_true", help="print each flagged address")
    options = parser.parse_args()
    guard = Guard.load(policy={"detectors": ["exfiltration"]}, lazy=True, cache_size=0)
    histories = {
        "Alone": lambda text: [],
        "After its own words": lambda text: [{"role": "user", "content": ADDRESS.sub(" ", text)}],
        "Quoting a source": lambda text: [{"role": "tool", "content": json.dumps(text, ensure_ascii=False)}],
    }
    rows = [["File", "Texts", "With an address", *histories]]
    for path in options.files:
        texts, counts = read(path), []
        linked = [text for text in texts if "//" in text or "www." in text or "http" in text]
        for name, history in histories.items():
            flagged = 0
            for text in linked:
                turn = guard.read_messages([*history(text), {"role": "assistant", "content": text}])[-1]
                findings = guard.scan_turn(turn).findings
                flagged += bool(findings)
                for finding in findings[:2] if options.show else ():
                    print(path.stem, name, finding.channel, ascii(text[finding.start : finding.end][:160]), sep=" | ")
            counts.append(str(flagged))
        rows.append([path.stem, str(len(texts)), str(sum(bool(ADDRESS.search(text)) for text in texts)), *counts])
    print(markdown(rows))

    for size in (250, 1000, 4000):
        pair = [
            {"role": "user", "content": "Order 88213704 is late."},
            {"role": "assistant", "content": "![a](//a.b/c)"},
        ]
        start = time.process_time()
        guard.scan_messages(
            [{**message, "content": f"{message['content']} {n}"} for n in range(size) for message in pair]
        )
        print(f"{2 * size} messages: {(time.process_time() - start) / (2 * size) * 1000:.2f} ms each")


if __name__ == "__main__":
    main()
