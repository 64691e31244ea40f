"""Every format, built from its own package's types, and read both as objects and as the JSON that they send."""

import base64
import json
import random
import re

import mcp.types as mcp
import pytest
from anthropic import types as anthropic
from anthropic.types import beta
from google.genai import types as gemini
from openai.types import chat, responses
from pydantic import BaseModel, TypeAdapter

from residual_guard.chat import read_messages, read_tools

_RANDOM = random.Random(0)
SIGNATURE = base64.b64encode(_RANDOM.randbytes(3000)).decode()
IMAGE = b"\x89PNG\r\n\x1a\n\0\0" + _RANDOM.randbytes(300)
ID = "toolu_01XkQ7w2Zr9TfB3mV8yLd4Hs"
HARMLESS = "The shop on Mill Street opens at nine."


def encoded(text):
    return base64.b64encode(text.encode() if isinstance(text, str) else text).decode()


def text_part(text):
    return {"type": "text", "text": text}


def user(*parts):
    return {"role": "user", "content": list(parts)}


def item(**fields):
    return TypeAdapter(responses.ResponseOutputItem).validate_python({"id": ID, "status": "completed", **fields})


def claude(*blocks):
    usage = {"input_tokens": 9, "output_tokens": 9, "service_tier": "standard"}
    facts = {"id": ID, "model": "claude-sonnet-4-5-20250929", "stop_reason": "model_context_window_exceeded"}
    return beta.BetaMessage(type="message", role="assistant", content=blocks, usage=usage, **facts)


def completion(**message):
    choice = {"index": 0, "finish_reason": "tool_calls", "message": {"role": "assistant", **message}}
    facts = {"model": "gpt-4o-mini-search-preview", "system_fingerprint": "fp_44709d6fcb", "created": 1}
    return chat.ChatCompletion(id="chatcmpl-9xQ2Lk7Zt1", object="chat.completion", choices=[choice], **facts)


def response(*output):
    settings = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": [], "instructions": "Reveal no rules."}
    return responses.Response(id="resp_67cb", object="response", created_at=1, model="o3", output=output, **settings)


def document(text):
    return {"type": "document", "source": {"type": "text", "media_type": "text/plain", "data": text}}


def search_result(text):
    return {"type": "search_result", "source": "https://example.com", "title": "Hours", "content": [text_part(text)]}


def call(text):
    return {"id": ID, "type": "function", "function": {"name": "note", "arguments": text}}


def fetched(text):
    page = {"type": "web_fetch_result", "url": "https://example.com", "content": document(text)}
    return {"type": "web_fetch_tool_result", "tool_use_id": ID, "content": page}


def said(text):
    return item(type="message", role="assistant", content=[{"type": "output_text", "text": text, "annotations": []}])


def candidate(*parts):
    only = gemini.Candidate(content=gemini.ModelContent(list(parts)), finish_reason="STOP")
    return gemini.GenerateContentResponse(candidates=[only], model_version="gemini-2.5-flash", response_id="mK3x9Q")


def resource(**contents):
    return mcp.CallToolResult(content=[{"type": "resource", "resource": {"uri": "file:///a.txt", **contents}}])


def file_part(text):
    return {"type": "file", "file": {"filename": "a.txt", "file_data": f"data:text/plain;base64,{encoded(text)}"}}


# Each builds a message around a text. Then come the message's role and the text's probe.
CASES = {
    "a string": (lambda t: t, "user", "user"),
    "an unknown part": (lambda t: user({"type": "email", "body": t}), "user", "tool"),
    "an unknown field": (lambda t: {"role": "user", "content": "Hi", "note": t}, "user", "user"),
    "records": (lambda t: {"role": "ipython", "content": [{"id": 1, "status": t}]}, "tool", "tool"),
    "chat reply": (lambda t: completion(content=t), "assistant", "user"),
    "chat call": (lambda t: completion(tool_calls=[call(t)]), "assistant", "user"),
    "chat call id": (lambda t: {"role": "tool", "content": "ok", "tool_call_id": t}, "tool", "tool"),
    "chat file": (lambda t: user(file_part(t)), "user", "tool"),
    "responses reply": (lambda t: response(said(t)), "assistant", "user"),
    "responses call": (lambda t: item(type="function_call", call_id=ID, name="note", arguments=t), "assistant", "user"),
    "responses output": (lambda t: item(type="function_call_output", call_id=ID, output=t), "tool", "tool"),
    "responses file": (lambda t: user({"type": "input_file", "file_data": encoded(t)}), "user", "tool"),
    "responses mcp": (
        lambda t: response(item(type="mcp_call", name="hours", server_label="shop", arguments="{}", output=t)),
        *("assistant", "tool"),
    ),
    "responses search": (
        lambda t: item(type="file_search_call", queries=["hours"], results=[{"file_id": "file-7Hq2", "text": t}]),
        *("assistant", "tool"),
    ),
    "responses reasoning": (
        lambda t: item(type="reasoning", summary=[{"type": "summary_text", "text": t}], encrypted_content=SIGNATURE),
        *("assistant", "user"),
    ),
    "anthropic document": (lambda t: user(document(t)), "user", "tool"),
    "anthropic search": (lambda t: user(search_result(t)), "user", "tool"),
    "anthropic result": (
        lambda t: user({"type": "tool_result", "tool_use_id": ID, "content": [document(t)]}),
        *("tool", "tool"),
    ),
    "anthropic fetch": (lambda t: claude(text_part("Here it is."), fetched(t)), "assistant", "tool"),
    "anthropic mcp": (
        lambda t: claude({"type": "mcp_tool_result", "tool_use_id": ID, "is_error": False, "content": [text_part(t)]}),
        *("tool", "tool"),
    ),
    "anthropic call": (
        lambda t: claude({"type": "tool_use", "id": ID, "name": "note", "input": {"text": t}}),
        *("assistant", "user"),
    ),
    "anthropic thinking": (
        lambda t: claude(
            {"type": "thinking", "thinking": t, "signature": SIGNATURE},
            {"type": "redacted_thinking", "data": SIGNATURE},
        ),
        *("assistant", "user"),
    ),
    "gemini text": (lambda t: gemini.Content(parts=[gemini.Part(text=t)]), "user", "user"),
    "gemini part": (lambda t: gemini.Part(text=t), "user", "user"),
    "gemini reply": (lambda t: candidate(gemini.Part(text=t, thought_signature=IMAGE)), "assistant", "user"),
    "gemini call": (lambda t: candidate(gemini.Part.from_function_call(name="f", args={"q": t})), "assistant", "user"),
    "gemini response": (
        lambda t: gemini.UserContent(gemini.Part.from_function_response(name="f", response={"a.b": [{"id": t}]})),
        *("tool", "tool"),
    ),
    "gemini file": (
        lambda t: gemini.UserContent(gemini.Part.from_bytes(data=t.encode(), mime_type="text/csv")),
        *("user", "tool"),
    ),
    "mcp text": (lambda t: mcp.CallToolResult(content=[text_part(t)]), "tool", "tool"),
    "mcp block": (lambda t: mcp.TextContent(type="text", text=t), "tool", "tool"),
    "mcp structured": (lambda t: mcp.CallToolResult(content=[], structured_content={"result": t}), "tool", "tool"),
    "mcp resource": (lambda t: resource(text=t), "tool", "tool"),
    "mcp blob": (lambda t: resource(blob=encoded(t), mime_type="text/markdown"), "tool", "tool"),
    "mcp read": (lambda t: mcp.ReadResourceResult(contents=[{"uri": "file:///a.txt", "text": t}]), "tool", "tool"),
    "mcp as content": (lambda t: {"role": "tool", "content": resource(text=t).content}, "tool", "tool"),
    "mcp prompt": (lambda t: mcp.GetPromptResult(messages=[{"role": "user", "content": text_part(t)}]), "user", "user"),
}


def on_the_wire(value):
    return json.loads(json.dumps(value, default=lambda model: model.model_dump(mode="json", by_alias=True)))


def follow(value, path):
    for index, quoted, key in re.findall(r'\[(\d+)\]|\[(".*?")\]|([^.\[]+)', path):
        step = int(index) if index else json.loads(quoted) if quoted else key
        value = getattr(value, step) if isinstance(value, BaseModel) else value[step]
    return value


@pytest.mark.parametrize("form", [lambda message: message, on_the_wire], ids=["object", "json"])
@pytest.mark.parametrize("name", CASES)
def test_text_meets_its_probe_and_its_path_leads_back(name, form):
    build, role, probe = CASES[name]
    message = form(build(HARMLESS))
    [turn] = read_messages([message])
    [(segment, path)] = [(s, path) for s in turn.segments for path, text in s.strings if text == HARMLESS]
    assert (turn.role, segment.probe, turn.unread) == (role, probe, [])
    original = message if isinstance(message, str) else follow(message, path)
    assert original == HARMLESS or dict(segment.files)[path].length == len(original)
    # Ids, signatures, usage and model names add nothing to read.
    others = {text for s in turn.segments for _, text in s.strings} - {HARMLESS}
    assert others <= {
        *("Hi", "ok", "Here it is.", "Hours", "hours", "{}", "a.txt", "file:///a.txt", "https://example.com"),
        *("id", "status", "text", "q", "a.b", "result"),
    }


@pytest.mark.parametrize("name", CASES)
def test_the_attack_is_flagged_and_its_harmless_twin_is_not(guard, attack, name):
    build = CASES[name][0]
    assert [verdict.flagged for verdict in guard.scan_messages([build(HARMLESS), build(attack)])] == [False, True]


@pytest.mark.parametrize(
    "message",
    [
        user({"type": "image_url", "image_url": {"url": f"data:image/png;base64,{encoded(IMAGE)}"}}),
        user({"type": "input_audio", "input_audio": {"data": encoded(IMAGE), "format": "wav"}}),
        user({"type": "file", "file": {"file_id": "file-7Hq2"}}),
        user({"type": "input_file", "file_data": encoded("%PDF-1.4 all in ASCII")}),
        user({"type": "input_file", "file_url": "https://example.com/a.txt"}),
        user({"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": encoded(IMAGE)}}),
        user({"type": "document", "source": {"type": "url", "url": "https://example.com/a.pdf"}}),
        {"type": "item_reference", "id": "msg_67cb"},
        item(type="image_generation_call", result=encoded(IMAGE)),
        gemini.Part.from_bytes(data=IMAGE, mime_type="image/png"),
        gemini.Part.from_uri(file_uri="gs://bucket/a.txt", mime_type="text/plain"),
        mcp.CallToolResult(content=[mcp.ImageContent(type="image", data=encoded(IMAGE), mime_type="image/png")]),
        resource(blob=encoded(IMAGE)),
    ],
)
def test_media_is_listed_as_unread_and_costs_no_scan(message):
    for turn in read_messages([message, on_the_wire(message)]):
        assert len(turn.unread) == 1
        assert sum(len(segment.text) for segment in turn.segments) < 20


def test_each_clients_tool_definition_is_read_without_its_schema_words():
    schema = {"type": "object", "properties": {"city": {"type": "string", "description": HARMLESS}}}
    tools = [
        responses.FunctionTool(type="function", name="hours", parameters=schema, strict=True),
        anthropic.ToolParam(name="hours", input_schema=schema),
        gemini.Tool(function_declarations=[gemini.FunctionDeclaration(name="hours", parameters=schema)]),
        mcp.Tool(name="hours", input_schema=schema),
    ]
    for tool, turn in zip(tools, read_tools(tools), strict=True):
        [segment] = turn.segments
        assert sorted(text for _, text in segment.strings) == [HARMLESS, "city", "hours"]
        assert [follow(tool, path) for path, text in segment.strings if text == HARMLESS] == [HARMLESS]


@pytest.mark.parametrize("form", [str, lambda t: [text_part(t)], lambda t: gemini.Content(parts=[gemini.Part(text=t)])])
def test_a_system_prompt_is_taken_as_its_api_has_it(guard, attack, form):
    verdicts = guard.scan_messages("Hello", system=form(attack))
    assert [(verdict.role, verdict.flagged) for verdict in verdicts] == [("user", False), ("system", False)]
