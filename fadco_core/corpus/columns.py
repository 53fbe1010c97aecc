"""Select the columns that supply each field of a `Cluster`, and build it from a row of any file format."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal

from fadco_core.corpus import cells
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.rows import Row, get_values, normalize_column_name
from fadco_core.errors import FadcoError, raise_unless

RequiredFields = Literal["documents", "reference", "candidates", "claim", "label or documents"]
"""The fields that a row requires: documents alone, or with a reference, with candidates, or with a text to check.
The last reads a row that has a label as a text to check, and any other as documents."""

type ColumnSelection = dict[str, list[str]]
"""The names of the columns that supply each field."""

DOCUMENT_COLUMNS = ("documents", "document", "article", "text", "source")
_SUMMARY_COLUMNS = ("summary", "highlights", "target", "reference")
_CLAIM_COLUMNS = ("claim", "prediction", "summary", "highlights", "target")
_CANDIDATE_COLUMNS = ("candidates", "prediction")
_REQUEST_FIELDS = ("words", "query")
KNOWN_COLUMNS = frozenset(
    (*DOCUMENT_COLUMNS, *_SUMMARY_COLUMNS, *_CLAIM_COLUMNS, *_CANDIDATE_COLUMNS, "references", "id", "label")
)

_OUTPUT_NAME = re.compile(r"generat|pred|output|response|answer|completion|hypothes|candidate|summar")
_METADATA_NAME = re.compile(
    r"(?<![a-z])(?:ref|reference|gold|human|truth|title|headline|query|question|prompt|instruction|note|comment"
    r"|explanation|rationale|reason|description|author|url|id|length|count|score|date|time)s?(?![a-z])"
)
_LOCATOR = re.compile(
    r"(?:[a-z][a-z0-9+]*://|www\.)\S+"
    r"|(?:\S+ ){0,7}\S+\.(?:pdf|txt|md|docx?|html?|rtf|odt|pptx?|xlsx?|xml|json|csv|eml)",
    re.IGNORECASE,
)
_SENTENCE_END = re.compile(r"[.!?。][\"'”’)\]]*\s*$")
_MAX_LOCATOR_CHARACTERS = 2_000
_MAX_NAME_WORDS = 5
_MAX_TITLE_WORDS = 25
_MIN_SENTENCE_WORDS = 4


class AmbiguousInputError(FadcoError):
    """An ambiguity that affects the whole input, so that skipping one row would not resolve it."""


@dataclass(frozen=True)
class Columns:
    """The input's own names for its fields, where they are not the default ones.

    Args:
        documents: The column of documents; or several, separated by commas, that each hold some.
        summary: The column to read as `summary`.
        id: The column of ids.
        claim: The column of texts to check.
        candidates: The column of candidates.
        label: The column of labels.
        words: The column of requested lengths, or '' to read none.
        query: The column of queries, or '' to read none.
    """

    documents: str | None = None
    summary: str | None = None
    id: str | None = None
    claim: str | None = None
    candidates: str | None = None
    label: str | None = None
    words: str | None = None
    query: str | None = None

    def get_overrides(self) -> ColumnSelection:
        """Return the normalized column names of each field that is set."""
        return {
            field: [normalize_column_name(part) for part in (name.split(",") if field == "documents" else [name])]
            for field, name in vars(self).items()
            if name is not None
        } | {field: [] for field in _REQUEST_FIELDS if getattr(self, field) == ""}


def get_row_id(row: Row, overrides: ColumnSelection) -> str | None:
    """Return the row's id as a string, or `None` if it has none."""
    value = _get_single_value(row, overrides.get("id", ["id"])[0])
    return None if value in (None, "") else str(value)


def select_columns(row: Row, required_fields: RequiredFields, overrides: ColumnSelection) -> ColumnSelection:
    """Select the columns of `row` for `required_fields`. A column in `overrides` supplies only its own field."""
    reserved_names = {name for names in overrides.values() for name in names}
    available = {name: value for name, value in row.items() if name not in reserved_names}
    selection = {
        "id": overrides.get("id") or _select_first(available, ["id"]),
        "documents": overrides.get("documents") or [_select_document_column(available)],
    }
    summary_names = overrides.get("summary") or [name for name in _SUMMARY_COLUMNS if name in available]
    label_names = overrides.get("label") or _select_first(available, ["label"])
    is_labelled = required_fields == "label or documents" and any(
        cells.parse_label(_get_single_value(row, name)) is not None for name in label_names
    )
    if required_fields == "claim" or is_labelled:
        selection["claim"] = overrides.get("claim") or [_select_claim_column(available, summary_names)]
        selection["label"] = label_names
        summary_names = [
            *_select_first(available, ["reference"]),
            *(name for name in summary_names if name not in selection["claim"]),
        ]
    elif required_fields == "candidates":
        selection["candidates"] = overrides.get("candidates") or _select_first(available, _CANDIDATE_COLUMNS)
    if "claim" not in selection:
        selection |= {field: overrides.get(field, _select_first(available, [field])) for field in _REQUEST_FIELDS}
    else:  # A short answer is verified with its question.
        selection["query"] = overrides.get("query", ["query"] if isinstance(available.get("query"), str) else [])
    selection["references"] = _select_first(row, summary_names) + _select_first(available, ["references"])
    return {field: names for field, names in selection.items() if names}


def build_cluster(row: Row, cluster_id: str, selection: ColumnSelection, required_fields: RequiredFields) -> Cluster:
    """Build a cluster from the selected columns of `row`."""
    document_cells = [value for name in selection["documents"] for value in get_values(row, name)]
    documents = tuple(text for value in document_cells for text in cells.parse_documents(value))
    texts = [text for text in documents if text.strip()]
    if texts and all(map(_is_locator, texts)):
        raise FadcoError(
            f"{', '.join(map(repr, selection['documents']))} contains a file name or URL, {texts[0]!r}, instead of "
            "text; put the text in the row, or name its column with --columns.documents"
        )
    candidates: tuple[str, ...] = ()
    label = None
    for name in selection.get("claim", ()):
        claim = _get_single_value(row, name)
        raise_unless(claim is not None, f"nothing to check: its {name} is missing")
        candidates = (cells.parse_joined_text(claim),)
    for name in selection.get("label", ()):
        label = cells.parse_label(_get_single_value(row, name))
    for name in selection.get("candidates", ()):
        candidates = tuple(text for value in get_values(row, name) for text in cells.parse_candidates(value))
    raise_unless(
        candidates or required_fields != "candidates",
        f"no candidates: expected a field named {', '.join(_CANDIDATE_COLUMNS)}",
    )
    references = _collect_references(row, selection.get("references", ()))
    summary = references[0] if references else None
    raise_unless(
        summary or required_fields != "reference", f"no reference: expected a field named {', '.join(_SUMMARY_COLUMNS)}"
    )
    words, query = (
        _get_single_value(row, selection[name][0]) if name in selection else None for name in _REQUEST_FIELDS
    )
    words = cells.parse_word_count(words) if required_fields in ("documents", "candidates") else None
    query = (query.strip() or None) if isinstance(query, str) else query
    return Cluster(cluster_id, documents, summary, candidates, label, tuple(references[1:]), words, query)


def _collect_references(row: Row, names: Iterable[str]) -> list[str]:
    """Return the distinct references. A list in `highlights` contains the sentences of one reference."""
    references = [
        reference
        for name in names
        for value in get_values(row, name)
        for reference in ([cells.parse_joined_text(value)] if name == "highlights" else cells.parse_summaries(value))
    ]
    return list(dict.fromkeys(filter(None, references))) or references[:1]


def _get_single_value(row: Row, name: str) -> Any:
    value, *duplicates = get_values(row, name)
    if any(duplicate != value for duplicate in duplicates):
        raise AmbiguousInputError(f"{len(duplicates) + 1} columns are named {name!r}; rename all but one")
    return value


def _select_first(row: Row, names: Iterable[str]) -> list[str]:
    return [name for name in names if row.get(name) is not None][:1]


def _select_claim_column(row: Row, summary_names: list[str]) -> str:
    """Select by name, not by value: where a prediction is missing, the reference must not be checked instead."""
    if explicit_names := [name for name in ("claim", "prediction") if name in row]:
        return explicit_names[0]
    # A column called `reference` is checked only if the user selected it, which removes it from `row`.
    name = next((name for name in summary_names if name != "reference" or name not in row), "")
    raise_unless(name, f"nothing to check: expected a field named {', '.join(_CLAIM_COLUMNS)}")
    for other_name, value in row.items():
        if _is_system_output(other_name, value):
            raise AmbiguousInputError(
                f"is the text to check in {name!r} or in {other_name!r}? "
                "Name its column with --columns.claim (in training, --data.columns.claim)"
            )
    return name


def _is_system_output(name: str, value: Any) -> bool:
    """Return whether an unused column may contain generated summaries, judging by its name or its value."""
    if (name in KNOWN_COLUMNS and name != "candidates") or _METADATA_NAME.search(name):
        return False
    if name.partition(".")[0] in DOCUMENT_COLUMNS:  # pandas's name for a duplicate column.
        return False
    if _OUTPUT_NAME.search(name):
        items = value if isinstance(value, list | tuple) else [value]
        return any(item == "" or (isinstance(item, str) and _count_words(item) > 1) for item in items)
    return isinstance(value, str) and _count_words(value) >= _MIN_SENTENCE_WORDS and bool(_SENTENCE_END.search(value))


def _select_document_column(row: Row) -> str:
    """Select the first document column that contains text rather than a title, an id, a file name or a URL."""
    # Beside another document column, `source` is the publisher, even where that column is empty.
    present_names = [name for name in DOCUMENT_COLUMNS[:-1] if name in row] or ["source"]
    names = [name for name in present_names if row.get(name) is not None]
    raise_unless(
        names, f"no documents: expected a field named {', '.join(DOCUMENT_COLUMNS)}, or set --columns.documents"
    )
    selected_name = names[0]
    for name in present_names[present_names.index(selected_name) + 1 :]:
        current, other = row[selected_name], row[name]
        is_better = not other or (_count_words(other) > _count_words(current) and not _is_locator(other))
        if _is_locator(current) or (_is_title(current) and is_better):
            selected_name = name
    value = row[selected_name]
    is_name = isinstance(value, str) and 0 < _count_words(value) <= _MAX_NAME_WORDS
    if is_name and (selected_name == "source" or _is_title(value)):
        for name, other in row.items():
            is_unused = name not in KNOWN_COLUMNS and (selected_name == "source" or not _METADATA_NAME.search(name))
            raise_unless(
                not (is_unused and _count_words(other) > _count_words(value)),
                f"are the documents in {selected_name!r} or in {name!r}? Name their column with --columns.documents",
            )
    return selected_name


def _is_locator(value: Any) -> bool:
    """Return whether `value` is a URL or a file name, or a list of them."""
    if isinstance(value, list):
        return bool(value) and all(map(_is_locator, value))
    return isinstance(value, str) and len(value) <= _MAX_LOCATOR_CHARACTERS and bool(_LOCATOR.fullmatch(value.strip()))


def _is_title(value: Any) -> bool:
    """Return whether `value` is empty, a number, or a short phrase that is neither a sentence nor a list."""
    if not isinstance(value, str):
        return isinstance(value, int | None)
    is_phrase = len(value.split(maxsplit=_MAX_TITLE_WORDS)) <= _MAX_TITLE_WORDS and not _SENTENCE_END.search(value)
    return is_phrase and not value.startswith("[") and "|||||" not in value


def _count_words(value: Any) -> int:
    return 0 if value is None else len(str(value).split())
