"""The default repairer: each drafted sentence is validated in turn, and gets the smallest repair that passes."""

from collections.abc import Iterator, Sequence

from decoding.candidates import Candidate
from decoding.content.extractor import Extractor
from decoding.context.batch import BatchContext
from decoding.repair.mending.builder import SummaryBuilder
from decoding.repair.mending.edits import clean_sentence
from decoding.repair.mending.strategies import RepairStrategies
from decoding.repair.mending.validation import REPEAT_REASON, SentenceProposal, SentenceValidator
from decoding.repair.protocol import RepairResult
from decoding.repair.rewriting import RepairTarget
from decoding.settings import MendingSettings
from verifier.verdicts import Sentence


class MendingRepairer:
    """Returns summaries of the requested length in which every sentence passed validation, unless none could."""

    def __init__(self, settings: MendingSettings, extractor: Extractor) -> None:
        self._settings, self.extractor = settings, extractor
        self.uses_writer = "rewrite" in settings.repairs
        self.copies_sentences = settings.repairs == ["quote"]

    def repair_summaries(self, summaries: Sequence[Candidate], batch: BatchContext) -> list[RepairResult]:
        contents = [batch.get_content(self.extractor, index) for index in range(len(summaries))]
        validator = SentenceValidator(batch.verification, contents, self._settings.min_support)
        strategies = RepairStrategies(batch, contents, self._settings.proposals)
        builders = [SummaryBuilder(index, draft, validator) for index, draft in enumerate(summaries)]
        # The models' results are memoized, so this verifies all the drafts in one batch.
        validator.validate_proposals([each.build_proposal(text) for each in builders for text in each.pending_texts])
        while failures := {failure[0]: failure[1] for each in builders if (failure := each.accept_until_failure())}:
            repairable = [target for target, reason in failures.items() if reason != REPEAT_REASON]
            repairs = self._apply_strategies(repairable, strategies, builders, validator)
            for target, reason in failures.items():
                action, sentence = repairs.get(target, ("delete", None))
                builders[target.cluster_index].resolve_failure(action, target.sentence.text, sentence, reason)
        search_count = self._settings.searches if "quote" in self._settings.repairs else 0
        return [builder.finish_summary(search_count) for builder in builders]

    def _apply_strategies(
        self,
        targets: Sequence[RepairTarget],
        strategies: RepairStrategies,
        builders: Sequence[SummaryBuilder],
        validator: SentenceValidator,
    ) -> dict[RepairTarget, tuple[str, Sentence]]:
        """Return the first action and sentence that pass validation, for each target that has one."""
        repairs: dict[RepairTarget, tuple[str, Sentence]] = {}
        for action in self._settings.repairs:
            if not (remaining := [target for target in targets if target not in repairs]):
                break
            queues = {
                target: _iterate_proposals(target, texts, builders[target.cluster_index], validator)
                for target, texts in zip(remaining, strategies.propose_texts(action, remaining), strict=True)
            }
            for _ in range(self._settings.tries):
                proposals = {
                    target: proposal
                    for target, queue in queues.items()
                    if target not in repairs and (proposal := next(queue, None))
                }
                results = zip(proposals, validator.validate_proposals(list(proposals.values())), strict=True)
                repairs |= {target: (action, sentence) for target, (sentence, error) in results if not error}
        return repairs


def _iterate_proposals(
    target: RepairTarget, texts: Sequence[str], builder: SummaryBuilder, validator: SentenceValidator
) -> Iterator[SentenceProposal]:
    """Yield the cleaned `texts` that differ from the target and have no wording error."""
    for text in dict.fromkeys(map(clean_sentence, texts)):
        proposal = builder.build_proposal(text)
        if text and text != target.sentence.text and not validator.find_wording_error(proposal):
            yield proposal
