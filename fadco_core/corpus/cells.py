"""Convert a cell's value to documents, references, candidates or a label."""

import ast
import json
import re
import warnings
from contextlib import suppress
from typing import Any

from fadco_core.corpus.documents.document import Document
from fadco_core.corpus.multinews import clean_summary, restore_newlines, split_documents
from fadco_core.corpus.rows import build_row
from fadco_core.errors import FadcoError, raise_unless

_STRING = r""""(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'"""
_ITEM = re.compile(rf"{_STRING}|None|null|nan|NaN|\.\.\.")
_FLAT_LIST = re.compile(rf"\[(?:[\s,]|{_ITEM.pattern})*+\]")
_CONTAINER_START = re.compile(
    rf"""[\[(\s]*+\{{\s*+(?:{_STRING})\s*+:"""  # An object's first key.
    rf"""|\[[\[\s]*+(?:{_STRING})[\s\]]*+(?:,\s*+[\["'{{]|,?\s*+$)"""  # A list's first string, then another or nothing.
    r"""|\[\s*+(?:"(?:[^"\\]|\\.)*+|'(?:[^'\\]|\\.)*+)$"""  # A list truncated inside its first string.
)
_TEXT_KEYS = ("text", "content", "page_content", "body", "document", "article")
_NAME_KEYS = ("title", "name", "url")
_LABELS = dict.fromkeys(
    "1 1.0 true yes supported supports entailment entailed consistent faithful factual".split(), 1
) | dict.fromkeys(
    "0 0.0 false no unsupported not_supported refutes refuted not_enough_info contradiction contradicted neutral "
    "not_entailment non_entailment inconsistent unfaithful hallucinated hallucination".split(),
    0,
)


def parse_documents(value: Any) -> tuple[str, ...]:
    """Return the documents in a string, an object with a text field, or a list of either."""
    value = _parse_container(value)
    items = split_documents(value) if isinstance(value, str) else value if isinstance(value, list) else [value]
    return tuple(map(_parse_document, items))


def parse_summaries(value: Any) -> list[str]:
    """Return the summary in a string, or each summary in a list."""
    value = _parse_container(value)
    items = [] if value is None else value if isinstance(value, list) else [value]
    return [clean_summary(_extract_text(item, "summaries")) for item in items]


def parse_joined_text(value: Any) -> str:
    """Return the one text in a string, or in a list of its sentences."""
    return "\n\n".join(parse_summaries(value))


def parse_candidates(value: Any) -> tuple[str, ...]:
    """Return the candidate in a string, or each candidate in a list, unchanged."""
    value = _parse_container(value)
    items = [] if value is None else value if isinstance(value, list) else [value]
    return tuple(_extract_text(item, "candidates") for item in items)


def parse_label(value: Any) -> int | None:
    """Return 1 for supported, 0 for unsupported, or `None` for an empty cell."""
    name = "" if value is None else re.sub(r"[\s-]+", "_", str(value).strip().lower())
    raise_unless(
        not name or name in _LABELS,
        f"the label must be 1, true or supported, or 0, false or unsupported, got {value!r}",
    )
    return _LABELS.get(name)


def parse_word_count(value: Any) -> int | None:
    """Return a requested summary length, or `None` for an empty cell."""
    text = "" if value is None else str(value).strip().removesuffix(".0")
    raise_unless(
        not text or text.isdecimal(),
        f"words must be an integer, got {text[:40]!r}; if it is not the summary's length, pass --columns.words ''",
    )
    return int(text) if text else None


def _parse_document(item: Any) -> str:
    """Return the text of `item`, as a `Document` if it has a name."""
    if isinstance(item, Document):
        return item
    text = restore_newlines(_extract_text(item, "documents"))
    fields = build_row((str(key), value) for key, value in item.items()) if isinstance(item, dict) else {}
    name = next((fields[key] for key in _NAME_KEYS if fields.get(key)), None)
    return Document(text, str(name)) if name else text


def _extract_text(item: Any, field: str) -> str:
    if isinstance(item, dict):
        fields = build_row((str(key), value) for key, value in item.items())
        keys = [key for key in _TEXT_KEYS if key in fields]
        raise_unless(
            len(keys) == 1,
            f"an object in the {field} must have exactly one of the keys {', '.join(_TEXT_KEYS)}, "
            f"got {', '.join(fields)}",
        )
        item = fields[keys[0]]
    kind = "a nested list" if isinstance(item, list | tuple) else type(item).__name__
    raise_unless(isinstance(item, str | None), f"the {field} must be a string or a list of strings, got {kind}")
    return item or ""


def _parse_container(value: Any) -> Any:
    """Parse a string that is a list, tuple or object in JSON, Python or NumPy syntax. Return other values unchanged."""
    if not isinstance(value, str) or not (text := value.strip()).startswith(("[", "(", "{")):
        return value
    is_flat_list, is_container = _FLAT_LIST.fullmatch(text), _CONTAINER_START.match(text)
    if is_flat_list or is_container:
        with suppress(ValueError, RecursionError):
            return json.loads(text, strict=False, parse_constant=lambda _: None)
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore", SyntaxWarning)
        if is_flat_list:  # Item by item: NumPy writes no commas, and Python would concatenate adjacent strings.
            items = _ITEM.findall(text)
            raise_unless("..." not in items, "the list was truncated with '...' when it was saved; save it as JSON")
            return [ast.literal_eval(item) if item[0] in "'\"" else None for item in items]
        if is_container or re.match(r"""\(\s*["']""", text):
            literal = ast.literal_eval(text)
            return value if isinstance(literal, str) else list(literal) if isinstance(literal, tuple) else literal
    if is_container:
        raise FadcoError("the cell starts as a list or an object but cannot be parsed; it may have been truncated")
    return value
