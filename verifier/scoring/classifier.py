"""The network of an NLI model, for training and inference."""

from typing import Any

from torch import Tensor, nn

from fadco_core.runtime.batching import pad_sequences
from verifier.scoring.deberta import FastDeberta


class PairClassifier(nn.Module):
    """Wraps a Hugging Face sequence classifier. It maps token ids to logits, permuted by `label_order`."""

    def __init__(self, model: Any, label_order: list[int], separator_id: int) -> None:
        super().__init__()
        self.model, self._label_order, self._separator_id = model, label_order, separator_id
        self.fast = FastDeberta(model) if FastDeberta.supports_config(model.config) else None

    def forward(self, sequences: list[list[int]]) -> Tensor:
        if self.fast:
            return self.fast(sequences)[:, self._label_order].float()
        padded = pad_sequences(sequences, self.model.config.pad_token_id, multiple=8)
        ids, attention_mask = (tensor.to(self.model.device) for tensor in padded)
        inputs = {"input_ids": ids, "attention_mask": attention_mask}
        if getattr(self.model.config, "type_vocab_size", 0) > 1:  # The claim starts after the first separator.
            is_separator = ids == self._separator_id
            inputs["token_type_ids"] = (is_separator.cumsum(1) > is_separator).long() * attention_mask
        return self.model(**inputs).logits[:, self._label_order].float()
