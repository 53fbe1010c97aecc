"""Metrics that need no additional model. Each takes a cluster and a summary, and omits undefined scores."""

from collections.abc import Iterable
from functools import cache, lru_cache
from statistics import fmean
from typing import Any

from rapidfuzz.distance import Indel
lazy from rouge_score.rouge_scorer import RougeScorer
lazy from rouge_score.tokenizers import DefaultTokenizer

from decoding.metrics.protocol import Scores
from decoding.ngrams import compute_overlap, compute_repetition
from decoding.results import Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.text.sentences import split_sentences
from fadco_core.text.words import count_words


def compute_rouge(cluster: Cluster, summary: Summary) -> Scores:
    """Compute stemmed ROUGE F1. Each variant is the maximum over the references, as in rouge-score's `score_multi`."""
    prediction = _join_sentences(sentence.text for sentence in summary.sentences)
    scores = [_score_rouge(_join_sentences(split_sentences(text)), prediction) for text in cluster.references]
    return {name: max(score[name] for score in scores) for name in scores[0]} if scores else {}


def _join_sentences(sentences: Iterable[str]) -> str:
    """Put one sentence on each line, as ROUGE-Lsum requires."""
    return "\n".join(" ".join(sentence.split()) for sentence in sentences)


def _score_rouge(reference: str, prediction: str) -> Scores:
    scores = get_rouge_scorer(("rouge1", "rouge2", "rougeLsum")).score(reference, prediction)
    # ROUGE-L's F1 equals the Indel similarity, which rapidfuzz computes faster than rouge-score's Python loop.
    tokens = [_get_rouge_tokenizer().tokenize(text) for text in (reference, prediction)]
    rouge_l = Indel.normalized_similarity(*tokens) if all(tokens) else 0.0
    return {name: float(score.fmeasure) for name, score in scores.items()} | {"rougeL": rouge_l}


@cache
def get_rouge_scorer(kinds: tuple[str, ...]) -> Any:
    """Return a cached rouge-score scorer for the ROUGE variants in `kinds`."""
    return RougeScorer(kinds, tokenizer=_get_rouge_tokenizer())


@cache
def _get_rouge_tokenizer() -> Any:
    """Return rouge-score's tokenizer, with its private stemmer memoized if it has one."""
    tokenizer = DefaultTokenizer(use_stemmer=True)
    if stemmer := getattr(tokenizer, "_stemmer", None):
        stemmer.stem = lru_cache(maxsize=100_000)(stemmer.stem)
    return tokenizer


def compute_verdict_scores(cluster: Cluster, summary: Summary) -> Scores:
    """Compute Eq. 47 and 48 of Pandey and Singh 2026, and NEHR. A summary with no claim gets the worst values."""
    sentences = summary.claims
    if not sentences:
        return {"supported": 0.0, "entail": 0.0, "con_rate": 1.0, "nehr": 1.0, "hall_sum": 1.0}
    extrinsic = [sentence.verdict in ("contradicted", "disputed") for sentence in sentences]
    intrinsic = [sentence.inconsistent for sentence in sentences[1:]]
    scores = {
        "supported": fmean(sentence.verdict == "supported" for sentence in sentences),
        "entail": fmean(sentence.support for sentence in sentences),
        "con_rate": fmean(extrinsic + intrinsic),
        "nehr": summary.nehr,
        "hall_sum": float(summary.nehr > 0),
    }
    precision = summary.citation_precision
    return scores if precision is None else scores | {"citation_precision": precision}


def compute_text_scores(cluster: Cluster, summary: Summary) -> Scores:
    """Compute length, repetition and copy rate."""
    return {
        "dup4": compute_repetition(summary.summary),
        "copy_rate": compute_overlap(summary.summary, cluster.documents),
        "words": count_words(summary.summary),
        "empty": float(not summary.claims),
    }


def compute_coverage(cluster: Cluster, summary: Summary) -> Scores:
    """Compute the fraction of the sources' characters, and of their documents, that supported sentences cite."""
    cited_spans = {
        (span.document, span.start, span.end)
        for sentence in summary.sentences
        if sentence.verdict == "supported"
        for span in sentence.evidence
    }
    sizes = [len(document.strip()) for document in cluster.documents if document.strip()]
    return {
        "evidence_coverage": sum(end - start for _, start, end in cited_spans) / sum(sizes),
        "document_coverage": len({document for document, _, _ in cited_spans}) / len(sizes),
    }


def compute_search_scores(cluster: Cluster, summary: Summary) -> Scores:
    """Return the run time, the repair count and, if every candidate was verified, the pool's support spread."""
    scores = {
        "seconds": sum(summary.seconds.values()),
        "repairs": sum(repair.is_edit for repair in summary.repairs),
    }
    if summary.support_spread is not None:
        scores |= {"support_spread": summary.support_spread, "collapsed": float(bool(summary.collapsed))}
    return scores
