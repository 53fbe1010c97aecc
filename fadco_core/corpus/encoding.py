"""Stream the lines of a text file, decompressed and decoded."""

import math
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import Literal

lazy from charset_normalizer import from_bytes
lazy from xopen import xopen

from fadco_core.errors import FadcoError, raise_unless

type Newline = Literal["", "\n"] | None

_CODECS = {"utf_8": "utf-8-sig", "utf_16": "utf-16", "utf_32": "utf-32", "cp1252": "cp1252"}
"""The supported encodings in order of precedence, each with the codec that also removes its byte-order mark."""
_NON_ASCII_RUN = re.compile(r"[^\x00-\x7f]{5,}")
_ENCODING_ADVICE = "save the file as UTF-8"


def read_lines(path: Path, newline: Newline = None) -> Iterator[str]:
    """Yield the lines of `path`, in the encoding of its first non-ASCII line. `newline` is as for `open`.

    Undecodable bytes become surrogates, so that `Cluster` rejects only the row that contains them.
    """
    for ascii_line_count, line in enumerate(_stream_lines(path, "latin-1", newline)):
        if not line.isascii():
            break
        is_binary = ascii_line_count == 0 and line.count("\0") > len(line) / 4  # Or UTF-16 with no byte-order mark.
        raise_unless(not is_binary, f"{path}: contains NUL bytes; {_ENCODING_ADVICE}")
        yield line
    else:
        return
    codec = _detect_codec(line.encode("latin-1"))
    lines = islice(_stream_lines(path, codec, newline), ascii_line_count, None)
    for line_number, line in enumerate(lines, start=ascii_line_count + 1):
        if codec == "cp1252" and (problem := _find_cp1252_error(line)):
            raise FadcoError(f"{path}:{line_number}: {problem}; {_ENCODING_ADVICE}")
        yield line


def _detect_codec(sample: bytes) -> str:
    # Padding completes the last UTF-16 or UTF-32 code unit. With no threshold, every encoding that decodes `sample`
    # is a match, so that unusual text cannot rank valid UTF-8 below Windows-1252.
    matches = from_bytes(
        sample + bytes(-len(sample) % 4), cp_isolation=list(_CODECS), threshold=math.inf, preemptive_behaviour=False
    )
    encodings = {encoding for match in matches for encoding in match.could_be_from_charset}
    return next((codec for encoding, codec in _CODECS.items() if encoding in encodings), "utf-8-sig")


def _find_cp1252_error(line: str) -> str | None:
    """Return the reason that `line` is not Western text, or `None`. Windows-1252 decodes almost any bytes."""
    data = line.encode("cp1252", "surrogateescape")
    if not line.isascii() and data.decode("utf-8", "ignore").encode() == data:
        return "this line is UTF-8, but an earlier line is not"
    if "\0" in line or any(len(set(run)) >= 5 for run in _NON_ASCII_RUN.findall(line)):
        return "the encoding is not UTF-8, UTF-16 or Windows-1252"
    return None


def _stream_lines(path: Path, codec: str, newline: Newline) -> Iterator[str]:
    try:
        with xopen(path, "rt", threads=0, encoding=codec, errors="surrogateescape", newline=newline) as stream:
            yield from stream
    except Exception as error:  # xopen picks a decompressor per platform, and their errors share no base class.
        raise FadcoError(f"{path}: cannot be read: {error}") from error
