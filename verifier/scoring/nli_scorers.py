"""Claim scorers that use an NLI classifier, one for each value of `verification.rule`."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

from fadco_core.softmax import softmax
from verifier.checks.corrections import apply_corrections
from verifier.checks.denial import apply_denials, may_be_qualified
from verifier.checks.figures import find_figure_error
from verifier.checks.modality import apply_modalities
from verifier.claims import Claim, ClaimScore
from verifier.premises import assemble_premise, build_model_input
from verifier.retrieval import select_top_indices
from verifier.scoring.base import BaseScorer
from verifier.scoring.calibration import build_features, compute_entity_flags
from verifier.scoring.checkpoint import VerifierCheckpoint
from verifier.scoring.nli import CONTRADICTION, ENTAILMENT, NLIModel, TextPair
from verifier.settings import VerificationConfig

_UNGROUNDED_FIGURE_SUPPORT = 0.2
"""The maximum support of a claim with an exact figure that the sources lack."""
_MIN_CONTRADICTION_COVERAGE = 0.5
"""The share of an unsupported claim's term weight that a source sentence must cover to contradict it."""


class NLIScorer(BaseScorer):
    """The state and the contradiction test that both scorers share."""

    def __init__(self, model: NLIModel, checkpoint: VerifierCheckpoint, settings: VerificationConfig) -> None:
        self.model, self._calibration, self._settings = model, checkpoint.calibration, settings
        self.revision, self.tuning_revision = model.revision, checkpoint.revision
        self.detects_contradictions = not model.is_binary

    def fits_claim(self, claim: str) -> bool:
        return self.model.fits_claim(claim)

    def score_contradictions(self, pairs: Sequence[TextPair]) -> list[float]:
        scorable = [] if self.model.is_binary else [pair for pair in pairs if self.fits_claim(pair[1])]
        probabilities = softmax(self.model.compute_logits(scorable))[:, CONTRADICTION].tolist()
        scores = dict(zip(scorable, probabilities, strict=True))
        return [scores.get(pair, 0.0) for pair in pairs]


class PaperScorer(NLIScorer):
    """Takes the maximum over single retrieved sentences (Pandey and Singh 2026, eq. 1 and 2)."""

    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        count = self._settings.retrieved
        retrieved = [select_top_indices(claim.index.compute_jaccard(claim.text), count) for claim in claims]
        pairs = [
            (claim.index.texts[sentence], claim.text)
            for claim, sentences in zip(claims, retrieved, strict=True)
            for sentence in sentences
        ]
        rows, scores = iter(softmax(self.model.compute_logits(pairs)).tolist()), []
        for sentences in retrieved:
            probabilities = {sentence: next(rows) for sentence in sentences}
            supporting = max(sentences, key=lambda sentence: probabilities[sentence][ENTAILMENT])
            opposing = max(sentences, key=lambda sentence: probabilities[sentence][CONTRADICTION])
            support, contradiction = probabilities[supporting][ENTAILMENT], probabilities[opposing][CONTRADICTION]
            scores.append(ClaimScore(support, contradiction, [supporting], [opposing]))
        return scores


class AssembledScorer(NLIScorer):
    """Scores each claim against one assembled premise, then applies the calibration and the figure check."""

    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        copied = [claim.index.find_verbatim(claim.text) for claim in claims]
        needs_model = [
            sentence is None or may_be_qualified(claim.index, sentence)
            for claim, sentence in zip(claims, copied, strict=True)
        ]
        model_scores = iter(self._score_with_model(list(compress(claims, needs_model))))
        scores = [
            next(model_scores) if is_scored or sentence is None else ClaimScore(1.0, 0.0, [sentence], [sentence])
            for is_scored, sentence in zip(needs_model, copied, strict=True)
        ]
        for apply_check in (apply_denials, apply_modalities, apply_corrections):
            scores = apply_check(self.model, claims, scores)
        return scores

    def _score_with_model(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        has_context = self._calibration.filled_premise or self.model.is_binary
        word_budget = self._calibration.premise_words if has_context else 0
        copied = [claim.index.find_verbatim(claim.text) for claim in claims]
        is_verbatim = [sentence is not None for sentence in copied]
        claims = [  # A copy may have the source's markup, which its premise lacks.
            claim if sentence is None else replace(claim, text=claim.index.texts[sentence])
            for claim, sentence in zip(claims, copied, strict=True)
        ]
        premises = [
            claim.premise if verbatim else assemble_premise(claim.index, claim.text, word_budget)
            for claim, verbatim in zip(claims, is_verbatim, strict=True)
        ]
        inputs = [
            build_model_input(claim.index, claim.text, premise) for claim, premise in zip(claims, premises, strict=True)
        ]
        logits = self.model.compute_logits([(each.premise, each.claim) for each in inputs])
        probabilities = softmax(logits)
        supports = probabilities[:, ENTAILMENT].tolist()
        if not self.model.is_binary:  # The calibration's margin needs three logits.
            features = build_features(logits, [compute_entity_flags(claim.entities) for claim in claims])
            calibrated = self._calibration.predict_support(features).tolist()
            # It was fitted to paraphrases, and would understate the support of a verbatim copy.
            supports = [(supports if verbatim else calibrated)[row] for row, verbatim in enumerate(is_verbatim)]
        scores = []
        for claim, model_input, premise, support, contradiction in zip(
            claims, inputs, premises, supports, probabilities[:, CONTRADICTION].tolist(), strict=True
        ):
            if reason := find_figure_error(model_input.claim, claim.index, premise.cited, model_input.derived_values):
                support = min(support, _UNGROUNDED_FIGURE_SUPPORT)
            is_related = premise.closest_coverage >= _MIN_CONTRADICTION_COVERAGE
            contradiction *= 1 - support if is_related and support < self._settings.min_support else 0.0
            scores.append(ClaimScore(support, contradiction, premise.cited, premise.cited[:1], reason))
        return scores
