"""Read text and Markdown files unchanged."""

import re
from pathlib import Path

from xopen import xopen

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.documents.limits import MAX_TEXT_BYTES, check_size
from fadco_core.corpus.encoding import read_lines
from fadco_core.errors import raise_unless


def read_plain_text(path: Path) -> Document:
    """Decode `path`, keeping its line ends."""
    read_bytes(path)  # `read_lines` would decompress a line of any length.
    text = "".join(read_lines(path, newline=""))
    raise_unless(not re.search("[\0\ud800-\udfff]", text), "not valid UTF-8 text; save the file as UTF-8")
    return Document(text)


def read_bytes(path: Path) -> bytes:
    """Return the decompressed content of `path`, refusing more than `MAX_TEXT_BYTES`."""
    with xopen(path, "rb", threads=0) as stream:
        data: bytes = stream.read(MAX_TEXT_BYTES + 1)
    check_size(len(data), MAX_TEXT_BYTES, "the decompressed size")
    return data
