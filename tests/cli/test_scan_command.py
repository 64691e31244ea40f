import json
import subprocess
import sys
from pathlib import Path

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
