"""Features of terms and sentences: frequency, agreement across documents, position, form and relevance."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from decoding.content.query import QueryFocus
from decoding.content.sentences import ContentSentence, Eligibility
from decoding.content.terms import Floats, Integers, TermIndex, compute_moving_average
from fadco_core.text.lexicon import QUOTE_PATTERN

_EPSILON = 1e-9


class Features(NamedTuple):
    """A row for each term, and a row for each sentence. A trained scorer depends on the order of the columns."""

    terms: Floats
    sentences: Floats


def compute_features(
    sentences: Sequence[ContentSentence], index: TermIndex, focus: QueryFocus, word_budget: int
) -> Features:
    """Compute all features that need no model, in time linear in the tokens but for a sort."""
    form = np.array([_describe_form(sentence) for sentence in sentences], dtype=float)
    positions = np.array([sentence.position for sentence in sentences])
    is_content = np.array([sentence.eligibility != Eligibility.EXCLUDED for sentence in sentences])
    weights = focus.weights * np.where(is_content, 1.0, 0.2)
    centrality = _compute_centrality(index, weights, positions)
    cluster_columns = [
        np.log(word_budget),
        np.log1p(weights @ index.lengths),
        np.log(index.document_count),
        index.document_count == 1,
        np.log1p(len(sentences) / index.document_count),
        index.is_capitalized.sum() / max(1, len(index.token_terms)),
        focus.is_focused,
        *form[:, :2].mean(axis=0),
    ]
    term_columns = _compute_term_columns(index, weights, positions, centrality[0], form)
    document_lengths = np.bincount(index.sentence_documents)[index.sentence_documents]
    sentence_columns = [
        *form.T,
        *centrality,
        *(column for order in (1, 2, 4) for column in _compute_ngram_agreement(index, weights, order)),
        np.log1p(positions),
        1 / (1 + positions),
        positions / document_lengths,
        np.log(document_lengths),
        np.log1p(index.sentence_documents),
        np.log1p(index.lengths),
        index.average_by_sentence(index.is_capitalized),
        index.average_by_sentence(index.is_content_term[index.token_terms]),
        index.average_by_sentence(index.is_number_term[index.token_terms]),
        focus.weights,
        focus.matches,
    ]
    return Features(
        _stack_columns([*term_columns, focus.is_query_term, *cluster_columns], index.term_count),
        _stack_columns([*sentence_columns, *cluster_columns], index.sentence_count),
    )


def aggregate_term_probabilities(index: TermIndex, probabilities: Floats) -> Floats:
    """Return sentence features from each term's probability of occurring in the summary."""
    token_probabilities = probabilities[index.token_terms]
    is_content = index.is_content_term[index.token_terms]
    content_sums = index.sum_by_sentence(token_probabilities * is_content)
    content_means = content_sums / np.maximum(1, index.sum_by_sentence(is_content))
    columns = [
        index.average_by_sentence(token_probabilities),
        index.average_by_sentence(token_probabilities * np.roll(token_probabilities, 1)),
        index.average_by_sentence(token_probabilities < 0.1),
        np.log1p(content_sums),
        content_sums / (content_sums.max() + _EPSILON),
        content_means,
        content_means - content_means.mean(),
        compute_moving_average(content_means, 2),
    ]
    return _stack_columns(columns, index.sentence_count)


def _stack_columns(columns: Sequence[NDArray | float], row_count: int) -> Floats:
    matrix = np.empty((row_count, len(columns)), dtype=np.float32)
    for column_index, column in enumerate(columns):
        matrix[:, column_index] = column
    return matrix


def _describe_form(sentence: ContentSentence) -> tuple[bool, ...]:
    return (
        sentence.speaker is not None,
        sentence.is_first_person,
        bool(QUOTE_PATTERN.search(sentence.text)),
        sentence.eligibility == Eligibility.FRAGMENT,
        sentence.eligibility == Eligibility.EXCLUDED,
        sentence.antecedent_count > 0,
        sentence.starts_paragraph,
        sentence.text[0] in '"“',
        sentence.text[-1] in "?!",
    )


def _group_by_document(index: TermIndex, keys: Integers) -> tuple[Integers, Integers, Integers]:
    """Group tokens by (document, key). Return each group's first token, each token's group and the group sizes."""
    _, first_tokens, groups, sizes = np.unique(
        keys * index.document_count + index.token_documents, return_index=True, return_inverse=True, return_counts=True
    )
    return first_tokens, groups, sizes


def _compute_term_columns(
    index: TermIndex, weights: Floats, positions: Integers, centrality: Floats, form: Floats
) -> list[NDArray]:
    terms, token_weights = index.token_terms, weights[index.token_sentences]
    token_positions = positions[index.token_sentences]
    counts, weighted_counts = np.bincount(terms), index.sum_by_term(token_weights)
    first_tokens, _, group_sizes = _group_by_document(index, terms)
    document_frequencies = np.bincount(terms[first_tokens])
    document_lengths = np.bincount(index.token_documents)[index.token_documents]
    first_positions = np.full(index.term_count, positions.max())
    np.minimum.at(first_positions, terms, token_positions)
    max_counts, max_centrality = np.zeros((2, index.term_count))
    np.maximum.at(max_counts, terms[first_tokens], group_sizes)
    np.maximum.at(max_centrality, terms, centrality[index.token_sentences])
    document_share = 1 / index.document_count
    return [
        np.log(counts),
        np.log(weighted_counts),
        np.log(weighted_counts / token_weights.sum()),
        np.log(max_counts),
        np.log(document_frequencies),
        document_frequencies * document_share,
        np.log1p(300 * document_share * index.sum_by_term(token_weights / (document_lengths + 50))),
        np.log1p(first_positions),
        np.log1p(index.sum_by_term(token_weights / (1 + token_positions / 3))),
        *(np.sqrt(document_share * index.sum_by_term(token_positions < limit)) for limit in (1, 3, 10)),
        np.log1p(index.sum_by_term(index.token_documents == 0)),
        max_centrality,
        index.sum_by_term(centrality[index.token_sentences]) / counts,
        index.sum_by_term(index.is_capitalized) / counts,
        *(index.sum_by_term(column[index.token_sentences]) / counts for column in form.T[1:5]),
        index.is_content_term,
        index.is_number_term,
        np.log([len(term) for term in index.term_ids]),
    ]


def _compute_centrality(index: TermIndex, weights: Floats, positions: Integers) -> list[Floats]:
    """Return TF-IDF similarities of each sentence to the cluster, the openings, other documents and its own."""
    terms, sentences = index.token_terms, index.token_sentences
    idf = np.log1p(index.sentence_count / np.bincount(terms)) * index.is_content_term
    values = idf[terms] / np.sqrt(index.sum_by_sentence(idf[terms] ** 2) + _EPSILON)[sentences]
    weighted_values = values * weights[sentences]

    def compute_similarity(centroid: Floats) -> Floats:
        return index.sum_by_sentence(values * centroid[terms]) / (np.linalg.norm(centroid) + _EPSILON)

    centroid = index.sum_by_term(weighted_values)
    groups = _group_by_document(index, terms)[1]
    own_document = np.bincount(groups, weighted_values)[groups]
    norm = np.linalg.norm(centroid) + _EPSILON
    to_cluster = compute_similarity(centroid)
    to_others = index.sum_by_sentence(values * (centroid[terms] - own_document)) / norm
    documents = index.sentence_documents
    document_agreement = np.bincount(documents, to_others) / np.bincount(documents)
    return [
        to_cluster,
        to_cluster / (to_cluster.max() + _EPSILON),
        compute_moving_average(to_cluster, 2),
        compute_moving_average(to_cluster, 8),
        compute_similarity(index.sum_by_term(weighted_values * (positions[sentences] < 2))),
        to_others,
        to_others / (to_others.max() + _EPSILON),
        index.sum_by_sentence(values * (own_document - weighted_values)) / norm,
        document_agreement[documents],
        document_agreement[documents] / (document_agreement.max() + _EPSILON),
    ]


def _compute_ngram_agreement(index: TermIndex, weights: Floats, order: int) -> list[Floats]:
    """Return how often each sentence's n-grams recur, in other documents and overall, and how many it introduces."""
    keys = index.token_terms
    for offset in range(1, order):
        keys = np.unique(keys * index.term_count + np.roll(index.token_terms, -offset), return_inverse=True)[1]
    first_tokens = _group_by_document(index, keys)[0]
    other_documents = np.bincount(keys[first_tokens])[keys] - 1
    token_weights = weights[index.token_sentences]
    is_first = np.zeros(len(keys))
    is_first[first_tokens] = 1
    return [
        index.average_by_sentence(other_documents > 0),
        index.average_by_sentence(other_documents / max(1, index.document_count - 1)),
        index.average_by_sentence(np.log1p(np.bincount(keys, token_weights)[keys] - token_weights)),
        index.average_by_sentence(is_first),
    ]
