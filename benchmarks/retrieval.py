"""Measure what lexical retrieval leaves out of the premise: `python -m benchmarks.retrieval --data DIR`."""

import sys
from dataclasses import dataclass
from itertools import batched
from pathlib import Path
from statistics import fmean
from typing import Any

import torch
lazy from transformers import AutoModel

from benchmarks.splits import HEADLINE_SETS, read_claims, sample_by_label
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.runtime import hub
from verifier.differences import get_terms
from verifier.premises import assemble_premise
from verifier.retrieval import EvidenceIndex
from verifier.scoring.checkpoint import resolve_verifier
from verifier.settings import DEFAULT_VERIFIER

_BATCH_SIZE, _MAX_SENTENCE_TOKENS = 16, 64


@dataclass
class RetrievalSettings:
    """On validation claims, compare the assembled premise with the whole sources and with embedding retrieval.

    Args:
        data: A directory of .jsonl.xz files, as docs/data.md describes.
        encoder: A sentence encoder that uses mean pooling.
        limit: Sample at most this many rows of each class from each set.
    """

    data: Path
    encoder: str = "sentence-transformers/all-MiniLM-L6-v2"
    limit: int = 6


@torch.inference_mode()
def find_closest_sentence(encoder: Any, tokenizer: Any, index: EvidenceIndex, claim: str) -> int:
    """Return the sentence of `index` whose embedding has the highest cosine similarity to that of `claim`."""
    order, embeddings = sorted(range(len(index.texts)), key=lambda sentence: len(index.texts[sentence])), []
    for texts in batched([*(index.texts[sentence] for sentence in order), claim], _BATCH_SIZE, strict=False):
        inputs = tokenizer(list(texts), padding=True, truncation=True, max_length=_MAX_SENTENCE_TOKENS)
        inputs = inputs.convert_to_tensors("pt")
        embeddings.append((encoder(**inputs).last_hidden_state * inputs["attention_mask"][..., None]).sum(1))
    vectors = torch.cat(embeddings)
    return order[int(torch.cosine_similarity(vectors[:-1], vectors[-1:]).argmax())]


def main() -> None:
    """Print the term coverage of the premises, and how often they lack the closest sentence by embedding."""
    settings = parse_settings(RetrievalSettings, sys.argv[1:], "python -m benchmarks.retrieval")
    encoder, tokenizer = AutoModel.from_pretrained(settings.encoder).eval(), hub.load_tokenizer(settings.encoder)
    checkpoint = resolve_verifier(DEFAULT_VERIFIER)
    samples = (sample_by_label(read_claims(settings.data, name, "val"), settings.limit) for name in HEADLINE_SETS)
    rows = [row for sample in samples for row in sample]
    coverages, labels = [], []
    for row in rows:
        index, claim = EvidenceIndex(row["documents"]), " ".join(row["claim"].split())
        premise = assemble_premise(index, claim, checkpoint.calibration.premise_words)
        if row["label"]:
            weights = index.compute_term_weights(claim)
            premise_coverage = sum(weights[term] for term in weights.keys() & get_terms(premise.text))
            coverages.append((premise_coverage, index.compute_coverage(claim)))
        closest = find_closest_sentence(encoder, tokenizer, index, claim)
        if index.texts[closest] not in premise.text:
            labels.append(bool(row["label"]))
    premise_mean, source_mean = map(fmean, zip(*coverages, strict=True))
    print(f"{len(coverages)} true claims: term weight {premise_mean:.1%} in premises, {source_mean:.1%} in sources")
    print(f"the closest sentence is missing for {len(labels)} of {len(rows)} claims, {sum(labels)} of them true")


if __name__ == "__main__":
    run_command(main)
