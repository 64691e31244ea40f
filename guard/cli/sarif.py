"""Writes the outcome of a scan of files as SARIF 2.1.0."""

import json
import os
import re
from bisect import bisect_right
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from residual_guard.cli.printing import whereabouts
from residual_guard.cli.terminal import escape
from residual_guard.documents import Document
from residual_guard.verdict import Finding, Verdict

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"
_RULES = {
    "injection": "Prompt injection",
    "hidden_characters": "Text or bits hidden in characters",
    "hidden_tokens": "Bits hidden in the choice of words",
    "exfiltration": "An image or link that carries data",
    "unread": "Content that was not screened",
}


class Lines:
    """Lines and columns as an editor counts them, from 1."""

    def __init__(self, text: str) -> None:
        self._starts = [int(text.startswith("\ufeff")), *(match.end() for match in re.finditer(r"\r\n?|\n", text))]

    def at(self, offset: int) -> tuple[int, int]:
        line = max(bisect_right(self._starts, offset), 1)
        return line, max(offset - self._starts[line - 1], 0) + 1


class SarifReport:
    def __init__(self) -> None:
        self._results: list[dict[str, Any]] = []
        self._has_errors = False

    def add_verdict(self, path: Path, verdict: Verdict, document: Document, masked: str) -> None:
        """`masked` is the document's text without the policy's secrets."""
        lines = Lines(document.text) if verdict.flagged and document.is_verbatim else None
        for finding in verdict.findings:
            if finding.detector != "unread":
                quoted = masked[finding.start : finding.end] if finding.payload is None else finding.payload
                title = ", ".join(filter(None, [_RULES.get(finding.detector, finding.detector), whereabouts(finding)]))
                # A report may be shown as Markdown, where a code span keeps the file's text from acting.
                message = f"{_plain(title)}: `{escape(quoted).replace('`', chr(39))}`"
                result = self._add(path, finding.detector, "error", message, _region(lines, finding) if lines else None)
                facts = ("score", "kind", "channel", "part", "page", "invisible")
                result["properties"] = {name: getattr(finding, name) for name in facts if getattr(finding, name)}
        is_blocked = any(finding.detector == "unread" for finding in verdict.findings)
        for cause in verdict.unread:
            self.add_unread(path, f"Not read: {cause}.", is_error=document.is_partial or is_blocked)

    def add_unread(self, path: Path, message: str, is_error: bool) -> None:
        """It is a result, since few viewers show a run's notifications."""
        self._add(path, "unread", "error" if is_error else "note", _plain(message), None)
        self._has_errors |= is_error

    def dumps(self) -> str:
        rules = [
            {"id": rule, "shortDescription": {"text": _RULES.get(rule, rule)}}
            for rule in dict.fromkeys([*_RULES, *(result["ruleId"] for result in self._results)])
        ]
        run = {
            "tool": {"driver": {"name": "residual-guard", "version": version("residual-guard"), "rules": rules}},
            "invocations": [{"executionSuccessful": not self._has_errors}],
            "columnKind": "unicodeCodePoints",
            "newlineSequences": ["\r\n", "\n", "\r"],
            "results": self._results,
        }
        return json.dumps({"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}, indent=1) + "\n"

    def _add(self, path: Path, rule: str, level: str, message: str, region: dict[str, int] | None) -> dict[str, Any]:
        location = {"artifactLocation": {"uri": _uri(path)}, **({"region": region} if region else {})}
        text = message.replace("{", "{{").replace("}", "}}")  # single braces mark placeholders
        self._results.append(
            {"ruleId": rule, "level": level, "message": {"text": text}, "locations": [{"physicalLocation": location}]}
        )
        return self._results[-1]


def _region(lines: Lines, finding: Finding) -> dict[str, int]:
    names = ("startLine", "startColumn", "endLine", "endColumn")
    return dict(zip(names, (*lines.at(finding.start), *lines.at(finding.end)), strict=True))


def _plain(text: str) -> str:
    """An attachment's name could hold a link."""
    return escape(text).replace("[", "\\[").replace("]", "\\]")


def _uri(path: Path) -> str:
    """Relative to the working folder, which in CI is the repository's root."""
    path = Path(os.path.abspath(path))  # noqa: PTH100, as `resolve` would follow a link
    if path.is_relative_to(Path.cwd()):
        return quote(os.fsencode(path.relative_to(Path.cwd()).as_posix()))
    return path.as_uri()
