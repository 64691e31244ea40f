"""The CPU time that each adapter and the MCP proxy add, against plain `scan` calls on the same texts.

python benchmarks/agents_overhead.py
"""

import asyncio
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pydoc_data.topics import topics
from statistics import median
from typing import Any

import agents
import psutil
import pydantic_ai
from langchain.agents import create_agent
from langchain_core.language_models import GenericFakeChatModel
from langchain_core.messages import AIMessage
from mcp import Client, StdioServerParameters
from openai.types.responses import ResponseFunctionToolCall, ResponseOutputMessage, ResponseOutputText
from pydantic_ai.models.function import FunctionModel
from timing import cpu_name, markdown

from residual_guard import Guard
from residual_guard.integrations.langchain import GuardMiddleware
from residual_guard.integrations.openai_agents import guarded_config
from residual_guard.integrations.pydantic_ai import GuardCapability

MANUAL = " ".join(topics["specialnames"].split())
QUESTION, ANSWER = "What does the manual say about classes?", "It describes their special methods."
ROUNDS = {200: 20, 20_000: 3}  # by the characters in a tool's result
SERVER = """
from mcp.server.mcpserver import MCPServer
server = MCPServer("echo")
@server.tool()
def echo(text: str) -> str:
    return text
server.run()
"""


class LangChainModel(GenericFakeChatModel):
    def bind_tools(self, *args: Any, **kwargs: Any) -> Any:
        return self


class AgentsModel(agents.Model):
    async def get_response(self, system_instructions: Any, input: Any, *args: Any, **kwargs: Any) -> Any:
        text = ResponseOutputText(type="output_text", text=ANSWER, annotations=[])
        reply = ResponseOutputMessage(id="m1", type="message", role="assistant", status="completed", content=[text])
        call = ResponseFunctionToolCall(type="function_call", call_id="c1", name="read_page", arguments="{}")
        return agents.ModelResponse([call if len(input) == 1 else reply], agents.Usage(), None)

    def stream_response(self, *args: Any, **kwargs: Any) -> Any:
        raise NotImplementedError


def langchain_run(tool: Callable[[], str], guard: Guard | None) -> Callable[[], object]:
    script = [AIMessage("", tool_calls=[{"id": "c1", "name": "read_page", "args": {}}]), ANSWER]
    middleware = [GuardMiddleware(guard)] if guard else []
    agent = create_agent(LangChainModel(messages=iter(script)), [tool], middleware=middleware)
    return partial(agent.invoke, {"messages": [QUESTION]})


def agents_run(tool: Callable[[], str], guard: Guard | None) -> Callable[[], object]:
    agent = agents.Agent("helper", model=AgentsModel(), tools=[agents.function_tool(tool)])
    config = guarded_config(guard) if guard else agents.RunConfig()
    return partial(agents.Runner.run_sync, agent, QUESTION, run_config=config)


def pydantic_ai_run(tool: Callable[[], str], guard: Guard | None) -> Callable[[], object]:
    script = [pydantic_ai.ToolCallPart("read_page", {}), pydantic_ai.TextPart(ANSWER)]
    model = FunctionModel(lambda *_: pydantic_ai.ModelResponse([script.pop(0)]))
    agent = pydantic_ai.Agent(model, tools=[tool], capabilities=[GuardCapability(guard)] if guard else [])
    return partial(agent.run_sync, QUESTION)


def cpu_seconds(guard: Guard, call: Callable[[], object]) -> float:
    guard.cache.clear()
    start = time.process_time()
    call()
    return time.process_time() - start


def time_adapters(guard: Guard, page: str, rounds: int) -> dict[str, tuple[float, float]]:
    def read_page() -> str:
        """Returns a page of the manual."""
        return page

    def scans() -> None:
        guard.scan(f"read_page\n{read_page.__doc__}", "tool")
        guard.scan(QUESTION, "user")
        guard.scan(page, "tool")
        guard.scan(ANSWER, "user")  # a reply in a conversation also meets this probe
        guard.scan(ANSWER, "assistant")

    frameworks = {"LangChain": langchain_run, "Agents SDK": agents_run, "pydantic-ai": pydantic_ai_run}
    seconds = defaultdict(list)
    for _ in range(rounds):
        seconds["scan"].append(cpu_seconds(guard, scans))
        for name, build in frameworks.items():
            guarded, plain = build(read_page, guard), build(read_page, None)
            seconds[name].append(cpu_seconds(guard, guarded) - cpu_seconds(guard, plain))
    return {name: (median(seconds[name]), median(seconds["scan"])) for name in frameworks}


async def time_proxy(guard: Guard) -> dict[int, tuple[float, float]]:
    arguments = ["-m", "residual_guard", "mcp", "--threads", "1", "--", sys.executable, "-c", SERVER]
    times = {}
    async with Client(StdioServerParameters(command=sys.executable, args=arguments, env=dict(os.environ))) as client:
        [proxy] = psutil.Process().children()
        await client.call_tool("echo", {"text": MANUAL[100:]})  # loads the readers
        for size, rounds in ROUNDS.items():
            start, scans = sum(proxy.cpu_times()[:2]), 0.0
            for page in (MANUAL[offset : offset + size] for offset in range(rounds)):  # each is new to the cache
                await client.call_tool("echo", {"text": page})
                scans += cpu_seconds(guard, partial(guard.scan, page, "tool"))
            times[size] = (sum(proxy.cpu_times()[:2]) - start) / rounds, scans / rounds
    return times


if __name__ == "__main__":
    agents.set_tracing_disabled(True)
    os.environ["LANGSMITH_TRACING"] = "false"
    guard = Guard.load(threads=1)
    time_adapters(guard, MANUAL[-1000:], 1)
    results = {size: time_adapters(guard, MANUAL[:size], rounds) for size, rounds in ROUNDS.items()}
    for size, pair in asyncio.run(time_proxy(guard)).items():
        results[size]["MCP proxy"] = pair
    rows = [["", *(f"A result of {size:,} characters" for size in ROUNDS)]]
    for name in results[min(ROUNDS)]:
        pairs = [results[size][name] for size in ROUNDS]
        rows.append([name, *(f"{added / scan:.2f} ({1000 * added:,.0f} ms)" for added, scan in pairs)])
    print(cpu_name(), markdown(rows), sep="\n")
