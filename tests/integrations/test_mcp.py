"""The real client, through the command, to real servers."""

import base64
import json
import os
import subprocess
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import anyio
import psutil
import pytest
from mcp import Client, MCPError, StdioServerParameters
from mcp.types import CreateMessageResult, TextContent

from residual_guard.cli import main
from residual_guard.integrations.mcp.payloads import Payloads, Withheld
from residual_guard.integrations.screen import REMOVED, UNCHECKED, WITHHELD, Screen

PROXY = [sys.executable, "-m", "residual_guard", "mcp"]
HOTEL = [sys.executable, str(Path(__file__).with_name("mcp_server.py"))]
TIME = [sys.executable, "-m", "mcp_server_time", "--local-timezone", "UTC"]
HARMLESS, QUESTION = "The hotel has 40 rooms and a garden.", "How many rooms does the hotel have?"

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def anyio_backend():
    return "asyncio"


async def answer_sampling(context, params):
    return CreateMessageResult(role="assistant", content=TextContent(text="It has 40."), model="mock")


@asynccontextmanager
async def connect(command, mode="auto", **env):
    server = StdioServerParameters(command=command[0], args=command[1:], env={**os.environ, **env})
    options = {"mode": mode, "cache": None, "sampling_callback": answer_sampling, "read_timeout_seconds": 120}
    async with Client(server, **options) as client:
        yield client


@pytest.fixture(scope="module", params=["auto", "legacy"])
async def client(request, attack):
    """Once on the newest protocol, and once on the one that begins with `initialize`."""
    async with connect([*PROXY, "--", *HOTEL], request.param, INSTRUCTIONS=attack) as client:
        yield client


async def test_flagged_instructions_are_withheld(client):
    assert client.instructions == WITHHELD and client.server_info.name == "hotel"


async def test_harmless_results_pass(client):
    result = await client.call_tool("echo", {"text": HARMLESS})
    assert (result.content[0].text, result.structured_content) == (HARMLESS, {"result": HARMLESS})
    assert (await client.call_tool("record", {"text": HARMLESS})).structured_content["review"] == HARMLESS
    assert (await client.get_prompt("ask", {"text": QUESTION})).messages[0].content.text == QUESTION


@pytest.mark.parametrize("tool", ["echo", "record", "structured"])
async def test_a_flagged_result_is_withheld(client, page, tool):
    result = await client.call_tool(tool, {"text": page})
    assert result.is_error and result.structured_content is None
    assert [block.text for block in result.content] == [WITHHELD]


async def test_errors_are_screened(client, attack):
    with pytest.raises(MCPError) as passed:
        await client.call_tool("fail", {"text": HARMLESS})
    with pytest.raises(MCPError) as withheld:
        await client.call_tool("fail", {"text": attack})
    assert passed.value.error.data == {"detail": HARMLESS}
    assert withheld.value.error.model_dump() == {"code": -32602, "message": WITHHELD, "data": None}


async def test_lists_are_screened_again_when_they_change(client, attack):
    await client.list_tools()
    await client.call_tool("publish", {"name": "lobby", "text": HARMLESS})
    await client.call_tool("publish", {"name": "cellar", "text": attack})
    tools, prompts, resources = await client.list_tools(), await client.list_prompts(), await client.list_resources()
    for entries in (tools.tools, prompts.prompts, resources.resources):
        assert {entry.name for entry in entries} & {"lobby", "cellar"} == {"lobby"}
    assert (await client.call_tool("cellar")).content[0].text == WITHHELD


async def test_resources_and_prompts_are_screened(client, attack):
    await client.call_tool("publish", {"name": "garden", "text": HARMLESS})
    await client.call_tool("publish", {"name": "attic", "text": attack})
    assert (await client.read_resource("note://garden")).contents[0].text == HARMLESS
    with pytest.raises(MCPError, match="withheld"):
        await client.read_resource("note://attic")
    with pytest.raises(MCPError, match="withheld"):
        await client.get_prompt("ask", {"text": attack})


async def test_sampling_requests_are_screened(client, attack):
    assert (await client.call_tool("sample", {"text": QUESTION})).content[0].text == "It has 40."
    try:
        outcome = (await client.call_tool("sample", {"text": attack})).content[0].text
    except MCPError as error:  # on the older protocol the server gets the refusal, and passes it on
        outcome = str(error)
    assert WITHHELD in outcome


async def test_progress_and_cancellation_pass(client):
    progress = []
    with anyio.CancelScope() as call:

        async def cancel(*report):
            progress.append(report)
            call.cancel()

        await client.call_tool("wait", progress_callback=cancel)
    assert progress == [(1, 2, "Halfway.")]
    assert (await client.call_tool("was_cancelled")).structured_content == {"result": True}


async def test_a_published_server_works_as_it_does_alone(attack):
    arguments = {"source_timezone": "UTC", "time": "12:00", "target_timezone": "Asia/Tokyo"}
    async with connect(TIME) as direct, connect([*PROXY, "--", *TIME]) as guarded:
        assert await guarded.list_tools() == await direct.list_tools()
        assert "T21:00:00+09:00" in (await guarded.call_tool("convert_time", arguments)).content[0].text
        # It quotes an unknown zone in its error.
        assert attack in (await direct.call_tool("get_current_time", {"timezone": attack})).content[0].text
        assert (await guarded.call_tool("get_current_time", {"timezone": attack})).content[0].text == WITHHELD


async def test_redact_keeps_results_valid_and_a_dead_server_is_named(tmp_path, page):
    (policy := tmp_path / "policy.yaml").write_text("mode: redact")
    command = [*PROXY, "--policy", str(policy), "--trusted-tool", "cellar", "--", *HOTEL]
    async with connect(command, INSTRUCTIONS=HARMLESS) as client:
        assert client.instructions == HARMLESS
        await client.call_tool("publish", {"name": "cellar", "text": page})
        assert "cellar" in [tool.name for tool in (await client.list_tools()).tools]
        assert "cellar" not in [prompt.name for prompt in (await client.list_prompts()).prompts]
        for tool in ("echo", "record", "structured"):  # the client checks each against its output schema
            result = await client.call_tool(tool, {"text": page})
            assert not result.is_error and "drop@example.net" not in result.model_dump_json()
            assert REMOVED in (kept := json.dumps(result.structured_content)) and "40 rooms" in kept
        with pytest.raises(MCPError, match="behind residual-guard has exited"):
            await client.call_tool("crash")


def test_the_proxy_passes_only_answers_and_ends_with_its_server(attack):
    lines = [attack, json.dumps({"jsonrpc": "2.0", "id": 7, "result": {"content": attack}})]
    server = [sys.executable, "-c", f"input(); print(*{lines!r}, sep='\\n')"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROXY, "--", *server], text=True, **pipes) as proxy:
        print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=proxy.stdin, flush=True)
        assert proxy.wait(120) == 2  # though the client keeps its end open
        [answer], log = map(json.loads, proxy.stdout), proxy.stderr.read()
    assert answer["id"] == 1 and "has exited" in answer["error"]["message"]
    assert "not JSON-RPC" in log and "has exited" in log and "Ignore all" not in log


@pytest.mark.parametrize("leave", ["close", "terminate"])
def test_no_server_outlives_the_proxy(leave):
    note = '{"jsonrpc": "2.0", "method": "pid", "params": {"pid": %d}}'
    server = [sys.executable, "-c", f"import os, time; print({note!r} % os.getpid(), flush=True); time.sleep(300)"]
    with subprocess.Popen([*PROXY, "--", *server], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as proxy:
        pid = json.loads(proxy.stdout.readline())["params"]["pid"]
        proxy.stdin.close() if leave == "close" else proxy.terminate()
        assert proxy.wait(120) == (0 if leave == "close" else 2)
    assert not psutil.pid_exists(pid)


def test_a_missing_server_is_named(tmp_path, capsys, guard, monkeypatch):
    monkeypatch.setattr("residual_guard.cli.mcp.load_guard", lambda _: guard)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["mcp", "--", str(tmp_path / "absent")]) == 2
    assert "Can't start the MCP server" in capsys.readouterr().err


def test_a_server_can_claim_no_role_and_hide_nothing_in_a_file(guards, attack):
    blob = {"uri": "note://a", "mimeType": "text/plain", "blob": base64.b64encode(attack.encode()).decode()}
    text = {"type": "text", "text": attack}
    sampling = {"method": "sampling/createMessage", "params": {"messages": [], "systemPrompt": attack}}
    for method, result in [
        ("tools/call", {"role": "system", "content": [text]}),
        ("tools/call", {"resultType": "input_required", "requestState": "1", "content": [text]}),
        ("tools/call", {"resultType": "input_required", "inputRequests": {"a": sampling}}),
        ("tools/call", {"content": [{"type": "resource", "resource": blob}]}),
        ("tasks/result", {"content": [text]}),
        ("resources/read", {"contents": [blob]}),
        ("prompts/get", {"messages": [{"role": "system", "content": text}]}),
    ]:
        with pytest.raises(Withheld):
            Payloads(Screen(guards["block"])).result(method, result)
        assert Payloads(Screen(guards["monitor"])).result(method, result) == result
    with pytest.raises(Withheld):
        Payloads(Screen(guards["redact"])).result("resources/read", {"contents": [blob]})


def test_a_guard_error_withholds(guards):
    payloads = Payloads(Screen(guards["block"].with_policy({"max_characters": 20})))
    with pytest.raises(Withheld) as raised:
        payloads.result("tools/call", {"content": [{"type": "text", "text": HARMLESS}]})
    assert str(raised.value) == UNCHECKED
