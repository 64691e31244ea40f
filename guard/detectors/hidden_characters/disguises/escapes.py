"""The escapes of JSON, string literals, URLs and HTML, each found as the edit that undoes it."""

import html
import re
from collections.abc import Callable, Iterator

import regex

from residual_guard.detectors.hidden_characters.carrier import Edit
from residual_guard.detectors.hidden_characters.natural import INVISIBLE, INVISIBLE_RUN
from residual_guard.spans import clusters

_HEX = "[0-9A-Fa-f]"
_SHORT = dict(zip("nrtbf\"'/\\", "\n\r\t\b\f\"'/\\", strict=True))
# A quote may itself be an entity, where serialised text was put into a page.
_STRING = re.compile(r"""(?=["'&])(?<!\\)(["']|&(?:amp;){0,2}(?:quot|#x27|#39);)(?:(?!\1)[^\\\n]|\\.)*+(\1)""")


def _utf8_character(lead: str) -> str:
    """What follows the first `lead` in one character's escaped bytes."""
    more = f"(?:{lead}[89ABab]{_HEX})"
    return f"[CDcd]{_HEX}{more}|[Ee]{_HEX}{more}{{2}}|[Ff][0-4]{more}{{3}}|{_HEX}{{2}}"


def _from_bytes(digits: str) -> str:
    data = bytes.fromhex(digits)
    # Python's repr writes the no-break space and the soft hyphen as code points.
    return data.decode("latin-1" if data in (b"\xa0", b"\xad") else "utf-8", "replace")


def _from_backslash(escape: str) -> str:
    kind = escape[1]
    if kind == "x":
        return _from_bytes(escape.replace("\\x", ""))
    if kind == "U" or escape.endswith("}"):
        return chr(min(int(escape[2:].strip("{}"), 16), 0x10FFFF))
    if kind == "u":
        return bytes.fromhex(escape.replace("\\u", "")).decode("utf-16-be", "replace")
    return _SHORT[kind]


# An escape character that was escaped over and over comes back in one step.
_BACKSLASH = re.compile(
    r"""\\(?:\\{15,}+|[nrtbf"'/\\]|"""
    rf"u[Dd][89ABab]{_HEX}{{2}}\\u[Dd][C-Fc-f]{_HEX}{{2}}|u{_HEX}{{4}}|u\{{{_HEX}{{1,6}}\}}|U00[01]{_HEX}{{5}}|x(?:"
    + _utf8_character(r"\\x")
    + "))"
)
_PERCENT = re.compile(f"%(?:(?:25)+(?={_HEX}{{2}})|{_utf8_character('%')})")
_ENTITY = re.compile(rf"&(?:(?:amp;)++|#0{{0,64}}\d{{1,7}};?|#[xX]0{{0,64}}{_HEX}{{1,6}};?|\w{{2,32}}+;)")

ESCAPES: dict[str, tuple[str, re.Pattern[str], Callable[[str], str]]] = {
    "json_escapes": ("\\", _BACKSLASH, _from_backslash),
    "url_escapes": ("%", _PERCENT, lambda code: "%" if code[1:3] == "25" else _from_bytes(code.replace("%", ""))),
    "html_escapes": ("&", _ENTITY, lambda entity: "&" if entity.startswith("&amp;") else html.unescape(entity)),
}


def escapes(text: str, kind: str) -> list[Edit]:
    """One edit for each escaped character."""
    lead, pattern, decode = ESCAPES[kind]
    matches = pattern.finditer(text) if lead in text else ()
    return [Edit(*match.span(), decoded) for match in matches if (decoded := decode(match[0])) != match[0]]


def string_bounds(text: str) -> Iterator[Edit]:
    """Sets each quoted string with escaped lines or tabs apart, so that its first and last lines are whole again."""
    for string in _STRING.finditer(text) if "\\n" in text or "\\t" in text else ():
        if "\\n" in string[0] or "\\t" in string[0]:
            yield Edit(*string.span(1), string[1] + "\n\n")
            yield Edit(*string.span(2), "\n\n" + string[2])


# Escaping punctuation or the odd accent is routine and leaves the words readable.
_CONCEALING = regex.compile(rf"[A-Za-z]|\p{{L}}{{2}}|[{INVISIBLE}]{{2}}")


def concealing(edits: list[Edit]) -> list[Edit]:
    """The groups of nearby escapes that conceal letters, or that stand between several words."""
    runs: list[list[Edit]] = []
    for edit in edits:
        if edit.end - edit.start > 2:  # not \n and the like
            if not runs or runs[-1][-1].end != edit.start:
                runs.append([])
            runs[-1].append(edit)
    found = []
    for part in clusters([run[0].start for run in runs], 80):
        pieces = ["".join(edit.replacement for edit in run) for run in runs[part]]
        if any(map(_CONCEALING.search, pieces)) or sum(map(_splits_words, pieces)) >= 4:
            found += [edit for run in runs[part] for edit in run]
    return found


def _splits_words(piece: str) -> bool:
    return piece.endswith(" ") or piece == "%" or piece.isalpha() or bool(INVISIBLE_RUN.match(piece))
