"""Building one summary from sentences that passed validation, and fitting it to its length."""

from dataclasses import replace

from decoding.candidates import Candidate
from decoding.repair.mending.disputes import attribute_disputes
from decoding.repair.mending.names import introduce_names
from decoding.repair.mending.validation import SentenceProposal, SentenceValidator
from decoding.repair.protocol import RepairResult
from decoding.repair.rewriting import RepairTarget
from decoding.settings import LENGTH_TOLERANCE
from fadco_core.text.words import count_words
from verifier.verdicts import Sentence

_MIN_DRAFT_SHARE, _MAX_DRAFT_SHARE = 0.8, 1.5
"""The limits of a summary's length relative to its draft, if no length was requested."""


class SummaryBuilder:
    """The repair state of one cluster. `result.summary` starts empty, and has only the accepted sentences."""

    def __init__(self, cluster_index: int, draft: Candidate, validator: SentenceValidator) -> None:
        self._cluster_index, self._validator, self._content = (
            cluster_index,
            validator,
            validator.contents[cluster_index],
        )
        self._verification = validator.verification
        self.result = RepairResult(replace(draft, text="", spans=(), verdicts=()))
        self.pending_texts = draft.sentences
        """Drafted sentences that are not validated yet."""
        self._has_antecedent = False
        self._set_length(count_words(draft.text))
        self._excluded_sources: set[int] = set()

    def build_proposal(self, text: str) -> SentenceProposal:
        """Return `text` as a proposal for the next sentence."""
        return SentenceProposal(self._cluster_index, self.result.summary.verdicts, text, self._has_antecedent)

    def accept_until_failure(self) -> tuple[RepairTarget, str] | None:
        """Accept pending sentences in order, and return the first that fails with the reason, or `None`."""
        while self.pending_texts:
            [(sentence, reason)] = self._validator.validate_proposals([self.build_proposal(self.pending_texts.pop(0))])
            if reason:
                summary = self.result.summary
                return RepairTarget(self._cluster_index, summary.append_sentence(sentence), len(summary.spans)), reason
            self._append_sentence(sentence)
        return None

    def resolve_failure(self, action: str, text: str, replacement: Sentence | None, reason: str) -> None:
        """Log the repair of the failed `text`, and accept its `replacement` if it has one."""
        self.result.log_repair(action, text, replacement.text if replacement else None, reason)
        self._has_antecedent = False
        if replacement:
            self._append_sentence(replacement)

    def finish_summary(self, search_count: int) -> RepairResult:
        """Introduce names, attribute disputes and fit the length, with up to `search_count` searches for additions."""
        for remaining_count in range(search_count, -1, -1):
            if not self.result.summary.spans:
                self._fill_empty_summary()
            introduce_names(self.result, self._cluster_index, self._validator)
            attribute_disputes(self.result, self._cluster_index, self._validator)
            self._trim_summary()
            is_short = count_words(self.result.summary.text) < self._min_words
            if not (remaining_count and is_short and self._append_source_sentences()):
                break
        return self.result

    def _set_length(self, default_words: int) -> None:
        requested_words = self._verification.clusters[self._cluster_index].words
        self._target_words = requested_words or default_words
        self._min_words = self._target_words * (1 - LENGTH_TOLERANCE if requested_words else _MIN_DRAFT_SHARE)
        self._max_words = self._target_words * (1 + LENGTH_TOLERANCE if requested_words else _MAX_DRAFT_SHARE)

    def _append_sentence(self, sentence: Sentence) -> None:
        self.result.summary, self._has_antecedent = self.result.summary.append_sentence(sentence), True

    def _append_source_sentences(self) -> bool:
        """Append the valid ones among the best additions. Return whether there were any to validate."""
        indices = self._content.select_additions(
            self.result.summary.sentences, self._target_words, self._excluded_sources
        )
        self._excluded_sources.update(indices)
        for index in indices:
            proposal = self.build_proposal(self._content.sentences[index].summary_text)
            [(sentence, reason)] = self._validator.validate_proposals([proposal])
            self._has_antecedent = False
            if not reason:
                self.result.log_repair("quote", "", sentence.text, "the summary is short")
                self._append_sentence(sentence)
        return bool(indices)

    def _trim_summary(self) -> None:
        """Remove the least valuable sentences that no other depends on, until the summary fits."""
        result = self.result
        while (word_count := count_words(result.summary.text)) > self._max_words and len(result.summary.spans) > 1:
            sentences = result.summary.verdicts
            ranks = {
                index: (
                    sentence.verdict == "disputed",
                    word_count - count_words(sentence.text) < self._min_words,
                    self._content.compute_value(sentence.text) / count_words(sentence.text),
                )
                for index, sentence in reversed(list(enumerate(sentences)))
                if index
                and not any(self._needs_antecedent(successor) for successor in sentences[index + 1 : index + 2])
            }
            index = min(ranks, key=ranks.__getitem__)
            if sentences[index].verdict == "disputed":  # Its source would fit again, until it is attributed.
                self._excluded_sources.update(self._content.find_closest(sentences[index].text, 1, min_coverage=0))
            result.replace_sentence("trim", index, None, "the summary is too long")

    def _needs_antecedent(self, sentence: Sentence) -> bool:
        return self._validator.needs_antecedent(self._cluster_index, sentence.text)

    def _fill_empty_summary(self) -> None:
        """Quote the extract. If no source sentence passes, as in an unsupported language, its verdicts show why."""
        indices = self._content.select_sentences(self._content.word_budget)
        proposals = [(self._cluster_index, self._content.sentences[index].summary_text) for index in indices]
        sentences = self._verification.verify_sentences(proposals)
        passing = [sentence for sentence in sentences if sentence.verdict in ("supported", "disputed")]
        for sentence in passing or sentences:
            self.result.log_repair("quote", "", sentence.text, "nothing else passed")
            self._append_sentence(sentence)
        self._set_length(count_words(self.result.summary.text))
