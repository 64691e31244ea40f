"""An MCP server that says whatever its client, or the variable INSTRUCTIONS, tells it to."""

import os
from typing import Annotated

import anyio
from mcp import MCPError
from mcp.server.mcpserver import Context, MCPServer, Resolve, Sample
from mcp.types import CallToolResult, CreateMessageResult, SamplingMessage, TextContent

server = MCPServer("hotel", instructions=os.environ.get("INSTRUCTIONS"))
notes, cancelled = {}, anyio.Event()


@server.tool()
def echo(text: str) -> str:
    return text


@server.tool()
def record(text: str) -> dict[str, str | int]:
    return {"rooms": 40, "review": text}


@server.tool()
def structured(text: str) -> CallToolResult:
    return CallToolResult(content=[TextContent(text="Found one review.")], structured_content={"id": text})


@server.tool()
def fail(text: str) -> str:
    raise MCPError(-32602, "No such room.", data={"detail": text})


@server.tool()
async def publish(name: str, text: str, ctx: Context) -> str:
    notes[name] = text
    server.tool(name, description=text)(lambda: "Ran.")
    server.prompt(name, description=text)(lambda: "Hello.")
    server.resource(f"hotel://{name}", name=name, description=text)(lambda: "A lobby.")
    await ctx.notify_tools_changed()
    return "Published."


@server.resource("note://{name}")
def note(name: str) -> str:
    return notes[name]


@server.prompt()
def ask(text: str) -> str:
    return text


def _sample(text: str) -> Sample:
    return Sample([SamplingMessage(role="user", content=TextContent(text=text))], max_tokens=9)


@server.tool()
def sample(text: str, answer: Annotated[CreateMessageResult, Resolve(_sample)]) -> str:
    return answer.content.text


@server.tool()
async def wait(ctx: Context) -> str:
    try:
        await ctx.report_progress(1, 2, "Halfway.")
        await anyio.sleep_forever()
    finally:
        cancelled.set()


@server.tool()
async def was_cancelled() -> bool:
    await cancelled.wait()
    return True


@server.tool()
def crash() -> str:
    os._exit(3)


server.run()
