"""The subsets that the published figures were measured on.

A cut is a file in `cuts/` with one digest for each row, in order. It holds none of the publisher's text.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from benchmarks.splits import Row

CUT_DIRECTORY = Path(__file__).parent / "cuts"
_DIGEST_LENGTH = 10
_NON_ALPHANUMERIC = re.compile(r"[^a-z0-9]+")


def hash_row(row: Row) -> str:
    """Return a digest of the texts and the label of `row`. It ignores case, spacing, punctuation and the id."""
    texts = "".join(row["documents"]), row.get("claim") or row.get("summary", ""), str(row.get("label", ""))
    content = "\n".join(_NON_ALPHANUMERIC.sub("", text.lower()) for text in texts)
    return hashlib.sha256(content.encode()).hexdigest()[:_DIGEST_LENGTH]


def read_cut(name: str) -> list[str] | None:
    """Return the digests of the set `name`, or `None` if the whole set was used."""
    path = CUT_DIRECTORY / f"{name}.txt"
    return path.read_text(encoding="ascii").split() if path.exists() else None


def select_rows(rows: Iterable[Row], digests: list[str]) -> list[Row]:
    """Return one of `rows` for each of `digests` that has a match, in the order of `digests`."""
    expected, matches = set(digests), defaultdict(list)
    for row in rows:
        if (digest := hash_row(row)) in expected:
            matches[digest].append(row)
    return [matches[digest].pop(0) for digest in digests if matches[digest]]
