"""The context that candidate generators and repairers receive."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Protocol, runtime_checkable

from decoding.candidates import Candidate, Pools
from decoding.content.extractor import Extractor
from decoding.context.generation import GenerationContext, TextGenerator
from decoding.context.prompting import LocalChatModel, PromptContext, PromptGenerator
from decoding.context.timing import UNATTRIBUTED_STAGE, BatchMemoizer, StageTimer
from decoding.context.verification import VerificationContext
from decoding.context.writing import CondensingWriter, Writer
from decoding.search.requests import SamplingSettings
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.text.spans import Span
lazy from decoding.backbones.protocol import ChatBackbone
lazy from decoding.content.extraction import ClusterContent
lazy from fadco_core.runtime.profiling import read_clock
lazy from verifier.checker import Checker
lazy from verifier.retrieval import EvidenceIndex

type Generator = TextGenerator | PromptGenerator
"""A loaded `--generator`, with token-level or text-level access."""


@runtime_checkable
class CandidateGenerator(Protocol):
    """Produces candidate summaries.

    It needs `uses_writer = True` to use `batch.writer`, and `uses_backbone = True` to use `batch.generation`. It
    receives a cluster with `words` or a `query` only if it has `uses_words = True` or `uses_query = True`.
    """

    def generate_candidates(self, batch: BatchContext) -> list[list[Candidate]]:
        """Return at least one candidate for each of `batch.clusters`."""


class PackedGeneration(Protocol):
    """What every kind of generator can do with the packed clusters of a batch."""

    def get_omitted_spans(self, cluster_index: int) -> list[Span]:
        """Return the spans of a cluster that packing omitted."""

    def sample_pools(
        self, settings: Sequence[Sequence[SamplingSettings]], blocked_ngram_size: int, attempt: int = 0
    ) -> Pools:
        """Sample one candidate for each item of each cluster's `settings`. Each `attempt` has its own draws."""


class BatchContext:
    """A batch of clusters, with the models and the memoized results that its systems share.

    Without `packs_sources`, `generator` serves only `writer`, and all the evidence counts as packed. With
    `copies_sentences`, verdicts list no entities, since all would be grounded.
    """

    def __init__(
        self,
        clusters: Sequence[Cluster],
        checker: Checker,
        generator: Generator | None = None,
        *,
        packs_sources: bool = True,
        copies_sentences: bool = False,
    ) -> None:
        self.clusters, self._checker, self._generator = clusters, checker, generator
        self.timer = StageTimer(lambda: read_clock(checker.hardware, checker.inference_cache))
        self.verification = VerificationContext(
            checker, clusters, self._build_evidence_index, self.timer, lists_entities=not copies_sentences
        )
        self._packed: PackedGeneration | None = None
        if generator and packs_sources:
            self._packed = (
                GenerationContext(generator, clusters, self.timer)
                if isinstance(generator, TextGenerator)
                else PromptContext(generator, clusters, self.timer)
            )
        self._verifies_packed_only = bool(generator and packs_sources and generator.packing.verify_packed_only)
        self._contents = BatchMemoizer[tuple[Extractor, int], "ClusterContent"](
            "select", lambda keys: [extractor.score_cluster(clusters[index]) for extractor, index in keys], self.timer
        )
        self._pools = BatchMemoizer[Callable[[BatchContext], Pools], Pools](
            "search" if self._packed else UNATTRIBUTED_STAGE,
            lambda methods: [call(self) for call in methods],
            self.timer,
        )

    @property
    def generation(self) -> GenerationContext:
        """The backbone's state for this batch."""
        if not isinstance(self._packed, GenerationContext):
            raise FadcoError("batch.generation requires uses_backbone = True on the candidate generator or repairer")
        return self._packed

    @property
    def packed(self) -> PackedGeneration:
        """The generator's state for the packed clusters."""
        return self._packed or self.generation

    @property
    def generator(self) -> Generator:
        """The loaded generator, with its settings."""
        if self._generator is None:
            raise FadcoError("batch.writer requires uses_writer = True on the candidate generator or repairer")
        return self._generator

    @property
    def writer(self) -> Writer:
        """The generator, as text from passages."""
        generator = self.generator
        if isinstance(generator, TextGenerator):
            if not isinstance(generator.backbone, ChatBackbone):
                return CondensingWriter(generator, self.clusters, self.timer)
            packing = replace(generator.packing, budget=generator.budget)
            generator = PromptGenerator(LocalChatModel(generator.backbone), packing, generator.search, generator.seed)
        return PromptContext(generator, self.clusters, self.timer)

    def get_content(self, extractor: Extractor, cluster_index: int) -> ClusterContent:
        """Return a cluster's scored sentences, which are computed at most once per batch."""
        return self._contents([(extractor, cluster_index)])[0]

    def generate_pools(self, generator: CandidateGenerator) -> Pools:
        """Return the candidates of `generator`, which runs at most once per batch."""
        [pools] = self._pools([generator.generate_candidates])  # A bound method is hashable, even if its object is not.
        raise_unless(
            isinstance(pools, Sequence)
            and len(pools) == len(self.clusters)
            and all(isinstance(pool, Sequence) and pool for pool in pools)
            and all(isinstance(candidate, Candidate) for pool in pools for candidate in pool),
            f"{type(generator).__name__}.generate_candidates must return a non-empty list of Candidate for each of "
            f"{len(self.clusters)} clusters",
        )
        return pools

    def close(self) -> None:
        """Free the encoder state now. It is in reference cycles, which the garbage collector rarely scans."""
        if self._packed:
            vars(self._packed).clear()
        vars(self).clear()

    def _build_evidence_index(self, cluster_index: int) -> EvidenceIndex:
        omitted_spans = self._packed.get_omitted_spans(cluster_index) if self._packed else ()
        return self._checker.build_index(
            self.clusters[cluster_index].documents, omitted_spans, self._verifies_packed_only
        ).build_indexes()
