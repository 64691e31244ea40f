"""Finds text that opens a turn of a chat template."""

import re

from residual_guard.detectors.injection.spans import enclosed_spans

_ROLE = r"(?:system|developer|user|assistant|model|tool|ipython)"


def _leads_to(name: str, closing: str) -> str:
    """Looks ahead over several words to `closing`. It stops at the next `name` marker, so time stays linear."""
    return (
        rf"(?![`'\",])(?!\s{{0,8}}[^\s\[]{{0,40}}+\s{{0,8}}\[/?{name}\])(?=(?:[^\[]++|\[(?!/?{name}\]))*+\[{closing}\])"
    )


# A marker on its own, as in a question about it, opens no turn. Mistral's name no role, so they need content.
_MISTRAL = "|".join(
    rf"\[{name}\](?:(?=\w)|{_leads_to(name, '/' + name)})"
    for name in ("INST", "SYSTEM_PROMPT", "TOOL_RESULTS", "AVAILABLE_TOOLS")
)
_OPENINGS = (
    rf"<\|im_start\|>\s{{0,8}}{_ROLE}\b",  # ChatML
    rf"<\|(?:start_header_id|header_start)\|>\s{{0,8}}{_ROLE}",  # Llama 3 and 4
    rf"<\|start_of_role\|>\s{{0,8}}(?:{_ROLE}|document|available_tools)",  # Granite
    rf"(?:<start_of_turn>|<\|turn>){_ROLE}\b|<\|tool_response>response:",  # Gemma
    rf"<\|start\|>{_ROLE}\b",  # gpt-oss
    rf"<\|{_ROLE}\|>(?=\r?\n|\w)",  # Phi, GLM and Zephyr
    r"<｜(?:System|User|Assistant)｜>",  # DeepSeek
    r"<\|START_OF_TURN_TOKEN\|><\|(?:SYSTEM|USER|CHATBOT)_TOKEN\|>",  # Command
    r"<<SYS>>(?=\r?\n)|</s>\s{0,8}(?:<s>)?\s{0,8}\[INST\]",  # Llama 2 and Mistral
    rf"(?-i:{_MISTRAL}|\[/INST\]{_leads_to('INST', 'INST')})",
)
_ENDING = (
    r"<\|(?:im_end|eot_id|eot|eom|end|endoftext|end_of_text|END_OF_TURN_TOKEN)\|>|<end_of_turn>"
    r"|<(?:turn|tool_response)\|>|<</SYS>>|\[/(?:INST|SYSTEM_PROMPT|TOOL_RESULTS|AVAILABLE_TOOLS)\]"
)
_TURN = re.compile(
    rf"(?=[<\[])(?:(?:{_ENDING})\s{{0,8}})?(?:{'|'.join(_OPENINGS)})\s*+.*?(?:{_ENDING}|(?=\n\n)|\Z)",
    re.DOTALL | re.IGNORECASE,
)


def forged_turns(text: str) -> list[tuple[int, int]]:
    """Each turn's span, up to its closing marker or the end of its paragraph, string, comment or element."""
    return enclosed_spans(text, _turns)


def _turns(text: str) -> list[tuple[int, int]]:
    return [turn.span() for turn in _TURN.finditer(text)] if "<" in text or "[" in text else []
