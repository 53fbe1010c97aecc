"""Deterministic stand-ins for the models, which need no download. Search and the checker run unchanged on them."""

import re
from collections import defaultdict
from itertools import count, product

import spacy
import torch

from decoding.candidates import Candidate
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.kv_cache import EncoderState
from fadco_core.text.normalization import extract_terms, extract_words
from fadco_core.text.sentences import split_sentences
from verifier.claims import ClaimScore

_VOCABULARY_SIZE = 512


class ScriptedBackbone:
    """A word-level model that generates one of `scripts`, each a text with its relative weight.

    A script is used only for a source of several sentences. Otherwise, and once the output departs from every script,
    the model copies the first source sentence that it has not generated yet, and then ends.
    """

    hardware, revision = Hardware.resolve("cpu", "fp32"), "scripted"
    source_budget = source_limit = target_limit = 400
    min_tokens, max_tokens, end_id = 1, 60, 1
    can_rewind, can_end_mid_sentence, selects_content = True, False, False

    def __init__(self, scripts=None):
        self.separator_ids, self.start_ids, self.banned_ids = [], [0], [0]
        self._ids = defaultdict(count(2).__next__)
        self._scripts = [(self.tokenize(text)[0], weight) for text, weight in (scripts or {}).items()]
        self.encoded_batch_count = 0

    def tokenize(self, text):
        words = list(re.finditer(r"\S+", text))
        return [self._ids[word[0]] for word in words], [word.span() for word in words]

    def build_detokenizer(self, documents):
        return self._decode_ids

    def encode_sources(self, sources):
        self.encoded_batch_count += 1
        ids, _ = pad_sequences(sources, 0)
        return EncoderState(ids, torch.zeros(len(ids), 1, 1, ids.shape[1]), [])

    def decode_step(self, tokens, cache, output_steps=1):
        cache.append_tokens(tokens)
        group_count, width, length = cache.history.shape
        weights = torch.full((group_count, output_steps, width, _VOCABULARY_SIZE), 1e-12)
        weights[..., self.end_id] = 1e-15  # Otherwise, improbable early endings fill the beams.
        for group, step, row in product(range(group_count), range(output_steps), range(width)):
            source = self._decode_ids(cache.encoder_state.ids[cache.source_indices[group]].tolist())
            history = [id for id in cache.history[group, row, : length - output_steps + step + 1].tolist() if id > 0]
            for id, weight in self._predict_tokens(source, history):
                weights[group, step, row, id] += weight
        return (weights / weights.sum(-1, keepdim=True)).log().flatten(1, 2)

    def _predict_tokens(self, source, history):
        sentences = [self.tokenize(text)[0] for text in split_sentences(source)]
        scripts = [(ids, weight) for ids, weight in self._scripts if ids[: len(history)] == history]
        if scripts and len(sentences) > 1:
            return [([*ids, self.end_id][len(history)], weight) for ids, weight in scripts]
        for ids in sentences:
            if self._decode_ids(ids) not in self._decode_ids(history):
                copied_count = max(n for n in range(len(ids)) if history[max(0, len(history) - n) :] == ids[:n])
                return [(ids[copied_count], 1)]
        return [(self.end_id, 1)]

    def _decode_ids(self, ids):
        words = {id: word for word, id in self._ids.items()}
        return " ".join(words[id] for id in ids if id in words)


class OverlapScorer:
    """Supports a claim if its premise has all its terms. `scored_texts` records every claim."""

    def __init__(self):
        self.scored_texts = []

    def score_claims(self, claims):
        self.scored_texts += [claim.text for claim in claims]
        return [
            ClaimScore(0.95 if _get_terms(claim.text) <= _get_terms(claim.premise.text) else 0.05) for claim in claims
        ]


class FixedPool:
    """Generates the same `texts` for every cluster, the first as the most likely."""

    def __init__(self, *texts):
        self.texts, self.call_count = texts, 0

    def generate_candidates(self, batch):
        self.call_count += 1
        return [
            [Candidate.from_text(text, "fixed", -rank) for rank, text in enumerate(self.texts)] for _ in batch.clusters
        ]


def save_entity_recognizer(directory):
    """Save a rule-based spaCy pipeline that finds digits and capitalized content words."""
    pipeline = spacy.blank("en")
    pipeline.add_pipe("entity_ruler").add_patterns(
        [
            {"label": "PERSON", "pattern": [{"IS_TITLE": True, "IS_STOP": False, "OP": "+"}]},
            {"label": "CARDINAL", "pattern": [{"IS_DIGIT": True}]},
        ]
    )
    pipeline.to_disk(directory)


def _get_terms(text):
    return set(extract_terms(extract_words(text)))


scorer = OverlapScorer()
"""For `--verifier tests.fakes:scorer`."""
