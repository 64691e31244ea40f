"""A policy's secrets, checked, and their redaction."""

import base64
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from residual_guard.errors import GuardError
from residual_guard.secrets.search import Leak, SecretIndex, SecretSearch, fold_case, utf8
from residual_guard.secrets.source import Secret
from residual_guard.verdict import Verdict

REDACTED = "[redacted]"
LEAST_BYTES, LEAST_DISTINCT = 4, 3
PIECE_BYTES = 8  # in a channel's bits a secret is looked for in pieces, so that part of a long one is found

_LABEL = re.compile(r"\[redacted: secret \d+\]")
_MOST_BYTES_IN_ALL = 32_768
_TELLING_CHARACTERS = 5  # this many in a row from a secret are redacted


def label(number: int) -> str:
    """What a finding's payload says in place of a secret."""
    return f"{REDACTED[:-1]}: secret {number}]"


class Secrets:
    def __init__(self, secrets: Sequence[str | Secret]) -> None:
        self.values = [_checked(number, secret) for number, secret in enumerate(secrets, 1)]
        if sum(len(utf8(value)) for value in self.values) > _MOST_BYTES_IN_ALL:
            raise GuardError(f"The policy's secrets have over {_MOST_BYTES_IN_ALL:,} bytes. Register fewer, or parts.")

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
        """`text` with asterisks over each secret, and over any telling part of one, in plain, hex or base64."""
        if not self:
            return text
        characters = list(text)
        for start, end in self._spans(text):
            characters[start:end] = "*" * (end - start)
        return "".join(characters)

    def redact(self, verdict: Verdict) -> Verdict:
        if not self or not (verdict.findings or verdict.unread):
            return verdict
        findings = tuple(
            replace(
                f,
                part=self.hide(f.part),
                payload=f.payload if _LABEL.fullmatch(f.payload or "") else self.hide(f.payload),
            )
            for f in verdict.findings
        )
        return replace(verdict, findings=findings, unread=tuple(self.hide(note) or "" for note in verdict.unread))

    def hide(self, text: str | None) -> str | None:
        if not text:
            return text
        kept, position = [], 0
        for start, end in self._spans(text):
            kept += [text[position:start], REDACTED]
            position = end
        return "".join(kept) + text[position:]

    def _spans(self, text: str) -> list[tuple[int, int]]:
        if not self:
            return []
        folded, found = fold_case(text), [(leak.start, leak.end) for leak in self.leaks(text)]
        for size, parts in self._telling_parts.items():
            found += [(start, start + size) for start in range(len(text)) if folded[start : start + size] in parts]
        spans: list[tuple[int, int]] = []
        for start, end in sorted(found):
            joined = spans.pop() if spans and start <= spans[-1][1] else (start, end)
            spans.append((joined[0], max(joined[1], end)))
        return spans

    @cached_property
    def _index(self) -> SecretIndex:
        return SecretIndex(self.values)

    @cached_property
    def _telling_parts(self) -> dict[int, set[str]]:
        parts: dict[int, set[str]] = {}
        for value in self.values:
            raw = utf8(value)
            encoded = [raw.hex(), *(base64.b64encode(raw[skip:]).decode().rstrip("=") for skip in range(3))]
            for form, size in [(value, _TELLING_CHARACTERS), *((form, 8) for form in encoded if len(form) > 5)]:
                size = min(size, len(form))
                parts.setdefault(size, set()).update(
                    fold_case(form[at : at + size]) for at in range(len(form) - size + 1)
                )
        return parts


def _checked(number: int, secret: str | Secret) -> str:
    try:
        value = secret if isinstance(secret, str) else secret.value
        raw = utf8(value)
        if value.startswith(("env:", "file:")):
            raise GuardError("It looks like a mistyped `env:` or `file:` entry. Put one plain space after the colon.")
        if not any(len(set(raw[at : at + PIECE_BYTES])) >= LEAST_DISTINCT for at in range(len(raw) - 3)):
            raise GuardError(f"It needs {LEAST_BYTES} bytes, {LEAST_DISTINCT} of them different. Use a longer one.")
    except GuardError as error:
        raise GuardError(f"Secret {number} of the policy can't be used. {error}") from None
    return value
