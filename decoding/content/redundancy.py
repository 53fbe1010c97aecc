"""Estimate whether two sentences state the same thing, in the same words or in others."""

from collections.abc import Collection, Mapping, Sequence

import numpy as np

from decoding.content.linear import load_classifier
from decoding.content.sentences import ContentSentence
from decoding.content.terms import Floats, TermIndex
from decoding.content.vectors import embed_stems, normalize_vectors

_MIN_SYNONYM_COSINE, _MAX_SYNONYM_COSINE = 0.25, 0.65
"""Between these cosines, two different terms count as a partial match."""
_MIN_NAME_CAPITALIZATION = 0.7
_SHARE_SCALE = 4
"""The magnitude of the features that are shares, which sets how strongly training regularizes them."""


class RedundancyModel:
    """Compares one sentence with all those that `content_terms` has. Results are in the order of `content_terms`."""

    def __init__(
        self, sentences: Sequence[ContentSentence], index: TermIndex, content_terms: Mapping[int, Collection[int]]
    ) -> None:
        members = [sentences[member] for member in content_terms]
        self._rows = {member: row for row, member in enumerate(content_terms)}
        self._documents = np.array([member.span.document for member in members])
        self._positions = np.array([member.position for member in members])
        self._is_structured = np.array([not member.is_prose for member in members])
        # Each sentence ends with a padding term, because `reduceat` cannot reduce an empty range.
        self._terms = np.array([term for terms in content_terms.values() for term in (*terms, -1)])
        self._offsets = np.cumsum([0, *(len(terms) + 1 for terms in content_terms.values())])
        stems = [*index.term_ids, ""]
        self._vectors = embed_stems(stems[term] for term in self._terms.tolist())
        counts, is_term = np.bincount(index.token_terms), self._terms >= 0
        is_name = index.sum_by_term(index.is_capitalized) > _MIN_NAME_CAPITALIZATION * counts
        weights = {"rare": np.log(2 + index.sentence_count / counts) / 3, "common": ~is_name, "name": is_name}
        self._weights = {kind: values[self._terms] * is_term.astype(float) for kind, values in weights.items()}
        self._is_number = index.is_number_term[self._terms] & is_term
        self._means = normalize_vectors(self._sum_by_sentence(self._vectors))

    def compute_redundancies(self, member: int) -> Floats:
        """Return, for each sentence, the probability that it restates `member`. It is 1 if it adds no term."""
        row, span = self._rows[member], self._get_span(member)
        probabilities = load_classifier("redundancy").predict_probabilities(self.describe_pairs(member))[:, 1]
        is_new = ~np.isin(self._terms, self._terms[span])
        # Parallel statements, such as the rows of a table or the figures of two regions, share most of their words.
        has_other_figure = (self._sum_by_sentence(is_new & self._is_number) > 0) & self._is_number[span].any()
        is_parallel = has_other_figure | (self._is_structured & self._is_structured[row])
        probabilities[is_parallel & (self._documents == self._documents[row]) & (self._positions > 0)] = 0
        return np.where(self._sum_by_sentence(is_new) > 0, probabilities, 1.0)

    def describe_pairs(self, member: int) -> dict[str, Floats]:
        """Return the features of `member` paired with each sentence. They are symmetric."""
        row, span = self._rows[member], self._get_span(member)
        cosines = self._vectors @ self._vectors[span].T
        matches = ((cosines - _MIN_SYNONYM_COSINE) / (_MAX_SYNONYM_COSINE - _MIN_SYNONYM_COSINE)).clip(0, 1)
        matches[self._terms[:, None] == self._terms[span]] = 1
        other_matches, member_matches = matches.max(axis=1), np.maximum.reduceat(matches, self._offsets[:-1])
        is_same_document = self._documents == self._documents[row]
        features = {
            "cosine": _SHARE_SCALE * self._means @ self._means[row],
            "same document": is_same_document.astype(float),
            "one lead": 1 / (1 + np.minimum(self._positions, self._positions[row])),
            "two leads": 2 * ~is_same_document / (1 + np.maximum(self._positions, self._positions[row])),
        }
        for kind, weights in self._weights.items():
            totals = 0.5 + self._sum_by_sentence(weights)
            shared = self._sum_by_sentence(weights * other_matches), member_matches @ weights[span]
            shares = _SHARE_SCALE * shared[0] / totals, _SHARE_SCALE * shared[1] / totals[row]
            features[f"{kind} count"] = np.log1p(np.minimum(*shared))
            features |= {f"{kind} min share": np.minimum(*shares), f"{kind} max share": np.maximum(*shares)}
        return features

    def _get_span(self, member: int) -> slice:
        row = self._rows[member]
        return slice(self._offsets[row], self._offsets[row + 1])

    def _sum_by_sentence(self, term_values: np.ndarray) -> Floats:
        return np.add.reduceat(term_values, self._offsets[:-1], dtype=float)
