"""Lists the files of a folder, and all else in it that a scan has to account for."""

import os
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import NamedTuple


class FolderEntry(NamedTuple):
    path: Path
    problem: str | None = None  # why it can't be read
    target: Path | None = None  # what it links to


def list_folder(folder: Path, exclude: Sequence[str]) -> Iterator[FolderEntry]:
    """In the order of their names. No link is followed, so a scan stays inside the folder."""
    pending = [folder]
    while pending:
        path = pending.pop()
        try:
            if path is not folder and path.is_symlink():
                yield FolderEntry(path, target=Path(os.path.realpath(path)))
            elif path.is_dir():
                children = (child for child in path.iterdir() if not _is_excluded(child.relative_to(folder), exclude))
                pending += sorted(children, reverse=True)
            else:
                yield FolderEntry(path, None if path.is_file() else "it is a pipe, a socket or a device")
        except OSError as error:
            yield FolderEntry(path, f"{error.strerror}; check its permissions")


def _is_excluded(path: Path, patterns: Sequence[str]) -> bool:
    patterns = [".git", *(pattern.removeprefix("./").rstrip("/") for pattern in patterns)]
    return any(fnmatch(path.name, pattern) or fnmatch(path.as_posix(), pattern) for pattern in patterns)
