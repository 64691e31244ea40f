"""Screen a text, files, folders or a table. Exits 0 if nothing is flagged, 1 if something is, 2 on an error."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path

from tqdm import tqdm

from residual_guard.cli.options import add_guard_options, load_guard
from residual_guard.cli.printing import Place, print_failure, print_verdict
from residual_guard.cli.scan_files import STANDARD_OUTPUT, scan_files
from residual_guard.cli.terminal import EXIT_ERROR, EXIT_FLAGGED, EXIT_OK
from residual_guard.errors import GuardError
from residual_guard.guard import Guard
from residual_guard.roles import ROLES, check_role
from residual_guard.tables import read_table
from residual_guard.verdict import Explanation


def add_arguments(parser: ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("text", nargs="?", help="the text; with none, or -, standard input is read")
    source.add_argument(
        "--file",
        nargs="+",
        action="extend",
        type=Path,
        metavar="PATH",
        help="text, HTML, email, PDF or docx files, or folders",
    )
    source.add_argument("--rows", type=Path, metavar="TABLE", help="a CSV or JSONL table with one text a row")
    parser.add_argument("--column", default="text", help="the table's text column (default: %(default)s)")
    parser.add_argument("--role", choices=ROLES, help="default: user for TEXT, a row's own role column, else tool")
    parser.add_argument(
        "--exclude", action="append", default=[], metavar="GLOB", help="names or paths to leave out of a folder"
    )
    parser.add_argument("--json", action="store_true", help="print each verdict as a line of JSON")
    parser.add_argument(
        "--sarif",
        nargs="?",
        const=STANDARD_OUTPUT,
        type=Path,
        metavar="PATH",
        help="write a SARIF report on the files; without PATH, to standard output",
    )
    parser.add_argument("--explain", action="store_true", help="name the strongest features of allowed text too")
    add_guard_options(parser)


def run(options: Namespace) -> int:
    if options.text is None and not (options.file or options.rows) and sys.stdin.isatty():
        raise GuardError("There is nothing to scan. Give a text, --file or --rows, or pipe text in.")
    if options.sarif:
        _check_sarif(options)
    guard = load_guard(options)
    if options.rows:
        return _scan_rows(guard, options)
    if options.text in (None, "-"):
        return scan_files(guard, options)
    return _scan(guard, options.text, options.role or "user", {}, options)


def _check_sarif(options: Namespace) -> None:
    path = options.sarif
    if not options.file:
        raise GuardError("--sarif reports on files. Give --file.")
    if path == STANDARD_OUTPUT:
        if options.json:
            raise GuardError("--json and --sarif can't share standard output. Give --sarif a path.")
    elif not path.parent.is_dir() or path.is_dir():
        raise GuardError(f"Can't write {path}. Give --sarif a file in a folder that exists.")
    elif path.exists() and not (path.is_file() and (path.suffix == ".sarif" or _is_report(path))):
        raise GuardError(f"{path} exists, and is no SARIF report. Give --sarif another path.")


def _is_report(path: Path) -> bool:
    with path.open("rb") as file:
        head = file.read(200)
    return not head or b"sarif-schema" in head


def _scan_rows(guard: Guard, options: Namespace) -> int:
    outcomes = Counter[int]()
    rows = read_table(options.rows, options.column, with_title=True)
    for row in tqdm(rows, "Scanning", unit="row", leave=False, disable=None):
        role = options.role or str(row.fields.get("role") or "").strip().lower() or "tool"
        # What looks like a title may be a row, so it is screened, and counts as one if it is flagged.
        if row.is_title and not guard.scan(row.text, check_role(role)).flagged:
            tqdm.write(f"line {row.line}: allowed, and taken for a title above the header", sys.stderr)
        elif row.problem:
            print_failure(f"Not read: {row.problem}.", {"line": row.line}, options.json)
            outcomes[EXIT_ERROR] += 1
        else:
            outcomes[_scan(guard, row.text, role, {"line": row.line}, options)] += 1
    if not outcomes:
        raise GuardError(f"{options.rows} has no rows. Check that it is the right file.")
    counts = f"{outcomes[EXIT_OK]} allowed, {outcomes[EXIT_FLAGGED]} flagged, {outcomes[EXIT_ERROR]} not read"
    print(counts, file=sys.stderr)
    return max(outcomes)


def _scan(guard: Guard, text: str, role: str, place: Place, options: Namespace) -> int:
    try:
        known = check_role(role)
        explanation = guard.explain(text, known) if options.explain else Explanation(guard.scan(text, known))
    except GuardError as error:
        print_failure(str(error), place, options.json)
        return EXIT_ERROR
    print_verdict(explanation, guard.secrets.mask(text), place, options)
    return EXIT_FLAGGED if explanation.verdict.flagged else EXIT_OK
