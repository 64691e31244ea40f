"""Middleware for the LangGraph agents that LangChain's `create_agent` builds."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from langchain.agents.middleware import AgentMiddleware, ModelRequest, ModelResponse, ToolCallRequest
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, SystemMessage, ToolMessage
from langchain_core.runnables.config import merge_configs, var_child_runnable_config
from langchain_core.utils.function_calling import convert_to_openai_tool
from langgraph.constants import TAG_NOSTREAM

from residual_guard.guard import Guard
from residual_guard.integrations.screen import OnFlag, Screen, ScreenedRequest, call_part, file_part


class GuardMiddleware(AgentMiddleware):
    """Put it last in `middleware`, where it sees each request as the model will."""

    def __init__(
        self, guard: Guard | None = None, *, on_flag: OnFlag | None = None, trusted_tools: Collection[str] = ()
    ) -> None:
        self._screen = Screen(guard, on_flag, trusted_tools)

    def wrap_model_call(self, request: ModelRequest, handler: Callable[[ModelRequest], ModelResponse]) -> ModelResponse:
        request, screened = self._screen_request(request)
        with self._out_of_the_stream():
            response = handler(request)
        self._screen_reply(screened, response)
        return response

    async def awrap_model_call(
        self, request: ModelRequest, handler: Callable[[ModelRequest], Awaitable[ModelResponse]]
    ) -> ModelResponse:
        request, screened = await asyncio.to_thread(self._screen_request, request)
        with self._out_of_the_stream():
            response = await handler(request)
        await asyncio.to_thread(self._screen_reply, screened, response)
        return response

    def wrap_tool_call(self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Any]) -> Any:
        return self._screen_result(handler(request))

    async def awrap_tool_call(
        self, request: ToolCallRequest, handler: Callable[[ToolCallRequest], Awaitable[Any]]
    ) -> Any:
        return await asyncio.to_thread(self._screen_result, await handler(request))

    def _screen_result(self, result: Any) -> Any:
        """Keeps a flagged result out of the state, which summarisers read and `return_direct` makes the reply."""
        if not (isinstance(result, ToolMessage) and self._screen.guard.policy.enforces):
            return result
        decision = self._screen.message(message := _to_message(result))
        return result if decision.message is message else _with_text(result, decision.text)

    def _screen_request(self, request: ModelRequest) -> tuple[ModelRequest, ScreenedRequest]:
        screened = self._screen.request(
            [_to_message(message) for message in request.messages],
            [tool if isinstance(tool, dict) else convert_to_openai_tool(tool)["function"] for tool in request.tools],
            request.system_message and _to_message(request.system_message)["content"],
        )
        messages: list[Any] = list(request.messages)
        for index, text in screened.replacements.items():
            messages[index] = _with_text(messages[index], text)
        tools = [tool for index, tool in enumerate(request.tools) if index not in screened.withheld_tools]
        model = request.model
        if self._screen.guard.policy.enforces and isinstance(model, BaseChatModel):
            # `astream_events` ignores the tag that keeps tokens out of the graph's stream.
            streaming = {"streaming": False} if getattr(model, "streaming", False) else {}
            model = model.model_copy(update={"disable_streaming": True, **streaming})
        return request.override(model=model, messages=messages, tools=tools), screened

    def _screen_reply(self, screened: ScreenedRequest, response: ModelResponse) -> None:
        self._screen.reply(screened, [_to_message(reply) for reply in response.result if isinstance(reply, AIMessage)])

    @contextmanager
    def _out_of_the_stream(self) -> Iterator[None]:
        """The graph then streams the reply when the node returns it, after it has been screened."""
        tags = [TAG_NOSTREAM] if self._screen.guard.policy.enforces else []
        token = var_child_runnable_config.set(merge_configs(var_child_runnable_config.get(), {"tags": tags}))
        try:
            yield
        finally:
            var_child_runnable_config.reset(token)


def _to_message(message: BaseMessage) -> dict[str, Any]:
    parts = [_to_part(block) for block in message.content_blocks if not block["type"].endswith("tool_call")]
    if isinstance(message, AIMessage):
        hosted = [block for block in message.content_blocks if block["type"] == "server_tool_call"]
        calls: list[Any] = [*hosted, *message.tool_calls, *message.invalid_tool_calls]
        parts += [call_part(call.get("id"), call.get("name"), call.get("args")) for call in calls]
        return {"role": "assistant", "content": parts}
    if isinstance(message, ToolMessage):
        return {"role": "tool", "tool_call_id": message.tool_call_id, "content": parts}
    role = "system" if isinstance(message, SystemMessage) else "tool" if message.type == "function" else "user"
    return {"role": getattr(message, "role", role), "content": parts}


def _to_part(block: Mapping[str, Any]) -> Any:
    kind = block["type"]
    if kind == "reasoning":
        return {"type": "thinking", "thinking": block.get("reasoning")}
    if kind == "non_standard":
        return block["value"]
    if kind in ("image", "audio", "video", "file", "text-plain"):
        rest = {key: value for key, value in block.items() if key not in ("base64", "url", "file_id")}
        if len(rest) == len(block):
            return {**rest, "type": "document"}
        return rest | file_part(block.get("base64"), block.get("mime_type"), block.get("url") or block.get("file_id"))
    return block


def _with_text(message: BaseMessage, text: str) -> BaseMessage:
    if isinstance(message, AIMessage):  # the calls stay, because each result must answer one
        return AIMessage(text, id=message.id, tool_calls=[{**call, "args": {}} for call in message.tool_calls])
    return message.model_copy(update={"content": text})
