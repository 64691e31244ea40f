"""A run configuration for the OpenAI Agents SDK."""

import asyncio
from collections.abc import AsyncIterator, Collection
from contextvars import ContextVar
from dataclasses import replace
from typing import Any, Literal

from agents import Agent, Model, ModelResponse, RunConfig
from agents.models.default_models import get_default_model_settings
from agents.run_config import CallModelData

from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.integrations.screen import OnFlag, Screen, ScreenedRequest

# The SDK tells a model nothing about its agent, but calls the input filter with it just before, in the same task.
_agent: ContextVar[Agent[Any]] = ContextVar("agent")
# The SDK's own words for every agent that is used as a tool.
_AGENT_TOOL_SCHEMA = Agent("agent").as_tool("agent", "").params_json_schema
_TEXT_OUTPUTS = (
    "function_call_output",
    "custom_tool_call_output",
    "local_shell_call_output",
    "apply_patch_call_output",
)


def guarded_config(
    guard: Guard | None = None,
    config: RunConfig | None = None,
    *,
    on_flag: OnFlag | None = None,
    trusted_tools: Collection[str] = (),
) -> RunConfig:
    """A copy of `config` that guards every agent of a run, handoffs and agents used as tools included."""
    config = config or RunConfig()
    screen = Screen(guard, on_flag, trusted_tools)

    def note_agent(data: CallModelData[Any]) -> Any:
        if data.agent.tool_use_behavior != "run_llm_again" and screen.guard.policy.enforces:
            raise GuardError(
                "This agent's tool_use_behavior would make an unscreened tool result the reply. Use 'run_llm_again'."
            )
        _agent.set(data.agent)
        return config.call_model_input_filter(data) if config.call_model_input_filter else data.model_data

    return replace(config, model=_GuardedModel(screen, config), call_model_input_filter=note_agent)


class _GuardedModel(Model):
    """Stands before whichever model the run would have used. Guardrails see no tool definitions and no history."""

    def __init__(self, screen: Screen, config: RunConfig) -> None:
        self._screen, self._config = screen, config

    async def get_response(self, *args: Any, **kwargs: Any) -> ModelResponse:
        call, screened = await asyncio.to_thread(self._screen_request, *args, **kwargs)
        response = await self._model().get_response(**call)
        await self._screen_reply(screened, response.output)
        return response

    async def stream_response(self, *args: Any, **kwargs: Any) -> AsyncIterator[Any]:
        call, screened = await asyncio.to_thread(self._screen_request, *args, **kwargs)
        holds = self._screen.guard.policy.enforces
        events: list[Any] = []
        async for event in self._model().stream_response(**call):
            events.append(event)
            if event.type == "response.completed":
                items = [event.item for event in events if event.type == "response.output_item.done"]
                await self._screen_reply(screened, event.response.output or items)
            if not holds:
                yield event
            elif event.type == "response.completed":
                for held in events:
                    yield held
            elif event.type in ("response.failed", "response.incomplete", "error"):
                await self._screen_reply(screened, event.response.output if hasattr(event, "response") else [])
                yield event

    def get_retry_advice(self, request: Any) -> Any:
        return self._model().get_retry_advice(request)

    def get_live_input_mode(self) -> Literal["queue"]:
        return "queue"  # steering would hand a message to a response that is under way, past the screen

    def _selection(self) -> Model | str | None:
        return self._config.model or _agent.get().model

    def _model(self) -> Model:
        selection = self._selection()
        return selection if isinstance(selection, Model) else self._config.model_provider.get_model(selection)

    def _screen_request(
        self,
        system_instructions: str | None,
        input: str | list[Any],
        model_settings: Any,
        tools: list[Any],
        output_schema: Any,
        handoffs: list[Any],
        tracing: Any,
        **options: Any,
    ) -> tuple[dict[str, Any], ScreenedRequest]:
        items = [{"role": "user", "content": input}] if isinstance(input, str) else list(input)
        definitions = [_definition(tool) for tool in tools] + [
            {
                "name": handoff.tool_name,
                "description": handoff.tool_description,
                "parameters": handoff.input_json_schema,
            }
            for handoff in handoffs
        ]
        screened = self._screen.request(items, definitions, system_instructions)
        for index, text in screened.replacements.items():
            items[index] = _with_text(items[index], text)
        # The SDK gives a model's default settings only to a model that it knows by name.
        agent, name = _agent.get(), self._selection()
        if not isinstance(name, Model) and agent.model_settings == Agent(agent.name, model=agent.model).model_settings:
            model_settings = get_default_model_settings(name).resolve(model_settings)
        withheld = screened.withheld_tools
        return {
            "system_instructions": system_instructions,
            "input": items,
            "model_settings": model_settings,
            "tools": [tool for index, tool in enumerate(tools) if index not in withheld],
            "output_schema": output_schema,
            "handoffs": [handoff for index, handoff in enumerate(handoffs, len(tools)) if index not in withheld],
            "tracing": tracing,
            **options,
        }, screened

    async def _screen_reply(self, screened: ScreenedRequest, output: list[Any]) -> None:
        await asyncio.to_thread(self._screen.reply, screened, [item.model_dump(exclude_unset=True) for item in output])


def _definition(tool: Any) -> dict[str, Any]:
    """A hosted tool has only a name here. The provider holds the rest."""
    schema = getattr(tool, "params_json_schema", None)
    return {
        "name": tool.name,
        "description": getattr(tool, "description", None),
        "parameters": None if schema == _AGENT_TOOL_SCHEMA else schema,
        "output_schema": getattr(tool, "output_json_schema", None),
    }


def _with_text(item: dict[str, Any], text: str) -> dict[str, Any]:
    kind = item.get("type")
    if "role" in item:
        return {"role": item["role"], "content": text}
    if kind in _TEXT_OUTPUTS:
        return {**item, "output": text}
    if kind == "shell_call_output":
        return {**item, "output": [{**entry, "stdout": text, "stderr": ""} for entry in item["output"][-1:]]}
    if kind == "function_call":
        return {**item, "arguments": "{}"}
    raise GuardError(f"A {kind!a:.40} item may not reach the model and can't hold a notice. Take it out of the input.")
