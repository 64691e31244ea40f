"""How a policy holds its secrets, and their redaction."""

import base64
import os
import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from residual_guard.errors import GuardError
from residual_guard.secrets.search import Leak, SecretIndex, SecretSearch, fold_case, utf8
from residual_guard.settings import Settings
from residual_guard.spans import merged, splice
from residual_guard.verdict import Finding, Verdict

REDACTED = "[redacted]"
MIN_BYTES, MIN_DISTINCT = 4, 3
PIECE_BYTES = 8  # in a channel's bits a secret is looked for in pieces, so that part of a long one is found

_LABEL = re.compile(r"\[redacted: secret \d+\]")
_MAX_TOTAL_BYTES = 32_768
_REDACTED_NGRAM = 5  # this many in a row from a secret are redacted


def label(number: int) -> str:
    """What a finding's payload says in place of a secret."""
    return f"{REDACTED[:-1]}: secret {number}]"


class Secret(Settings, frozen=True, omit_defaults=True, dict=True):
    """Where a secret comes from. Its value is not a field, so no repr and no encoder of a policy can show it."""

    env: str | None = None
    file: str | None = None
    withheld: bool = False  # it was given in place, and stays behind when the policy is written out

    @classmethod
    def of(cls, value: str) -> "Secret":
        return _restore(None, None, True, value)

    @cached_property
    def value(self) -> str:
        if self.withheld:
            raise GuardError("It was withheld when the policy was written. Put it back, or name it by `env` or `file`.")
        if (self.env is None) == (self.file is None):
            raise GuardError("Give the secret itself, or one of `env` and `file`.")
        # Neither name is quoted, in case it is the secret, put in the wrong place.
        if self.env is not None:
            if self.env not in os.environ:
                raise GuardError("Its environment variable is not set. Set it, or remove the entry.")
            return os.environ[self.env].strip()
        try:
            return Path(str(self.file)).read_text("utf-8-sig").strip()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "it is not UTF-8 text"
        raise GuardError(f"Its file can't be read: {cause}. Check the path.")

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.env, self.file, self.withheld, self.__dict__.get("value"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Secret) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.env, self.file))


def _restore(env: str | None, file: str | None, withheld: bool, value: str | None) -> Secret:
    secret = Secret(env=env, file=file, withheld=withheld)
    if value is not None:
        secret.__dict__["value"] = value
    return secret


class Secrets:
    def __init__(self, secrets: Sequence[str | Secret]) -> None:
        self.values = [_checked(number, secret) for number, secret in enumerate(secrets, 1)]
        if sum(len(utf8(value)) for value in self.values) > _MAX_TOTAL_BYTES:
            raise GuardError(f"The policy's secrets have over {_MAX_TOTAL_BYTES:,} bytes. Register fewer, or parts.")

    def __bool__(self) -> bool:
        return bool(self.values)

    def search(self) -> SecretSearch:
        return SecretSearch(self._index)

    def leaks(self, text: str) -> list[Leak]:
        if not self:
            return []
        search = self.search()
        search.feed(text)
        return search.leaks()

    def mask(self, text: str) -> str:
        """`text` with asterisks over each secret, and over any recognisable part of one, in plain, hex or base64."""
        return splice(text, ((start, end, "*" * (end - start)) for start, end in self._spans(text)))

    def redact(self, verdict: Verdict) -> Verdict:
        if not self or not (verdict.findings or verdict.unread):
            return verdict
        findings = tuple(map(self._redact_finding, verdict.findings))
        return replace(verdict, findings=findings, unread=tuple(self.hide(note) or "" for note in verdict.unread))

    def hide(self, text: str | None) -> str | None:
        return text and splice(text, ((*span, REDACTED) for span in self._spans(text)))

    def _redact_finding(self, finding: Finding) -> Finding:
        payload = finding.payload if _LABEL.fullmatch(finding.payload or "") else self.hide(finding.payload)
        source = finding.source and replace(finding.source, part=self.hide(finding.source.part) or "")
        return replace(finding, part=self.hide(finding.part), payload=payload, source=source)

    def _spans(self, text: str) -> list[tuple[int, int]]:
        if not self:
            return []
        folded, found = fold_case(text), [(leak.start, leak.end) for leak in self.leaks(text)]
        for size, parts in self._ngrams.items():
            found += [(start, start + size) for start in range(len(text)) if folded[start : start + size] in parts]
        return merged(found)

    @cached_property
    def _index(self) -> SecretIndex:
        return SecretIndex(self.values)

    @cached_property
    def _ngrams(self) -> dict[int, set[str]]:
        parts: dict[int, set[str]] = defaultdict(set)
        for value in self.values:
            raw = utf8(value)
            encoded = [raw.hex(), *(base64.b64encode(raw[skip:]).decode().rstrip("=") for skip in range(3))]
            for form, size in [(value, _REDACTED_NGRAM), *((form, 8) for form in encoded if len(form) > 5)]:
                size = min(size, len(form))
                parts[size].update(fold_case(form[at : at + size]) for at in range(len(form) - size + 1))
        return parts


def _checked(number: int, secret: str | Secret) -> str:
    try:
        value = secret if isinstance(secret, str) else secret.value
        raw = utf8(value)
        if value.startswith(("env:", "file:")):
            raise GuardError("It looks like a mistyped `env:` or `file:` entry. Put one plain space after the colon.")
        if not any(len(set(raw[at : at + PIECE_BYTES])) >= MIN_DISTINCT for at in range(len(raw) - 3)):
            raise GuardError(f"It needs {MIN_BYTES} bytes, {MIN_DISTINCT} of them different. Use a longer one.")
    except GuardError as error:
        raise GuardError(f"Secret {number} of the policy can't be used. {error}") from None
    return value
