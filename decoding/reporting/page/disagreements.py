"""The pairs of conflicting source passages that the page shows side by side."""

import logging
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from decoding.reporting.failures import get_reason
from decoding.reporting.page.cluster_view import View, describe_source
from decoding.reporting.page.diffs import diff_words
from decoding.results import Summary
from decoding.run.directory import RunDirectory, read_rows
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.documents.citations import CitationFormatter
from verifier.verdicts import Evidence

logger = logging.getLogger(__name__)


class _Passage(NamedTuple):
    document: int
    start: int
    source: str
    text: str


class Conflict(NamedTuple):
    """Two conflicting passages, and any disputed sentence that cites them."""

    first: _Passage
    second: _Passage
    reason: str | None
    system: str | None = None
    sentence: int | None = None


def read_stored_conflicts(runs: Sequence[RunDirectory]) -> dict[str, list[Conflict]]:
    """Return, by cluster id, what `decode.py disagreements` wrote into the directories of `runs`."""
    conflicts = defaultdict(list)
    for path in (run.path / "disagreements.jsonl" for run in runs):
        for row in read_rows(path):
            try:
                first, second = (
                    _Passage(int(side["document"]), int(side["start"]), str(side["source"]), str(side["text"]))
                    for side in (row["first"], row["second"])
                )
                conflicts[row["id"]].append(Conflict(first, second, str(row["reason"])))
            except (KeyError, TypeError, ValueError) as error:
                logger.warning("Ignoring a corrupt row of %s (%r)", path, error)
    return conflicts


def iterate_disputes(cluster: Cluster, summaries: Mapping[str, Summary]) -> Iterator[Conflict]:
    """Yield the passages for and against each disputed sentence of `summaries`, which are by label."""
    citations = CitationFormatter(cluster.documents)

    def join_spans(spans: Sequence[Evidence]) -> _Passage:
        text = " … ".join(cluster.documents[span.document][span.start : span.end] for span in spans)
        source = "; ".join(dict.fromkeys(describe_source(span, citations) for span in spans))
        return _Passage(spans[0].document, spans[0].start, source, " ".join(text.split()))

    for label, summary in summaries.items():
        for index, sentence in enumerate(summary.sentences):
            if sentence.verdict == "disputed" and sentence.evidence:
                for span in sentence.against:
                    yield Conflict(
                        join_spans(sentence.evidence), join_spans([span]), get_reason(sentence), label, index
                    )


def build_disagreement_views(cluster_id: str, conflicts: Iterable[Conflict]) -> list[View]:
    """Describe the first of `conflicts` for each pair of passages."""
    distinct: dict[frozenset[tuple[int, int]], Conflict] = {}
    for conflict in conflicts:
        key = frozenset((passage.document, passage.start) for passage in (conflict.first, conflict.second))
        distinct.setdefault(key, conflict)
    return [
        {
            "id": cluster_id,
            "system": conflict.system,
            "sentence": conflict.sentence,
            "reason": conflict.reason,
            "sources": (conflict.first.source, conflict.second.source),
            "diff": diff_words(conflict.first.text, conflict.second.text),
        }
        for conflict in distinct.values()
    ]
