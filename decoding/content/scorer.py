"""The learned content scorer: two small networks, evaluated with NumPy."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from decoding.content.features import Features, aggregate_term_probabilities
from decoding.content.storage import BUNDLED_DIRECTORY, read_tensors, write_tensors
from decoding.content.terms import Floats, Integers, TermIndex
from fadco_core.errors import raise_unless

MODEL_FILENAME = "extractor.safetensors"
COUNT_THRESHOLDS = (1, 2, 3, 5, 8, 12)
"""The term network predicts whether a summary has a term at least this many times."""


class ContentScores(NamedTuple):
    """Predictions about a good summary of a cluster."""

    term_probabilities: Floats
    """Shape (terms, len(COUNT_THRESHOLDS))."""
    bigram_precisions: Floats
    """For each sentence, the share of its bigrams that the summary has."""
    opening_scores: Floats
    """For each sentence, its unigram F1 with the summary's first sentence."""


class Network(NamedTuple):
    """A perceptron with two hidden layers over standardized features and a word embedding."""

    embeddings: Floats
    feature_means: Floats
    feature_scales: Floats
    input_weights: Floats
    input_biases: Floats
    hidden_weights: Floats
    hidden_biases: Floats
    output_weights: Floats
    output_biases: Floats

    def predict_outputs(self, features: Floats, embedded: Floats) -> Floats:
        """Return the sigmoid outputs for each row of `features` and `embedded`."""
        inputs = np.hstack([standardize_features(features, self.feature_means, self.feature_scales), embedded])
        hidden = np.maximum(0, inputs @ self.input_weights + self.input_biases)
        hidden = np.maximum(0, hidden @ self.hidden_weights + self.hidden_biases)
        return 0.5 + 0.5 * np.tanh(0.5 * (hidden @ self.output_weights + self.output_biases))


def standardize_features(features: Floats, means: Floats, scales: Floats) -> Floats:
    """Return z-scores, clipped so that a cluster far larger than any in training stays in range."""
    return np.clip((features - means) / scales, -5, 5)


def encode_terms(index: TermIndex, word_ids: dict[str, int]) -> Integers:
    """Return the embedding row of each term. Row 0 stands for terms outside the vocabulary."""
    return np.array([word_ids.get(term, 0) for term in index.term_ids], dtype=np.int64)


@dataclass(frozen=True, eq=False)
class ContentScorer:
    """Predicts the terms of a summary and then, from them, the value of each sentence."""

    vocabulary: tuple[str, ...]
    term_network: Network
    sentence_network: Network

    @cached_property
    def _word_ids(self) -> dict[str, int]:
        return {word: word_id for word_id, word in enumerate(self.vocabulary, start=1)}

    def score_content(self, index: TermIndex, features: Features) -> ContentScores:
        """Score every term and sentence of a cluster."""
        word_ids = encode_terms(index, self._word_ids)
        probabilities = self.term_network.predict_outputs(features.terms, self.term_network.embeddings[word_ids])
        token_ids = word_ids[index.token_terms]
        embedded = [index.average_by_sentence(column[token_ids]) for column in self.sentence_network.embeddings.T]
        sentence_features = np.hstack([features.sentences, aggregate_term_probabilities(index, probabilities[:, 0])])
        outputs = self.sentence_network.predict_outputs(sentence_features, np.column_stack(embedded))
        return ContentScores(probabilities, outputs[:, 0], outputs[:, 1])

    def compute_revision(self) -> str:
        """Return the SHA-256 of the weights."""
        tensors = (*self.term_network, *self.sentence_network)
        return hashlib.sha256(b"".join(tensor.tobytes() for tensor in tensors)).hexdigest()

    def save_weights(self, directory: Path) -> None:
        """Write `extractor.safetensors` in `directory`."""
        tensors = {
            f"{prefix}.{name}": np.ascontiguousarray(tensor, dtype=np.float32)
            for prefix, network in (("term", self.term_network), ("sentence", self.sentence_network))
            for name, tensor in network._asdict().items()
        }
        write_tensors(directory / MODEL_FILENAME, tensors, self.vocabulary)


def load_scorer(directory: Path | None = None) -> ContentScorer:
    """Load the scorer that `train.py extractor` wrote to `directory`, or by default the bundled one."""
    return _load_bundled_scorer() if directory is None else _read_scorer(directory / MODEL_FILENAME)


@cache
def _load_bundled_scorer() -> ContentScorer:
    return _read_scorer(BUNDLED_DIRECTORY / MODEL_FILENAME)


def _read_scorer(path: Path) -> ContentScorer:
    raise_unless(path.is_file(), f"{path} does not exist; `train.py extractor --out DIR` writes it")
    prefixes = ("term", "sentence")
    tensors, vocabulary = read_tensors(path, [f"{prefix}.{name}" for prefix in prefixes for name in Network._fields])
    networks = (Network(*(tensors[f"{prefix}.{name}"] for name in Network._fields)) for prefix in prefixes)
    return ContentScorer(tuple(vocabulary), *networks)
