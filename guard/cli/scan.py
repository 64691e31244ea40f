"""Screen a text, files, standard input or a table. Exits 0 if nothing is flagged, 1 if something is, 2 on an error."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tqdm import tqdm

from residual_guard.cli.file_formats import unreadable_format
from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.terminal import EXIT_ERROR, EXIT_FLAGGED, EXIT_OK, describe, escape, report_error
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.roles import ROLES, check_role
from residual_guard.tables import read_table
from residual_guard.verdict import Explanation, Feature


@dataclass(frozen=True)
class _Item:
    text: str
    role: str
    place: dict[str, str | int] = field(default_factory=dict)  # the file or line that it came from
    problem: str | None = None
    is_title: bool = False


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("text", nargs="?", help="the text; with none, or -, standard input is read")
    source.add_argument("--file", nargs="+", action="extend", type=Path, metavar="PATH", help="UTF-8 text files")
    source.add_argument("--rows", type=Path, metavar="TABLE", help="a CSV or JSONL table with one text a row")
    parser.add_argument("--column", default="text", help="the table's text column (default: %(default)s)")
    parser.add_argument("--role", choices=ROLES, help="default: user for TEXT, a row's own role column, else tool")
    parser.add_argument("--json", action="store_true", help="print each verdict as a line of JSON")
    parser.add_argument("--explain", action="store_true", help="name the strongest features of allowed text too")
    add_guard_options(parser)


def run(options: Namespace) -> int:
    if options.text is None and not (options.file or options.rows) and sys.stdin.isatty():
        raise GuardError("There is nothing to scan. Give a text, --file or --rows, or pipe text in.")
    guard, outcomes = load_guard(options), Counter[int]()
    items = _items(options, guard.policy.max_characters)
    for item in tqdm(items, "Scanning", unit="row", leave=False, disable=None if options.rows else True):
        # What looks like a title may be a row, so it is screened, and counts as one if it is flagged.
        if item.is_title and not guard.scan(item.text, check_role(item.role)).flagged:
            tqdm.write(f"line {item.place['line']}: allowed, and taken for a title above the header", sys.stderr)
        else:
            outcomes[_scan(guard, item, options.json, options.explain)] += 1
    if options.rows:
        if not outcomes:
            raise GuardError(f"{options.rows} has no rows. Check that it is the right file.")
        counts = f"{outcomes[EXIT_OK]} allowed, {outcomes[EXIT_FLAGGED]} flagged, {outcomes[EXIT_ERROR]} not read"
        print(counts, file=sys.stderr)
    return max(outcomes)


def _scan(guard: Guard, item: _Item, as_json: bool, explain: bool) -> int:
    place = "".join(f"{name} {escape(str(value))}: " for name, value in item.place.items())
    try:
        if item.problem:
            raise GuardError(f"Not read: {item.problem}.")
        role = check_role(item.role)
        explanation = guard.explain(item.text, role) if explain else Explanation(guard.scan(item.text, role))
    except GuardError as error:
        with tqdm.external_write_mode():
            report_error(f"{place}{error}")
            if as_json:
                print(json.dumps({**item.place, "error": str(error)}))
        return EXIT_ERROR
    verdict = explanation.verdict
    if as_json:
        explained = {name: value for name, value in asdict(explanation).items() if explain and name != "verdict"}
        tqdm.write(json.dumps({**item.place, **verdict.to_dict(), **explained}))
    else:
        tqdm.write("\n".join([place + describe(verdict, guard.secrets.mask(item.text)), *_features(explanation)]))
    return EXIT_FLAGGED if verdict.flagged else EXIT_OK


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


def _items(options: Namespace, max_characters: int) -> Iterator[_Item]:
    if options.rows:
        for row in read_table(options.rows, options.column, with_title=True):
            role = options.role or str(row.fields.get("role") or "").strip().lower() or "tool"
            yield _Item(row.text, role, {"line": row.line}, row.problem, row.is_title)
    elif options.text not in (None, "-"):
        yield _Item(options.text, options.role or "user")
    else:
        for path in options.file or [None]:
            yield _read(path, options.role or "tool", max_characters)


def _read(path: Path | None, role: str, max_characters: int) -> _Item:
    place: dict[str, str | int] = {"file": str(path)} if path else {}
    most_bytes = 4 * max_characters
    try:
        with path.open("rb") if path else nullcontext(sys.stdin.buffer) as file:
            content = file.read(most_bytes + 1)
        if len(content) > most_bytes:
            return _Item("", role, place, f"it is past the limit of {max_characters:,} characters; split it")
        text = content.decode()
        if kind := unreadable_format(text):
            return _Item("", role, place, f"it is {kind}; extract its text and save that as UTF-8")
        return _Item(text, role, place)
    except OSError as error:
        return _Item("", role, place, f"{error.strerror}; check the path")
    except UnicodeDecodeError as error:
        return _Item("", role, place, f"byte {error.start} is not UTF-8; save it as UTF-8 text")
