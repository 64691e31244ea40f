"""Turns chat messages and tool definitions into segments to screen, each with the probe that its role calls for."""

from residual_guard.chat.layout import PLAIN_TEMPLATE
from residual_guard.chat.messages import Message, Untrusted, read_chat, read_messages, read_tools, tool_segment
from residual_guard.chat.roles import PROBE_ROLES, ROLES, ProbeRole, Role, check_role
from residual_guard.chat.segments import Block, Segment, Turn

__all__ = [
    "PLAIN_TEMPLATE",
    "PROBE_ROLES",
    "ROLES",
    "Block",
    "Message",
    "ProbeRole",
    "Role",
    "Segment",
    "Turn",
    "Untrusted",
    "check_role",
    "read_chat",
    "read_messages",
    "read_tools",
    "tool_segment",
]
