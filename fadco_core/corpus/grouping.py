"""Merge consecutive rows that have the same id and one document each, and keep ids unique."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from fadco_core.corpus.cluster import Cluster, SkippedRow
from fadco_core.corpus.columns import ColumnSelection
from fadco_core.errors import FadcoError


@dataclass(frozen=True)
class ParsedRow:
    """A cluster, with the location and the columns of the row that supplied it."""

    cluster: Cluster
    location: str
    selection: ColumnSelection
    is_mergeable: bool
    """Whether the row has an explicit id and one document that is not in a list."""


def group_rows(rows: Iterable[ParsedRow | SkippedRow]) -> Iterator[ParsedRow | SkippedRow]:
    """Yield one `ParsedRow` for each id. Memory holds one cluster, and a location and two hashes for each id."""
    seen_ids: dict[str, tuple[str, tuple[int, int] | None]] = {}
    group: list[ParsedRow] = []
    skipped_rows: list[SkippedRow] = []  # Deferred while `group` is open, to keep the input order.
    for row in rows:
        if isinstance(row, SkippedRow):
            skipped_rows.append(row)
        elif group and row.cluster.id == group[0].cluster.id:
            if _can_merge(group, row):
                group.append(row)
            else:
                skipped_rows.append(_skip_duplicate(row, group[0].location))
        elif row.cluster.id in seen_ids:
            location, hashes = seen_ids[row.cluster.id]
            _require_consecutive(row, location, hashes)
            skipped_rows.append(_skip_duplicate(row, location))
        else:
            yield from _merge_rows(group)
            yield from skipped_rows
            group, skipped_rows = [row] if row.is_mergeable else [], []
            seen_ids[row.cluster.id] = row.location, _hash_fields(row.cluster) if row.is_mergeable else None
            if not group:
                yield row
        if not group:
            yield from skipped_rows
            skipped_rows = []
    yield from _merge_rows(group)
    yield from skipped_rows


def _can_merge(group: list[ParsedRow], row: ParsedRow) -> bool:
    """Return whether `row` adds a document, and each of its other fields is empty or agrees with `group`."""
    if not row.is_mergeable or any(member.cluster.documents == row.cluster.documents for member in group):
        return False
    clusters = [member.cluster for member in (*group, row)]
    return (
        len({cluster.references for cluster in clusters if cluster.references}) <= 1
        and len({cluster.candidates for cluster in clusters if any(cluster.candidates)}) <= 1
        and len({cluster.label for cluster in clusters} - {None}) <= 1
        and len({cluster.words for cluster in clusters} - {None}) <= 1
        and len({cluster.query for cluster in clusters} - {None}) <= 1
    )


def _merge_rows(group: list[ParsedRow]) -> Iterator[ParsedRow | SkippedRow]:
    if len(group) <= 1:
        yield from group
        return
    clusters = [row.cluster for row in group]
    try:
        cluster = replace(
            next((cluster for cluster in clusters if cluster.references), clusters[0]),
            documents=tuple(cluster.documents[0] for cluster in clusters),
            candidates=max((cluster.candidates for cluster in clusters), key=any),
            label=next((cluster.label for cluster in clusters if cluster.label is not None), None),
            words=next((cluster.words for cluster in clusters if cluster.words), None),
            query=next((cluster.query for cluster in clusters if cluster.query), None),
        )
    except FadcoError as error:
        yield SkippedRow(clusters[0].id, group[0].location, str(error))
    else:
        yield replace(group[0], cluster=cluster)


def _hash_fields(cluster: Cluster) -> tuple[int, int]:
    """Hash the documents, and the summaries. The second hash is 0 if there is no summary."""
    summaries = tuple(filter(None, (*cluster.references, *cluster.candidates)))
    return hash(cluster.documents), hash(summaries) if summaries else 0


def _require_consecutive(row: ParsedRow, first_location: str, first_hashes: tuple[int, int] | None) -> None:
    """Refuse a row that could be a further document of a cluster that was already yielded."""
    if not row.is_mergeable or first_hashes is None:
        return
    documents_hash, summaries_hash = _hash_fields(row.cluster)
    if documents_hash != first_hashes[0] and len({summaries_hash, first_hashes[1]} - {0}) <= 1:
        raise FadcoError(
            f"{row.location}: the id {row.cluster.id!r} was used before, at {first_location}, with other rows between; "
            "sort the rows by id if they are one cluster, or make the ids unique"
        )


def _skip_duplicate(row: ParsedRow, first_location: str) -> SkippedRow:
    return SkippedRow(row.cluster.id, row.location, f"the id {row.cluster.id!r} was used before, at {first_location}")
