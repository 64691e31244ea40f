"""The public entry point."""

import asyncio
import os
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec

from residual_guard import cleaning
from residual_guard.bundle import DEFAULT_BUNDLE, Bundle
from residual_guard.cache import cache_root, readable_by_all
from residual_guard.chat import Message, Role, Untrusted, check_role, read_chat
from residual_guard.errors import GuardError, UnsupportedModel
from residual_guard.hidden_tokens.decoding import DEFAULT_THRESHOLD, DETECTOR
from residual_guard.hidden_tokens.detector import HiddenTokens, reply_reader
from residual_guard.hidden_tokens.screen import FullScreen
from residual_guard.hidden_tokens.store import DetectorWeights
from residual_guard.policy import Policy, PolicySource, load_policy
from residual_guard.reader.forking import ForkSafeLock
from residual_guard.reader.int8 import Int8Reader, default_threads
from residual_guard.reader.sessions import Device, cache_folder
from residual_guard.secrets import Secret, Secrets
from residual_guard.verdict import Explanation, Verdict

if TYPE_CHECKING:
    from residual_guard.wrap import GuardedModel


class Guard:
    """Screens text with one bundle under one policy. Get one from `Guard.load`; threads can share it."""

    def __init__(self, bundle: Bundle, policy: Policy, threads: int, device: Device = "cpu") -> None:
        self.bundle, self.policy, self.threads, self.device = bundle, policy, threads, device
        self.secrets = Secrets(policy.secrets)
        secrets_only = DETECTOR not in policy.detectors
        is_on = bool(self.secrets) or not secrets_only
        weights = DetectorWeights.load(bundle) if is_on else None
        threshold = policy.thresholds.hidden_tokens or DEFAULT_THRESHOLD
        self.hidden_tokens = HiddenTokens(weights, self.secrets, threshold, self.reader, secrets_only)
        self.screen = FullScreen(bundle, policy, self.reader, self.secrets, self.hidden_tokens if is_on else None)
        self._reader: Int8Reader | None = None
        self._reader_lock = ForkSafeLock()

    @classmethod
    def load(
        cls,
        bundle: str | os.PathLike[str] = DEFAULT_BUNDLE,
        *,
        threads: int | None = None,
        policy: PolicySource = None,
        lazy: bool = False,
        device: Device = "cpu",
    ) -> "Guard":
        """Load a bundle. The first load downloads its model and caches the int8 reader; later ones work offline.

        Args:
            bundle: A shipped bundle's name, or a folder.
            threads: CPU threads for one scan. By default the available cores, up to four.
            policy: A YAML file, a mapping or a `Policy`.
            lazy: Leave the reader until a scan needs it, for a guard that will only `wrap`.
            device: "cuda" runs the reader on ONNX Runtime's CUDA provider.
        """
        if threads is not None and (not isinstance(threads, int) or threads < 1):
            raise GuardError(f"threads is {threads!r}. Give a whole number from 1 up, or leave it out.")
        guard = cls(Bundle.load(bundle), load_policy(policy), threads or default_threads(), device)
        if not lazy:
            with suppress(UnsupportedModel):  # `wrap` still works, and `scan` raises it again
                guard.reader()
        return guard

    def __reduce__(self) -> tuple[Any, ...]:
        """A guard goes to a worker process as a reference to its bundle, and is loaded there once."""
        return _load_in_worker, (
            self.bundle.reference,
            self.bundle.hash,
            msgspec.json.encode(self.policy),
            self.policy.secrets,  # their values are in no encoding of a policy
            self.threads,
            self.device,
        )

    def reader(self) -> Int8Reader:
        with self._reader_lock:
            if self._reader is None:
                manifest = self.bundle.manifest
                layers = sorted({*manifest.layers, *manifest.exit_layers})
                self._reader = Int8Reader(manifest.model, manifest.framing, layers, self.threads, self.device)
            return self._reader

    def prepare(self) -> Path:
        """Build all that this bundle needs for any role and policy, readable by every user. Returns the cache."""
        with readable_by_all(cache_folder(self.bundle.manifest.model)):
            self.reader().prepare()
            if weights := DetectorWeights.load(self.bundle):
                reply_reader(self.reader(), weights).prepare(full_depth=True)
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
        probe = None if role == "assistant" else role
        verdicts = {text: self.screen.judge(text, role, probe) for text in dict.fromkeys(texts)}
        return [verdicts[text] for text in texts]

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
        turns = read_chat(messages, tools, system, untrusted, self.policy.screen_system)
        self.screen.check_size(sum(len(text) for turn in turns for p in turn.segments for _, text in p.strings))
        return [self.screen.judge_turn(turn) for turn in turns]

    def explain(self, text: str, role: Role) -> Explanation:
        """The verdict of `scan`, with every token's score and the strongest features, whether or not it is flagged."""
        role = check_role(role)
        self._check_text(text)
        return self.screen.explain(text, role, None if role == "assistant" else role)

    def _check_text(self, text: str) -> None:
        if not isinstance(text, str):
            raise GuardError(f"A text must be a str, not {type(text).__name__}. Decode or serialise it first.")
        self.screen.check_size(len(text))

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


@lru_cache(maxsize=4)
def _load_in_worker(
    bundle: str, expected_hash: str, encoded_policy: bytes, secrets: tuple[Secret, ...], threads: int, device: Device
) -> Guard:
    policy = msgspec.structs.replace(msgspec.json.decode(encoded_policy, type=Policy), secrets=secrets)
    guard = Guard.load(bundle, threads=threads, policy=policy, lazy=True, device=device)
    if guard.bundle.hash != expected_hash:
        raise GuardError(f"This worker's copy of {bundle} differs from the sender's. Give both the same bundle.")
    return guard
