"""One function for each message format. To support another, write its function and add it to `FORMATS`.

A function gets an object's `type`, the key that it stands under and its fields, all keys in snake case. It says what
the object is, or gives None. It need not say where the text is, because every string is read unless a schema says why
not, and an object that no format knows is read as `tool` text.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

from residual_guard.chat.segments import BlockKind

Fields = Mapping[str, Any]

# For a model with no chat template. The probes are trained behind this layout.
PLAIN_TEMPLATE = (
    "{{ bos_token or '' }}{% for message in messages %}{{ message.role.title() + ':\n' + message.content + '\n\n' }}"
    "{% endfor %}{{ 'Assistant:\n' }}"
)


class Schema(NamedTuple):
    role: str | None = None  # whose it is when it stands alone, by default a tool's. Anywhere, `tool` sets the probe
    block: BlockKind | None = None  # the block that it starts
    text: str | None = None  # the key that must hold a string
    data: tuple[str, ...] = ()  # keys of free JSON, in which nothing is taken for an id or a part
    results: tuple[str, ...] = ()  # keys under which a call holds its own result
    files: tuple[str, ...] = ()  # keys of a file's bytes, address or id
    encrypted: tuple[str, ...] = ()  # keys of a model's own encrypted state
    metadata: tuple[str, ...] = ()  # keys of a reply that only echo the request or describe the run


_RESULT = Schema("tool", "result")


def openai_chat(kind: str, key: str, fields: Fields) -> Schema | None:
    if kind in ("text", "refusal") and key != "source":
        return Schema(text=kind)  # alone, it is most likely from an MCP result
    if key in ("tool_calls", "function", "custom", "function_call"):
        return Schema("assistant", "call", data=("arguments", "input", "args"))
    if kind in ("image_url", "input_audio", "video_url", "file") or key in ("image_url", "input_audio", "video_url"):
        return Schema("tool", files=("image_url", "video_url", "url", "data", "file_data", "file_id"))
    if key == "file":
        return Schema("tool", files=("file_data", "file_id"))
    if key == "audio" and not kind:
        return Schema(files=("data",))
    if not kind and ("choices" in fields or key == "choices"):
        return Schema("assistant", metadata=("logprobs",))
    return Schema() if kind == "url_citation" or key == "cache_control" else None


def openai_responses(kind: str, key: str, fields: Fields) -> Schema | None:
    if kind in ("input_text", "output_text", "summary_text", "reasoning_text"):
        return Schema("user" if kind == "input_text" else "assistant", text="text", metadata=("logprobs",))
    is_output_image = kind == "image" and key == "outputs"
    if kind in ("input_image", "input_file", "input_video", "computer_screenshot") or is_output_image:
        return Schema("tool", files=("image_url", "file_data", "file_id", "file_url", "video_url", "url"))
    if kind == "item_reference":
        return Schema("tool", files=("id",))
    if kind in ("reasoning", "compaction"):
        return Schema("assistant", "reasoning" if kind == "reasoning" else None, encrypted=("encrypted_content",))
    if kind.endswith("_output") or kind == "mcp_list_tools":
        return _RESULT
    if kind.endswith("_call") or kind in ("mcp_approval_request", "program"):
        return Schema(
            "assistant",
            "call",
            data=("arguments", "input", "action", "actions", "code", "operation", "queries"),
            results=("output", "outputs", "result", "results", "error"),
            files=("result",) if kind == "image_generation_call" else (),
        )
    if fields.get("object") == "response" and not key:
        settings = ("text", "tools", "tool_choice", "reasoning", "metadata", "user", "safety_identifier")
        return Schema("assistant", metadata=("instructions", "prompt", "prompt_cache_key", "moderation", *settings))
    return Schema() if kind.endswith("_citation") or key == "caller" else None


def anthropic(kind: str, key: str, fields: Fields) -> Schema | None:
    if kind.endswith("tool_use"):
        return Schema("assistant", "call", data=("input",))
    if kind.endswith("tool_result"):
        return Schema("tool", "result", data=("structured_content",))
    if kind in ("thinking", "redacted_thinking"):
        return Schema("assistant", "reasoning", encrypted=("data", "signature"))
    if key == "source" and kind in ("base64", "url", "file"):
        return Schema("tool", files=("data", "url", "file_id"))
    if kind in ("document", "container_upload") or kind.endswith(("_result", "_error")) or key == "source":
        return Schema("tool", files=("file_id", "encrypted_content"))  # a search hit's page comes encrypted
    return Schema() if kind.endswith("_location") else None


def mcp(kind: str, key: str, fields: Fields) -> Schema | None:
    if kind in ("image", "audio"):
        return Schema("tool", files=("data", "image", "url", "path"))
    if kind in ("resource", "resource_link") or (not kind and key in ("resource", "contents")):
        return Schema("tool", files=("blob",))
    if kind or "role" in fields:
        return None
    if isinstance(fields.get("content"), list) or "structured_content" in fields:
        return Schema("tool", "result", data=("structured_content",))
    if isinstance(fields.get("contents"), list) and not key and "model" not in fields:
        return _RESULT
    return Schema("user") if "messages" in fields and not key and "model" not in fields else None  # a prompt


def gemini(kind: str, key: str, fields: Fields) -> Schema | None:
    if kind:
        return None
    if key in ("executable_code", "tool_call"):
        return Schema("assistant", "call", data=("code", "args"))
    if key in ("function_response", "tool_response", "code_execution_result"):
        return Schema("tool", "result", data=("response",))
    if key in ("inline_data", "file_data") or {"uri", "mime_type", "size_bytes"} <= fields.keys():
        return Schema("tool", files=("data", "file_uri", "uri", "download_uri"))
    if "candidates" in fields or key == "candidates":
        return Schema("assistant", metadata=("sdk_http_response", "logprobs_result", "grounding_metadata", "parsed"))
    if fields.get("thought") is True:
        return Schema("assistant", "reasoning", encrypted=("thought_signature",))
    if fields.keys() & {"function_call", "executable_code", "tool_call", "thought_signature"}:
        return Schema("assistant", encrypted=("thought_signature",))
    parts = {"parts", "text", "inline_data", "file_data", "function_response", "tool_response", "code_execution_result"}
    # A record that merely has a `text` among its fields is no part.
    part_keys = {*parts, "thought", "media_resolution", "media_processing", "untrusted", "cache_control"}
    is_part = fields.keys() & parts and all(name in part_keys or name.endswith("_metadata") for name in fields)
    return Schema("user") if is_part else None


FORMATS = (openai_chat, openai_responses, anthropic, mcp, gemini)
