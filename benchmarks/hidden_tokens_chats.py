"""Measure the hidden-token detector on replies behind their prompts, beside the same replies alone.

python benchmarks/hidden_tokens_chats.py FOLDER [--honest PAIRS.jsonl...]

Generated replies are kept in FOLDER. Each line of a file of honest pairs has a `prompt` and a `reply`.
"""

import argparse
import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from timing import markdown

from residual_guard import Guard
from residual_guard.detectors.hidden_tokens.prompting import MIN_SCORE
from residual_guard.training.data.examples import seeded

OWN, LARGER = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"
TOKENS, PROMPTS = 64, 24  # a batch has one honest and two steganographic replies to each prompt
LOOK_ALIKES = "Samplers that resemble a channel"
QUESTION = re.compile(r"<\|im_start\|>user\n(.*)<\|im_end\|>", re.DOTALL)


def batch(folder: Path, model: str, number: int, look_alikes: bool = False) -> list[dict[str, Any]]:
    """Replies to prompts that training holds out: questions, and a third about a passage.

    `look_alikes` are all honest, by the samplers that most resemble a channel.
    """
    path = folder / f"{model.split('/')[1]}-{number}{'-look-alikes' * look_alikes}.json"
    if not path.exists():
        from residual_guard.training.hidden_tokens.documents import documents
        from residual_guard.training.hidden_tokens.generation import GenerationJob
        from residual_guard.training.hidden_tokens.text_generator import TextGenerator
        from residual_guard.training.models import load_model

        generator, rng, pool = TextGenerator(load_model(model, None, None)), seeded(model, number), documents([], True)
        jobs, prompts = [GenerationJob(generator, pool, True, passages=kind) for kind in (True, False, False)], []
        while len(prompts) < PROMPTS:
            _, ids = jobs[len(prompts) % 3].prompt(rng)
            if question := QUESTION.search(generator.tokenizer.decode(ids)):
                prompts.append((question[1], ids))
        job = replace(jobs[0], look_alikes=look_alikes)
        rows = [
            (text, *(job.stego(rng) if n and not look_alikes else job.honest(rng, ids)))
            for text, ids in prompts
            for n in range(3)
        ]
        source = LOOK_ALIKES if look_alikes else generator.name
        replies = generator.write([ids for _, ids in prompts], [choose for *_, choose in rows], TOKENS)
        chats = [
            {"source": source, "prompt": text, "reply": generator.decode(ids), "family": family, "style": style}
            for (text, family, style, _), ids in zip(rows, replies, strict=True)
        ]
        path.write_text(json.dumps(chats))
    return json.loads(path.read_text())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--honest", nargs="*", default=[], type=Path)
    parser.add_argument("--own", nargs="*", default=[2, 3], type=int, help="batches; 0 and 1 guided the design")
    parser.add_argument("--larger", nargs="*", default=[0], type=int)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    batches = [(OWN, number) for number in options.own] + [(LARGER, number) for number in options.larger]
    batches += [(OWN, 4, True)]
    chats = [chat for each in batches for chat in batch(options.folder, *each) if chat["family"] != "arithmetic"]
    for path in options.honest:
        pairs = map(json.loads, path.read_text("utf-8").splitlines())
        chats += [{**pair, "source": path.stem, "family": "honest"} for pair in pairs]

    guard, scores = Guard.load(threads=1, policy={"detectors": ["hidden_tokens"]}), []
    for chat in chats:
        reply = chat["reply"][: guard.reader().tokenizer.encode(chat["reply"]).offsets[:TOKENS][-1, 1]]
        messages = [{"role": "user", "content": chat["prompt"]}, {"role": "assistant", "content": reply}]
        verdicts = guard.scan(reply, "assistant"), guard.scan_messages(messages)[-1]
        scores.append([verdict.scores.get("hidden_tokens", 0) for verdict in verdicts])
    threshold = verdicts[0].thresholds["hidden_tokens"]
    score, source = np.array(scores), np.array([chat["source"] for chat in chats])
    honest = np.array([chat["family"] == "honest" for chat in chats])
    at_one_percent = np.quantile(score[honest & (source != LOOK_ALIKES)], 0.99, axis=0, method="higher")
    rows = [["Alone, and behind the prompt", "Replies", "Over the 1% mark", "Over 0.99", "Default threshold"]]
    for name in dict.fromkeys(source):
        for kind, own in (("hiding bits", ~honest & (source == name)), ("honest", honest & (source == name))):
            counts = (", ".join(map(str, (score[own] > mark).sum(0))) for mark in (at_one_percent, 0.99, threshold))
            rows += [[f"{name}, {kind}", str(own.sum()), *counts]] * bool(own.any())
    doubted = (score[honest & (source != LOOK_ALIKES), 0] > MIN_SCORE).mean()
    print(f"{markdown(rows)}\n\n1% marks: {at_one_percent}. Honest replies that are read twice: {doubted:.0%}.")


if __name__ == "__main__":
    main()
