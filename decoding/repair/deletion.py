"""The deletion baseline."""

from collections.abc import Sequence

from decoding.candidates import Candidate
from decoding.context.batch import BatchContext
from decoding.repair.protocol import RepairResult


class DeletionRepairer:
    """Removes every claim that is not supported, even if the summary becomes empty."""

    def repair_summaries(self, summaries: Sequence[Candidate], batch: BatchContext) -> list[RepairResult]:
        results = [RepairResult(summary) for summary in batch.verification.verify_summaries(summaries)]
        for result in results:
            for index, sentence in reversed(list(enumerate(result.summary.verdicts))):
                if sentence.is_claim and sentence.verdict != "supported":
                    result.replace_sentence("delete", index, None, sentence.reason or sentence.verdict)
        return results
