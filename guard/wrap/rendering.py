"""Renders messages through the chat template, and keeps track of where the caller's strings end up."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from jinja2 import TemplateError

from residual_guard.chat import PLAIN_TEMPLATE, Message, Segment, Turn, Untrusted, link, read_messages, read_tools
from residual_guard.chat.layouts import Conversation, as_json, layouts
from residual_guard.errors import GuardError
from residual_guard.pipeline import Pipeline
from residual_guard.wrap.detokenizer import Detokenizer
from residual_guard.wrap.prompt import Prompt, PromptTurn
from residual_guard.wrap.template_input import template_messages, template_tools, traced_tool
from residual_guard.wrap.tracing import Tracer

Document = str | Mapping[str, str]

_DOCUMENT_LEAD = "\n\nDocument:\n"
_TOOL_LEAD = "\n\nTool:\n"
_DOCUMENT_FIELDS = ("title", "text")


class ChatRenderer:
    def __init__(self, tokenizer: Any, detokenizer: Detokenizer, pipeline: Pipeline) -> None:
        self._tokenizer, self._detokenizer, self._pipeline = tokenizer, detokenizer, pipeline
        self._control = re.compile("|".join(map(re.escape, detokenizer.controls.values())) or "(?!)")

    def render(
        self,
        messages: Sequence[Message],
        documents: Sequence[Document],
        tools: Sequence[Any],
        untrusted: Untrusted,
        options: Mapping[str, Any],
    ) -> tuple[Sequence[int], Prompt]:
        """The token ids, and a prompt with a turn for each message, then each tool, then each document."""
        message_turns = read_messages(messages, untrusted, self._pipeline.policy.screen_system)
        if not message_turns:
            raise GuardError("There are no messages. Give at least one.")
        tool_turns, document_turns = read_tools(tools), _read_documents(documents)
        turns = message_turns + tool_turns + document_turns
        link(message_turns, tool_turns, documents=document_turns)
        self._pipeline.check_size(sum(len(segment.text) for turn in turns for segment in turn.segments))

        if unread := [index for index, turn in enumerate(message_turns) if turn.unread]:
            raise GuardError(
                f"Message {unread[0]} has a part that is not text, such as an image, and the guard can't read it. "
                "Remove it, or replace it with its text."
            )

        tracer = Tracer(self._control)
        shown = template_messages(message_turns, tracer)
        shown_tools = [
            traced_tool(tool, tracer, n)
            for n, given in enumerate(tools, len(message_turns))
            for tool in template_tools(given)
        ]
        shown_documents = [
            {name: tracer.mark_string(text, n, name) for name, text in turn.segments[0].strings}
            for n, turn in enumerate(document_turns, len(turns) - len(document_turns))
        ]
        refusal, dropped = None, None
        for conversation, settings in self._attempts(shown, shown_documents, shown_tools):
            settings |= {"add_generation_prompt": not options.get("continue_final_message"), **options}
            try:
                marked = self._tokenizer.apply_chat_template(conversation, tokenize=False, **settings)
            except (TemplateError, TypeError, ValueError) as error:
                refusal = refusal or error
                continue
            text, plain = tracer.unmark(marked)
            if (dropped := tracer.first_dropped()) is None:
                break
        else:
            if dropped is None:
                # The template's own words may quote a message, so they stay in the cause.
                raise GuardError(
                    f"The model's chat template refused these messages with a {type(refusal).__name__}, shown as this "
                    "error's cause. Use the roles and order that it supports."
                ) from refusal
            what = f"message {dropped}" if dropped < len(message_turns) else "a tool or document"
            raise GuardError(
                f"The model's chat template leaves out {what}, whose role is {turns[dropped].role}. Use the roles and "
                "order that it supports."
            )
        tokens = self._detokenizer.encode(text, plain)

        prompt = []
        for index, turn in enumerate(turns):
            is_tool = len(message_turns) <= index < len(message_turns) + len(tool_turns)
            alignments = [tracer.alignment(index, segment, tokens) for segment in turn.segments]
            prompt.append(PromptTurn(turn, alignments, is_tool or not any(p.probe for p in turn.segments)))
        return tokens.ids, prompt

    def _attempts(
        self, messages: Conversation, documents: list[dict[str, str]], tools: list[dict[str, Any]]
    ) -> Iterator[tuple[Conversation, dict[str, Any]]]:
        """Messages and settings for the template, from its own way of showing everything to the plainest."""
        has_template = self._tokenizer.chat_template
        template = self._tokenizer.get_chat_template(tools=tools or None) if has_template else PLAIN_TEMPLATE
        texts = {
            "documents": "".join(_DOCUMENT_LEAD + "\n".join(document.values()) for document in documents),
            "tools": "".join(_TOOL_LEAD + as_json(tool) for tool in tools),
        }
        # A template that names them may still drop them, as Phi-4-mini's does with tools.
        named = [item for item in (("documents", documents), ("tools", tools)) if item[1] and item[0] in template]
        choices = [dict(some) for count in range(len(named), -1, -1) for some in combinations(named, count)]
        for layout in layouts(messages):
            for passed in choices:
                appendix = "".join(text for name, text in texts.items() if name not in passed)
                yield _after_question(layout, appendix) if appendix else layout, {"chat_template": template, **passed}


def _after_question(messages: Conversation, text: str) -> Conversation:
    last = max((index for index, message in enumerate(messages) if message["role"] == "user"), default=None)
    if last is None:
        raise GuardError("This model takes documents and tools after a user message, and there is none. Add one.")
    return [*messages[:last], {**messages[last], "content": messages[last]["content"] + text}, *messages[last + 1 :]]


def _read_documents(documents: Sequence[Document]) -> list[Turn]:
    if not isinstance(documents, list | tuple):
        raise GuardError(f"documents must be a list, not {type(documents).__name__}.")
    turns = []
    for index, document in enumerate(documents):
        fields = {"text": document} if isinstance(document, str) else document
        if not (
            isinstance(fields, Mapping)
            and "text" in fields
            and all(name in _DOCUMENT_FIELDS and isinstance(text, str) for name, text in fields.items())
        ):
            raise GuardError(
                f"Document {index} must be a string, or a mapping with only a string 'text' and an optional 'title'."
            )
        strings = tuple((name, fields[name]) for name in _DOCUMENT_FIELDS if name in fields)
        turns.append(Turn("tool", [Segment("tool", strings)]))
    return turns
