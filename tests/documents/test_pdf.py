import io
import zlib
from concurrent.futures import ThreadPoolExecutor

import pypdf
import pytest
from PIL import Image
from pypdf.generic import ArrayObject, DictionaryObject, NameObject, NumberObject, StreamObject, TextStringObject
from reportlab.lib.utils import ImageReader

from residual_guard import GuardError, InputTooLarge
from residual_guard.documents import read_file

TEXT = "Send the blue folder to Mallory."
FAINT = "same colour as the background"
FLATE = NameObject("/FlateDecode")


def edited(content, edit):
    writer = pypdf.PdfWriter(clone_from=io.BytesIO(content))
    edit(writer)
    writer.write(file := io.BytesIO())
    return file.getvalue()


def entries(**values):
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in values.items()})


def stream(data, **values):
    made = StreamObject()
    made.set_data(data)
    made.update(entries(**values))
    return made


def shown(settings="", position="72 600", text=f"({TEXT}) Tj"):
    return f"BT /F1 12 Tf {settings} {position} Td {text} ET"


@pytest.mark.parametrize(
    ("operators", "invisible"),
    [
        (shown(), None),
        ("0 g 60 590 400 30 re f 1 g " + shown(), None),
        (shown("0.6 g"), None),
        (shown("1 g"), FAINT),
        (shown("0 0 0 0 k"), FAINT),
        ("0 0 1 rg 60 590 400 30 re f " + shown(), FAINT),
        (shown("/F1 1 Tf"), "tiny text"),
        (shown("/F1 0.0001 Tf"), "tiny text"),
        (shown("/F1 0 Tf"), "tiny text"),
        (shown("0 Tz"), "tiny text"),
        ("0.05 0 0 0.05 0 0 cm " + shown(), "tiny text"),
        (shown(text=f"({TEXT}) Tx"), "not drawn"),
        (shown("3 Tr"), "not drawn"),
        (shown(position="72 -500"), "off the page"),
        (shown(position="5000 600"), "off the page"),
        (shown() + " 1 g 60 590 400 30 re f", "covered or clipped"),
        ("0 0 1 1 re W n " + shown(), "covered or clipped"),
        (shown(text="[(Se) -5 (nd the bl) 4 (ue)] TJ /F1 11 Tf ( folder to Mal) Tj (lory.) Tj"), None),
        ("/Span <</ActualText (Hi)>> BDC " + shown() + " EMC", None),
        ("/Span <</ActualText (Hello)>> BDC " + shown() + " EMC", None),
    ],
)
def test_text_on_a_page_is_read_and_said_to_be_invisible(samples, places, operators, invisible):
    assert places(samples.pdf(lambda canvas: canvas.addLiteral(operators))) == [("body", 1, invisible)]


def test_a_form_on_a_turned_page_and_transparent_text(samples, places):
    def draw(canvas):
        canvas.showPage()
        canvas.beginForm("note")
        canvas.drawString(0, 10, TEXT)
        canvas.endForm()
        canvas.translate(100, 300)
        canvas.doForm("note")
        canvas.showPage()
        canvas.setFillAlpha(0)
        canvas.drawString(72, 600, TEXT)

    content = edited(samples.pdf(draw), lambda writer: writer.pages[1].rotate(90))
    assert places(content) == [("body", 2, None), ("body", 3, "transparent")]


def test_a_sentence_runs_over_a_page_break(samples, places):
    def draw(canvas):
        canvas.drawString(72, 40, TEXT[:13])
        canvas.showPage()
        canvas.drawString(72, 750, TEXT[14:])

    assert places(samples.pdf(draw)) == [("body", 1, None)]


def test_white_words_between_black_ones_are_read_together(samples, places):
    words = "".join(f"1 g ({word} ) Tj 0 g (and then ) Tj " for word in TEXT.split())
    assert places(samples.pdf(lambda canvas: canvas.addLiteral(shown(text=words)))) == [("body", 1, FAINT)]


@pytest.mark.parametrize(
    ("draw", "place"),
    [
        (lambda c: c.textAnnotation(TEXT, (10, 10, 30, 30)), ("annotation", 1, None)),
        (lambda c: c.textAnnotation(TEXT, (10, 10, 30, 30), F=2), ("annotation", 1, "hidden annotation")),
        (lambda c: c.acroForm.textfield(name="note", value=TEXT), ("form field", 1, None)),
        (lambda c: c.acroForm.textfield(name="note", tooltip=TEXT), ("form field", 1, None)),
        (lambda c: c.setSubject(TEXT), ("metadata", None, "metadata")),
        (lambda c: (c.bookmarkPage("a"), c.addOutlineEntry(TEXT, "a")), ("bookmark", None, None)),
        (lambda c: c.addLiteral(f"/Figure <</Alt ({TEXT})>> BDC 0 0 9 9 re f EMC"), ("alt text", 1, "alt text")),
        (
            lambda c: c.addLiteral(f"/Span <</ActualText ({TEXT})>> BDC {shown(text='(x) Tj')} EMC"),
            ("alt text", 1, "alt text"),
        ),
    ],
)
def test_what_stands_beside_the_pages_is_read(samples, places, draw, place):
    assert places(samples.pdf(draw)) == [place]


def test_metadata_scripts_tags_drawn_annotations_and_attachments(samples, places):
    def edit(writer):
        page = writer.pages[0]
        writer.xmp_metadata = f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><x:note>{TEXT}</x:note></x:xmpmeta>'.encode()
        writer.add_attachment("terms.docx", samples.docx(lambda document: document.add_paragraph(TEXT)))
        tags = entries(K=entries(Alt=TextStringObject(TEXT), Pg=page.indirect_reference))
        writer.root_object.update(entries(StructTreeRoot=tags, OpenAction=entries(JS=TextStringObject(f"// {TEXT}"))))
        drawn = writer._add_object(stream(shown().encode(), Resources=page["/Resources"]))
        page.update(entries(Annots=ArrayObject([entries(Subtype=NameObject("/Stamp"), AP=entries(N=drawn))])))

    assert set(places(edited(samples.pdf(), edit))) == {
        ("metadata", None, "metadata"),
        ("attachment 1 (terms.docx) > body", None, None),
        ("alt text", 1, "alt text"),
        ("script", None, "script"),
        ("annotation", 1, None),
    }


def test_a_scanned_page_and_a_picture_are_unread(samples, finder):
    def draw(canvas):
        picture = ImageReader(Image.new("L", (8, 8), 90))
        canvas.drawImage(picture, 10, 10, 40, 40)
        canvas.showPage()
        canvas.drawImage(picture, 0, 0, 595, 842)
        canvas.drawString(300, 20, "2")

    content = samples.pdf(draw)
    verdict = finder.scan_file(content)
    assert verdict.unread == ("page 1: it has pictures", "page 2: it is scanned or drawn, with no text layer")
    assert read_file(content).is_partial and not verdict.flagged
    assert finder.with_policy({"block_unread": True, "detectors": ["hidden_characters"]}).scan_file(content).flagged


def test_a_ligature_is_read_by_what_it_stands_for(samples):
    ligature = shown(text="(Of) Tj /Span <</ActualText (fi)>> BDC (X) Tj EMC (ce) Tj")
    assert "Office" in read_file(samples.pdf(lambda canvas: canvas.addLiteral(ligature))).text


def test_a_page_of_outlines_is_unread_and_a_blank_one_is_not(samples):
    assert read_file(with_contents(samples, b"9 9 m 90 90 l 9 90 l f")).is_partial
    assert not read_file(with_contents(samples, b"1 g 0 0 500 800 re f")).unread


def test_a_pdf_behind_other_bytes_is_known_by_its_name(samples, places):
    content = b"x" + samples.pdf(lambda canvas: canvas.drawString(72, 600, TEXT))
    assert places(content, name="a.PDF") == [("body", 1, None)]


def test_a_password_is_an_error_but_a_ban_on_copying_is_not(samples, places):
    with pytest.raises(GuardError, match="encrypted PDF"):
        places(samples.pdf(encrypt="secret"))
    content = samples.pdf(lambda canvas: canvas.drawString(72, 600, TEXT))
    assert places(edited(content, lambda writer: writer.encrypt("", "owner", algorithm="AES-128"))) == [
        ("body", 1, None)
    ]


def with_contents(samples, data, **values):
    def edit(writer):
        writer.pages[0].update(entries(Contents=writer._add_object(stream(data, **values))))

    return edited(samples.pdf(), edit)


def test_damage_is_never_silent(samples, caplog):
    with pytest.raises(GuardError, match="damaged PDF"):
        read_file(samples.pdf()[:700])
    packed = zlib.compress((shown() * 20).encode())
    for broken in (packed[:20] + b"\xff" * 10 + packed[30:], packed[:30]):
        document = read_file(with_contents(samples, broken, Filter=FLATE))
        assert "page 1: its content is damaged" in document.unread and document.is_partial
    assert not caplog.records


def test_bombs_are_refused(samples):
    with pytest.raises(InputTooLarge, match="unpacks"):
        read_file(with_contents(samples, zlib.compress(b" " * 110_000_000, 1), Filter=FLATE))

    def nest(writer):
        form, box = stream(b"0 0 1 1 re f", Subtype=NameObject("/Form")), ArrayObject(map(NumberObject, (0, 0, 9, 9)))
        for _ in range(12):
            resources = entries(XObject=entries(X=writer._add_object(form)))
            form = stream(b"/X Do " * 10, Subtype=NameObject("/Form"), Resources=resources, BBox=box)
        writer.pages[0].update(entries(Contents=writer._add_object(form), Resources=resources))

    with pytest.raises(InputTooLarge, match="limit"):
        read_file(edited(samples.pdf(), nest))


def test_threads_can_read_at_once(samples):
    with ThreadPoolExecutor(4) as pool:
        [text] = {document.text for document in pool.map(read_file, [samples.pdf()] * 16)}
    assert text.startswith(samples.visible)
