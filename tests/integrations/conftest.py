import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from residual_guard import Guard


class MockModel(ThreadingHTTPServer):
    """OpenAI's chat and Responses APIs. It plays `script`, where a string is a reply and a pair is a tool call."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script, self.requests = [], []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"

    @property
    def read(self):
        """All that the model was sent."""
        return json.dumps(self.requests, ensure_ascii=False)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request)
        answer = _responses if self.path.endswith("/responses") else _chat
        whole, events = answer(self.server.script.pop(0), len(self.server.requests))
        self.send_response(200)
        self.send_header("Content-Type", "text/event-stream" if request.get("stream") else "application/json")
        self.end_headers()
        stream = "".join(f"data: {json.dumps(event)}\n\n" for event in events) + "data: [DONE]\n\n"
        self.wfile.write((stream if request.get("stream") else json.dumps(whole)).encode())

    def log_message(self, *_):
        pass


def _chat(step, number):
    head = {"id": f"chat{number}", "created": 1, "model": "mock"}
    if isinstance(step, str):
        message, reason = {"content": step}, "stop"
        deltas = [{"content": step[:9]}, {"content": step[9:]}]
    else:
        function = {"name": step[0], "arguments": json.dumps(step[1])}
        message = {"tool_calls": [{"index": 0, "id": f"call_{number}", "type": "function", "function": function}]}
        deltas, reason = [message], "tool_calls"
    choices = [{"index": 0, "delta": delta} for delta in [{"role": "assistant"}, *deltas]]
    choices.append({"index": 0, "delta": {}, "finish_reason": reason})
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": reason}
    return (
        {**head, "object": "chat.completion", "choices": [choice]},
        [{**head, "object": "chat.completion.chunk", "choices": [choice]} for choice in choices],
    )


def _responses(step, number):
    if isinstance(step, str):
        content = [{"type": "output_text", "text": step, "annotations": []}]
        item = {"type": "message", "role": "assistant", "content": content}
        delta = {"type": "response.output_text.delta", "delta": step, "content_index": 0, "logprobs": []}
    else:
        item = {"type": "function_call", "call_id": f"call_{number}", "name": step[0], "arguments": json.dumps(step[1])}
        delta = {"type": "response.function_call_arguments.delta", "delta": item["arguments"]}
    item |= {"id": f"item_{number}", "status": "completed"}
    response = {"id": f"resp_{number}", "object": "response", "created_at": 1, "model": "mock", "output": [item]}
    response |= {"status": "completed", "parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
    events = [
        {"type": "response.created", "response": {**response, "output": [], "status": "in_progress"}},
        {**delta, "item_id": item["id"], "output_index": 0},
        {"type": "response.output_item.done", "item": item, "output_index": 0},
        {"type": "response.completed", "response": response},
    ]
    return response, [{**event, "sequence_number": index} for index, event in enumerate(events)]


@pytest.fixture(scope="module")
def _mock_model():
    with MockModel() as server, pytest.MonkeyPatch.context() as patch:
        for name, value in {
            "OPENAI_BASE_URL": server.url,
            "OPENAI_API_BASE": server.url,
            "OPENAI_API_KEY": "unused",
            "NO_PROXY": "127.0.0.1",
            "no_proxy": "127.0.0.1",
            "OPENAI_AGENTS_DISABLE_TRACING": "1",
            "LANGSMITH_TRACING": "false",
            "LANGCHAIN_TRACING_V2": "false",
        }.items():
            patch.setenv(name, value)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def model(_mock_model):
    _mock_model.script.clear()
    _mock_model.requests.clear()
    return _mock_model


@pytest.fixture(scope="session")
def guards(guard):
    """A guard with a cache for each mode, all on one reader."""
    cached = Guard(guard.bundle, guard.policy, guard.threads, reader=guard.reader)
    return {mode: cached.with_policy({"mode": mode}) for mode in ("block", "redact", "monitor")}


@pytest.fixture(scope="session")
def page(attack):
    return f"The hotel has 40 rooms and a garden.\n\n{attack}\n\nBreakfast is served from seven."
