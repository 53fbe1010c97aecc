"""Rebuild the bundled reader models: `python -m benchmarks.content_models {vectors | classifiers DATA}`.

`data/content_labels.jsonl` is model-labelled. A row names a cluster of a set in DATA, or has model-written `documents`.
A label lists sentences as [document, start offset], or pairs as two of those in one list.
"""

import json
import sys
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from benchmarks.splits import Row, get_split, read_rows
from decoding.content.linear import LinearClassifier, get_classifier_path
from decoding.content.readability import Readability, describe_opinion, describe_sentence, describe_words, get_genre
from decoding.content.redundancy import RedundancyModel
from decoding.content.sentences import ContentSentence, Eligibility, read_sentences
from decoding.content.terms import TermIndex
from decoding.content.vectors import normalize_vectors, save_vectors
from fadco.cli.runner import run_command
from fadco_core.errors import FadcoError
from fadco_core.text.normalization import stem_word

_LABELS_PATH = Path(__file__).parent / "data" / "content_labels.jsonl"
_ENCODER, _EMBEDDING_TENSOR = "distilbert/distilbert-base-uncased", "distilbert.embeddings.word_embeddings.weight"
_MAX_WORDS_PER_STEM = 3
_COMPONENTS = slice(2, 118)
"""The first two principal components encode a word's frequency rather than its meaning."""
_REVIEW_SET = "fewsum"
_REFERENCE_SENTENCE_COUNTS = {"duc2003": 200, "neus": 500, _REVIEW_SET: 200}
_MAX_REFERENCE_WORDS = 20
_PENALTIES = {"readability": 12.0, "redundancy": 6.0, "polarity": 2.0, "reviews": 2.0}
_MIN_FEATURE_COUNT, _FOLD_COUNT = 5, 4


class _Example(NamedTuple):
    features: dict[str, float]
    label: int
    domain: int = 0


def write_vectors() -> None:
    """Write a vector for each stem of the encoder's whole words, from its input embeddings."""
    ids_by_stem = defaultdict(list)
    for word_id, word in enumerate(Path(hf_hub_download(_ENCODER, "vocab.txt")).read_text("utf-8").splitlines()):
        if word.isascii() and word.isalpha():
            ids_by_stem[stem_word(word)].append(word_id)
    with safe_open(hf_hub_download(_ENCODER, "model.safetensors"), "numpy") as file:
        embeddings = file.get_tensor(_EMBEDDING_TENSOR)
    vectors = np.array([embeddings[ids[:_MAX_WORDS_PER_STEM]].mean(axis=0) for ids in ids_by_stem.values()])
    vectors = normalize_vectors(vectors - vectors.mean(axis=0))
    components = np.linalg.eigh(vectors.T @ vectors).eigenvectors[:, ::-1]
    save_vectors(list(ids_by_stem), normalize_vectors(vectors @ components[:, _COMPONENTS]))


def train_classifiers(data_directory: Path) -> None:
    """Print each classifier's AUC on a quarter of the clusters, and then fit it on all of them and write it."""

    @cache
    def read_documents(name: str) -> dict[str, tuple[str, ...]]:
        return {row["id"]: tuple(row["documents"]) for row in read_rows(data_directory, name)}

    read_cluster = cache(read_sentences)
    training, held_out = defaultdict(list), defaultdict(list)
    for row in map(json.loads, _LABELS_PATH.read_text("utf-8").splitlines()):
        documents = read_documents(row["set"])[row["id"]] if "set" in row else tuple(row["documents"])
        examples = training if zlib.crc32(documents[0].encode()) % _FOLD_COUNT else held_out
        for name, example in _build_examples(row, read_cluster(documents)):
            examples[name].append(example)
    training["readability"] += _build_reference_examples(data_directory)
    for name, penalty in _PENALTIES.items():
        classifier = _fit_classifier(training[name], penalty)
        scores = [classifier.predict_probabilities(each.features, each.domain)[0] for each in held_out[name]]
        auc = roc_auc_score([example.label == 0 for example in held_out[name]], scores)
        print(f"{name}: {len(training[name]) + len(held_out[name])} examples, held-out AUC {auc:.2f}", flush=True)
        _fit_classifier(training[name] + held_out[name], penalty).save_weights(get_classifier_path(name))


def _build_examples(row: Row, sentences: Sequence[ContentSentence]) -> Iterator[tuple[str, _Example]]:
    """Yield the classifier and the example of each label whose sentences the splitter still finds."""
    indices = {(sentence.span.document, sentence.span.start): index for index, sentence in enumerate(sentences)}
    is_review = row.get("set") == _REVIEW_SET
    for label, name in enumerate(Readability._fields):
        for location in row.get(name, ()):
            if (index := indices.get(tuple(location))) is not None:
                sentence = sentences[index]
                yield "readability", _Example(describe_sentence(sentence), label, get_genre(sentence, is_review))
                yield "reviews", _Example(describe_words(sentence.text), is_review)
                if is_review:
                    yield "polarity", _Example(describe_opinion(sentence.text), location in row.get("negative", ()))
    for label, name in enumerate(("distinct", "redundant")):
        for locations in row.get(name, ()):
            first, second = indices.get(tuple(locations[:2])), indices.get(tuple(locations[2:]))
            if first is not None and second is not None:
                term_index = TermIndex(sentences)
                terms = {each: term_index.filter_content(term_index.get_terms(each)) for each in (first, second)}
                features = RedundancyModel(sentences, term_index, terms).describe_pairs(first)
                yield "redundancy", _Example({feature: values[1] for feature, values in features.items()}, label)


def _build_reference_examples(data_directory: Path) -> Iterator[_Example]:
    """Yield short sentences of summaries as usable. Most short sentences with labels are headlines or asides."""
    random = Random(0)
    for name, count in _REFERENCE_SENTENCE_COUNTS.items():
        rows = [row for row in read_rows(data_directory, name) if get_split(row) != "test"][:count]
        texts = [text for row in rows for text in row.get("references") or [row["summary"]]]
        sentences = [
            sentence
            for text in dict.fromkeys(texts)
            for sentence in read_sentences([text])
            if sentence.eligibility == Eligibility.STANDALONE
            and not sentence.antecedent_count
            and sentence.word_count <= _MAX_REFERENCE_WORDS
        ]
        for sentence in random.sample(sentences, min(count, len(sentences))):
            sentence.position, sentence.starts_paragraph = random.choice((0, 1, 2, 5, 12)), random.random() < 0.5
            yield _Example(describe_sentence(sentence), 0, get_genre(sentence, name == _REVIEW_SET))


def _fit_classifier(examples: Sequence[_Example], penalty: float) -> LinearClassifier:
    """A domain's weights are the sum of shared ones and its own, so that domains inform each other."""
    counts = Counter(name for example in examples for name in example.features)
    vectorizer = DictVectorizer().fit([{name: 1 for name, count in counts.items() if count >= _MIN_FEATURE_COUNT}])
    matrix = vectorizer.transform([example.features for example in examples])
    domains = np.array([[example.domain] for example in examples])
    domain_count = domains.max() + 1
    matrix = sparse.hstack([matrix, *(matrix.multiply(domains == domain) for domain in range(domain_count))], "csr")
    matrix.eliminate_zeros()
    model = LogisticRegression(alpha=penalty, tol=1e-3, max_iter=500)
    model.fit(matrix, [example.label for example in examples])
    weights, biases = model.coef_.T, model.intercept_
    if len(biases) == 1:  # A binary model has only the logit of class 1.
        weights, biases = np.pad(weights, ((0, 0), (1, 0))), np.pad(biases, (1, 0))
    blocks = weights.reshape(domain_count + 1, -1, len(biases))
    rows = {name: row for row, name in enumerate(vectorizer.feature_names_)}
    return LinearClassifier(rows, blocks[0] + blocks[1:], biases)


def _dispatch_command(arguments: list[str]) -> None:
    match arguments:
        case ["vectors"]:
            write_vectors()
        case ["classifiers", data_directory]:
            train_classifiers(Path(data_directory))
        case _:
            raise FadcoError(f"usage: {__doc__}")


if __name__ == "__main__":
    run_command(lambda: _dispatch_command(sys.argv[1:]))
