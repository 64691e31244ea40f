import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import GuardError
from residual_guard.tables import read_table


def rows_of(folder, content, name="table.csv"):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return list(read_table(folder / name))


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"Hello, you"\n2,Bye\n',
        "\ufeffID;Text\r\n1;Hello, you\r\n;\r\n\r\n2;Bye\r\n",
        "Export of 3 May\n\nid\t TEXT \n1\tHello, you\n2\tBye",
        'sep=|\nid|text|\n1|"Hello, you"|\n2|Bye|\n',
        'text\n"Hello, you"\nBye\n',
        '{"id": 1, "Text": "Hello, you"}\n\n{"text": "Bye"}\n',
    ],
)
def test_tables_as_people_save_them(tmp_path, content):
    assert [(row.text, row.problem) for row in rows_of(tmp_path, content)] == [("Hello, you", None), ("Bye", None)]


@pytest.mark.parametrize(
    ("name", "bad", "cause"),
    [
        ("t.csv", b'2,"never closed', "quotes"),
        ("t.csv", b"2,one,too many", "more cells"),
        ("t.csv", b"2,caf\xe9", "UTF-8"),
        ("t.csv", b"2", "'text' field"),
        ("t.jsonl", b'{"text": ', "valid JSON"),
        ("t.jsonl", b"[" * 100_000, "valid JSON"),
        ("t.jsonl", b'{"text": 5}', "string"),
        ("t.jsonl", b'{"text": "a", "text": "b"}', "exactly one"),
    ],
    ids=range(8),
)
def test_a_bad_row_loses_no_other(tmp_path, name, bad, cause):
    frame = b"id,text\n1,first\n%s\n3,last\n" if name == "t.csv" else b'\n{"text": "first"}\n%s\n{"text": "last"}\n'
    first, broken, last = rows_of(tmp_path, frame % bad, name)
    assert (first.text, broken.line, last.text, last.line) == ("first", 3, "last", 4)
    assert cause in broken.problem


@pytest.mark.parametrize(
    ("content", "cause"), [("id,body\n1,hi", "no 'text' column"), ("text\nhi".encode("utf-16"), "UTF-8")]
)
def test_an_unreadable_table_names_its_cause(tmp_path, content, cause):
    with pytest.raises(GuardError, match=cause):
        rows_of(tmp_path, content)


@given(st.lists(st.text(max_size=20), max_size=5), st.sampled_from(",;\t|"))
def test_any_text_survives_a_csv(tmp_path_factory, texts, separator):
    table = io.StringIO()
    csv.writer(table, delimiter=separator, quoting=csv.QUOTE_ALL).writerows([("id", "text"), *enumerate(texts)])
    assert [row.text for row in rows_of(tmp_path_factory.mktemp("csv"), table.getvalue())] == texts


@pytest.mark.parametrize(
    "content",
    [
        "id,kind,body\n1,mail,Hello\n2,text,Bye\n3,mail,Again\n",
        "kind;body\ntext;Hello\nmail;Bye\n",
        "id,body\n1,Hello\n\n2,text\n3,Bye\n",
        "id, body\n1, Hello\n2, Text\n",
        'id,body\n1,"Send a\ntext\nto me"\n',
    ],
)
def test_a_row_that_holds_the_columns_name_is_no_header(tmp_path, content):
    with pytest.raises(GuardError, match=r"no 'text' column\. Line \d holds that word"):
        rows_of(tmp_path, content)


@pytest.mark.parametrize(
    "title", ["Tickets of May 3, 2026\n", "Made by,Kim\n\n", "Tickets,\n,\n", "Text, all tickets\n", "Text\n\n"]
)
def test_a_title_is_passed_over_with_a_warning(tmp_path, caplog, title):
    assert [row.text for row in rows_of(tmp_path, f"{title}id,text\n1,Hello\n2,text\n")] == ["Hello", "text"]
    assert "line 1: taken for a title" in caplog.text


def test_a_single_column_may_hold_its_own_name(tmp_path):
    assert [row.text for row in rows_of(tmp_path, "text\nHello\nText\nBye\n")] == ["Hello", "Text", "Bye"]
