"""Turns chat messages and tool definitions into segments to screen, each with the probe that its role calls for."""

from residual_guard.chat.formats import PLAIN_TEMPLATE
from residual_guard.chat.messages import Message, Untrusted, read_chat, read_messages, read_tools, tool_segment
from residual_guard.chat.segments import Block, ConversationEntry, Segment, Turn, link

__all__ = [
    "PLAIN_TEMPLATE",
    "Block",
    "ConversationEntry",
    "Message",
    "Segment",
    "Turn",
    "Untrusted",
    "link",
    "read_chat",
    "read_messages",
    "read_tools",
    "tool_segment",
]
