"""Train the content scorer on clusters with references."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
lazy import torch

from decoding.content.features import Features, aggregate_term_probabilities, compute_features
from decoding.content.query import compute_focus
from decoding.content.scorer import COUNT_THRESHOLDS, ContentScorer, Network, encode_terms, standardize_features
from decoding.content.sentences import extract_stems, read_sentences, split_words
from decoding.content.terms import Floats, Integers, TermIndex
from fadco_core.text.sentences import split_sentences
from fadco_core.text.words import count_words

_VOCABULARY_SIZE, _MIN_CLUSTER_FREQUENCY = 6000, 5
_EMBEDDING_SIZE, _HIDDEN_SIZE = 8, 64
_MAX_SENTENCE_TOKENS = 48
_MAX_BATCH_SIZE, _MIN_BATCHES = 1024, 100
_LEARNING_RATE, _WEIGHT_DECAY, _EMBEDDING_WEIGHT_DECAY = 6e-3, 0.05, 2.0
_MAX_ROW_WEIGHT = 25
_PADDING_ID = -1


class TrainingExample(NamedTuple):
    """A cluster's features and targets."""

    term_index: TermIndex
    features: Features
    term_targets: Floats
    sentence_targets: Floats


def build_example(
    documents: Sequence[str], references: Sequence[str], query: str | None = None
) -> TrainingExample | None:
    """Compute features at the references' mean length, and targets averaged over `references`.

    Returns `None` if `documents` have no words.
    """
    sentences = read_sentences(documents)
    if not any(split_words(sentence.text) for sentence in sentences):
        return None
    index = TermIndex(sentences)
    word_budget = max(1, sum(count_words(reference) for reference in references) // len(references))
    features = compute_features(sentences, index, compute_focus(index, query), word_budget)
    term_targets, sentence_targets = zip(*(_compute_targets(index, text) for text in references), strict=True)
    return TrainingExample(
        index, features, np.mean(term_targets, 0, dtype=np.float32), np.mean(sentence_targets, 0, dtype=np.float32)
    )


def _compute_targets(index: TermIndex, reference: str) -> tuple[Floats, Floats]:
    """Return the targets that `ContentScores` describes."""
    reference_terms = [index.term_ids.get(stem, -1) for stem in extract_stems(reference)]
    counts = np.bincount(np.array(reference_terms, dtype=int) + 1, minlength=index.term_count + 1)[1:]
    bigrams = set(pairwise(reference_terms))
    opening = set(extract_stems(" ".join(split_sentences(reference)[:1])))
    opening_terms = {index.term_ids.get(stem) for stem in opening}
    sentence_targets = []
    for sentence_index in range(index.sentence_count):
        terms = index.get_terms(sentence_index).tolist()
        precision = len(bigrams.intersection(pairwise(terms))) / max(1, len(terms) - 1)
        opening_f1 = 2 * len(opening_terms.intersection(terms)) / max(1, len(opening) + len(set(terms)))
        sentence_targets.append((precision, opening_f1))
    return (counts[:, None] >= COUNT_THRESHOLDS).astype(float), np.array(sentence_targets)


def train_scorer(examples: Sequence[TrainingExample], *, epochs: int = 2, seed: int = 0) -> ContentScorer:
    """Fit the term network, then the sentence network on its predictions."""
    frequencies = Counter(term for example in examples for term in example.term_index.term_ids)
    vocabulary = tuple(
        term for term, count in frequencies.most_common(_VOCABULARY_SIZE) if count >= _MIN_CLUSTER_FREQUENCY
    )
    word_ids = {word: word_id for word_id, word in enumerate(vocabulary, start=1)}
    encoded = [encode_terms(example.term_index, word_ids) for example in examples]
    term_network = _fit_network(
        np.vstack([example.features.terms for example in examples]),
        np.concatenate(encoded)[:, None],
        np.vstack([example.term_targets for example in examples]),
        len(vocabulary) + 1,
        epochs,
        seed,
    )
    sentence_features, token_ids = [], []
    for example, term_ids in zip(examples, encoded, strict=True):
        probabilities = term_network.predict_outputs(example.features.terms, term_network.embeddings[term_ids])[:, 0]
        aggregates = aggregate_term_probabilities(example.term_index, probabilities)
        sentence_features.append(np.hstack([example.features.sentences, aggregates]))
        token_ids.append(_pad_sentences(example.term_index, term_ids))
    sentence_network = _fit_network(
        np.vstack(sentence_features),
        np.vstack(token_ids),
        np.vstack([example.sentence_targets for example in examples]),
        len(vocabulary) + 1,
        2 * epochs,
        seed,
    )
    return ContentScorer(vocabulary, term_network, sentence_network)


def _pad_sentences(index: TermIndex, word_ids: Integers) -> Integers:
    """Return the word ids of each sentence's first tokens, with shape (sentences, _MAX_SENTENCE_TOKENS)."""
    padded = np.full((index.sentence_count, _MAX_SENTENCE_TOKENS), _PADDING_ID, dtype=np.int16)
    columns = np.arange(len(index.token_terms)) - index.offsets[index.token_sentences]
    is_kept = columns < _MAX_SENTENCE_TOKENS
    padded[index.token_sentences[is_kept], columns[is_kept]] = word_ids[index.token_terms[is_kept]]
    return padded


def _fit_network(
    features: Floats, word_ids: Integers, targets: Floats, word_count: int, epochs: int, seed: int
) -> Network:
    """Minimize binary cross-entropy. A row's embedding is the mean over its `word_ids`, and its weight their count."""
    means, scales = features.mean(axis=0, dtype=float), np.maximum(features.std(axis=0, dtype=float), 0.02)
    means, scales = means.astype(np.float32), scales.astype(np.float32)
    inputs, labels = torch.from_numpy(standardize_features(features, means, scales)), torch.from_numpy(targets)
    bags = torch.from_numpy(np.where(word_ids == _PADDING_ID, word_count, word_ids).astype(np.int32))
    weights = (bags != word_count).sum(1, keepdim=True).clamp(max=_MAX_ROW_WEIGHT).float()
    weights /= weights.mean()
    batch_size = min(_MAX_BATCH_SIZE, max(1, len(inputs) // _MIN_BATCHES))
    with torch.random.fork_rng(devices=[]), torch.enable_grad():
        torch.manual_seed(seed)
        embedding = torch.nn.EmbeddingBag(word_count + 1, _EMBEDDING_SIZE, padding_idx=word_count)
        torch.nn.init.normal_(embedding.weight, std=0.01)
        sizes = (inputs.shape[1] + _EMBEDDING_SIZE, _HIDDEN_SIZE, _HIDDEN_SIZE // 2, labels.shape[1])
        layers = [torch.nn.Linear(*shape) for shape in pairwise(sizes)]
        layers[-1].bias.data = labels.mean(0).logit(1e-4)
        perceptron = torch.nn.Sequential(layers[0], torch.nn.ReLU(), layers[1], torch.nn.ReLU(), layers[2])
        groups = [
            {"params": perceptron.parameters(), "weight_decay": _WEIGHT_DECAY},
            {"params": embedding.parameters(), "weight_decay": _EMBEDDING_WEIGHT_DECAY},
        ]
        optimizer = torch.optim.AdamW(groups, fused=True)
        batches = [batch for _ in range(epochs) for batch in torch.randperm(len(inputs)).split(batch_size)]
        for step, batch in enumerate(batches):
            for group in optimizer.param_groups:
                group["lr"] = _LEARNING_RATE * (1 - step / len(batches))
            logits = perceptron(torch.cat([inputs[batch], embedding(bags[batch])], dim=1))
            optimizer.zero_grad()
            torch.nn.functional.binary_cross_entropy_with_logits(logits, labels[batch], weights[batch]).backward()
            optimizer.step()
    parameters = [tensor.detach().numpy() for layer in layers for tensor in (layer.weight.T, layer.bias)]
    return Network(embedding.weight.detach().numpy()[:-1], means, scales, *parameters)
