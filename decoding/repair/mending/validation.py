"""Whether a sentence can be the next sentence of a summary. The reasons are written to the repair log."""

from collections.abc import Sequence
from typing import NamedTuple

from decoding.context.verification import VerificationContext
from decoding.repair.mending.style import find_style_error, has_quotation_error, is_redundant
from verifier.checks.quotations import QUOTATION_PATTERN
from verifier.verdicts import Sentence, describe_missing_entities
lazy from decoding.content.anaphora import has_anaphor
lazy from decoding.content.extraction import ClusterContent
lazy from decoding.content.sentences import ContentSentence, Eligibility

REPEAT_REASON = "it repeats an earlier sentence"


class SentenceProposal(NamedTuple):
    """A text proposed to follow `preceding_sentences` in a cluster's summary."""

    cluster_index: int
    preceding_sentences: Sequence[Sentence]
    text: str
    has_antecedent: bool = True
    """Whether the sentence that it was written to follow, or a repair of that, directly precedes it."""


class SentenceValidator:
    """Applies the verification, style and coreference checks. A source sentence needs only a passing verdict."""

    def __init__(
        self, verification: VerificationContext, contents: Sequence[ClusterContent], min_support: float
    ) -> None:
        self.verification, self.contents, self._min_support = verification, contents, min_support
        self._sources_by_text = [
            {each.summary_text: each for each in content.sentences if each.eligibility != Eligibility.EXCLUDED}
            for content in contents
        ]

    def validate_proposals(self, proposals: Sequence[SentenceProposal]) -> list[tuple[Sentence, str | None]]:
        """Return each proposal's verdict and the reason that it fails, or `None` if it passes.

        A proposal that fails on its entities or wording skips the NLI model, and its verdict has no evidence.
        """
        keys = [(proposal.cluster_index, proposal.text) for proposal in proposals]
        entity_lists = self.verification.find_verdict_entities(keys)
        errors = [
            (None if self.find_source(*key) else describe_missing_entities(entities))
            or self.find_wording_error(proposal)
            for proposal, key, entities in zip(proposals, keys, entity_lists, strict=True)
        ]
        verdicts = iter(self.verification.verify_sentences([k for k, e in zip(keys, errors, strict=True) if not e]))
        results = []
        for proposal, entities, error in zip(proposals, entity_lists, errors, strict=True):
            sentence = Sentence(proposal.text, "unsupported", 0.0, 0.0, entities, ()) if error else next(verdicts)
            results.append((sentence, error or self._find_failure(proposal, sentence)))
        return results

    def find_wording_error(self, proposal: SentenceProposal) -> str | None:
        """Return the reason that `proposal` fails the checks that need no model, or `None`."""
        cluster_index, preceding_sentences, text, has_antecedent = proposal
        source, preceding_texts = self.find_source(cluster_index, text), [each.text for each in preceding_sentences]
        if not source and (error := find_style_error(text)):
            return error
        is_structured = source and not source.is_prose  # Distinct rows and items share their columns or lead-in.
        if text in preceding_texts if is_structured else is_redundant(text, preceding_texts):
            return REPEAT_REASON
        if not has_antecedent and self.needs_antecedent(cluster_index, text):
            return "it refers to a sentence that is not there"
        return None

    def find_source(self, cluster_index: int, text: str) -> ContentSentence | None:
        """Return the source sentence that `text` is, if content selection could have chosen it."""
        return self._sources_by_text[cluster_index].get(text)

    def needs_antecedent(self, cluster_index: int, text: str) -> bool:
        """Return whether `text` cannot be understood without the sentence before it."""
        source = self.find_source(cluster_index, text)
        return source.antecedent_count > 0 if source else has_anaphor(QUOTATION_PATTERN.sub("", text).strip())

    def verify_edit(self, cluster_index: int, text: str) -> Sentence | None:
        """Return the verdict of `text` if it is supported or disputed, and otherwise `None`."""
        [sentence] = self.verification.verify_sentences([(cluster_index, text)])
        return sentence if sentence.verdict in ("supported", "disputed") else None

    def _find_failure(self, proposal: SentenceProposal, sentence: Sentence) -> str | None:
        index = proposal.cluster_index
        *_, contextual = self.verification.apply_context(index, [*proposal.preceding_sentences, sentence])
        if contextual.verdict not in ("supported", "disputed"):
            return contextual.reason or contextual.verdict
        if self.find_source(index, sentence.text):
            return None
        if sentence.support < self._min_support:
            return "weakly supported"
        return "a misquotation" if has_quotation_error(sentence, self.verification.clusters[index].documents) else None
