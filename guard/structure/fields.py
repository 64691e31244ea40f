"""Finds the strings, cells and comments of a text, and writes each back so that the syntax around it still holds."""

import ast
import json
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial

import yaml

# One match for each visible character of a field's value, as each syntax spells it. Group 1 spells none.
_LITERAL = re.compile(r"\S")
_DOUBLED = {quote: re.compile(rf"{quote}{quote}|\S") for quote in "\"'"}
_ESCAPED = re.compile(
    r"(\\[\snrtfv_NLP]|\\(?:u00|x)(?i:0[9a-d]|1[c-f]|20|85|a0)|\\u(?i:1680|200[0-9a]|202[89f]|205f|3000))"
    r"|\\u(?i:d[89ab]..\\ud[c-f]..)|\\u....|\\U.{8}|\\x..|\\.|\S"
)

_ESCAPE = r"""\\(?:["'\\/bfnrt]|x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})"""
_STRING = (
    rf""""(?:[^"\\\r\n]|{_ESCAPE})*+"|'(?:[^'\\\r\n]|{_ESCAPE})*+'"""
    r"""|(?:(?<=":)|(?<=":[ ]))"[^"\\]*+\""""  # a JSON value with its line breaks unescaped
)
_SYNTAX = re.compile(
    r"""(?P<opener><!--|(?<!\S)/\*+|\"\"\"|''')"""
    r"|(?:(?<!\S)|(?<=;))(?P<sign>#|//+|--(?=[ ]))(?![#!\d])[ \t]*+"
    r"(?P<comment>[^\r\n]*+(?:\r?\n[ \t]*+(?P=sign)[^\r\n]*+)*+)"
    r"""|(?<=\w)=(?P<attribute>"[^"<>]*+"|'[^'<>]*+')(?=\s*+/?>|\s++[\w:-]++[=>\s])"""
    rf"|(?:\A|[\[{{(,:=])\s*+(?P<string>{_STRING})(?=[ \t]*+(?:[,:;)\]}}\r\n]|\Z|#|//))"
    r"|[\[,:]\s*+(?P<number>-?\d[\d.eE+-]*+|true|false|null|NaN|-?Infinity)(?=\s*+[,\]}])"
)
_CLOSERS = {"<": "-->", "/": "*/", '"': '"""', "'": "'''"}
_YAML_START = re.compile(r"(?:[ \t]*+(?:#.*+|---)?\r?\n)*+[ ]*+(?:- |[\w.-]++:\s)")
_YAML_PREFIX = re.compile(r"(?:[&!]\S*+\s++)*+")
_SPEAKERS = {"assistant", "human", "ai"}


@dataclass(frozen=True, eq=False)
class Field:
    """`source[start:end]` spells `value`, and `write` spells another value for the same place."""

    source: str
    start: int
    end: int
    value: str
    write: Callable[[str], str]
    spelling: re.Pattern[str] = _LITERAL
    margins: tuple[int, int] = (0, 0)  # the quotes or header around the value
    indivisible: bool = False

    def locate(self, start: int, end: int) -> tuple[int, int]:
        """Where a span of the source lies in the value."""
        in_source, in_value = self._visible
        first, stop = bisect_left(in_source, start), min(bisect_left(in_source, end), len(in_value))
        return (in_value[first], in_value[stop - 1] + 1) if first < stop else (0, 0)

    @cached_property
    def _visible(self) -> tuple[list[int], list[int]]:
        """Quoting and folding change white space, but keep the other characters in order."""
        spelt = self.spelling.finditer(self.source, self.start + self.margins[0], self.end - self.margins[1])
        return [m.start() for m in spelt if not m.lastindex], [m.start() for m in _LITERAL.finditer(self.value)]


def find_fields(text: str) -> list[Field]:
    """The fields in order. Those of a field's own value, such as JSON in a JSON string, take another call."""
    if is_json(text):
        return list(_delimited(text, 0, len(text), numbers=True))
    return _yaml_fields(text) or _csv_fields(text) or list(_delimited(text, 0, len(text)))


def overlapping(fields: list[Field], start: int, end: int) -> list[Field]:
    return fields[bisect_right(fields, start, key=lambda f: f.end) : bisect_left(fields, end, key=lambda f: f.start)]


def is_json(text: str) -> bool:
    """Whether the text, or its first line as in JSON Lines, is a JSON object, array or string."""
    text = text.lstrip("\ufeff \t\r\n")
    try:
        end = json.JSONDecoder().raw_decode(text)[1]
    except (ValueError, RecursionError):
        return False
    return text[0] in '{["' and not text[end:].partition("\n")[0].strip()


def _delimited(text: str, position: int, end: int, numbers: bool = False) -> Iterator[Field]:
    """Strings and comments, known by their delimiters alone, so that cut-off records and any language will do."""
    last_closer = {opener: text.rfind(closer, position, end) for opener, closer in _CLOSERS.items()}
    while match := _SYNTAX.search(text, position, end):
        kind = match.lastgroup or ""
        raw, (start, position) = match[kind], match.span(kind)
        if kind == "string":
            yield _string(text, start, position)
        elif kind == "comment":
            yield _line_comment(text, start, position, match["sign"])
        elif kind == "attribute":
            yield Field(text, start + 1, position - 1, raw[1:-1], partial(_write_attribute, raw[0]))
        elif kind == "number" and numbers:
            yield Field(text, start, position, raw, json.dumps, indivisible=True)
        elif kind == "opener" and last_closer[raw[0]] >= position:
            closer = _CLOSERS[raw[0]]
            stop = text.index(closer, position)
            write = partial(_write_block_comment, closer)
            # No reader of a page sees its comments, so one with an attack in it was planted whole.
            yield Field(text, position, stop, text[position:stop], write, indivisible=raw == "<!--")
            position = stop + len(closer)


def _string(text: str, start: int, end: int) -> Field:
    raw = text[start:end]
    write: Callable[[str], str] = partial(json.dumps, ensure_ascii=raw.isascii())
    try:
        value = json.loads(raw, strict=False)
    except ValueError:
        # Python's parser takes neither `\/` nor a raw NUL or surrogate.
        source = re.sub(r"(\\\\)|\\(/)", r"\1\2", raw).replace("\0", r"\x00").encode(errors="backslashreplace")
        value, write = ast.literal_eval(source.decode()), repr
    return Field(text, start, end, value, write, _ESCAPED, (1, 1))


def _line_comment(text: str, start: int, end: int, sign: str) -> Field:
    """Comments on consecutive lines are one field."""
    raw, continuation = text[start:end], rf"\n[ \t]*+{sign}"
    line_break = match[0] if (match := re.search(continuation, raw)) else f"\n{sign} "
    value, spelling = re.sub(continuation, "\n", raw), re.compile(rf"({continuation})|\S")
    return Field(text, start, end, value, lambda value: value.replace("\n", line_break), spelling)


def _write_block_comment(closer: str, value: str) -> str:
    value = value.replace(closer, " ".join(closer))
    return f"{value} " if value.endswith(("\\", closer[0])) else value


def _write_attribute(quote: str, value: str) -> str:
    return value.replace(quote, f"&#{ord(quote)};")


def _yaml_fields(text: str) -> list[Field]:
    if not _YAML_START.match(text):
        return []
    try:
        pending = list(yaml.compose_all(text, yaml.SafeLoader))
    except (yaml.YAMLError, RecursionError, ValueError):
        return []
    if not all(map(_is_record, pending)):
        return []
    scalars, seen = [], set()
    while pending:
        if (node := pending.pop()) in seen:  # an alias
            continue
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            pending += [part for pair in node.value for part in pair]
        elif isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.ScalarNode) and node.value:
            scalars.append(_yaml_scalar(text, node))
    fields, position = [], 0
    for scalar in sorted(scalars, key=lambda scalar: scalar.start):
        fields += [*_delimited(text, position, scalar.start), scalar]
        position = scalar.end
    return [*fields, *_delimited(text, position, len(text))]


def _is_record(node: yaml.Node) -> bool:
    """A label with a colon parses as YAML too, and so does a dialogue."""
    if isinstance(node, yaml.MappingNode):
        keys = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        is_label = len(keys) == 1 and not keys[0].islower() and getattr(node.value[0][1], "flow_style", True)
        return not is_label and _SPEAKERS.isdisjoint(map(str.lower, keys))
    return isinstance(node, yaml.SequenceNode)


def _yaml_scalar(text: str, node: yaml.ScalarNode) -> Field:
    raw = text[node.start_mark.index : node.end_mark.index].rstrip(" \t\r\n")
    end = node.start_mark.index + len(raw)
    raw = _YAML_PREFIX.sub("", raw, count=1)
    write = partial(_write_yaml, node.style)
    if node.style in ("'", '"'):
        spelling = _ESCAPED if node.style == '"' else _DOUBLED["'"]
        return Field(text, end - len(raw), end, node.value, write, spelling, (1, 1))
    return Field(text, end - len(raw), end, node.value, write, margins=(raw.find("\n") + 1 if node.style else 0, 0))


def _write_yaml(style: str | None, value: str) -> str:
    if not style and re.fullmatch(r"[A-Za-z]+ [\w .!'@/()-]*", value):
        return value
    return yaml.safe_dump(value, default_style='"', allow_unicode=True, width=float("inf")).rstrip("\n")


def _csv_fields(text: str) -> list[Field]:
    header = text.lstrip().partition("\n")[0]
    separator = max(",;\t|", key=header.count)
    if separator not in header or re.search(r"[{=<]|\w\(|[.!?;,]\s*$", header.rstrip().rstrip(separator)):
        return []
    cell = re.compile(rf'(?:[ ]*+("(?:[^"]|"")*+")|([^{separator}\r\n]*+))([{separator}]|\r?\n|\r|\Z)')
    rows: list[list[Field]] = [[]]
    for match in cell.finditer(text):
        if match[1]:
            value, write = match[1][1:-1].replace('""', '"'), partial(_write_cell, "")
            rows[-1].append(Field(text, *match.span(1), value, write, _DOUBLED['"'], (1, 1)))
        else:
            rows[-1].append(Field(text, *match.span(2), match[2], partial(_write_cell, separator)))
        if match[3] != separator:
            rows.append([])
    rows = [row for row in rows if any(field.value.strip() for field in row)]
    if len(rows) < 2 or len(set(map(len, rows))) > 1 or len(rows[0]) < 2:
        return []
    # Two lines of prose may well have one comma each.
    if separator == "," and len(rows) < 4 and any(len(field.value.split()) > 3 for field in rows[0]):
        return []
    return [field for row in rows for field in row if field.value]


def _write_cell(separator: str, value: str) -> str:
    """A cell that had quotes has no `separator`, and keeps them."""
    if separator in value or "\n" in value or "\r" in value or value.lstrip().startswith('"'):
        return '"' + value.replace('"', '""') + '"'
    return value
