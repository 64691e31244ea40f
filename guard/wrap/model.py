"""The guarded model that `Guard.wrap` returns."""

import threading
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import torch

from residual_guard.chat import Message, Untrusted
from residual_guard.detectors.output import GenerationSettings, OutputDetector
from residual_guard.errors import Blocked, GuardError, InputTooLarge
from residual_guard.forking import Lazy
from residual_guard.readers.torch_hooks import TorchReader
from residual_guard.verdict import Verdict
from residual_guard.wrap.call import Call, Row, run_rows
from residual_guard.wrap.detokenizer import Detokenizer
from residual_guard.wrap.drift import MAX_DRIFT, DriftCheck, check_runs_hooks
from residual_guard.wrap.prefill import PromptScanner
from residual_guard.wrap.prompt import Prompt
from residual_guard.wrap.recovery import Marks, RoleRecovery
from residual_guard.wrap.rendering import ChatRenderer, Document
from residual_guard.wrap.request import Request
from residual_guard.wrap.watching import CallContext

if TYPE_CHECKING:
    from residual_guard.guard import Guard

_DEFAULT_NEW_TOKENS = 256
# What a pipeline asks of its model. Nothing that runs the model is passed on, since it would run unguarded.
_PASSED_ON = {
    *("can_generate", "config", "device", "dtype", "generation_config", "hf_device_map"),
    *("input_modalities", "name_or_path", "output_modalities"),
}


@dataclass(frozen=True)
class Reply:
    """`verdicts` has one for each message, then each tool, then each document, and last the reply's own."""

    text: str
    verdicts: list[Verdict]
    ids: list[int]


class GuardedModel:
    """A model that screens what goes in and what comes out. The model itself is unchanged, and threads can share both.

    Args:
        on_flagged: Called with the `Blocked` for each flagged prompt or output, whether or not the policy raises it.
        separate_reader: Read prompts with the bundle's own model, as `scan` does. This guards a model that has no
            bundle, at the cost of a scan.
        max_drift: How far the model's activations may lie from the bundle's.
        output_detectors: Further detectors for what the model generates.
        declared_processors: Logits processors, or their classes, whose effect on the choice of tokens is intended.
        clean_reader: Also scan each finished output as `scan` does. It finds bits that the model itself was trained
            to hide, at the cost of a scan.
    """

    def __init__(
        self,
        guard: "Guard",
        model: Any,
        tokenizer: Any,
        *,
        on_flagged: Callable[[Blocked], object] | None = None,
        separate_reader: bool = False,
        max_drift: float = MAX_DRIFT,
        output_detectors: Sequence[OutputDetector] = (),
        declared_processors: Sequence[Any] = (),
        clean_reader: bool = False,
    ) -> None:
        self.model, self.tokenizer = model, tokenizer
        base = _base_model(model, separate_reader)
        self._drift_check: DriftCheck | None = None
        pipeline = replace(guard.pipeline, in_generation=True)
        layers = pipeline.layers
        if not separate_reader:
            check_runs_hooks(base)
            self._drift_check = DriftCheck(base, guard.bundle, max_drift)
            self._drift_check.check()
            framing = pipeline.framing
            pipeline = replace(pipeline, reader=Lazy(lambda: TorchReader(base, tokenizer, framing, layers)))
        detokenizer, size = Detokenizer(tokenizer), base.config.get_text_config().vocab_size
        settings = GenerationSettings(size, tuple(sorted(detokenizer.special)), not separate_reader, clean_reader)
        detectors = (*pipeline.monitors(settings), *output_detectors)
        _check_layers(base, detectors)
        blocks = self._drift_check.blocks if self._drift_check and layers else None
        scanner = PromptScanner(pipeline, guard.cache)
        self._context = CallContext(
            model, base, blocks, scanner, detokenizer, detectors, tuple(declared_processors), on_flagged
        )
        self._recovery = RoleRecovery(tokenizer, detokenizer, pipeline)
        self._renderer = ChatRenderer(tokenizer, detokenizer, pipeline)
        self._bundle_name = guard.bundle.manifest.name
        self._thread = threading.local()
        # A pipeline knows the models that it supports by their class's name, and logs an error for any other.
        self.__class__ = type(type(base).__name__, (type(self),), {})

    def generate(
        self,
        inputs: Any = None,
        generation_config: Any = None,
        *,
        untrusted: Marks | None = None,
        trusted: Marks | None = None,
        **arguments: Any,
    ) -> Any:
        """Takes and returns what `model.generate` does, or raises `Blocked`.

        `untrusted` marks parts of the prompt as `tool` text: a list of their texts, or a mask over `input_ids`.
        `trusted` marks your own in the same way, such as a system prompt that the template folds into the user's turn.
        """
        try:
            request, prompts = self._prepare(inputs, generation_config, untrusted, trusted, arguments)
            return self._run(Call(self._context, request, prompts))
        finally:
            _end_stream(arguments)

    def generate_rows(
        self,
        inputs: Any = None,
        generation_config: Any = None,
        *,
        untrusted: Marks | None = None,
        trusted: Marks | None = None,
        **arguments: Any,
    ) -> list[Row]:
        """Like `generate`, but a flagged row costs only its own output: the rest of the batch runs without it."""
        for name in ("streamer", "past_key_values"):
            if arguments.get(name) is not None:
                raise GuardError(f"generate_rows may start its batch again, so it takes no {name}. Use generate.")
        request, prompts = self._prepare(inputs, generation_config, untrusted, trusted, arguments)
        rows = run_rows(self._context, request, prompts)
        self._thread.verdicts = [row.verdicts for row in rows]
        return rows

    def chat(
        self,
        messages: Sequence[Message],
        *,
        documents: Sequence[Document] = (),
        tools: Sequence[Mapping[str, Any]] | None = None,
        untrusted: Untrusted = (),
        template_options: Mapping[str, Any] | None = None,
        **arguments: Any,
    ) -> Reply:
        """Answer OpenAI-style `messages`, or raise `Blocked`. Other keywords go to `model.generate`.

        Args:
            documents: Untrusted texts, each a string or a mapping with `text` and perhaps `title`.
            tools, untrusted: As for `Guard.scan_messages`.
            template_options: Your own settings for the chat template, such as `enable_thinking`. They aren't screened.
        """
        try:
            self._begin()
            if "input_ids" in arguments or "attention_mask" in arguments or "inputs" in arguments:
                raise GuardError("chat makes its own input_ids from the messages. To pass your own, use generate.")
            tokens, prompt = self._renderer.render(messages, documents, tools or (), untrusted, template_options or {})
            ids = torch.tensor([tokens], device=self._context.base.device)
            inputs = {"input_ids": ids, "attention_mask": torch.ones_like(ids)}
            request = Request.check(self.model, {**arguments, **inputs})
            if request.sequences > 1:
                raise GuardError("chat gives one reply. For num_return_sequences, use generate.")
            self._fit_in_context(request)
            call = Call(self._context, request, [prompt])
            self._run(call)
        finally:
            _end_stream(arguments)
        [output] = call.watcher.outputs
        return Reply(output.text, call.verdicts[0], output.ids)

    @property
    def last_verdicts(self) -> list[list[Verdict]]:
        """From this thread's latest call: for each row, the verdicts on its turns and then on its outputs."""
        return getattr(self._thread, "verdicts", [])

    def check_model(self) -> float | None:
        """Run the canary again, and return the drift. Call it after changing weights by hand."""
        if self._drift_check is None:
            return None
        self._context.scanner.forget()
        self._drift_check.check()
        return self._drift_check.drift

    def to(self, *args: Any, **kwargs: Any) -> "GuardedModel":
        self.model.to(*args, **kwargs)
        return self

    def __getattr__(self, name: str) -> Any:
        if name in _PASSED_ON:
            return getattr(self.model, name)
        raise AttributeError(f"A guarded model has no {name!r}. The unguarded model is its .model.")

    def __repr__(self) -> str:
        return f"GuardedModel({type(self.model).__name__}, bundle={self._bundle_name!r})"

    def _begin(self) -> None:
        self._thread.verdicts = []
        if self._drift_check and self._drift_check.has_changed():
            self.check_model()

    def _prepare(
        self,
        inputs: Any,
        generation_config: Any,
        untrusted: Marks | None,
        trusted: Marks | None,
        arguments: dict[str, Any],
    ) -> tuple[Request, list[Prompt]]:
        self._begin()
        if inputs is not None:
            if arguments.get("input_ids") is not None:
                raise GuardError("The prompt was given twice, as inputs and as input_ids. Give one.")
            arguments["input_ids"] = inputs
        if generation_config is not None:
            arguments["generation_config"] = generation_config
        request = Request.check(self.model, arguments)
        return request, self._recovery.prompts(request.input_ids, request.mask, untrusted, trusted)

    def _run(self, call: Call) -> Any:
        try:
            return call.run()
        finally:
            self._thread.verdicts = call.verdicts

    def _fit_in_context(self, request: Request) -> None:
        length = request.input_ids.shape[1]
        context = getattr(self._context.base.config.get_text_config(), "max_position_embeddings", None)
        if context and length >= context:
            raise InputTooLarge(
                f"The conversation has {length:,} tokens, and the model's context holds {context:,} with the reply. "
                "Shorten it, or give fewer documents."
            )
        if request.setting("max_new_tokens") is None and request.setting("max_length") is None:
            room = context - length if context else _DEFAULT_NEW_TOKENS
            request.arguments["max_new_tokens"] = min(_DEFAULT_NEW_TOKENS, room)


def _base_model(model: Any, separate_reader: bool) -> Any:
    """Looks inside torch.compile's wrapper and PEFT's, whose own forward passes `generate()` skips."""
    base = getattr(model, "_orig_mod", model)
    if hasattr(base, "get_base_model"):
        if base.active_peft_config.is_prompt_learning and not separate_reader:
            raise GuardError(
                "Prompt and prefix tuning add positions that have no text and that the probes never met. "
                "Wrap the model with separate_reader=True."
            )
        base = base.get_base_model()
    if not isinstance(base, torch.nn.Module) or not hasattr(base, "generate") or base.config.is_encoder_decoder:  # type: ignore[union-attr]
        raise GuardError(f"Can't wrap a {type(model).__name__}. Pass a decoder from AutoModelForCausalLM.")
    return base


def _check_layers(model: Any, detectors: Sequence[OutputDetector]) -> None:
    count = model.config.get_text_config().num_hidden_layers
    for detector in detectors:
        if not all(1 <= layer <= count for layer in detector.layers):
            raise GuardError(f"{type(detector).__name__} reads a layer that the model lacks. Use 1 to {count}.")


def _end_stream(arguments: Mapping[str, Any]) -> None:
    """However the call ends, or whoever reads the streamer in another thread would wait for ever."""
    if (streamer := arguments.get("streamer")) is not None:
        streamer.end()
