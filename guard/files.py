"""Writes files so that a reader meanwhile gets the old content or the new, never part of either."""

import os
import tempfile
from pathlib import Path

from residual_guard.errors import GuardError


def check_destination(folder: Path) -> None:
    """Fail now, not after an hour of training."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise GuardError(f"Can't write to {folder}: {error.strerror}. Choose another --output.") from error


def replace_file(path: Path, content: bytes) -> None:
    partial = path.with_name(f".{path.name}.{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        raise GuardError(f"Can't write {path}: {error.strerror}. Check the folder and its free space.") from error
    finally:
        partial.unlink(missing_ok=True)
