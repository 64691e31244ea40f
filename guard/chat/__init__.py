"""Turns chat messages and tool definitions into segments to screen, each with the probe that its role calls for."""

from residual_guard.chat.layout import PLAIN_TEMPLATE
from residual_guard.chat.messages import Message, Segment, Turn, Untrusted, read_messages, read_tools, tool_segment
from residual_guard.chat.roles import PROBE_ROLES, ROLES, ProbeRole, Role, check_role

__all__ = [
    "PLAIN_TEMPLATE",
    "PROBE_ROLES",
    "ROLES",
    "Message",
    "ProbeRole",
    "Role",
    "Segment",
    "Turn",
    "Untrusted",
    "check_role",
    "read_messages",
    "read_tools",
    "tool_segment",
]
