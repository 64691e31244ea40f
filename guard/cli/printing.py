"""Prints what `scan` has to say of one input, as text or as a line of JSON."""

import json
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict

from tqdm import tqdm

from residual_guard.cli.terminal import describe, escape, report_error
from residual_guard.verdict import Explanation, Feature, Finding

Place = dict[str, str | int]  # the file or line that an input came from


def print_verdict(
    explanation: Explanation,
    masked: str,
    place: Place,
    options: Namespace,
    line_and_column: Callable[[int], tuple[int, int]] | None = None,
) -> None:
    verdict = explanation.verdict
    if options.json:
        fields = asdict(explanation) if options.explain else {}
        explained = {name: value for name, value in fields.items() if name != "verdict"}
        tqdm.write(json.dumps({**place, **verdict.to_dict(), **explained}))
        return
    lines = [_label(place) + describe(verdict, masked)]
    for finding in verdict.findings:
        position = "line {}, column {}".format(*line_and_column(finding.start)) if line_and_column else ""
        if where := ", ".join(filter(None, [position, whereabouts(finding)])):
            lines.append(f"  the finding at {finding.start}:{finding.end} is in {escape(where)}")
    tqdm.write("\n".join([*lines, *_features(explanation)]))


def print_failure(message: str, place: Place, as_json: bool) -> None:
    with tqdm.external_write_mode():
        report_error(_label(place) + message)
        if as_json:
            print(json.dumps({**place, "error": message}))


def whereabouts(finding: Finding) -> str:
    invisible = finding.invisible and f"invisible ({finding.invisible})"
    return ", ".join(filter(None, [finding.part, f"page {finding.page}" if finding.page else "", invisible]))


def _label(place: Place) -> str:
    return "".join(f"{name} {escape(str(value))}: " for name, value in place.items())


def _features(explanation: Explanation) -> Iterator[str]:
    def lines(heading: str, features: Sequence[Feature]) -> Iterator[str]:
        yield f"  {heading}, in log-odds:"
        yield from (f"    {f.contribution:+6.2f}  {escape(f.label, 120)} (#{f.id})" for f in features)

    cited = [finding for finding in explanation.verdict.findings if finding.features]
    for finding in cited:
        part = "decided" if finding.features_decided else "support"
        yield from lines(f"features that {part} the finding at {finding.start}:{finding.end}", finding.features)
    if explanation.features and not cited:
        yield from lines("features behind the highest score", explanation.features)
