"""`scan` for files, folders and standard input."""

import json
import os
import sys
from argparse import Namespace
from collections import Counter
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from residual_guard.cli.folders import FolderEntry, list_folder
from residual_guard.cli.printing import print_failure, print_verdict
from residual_guard.cli.sarif import Lines, SarifReport
from residual_guard.cli.terminal import EXIT_ERROR, EXIT_FLAGGED, EXIT_OK, escape
from residual_guard.documents import BinaryFile, Document, read_file
from residual_guard.errors import GuardError
from residual_guard.files import replace_file
from residual_guard.guard import Guard
from residual_guard.roles import check_role
from residual_guard.verdict import Explanation

_STATUSES = {"allowed": EXIT_OK, "flagged": EXIT_FLAGGED, "not read in full": EXIT_ERROR, "media or links": EXIT_OK}
STANDARD_OUTPUT = Path("-")


def scan_files(guard: Guard, options: Namespace) -> int:
    scan = _Scan(guard, options)
    if not options.file:
        return _STATUSES[scan.file(None)]
    entries, folders = list[tuple[FolderEntry, bool]](), [path for path in options.file if os.path.isdir(path)]  # noqa: PTH112
    for path in options.file:
        if path not in folders:
            entries.append((FolderEntry(path), False))
            continue
        # An earlier report quotes the attacks that it found.
        found = [own for own in list_folder(path, options.exclude) if not _is_same(own.path, options.sarif)]
        entries += [(entry, True) for entry in found or [FolderEntry(path, "it has no files; check the path")]]
    files = {Path(os.path.realpath(entry.path)) for entry, _ in entries if not entry.target}
    scanned = files | {Path(os.path.realpath(folder)) for folder in folders}
    scanned |= {parent for file in files for parent in file.parents if not scanned.isdisjoint(parent.parents)}

    outcomes = Counter[str]()
    for entry, in_folder in tqdm(entries, "Scanning", unit="file", leave=False, disable=None if entries[1:] else True):
        if entry.problem:
            outcome = scan.failure(entry.path, f"Not read: {entry.problem}.")
        elif entry.target in scanned:
            outcome = scan.left_out(entry.path, "it is a link, and what it leads to is scanned", is_covered=True)
        elif entry.target:
            outcome = scan.failure(entry.path, "Not read: it links to something outside the scan; name or exclude it.")
        else:
            outcome = scan.file(entry.path, in_folder)
        outcomes[outcome] += 1
    if folders:
        print(", ".join(f"{outcomes[outcome]} {outcome}" for outcome in _STATUSES), file=sys.stderr)
    if options.sarif == STANDARD_OUTPUT:
        sys.stdout.write(scan.report.dumps())
    elif options.sarif:
        replace_file(options.sarif, scan.report.dumps().encode())
    return max(_STATUSES[outcome] for outcome in outcomes)


def _is_same(path: Path, other: Path | None) -> bool:
    return other is not None and path.name == other.name and path.parent.resolve() == other.parent.resolve()


class _Scan:
    """Each method reports on one file, and returns its outcome."""

    def __init__(self, guard: Guard, options: Namespace) -> None:
        self._guard, self._options, self.report = guard, options, SarifReport()
        self._prints = options.sarif != STANDARD_OUTPUT

    def file(self, path: Path | None, in_folder: bool = False) -> str:
        """With no path, standard input is read."""
        try:
            document = read_file(path or sys.stdin.buffer, max_characters=self._guard.policy.max_characters)
            return self._document(document, path, in_folder)
        except GuardError as error:
            if path and in_folder and isinstance(error, BinaryFile):
                return self.left_out(path, "it is a picture or other media")
            return self.failure(path, str(error))

    def _document(self, document: Document, path: Path | None, in_folder: bool) -> str:
        guard, options, role = self._guard, self._options, check_role(self._options.role or "tool")
        explanation = guard.explain(document.text, role) if options.explain else None
        if not explanation or document.regions or document.unread:
            verdict = guard.scan_file(document, role)
            explanation = replace(explanation, verdict=verdict) if explanation else Explanation(verdict)
        verdict = explanation.verdict
        masked = guard.secrets.mask(document.text) if verdict.flagged else ""
        if path:
            self.report.add_verdict(path, verdict, document, masked)
        is_quiet = in_folder and not (options.json or options.explain or verdict.flagged or verdict.unread)
        if self._prints and not is_quiet:
            lines = Lines(document.text).at if verdict.flagged and document.is_verbatim else None
            print_verdict(explanation, masked, {"file": str(path)} if path else {}, options, lines)
        return "not read in full" if document.is_partial else "flagged" if verdict.flagged else "allowed"

    def failure(self, path: Path | None, message: str) -> str:
        if path:
            self.report.add_unread(path, message, is_error=True)
        print_failure(message, {"file": str(path)} if path else {}, self._options.json)
        return "not read in full"

    def left_out(self, path: Path, cause: str, is_covered: bool = False) -> str:
        if self._guard.policy.block_unread and not is_covered:
            return self.failure(path, f"Not read: {cause}, and the policy sets block_unread.")
        self.report.add_unread(path, f"Not read: {cause}.", is_error=False)
        if self._options.json:
            tqdm.write(json.dumps({"file": str(path), "unread": [cause]}))
        elif self._prints:
            tqdm.write(f"file {escape(str(path))}: not read: {cause}")
        return "media or links"
