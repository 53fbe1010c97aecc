"""Open a PDF within the size limits, and read its pages."""

import mmap
import re
import zlib
from contextlib import closing, suppress
from pathlib import Path

lazy import pypdfium2

from fadco_core.corpus.cluster import MAX_CHARACTERS
from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.limits import MAX_FILE_BYTES, MAX_PAGES, MAX_TEXT_BYTES, check_size
from fadco_core.corpus.documents.pdf.lines import Page, extract_page
from fadco_core.corpus.documents.pdf.margins import remove_running_text
from fadco_core.corpus.documents.pdf.paragraphs import format_pages
from fadco_core.errors import FadcoError, raise_unless

_STREAM_START = re.compile(rb"(?<!end)stream\r?\n")
_IMAGE_DICTIONARY = re.compile(rb"/Subtype\s*/Image")
_CHUNK_BYTES = 4_096
_MAX_SCAN_CHARACTERS = 100
"""A page with a full-page image and less text than this is a scan with a stamp or a page number."""


def read_pdf(path: Path) -> Document:
    """Read the text layer of `path`. Pages that lack a usable one are listed as omissions."""
    _check_stream_sizes(path)
    pages: list[Page] = []
    character_count = 0
    with closing(_open_pdf(path)) as pdf:
        raise_unless(len(pdf) <= MAX_PAGES, f"{len(pdf):,} pages is over the limit of {MAX_PAGES:,}")
        for index in range(len(pdf)):
            with closing(pdf[index]) as page:
                pages.append(extract_page(page, index))
            character_count += pages[-1].character_count
            raise_unless(
                character_count <= MAX_CHARACTERS, f"the text is over the limit of {MAX_CHARACTERS:,} characters"
            )
    scanned = [number for number, page in enumerate(pages, start=1) if _is_scanned(page)]
    undecodable = [number for number, page in enumerate(pages, start=1) if page.is_undecodable]
    text, page_starts = format_pages(remove_running_text(pages))
    raise_unless(not scanned or (text and len(scanned) < len(pages)), "scanned: it has no text layer; apply OCR first")
    raise_unless(text or not undecodable, "its fonts have no Unicode mapping; apply OCR first")
    omissions = (
        f"{'page' if len(numbers) == 1 else 'pages'} {', '.join(map(str, numbers))}: {cause}; apply OCR"
        for numbers, cause in ((scanned, "an image with no text layer"), (undecodable, "fonts with no Unicode mapping"))
        if numbers
    )
    return Document(text, page_starts=page_starts, omissions=omissions)


def _is_scanned(page: Page) -> bool:
    is_stamped_scan = page.image_coverage > 0.8 and page.character_count < _MAX_SCAN_CHARACTERS
    return is_stamped_scan or (page.image_coverage > 0 and not page.lines and not page.is_undecodable)


def _open_pdf(path: Path) -> pypdfium2.PdfDocument:
    try:
        return pypdfium2.PdfDocument(path)
    except pypdfium2.PdfiumError as error:
        if error.err_code in (pypdfium2.raw.FPDF_ERR_PASSWORD, pypdfium2.raw.FPDF_ERR_SECURITY):
            raise FadcoError("encrypted; save a copy without the password") from error
        raise FadcoError(f"corrupt, or not a PDF: {error}") from error


def _check_stream_sizes(path: Path) -> None:
    """Measure the Flate streams, which PDFium decompresses whole and without a limit. It never decodes images here."""
    total_size = position = 0
    with path.open("rb") as stream, mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data:
        while match := _STREAM_START.search(data, position):
            dictionary = data[max(position, match.start() - 1_000) : match.start()].rpartition(b" obj")[2]
            position = match.end()
            if _IMAGE_DICTIONARY.search(dictionary):
                continue
            decompressor, size = zlib.decompressobj(), 0
            with suppress(zlib.error):  # The stream has another filter, or none.
                while not decompressor.eof and (chunk := data[position : position + _CHUNK_BYTES]):
                    size += len(decompressor.decompress(chunk))
                    position += len(chunk) - len(decompressor.unused_data)
                    check_size(size, MAX_TEXT_BYTES, "a decompressed stream")
            total_size += size
            check_size(total_size, MAX_FILE_BYTES, "the decompressed size")
