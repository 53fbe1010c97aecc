"""A verifier and a system that give the page every verdict and a repair log, with no model."""

import re

import fadco
from decoding.candidates import Candidate
from decoding.repair.protocol import RepairResult
from tests.fakes import OverlapScorer
from verifier.claims import ClaimScore


class FigureScorer(OverlapScorer):
    """Also finds a claim contradicted by a source sentence that differs from it only in its digits."""

    def score_claims(self, claims):
        scores = super().score_claims(claims)
        for position, claim in enumerate(claims):
            masked_texts = [re.sub(r"\d+", "#", text) for text in claim.index.texts]
            if claim.text not in claim.index.texts and (masked := re.sub(r"\d+", "#", claim.text)) in masked_texts:
                scores[position] = ClaimScore(0.05, 0.95, against=[masked_texts.index(masked)])
        return scores


class FixedOrderPool:
    """Returns each row's candidate as the most likely one, and one more."""

    def generate_candidates(self, batch):
        return [
            [Candidate.from_text(cluster.candidates[0], "input", 0), Candidate.from_text("It rained.", "fixed", -1)]
            for cluster in batch.clusters
        ]


class QuotingRepairer:
    """Replaces a contradicted sentence with its source, and deletes an unsupported one."""

    def repair_summaries(self, summaries, batch):
        results = [RepairResult(summary) for summary in batch.verification.verify_summaries(summaries)]
        for cluster_index, result in enumerate(results):
            documents = batch.clusters[cluster_index].documents
            for index, sentence in reversed(list(enumerate(result.summary.verdicts))):
                if sentence.verdict == "contradicted":
                    span = sentence.against[0]
                    text = documents[span.document][span.start : span.end]
                    [quotation] = batch.verification.verify_sentences([(cluster_index, text)])
                    result.replace_sentence("swap", index, quotation, "the figure is wrong")
                elif sentence.verdict == "unsupported":
                    result.replace_sentence("delete", index, None)
        return results


scorer = FigureScorer()
quoting = fadco.System(pool=FixedOrderPool(), repairer=QuotingRepairer(), verifies_candidates=False)
