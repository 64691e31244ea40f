"""Times `read_file` on small and large files of each type, against the scan of the same words as plain text.

python benchmarks/files.py
"""

import io
import time
from collections.abc import Callable
from email.message import EmailMessage
from functools import partial

import docx
from reportlab.pdfgen.canvas import Canvas
from timing import cpu_name, markdown

from residual_guard import Guard
from residual_guard.documents import read_file

PAGES, LINES_A_PAGE = (2, 40), 40


def lines(pages: int) -> list[str]:
    return [
        f"In {1800 + n} the line carried {7 * n + 3} tons of coal to the harbour." for n in range(pages * LINES_A_PAGE)
    ]


def as_pdf(lines: list[str]) -> bytes:
    canvas = Canvas(file := io.BytesIO())
    for number, line in enumerate(lines, 1):
        canvas.drawString(72, 800 - 18 * ((number - 1) % LINES_A_PAGE), line)
        if not number % LINES_A_PAGE:
            canvas.showPage()
    canvas.save()
    return file.getvalue()


def as_docx(lines: list[str]) -> bytes:
    document = docx.Document()
    end = document.add_paragraph()
    for line in lines:
        end.insert_paragraph_before(line[:20]).add_run(line[20:]).bold = True
    document.save(file := io.BytesIO())
    return file.getvalue()


def as_html(lines: list[str]) -> bytes:
    body = "\n".join(f'<p class="note">{line[:20]}<b>{line[20:]}</b></p>' for line in lines)
    return f"<html><style>.note {{ color: #222 }}</style>{body}</html>".encode()


def as_email(lines: list[str]) -> bytes:
    message = EmailMessage()
    message["From"], message["Subject"] = "kim@example.org", "Freight"
    message.set_content("\n".join(lines), cte="base64")
    return bytes(message)


def cpu_seconds(call: Callable[[], object], rounds: int) -> float:
    times = []
    for _ in range(rounds):
        start = time.process_time()
        call()
        times.append(time.process_time() - start)
    return min(times)


def main() -> None:
    guard = Guard.load(threads=1, cache_size=0)
    plain = {pages: cpu_seconds(partial(guard.scan, "\n".join(lines(pages)), "tool"), 3) for pages in PAGES}
    rows = [["File", *(f"{step}, {pages} pages" for step in ("Reading", "`scan_file`") for pages in PAGES)]]
    for name, write in {"PDF": as_pdf, "docx": as_docx, "Email": as_email, "HTML": as_html}.items():
        files = {pages: write(lines(pages)) for pages in PAGES}
        steps = [(partial(step, file), pages) for step in (read_file, guard.scan_file) for pages, file in files.items()]
        rows.append([name, *(f"{cpu_seconds(call, 3) / plain[pages]:.2f}" for call, pages in steps)])
    seconds = " and ".join(f"{own:.3f}" for own in plain.values())
    print(f"{cpu_name()}. Multiples of the scan as plain text, which takes {seconds} s of CPU.\n\n{markdown(rows)}")


if __name__ == "__main__":
    main()
