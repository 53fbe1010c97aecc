"""Assemble the premise that a claim is scored against, from the sentences of an `EvidenceIndex`."""

import re
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from fadco_core.text.lexicon import GENDERED_SUBJECT_PRONOUNS, POSSESSIVE_PRONOUNS, SUBJECT_PRONOUNS, join_alternatives
from verifier.checks.figures import describe_derivations, restate_figures
from verifier.retrieval import EvidenceIndex, select_top_indices
from verifier.settings import DEFAULT_PREMISE_WORDS

_PARAPHRASE_EXTRA_WORDS = 80
_MAX_COVER_SENTENCES, _MAX_COVER_WORDS = 4, 170
_CONTEXT_CANDIDATE_COUNT = 24
_NEIGHBOR_BONUS, _MIN_CONTEXT_PRIORITY, _MIN_CITED_GAIN = 0.2, 0.05, 0.15
"""All three are shares of a claim's term weight."""
_ANAPHORIC_WORD = join_alternatives(SUBJECT_PRONOUNS, POSSESSIVE_PRONOUNS, ("this", "these"))
_ANAPHOR = re.compile(
    rf"^\W*(?:\w+\W+){{0,2}}?{_ANAPHORIC_WORD}\b|\b{join_alternatives(GENDERED_SUBJECT_PRONOUNS)} sa", re.I
)


class Premise(NamedTuple):
    """The evidence assembled for a claim."""

    text: str
    cited: list[int]
    """The sentences that cover the claim, the closest first."""
    closest_coverage: float
    """The share of the claim's term weight in the closest sentence."""


class ModelInput(NamedTuple):
    """The two texts that the NLI model reads."""

    premise: str
    claim: str
    derived_values: frozenset[float]
    """The figures of `claim` that `premise` derives by arithmetic."""


def build_model_input(index: EvidenceIndex, claim: str, premise: Premise) -> ModelInput:
    """Spell the figures of `claim` as `premise` does, and prepend the arithmetic that derives the others.

    Scoring and training both call this, so that the model is trained on the pairs that it will score.
    """
    restated = restate_figures(claim, premise.text)
    derivations = describe_derivations(restated, index.join_sentences(premise.cited))
    return ModelInput(" ".join([*derivations.values(), premise.text]), restated, frozenset(derivations))


def assemble_premise(index: EvidenceIndex, claim: str, word_budget: float = DEFAULT_PREMISE_WORDS) -> Premise:
    """Assemble the sentences that cover the terms of `claim`, and context up to `word_budget` words.

    If no sentence covers half of `claim`, the budget grows by `_PARAPHRASE_EXTRA_WORDS`. A budget of 0 adds no context.
    """
    weights, similarity = index.compute_term_weights(claim), index.compute_similarity(claim)
    coverage = index.term_index.sum_weights(weights)
    cover = _find_cover(index, weights, coverage, similarity)
    selected = {dependency for sentence in cover for dependency in _find_dependencies(index, sentence)}
    if word_budget:
        word_budget += 0 if coverage.max() >= 0.5 else _PARAPHRASE_EXTRA_WORDS
        selected = _add_context(index, selected, coverage + similarity, word_budget)
    cited = [sentence for sentence, gain in cover.items() if gain >= _MIN_CITED_GAIN]
    return Premise(index.join_sentences(selected), cited, float(coverage[cited[0]]))


def assemble_verbatim_premise(index: EvidenceIndex, sentence: int) -> Premise:
    """Assemble the premise for a verbatim copy of `sentence`, with its neighbors, which may deny or qualify it."""
    context = [*_find_dependencies(index, sentence), *index.get_neighbors(sentence)]
    return Premise(index.join_sentences(context), [sentence], 1.0)


def _find_cover(
    index: EvidenceIndex, weights: dict[str, float], coverage: NDArray[np.float64], similarity: NDArray[np.float64]
) -> dict[int, float]:
    """Greedily cover the terms in `weights`. Return each selected sentence with the weight that it added."""
    latest = int(np.argmax(coverage + similarity))
    cover = {latest: 1.0}
    while len(cover) < _MAX_COVER_SENTENCES and index.word_counts[[*cover]].sum() < _MAX_COVER_WORDS:
        weights = {term: weight for term, weight in weights.items() if term not in index.term_index.key_sets[latest]}
        if not (gains := index.term_index.sum_weights(weights)).any():
            break
        proximity_bonus = np.zeros(len(gains))
        for sentence in cover:  # The rest of a fused claim is most often in an adjacent sentence.
            proximity_bonus[max(0, sentence - 2) : sentence + 3] = 0.05
        latest = int(np.argmax(np.where(gains > 0, gains + similarity + proximity_bonus, -1)))
        cover[latest] = gains[latest]
    return cover


def _add_context(
    index: EvidenceIndex, selected: set[int], relevance: NDArray[np.float64], word_budget: float
) -> set[int]:
    """Extend `selected` with relevant and adjacent sentences, up to `word_budget` words."""
    if index.word_counts.sum() <= word_budget:
        return set(range(len(index.spans)))
    priorities = relevance.copy()
    priorities[[neighbor for sentence in selected for neighbor in index.get_neighbors(sentence)]] += _NEIGHBOR_BONUS
    for sentence in select_top_indices(priorities, _CONTEXT_CANDIDATE_COUNT):
        extended = selected | _find_dependencies(index, sentence)
        if priorities[sentence] >= _MIN_CONTEXT_PRIORITY and index.word_counts[[*extended]].sum() <= word_budget:
            selected = extended
    return selected


def _find_dependencies(index: EvidenceIndex, sentence: int) -> set[int]:
    """Return `sentence`, and the previous sentence if it has an anaphor."""
    needs_antecedent = sentence - 1 in index.get_neighbors(sentence) and _ANAPHOR.search(index.texts[sentence])
    return {sentence, sentence - 1 if needs_antecedent else sentence}
