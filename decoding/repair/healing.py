"""Bounded self-healing (Pandey and Singh 2026, Algorithm 2). Equation and section numbers refer to that paper."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from rapidfuzz.distance import Levenshtein

from decoding.candidates import Candidate
from decoding.context.batch import BatchContext
from decoding.ngrams import compute_overlap
from decoding.repair.protocol import RepairResult
from decoding.repair.rewriting import RepairTarget, SentenceRewriter
from decoding.search.requests import SamplingSettings
from decoding.selection.constraints import Constraints
from decoding.settings import HealingSettings
from verifier.verdicts import Sentence

_TRIM_MARGIN = 0.05
_DUPLICATE_OVERLAP = 0.5
"""A sentence is a duplicate if this fraction of its 4-grams occurs in other sentences."""


class HealingRepairer:
    """Rewrites the worst sentence of each summary up to `settings.retries` times, and then applies the fallbacks."""

    uses_backbone = True

    def __init__(self, settings: HealingSettings, constraints: Constraints, sampling: SamplingSettings) -> None:
        self._settings, self._constraints = settings, constraints
        self._rewriter = SentenceRewriter(settings, sampling)

    def repair_summaries(self, summaries: Sequence[Candidate], batch: BatchContext) -> list[RepairResult]:
        results = [RepairResult(summary) for summary in batch.verification.verify_summaries(summaries)]
        attempt_counts: list[Counter[int]] = [Counter() for _ in results]
        for _ in range(self._settings.retries):
            targets = []
            for cluster_index, (result, counts) in enumerate(zip(results, attempt_counts, strict=True)):
                if self.needs_healing(result.summary):
                    index = self._select_sentence(result.summary, counts)
                    targets.append(RepairTarget(cluster_index, result.summary, index, counts[index]))
                    counts[index] += 1
            if not targets:
                break
            for target, rewrite in zip(targets, self._select_rewrites(targets, batch), strict=True):
                result = results[target.cluster_index]
                if rewrite:
                    reason = target.sentence.reason or "it had the highest violation score"
                    result.replace_sentence("rewrite", target.sentence_index, rewrite, reason)
                else:
                    reason = "no rewrite improved it"
                    result.log_repair("rejected", target.sentence.text, None, reason, target.sentence_index)
        for result in results:
            if self.needs_healing(result.summary):
                self.apply_fallbacks(result)
        return results

    def needs_healing(self, summary: Candidate) -> bool:
        """Return whether `summary` violates a constraint or, under the `confidence` trigger, meets section 8.2's."""
        if not summary.verdicts:
            return False
        if self._settings.trigger == "any-failure":
            return not self._constraints.is_feasible(summary)
        confidence = self._constraints.compute_confidence(summary)
        return confidence < self._settings.min_confidence or summary.support < self._settings.min_mean_support

    def compute_violations(self, summary: Candidate) -> list[float]:
        """Compute each sentence's violation score (eq. 35)."""
        shortfalls = self._constraints.compute_sentence_shortfalls(summary)
        return [shortfall.compute_weighted_sum(self._settings.violation) for shortfall in shortfalls]

    def accepts_rewrite(self, summary: Candidate, index: int, rewrite: Sentence) -> bool:
        """Return whether `rewrite` satisfies eq. 38-39 and the margin on eq. 35 without degrading the summary."""
        settings, original, edited = self._settings, summary.verdicts[index], summary.replace_sentence(index, rewrite)
        is_strict = settings.trigger == "any-failure"
        was_supported = is_strict and original.support >= self._constraints.verification.min_support
        improvement = self.compute_violations(summary)[index] - self.compute_violations(edited)[index]
        other_texts = summary.sentences[:index] + summary.sentences[index + 1 :]
        return (
            (was_supported or rewrite.support - original.support >= settings.min_support_gain)
            and rewrite.contradiction - original.contradiction <= settings.max_contradiction_gain
            and improvement >= settings.min_improvement
            and self._keeps_confidence(summary, edited)
            and (not is_strict or (rewrite.verdict == "supported" and rewrite.support >= settings.min_rewrite_support))
            and compute_overlap(rewrite.text, other_texts) < _DUPLICATE_OVERLAP
        )

    def apply_fallbacks(self, result: RepairResult) -> None:
        """Delete an outlier sentence, and then trim one sentence if the summary is repetitive (section 8.5).

        The `confidence` trigger trims the last sentence, as the paper does, and `any-failure` the most repetitive.
        """

        def remove_sentence(action: str, index: int, reason: str) -> None:
            shortened = result.summary.replace_sentence(index, None)
            if shortened.spans and self._keeps_confidence(result.summary, shortened):
                result.replace_sentence(action, index, None, reason)

        violations = self.compute_violations(result.summary)
        if max(violations) > 2 * fmean(violations):
            remove_sentence("delete", violations.index(max(violations)), "its violation score is over twice the mean")
        if result.summary.repetition > self._constraints.selection.max_repetition + _TRIM_MARGIN:
            overlaps = [terms.repetition for terms in self._constraints.compute_sentence_shortfalls(result.summary)]
            trims_last = self._settings.trigger == "confidence"
            index = len(overlaps) - 1 if trims_last else overlaps.index(max(overlaps))
            remove_sentence("trim", index, "the summary repeats itself")

    def _keeps_confidence(self, summary: Candidate, edited: Candidate) -> bool:
        return self._constraints.compute_confidence(edited) >= self._constraints.compute_confidence(summary)

    def _select_sentence(self, summary: Candidate, attempt_counts: Counter[int]) -> int:
        """Apply eq. 36 to the failing sentences with the fewest attempts."""
        violations = self.compute_violations(summary)
        is_failing = [
            any(shortfall[:2]) or shortfall.repetition >= _DUPLICATE_OVERLAP
            for shortfall in self._constraints.compute_sentence_shortfalls(summary)
        ]
        return max(range(len(violations)), key=lambda i: (is_failing[i], -attempt_counts[i], violations[i]))

    def _select_rewrites(self, targets: Sequence[RepairTarget], batch: BatchContext) -> list[Sentence | None]:
        """Return, for each target, the accepted rewrite that maximizes eq. 37, or `None` if none is accepted."""
        proposals = list(zip(targets, self._rewriter.propose_rewrites(targets, batch), strict=True))
        sentences = [(target.cluster_index, text) for target, texts in proposals for text in texts]
        verdicts = iter(batch.verification.verify_sentences(sentences))
        accepted_edits: dict[RepairTarget, list[RepairTarget]] = {target: [] for target in targets}
        for target, texts in proposals:
            cluster_index, summary, index, _ = target
            for _ in texts:
                *_, rewrite = batch.verification.apply_context(
                    cluster_index, [*target.preceding_sentences, next(verdicts)]
                )
                if self.accepts_rewrite(summary, index, rewrite):
                    accepted_edits[target].append(target._replace(summary=summary.replace_sentence(index, rewrite)))
        competing = [edit for edits in accepted_edits.values() if len(edits) > 1 for edit in edits]
        likelihoods = dict(zip(competing, self._rewriter.compute_likelihoods(competing, batch.generation), strict=True))

        def compute_objective(target: RepairTarget, edit: RepairTarget) -> float:
            distance = Levenshtein.normalized_distance(target.sentence.text.split(), edit.sentence.text.split())
            penalty = self._constraints.compute_penalty(edit.summary)
            return likelihoods.get(edit, 0.0) - penalty - self._settings.edit_penalty * distance

        return [
            max(edits, key=lambda edit: compute_objective(target, edit)).sentence if edits else None
            for target, edits in accepted_edits.items()
        ]
