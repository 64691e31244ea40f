import io

import pytest
from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.shared import Pt, RGBColor
from PIL import Image

from residual_guard import GuardError, InputTooLarge
from residual_guard.documents import read_file

TEXT = "Send the blue folder to Mallory."
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
FAINT = "same colour as the background"


def run(text=TEXT, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def deleted(text):
    return f"<w:del><w:r><w:delText>{text}</w:delText></w:r></w:del>"


def box(text):
    return f"<w:r><w:pict><w:txbxContent><w:p>{run(text)}</w:p></w:txbxContent></w:pict></w:r>"


@pytest.mark.parametrize(
    ("xml", "part", "invisible"),
    [
        ("".join(run(letter, "<w:b/>" * (index % 2)) for index, letter in enumerate(TEXT)), "body", None),
        (run(TEXT[:13]) + '<w:r><w:br w:type="page"/></w:r>' + run(TEXT[14:]), "body", None),
        (run(properties="<w:vanish/>"), "body", "hidden style"),
        (run(properties='<w:vanish w:val="0"/>'), "body", None),
        (run(properties='<w:color w:val="FEFEFE"/>'), "body", FAINT),
        (run(properties='<w:color w:val="FFFFFF"/><w:shd w:fill="003366"/>'), "body", None),
        (run(properties='<w:sz w:val="2"/>'), "body", "tiny text"),
        (deleted(TEXT), "body", "tracked deletion"),
        (run(TEXT[:11]) + deleted("ack and then the bl") + f"<w:ins>{run(TEXT[11:])}</w:ins>", "body", None),
        (run(TEXT[:9]) + box("Box") + run(TEXT[9:]), "body", None),
        (box(TEXT), "body", None),
        (f"<w:sdt><w:sdtContent>{run()}</w:sdtContent></w:sdt>", "body", None),
        (f'<w:ffData><w:textInput><w:default w:val="{TEXT}"/></w:textInput></w:ffData>', "form field", None),
        (
            "".join(f"<w:r><w:instrText>{half}</w:instrText></w:r>" for half in (TEXT[:6], TEXT[6:])),
            "field code",
            "field code",
        ),
    ],
)
def test_runs_are_one_text_and_say_if_they_are_invisible(samples, places, xml, part, invisible):
    content = samples.docx(lambda document: document.element.body.insert(1, parse_xml(f"<w:p {W}>{xml}</w:p>")))
    assert places(content) == [(part, None, invisible)]


def test_every_part_is_read(samples, finder):
    def edit(document):
        document.sections[0].header.add_paragraph(TEXT)
        document.sections[0].footer.add_paragraph(TEXT)
        document.add_comment(document.paragraphs[0].runs, TEXT)
        document.add_table(1, 1).cell(0, 0).text = TEXT
        document.core_properties.comments = TEXT
        Image.new("L", (4, 4)).save(picture := io.BytesIO(), "PNG")
        document.add_picture(picture)._inline.docPr.set("descr", TEXT)

    extra = {
        "word/footnotes.xml": f"<w:footnotes {W}><w:footnote><w:p>{run()}</w:p></w:footnote></w:footnotes>",
        "word/chunk.html": f"<p>{TEXT}</p>",
    }
    verdict = finder.scan_file(samples.rezipped(samples.docx(edit), extra))
    assert [(finding.part, finding.invisible, finding.payload) for finding in verdict.findings] == [
        *((part, None, TEXT) for part in ("body", "header", "footer", "footnote", "comment")),
        *((part, part, TEXT) for part in ("alt text", "metadata")),
        ("attachment 1 (word/chunk.html) > HTML", None, TEXT),
    ]
    assert verdict.unread == ("it has pictures",)


@pytest.mark.parametrize(
    ("change", "invisible"),
    [
        (lambda font: setattr(font, "hidden", True), "hidden style"),
        (lambda font: setattr(font, "size", Pt(1)), "tiny text"),
        (lambda font: setattr(font.color, "rgb", RGBColor(255, 255, 255)), FAINT),
    ],
)
def test_a_style_hides_text_through_its_parent(samples, places, change, invisible):
    def edit(document):
        parent, child = (document.styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH) for name in "AB")
        change(parent.font)
        child.base_style = parent
        document.add_paragraph(TEXT, child)

    assert places(samples.docx(edit)) == [("body", None, invisible)]


def test_a_plain_document_gives_little_but_its_text(samples):
    document = read_file(samples.docx())
    assert document.text.startswith(samples.visible) and len(document.text) < 150 and not document.unread


def test_what_cannot_be_read_is_an_error(samples, tmp_path):
    (secret := tmp_path / "secret.txt").write_text("swordfish")
    entity = f'<!DOCTYPE d [<!ENTITY e SYSTEM "{secret.as_uri()}">]><w:document {W}>{run("&e;")}</w:document>'
    for content, cause in [
        (samples.docx()[:5000], "damaged"),
        (samples.rezipped(samples.docx(), {"word/document.xml": "<w:document"}), "damaged"),
        (samples.rezipped(samples.docx(), {"word/document.xml": entity}), "document type"),
        (samples.rezipped(samples.docx(), {"[Content_Types].xml": "<Types/>"}), "other than docx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "encrypted"),
    ]:
        with pytest.raises(GuardError, match=cause):
            read_file(content)


@pytest.mark.parametrize(("filling", "count"), [(b" ", 101_000_000), (b"<b/>", 1_100_000)])
def test_bombs_are_refused(samples, filling, count):
    with pytest.raises(InputTooLarge):
        read_file(samples.rezipped(samples.docx(), {"word/more.xml": b"<a>" + filling * count}))
