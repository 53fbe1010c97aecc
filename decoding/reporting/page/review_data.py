"""The clusters, failures and disagreements of saved runs, as compressed blocks that the page decodes on demand."""

import json
import zlib
from base64 import b64encode
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from textwrap import shorten

from decoding.reporting.aggregation import read_labeled_summaries
from decoding.reporting.failures import EMPTY_VERDICT, iterate_failures
from decoding.reporting.page.cluster_view import View, build_cluster_view
from decoding.reporting.page.disagreements import build_disagreement_views, iterate_disputes, read_stored_conflicts
from decoding.run.directory import RunDirectory
from fadco_core.corpus.cluster import Cluster

MAX_COMPLETE_BYTES = 30_000_000
"""Once the encoded clusters reach this size, the rest lack their uncited text and their candidates."""
_BLOCK_CHARACTERS = 200_000
_TITLE_CHARACTERS = 100


@dataclass
class ReviewData:
    """The encoded blocks by name, and the counts that the templates show."""

    blocks: dict[str, str] = field(default_factory=dict)
    cluster_count: int = 0
    abridged_count: int = 0
    failure_count: int = 0
    disagreement_count: int = 0
    verdict_counts: defaultdict[str, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    """By system label. A summary with no claim counts once, as `EMPTY_VERDICT`."""


def encode_block(text: str) -> str:
    """Compress `text` for `DecompressionStream("deflate")`. The result is Base64, so it needs no escaping."""
    return b64encode(zlib.compress(text.encode(errors="replace"))).decode()


def collect_review_data(runs: Sequence[RunDirectory]) -> ReviewData:
    """Encode every cluster that is done in any of `runs`. Only one block is uncompressed at a time."""
    data, stored_conflicts = ReviewData(), read_stored_conflicts(runs)
    index: list[View] = []
    failures: list[View] = []
    disagreements: list[View] = []
    pending_views: list[str] = []
    pending_size = encoded_size = 0

    def flush_block() -> int:
        block = data.blocks[f"clusters-{len(data.blocks)}"] = encode_block(f"[{','.join(pending_views)}]")
        pending_views.clear()
        return len(block)

    for cluster, stratum in _iterate_clusters(runs):
        summaries = dict(read_labeled_summaries(runs, [cluster.id]))
        cluster_failures = [failure for item in summaries.items() for failure in iterate_failures(*item)]
        failures += [failure._asdict() for failure in cluster_failures]
        conflicts = [*iterate_disputes(cluster, summaries), *stored_conflicts.get(cluster.id, ())]
        disagreements += build_disagreement_views(cluster.id, conflicts)
        for label, summary in summaries.items():
            verdicts: list[str] = [sentence.verdict for sentence in summary.claims]
            data.verdict_counts[label].update(verdicts or [EMPTY_VERDICT])
        index.append(
            {
                "id": cluster.id,
                "title": _build_title(cluster),
                "stratum": stratum,
                "failureCount": len(cluster_failures),
                "block": len(data.blocks),
            }
        )
        is_complete = encoded_size < MAX_COMPLETE_BYTES
        data.abridged_count += not is_complete
        pending_views.append(_format_json(build_cluster_view(cluster, summaries, is_complete)))
        if (pending_size := pending_size + len(pending_views[-1])) >= _BLOCK_CHARACTERS:
            encoded_size, pending_size = encoded_size + flush_block(), 0
    flush_block()

    data.cluster_count, data.failure_count, data.disagreement_count = len(index), len(failures), len(disagreements)
    for name, views in (("index", index), ("failures", failures), ("disagreements", disagreements)):
        data.blocks[name] = encode_block(_format_json(views))
    return data


def _iterate_clusters(runs: Sequence[RunDirectory]) -> Iterator[tuple[Cluster, str | None]]:
    """Yield each cluster with its stratum, from the first of `runs` in which it is done."""
    seen_ids: set[str] = set()
    for run in runs:
        new_ids = [id for id in run.find_done_ids() if id not in seen_ids]
        seen_ids.update(new_ids)
        yield from ((cluster, run.strata[cluster.id]) for cluster in run.read_clusters(new_ids))


def _build_title(cluster: Cluster) -> str:
    text = cluster.query or next(document for document in cluster.documents if document.strip())
    return shorten(text.lstrip()[: 2 * _TITLE_CHARACTERS], _TITLE_CHARACTERS, placeholder="…")


def _format_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
