"""The candidate generators that copy text from the input and need no backbone."""

from dataclasses import dataclass

from decoding.candidates import Candidate, Pools
from decoding.content.extractor import Extractor
from decoding.content.lead import LEAD_WORD_COUNT, extract_lead
from decoding.context.batch import BatchContext
from decoding.selection.writing_pool import build_selected_candidate


class InputSummaryPool:
    """The summary that each input row provides."""

    uses_input_candidates = uses_query = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        return [[Candidate.from_text(cluster.candidates[0], "given")] for cluster in batch.clusters]


class LeadPool:
    """The lead baseline."""

    uses_words = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        return [[extract_lead(cluster.documents, cluster.words or LEAD_WORD_COUNT)] for cluster in batch.clusters]


@dataclass(frozen=True)
class ExtractPool:
    """The source sentences that content selection chooses."""

    extractor: Extractor
    uses_words = uses_query = copies_sentences = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        contents = (batch.get_content(self.extractor, index) for index in range(len(batch.clusters)))
        return [[build_selected_candidate(content, content.word_budget, "extract")] for content in contents]
