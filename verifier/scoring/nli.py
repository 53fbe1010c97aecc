"""The NLI classifier (Pandey and Singh 2026, eq. 9), which maps premise-claim pairs to logits."""

import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
lazy import torch
lazy from safetensors.torch import load_file
lazy from transformers import AutoModelForSequenceClassification

from fadco_core.errors import raise_unless
from fadco_core.files import hash_files
from fadco_core.runtime import hub
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache, run_inference
lazy from verifier.scoring.adapter import merge_adapter
lazy from verifier.scoring.classifier import PairClassifier

LABELS = ("entailment", "neutral", "contradiction")
ENTAILMENT, NEUTRAL, CONTRADICTION = range(3)
MIN_PREMISE_TOKENS = 64
_MAX_DEFERRED_CLAIM_BYTES = 440
"""A token has at least one byte, so this fits the 512 tokens of a preset without loading its tokenizer."""
_POSITIVE_LABELS = frozenset("entailment entailed supported supports consistent factual faithful grounded".split())

type TextPair = tuple[str, str]
"""A premise and a claim."""
type _Classifier = PairClassifier
"""An alias is evaluated lazily. The annotation of a tuple's field is not, and would import PyTorch."""


def get_label_order(name: str, config: Any, labels: Sequence[str] | None) -> list[int]:
    """Return the model's output index for each of `LABELS`, or for the positive and the negative of two labels.

    `labels` names the outputs in order, and overrides `config.id2label`.
    """
    names = [label.lower() for label in labels or (config.id2label[index] for index in range(config.num_labels))]
    positives = [index for index, label in enumerate(names) if label in _POSITIVE_LABELS]
    is_binary = len(names) == 2 and len(positives) == 1
    raise_unless(
        (is_binary or sorted(names) == sorted(LABELS)) and config.num_labels == len(names),
        f"{name} has {config.num_labels} outputs with the labels {names}; an NLI model needs {', '.join(LABELS)}, or "
        "two labels such as supported, unsupported. To name its outputs, list them in order with "
        "--verification.labels, or in training with --labels",
    )
    return [positives[0], 1 - positives[0]] if is_binary else [names.index(label) for label in LABELS]


class PairTokenizer:
    """Encodes pairs. It truncates the premise to fit the model, and never the claim."""

    def __init__(self, name: str, config: Any) -> None:
        self.backend = hub.load_tokenizer(name)
        self._max_length = hub.get_max_input_length(config, self.backend)

    def fits_claim(self, claim: str) -> bool:
        """Return whether `claim` leaves `MIN_PREMISE_TOKENS` for a premise."""
        max_tokens = self._max_length - MIN_PREMISE_TOKENS
        return len(claim.encode()) < max_tokens // 4 or len(self.backend.encode(claim, verbose=False)) <= max_tokens

    def encode_pairs(self, pairs: Sequence[TextPair]) -> list[list[int]]:
        """Return the token ids of each pair."""
        premises, claims = (
            [hub.escape_special_tokens(pair[side], self.backend) for pair in pairs] for side in range(2)
        )
        return self.backend(premises, claims, truncation="only_first", max_length=self._max_length)["input_ids"]


class NLIModel:
    """Runs a classifier for inference, once for each distinct pair.

    With `defer_loading`, a downloaded model with an adapter loads on first use.
    """

    def __init__(
        self,
        name: str,
        hardware: Hardware,
        labels: Sequence[str] | None = None,
        adapter: Path | None = None,
        inference_cache: InferenceCache | None = None,
        *,
        defer_loading: bool = False,
    ) -> None:
        self._name, self._labels, self._adapter = name, labels, adapter
        self._hardware, self._inference_cache = hardware, inference_cache
        self._loaded: _LoadedModel | None = None
        if not (defer_loading and adapter and hub.get_revision(name)):
            self._load_model()
        self.is_binary = self._loaded is not None and len(self._loaded.label_order) == 2
        self.revision = hub.get_revision(name)
        self._adapter_hash = hash_files([adapter]) if adapter else None
        self.scored_pair_count = 0

    @property
    def tokenizer(self) -> PairTokenizer:
        """The model's tokenizer."""
        return self._load_model().tokenizer

    def fits_claim(self, claim: str) -> bool:
        """Return whether `claim` leaves `MIN_PREMISE_TOKENS` for a premise."""
        is_short = len(unicodedata.normalize("NFKC", claim).encode()) <= _MAX_DEFERRED_CLAIM_BYTES
        return (self._loaded is None and is_short) or self.tokenizer.fits_claim(claim)

    def compute_logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        """Return `(pairs, 3)` logits in the order of `LABELS`.

        For a two-label model, the negative label is neutral, and the logit of contradiction is negative infinity.
        """
        if not pairs:
            return np.empty((0, len(LABELS)), dtype=np.float32)
        tokenizer, classifier, label_order = self._load_model()
        rows = {pair: row for row, pair in enumerate(dict.fromkeys(pairs))}
        with torch.inference_mode():
            logits = run_inference(
                ("nli", self.revision, self._adapter_hash, label_order),
                tokenizer.encode_pairs(list(rows)),
                lambda sequences: classifier(sequences).tolist(),
                self._hardware,
                self._inference_cache,
            )
        self.scored_pair_count += len(rows)
        padding = [-np.inf] if self.is_binary else []
        return np.array([logits[rows[pair]] + padding for pair in pairs], dtype=np.float32)

    def _load_model(self) -> _LoadedModel:
        if self._loaded is None:
            name, hardware, config = self._name, self._hardware, hub.load_config(self._name)
            label_order, tokenizer = get_label_order(name, config, self._labels), PairTokenizer(name, config)
            model = hub.load_model(AutoModelForSequenceClassification, name, hardware, in_fp32=bool(self._adapter))
            if self._adapter:
                merge_adapter(model, load_file(self._adapter))
            classifier = PairClassifier(hardware.prepare_model(model), label_order, tokenizer.backend.sep_token_id)
            if classifier.fast:
                classifier.fast.freeze_positions()
            self._loaded = _LoadedModel(tokenizer, classifier, label_order)
        return self._loaded


class _LoadedModel(NamedTuple):
    tokenizer: PairTokenizer
    classifier: _Classifier
    label_order: list[int]
