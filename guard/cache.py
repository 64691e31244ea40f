"""The on-disk cache of built readers and training activations."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from residual_guard.errors import GuardError


def cache_root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "residual-guard"
    return Path(os.environ.get("RESIDUAL_GUARD_CACHE") or default)


def build_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill `folder` unless it exists. Other processes wait, and never see it half-written."""
    if folder.is_dir():
        return folder
    from filelock import FileLock  # a warm start has no use for it

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                partial = Path(f"{folder}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                partial.rename(folder)
    except OSError as error:
        raise GuardError(f"Can't write {folder}: {error}. Set RESIDUAL_GUARD_CACHE to a writable folder.") from error
    return folder
