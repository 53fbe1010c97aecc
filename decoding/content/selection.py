"""Choose sentences under a word budget, by greedy maximization of the expected overlap with a good summary."""

import heapq
import math
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from decoding.content.opening import find_opening
from decoding.content.scorer import COUNT_THRESHOLDS
from decoding.content.shortlist import BIGRAM_WEIGHT, MISSING_CONTEXT_FACTOR, UNINTRODUCED_NAME_FACTOR, Shortlist
from decoding.content.terms import Floats
from decoding.settings import LENGTH_TOLERANCE

_LENGTH_OFFSET = 5
"""Added to a passage's word count when its gain is normalized, so that very short sentences do not win."""
_READABILITY_EXPONENT = 0.4
"""The weight of a passage's readability against its gain."""
_ASIDE_WEIGHT = 0.5
"""How usable an aside is in impersonal prose, where it is mostly a quotation."""
_REDUNDANCY_PENALTY, _CONTINUATION_FACTOR = 0.4, 1.3
_MIN_OPTIONAL_SPECIFICITY = 0.5
_LEAD_SENTENCE_COUNT = 2


class _Limits(NamedTuple):
    """What a passage must satisfy while the selection is shorter than `fill_rate` of its budget."""

    fill_rate: float
    min_coherence: float = 0.0
    max_redundancy: float = 0.35
    preference_exponent: float = 0.2
    """The weight of a passage's context and prior against its gain."""


_OPTIONAL_LIMITS = _Limits(0.8, min_coherence=0.5, preference_exponent=0.8)
"""Without a requested length, the last words stay unused: they would go to a short sentence, not to a good one."""
_OPTIONAL_REVIEW_LIMITS = _Limits(0.65, min_coherence=0.6, max_redundancy=0.3)
_OPTIONAL_FALLBACK_LIMITS = _Limits(0.5)
_REQUIRED_LIMITS = _Limits(0.97, min_coherence=0.15, max_redundancy=0.4)
_REQUIRED_FALLBACK_LIMITS = tuple(_Limits(1 - LENGTH_TOLERANCE, max_redundancy=limit) for limit in (0.6, 0.99))


@dataclass
class _Selection:
    redundancies: Floats
    """For each row of the shortlist, the highest probability that it restates a selected sentence."""
    indices: list[int] = field(default_factory=list)
    word_count: int = 0
    term_counts: Counter[int] = field(default_factory=Counter)
    bigrams: set[tuple[int, int]] = field(default_factory=set)
    document_terms: dict[int, set[int]] = field(default_factory=dict)
    introduced_names: set[str] = field(default_factory=set)
    gain_bounds: dict[tuple[int, ...], float] = field(default_factory=dict)


class SentenceSelector:
    """Selects about `shortlist.word_budget` words."""

    def __init__(self, shortlist: Shortlist) -> None:
        self._shortlist = shortlist
        self._max_words = (1 + LENGTH_TOLERANCE) * shortlist.word_budget

    def select_summary(self, is_budget_required: bool) -> list[int]:
        """Return the indices of the selected sentences. The first states the main event.

        A required budget is filled, if necessary with fragments and with sentences that are irrelevant to the query.
        Any other gets no irrelevant sentences, and those that read badly only up to half of it.
        """
        candidates = self._get_candidates(is_budget_required)
        opening = self._shortlist.get_passage(find_opening(self._shortlist, candidates, self._max_words))
        return self._complete_selection(opening, candidates, is_budget_required).indices

    def select_additions(
        self, initial: Sequence[int], excluded: Collection[int], is_budget_required: bool
    ) -> list[int]:
        """Return the indices of the sentences that complete `initial`, which must all be `edited`."""
        candidates = [
            candidate
            for candidate in self._get_candidates(is_budget_required)
            if not any(member in excluded or member in initial for member in self._shortlist.get_passage(candidate))
        ]
        return self._complete_selection(initial, candidates, is_budget_required).indices[len(initial) :]

    def _get_candidates(self, is_budget_required: bool) -> list[int]:
        is_relevant = self._shortlist.focus.is_relevant
        relevant = [candidate for candidate in self._shortlist.candidates if is_relevant[candidate]]
        return self._shortlist.candidates if is_budget_required or not relevant else relevant

    def _complete_selection(
        self, initial: Sequence[int], candidates: Sequence[int], is_budget_required: bool
    ) -> _Selection:
        shortlist = self._shortlist
        selection = _Selection(np.zeros(len(shortlist.rows)))
        self._add_passage(selection, initial)
        for candidate in shortlist.short_document_openings:
            if candidate in candidates and shortlist.sentences[candidate].span.document not in selection.document_terms:
                self._add_best(selection, [candidate], _OPTIONAL_LIMITS)
        statements = [each for each in candidates if shortlist.is_statement(each)]
        resolved = [each for each in candidates if not shortlist.sentences[each].is_unresolved]
        if is_budget_required:
            stages = [(_REQUIRED_LIMITS, statements), *product(_REQUIRED_FALLBACK_LIMITS, (statements, resolved))]
        else:
            specific = [each for each in resolved if shortlist.specificities[each] >= _MIN_OPTIONAL_SPECIFICITY]
            preferred = _OPTIONAL_REVIEW_LIMITS if shortlist.is_review else _OPTIONAL_LIMITS
            stages = [(preferred, statements), *product([_OPTIONAL_FALLBACK_LIMITS], (statements, specific))]
        for limits, choices in stages:
            min_words = limits.fill_rate * shortlist.word_budget
            while selection.word_count < min_words and self._add_best(selection, choices, limits):
                pass
        return selection

    def _add_best(self, selection: _Selection, candidates: Sequence[int], limits: _Limits) -> bool:
        """Add the passage with the highest gain per word that is within `limits`. Return whether there is one."""
        shortlist, selected = self._shortlist, set(selection.indices)
        queue = []
        for candidate in candidates:
            if candidate in selected:
                continue
            passage = tuple(member for member in shortlist.get_passage(candidate) if member not in selected)
            word_count = sum(shortlist.word_counts[member] for member in passage)
            if selection.word_count + word_count > self._max_words:
                continue
            redundancy = self._compute_redundancy(selection, passage)
            readability = min(self._compute_readability(selected, member) for member in passage)
            context = self._compute_context(selection, selected, passage[0])
            if redundancy <= limits.max_redundancy and readability * context >= limits.min_coherence:
                preference = context * min(shortlist.priors[member] for member in passage)
                scale = readability**_READABILITY_EXPONENT * preference**limits.preference_exponent
                scale *= (1 - _REDUNDANCY_PENALTY * redundancy) / (word_count + _LENGTH_OFFSET)
                queue.append((-scale * selection.gain_bounds.get(passage, math.inf), False, scale, passage))
        # Lazy evaluation: a gain never grows with the selection, so an earlier value is an upper bound.
        heapq.heapify(queue)
        while queue:
            _, is_current, scale, passage = heapq.heappop(queue)
            if is_current:
                self._add_passage(selection, passage)
                return True
            selection.gain_bounds[passage] = gain = self._compute_gain(selection, passage)
            heapq.heappush(queue, (-scale * gain, True, scale, passage))
        return False

    def _compute_redundancy(self, selection: _Selection, passage: Sequence[int]) -> float:
        """Return the probability that `passage` restates a selected sentence."""
        shortlist = self._shortlist
        redundancy = max(selection.redundancies.item(shortlist.rows[member]) for member in passage)
        first = shortlist.sentences[passage[0]]
        is_new_lead = first.position < _LEAD_SENTENCE_COUNT and first.span.document not in selection.document_terms
        # Another document's lead restarts the story, even if it restates only a part of each selected sentence.
        return 1 - (1 - redundancy) ** 2 if is_new_lead and not first.has_implicit_subject else redundancy

    def _compute_readability(self, selected: set[int], member: int) -> float:
        """Return the probability that `member` is usable. A dependent sentence is, after its predecessor."""
        shortlist = self._shortlist
        sentence, readability = shortlist.sentences[member], shortlist.readability[member]
        if shortlist.is_review:
            return readability.usable
        dependent = readability.dependent if sentence.position and member - 1 in selected else 0.0
        aside = 0.0 if sentence.speaker or sentence.has_implicit_subject else _ASIDE_WEIGHT * readability.aside
        return readability.usable + dependent + aside

    def _compute_context(self, selection: _Selection, selected: set[int], first: int) -> float:
        """Return a factor for whether the `selected` sentences introduce what the sentence `first` refers to."""
        shortlist, factor = self._shortlist, 1.0
        sentence = shortlist.sentences[first]
        if not selection.introduced_names.issuperset(shortlist.surnames[first]):
            factor *= UNINTRODUCED_NAME_FACTOR
        if sentence.position == 0 or shortlist.is_review:
            return factor
        if first - 1 in selected:
            factor *= _CONTINUATION_FACTOR
        elif first in shortlist.continuations:
            factor *= MISSING_CONTEXT_FACTOR
        if missing_terms := shortlist.given_terms[first] - selection.document_terms.get(sentence.span.document, set()):
            is_in_other_document = all(selection.term_counts[term] for term in missing_terms)
            factor *= math.sqrt(MISSING_CONTEXT_FACTOR) if is_in_other_document else MISSING_CONTEXT_FACTOR
        return factor

    def _compute_gain(self, selection: _Selection, passage: Sequence[int]) -> float:
        """Return the expected number of unigrams, plus the weighted number of bigrams, that `passage` adds."""
        shortlist = self._shortlist
        gain = 0.0
        counts: dict[int, int] = {}
        for member in passage:
            terms, member_gain = shortlist.terms[member], 0.0
            for term in terms:
                count = counts.get(term) or selection.term_counts.get(term, 0)
                counts[term] = count + 1
                member_gain += shortlist.gain_rows[term][count] if count < COUNT_THRESHOLDS[-1] else 0
            bigram_count = len(set(pairwise(terms)) - selection.bigrams)
            member_gain += BIGRAM_WEIGHT * bigram_count * shortlist.scores.bigram_precisions[member]
            gain += member_gain * shortlist.relevance[member] * shortlist.specificities[member]
        return gain

    def _add_passage(self, selection: _Selection, passage: Sequence[int]) -> None:
        shortlist = self._shortlist
        for member in passage:
            selection.indices.append(member)
            selection.word_count += shortlist.word_counts[member]
            selection.term_counts.update(shortlist.terms[member])
            selection.bigrams.update(pairwise(shortlist.terms[member]))
            selection.document_terms.setdefault(shortlist.sentences[member].span.document, set()).update(
                shortlist.terms[member]
            )
            selection.introduced_names |= shortlist.full_names[member]
            redundancies = shortlist.redundancy.compute_redundancies(member)
            selection.redundancies = np.maximum(selection.redundancies, redundancies)
