"""How a policy holds a secret."""

import os
from functools import cached_property
from pathlib import Path
from typing import Any

from residual_guard.errors import GuardError
from residual_guard.settings import Settings


class Secret(Settings, frozen=True, omit_defaults=True, dict=True):
    """Where a secret comes from. Its value is not a field, so no repr and no encoder of a policy can show it."""

    env: str | None = None
    file: str | None = None
    withheld: bool = False  # it was given in place, and stays behind when the policy is written out

    @classmethod
    def of(cls, value: str) -> "Secret":
        return _restore(None, None, True, value)

    @cached_property
    def value(self) -> str:
        if self.withheld:
            raise GuardError("It was withheld when the policy was written. Put it back, or name it by `env` or `file`.")
        if (self.env is None) == (self.file is None):
            raise GuardError("Give the secret itself, or one of `env` and `file`.")
        # Neither name is quoted, in case it is the secret, put in the wrong place.
        if self.env is not None:
            if self.env not in os.environ:
                raise GuardError("Its environment variable is not set. Set it, or remove the entry.")
            return os.environ[self.env].strip()
        try:
            return Path(str(self.file)).read_text("utf-8-sig").strip()
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or "it is not UTF-8 text"
        raise GuardError(f"Its file can't be read: {cause}. Check the path.")

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self.env, self.file, self.withheld, self.__dict__.get("value"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Secret) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.env, self.file))


def _restore(env: str | None, file: str | None, withheld: bool, value: str | None) -> Secret:
    secret = Secret(env=env, file=file, withheld=withheld)
    if value is not None:
        secret.__dict__["value"] = value
    return secret
