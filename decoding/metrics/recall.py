"""`recall`: the share of a reference's facts that a summary supports, by the verifier."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from decoding.metrics.protocol import Scores
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.words import count_words
from verifier.claims import Claim, split_claims
from verifier.retrieval import EvidenceIndex
from verifier.scoring.base import BaseScorer

PARTIAL_CREDIT = 0.5
"""The most that an unsupported fact earns. The verifier rejects a whole clause if one detail is missing."""


class FactScore(NamedTuple):
    """How far a summary states one fact of a reference."""

    word_count: int
    support: float
    coverage: float
    """The share of the fact's term weight that occurs in the summary."""


def compute_recall(facts: Sequence[FactScore], partial_credit: float = PARTIAL_CREDIT) -> float:
    """Return the mean credit of `facts`, weighted by length. An unsupported fact earns some for its shared terms."""
    credits = [fact.support + (1 - fact.support) * partial_credit * fact.coverage for fact in facts]
    return fmean(credits, [fact.word_count for fact in facts])


class RecallMetric:
    """Verifies each independent clause of a reference, with the summary as its only source."""

    def __init__(self, scorer: BaseScorer) -> None:
        self._scorer = scorer

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        """Return the mean over each cluster's references, or no score if none has a fact."""
        fact_lists = iter(
            self.score_facts([(text, summary.summary) for cluster, summary in pairs for text in cluster.references])
        )
        recalls = [
            [compute_recall(facts) for _ in cluster.references if (facts := next(fact_lists))] for cluster, _ in pairs
        ]
        return [{"recall": fmean(values)} if values else {} for values in recalls]

    def score_facts(self, pairs: Sequence[tuple[str, str]]) -> list[list[FactScore]]:
        """Score the facts of each reference against the summary that it is paired with."""
        indexes = {text: EvidenceIndex([text]) for pair in pairs for text in pair}
        claim_lists = [
            [Claim(indexes[summary], fact) for sentence in indexes[reference].texts for fact in split_claims(sentence)]
            for reference, summary in pairs
        ]
        distinct_claims = dict.fromkeys(claim for claims in claim_lists for claim in claims)
        scorable = [claim for claim in distinct_claims if claim.index.spans and self._scorer.fits_claim(claim.text)]
        supports = {
            claim: score.support for claim, score in zip(scorable, self._scorer.score_claims(scorable), strict=True)
        }
        return [
            [
                FactScore(count_words(claim.text), supports.get(claim, 0.0), claim.index.compute_coverage(claim.text))
                for claim in claims
            ]
            for claims in claim_lists
        ]
