"""Content selection for clusters. Importing this loads no model library."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from fadco_core.corpus.cluster import Cluster
lazy from decoding.content.extraction import ClusterContent
lazy from decoding.content.scorer import ContentScorer, load_scorer


@dataclass(frozen=True)
class Extractor:
    """Applies the scorer in `directory`, by default the bundled one, which is loaded on first use."""

    directory: Path | None = None

    @cached_property
    def _scorer(self) -> ContentScorer:
        return load_scorer(self.directory)

    @property
    def revision(self) -> str:
        """A hash of the scorer's weights."""
        return self._scorer.compute_revision()

    def score_cluster(self, cluster: Cluster) -> ClusterContent:
        """Score the sentences of `cluster` for its `words` and `query`."""
        return ClusterContent(cluster.documents, words=cluster.words, query=cluster.query, scorer=self._scorer)
