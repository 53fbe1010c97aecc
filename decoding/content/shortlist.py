"""The sentences that selection considers, and what is known about each before any is selected."""

from collections.abc import Collection, Sequence

import numpy as np

from decoding.content.anaphora import find_definite_heads, find_full_names, find_single_names, has_context_cue
from decoding.content.query import QueryFocus
from decoding.content.readability import assess_readability
from decoding.content.redundancy import RedundancyModel
from decoding.content.scorer import COUNT_THRESHOLDS, ContentScores
from decoding.content.sentences import ContentSentence, Eligibility
from decoding.content.terms import Floats, TermIndex
from fadco_core.text.discourse import has_predicate
from fadco_core.text.normalization import stem_word
from verifier.checks.quotations import QUOTATION_PATTERN

BIGRAM_WEIGHT, _STOP_WORD_WEIGHT = 3.5, 0.6
_QUERY_EXPONENT, _IRRELEVANT_FACTOR = 0.2, 0.1
_CENTRALITY_EXPONENT, _POSITION_SCALE, _POSITION_EXPONENT, _FIGURE_FACTOR = 0.15, 5, 0.15, 1.1
_CONSENSUS_EXPONENT = 2
_MIN_CONTENT_TERMS = 4
"""A sentence with fewer content terms has its gain reduced in proportion."""
UNINTRODUCED_NAME_FACTOR, MISSING_CONTEXT_FACTOR = 0.85, 0.45
_WORDS_PER_COVERED_DOCUMENT = 40
"""With at least this many words of budget for each document, each has candidates, and a short one is cited."""
_MAX_SHORT_DOCUMENT_SENTENCES = 5
_MIN_CANDIDATES = 120


class Shortlist:
    """The `candidates` among `sentences`, with dictionaries by sentence index for them and their antecedents.

    `is_review` says whether the documents are reviews. The texts of the `edited` sentences differ from those in
    `index`, and they are always candidates.
    """

    def __init__(
        self,
        sentences: Sequence[ContentSentence],
        index: TermIndex,
        scores: ContentScores,
        focus: QueryFocus,
        word_budget: int,
        *,
        is_review: bool,
        edited: Collection[int] = (),
    ) -> None:
        self.sentences, self.index, self.scores, self.word_budget = sentences, index, scores, word_budget
        self.focus, self.is_review = focus, is_review
        self.relevance = np.where(focus.is_relevant, focus.weights**_QUERY_EXPONENT, _IRRELEVANT_FACTOR)
        self.word_counts = [sentence.word_count for sentence in sentences]
        self._term_gains = _interpolate_counts(scores.term_probabilities)
        self._term_gains[~index.is_content_term] *= _STOP_WORD_WEIGHT
        self._covers_documents = not focus.is_focused and (
            index.document_count * _WORDS_PER_COVERED_DOCUMENT <= word_budget
        )
        self.short_document_openings = self._find_short_document_openings() if self._covers_documents else []
        self.candidates = sorted({*self._shortlist_candidates(), *edited})
        members = sorted({member for candidate in self.candidates for member in self.get_passage(candidate)})
        self.rows = {member: row for row, member in enumerate(members)}
        """The index of each sentence in the results of `redundancy`."""
        self.terms = {
            member: index.encode_text(sentences[member].text) if member in edited else index.get_terms(member).tolist()
            for member in members
        }
        self.readability = {member: assess_readability(sentences[member], is_review) for member in members}
        narrations = {
            member: QUOTATION_PATTERN.sub("", sentences[member].text) if self._has_narration(member) else ""
            for member in members
        }
        self.given_terms = {member: self._find_given_terms(member, narrations[member]) for member in members}
        self.continuations = {member for member in members if has_context_cue(narrations[member])}
        """The sentences in which a word such as "instead" or "such" refers to the previous one."""
        content_terms = {
            member: index.filter_content(terms).difference(index.encode_text(sentences[member].speaker or ""))
            for member, terms in self.terms.items()
        }
        self.redundancy = RedundancyModel(sentences, index, content_terms)
        self.priors = {member: self._compute_prior(member) for member in members}
        self.specificities = {
            member: min(1, max(1, len(terms)) / _MIN_CONTENT_TERMS) for member, terms in content_terms.items()
        }
        self.gain_rows = {term: self._term_gains[term].tolist() for terms in self.terms.values() for term in terms}
        self.full_names = {member: find_full_names(sentences[member].text) for member in members}
        surnames = set().union(*self.full_names.values())
        self.surnames = {
            member: (find_single_names(sentences[member].text) & surnames) - self.full_names[member]
            for member in members
        }

    def get_passage(self, candidate: int) -> range:
        """Return `candidate` with its antecedents."""
        return range(candidate - self.sentences[candidate].antecedent_count, candidate + 1)

    def is_statement(self, candidate: int) -> bool:
        """Return whether a sentence is well formed and not a question, which is useful only as an antecedent."""
        sentence = self.sentences[candidate]
        return sentence.eligibility == Eligibility.STANDALONE and not sentence.text.endswith("?")

    def _find_short_document_openings(self) -> list[int]:
        """Return the first statement of each short document. The scorer undervalues news that only it reports."""
        documents = self.index.sentence_documents
        is_short = np.bincount(documents) <= _MAX_SHORT_DOCUMENT_SENTENCES
        openings: dict[int, int] = {}
        for candidate in np.flatnonzero(is_short[documents]).tolist():
            if self.is_statement(candidate) and has_predicate(self.sentences[candidate].text):
                openings.setdefault(documents[candidate], candidate)
        return list(openings.values())

    def _shortlist_candidates(self) -> list[int]:
        """Return the best sentences, in a number that depends on the budget and not on the size of the cluster."""
        index = self.index
        values = index.average_by_sentence(self._term_gains[index.token_terms, 0])
        values = (values + BIGRAM_WEIGHT * self.scores.bigram_precisions) * self.relevance
        levels = np.array([sentence.eligibility for sentence in self.sentences])
        max_level = max(int(levels.min()), Eligibility.FRAGMENT)
        best_by_text: dict[str, int] = {}
        for candidate in np.lexsort((-values, levels)).tolist():
            if levels[candidate] <= max_level:
                best_by_text.setdefault(self.sentences[candidate].text, candidate)
        ranking = list(best_by_text.values())
        shortlist = ranking[: max(_MIN_CANDIDATES, self.word_budget // 2)]
        if self._covers_documents:
            documents = index.sentence_documents[ranking]
            for document in range(index.document_count):
                shortlist += [ranking[rank] for rank in np.flatnonzero(documents == document)[:3]]
        return sorted({*shortlist, *self.short_document_openings})

    def _has_narration(self, member: int) -> bool:
        """Return whether a sentence is running prose. In reviews, "this" and "the food" need no introduction."""
        return self.sentences[member].is_prose and not (self.sentences[member].speaker or self.is_review)

    def _find_given_terms(self, member: int, narration: str) -> set[int]:
        """Return the definite nouns of a sentence that start it, or that its document has mentioned before."""
        index, sentence = self.index, self.sentences[member]
        earlier_terms = index.token_terms[index.offsets[member - sentence.position] : index.offsets[member]]
        stems = {stem_word(noun): offset == 0 for noun, offset in find_definite_heads(narration).items()}
        terms = {index.term_ids[stem]: is_subject for stem, is_subject in stems.items() if stem in index.term_ids}
        return {term for term, is_subject in terms.items() if is_subject or term in earlier_terms}

    def _compute_prior(self, member: int) -> float:
        """Return a factor that favors early, central and concrete sentences, which the summary's terms do not show."""
        sentence = self.sentences[member]
        if self.is_review:
            return self._compute_consensus(member) ** _CONSENSUS_EXPONENT
        prior = float(self.scores.opening_scores[member]) ** _CENTRALITY_EXPONENT
        if not (self.focus.is_focused or sentence.speaker or sentence.has_implicit_subject):
            prior /= (1 + sentence.position / _POSITION_SCALE) ** _POSITION_EXPONENT
        has_figure = not sentence.has_implicit_subject and self.index.is_number_term[self.terms[member]].any()
        return prior * (_FIGURE_FACTOR if has_figure else 1)

    def _compute_consensus(self, member: int) -> float:
        """Return the expected share of the documents that make the point of `member`, its own included."""
        agreements = np.zeros(self.index.document_count)
        documents = self.index.sentence_documents[list(self.rows)]
        np.maximum.at(agreements, documents, self.redundancy.compute_redundancies(member))
        return float(agreements.mean())


def _interpolate_counts(probabilities: Floats) -> Floats:
    """Return, in column `count`, the probability that the summary has each term more than `count` times."""
    counts = np.arange(1, COUNT_THRESHOLDS[-1] + 1)
    basis = [np.interp(counts, COUNT_THRESHOLDS, row) for row in np.eye(len(COUNT_THRESHOLDS))]
    return probabilities @ np.array(basis)
