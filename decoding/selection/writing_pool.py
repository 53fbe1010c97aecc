"""The candidate generator of `grounded`: the generator writes from the content that was selected for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from decoding.candidates import Candidate, Pools
from decoding.content.extractor import Extractor
from decoding.context.batch import BatchContext
from decoding.context.writing import WritingRequest
from fadco_core.text.words import count_words
lazy from decoding.content.condensing import find_condensable_sentences, is_valid_condensation
lazy from decoding.content.extraction import ClusterContent

_TOKENS_PER_WORD = 1.5
_PROMPT_CONTENT_RATIO = 8
"""Words that a model that follows instructions reads for each word that it writes."""
_CONDENSING_CONTENT_RATIO = 1.1
_MAX_PART_WORDS = 150
_EMPTY_REPLY_WARNING = "the generator returned no complete sentence, so this summary is an extract"


@dataclass(frozen=True)
class WritingPool:
    """One draft for each cluster. A condensed sentence replaces its source only if it has `min_support`."""

    extractor: Extractor
    min_support: float
    uses_writer = uses_words = uses_query = True

    def generate_candidates(self, batch: BatchContext) -> Pools:
        contents = [batch.get_content(self.extractor, index) for index in range(len(batch.clusters))]
        budgets = [content.word_budget for content in contents]
        if max_tokens := batch.generator.search.max_tokens:
            max_words = max(1, int(max_tokens / _TOKENS_PER_WORD))
            budgets = [cluster.words or min(n, max_words) for cluster, n in zip(batch.clusters, budgets, strict=True)]
        write_drafts = _write_paragraphs if batch.writer.follows_instructions else self._condense_selections
        return [[draft] for draft in write_drafts(contents, budgets, batch)]

    def _condense_selections(
        self, contents: Sequence[ClusterContent], budgets: Sequence[int], batch: BatchContext
    ) -> list[Candidate]:
        """Select more than fits, condense its long sentences, and select again with their new lengths."""
        max_part_words = min(_MAX_PART_WORDS, batch.generator.budget / _TOKENS_PER_WORD)
        requests: dict[tuple[int, int], WritingRequest] = {}
        openings = []
        for cluster_index, (content, budget) in enumerate(zip(contents, budgets, strict=True)):
            selected = content.select_sentences(round(_CONDENSING_CONTENT_RATIO * budget))
            openings.append(selected[:1])
            parts = _divide_into_parts(content, selected, max_part_words)
            for index in find_condensable_sentences(content, selected):
                sentence = content.sentences[index]
                request = WritingRequest(cluster_index, (parts[index],), sentence.word_count, subject=sentence.text)
                requests[cluster_index, index] = request
        replies = zip(requests, batch.writer.write_texts(list(requests.values())), strict=True)
        proposals = [
            (cluster_index, index, text)
            for (cluster_index, index), texts in replies
            for text in texts
            if is_valid_condensation(contents[cluster_index], index, text, is_opening=index in openings[cluster_index])
        ]
        verdicts = batch.verification.verify_sentences([(cluster_index, text) for cluster_index, _, text in proposals])
        edits: list[dict[int, str]] = [{} for _ in contents]
        for (cluster_index, index, text), verified in zip(proposals, verdicts, strict=True):
            if verified.verdict == "supported" and verified.support >= self.min_support:
                edits[cluster_index][index] = text
        return [
            build_selected_candidate(content, budget, "condensed", cluster_edits)
            for content, budget, cluster_edits in zip(contents, budgets, edits, strict=True)
        ]


def build_selected_candidate(
    content: ClusterContent, word_budget: int, origin: str, edits: Mapping[int, str] | None = None
) -> Candidate:
    """Return the sentences that `content` selects, with `edits` in place of their sources."""
    selected = content.select_sentences(word_budget, edits)
    texts = [(edits or {}).get(index) or content.sentences[index].summary_text for index in selected]
    return replace(Candidate.from_sentences(texts, origin), warning=content.warning)


def _write_paragraphs(
    contents: Sequence[ClusterContent], budgets: Sequence[int], batch: BatchContext
) -> list[Candidate]:
    """Ask for each whole summary at once, from the documents if they are short, and otherwise from a selection."""
    requests = []
    for index, (cluster, content, budget) in enumerate(zip(batch.clusters, contents, budgets, strict=True)):
        max_words = int(min(_PROMPT_CONTENT_RATIO * budget, batch.generator.budget / _TOKENS_PER_WORD))
        passages = cluster.documents
        if sum(count_words(document) for document in passages) > max_words:
            sentences = (content.sentences[each] for each in sorted(content.select_sentences(max(1, max_words))))
            groups = groupby(sentences, key=lambda sentence: sentence.span.document)
            passages = tuple("\n".join(sentence.text for sentence in group) for _, group in groups)
        requests.append(WritingRequest(index, passages, budget, query=None if content.warning else cluster.query))
    drafts = []
    for content, budget, texts in zip(contents, budgets, batch.writer.write_texts(requests), strict=True):
        draft = (
            Candidate.from_text(texts[0], "prompted") if texts else build_selected_candidate(content, budget, "extract")
        )
        warnings = (content.warning, None if texts else _EMPTY_REPLY_WARNING)
        drafts.append(replace(draft, warning="; ".join(filter(None, warnings)) or None))
    return drafts


def _divide_into_parts(content: ClusterContent, selected: Sequence[int], max_words: float) -> dict[int, str]:
    """Return the text that the generator reads for each sentence: its selected neighbors from the same document."""
    parts: list[list[int]] = []
    word_count, document = 0, None
    for index in sorted(selected):
        sentence = content.sentences[index]
        if sentence.span.document != document or word_count + sentence.word_count > max_words:
            parts.append([])
            word_count, document = 0, sentence.span.document
        parts[-1].append(index)
        word_count += sentence.word_count
    return {index: " ".join(content.sentences[each].text for each in part) for part in parts for index in part}
