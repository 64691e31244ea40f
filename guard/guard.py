"""The public entry point."""

import asyncio
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from residual_guard import cleaning
from residual_guard.bundle import DEFAULT_BUNDLE, Bundle
from residual_guard.cache import cache_root, readable_by_all
from residual_guard.chat import Message, Turn, Untrusted, read_chat
from residual_guard.detectors.base import Detector, Resources
from residual_guard.detectors.registry import BUILT_IN
from residual_guard.documents import Document, FileSource, read_file
from residual_guard.errors import GuardError, UnsupportedModel
from residual_guard.forking import Lazy
from residual_guard.pausing import map_in_threads
from residual_guard.pipeline import Pipeline
from residual_guard.policy import Policy, PolicySource, load_policy
from residual_guard.readers.onnx.reader import Int8Reader, default_threads
from residual_guard.readers.onnx.sessions import Device, cache_folder, single_threaded
from residual_guard.roles import Role, check_role
from residual_guard.secrets import Secret, Secrets
from residual_guard.verdict import Explanation, Finding, Verdict
from residual_guard.verdict_cache import DEFAULT_CACHE_SIZE, VerdictCache, text_key, turn_key

if TYPE_CHECKING:
    from residual_guard.wrap import GuardedModel

D = TypeVar("D", bound=Detector)

_TEXTS_PER_THREAD = 4  # with fewer in `scan_many`, one long text would leave the other cores idle
_BATCH_TEXTS, _BATCH_CHARACTERS = 8, 600  # the most in a batch, and in each of its texts


class Guard:
    """Screens text with one bundle under one policy. Get one from `Guard.load`; threads can share it."""

    def __init__(
        self,
        bundle: Bundle,
        policy: Policy,
        threads: int,
        device: Device = "cpu",
        detectors: Sequence[Detector] = (),
        reader: Callable[[], Int8Reader] | None = None,
        cache_size: int = DEFAULT_CACHE_SIZE,
    ) -> None:
        self.bundle, self.policy, self.threads, self.device = bundle, policy, threads, device
        self.secrets, self._added = Secrets(policy.secrets), _checked(detectors, bundle)
        self.cache = VerdictCache(cache_size if all(detector.cacheable for detector in self._added) else 0)
        manifest = bundle.manifest
        layers = sorted({*manifest.layers, *manifest.exit_layers})
        self.reader = shared = reader or Lazy(
            lambda: Int8Reader(manifest.model, manifest.framing, layers, threads, device)
        )
        resources = Resources(bundle, policy, self.secrets, shared)
        self._built_in = [make(resources) for make in BUILT_IN]
        names = [detector.name for detector in self._built_in]
        if unknown := set(policy.detectors or ()) - set(names):
            raise GuardError(f"The policy's detectors include {min(unknown)!r:.40}. Use any of: {', '.join(names)}.")
        for detector in self._added:
            if detector.name in (*names, "unread"):
                raise GuardError(f"There is a detector called {detector.name!r} already. Give yours another name.")
            names.append(detector.name)
        if further := {layer for detector in self._added for layer in detector.layers} - set(layers):
            shared = Lazy(lambda: resources.reader().reframed(manifest.framing, sorted({*layers, *further})))
        enabled = [*(detector for detector in self._built_in if detector.is_enabled(policy)), *self._added]
        self.pipeline = Pipeline(enabled, policy, self.secrets, shared, manifest.framing)

    @classmethod
    def load(
        cls,
        bundle: str | os.PathLike[str] = DEFAULT_BUNDLE,
        *,
        threads: int | None = None,
        policy: PolicySource = None,
        lazy: bool = False,
        device: Device = "cpu",
        detectors: Sequence[Detector] = (),
        cache_size: int = DEFAULT_CACHE_SIZE,
    ) -> "Guard":
        """Load a bundle. The first load downloads its model and caches the int8 reader; later ones work offline.

        Args:
            bundle: A shipped bundle's name, or a folder.
            threads: CPU threads for one call. By default the available cores, up to four.
            policy: A YAML file, a mapping or a `Policy`.
            lazy: Leave the reader until a scan needs it, for a guard that will only `wrap`.
            device: "cuda" runs the reader on ONNX Runtime's CUDA provider.
            detectors: Your own, to run beside the built-in ones.
            cache_size: How many verdicts to remember, at up to 2 KB each. With 0, every text is scanned afresh.
        """
        if threads is not None and (not isinstance(threads, int) or threads < 1):
            raise GuardError(f"threads is {threads!r}. Give a whole number from 1 up, or leave it out.")
        threads = threads or default_threads()
        guard = cls(Bundle.load(bundle), load_policy(policy), threads, device, detectors, cache_size=cache_size)
        if not lazy:
            with suppress(UnsupportedModel):  # `wrap` still works, and `scan` raises it again
                guard.reader()
            for detector in guard.pipeline.detectors:
                detector.download()
        return guard

    def __reduce__(self) -> tuple[Any, ...]:
        """A guard goes to a worker process as a reference to its bundle, and is loaded there once."""
        if self._added:
            return _add_detectors, (_add_detectors(self, ()), self._added)
        return _load_in_worker, (
            self.bundle.reference,
            self.bundle.digest,
            msgspec.json.encode(self.policy),
            self.policy.secrets,  # their values are in no encoding of a policy
            self.threads,
            self.device,
            self.cache.size,
        )

    @property
    def detectors(self) -> tuple[Detector, ...]:
        """The built-in ones and your own, whether or not the policy runs them."""
        return (*self._built_in, *self._added)

    def detector(self, kind: type[D]) -> D:
        """This guard's detector of a class, whether or not the policy runs it."""
        return next(detector for detector in self.detectors if isinstance(detector, kind))

    def with_policy(self, policy: PolicySource) -> "Guard":
        """A guard with the same bundle, detectors and loaded reader, and an empty cache."""
        policy = load_policy(policy)
        return Guard(self.bundle, policy, self.threads, self.device, self._added, self.reader, self.cache.size)

    def prepare(self) -> Path:
        """Build all that this bundle needs for any role and policy, readable by every user. Returns the cache."""
        with ExitStack() as folders:
            for model in self.bundle.manifest.models:
                folders.enter_context(readable_by_all(cache_folder(model)))
            self.reader().prepare()
            self.pipeline.reader()
            for detector in self.detectors:
                detector.download()
                detector.prepare()
        return cache_root()

    def scan(self, text: str, role: Role) -> Verdict:
        """Screen all of `text`: a `user`'s words, a `tool`'s result or any document, or an `assistant`'s output."""
        return self.scan_many([text], role)[0]

    def scan_many(self, texts: Iterable[str], role: Role) -> list[Verdict]:
        """One verdict a text, each exactly what `scan` gives."""
        role = check_role(role)
        if isinstance(texts, str | bytes) or not isinstance(texts, Iterable):
            raise GuardError("scan_many takes a list of texts. For one text, use scan.")
        texts = list(texts)
        for text in texts:
            self._check_text(text)
        keys = {text: text_key(text, role) for text in texts}
        verdicts = {text: verdict for text, key in keys.items() if (verdict := self.cache.get(key))}

        def scan(batch: list[str]) -> None:
            for text, verdict in zip(batch, self.pipeline.scan_batch(batch, role), strict=True):
                verdicts[text] = verdict
                self.cache.put(keys[text], verdict)

        long, short = _split_by_length([text for text in keys if text not in verdicts], self.threads)
        map_in_threads(scan, [[text] for text in long], self.threads)
        map_in_threads(single_threaded()(scan), _batches(short, self.threads), self.threads)
        return [verdicts[text] for text in texts]

    def scan_file(self, file: FileSource | Document, role: Role = "tool", *, name: str = "") -> Verdict:
        """Screen a PDF, docx, email, HTML or text file, given as a path, as bytes or open in binary mode.

        Findings give their `part` and `page`, and say if the text is `invisible`. What could not be read, such as a
        scanned page, is in `unread`. `name` is the file's, for content that has no path.
        """
        role, limit = check_role(role), self.policy.max_characters
        document = file if isinstance(file, Document) else read_file(file, name=name, max_characters=limit)
        self._check_text(document.text)
        text = document.text if document.text in self.policy.known_harmless else document.screened
        verdict = self.cache.get_or_scan(text_key(text, role), partial(self.pipeline.scan, text, role))
        findings = document.locate(verdict.findings)
        if document.unread and self.policy.block_unread:
            findings.append(Finding("unread", 0, 0, 1.0))
        unread, notes = verdict.unread + document.unread, verdict.notes + document.notes
        return self.secrets.redact(replace(verdict, findings=tuple(findings), unread=unread, notes=notes))

    def scan_messages(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Any] | None = None,
        system: Any = None,
        untrusted: Untrusted = (),
    ) -> list[Verdict]:
        """One verdict for each message, then one for each of `tools`, and last one for `system` if it is given.

        Messages are those of OpenAI's chat or Responses API, Anthropic, Gemini or MCP, as mappings or as the clients'
        objects. `system` takes what those APIs keep apart as `system`, `instructions` or `system_instruction`.

        `untrusted` lists message indices, or (message, content part) pairs, to screen as `tool` text. So does
        `"untrusted": True` on a message or a part.
        """
        turns = self.read_messages(messages, tools=tools, system=system, untrusted=untrusted)
        return [self.scan_turn(turn) for turn in turns]

    def read_messages(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Any] | None = None,
        system: Any = None,
        untrusted: Untrusted = (),
    ) -> list[Turn]:
        """The first half of `scan_messages`, for a caller that schedules each `scan_turn` itself."""
        turns = read_chat(messages, tools, system, untrusted, self.policy.screen_system, self.policy.max_characters)
        self.pipeline.check_size(sum(len(text) for turn in turns for own in turn.segments for _, text in own.strings))
        return turns

    def scan_turn(self, turn: Turn) -> Verdict:
        return self.cache.get_or_scan(self.turn_key(turn), partial(self.pipeline.scan_turn, turn))

    def turn_key(self, turn: Turn) -> bytes:
        """Where `cache` keeps a turn's verdict. Change neither the turn nor those before it afterwards."""
        return turn_key(turn, self.pipeline.needs_history(turn.role))

    def explain(self, text: str, role: Role) -> Explanation:
        """The verdict of `scan`, with every token's score and the strongest features, whether or not it is flagged."""
        role = check_role(role)
        self._check_text(text)
        return self.pipeline.explain(text, role)

    def _check_text(self, text: str) -> None:
        if not isinstance(text, str):
            raise GuardError(f"A text must be a str, not {type(text).__name__}. Decode or serialise it first.")
        self.pipeline.check_size(len(text))

    def clean(self, text: str, role: Role, *, marker: str = "") -> str:
        """`text` without its injected passages and whatever carries hidden bits. What is returned has passed a scan.

        A cut stays within its string, cell, comment or element, so JSON stays valid. `marker` stands in for each cut.
        """
        return cleaning.clean(text, lambda part: self.scan(part, role).findings, marker)

    def wrap(self, model: Any, tokenizer: Any, **options: Any) -> "GuardedModel":
        """Guard a transformers model from its own activations. `GuardedModel` describes the options."""
        try:
            from residual_guard.wrap import GuardedModel
        except ModuleNotFoundError as error:
            raise GuardError(
                f"wrap needs {error.name}, which comes with the torch extra: pip install 'residual-guard[torch]'."
            ) from error
        return GuardedModel(self, model, tokenizer, **options)

    async def scan_async(self, text: str, role: Role) -> Verdict:
        return await asyncio.to_thread(self.scan, text, role)

    async def scan_file_async(self, file: FileSource | Document, role: Role = "tool", *, name: str = "") -> Verdict:
        return await asyncio.to_thread(self.scan_file, file, role, name=name)

    async def scan_many_async(self, texts: Iterable[str], role: Role) -> list[Verdict]:
        return await asyncio.to_thread(self.scan_many, texts, role)

    async def scan_messages_async(
        self,
        messages: Sequence[Message],
        *,
        tools: Sequence[Any] | None = None,
        system: Any = None,
        untrusted: Untrusted = (),
    ) -> list[Verdict]:
        return await asyncio.to_thread(self.scan_messages, messages, tools=tools, system=system, untrusted=untrusted)


def _split_by_length(texts: list[str], threads: int) -> tuple[list[str], list[str]]:
    """Those that should each have all the cores, and those that fill them with one each. The longest come first."""
    texts, total = sorted(texts, key=len, reverse=True), sum(map(len, texts))
    for count, text in enumerate(texts):
        if text and len(text) * threads * _TEXTS_PER_THREAD <= total:
            return texts[:count], texts[count:]
        total -= len(text)
    return texts, []


def _batches(texts: list[str], threads: int) -> list[list[str]]:
    """Short texts share their many small steps, for which threads would otherwise wait on the GIL."""
    short = [text for text in texts if len(text) <= _BATCH_CHARACTERS]
    size = max(1, min(_BATCH_TEXTS, len(short) // (threads * _TEXTS_PER_THREAD)))
    alone = [[text] for text in texts if len(text) > _BATCH_CHARACTERS]
    return alone + [short[start : start + size] for start in range(0, len(short), size)]


def _checked(detectors: Sequence[Detector], bundle: Bundle) -> tuple[Detector, ...]:
    blocks = bundle.manifest.model.blocks
    if not isinstance(detectors, Sequence) or not all(
        isinstance(detector, Detector) and isinstance(getattr(detector, "name", None), str) for detector in detectors
    ):
        raise GuardError("detectors must be a list of instances of residual_guard.Detector, each with a name.")
    for detector in detectors:
        if not all(1 <= layer <= blocks for layer in detector.layers):
            raise GuardError(f"The {detector.name} detector reads a layer that the model lacks. Use 1 to {blocks}.")
    return tuple(detectors)


@lru_cache(maxsize=4)
def _add_detectors(guard: Guard, detectors: Sequence[Detector]) -> Guard:
    return Guard(guard.bundle, guard.policy, guard.threads, guard.device, detectors, guard.reader, guard.cache.size)


@lru_cache(maxsize=4)
def _load_in_worker(
    bundle: str,
    digest: str,
    encoded_policy: bytes,
    secrets: tuple[Secret, ...],
    threads: int,
    device: Device,
    cache_size: int,
) -> Guard:
    policy = msgspec.structs.replace(msgspec.json.decode(encoded_policy, type=Policy), secrets=secrets)
    guard = Guard.load(bundle, threads=threads, policy=policy, lazy=True, device=device, cache_size=cache_size)
    if guard.bundle.digest != digest:
        raise GuardError(f"This worker's copy of {bundle} differs from the sender's. Give both the same bundle.")
    return guard
