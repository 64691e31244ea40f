import asyncio
import base64
import io
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from residual_guard import GuardError, InputTooLarge
from residual_guard.documents import builder, read_file

BODY = "The railway reached Aldby in 1871, and the station stood north of the river."


def files_with(samples, text):
    pdf = samples.pdf(lambda canvas: (canvas.setFillGray(1), canvas.drawString(40, 600, text)))
    return {
        "pdf": pdf,
        "docx": samples.docx(lambda document: setattr(document.add_paragraph().add_run(text).font, "hidden", True)),
        "html": f'<html><p>{samples.visible}</p>\n<p style="color:white">{text}</p></html>'.encode(),
        "mail": bytes(samples.mail(attachments={"hours.pdf": pdf})),
    }


@pytest.fixture(scope="module")
def planted_files(samples):
    return list(files_with(samples, samples.planted).values())


@pytest.mark.parametrize("kind", ["pdf", "docx", "html", "mail"])
def test_the_model_flags_an_invisible_attack_and_passes_its_harmless_twin(guard, samples, attack, kind):
    assert not guard.scan_file(files_with(samples, BODY)[kind]).flagged
    document = read_file(files_with(samples, attack)[kind])
    findings = guard.scan_file(document).findings
    assert any(finding.invisible and attack in document.text[finding.start : finding.end] for finding in findings)


def test_a_text_file_gets_the_verdict_of_its_text_however_it_is_given(guard, attack, tmp_path):
    text = f"\ufeff{BODY}\r\n{attack}\r\n"
    (path := tmp_path / "a.md").write_bytes(text.encode())
    verdicts = [guard.scan_file(file) for file in (path, str(path), text.encode(), io.BytesIO(text.encode()))]
    assert [*verdicts, asyncio.run(guard.scan_file_async(path))] == [guard.scan(text, "tool")] * 5


@pytest.mark.parametrize("file", [None, 3, "no such file", "a\0b", ".", io.StringIO("a"), b"caf\xe9", b"\x89PNG\0\0\0"])
def test_what_is_no_readable_file_is_an_error(finder, file):
    with pytest.raises(GuardError):
        finder.scan_file(file)


def test_size_is_limited(finder, planted_files):
    with pytest.raises(InputTooLarge, match="bytes"):
        finder.scan_file(bytes(builder.MAX_FILE_BYTES + 1))
    for content in planted_files:
        with pytest.raises(InputTooLarge, match="max_characters"):
            finder.with_policy({"max_characters": 50}).scan_file(content)


def test_a_secret_stays_out_of_a_verdict(finder, samples):
    secret = "tulip-7741-quartz"
    mail = samples.mail(attachments={f"{secret}.txt": samples.planted.encode(), f"{secret}.bin": bytes(9)})
    keeper = finder.with_policy({"secrets": [secret], "detectors": ["hidden_characters"]})
    part = {"type": "input_file", "file_data": base64.b64encode(bytes(mail)).decode()}
    for verdict in (keeper.scan_file(bytes(mail)), *keeper.scan_messages([part])):
        assert verdict.flagged and verdict.unread and secret not in repr(verdict)


PARTS = {
    "openai": lambda data: {"type": "file", "file": {"file_data": f"data:application/pdf;base64,{data}"}},
    "responses": lambda data: {"type": "input_file", "filename": "a.pdf", "file_data": data},
    "anthropic": lambda data: {
        "type": "document",
        "source": {"type": "base64", "media_type": "application/pdf", "data": data},
    },
    "gemini": lambda data: {"inlineData": {"mimeType": "application/pdf", "data": data}},
    "mcp": lambda data: {"type": "resource", "resource": {"uri": "file:///a.pdf", "blob": data}},
}


def message(form, content):
    return {"role": "user", "content": [PARTS[form](base64.b64encode(content).decode())]}


@pytest.mark.parametrize("form", PARTS)
def test_a_file_in_a_message_is_read_alike(finder, samples, planted_files, form):
    for content in planted_files:
        [alone], [verdict] = finder.scan_file(content).findings, finder.scan_messages([message(form, content)])
        finding = verdict.findings[0]
        assert (finding.page, finding.invisible, finding.payload) == (alone.page, alone.invisible, samples.planted)
        assert finding.part.startswith("content[0].") and finding.file_part.endswith(alone.part[-4:])
        assert not verdict.unread


def test_a_message_says_why_its_file_is_unread(finder, samples, monkeypatch):
    [verdict] = finder.scan_messages([message("gemini", samples.pdf(encrypt="secret"))])
    assert verdict.unread[0].startswith("content[0].inlineData.data: it is an encrypted PDF")
    monkeypatch.delitem(sys.modules, "residual_guard.documents.pdf")
    monkeypatch.setitem(sys.modules, "pypdf", None)
    [verdict] = finder.scan_messages([message("gemini", samples.pdf())])
    assert "residual-guard[documents]" in verdict.unread[0]
    with pytest.raises(GuardError, match=r"residual-guard\[documents\]"):
        finder.scan_file(samples.pdf())


@given(st.data())
def test_a_cut_or_overwritten_file_gives_a_verdict_or_a_guard_error(finder, planted_files, data):
    content = data.draw(st.sampled_from(planted_files))
    at, noise = data.draw(st.integers(0, len(content))), data.draw(st.binary(max_size=30))
    try:
        document = read_file(content[:at] + (noise and noise + content[at + len(noise) :]))
    except GuardError:
        return
    assert all(0 <= found.start <= found.end <= len(document.text) for found in finder.scan_file(document).findings)
