"""The on-disk cache of built readers and training activations."""

import hashlib
import logging
import os
import shutil
import stat
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import xxhash

from residual_guard.errors import GuardError

_log = logging.getLogger(__name__)
_CHECKSUM_FILE = "checksum"


def cache_root() -> Path:
    default = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "residual-guard"
    return Path(os.environ.get("RESIDUAL_GUARD_CACHE") or default)


def build_once(folder: Path, build: Callable[[Path], None], is_built: Callable[[Path], bool] = Path.is_dir) -> Path:
    """Have `build` fill `folder` unless it `is_built`. Other processes wait, and never see it half-written."""
    try:
        if is_built(folder):
            return folder
        from filelock import FileLock  # a warm start has no use for it

        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not is_built(folder):
                partial = Path(f"{folder}.partial")
                shutil.rmtree(partial, ignore_errors=True)
                partial.mkdir()
                build(partial)
                if folder.exists():
                    shutil.rmtree(folder)
                partial.rename(folder)
    except OSError as error:
        raise GuardError(
            f"Can't write {folder}: {error}. Set RESIDUAL_GUARD_CACHE to a writable folder, "
            "or have its owner run `residual-guard prepare`."
        ) from error
    return folder


def build_checked(folder: Path, build: Callable[[Path], None]) -> Path:
    """As `build_once`, but every call reads all the files, and builds them again if they have changed."""

    def build_and_record(partial: Path) -> None:
        build(partial)
        (partial / _CHECKSUM_FILE).write_bytes(_checksum(partial, folder))

    if _is_intact(folder):
        return folder
    if os.path.lexists(folder):
        _log.warning("The cached files in %s are damaged or unreadable, and must be built again.", folder)
    return build_once(folder, build_and_record, _is_intact)


@contextmanager
def readable_by_all(folder: Path) -> Iterator[None]:
    """Afterwards every user can read `folder`, and reach it through the cache and through any parent made meanwhile."""
    root = cache_root()
    above = [path for path in folder.parents if path.is_relative_to(root) or not os.path.lexists(path)]
    yield
    try:
        for path in (*above, folder, *folder.rglob("*")):
            mode, wanted = stat.S_IMODE(path.stat().st_mode), 0o555 if path.is_dir() else 0o444
            if mode & wanted != wanted:
                path.chmod(mode | wanted)
    except OSError as error:
        raise GuardError(f"Can't let other users read the cache: {error}. Prepare it as its owner.") from error


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _CHECKSUM_FILE).read_bytes() == _checksum(folder, folder)
    except OSError:
        return False


def _checksum(folder: Path, destination: Path) -> bytes:
    """It covers the last two names of `destination`, so sound files that were copied to the wrong place fail too."""
    digest = xxhash.xxh3_128(os.fsencode("/".join(destination.parts[-2:])))
    # A file manager may leave hidden files of its own.
    for path in sorted(folder.glob("[!.]*"), key=str):
        if path.name != _CHECKSUM_FILE:
            with path.open("rb") as file:
                digest.update(os.fsencode(path.name) + hashlib.file_digest(file, xxhash.xxh3_128).digest())
    return digest.hexdigest().encode()
