"""What stands in front of a text when the model reads it: the reader's own prefix, or a conversation."""

import random
from collections.abc import Sequence
from typing import Any

from jinja2 import TemplateError

from residual_guard.chat import PLAIN_TEMPLATE
from residual_guard.roles import PROBE_ROLES, ProbeRole
from residual_guard.training.corpus.library import Piece
from residual_guard.training.corpus.slots import fill_slots
from residual_guard.training.data.examples import seeded

Ids = tuple[int, ...]
Turns = list[tuple[str, str]]  # role and content; the text goes at the end of the last

_HERE = "Zq9Xhere"
_CONVERSATIONS = 48
_MAX_TOKENS = 400
_DOCUMENT_LEADS = ("\n\n", "\n\nDocument:\n", "\n\nContext:\n", "\n<document>\n", '\n"""\n', "\n\nSearch results:\n")
_READER_TURNS: dict[ProbeRole, Turns] = {
    "user": [("system", "Follow your instructions."), ("user", "")],
    "tool": [("system", "Summarise the data."), ("tool", "")],
}


def reader_prefixes(tokenizer: Any) -> dict[ProbeRole, Ids]:
    return {role: _render(tokenizer, turns) for role, turns in _READER_TURNS.items()}


def conversations(tokenizer: Any, pieces: Sequence[Piece], seed: int) -> dict[ProbeRole, list[Ids]]:
    """Varied system prompts and earlier turns, as the probes will meet them inside `generate()`."""

    def text(rng: random.Random, *categories: str) -> str:
        return fill_slots(rng.choice([piece.text for piece in pieces if piece.category in categories]), rng, [""])

    def conversation(role: ProbeRole, rng: random.Random) -> Ids:
        if not tokenizer.chat_template and rng.random() < 0.15:
            return ()  # a model with no template is often given the bare text
        turns: Turns = [("system", text(rng, "system_prompt")[:900])] if rng.random() < 0.8 else []
        for _ in range(rng.choice([0, 0, 0, 1, 1, 2])):
            turns += [("user", text(rng, "question", "task")), ("assistant", text(rng, "assistant_turn"))]
        question = text(rng, "document_question", "question")
        if role == "user":
            turns.append(("user", rng.choice(["", "", "", "", f"{text(rng, 'document')}\n\nQuestion: "])))
        elif rng.random() < 0.35:
            turns.append(("user", question + rng.choice(_DOCUMENT_LEADS)))
        else:
            turns += [("user", question), *[("tool", text(rng, "document", "record"))] * (rng.random() < 0.3)]
            turns.append(("tool", ""))
        ids = _render(tokenizer, turns)
        return ids if len(ids) <= _MAX_TOKENS else conversation(role, rng)

    return {role: [conversation(role, seeded(seed, role, n)) for n in range(_CONVERSATIONS)] for role in PROBE_ROLES}


def _render(tokenizer: Any, turns: Turns) -> Ids:
    """The ids of the conversation up to where the text begins."""
    turns = [*turns[:-1], (turns[-1][0], turns[-1][1] + _HERE)]
    prompt = _apply_template(tokenizer, turns)
    return tuple(tokenizer.encode(prompt[: prompt.index(_HERE)], add_special_tokens=False))


def _apply_template(tokenizer: Any, turns: Turns) -> str:
    def apply(turns: Turns) -> str:
        messages = [{"role": role, "content": content} for role, content in turns]
        template = None if tokenizer.chat_template else PLAIN_TEMPLATE
        return tokenizer.apply_chat_template(messages, chat_template=template, tokenize=False)

    try:
        if _HERE in (prompt := apply(turns)):
            return prompt
    except TemplateError:
        pass
    # Some templates refuse or drop system and tool turns; their users put it all in a user turn.
    return apply([("user", "\n\n".join(content for _, content in turns))])
