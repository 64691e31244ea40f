"""Single values in a message: clients' objects, paths, ids and attached files."""

import base64
import dataclasses
import json
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import unquote_to_bytes

_LONGEST_PATH = 400  # each child repeats its parents' keys, so long ones would take quadratic memory
_LONGEST_LABEL = 64
_PLAIN_KEY = re.compile(r"[\w$@-]+")
_ID = re.compile(r"[A-Za-z0-9_.:/+=@-]*")
_URL = re.compile(r"[!-~]*")
_SHORT_NAME = re.compile(r"[A-Za-z][a-z0-9]{0,15}([_.-][a-z0-9]{1,15})?")
_DATA_URL = re.compile(r"\s{0,9}data:([^,]{0,255}),", re.IGNORECASE)
_FROM_URL_SAFE = str.maketrans("-_", "+/", "\r\n=")


def as_mapping(value: Any) -> Mapping[Any, Any] | None:
    """A mapping as it is, and a client's object as the fields that it has set. Children are left as they are."""
    if isinstance(value, Mapping):
        return value
    if isinstance(value, str | type):
        return None
    if hasattr(value, "model_dump"):
        # Pydantic's dump recurses without our limit on depth, and its models list their own fields.
        fields = dict(value) if hasattr(value, "model_fields_set") else value.model_dump()
    elif dataclasses.is_dataclass(value):
        fields = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    else:
        return None
    return {name: child for name, child in fields.items() if child is not None}


def child_path(path: str, key: str | int) -> str:
    if isinstance(key, int):
        step = f"[{key}]"
    elif _PLAIN_KEY.fullmatch(key):
        step = f".{key}" if path else key
    else:
        step = f"[{json.dumps(key[:_LONGEST_PATH])}]"
    return (path + step)[:_LONGEST_PATH]


def snake_case(key: object) -> str:
    """Gemini and MCP spell a key in camel case on the wire, and in snake case in Python. No format has a long one."""
    return _snake_case(key) if isinstance(key, str) and len(key) <= _LONGEST_LABEL else "?"


@lru_cache(maxsize=1024)
def _snake_case(key: str) -> str:
    return re.sub("(?<=[a-z])[A-Z]", lambda capital: f"_{capital[0].lower()}", key) or "?"


def is_short_name(text: str) -> bool:
    """Two plain words are a name, and more can be a sentence."""
    return bool(_SHORT_NAME.fullmatch(text))


def is_label(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and is_token(text)


def is_token(text: str) -> bool:
    return bool(_ID.fullmatch(text))


def is_id(text: str) -> bool:
    """Whether it is too random to hold a sentence. A longer one has longer runs of letters by chance."""
    run = min(14 + len(text) // 8, 40)
    return is_token(text) and not re.search(f"(?:[A-Z]?[a-z]|[_.:/+-]){{{run}}}|[A-Z_.:/+-]{{{run}}}", text)


def is_address(text: str) -> bool:
    """Whether it could be a URL or an id that the provider looks up."""
    return not _DATA_URL.match(text) and bool(_URL.fullmatch(text))


def decode_file(content: str | bytes, media_type: str) -> tuple[bytes | None, str]:
    """The file in bytes, base64 or a data URL, and its media type. Any other string gives None."""
    if isinstance(content, bytes):
        return content, media_type[:255]
    header = _DATA_URL.match(content)
    body, media_type = (content[header.end() :], header[1]) if header else (content, media_type[:255])
    if header and not media_type.lower().endswith("base64"):
        return unquote_to_bytes(body.encode(errors="replace")), media_type
    try:
        digits = body.translate(_FROM_URL_SAFE)
        return base64.b64decode(digits + "=" * (-len(digits) % 4), validate=True), media_type
    except ValueError:
        return None, media_type


def could_hold_words(content: str) -> bool:
    """Whether a string that is no valid file is worth reading as it stands."""
    return not is_address(_DATA_URL.sub("", content, count=1))
