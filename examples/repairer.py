"""A repairer: `python decode.py --systems beam-block,examples.repairer:system`."""

from collections.abc import Sequence

import fadco


class UngroundedEntityRemover:
    """Deletes each sentence with a name, number or date that the sources lack."""

    def repair_summaries(
        self, summaries: Sequence[fadco.Candidate], batch: fadco.BatchContext
    ) -> list[fadco.RepairResult]:
        results = [fadco.RepairResult(summary) for summary in batch.verification.verify_summaries(summaries)]
        for result in results:
            for index, sentence in reversed(list(enumerate(result.summary.verdicts))):
                if not all(entity.grounded for entity in sentence.entities):
                    result.replace_sentence("delete", index, None, reason="ungrounded entity")
        return results


system = fadco.System(pool="beam-block", repairer=UngroundedEntityRemover(), verifies_candidates=False)
