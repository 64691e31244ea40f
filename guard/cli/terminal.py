"""Shows users' text in a terminal without letting it act there."""

import os
import sys
from collections.abc import Sequence

import regex

from residual_guard.verdict import Finding, Verdict

EXIT_OK, EXIT_FLAGGED, EXIT_ERROR = 0, 1, 2
_CONTEXT, _LONGEST_EXCERPT = 40, 400
_UNSEEN = regex.compile(r"[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}[\p{Zs}--[ ]]]", regex.VERSION1)


def escape(text: str, longest: int = _LONGEST_EXCERPT) -> str:
    """Spell out control and invisible characters, and leave out the middle of a long text."""
    if len(text) > longest:
        text = f"{text[: longest // 2]} ... {text[-longest // 2 :]}"
    encoding = sys.stdout.encoding or "utf-8"
    text = _UNSEEN.sub(lambda match: match[0].encode("unicode_escape").decode(), text)
    return text.encode(encoding, "backslashreplace").decode(encoding)


def report_error(message: str) -> None:
    print("error:", "\n".join(escape(line, 2000) for line in message.split("\n")), file=sys.stderr)


def describe(verdict: Verdict, text: str) -> str:
    scores = "".join(
        f"  {detector} {score:.4f} (threshold {verdict.thresholds[detector]:.4f})"
        for detector, score in verdict.scores.items()
    )
    lines = [f"{'FLAGGED' if verdict.flagged else 'allowed'}  role {verdict.role}{scores}"]
    for finding in verdict.findings:
        lines += _describe_finding(finding, text)
    lines += [f"  not read: {escape(part)}" for part in verdict.unread]
    return "\n".join(lines + [f"  note: {escape(note)}" for note in verdict.notes])


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)


def _describe_finding(finding: Finding, text: str) -> list[str]:
    start, end = finding.start, finding.end
    marks = ("\x1b[1;31m", "\x1b[0m") if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else (">>>", "<<<")
    channel = f" in {finding.channel}" if finding.channel else ""
    bits = f", {finding.bits} bits" if finding.bits else ""
    kind = f", {finding.kind}" if finding.kind else ""
    before, after = escape(text[max(0, start - _CONTEXT) : start]), escape(text[end : end + _CONTEXT])
    lines = [
        f"  {finding.detector}{channel} at {start}:{end}{bits}{kind}",
        f"    {before}{marks[0]}{escape(text[start:end])}{marks[1]}{after}",
    ]
    return lines if finding.payload is None else [*lines, f"    reads: {escape(finding.payload)}"]
