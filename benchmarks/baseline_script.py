"""The paper's method with only `transformers`, as a baseline.

Usage: baseline_script.py CLUSTERS.jsonl. It prints one summary per line, and does not import FADCO.
"""

import json
import re
import sys
from difflib import SequenceMatcher
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import torch
from transformers import AutoModelForSeq2SeqLM, AutoModelForSequenceClassification, AutoTokenizer

BART, DEBERTA = "facebook/bart-large-cnn", "cross-encoder/nli-deberta-v3-base"
NUCLEUS_SAMPLING = {"do_sample": True, "temperature": 0.85, "top_p": 0.92, "top_k": 0}


class ScoredSentence(NamedTuple):
    """A sentence with its support and contradiction scores (eq. 1 and 2)."""

    text: str
    support: float
    contradiction: float

    @property
    def support_deficit(self) -> float:
        return max(0, 0.45 - self.support)

    @property
    def contradiction_excess(self) -> float:
        return max(0, self.contradiction - 0.35)


def split_sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])\s+", text.strip()) if part]


def retrieve_premises(claim: str, evidence: list[str], count: int) -> list[str]:
    claim_words = set(claim.lower().split())
    return sorted(
        evidence,
        key=lambda text: (
            -len(claim_words & (premise_words := set(text.lower().split()))) / len(claim_words | premise_words)
        ),
    )[:count]


def compute_repetition_rate(summary: list[ScoredSentence]) -> float:
    words = " ".join(sentence.text for sentence in summary).lower().split()
    ngrams = [tuple(words[start : start + 4]) for start in range(len(words) - 3)]
    return 1 - len(set(ngrams)) / len(ngrams) if ngrams else 0


def compute_penalty(summary: list[ScoredSentence]) -> float:
    return fmean(
        0.8 * sentence.support_deficit + 1.2 * sentence.contradiction_excess for sentence in summary
    ) + 0.6 * max(0, compute_repetition_rate(summary) - 0.15)


def compute_confidence(summary: list[ScoredSentence]) -> float:
    return (
        1
        - fmean(sentence.support_deficit / 0.45 + sentence.contradiction_excess / 0.65 for sentence in summary)
        - max(0, compute_repetition_rate(summary) - 0.15) / 0.85
    )


class BaselinePipeline:
    """BART and DeBERTa in fp32."""

    def __init__(self) -> None:
        self.tokenizer = AutoTokenizer.from_pretrained(BART)
        self.model = AutoModelForSeq2SeqLM.from_pretrained(BART)
        self.nli_tokenizer = AutoTokenizer.from_pretrained(DEBERTA)
        self.nli = AutoModelForSequenceClassification.from_pretrained(DEBERTA)

    def encode_text(self, text: str) -> torch.Tensor:
        return self.tokenizer(text, truncation=True, max_length=1024, return_tensors="pt").input_ids

    def run_paper_method(self, documents: list[str]) -> str:
        """Run packing, Algorithm 1, Borda selection and Algorithm 2, and return the summary."""
        tokens = [self.tokenizer.encode(" ".join(text.split()), add_special_tokens=False) for text in documents]
        token_count = sum(map(len, tokens))
        packed = " ".join(
            self.tokenizer.decode(token_ids[: 1022 * len(token_ids) // token_count]) for token_ids in tokens
        )
        source_ids, evidence = self.encode_text(packed), split_sentences(packed)
        texts = self.generate_candidates(source_ids, max_length=258) + self.generate_candidates(
            source_ids, max_length=258, num_return_sequences=3, **NUCLEUS_SAMPLING
        )
        verdicts = iter(self.score_claims([claim for text in texts for claim in split_sentences(text)], evidence))
        pool = [[next(verdicts) for _ in split_sentences(text)] for text in texts]
        likelihoods = [self.compute_likelihood(source_ids, text) for text in texts]
        criteria = [
            (2.0, [fmean(sentence.support for sentence in summary) for summary in pool]),
            (1.5, [-fmean(sentence.contradiction for sentence in summary) for summary in pool]),
            (1.0, likelihoods),
            (0.5, [-compute_repetition_rate(summary) for summary in pool]),
        ]
        borda_scores = [
            sum(weight * sorted(values).index(values[index]) for weight, values in criteria)
            for index in range(len(pool))
        ]
        feasible = [index for index, summary in enumerate(pool) if not compute_penalty(summary)]
        fallback = max(range(len(pool)), key=lambda index: likelihoods[index] - compute_penalty(pool[index]))
        selected = pool[max(feasible, key=borda_scores.__getitem__, default=fallback)]
        return " ".join(sentence.text for sentence in self.repair_summary(selected, source_ids, evidence))

    def repair_summary(
        self, summary: list[ScoredSentence], source_ids: torch.Tensor, evidence: list[str]
    ) -> list[ScoredSentence]:
        for attempt in range(4):
            if compute_confidence(summary) >= 0.35 and fmean(sentence.support for sentence in summary) >= 0.4:
                break
            scores = [sentence.support_deficit + 0.8 * sentence.contradiction_excess for sentence in summary]
            index = scores.index(max(scores))
            original, before, after = summary[index], summary[:index], summary[index + 1 :]
            if attempt == 3:
                return before + after if max(scores) > 2 * fmean(scores) else summary
            context = self.tokenizer.encode(" ".join(sentence.text for sentence in before), add_special_tokens=False)[
                -80:
            ]
            texts = self.generate_candidates(
                self.encode_text(" ".join(retrieve_premises(original.text, evidence, 2 * (attempt + 1)))),
                decoder_input_ids=torch.tensor([[2, 0, *context]]),
                min_length=0,
                max_new_tokens=self.encode_text(original.text).shape[1] + 20,
                num_return_sequences=4,
                **NUCLEUS_SAMPLING,
            )
            best_objective = -torch.inf
            for replacement in self.score_claims(
                [candidate_sentences[0] for text in texts if (candidate_sentences := split_sentences(text))], evidence
            ):
                edited = [*before, replacement, *after]
                if (
                    replacement.support - original.support >= 0.03
                    and replacement.contradiction - original.contradiction <= 0.05
                ):
                    edit_ratio = 1 - SequenceMatcher(None, original.text.split(), replacement.text.split()).ratio()
                    objective = (
                        self.compute_likelihood(source_ids, " ".join(sentence.text for sentence in edited))
                        - compute_penalty(edited)
                        - 0.2 * edit_ratio
                    )
                    best_objective, summary = (
                        (objective, edited) if objective > best_objective else (best_objective, summary)
                    )
        return summary

    def generate_candidates(self, source_ids: torch.Tensor, **settings: Any) -> list[str]:
        output = self.model.generate(
            source_ids, num_beams=1, no_repeat_ngram_size=0, bad_words_ids=[[0] * 4], **settings
        )
        prefix_length = settings["decoder_input_ids"].shape[1] if "decoder_input_ids" in settings else 0
        return self.tokenizer.batch_decode(output[:, prefix_length:], skip_special_tokens=True)

    def compute_likelihood(self, source_ids: torch.Tensor, text: str) -> float:
        labels = self.encode_text(text)
        return float(-self.model(source_ids, labels=labels).loss * labels.shape[1] ** 0.3)

    def score_claims(self, claims: list[str], evidence: list[str]) -> list[ScoredSentence]:
        """Score each (premise, claim) pair in batches of 128, as in section 10.2."""
        pairs = [(premise, claim) for claim in claims for premise in retrieve_premises(claim, evidence, 7)]
        batches = (
            self.nli_tokenizer(pairs[start : start + 128], padding=True, truncation=True, return_tensors="pt")
            for start in range(0, len(pairs), 128)
        )
        scores = torch.cat([self.nli(**batch).logits.softmax(1) for batch in batches]).view(len(claims), -1, 3).amax(1)
        return [
            ScoredSentence(claim, support, contradiction)
            for claim, (contradiction, support, _) in zip(claims, scores.tolist(), strict=True)
        ]


if __name__ == "__main__":
    torch.manual_seed(0)
    with torch.inference_mode():
        pipeline = BaselinePipeline()
        for row in map(json.loads, Path(sys.argv[1]).read_bytes().splitlines()):
            print(" ".join(pipeline.run_paper_method(row["documents"]).split()), flush=True)
