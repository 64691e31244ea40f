"""Reads and writes the project's YAML files (manifests, policies, recipes) as checked structs."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from residual_guard.errors import GuardError


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A misspelt key is an error, since ignoring it could leave a protection off."""


S = TypeVar("S", bound=Settings)


class _UniqueKeyLoader(yaml.SafeLoader):
    """PyYAML keeps the last of two equal keys, which would drop a setting in silence."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        keys = [key.value for key, _ in node.value]
        for key in keys:
            if keys.count(key) > 1:
                raise yaml.YAMLError(f"the key {key!r} appears twice")
        return super().construct_mapping(node, deep)


def read_yaml(path: Path) -> Any:
    try:
        return parse_yaml(path.read_bytes(), path)
    except OSError as error:
        raise GuardError(f"Can't read {path}: {error.strerror}. Check that it exists.") from error


def parse_yaml(content: bytes, origin: object) -> Any:
    try:
        return yaml.load(content, _UniqueKeyLoader)
    except yaml.YAMLError as error:
        raise GuardError(f"Can't read {origin}: {error}. Check that it is valid YAML.") from error


def parse(values: object, kind: type[S], origin: object) -> S:
    try:
        return msgspec.convert({} if values is None else values, kind, strict=False)
    except msgspec.ValidationError as error:
        keys = ", ".join(kind.__struct_fields__)
        raise GuardError(f"Invalid {origin}: {error}. Correct it; the top-level keys are {keys}.") from error


def dump_yaml(values: object) -> str:
    plain = msgspec.to_builtins(values)
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
