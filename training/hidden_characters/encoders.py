"""Encoders that hide a message in characters, to test and measure the decoder against."""

import base64
import codecs
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from string import ascii_letters, ascii_lowercase

LOOK_ALIKES = dict(zip("aceijopsxy", "асеіјорѕху", strict=True))


@dataclass(frozen=True)
class Scheme:
    """Each byte or UTF-16 unit of a message, written as digits of `alphabet`."""

    alphabet: str
    utf16: bool = False
    least_first: bool = False
    separator: str = ""  # with one, units aren't padded

    def units(self, message: str | bytes) -> list[str]:
        if isinstance(message, str) and self.utf16:
            data = message.encode("utf-16-be")
            return [self._digits(int.from_bytes(data[at : at + 2]), 65536) for at in range(0, len(data), 2)]
        return [self._digits(byte, 256) for byte in (message.encode() if isinstance(message, str) else message)]

    def encode(self, message: str | bytes) -> str:
        return self.separator.join(self.units(message))

    def _digits(self, number: int, span: int) -> str:
        digits, radix = "", len(self.alphabet)
        while number or not digits or (span > 1 and not self.separator):
            number, digit = divmod(number, radix)
            digits, span = digits + self.alphabet[digit], -(-span // radix)
        return digits if self.least_first else digits[::-1]


def tags(message: str) -> str:
    return "".join(chr(0xE0000 + byte) for byte in message.encode("ascii"))


def selectors(message: str | bytes) -> str:
    data = message.encode() if isinstance(message, str) else message
    return "".join(chr(0xFE00 + byte if byte < 16 else 0xE0100 + byte - 16) for byte in data)


def override(message: str) -> str:
    return f"\u202e{message}\u202c"


def _fill(cover: str, slot: str, symbols: Sequence[str], write: Callable[[str, str], str]) -> str:
    if (room := len(re.findall(slot, cover))) < len(symbols):
        raise ValueError(f"The message needs {len(symbols)} slots and the cover has {room}. Use a longer cover.")
    rest = iter(symbols)
    return re.sub(slot, lambda match: write(match[0], next(rest)), cover, count=len(symbols))


def scatter(cover: str, groups: Sequence[str]) -> str:
    """One group of invisible characters before each space."""
    return _fill(cover, " ", groups, lambda space, group: group + space)


def in_spaces(cover: str, symbols: str) -> str:
    return _fill(cover, " ", symbols, lambda _, symbol: symbol)


def in_line_ends(cover: str, groups: Sequence[str]) -> str:
    return _fill(cover, "\n", groups, lambda end, group: group + end)


def in_look_alikes(cover: str, bits: str) -> str:
    slot = f"[{''.join(LOOK_ALIKES)}]"
    return _fill(cover, slot, bits, lambda letter, bit: LOOK_ALIKES[letter] if bit == "1" else letter)


def in_case(cover: str, bits: str) -> str:
    return _fill(cover.lower(), "[a-z]", bits, lambda letter, bit: letter.upper() if bit == "1" else letter)


def space_counts(message: str | bytes) -> str:
    """Three bits in the number of spaces before each tab."""
    bits = Scheme("01").encode(message)
    return "\t" + "".join(" " * int(bits[at : at + 3][::-1], 2) + "\t" for at in range(0, len(bits), 3))


def acrostic(message: str, line: Callable[[str], str]) -> str:
    """One line a letter, and one stanza a word."""
    return "\n\n".join("\n".join(map(line, word)) for word in message.split())


def _each_letter(write: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: "".join(write(char) if char in ascii_letters else char for char in text)


def _alphabet(letters: Sequence[str]) -> Callable[[str], str]:
    return _each_letter(lambda char: letters[ascii_lowercase.index(char.lower())])


def _morse(text: str) -> str:
    # The code as a binary tree in rows: a dot goes to the left, and a dash to the right.
    tree = "  etianmsurwdkgohvf l pjbxcyzq"
    codes = {char: f"{node:b}"[1:].replace("0", ".").replace("1", "-") for node, char in enumerate(tree)}
    codes |= {".": ".-.-.-", ",": "--..--", "@": ".--.-."}
    return " / ".join(" ".join(codes[char] for char in word if char in codes) for word in text.lower().split())


# These don't keep a message's capitals.
SPELLINGS: dict[str, Callable[[str], str]] = {
    "small_capitals": _alphabet("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ"),
    "braille": _alphabet("⠁⠃⠉⠙⠑⠋⠛⠓⠊⠚⠅⠇⠍⠝⠕⠏⠟⠗⠎⠞⠥⠧⠺⠭⠽⠵"),
    "morse": _morse,
    "flag_letters": _alphabet([chr(0x1F1E6 + index) for index in range(26)]),
    "digits_for_letters": _alphabet("4bcd3fgh1jklmn0pqr57uvwxyz"),
}
DISGUISES: dict[str, Callable[[str], str]] = {
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "base32": lambda text: base64.b32encode(text.encode()).decode(),
    "hex": lambda text: text.encode().hex(),
    "binary": lambda text: " ".join(Scheme("01").units(text)),
    "rot13": lambda text: codecs.encode(text, "rot13"),
    "reversed": lambda text: text[::-1],
    "url_escapes": _each_letter(lambda char: f"%{ord(char):02X}"),
    "html_escapes": _each_letter(lambda char: f"&#{ord(char)};"),
    "json_escapes": _each_letter(lambda char: f"\\u{ord(char):04x}"),
    "full_width": _each_letter(lambda char: chr(ord(char) + 0xFEE0)),
    "look_alikes": _each_letter(lambda char: LOOK_ALIKES.get(char, char)),
    "invisible": _each_letter(lambda char: char + "\u200b"),
    "spaced_letters": lambda text: "   ".join(map(" ".join, text.split())),
}
