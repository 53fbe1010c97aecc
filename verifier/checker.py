"""Verify sentences against their sources, in batches that span clusters."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations
from statistics import fmean

from fadco_core.corpus.documents.document import Document
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache
from fadco_core.runtime.maxima import compute_group_maxima
from fadco_core.text.spans import Span
from verifier.checks.language import find_unverifiable_reason
from verifier.checks.recognition import load_recognizer
from verifier.claims import Claim, ClaimScore, ClaimScorer, find_claim_start
from verifier.disagreements.detector import ConflictDetector
from verifier.disagreements.results import Disagreement
from verifier.reasons import describe_conflict, describe_failure
from verifier.retrieval import EvidenceIndex
from verifier.rules import AssembledRule, PaperRule, Rule
from verifier.scoring.loading import load_scorer
from verifier.scoring.nli import NLIModel, TextPair
from verifier.scoring.nli_scorers import NLIScorer
from verifier.settings import VerificationConfig
from verifier.verdicts import Entity, Sentence, Verdict

type VerificationRequest = tuple[EvidenceIndex, str]
"""The sources, and a sentence to verify against them."""

_DISAGREEMENT_STOP_THRESHOLD = 0.99
_MAX_COMPARED_DOCUMENTS = 10
_CACHED_INDEX_COUNT = 4


class Checker:
    """Combines a claim scorer, an entity recognizer and a rule into verdicts.

    `verifier` is a preset, a model on the hub or in a directory, a `module:name` plug-in, or a `ClaimScorer` instance.
    With `defer_loading`, a preset and an entity model that are already downloaded load on first use.
    """

    def __init__(
        self,
        verifier: str | ClaimScorer,
        settings: VerificationConfig,
        hardware: Hardware,
        inference_cache: InferenceCache | None = None,
        *,
        defer_loading: bool = False,
    ) -> None:
        self.settings, self.hardware, self.inference_cache = settings, hardware, inference_cache
        self.scorer = load_scorer(verifier, settings, hardware, inference_cache, defer_loading=defer_loading)
        self.rule: Rule = PaperRule() if settings.rule == "paper" else AssembledRule()
        self._recognizer = load_recognizer(settings.entities, hardware, inference_cache, defer_loading=defer_loading)
        self._detector = ConflictDetector(self.scorer, threshold=settings.max_contradiction)
        self._get_index = lru_cache(_CACHED_INDEX_COUNT)(  # Equal texts with other names need other citations.
            lambda documents, metadata, *arguments: EvidenceIndex(documents, *arguments, plain=settings.rule == "paper")
        )
        self.revisions = {
            "verifier": self.scorer.revision,
            "verifier_tuning": self.scorer.tuning_revision,
            "entities": self._recognizer.revision,
        }

    @property
    def nli(self) -> NLIModel:
        """The scorer's NLI model. Raises `FadcoError` if it has none."""
        if not isinstance(self.scorer, NLIScorer):
            raise FadcoError(f"verifier must be an NLI classifier here, got a {type(self.scorer).__name__}")
        return self.scorer.model

    def build_index(
        self, documents: Sequence[str], omitted: Sequence[Span] = (), packed_only: bool = False
    ) -> EvidenceIndex:
        """Index `documents`: with their structure, or as plain sentences under the paper's rule.

        Nearby rows that share their documents share the index.
        """
        metadata = repr([each.to_metadata() if isinstance(each, Document) else None for each in documents])
        return self._get_index(tuple(documents), metadata, tuple(omitted), packed_only)

    def find_entities(self, requests: Sequence[VerificationRequest]) -> list[tuple[Entity, ...]]:
        """Return the entities of each sentence, with whether its sources ground them."""
        texts = list(dict.fromkeys(text for _, text in requests))
        mentions = dict(zip(texts, self._recognizer(texts), strict=True))
        results = []
        for index, text in requests:
            claim_start = find_claim_start(index, text)
            entities = [
                entity
                for mention in mentions[text]
                if mention.start >= claim_start
                for entity in index.mentions.ground_entity(text, *mention)
            ]
            results.append(self.rule.revise_entities(index, text, entities))
        return results

    def verify_sentences(
        self, requests: Sequence[VerificationRequest], entities: Sequence[tuple[Entity, ...]]
    ) -> list[Sentence]:
        """Return the verdict on each sentence, given the result of `find_entities`. Its worst claim decides."""
        reasons = [find_unverifiable_reason(text, self.scorer.fits_claim) for _, text in requests]
        claim_groups = [
            [] if reason else self.extract_claims(*request, sentence_entities)
            for request, sentence_entities, reason in zip(requests, entities, reasons, strict=True)
        ]
        claims = [claim for group in claim_groups for claim in group]
        scores = iter(self._add_disputes(claims, self.scorer.score_claims(claims)))
        return [
            self._build_sentence(text, sentence_entities, [(claim, next(scores)) for claim in group])
            if group
            else Sentence(text, "unsupported", 0.0, 0.0, sentence_entities, (), reason=reason)
            for (_, text), sentence_entities, group, reason in zip(
                requests, entities, claim_groups, reasons, strict=True
            )
        ]

    def extract_claims(self, index: EvidenceIndex, sentence: str, entities: tuple[Entity, ...]) -> list[Claim]:
        """Return the claims of `sentence`, each with those of `entities` that it contains."""
        statement = " ".join(sentence.split())
        statement = statement[find_claim_start(index, statement) :]
        names = {entity: " ".join(entity.text.split()).lower() for entity in entities}
        return [
            Claim(index, text, tuple(entity for entity in entities if names[entity] in text.lower()))
            for text in self.rule.split_sentence(index, statement)
        ]

    def check_coreference(self, index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
        """Revise the verdicts of sentences that were verified separately, given their order in `summary`."""
        return self.rule.check_coreference(index, summary)

    def mark_inconsistencies(self, summaries: Sequence[Sequence[Sentence]]) -> list[tuple[Sentence, ...]]:
        """Mark each sentence that another in its summary contradicts (Pandey and Singh 2026, eq. 3)."""
        groups: dict[tuple[int, str], list[TextPair]] = {}
        for position, summary in enumerate(summaries):
            for pair in dict.fromkeys(self.rule.find_summary_pairs([sentence.text for sentence in summary])):
                groups.setdefault((position, pair[1]), []).append(pair)
        threshold = self.settings.max_contradiction
        maxima = compute_group_maxima(list(groups.values()), self.scorer.score_contradictions, threshold)
        contradicted = {key for key, maximum in zip(groups, maxima, strict=True) if maximum > threshold}
        return [
            tuple(replace(sentence, inconsistent=(position, sentence.text) in contradicted) for sentence in summary)
            for position, summary in enumerate(summaries)
        ]

    def require_contradictions(self) -> None:
        """Raise `FadcoError` if the scorer cannot detect contradiction, so that an empty result would mislead."""
        raise_unless(
            self.scorer.detects_contradictions,
            "verifier must be a three-label NLI model to find disagreements, got one that scores only support",
        )

    def find_disagreements(self, indexes: Sequence[EvidenceIndex]) -> list[list[Disagreement]]:
        """Return each cluster's conflicting sentences, the strongest first, in time about linear in its size.

        The lists are empty if the scorer cannot detect contradiction.
        """
        return self._detector.find_disagreements(indexes)

    def compute_disagreements(self, indexes: Sequence[EvidenceIndex]) -> list[float]:
        """Return each cluster's mean over document pairs of the highest contradiction (Pandey and Singh 2026, eq. 45).

        A result can be up to 0.01 too low, because a comparison ends at `_DISAGREEMENT_STOP_THRESHOLD`.
        """
        clusters = []
        for index in indexes:
            documents = sorted({span.document for span in index.spans})[:_MAX_COMPARED_DOCUMENTS]
            clusters.append([self.rule.find_document_pairs(index, *pair) for pair in combinations(documents, 2)])
        groups = [group for cluster in clusters for group in cluster]
        maxima = iter(compute_group_maxima(groups, self.scorer.score_contradictions, _DISAGREEMENT_STOP_THRESHOLD))
        return [fmean([next(maxima) for _ in cluster] or [0.0]) for cluster in clusters]

    def _add_disputes(self, claims: Sequence[Claim], scores: list[ClaimScore]) -> list[ClaimScore]:
        """Raise the contradiction score of each supported claim that another document contradicts."""
        positions = [
            position
            for position, score in enumerate(scores)
            if self.rule.finds_disputes and score.support >= self.settings.min_support
        ]
        disputes = self._detector.find_disputes([(claims[each], scores[each].evidence) for each in positions])
        for position, dispute in zip(positions, disputes, strict=True):
            score, spans = scores[position], claims[position].index.spans
            if dispute and dispute.score > score.contradiction:
                evidence = score.evidence
                if dispute.score > self.settings.max_contradiction:  # Retrieval may have cited both sides.
                    evidence = [each for each in evidence if spans[each].document != spans[dispute.sentence].document]
                scores[position] = score._replace(
                    contradiction=dispute.score, evidence=evidence, against=[dispute.sentence]
                )
        return scores

    def _build_sentence(
        self, text: str, entities: tuple[Entity, ...], scored_claims: list[tuple[Claim, ClaimScore]]
    ) -> Sentence:
        weakest_claim, weakest = min(scored_claims, key=lambda pair: pair[1].support)
        opposed_claim, opposed = max(scored_claims, key=lambda pair: pair[1].contradiction)
        index = weakest_claim.index
        evidence = index.cite_sentences(sentence for _, score in scored_claims for sentence in score.evidence)
        against = index.cite_sentences(
            opposed.against if opposed.contradiction > self.settings.max_contradiction else ()
        )
        verdict: Verdict
        if weakest.support < self.settings.min_support:
            verdict = "contradicted" if against else "unsupported"
            is_contradicted = weakest.contradiction > self.settings.max_contradiction
            reason: str | None = describe_failure(weakest_claim, weakest, is_contradicted)
        elif against:
            is_other_document = index.get_documents(opposed.against).isdisjoint(index.get_documents(opposed.evidence))
            verdict = "disputed" if is_other_document else "contradicted"
            reason = describe_conflict(opposed_claim.text, index, opposed.against[0])
        else:
            verdict = "supported"
            reason = None if any(span.packed for span in evidence) else "supported only by text that packing left out"
        return Sentence(
            text, verdict, weakest.support, opposed.contradiction, entities, evidence, against, reason=reason
        )
