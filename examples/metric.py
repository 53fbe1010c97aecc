"""A metric: `python decode.py --metrics default,examples.metric:compute_compression`."""

import fadco


def compute_compression(cluster: fadco.Cluster, summary: fadco.Summary) -> dict[str, float]:
    """Compute the ratio of source words to summary words, which is undefined for an empty summary."""
    source_word_count = sum(len(document.split()) for document in cluster.documents)
    word_count = len(summary.summary.split())
    return {"compression": source_word_count / word_count} if word_count else {}
