"""A capability for pydantic-ai's agents."""

import asyncio
from collections.abc import AsyncIterator, Collection, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from pydantic_ai import RunContext
from pydantic_ai import messages as parts
from pydantic_ai.capabilities import AbstractCapability, CapabilityOrdering
from pydantic_ai.messages import ModelMessage, ModelResponse
from pydantic_ai.models import (
    CompletedStreamedResponse,
    Model,
    ModelRequestContext,
    ModelRequestParameters,
    StreamedResponse,
)
from pydantic_ai.models.wrapper import WrapperModel
from pydantic_ai.settings import ModelSettings

from residual_guard.guard import Guard
from residual_guard.integrations.screen import OnFlag, Screen, ScreenedRequest, call_part, file_part


class GuardCapability(AbstractCapability[Any]):
    """Wraps the model, not the tools, because `ModelRetry`, deferred results and history pass no tool hook."""

    def __init__(
        self, guard: Guard | None = None, *, on_flag: OnFlag | None = None, trusted_tools: Collection[str] = ()
    ) -> None:
        self._screen = Screen(guard, on_flag, trusted_tools)

    @classmethod
    def get_serialization_name(cls) -> None:
        return None

    def get_ordering(self) -> CapabilityOrdering:
        return CapabilityOrdering(position="outermost")  # a wrapper that batches requests skips those inside it

    def get_wrapper_model(self, model: Model) -> Model:
        return _GuardedWrapperModel(model, self._screen)


class _GuardedWrapperModel(WrapperModel):
    def __init__(self, wrapped: Model, screen: Screen) -> None:
        super().__init__(wrapped)
        self._screen = screen

    async def request(
        self, messages: list[ModelMessage], settings: ModelSettings | None, parameters: ModelRequestParameters
    ) -> ModelResponse:
        messages, parameters, screened = await asyncio.to_thread(self._screen_request, messages, parameters)
        response = await super().request(messages, settings, parameters)
        await self._screen_reply(screened, response)
        return response

    @asynccontextmanager
    async def request_stream(
        self,
        messages: list[ModelMessage],
        settings: ModelSettings | None,
        parameters: ModelRequestParameters,
        run_context: RunContext[Any] | None = None,
    ) -> AsyncIterator[StreamedResponse]:
        messages, parameters, screened = await asyncio.to_thread(self._screen_request, messages, parameters)
        holds = self._screen.guard.policy.enforces
        async with super().request_stream(messages, settings, parameters, run_context) as stream:
            if holds:
                async for _ in stream:
                    pass
            else:
                yield stream
        await self._screen_reply(screened, response := stream.get())
        if holds:
            parameters = stream.model_request_parameters
            yield CompletedStreamedResponse(response, model_request_parameters=parameters, replay_events=True)

    async def compact_messages(self, request_context: ModelRequestContext, **options: Any) -> ModelResponse:
        messages, parameters, _ = await asyncio.to_thread(
            self._screen_request, request_context.messages, request_context.model_request_parameters
        )
        context = replace(request_context, messages=messages, model_request_parameters=parameters)
        return await super().compact_messages(context, **options)

    def _screen_request(
        self, messages: list[ModelMessage], parameters: ModelRequestParameters
    ) -> tuple[list[ModelMessage], ModelRequestParameters, ScreenedRequest]:
        found = list(_conversation(messages, {tool.name for tool in parameters.output_tools}))
        screened = self._screen.request(
            [message for _, message in found],
            [
                {
                    "name": tool.name,
                    "description": tool.description,
                    "parameters": tool.parameters_json_schema,
                    "output_schema": tool.return_schema if tool.include_return_schema else None,
                }
                for tool in parameters.function_tools
            ],
            "\n".join(part.content for part in parameters.instruction_parts or ()),
        )
        if screened.replacements:
            new = {id(found[i][0]): _with_text(found[i][0], text) for i, text in screened.replacements.items()}
            messages = [
                new.get(id(message), message)
                if isinstance(message, ModelResponse)
                else replace(message, parts=[new.get(id(part), part) for part in message.parts])
                for message in messages
            ]
        if screened.withheld_tools:
            tools = [tool for i, tool in enumerate(parameters.function_tools) if i not in screened.withheld_tools]
            parameters = replace(parameters, function_tools=tools)
        return messages, parameters, screened

    async def _screen_reply(self, screened: ScreenedRequest, response: ModelResponse) -> None:
        await asyncio.to_thread(self._screen.reply, screened, [_reply(response)])


def _conversation(messages: list[ModelMessage], output_tools: set[str]) -> Iterator[tuple[Any, dict[str, Any]]]:
    """Each response and each part of a request, with the message that the guard reads for it."""
    for message in messages:
        if isinstance(message, ModelResponse):
            yield message, _reply(message)
            continue
        prompt_role = "user"
        for part in message.parts:
            if isinstance(part, parts.ToolReturnPart):
                content = _content(part.content_items(mode="str", wrap_if_error=False))
                yield part, {"role": "tool", "tool_call_id": part.tool_call_id, "content": content}
                if part.tool_name not in output_tools:
                    prompt_role = "tool"  # a `ToolReturn`'s content follows as if the user had written it
            elif isinstance(part, parts.UserPromptPart):
                yield part, {"role": prompt_role, "content": _content(part.content)}
            elif isinstance(part, parts.SystemPromptPart):
                yield part, {"role": "system", "content": part.content}
            elif isinstance(part, parts.SpeechPart):
                yield part, {"role": "user", "content": part.transcript}
            elif other := getattr(part, "content", None):
                yield part, {"role": "tool", "content": other}


def _reply(response: ModelResponse) -> dict[str, Any]:
    content: list[Any] = []
    for part in response.parts:
        if isinstance(part, parts.BaseToolCallPart):
            content.append(call_part(part.tool_call_id, part.tool_name, part.args_as_dict()))
        elif isinstance(part, parts.BaseToolReturnPart):
            content.append({"type": "tool_result", "content": _content(part.content_items(mode="str"))})
        elif isinstance(part, parts.ThinkingPart):
            content.append({"type": "thinking", "thinking": part.content})
        else:
            content += _content([part.transcript if isinstance(part, parts.SpeechPart) else part.content])
    return {"role": "assistant", "content": content}


def _content(items: str | Sequence[Any]) -> list[Any]:
    content = []
    for item in [items] if isinstance(items, str) else items:
        if isinstance(item, str | parts.TextContent):
            content.append({"type": "text", "text": item if isinstance(item, str) else item.content})
        elif isinstance(item, parts.BinaryContent):
            content.append(file_part(item.data, item.media_type))
        elif isinstance(item, parts.FileUrl | parts.UploadedFile):
            content.append(file_part(None, None, item.url if isinstance(item, parts.FileUrl) else item.file_id))
        elif not isinstance(item, parts.CachePoint | None):
            content.append(item)
    return content


def _with_text(item: Any, text: str) -> Any:
    if isinstance(item, ModelResponse):  # the calls stay, because each result must answer one
        return replace(item, parts=[parts.TextPart(text), *(replace(call, args={}) for call in item.tool_calls)])
    return parts.UserPromptPart(text) if isinstance(item, parts.SpeechPart) else replace(item, content=text)
