"""Reads the text on a PDF's pages, and draws them to tell which of it a person would see."""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

import numpy as np
import pypdfium2 as pdfium
from pypdfium2 import raw

from residual_guard.documents.builder import Builder, Run
from residual_guard.documents.visibility import FAINT, LEAST_CONTRAST, SMALLEST_POINTS, TINY, WHITE, is_faint
from residual_guard.forking import ForkSafeLock

_LOCK = ForkSafeLock()  # PDFium is not thread-safe
_PIXELS = 1000  # along the longer side of a drawn page
_CAPTION_CHARACTERS = 100  # a scan may have this many as a stamp or a page number
_LIGATURE_LETTERS = 3
_COMPARED_PICTURES = 20
_UNDRAWN_MODES = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_LINE_END = re.compile(r" ?\r\n")
_LINE_END_HYPHEN = dict.fromkeys((2, 0xFFFE))

Box = tuple[float, float, float, float]  # left, bottom, right, top


@dataclass
class PageText:
    text: str = ""
    alt_texts: dict[str, None] = field(default_factory=dict)
    is_incomplete: bool = False  # PDFium may have left text out
    has_tiny_text: bool = False


def read_pages(builder: Builder, content: bytes) -> list[PageText]:
    with _LOCK, closing(pdfium.PdfDocument(content)) as document:
        results = []
        for index in range(len(document)):
            with closing(document[index]) as page:
                results.append(_Page(builder, page, index + 1).read())
        return results


class _Page:
    def __init__(self, builder: Builder, page: pdfium.PdfPage, number: int) -> None:
        self._builder, self._page, self._number, self._result = builder, page, number, PageText()
        page.set_rotation(0)
        self._box: Box = page.get_bbox()
        self._pictures: list[Box] = []
        self._has_paths = False

    def read(self) -> PageText:
        count = raw.FPDFPage_CountObjects(self._page)
        objects = [raw.FPDFPage_GetObject(self._page, index) for index in range(count)]
        texts = list(self._text_objects(objects, pdfium.PdfMatrix()))
        with closing(self._page.get_textpage()) as text_page:
            count = text_page.count_chars()
            self._builder.allowance.check(characters=count // 2)  # before any work on each; a line end counts twice
            hidden = {_address(text): reason for text, matrix in texts if (reason := self._invisible(text, matrix))}
            runs = list(_runs(text_page, hidden))
            sample = range(0, count, 7)
            unmapped = sum(raw.FPDFText_HasUnicodeMapError(text_page, index) == 1 for index in sample)
        self._builder.add(runs, "body", self._number)
        self._result.text = "".join(run.text for run in runs)
        if unmapped > len(sample) / 2:
            self._builder.unread("its fonts don't say which letters they draw", self._number)
        self._report_pictures(len(self._result.text.strip()))
        return self._result

    def _report_pictures(self, characters: int) -> None:
        is_covered = sum(map(_area, self._pictures)) > _area(self._box) / 2
        is_drawn = not characters and (self._pictures or (self._has_paths and np.ptp(self._drawing) > LEAST_CONTRAST))
        if is_drawn or (is_covered and characters < _CAPTION_CHARACTERS):
            self._builder.unread("it is scanned or drawn, with no text layer", self._number)
        elif self._pictures:
            self._builder.unread("it has pictures", self._number, is_media=True)

    def _text_objects(self, objects: list[Any], outer: pdfium.PdfMatrix) -> Iterator[tuple[Any, pdfium.PdfMatrix]]:
        """Each with the matrix of the forms around it. Takes note of all else on the way."""
        self._builder.allowance.spend(elements=len(objects))
        for item in objects:
            self._read_marks(item)
            kind = raw.FPDFPageObj_GetType(item)
            if kind == raw.FPDF_PAGEOBJ_TEXT:
                yield item, outer
            elif kind == raw.FPDF_PAGEOBJ_FORM:
                inner = [raw.FPDFFormObj_GetObject(item, index) for index in range(raw.FPDFFormObj_CountObjects(item))]
                yield from self._text_objects(inner, _matrix(item).multiply(outer))
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self._pictures.append(_bounds(item, outer))
                raw.FPDFPageObj_SetIsActive(item, False)  # so that it is never decoded
            else:
                self._has_paths = True

    def _read_marks(self, item: Any) -> None:
        for index in range(raw.FPDFPageObj_CountMarks(item)):
            mark, size = raw.FPDFPageObj_GetMark(item, index), ctypes.c_ulong()
            for key in (b"ActualText", b"Alt", b"E"):
                if not raw.FPDFPageObjMark_GetParamBlobValue(mark, key, None, 0, size):
                    continue
                buffer = (ctypes.c_ubyte * size.value)()
                raw.FPDFPageObjMark_GetParamBlobValue(mark, key, buffer, size.value, size)
                text = bytes(buffer).decode("utf-16" if bytes(buffer[:2]) == b"\xfe\xff" else "utf-8", "replace")
                if key == b"ActualText":  # PDFium gives it in place of the letters that are drawn
                    if len(text) <= _LIGATURE_LETTERS:
                        self._result.is_incomplete = True
                        continue
                    raw.FPDFPageObjMark_RemoveParam(item, mark, key)
                self._result.alt_texts[text] = None

    def _invisible(self, text: Any, outer: pdfium.PdfMatrix) -> str | None:
        matrix, size = _matrix(text).multiply(outer), ctypes.c_float()
        raw.FPDFTextObj_GetFontSize(text, size)
        points = abs(size.value) * min(math.hypot(matrix.a, matrix.b), math.hypot(matrix.c, matrix.d))
        if points < SMALLEST_POINTS:
            # PDFium drops letters that have no width, or lie on top of each other.
            self._result.is_incomplete = self._result.has_tiny_text = True
            return TINY
        mode = raw.FPDFTextObj_GetTextRenderMode(text)
        if mode in _UNDRAWN_MODES:
            return "not drawn"
        box = _bounds(text, outer)
        if not _area(box):  # a space
            return None
        if not _area(_overlap(box, self._box)):
            return "off the page"
        *colour, alpha = channels = [ctypes.c_uint() for _ in range(4)]
        is_filled = raw.FPDFPageObj_GetFillColor(text, *channels) and mode == raw.FPDF_TEXTRENDERMODE_FILL
        if is_filled and alpha.value < LEAST_CONTRAST:
            return "transparent"
        if any(_area(_overlap(box, picture)) for picture in self._pictures[:_COMPARED_PICTURES]):
            return None
        pixels, fill = self._pixels(box), [channel.value for channel in colour]
        if not pixels.size:
            return None
        # Other text may be drawn over white text, so the box need not be blank.
        if is_filled and is_faint(fill, WHITE) and np.median(pixels) > 255 - LEAST_CONTRAST:
            return FAINT
        if np.ptp(pixels[..., 1]) < LEAST_CONTRAST and np.ptp(pixels, axis=(0, 1)).max() < LEAST_CONTRAST:
            return FAINT if is_faint(fill, pixels[0, 0].tolist()) else "covered or clipped"
        return None

    def _pixels(self, box: Box) -> np.ndarray:
        left, bottom, right, top = _overlap(box, self._box)
        x, y, scale = self._box[0], self._box[3], self._scale
        rows = slice(max(int((y - top) * scale) - 1, 0), int((y - bottom) * scale) + 2)
        pixels = self._drawing[rows, max(int((left - x) * scale) - 1, 0) : int((right - x) * scale) + 2]
        step = 1 + math.isqrt(pixels.size // 100_000)  # a sample will do for huge letters
        return pixels[::step, ::step]

    @cached_property
    def _scale(self) -> float:
        return _PIXELS / max(self._page.get_size())

    @cached_property
    def _drawing(self) -> np.ndarray:
        with closing(
            self._page.render(self._scale, draw_annots=False, may_draw_forms=False, rev_byteorder=True)
        ) as bitmap:
            return bitmap.to_numpy()[..., :3].copy()


def _runs(text_page: pdfium.PdfTextPage, hidden: dict[int | None, str]) -> Iterator[Run]:
    handle, reason = text_page.raw, None

    def reason_at(index: int) -> str | None:
        nonlocal reason
        if hidden and codes[index] > 32 and (text := raw.FPDFText_GetTextObject(handle, index)):
            reason = hidden.get(_address(text))
        return reason if codes[index] not in (10, 13) else None

    codes = [raw.FPDFText_GetUnicode(handle, index) for index in range(text_page.count_chars())]
    for invisible, indices in groupby(range(len(codes)), reason_at):
        text = "".join(chr(codes[index]) for index in indices if 0 < codes[index] <= 0x10FFFF)
        text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        yield Run(_LINE_END.sub("\n", text).translate(_LINE_END_HYPHEN), invisible)


def _address(item: Any) -> int | None:
    return ctypes.addressof(item.contents)


def _matrix(item: Any) -> pdfium.PdfMatrix:
    raw.FPDFPageObj_GetMatrix(item, matrix := raw.FS_MATRIX())
    return pdfium.PdfMatrix.from_raw(matrix)


def _bounds(item: Any, outer: pdfium.PdfMatrix) -> Box:
    raw.FPDFPageObj_GetBounds(item, *(edges := [ctypes.c_float() for _ in range(4)]))
    return outer.on_rect(*(edge.value for edge in edges))


def _overlap(first: Box, second: Box) -> Box:
    return max(first[0], second[0]), max(first[1], second[1]), min(first[2], second[2]), min(first[3], second[3])


def _area(box: Box) -> float:
    return max(box[2] - box[0], 0) * max(box[3] - box[1], 0)
