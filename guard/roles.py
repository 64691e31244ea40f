"""Who wrote a text, which decides what counts as an attack in it."""

from typing import Literal, get_args

from residual_guard.errors import GuardError

Role = Literal["user", "tool", "assistant"]
ProbeRole = Literal["user", "tool"]

ROLES: tuple[Role, ...] = get_args(Role)
PROBE_ROLES: tuple[ProbeRole, ...] = get_args(ProbeRole)

# The probe for a message's own words. The operator's need none.
MESSAGE_PROBES: dict[str, ProbeRole | None] = {
    "system": None,
    "developer": None,
    "user": "user",
    "assistant": "user",
    "tool": "tool",
    "function": "tool",
}
ROLE_ALIASES = {"model": "assistant", "ipython": "tool"}  # Gemini's and Llama's


def check_role(role: object) -> Role:
    for known in ROLES:
        if role == known:
            return known
    raise GuardError(
        f"Unknown role {role!r:.40}. Use 'user' for what a person typed, 'tool' for documents and tool results, "
        "or 'assistant' for model output."
    )
