"""A candidate generator: `python decode.py --systems lead,examples.candidate_generator:system`."""

import fadco


class DocumentOpenings:
    """Proposes the first `sentence_count` sentences of each document. No generator model is loaded."""

    def __init__(self, sentence_count: int) -> None:
        self.sentence_count = sentence_count

    def generate_candidates(self, batch: fadco.BatchContext) -> list[list[fadco.Candidate]]:
        return [[self._extract_opening(document) for document in cluster.documents] for cluster in batch.clusters]

    def _extract_opening(self, document: str) -> fadco.Candidate:
        sentences = fadco.Candidate.from_text(document, "document").sentences
        return fadco.Candidate.from_sentences(sentences[: self.sentence_count], "opening")


system = fadco.System(pool=DocumentOpenings(2), selector=lambda pool: [candidate.support for candidate in pool])
