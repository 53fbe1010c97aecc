"""The evidence, entities and verdicts of one batch of clusters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain

from decoding.candidates import Candidate, Pools
from decoding.context.answers import GIVEN_ORIGIN, AnswerVerifier
from decoding.context.timing import BatchMemoizer, StageTimer
from fadco_core.corpus.cluster import Cluster
from verifier.verdicts import Entity, Sentence, compute_entity_risk
lazy from verifier.checker import Checker
lazy from verifier.retrieval import EvidenceIndex

type ClusterSentence = tuple[int, str]
"""A cluster's index in the batch, and a sentence about that cluster."""
type _Entities = tuple[Entity, ...]


class VerificationContext:
    """Verifies sentences against the clusters of a batch. Each result is computed once, on first use."""

    def __init__(
        self,
        checker: Checker,
        clusters: Sequence[Cluster],
        build_index: Callable[[int], EvidenceIndex],
        timer: StageTimer,
        *,
        lists_entities: bool = True,
    ) -> None:
        self.clusters, self._checker, self._lists_entities = clusters, checker, lists_entities
        self._indexes = BatchMemoizer[int, EvidenceIndex](
            "index", lambda indices: list(map(build_index, indices)), timer
        )
        self._entities = BatchMemoizer[tuple[int, str], tuple[Entity, ...]](
            "entities", lambda keys: checker.find_entities(self._attach_indexes(keys)), timer
        )
        self._verdicts = BatchMemoizer("verify", self._compute_verdicts, timer)
        self._marked_verdicts = BatchMemoizer[tuple[Sentence, ...], tuple[Sentence, ...]](
            "verify", self._mark_claims, timer
        )
        self.answers = AnswerVerifier(self, checker, timer)

    def get_evidence_index(self, cluster_index: int) -> EvidenceIndex:
        """Return the source sentences that a cluster's summaries are verified against."""
        return self._indexes([cluster_index])[0]

    def find_entities(self, sentences: Sequence[ClusterSentence]) -> list[_Entities]:
        """Return the entities of each sentence."""
        return self._entities(sentences)

    def find_verdict_entities(self, sentences: Sequence[ClusterSentence]) -> list[_Entities]:
        """Return the entities that each sentence's verdict lists: none, unless the context has `lists_entities`."""
        return self.find_entities(sentences) if self._lists_entities else [()] * len(sentences)

    def verify_sentences(self, sentences: Sequence[ClusterSentence]) -> list[Sentence]:
        """Return the verdict of each sentence, without the context of a summary."""
        return self._verdicts(list(zip(sentences, self.find_verdict_entities(sentences), strict=True)))

    def apply_context(self, cluster_index: int, sentences: Sequence[Sentence]) -> tuple[Sentence, ...]:
        """Return the verdicts that separately verified `sentences` have as consecutive sentences of one summary."""
        return self._checker.check_coreference(self.get_evidence_index(cluster_index), sentences)

    def verify_pools(self, pools: Pools) -> Pools:
        """Return `pools` with the `verdicts` of every candidate. A given text is read as Markdown, with new `spans`."""
        answers = [(index, each) for index, pool in enumerate(pools) for each in pool if each.origin == GIVEN_ORIGIN]
        verified_answers = iter(self.answers.verify_answers(answers))
        generated_pools = [[each for each in pool if each.origin != GIVEN_ORIGIN] for pool in pools]
        verdicts = iter(self.verify_sentences(self._list_claims(generated_pools)))
        return [
            [
                next(verified_answers)
                if candidate.origin == GIVEN_ORIGIN
                else replace(candidate, verdicts=self.apply_context(index, [next(verdicts) for _ in candidate.spans]))
                for candidate in pool
            ]
            for index, pool in enumerate(pools)
        ]

    def verify_summaries(self, summaries: Sequence[Candidate]) -> list[Candidate]:
        """Return `summaries`, one per cluster, with their `verdicts`."""
        return [summary for [summary] in self.verify_pools([[summary] for summary in summaries])]

    def compute_risks(self, pools: Pools) -> Pools:
        """Return `pools` with the `risk` of every candidate."""
        self.find_entities(self._list_claims(pools))  # One batch, which the calls below read from the memoizer.
        return [
            [replace(candidate, risk=self._compute_risk(index, candidate)) for candidate in pool]
            for index, pool in enumerate(pools)
        ]

    def mark_inconsistencies(self, summaries: Sequence[Candidate]) -> list[tuple[Sentence, ...]]:
        """Return the verdicts of verified `summaries`, marking each sentence that its own summary contradicts."""
        return self._marked_verdicts([summary.verdicts for summary in summaries])

    def _attach_indexes(self, sentences: Sequence[ClusterSentence]) -> list[tuple[EvidenceIndex, str]]:
        return [(self.get_evidence_index(index), text) for index, text in sentences]

    def _compute_verdicts(self, keys: list[tuple[ClusterSentence, _Entities]]) -> list[Sentence]:
        sentences, entities = zip(*keys, strict=True)
        return self._checker.verify_sentences(self._attach_indexes(sentences), entities)

    def _compute_risk(self, cluster_index: int, candidate: Candidate) -> float:
        claims = [(cluster_index, text) for text in self._get_claims(cluster_index, candidate)]
        return compute_entity_risk(chain.from_iterable(self.find_entities(claims)))

    def _get_claims(self, cluster_index: int, candidate: Candidate) -> list[str]:
        if candidate.origin != GIVEN_ORIGIN:
            return candidate.sentences
        return [claim for each in self.answers.parse_text(cluster_index, candidate.text) for claim in each.claims]

    def _list_claims(self, pools: Pools) -> list[ClusterSentence]:
        return [
            (index, text)
            for index, pool in enumerate(pools)
            for candidate in pool
            for text in self._get_claims(index, candidate)
        ]

    def _mark_claims(self, summaries: list[tuple[Sentence, ...]]) -> list[tuple[Sentence, ...]]:
        claims = [
            [replace(each, text=each.verified_text) for each in summary if each.is_claim] for summary in summaries
        ]
        marked = chain.from_iterable(self._checker.mark_inconsistencies(claims))
        return [
            tuple(replace(each, inconsistent=each.is_claim and next(marked).inconsistent) for each in summary)
            for summary in summaries
        ]
