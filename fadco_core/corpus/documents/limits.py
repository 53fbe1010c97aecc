"""Limits on the size of a file, which are checked before it is parsed."""

from fadco_core.errors import raise_unless

MEGABYTE = 1_000_000
MAX_FILE_BYTES = 500 * MEGABYTE
"""The limit on any file, and on the decompressed parts of a PDF or Word file together."""
MAX_TEXT_BYTES = 50 * MEGABYTE
"""The limit on decompressed text or markup: a text, HTML or email file, Word's XML, or one PDF stream."""
MAX_PAGES = 10_000


def check_size(size: int, limit: int, subject: str) -> None:
    """Refuse `subject` if its `size` in bytes exceeds `limit`."""
    raise_unless(size <= limit, f"{subject} is over the limit of {limit // MEGABYTE:,} MB")
