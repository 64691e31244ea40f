"""What a deployment changes about the guard's defaults."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from residual_guard.errors import GuardError
from residual_guard.roles import ProbeRole
from residual_guard.secrets import Secret
from residual_guard.settings import Settings, parse, read_yaml
from residual_guard.verdict import Kind

Head = Literal["linear", "hidden", "features", "attention"]
Threshold = Annotated[float, msgspec.Meta(gt=0, lt=1)]
Host = Annotated[str, msgspec.Meta(pattern=r"^(\*\.)?[\w-]+(\.[\w-]+)*$")]


class Thresholds(Settings, frozen=True, omit_defaults=True):
    injection: dict[ProbeRole, Threshold] = msgspec.field(default_factory=dict)
    hidden_tokens: Threshold | None = None
    hijacked_action: Threshold | None = None
    kinds: dict[ProbeRole, dict[Kind, Threshold]] = msgspec.field(default_factory=dict)


class Policy(Settings, frozen=True, omit_defaults=True):
    """docs/policy.md describes each key."""

    mode: Literal["block", "redact", "monitor"] = "block"
    detectors: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)] | None = None
    thresholds: Thresholds = Thresholds()
    head: Head | None = None
    early_exit: bool = True
    second_reader: bool = True
    screen_system: bool = False
    block_unread: bool = False
    known_harmless: frozenset[str] = frozenset()
    allowed_hosts: tuple[Host, ...] = ()
    allowed_passages: tuple[Annotated[str, msgspec.Meta(pattern=r"\S")], ...] = ()
    max_characters: Annotated[int, msgspec.Meta(gt=0)] = 2_000_000
    bundle_hash: str | None = None
    secrets: tuple[str | Secret, ...] = ()

    def __post_init__(self) -> None:
        given = [self.secrets] if isinstance(self.secrets, str) else self.secrets
        if wrapped := tuple(Secret.of(secret) if isinstance(secret, str) else secret for secret in given):
            msgspec.structs.force_setattr(self, "secrets", wrapped)

    @property
    def enforces(self) -> bool:
        """Whether flagged text is stopped. `redact` blocks wherever cleaned text can't be put in its place."""
        return self.mode != "monitor"

    def runs(self, detector: str) -> bool:
        return self.detectors is None or detector in self.detectors


PolicySource = Policy | Mapping[str, Any] | str | os.PathLike[str] | None


def load_policy(source: PolicySource) -> Policy:
    """Check a policy given as a YAML file's path, a mapping or a `Policy`."""
    if isinstance(source, Policy):
        # A struct's constructor checks nothing, so a Policy takes the same route as a mapping.
        return msgspec.structs.replace(_parse(msgspec.to_builtins(source), "policy"), secrets=source.secrets)
    if isinstance(source, str | os.PathLike):
        return _parse(_read(Path(source)), f"policy {source}")
    return _parse(source, "policy")


# Parsers quote what they stumble on. These raise outside their handlers, so that no traceback holds the quotation.
def _read(path: Path) -> Any:
    try:
        return read_yaml(path)
    except GuardError as error:
        mark = getattr(error.__cause__, "problem_mark", None)
        if mark is None:
            raise
    raise GuardError(
        f"Can't read {path}: it is not valid YAML at line {mark.line + 1}, column {mark.column + 1}. "
        "Check its indentation, and put quotes around text with special characters."
    )


def _parse(values: object, origin: str) -> Policy:
    try:
        return parse(values, Policy, origin)
    except GuardError as error:
        if "$.secrets" not in str(error):
            raise
    raise GuardError(f"Invalid {origin}: `secrets` must be a list of quoted strings, {{env: NAME}} or {{file: PATH}}.")
