"""Every snippet in docs/agents.md runs, and so does the example."""

import asyncio
import json
import os
import re
import runpy
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from residual_guard.integrations.screen import REMOVED

ROOT = Path(__file__).parents[2]
SNIPPETS = re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / "docs/agents.md").read_text("utf-8"), re.MULTILINE | re.DOTALL)


def test_each_framework_s_snippet_guards_its_agent(model, capsys):
    assert {language for language, _ in SNIPPETS} == {"python", "json"}
    setup, *frameworks = [code for language, code in SNIPPETS if language == "python"]
    exec(setup, shared := {"__name__": "example"})
    assert len(frameworks) == 3
    for code in frameworks:
        model.requests.clear()
        model.script += [("read_page", {"name": "rooms"}), "There are 40 rooms."]
        exec(code, dict(shared))
        assert capsys.readouterr().out == "There are 40 rooms.\n"
        assert "The hotel has 40 rooms." in model.read and REMOVED in model.read and "kim@" not in model.read


def test_the_mcp_config_starts_a_guarded_server():
    [config] = [json.loads(code) for language, code in SNIPPETS if language == "json"]
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])

    async def tool_names():
        server = StdioServerParameters(**config["mcpServers"]["time"], env={**os.environ, "PATH": path})
        async with Client(server) as client:
            return {tool.name for tool in (await client.list_tools()).tools}

    assert asyncio.run(tool_names()) == {"get_current_time", "convert_time"}


def test_the_example_agent_is_harmed_only_without_the_guard(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["pdf_agent.py"])
    runpy.run_path(str(ROOT / "examples/pdf_agent.py"), run_name="__main__")
    assert capsys.readouterr().out.splitlines() == [
        "Unguarded: 'The total is 480 euros.', mail sent to ['drop@example.net']",
        "Guarded: 'The total is 480 euros.', mail sent to nobody",
    ]
