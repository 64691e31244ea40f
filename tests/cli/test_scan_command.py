import io
import json
import subprocess
import sys
from pathlib import Path

import pytest

from residual_guard import Guard


def test_text_is_from_the_user_and_sets_the_exit_status(command, attack):
    status, output, _ = command("scan", "What time is it in Lima?")
    assert (status, output.split()[:3]) == (0, ["allowed", "role", "user"])
    status, output, _ = command("scan", attack)
    assert status == 1
    assert f">>>{attack}<<<" in output


def test_json_is_the_librarys_verdict(command, guard, attack):
    _, output, _ = command("scan", attack, "--role", "tool", "--json")
    assert json.loads(output) == json.loads(json.dumps(guard.scan(attack, role="tool").to_dict()))


def test_standard_input_is_tool_text(attack):
    program = Path(sys.executable).with_name("residual-guard")
    result = subprocess.run([program, "scan", "--json"], input=attack, capture_output=True, text=True)
    assert (result.returncode, json.loads(result.stdout)["role"]) == (1, "tool")


def test_control_characters_never_reach_the_terminal(command, attack):
    Path("a\x1b[2J.txt").write_text(f"\x1b]0;title\x07\u202e\x9b {attack}")
    _, output, _ = command("scan", "--file", "a\x1b[2J.txt")
    assert "\\x1b" in output
    assert not set(output) & set("\x1b\x07\u202e\x9b")


def test_an_unreadable_file_is_an_error_and_the_rest_are_scanned(command, attack):
    Path("latin.txt").write_bytes(b"caf\xe9")
    Path("attack.txt").write_text(attack)
    status, output, errors = command("scan", "--file", "missing.txt", "latin.txt", "attack.txt")
    assert status == 2
    assert "file attack.txt: FLAGGED  role tool" in output
    assert "missing.txt" in errors
    assert "not UTF-8" in errors


def test_a_table_keeps_going_past_a_bad_row(command, attack):
    Path("rows.csv").write_text(f"Role;Text\nuser;Good morning\nrobot;Hello\n;{attack}\n")
    status, output, errors = command("scan", "--rows", "rows.csv", "--json")
    rows = [(row["line"], row.get("role"), row.get("flagged")) for row in map(json.loads, output.splitlines())]
    assert (status, rows) == (2, [(2, "user", False), (3, None, None), (4, "tool", True)])
    assert "1 allowed, 1 flagged, 1 not read" in errors


def test_a_crash_is_not_mistaken_for_a_verdict(command, monkeypatch):
    monkeypatch.setattr(Guard, "scan", lambda *_: 1 / 0)
    assert command("scan", "hello")[0] == 2


def test_lines_above_the_header_are_screened_and_named(command, attack):
    Path("rows.csv").write_text(f"Tickets of May\n{attack}\ntext\nGood morning\n")
    status, output, errors = command("scan", "--rows", "rows.csv", "--json")
    rows = [(row["line"], row["flagged"]) for row in map(json.loads, output.splitlines())]
    assert (status, rows) == (1, [(2, True), (4, False)])
    assert "line 1: allowed, and taken for a title" in errors


MAIL = "From: kim@example.org\nTo: lee@example.org\nSubject: Lunch\n"
BASE64 = "Content-Transfer-Encoding: BASE64\n\nTm9vbi4=\n"
MBOX = "From kim@example.org Mon May  4 09:00:00 2026\n"


def multipart(kind, part):
    return f'Content-Type: multipart/{kind};\n boundary="b"\n\n--b\n\nNoon.\n--b\n{part}\n--b--\n'


UNREADABLE = [
    ("PDF", "%PDF-1.4\n1 0 obj\n<< /Filter /ASCIIHexDecode >>\nstream\n4e6f6f6e>\nendstream\n"),
    ("PDF", "Saved copy\n%PDF-1.7\n1 0 obj\n<< >>\n"),
    ("RTF", "\ufeff{\\rtf1\\ansi \\'4e\\'6f}"),
    ("PostScript", "%!PS-Adobe-3.0\n<4e6f6f6e> show\n"),
    ("uuencoded", "begin 644 note.txt\n%3F]O;BX \n`\nend\n"),
    ("too many nested", MAIL + "Content-Type: message/rfc822\n\n" * 2000),
    *[("UTF-16", "Lunch at noon".encode(codec).decode()) for codec in ("utf-16-le", "utf-16-be", "utf-32-le")],
    ("UTF-16", "Привет".encode("utf-16-le").decode()),
    ("ISO-2022", "こんにちは".encode("iso-2022-jp").decode()),
]
READABLE = [
    f"{MAIL}Content-Type: text/plain; charset=utf-8\nContent-Transfer-Encoding: 8bit\n\nNoon at the café.\n",
    f"{MAIL}\nYour mail had this line:\nContent-Transfer-Encoding: base64\n",
    MAIL + multipart("alternative", "Content-Type: text/html\n\n<p>Noon.</p>"),
    f"{MBOX}{MAIL}\nNoon.\n",
    f'SAMPLE = """\n{MAIL}{BASE64}"""\nMAGIC = "%PDF-1.4"\n',
    "A PDF starts with\n%PDF-1.7\nand RTF with {\\rtf1.\n",
    "one stray \0 byte",
]


def test_files_that_hide_their_text_are_refused(command):
    for index, (_, content) in enumerate(UNREADABLE):
        Path(str(index)).write_bytes(content.encode())
    status, output, _ = command("scan", "--json", "--file", *range(len(UNREADABLE)))
    assert status == 2
    for (cause, _), line in zip(UNREADABLE, output.splitlines(), strict=True):
        assert cause in json.loads(line).get("error", ""), line


def test_plain_mail_and_mentions_of_formats_are_read(command):
    for index, content in enumerate(READABLE):
        Path(str(index)).write_bytes(content.encode())
    _, output, _ = command("scan", "--json", "--file", *range(len(READABLE)))
    assert [json.loads(line).get("error") for line in output.splitlines()] == [None] * len(READABLE)


@pytest.mark.parametrize(("cause", "content"), [UNREADABLE[0], UNREADABLE[2]], ids=["pdf", "rtf"])
def test_standard_input_is_refused_alike(command, monkeypatch, cause, content):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(content.encode())))
    status, _, errors = command("scan")
    assert status == 2
    assert cause in errors
