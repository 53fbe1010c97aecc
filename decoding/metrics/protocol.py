"""The interfaces of a metric."""

from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, runtime_checkable

from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster

type Scores = Mapping[str, float]
"""Values by name. A value that is undefined for a summary is omitted."""
type Metric = Callable[[Cluster, Summary], Scores]


@runtime_checkable
class BatchMetric(Protocol):
    """The batched form of a metric, for one that runs a model."""

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        """Return the scores of each pair."""
