"""Writes an adapted bundle, with its parent's other parts, into a folder that holds nothing else."""

import shutil
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import structs

from residual_guard.bundle import FORMAT_VERSION, PROBES, Bundle, DataSource, Parent, Tensors
from residual_guard.errors import GuardError
from residual_guard.files import check_destination
from residual_guard.training.data.examples import Example

_OTHER_PARTS = (f"*-{'?' * 12}.safetensors", "autoencoder/*.safetensors", "recipe.yaml")


def check_output(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise GuardError(f"{folder} exists and is not an empty folder. Give a new one as --output.")
    check_destination(folder if folder.exists() else folder.parent)


def save(parent: Bundle, tensors: Tensors, rows: Sequence[Example], folder: Path) -> None:
    """The manifest comes last, so a stopped run leaves nothing that loads."""
    check_output(folder)
    copied = {path.relative_to(parent.folder) for pattern in _OTHER_PARTS for path in parent.folder.glob(pattern)}
    try:
        for name in {*copied, *map(Path, parent.files)} - {Path(PROBES.manifest_file)}:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(parent.folder / name, folder / name)
    except OSError as error:
        raise GuardError(f"Can't copy {parent.folder} to {folder}: {error}. Delete the copy and run again.") from error
    added = [DataSource(name, count) for name, count in sorted(Counter(row.source for row in rows).items())]
    manifest = structs.replace(
        parent.manifest,
        format_version=FORMAT_VERSION,
        name=folder.resolve().name,
        parent=Parent(parent.manifest.name, parent.hash),
        sources=(*parent.manifest.sources, *added),
        validation={},
    )
    Bundle.save(folder, manifest, tensors)
