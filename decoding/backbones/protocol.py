"""The interface between a generator model and search."""

from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from torch import Tensor

from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.kv_cache import EncoderState, KVCache


class Backbone(Protocol):
    """An autoregressive model that is conditioned on a packed source."""

    hardware: Hardware
    revision: str | None
    source_budget: int
    """The default number of source tokens, excluding the control tokens that `encode_sources` adds."""
    source_limit: int
    """The maximum number of source tokens."""
    target_limit: int
    """The maximum number of generated tokens."""
    min_tokens: int
    max_tokens: int
    """The default minimum and maximum summary length."""
    separator_ids: list[int]
    """Inserted between documents."""
    start_ids: list[int]
    """The decoder's input before the first generated token."""
    end_id: int
    banned_ids: list[int]
    selects_content: bool
    """Whether it reads the selected sentences of a long cluster, instead of the start of each document."""
    can_end_mid_sentence: bool
    """Whether its end token after an incomplete sentence is an error, rather than the end of a list or a title."""
    can_rewind: bool
    """Whether `KVCache.rewind_steps` restores all of its decoding state."""

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """Return the ids of `text`, which include no control id, and their character offsets."""

    def build_detokenizer(self, documents: Sequence[str]) -> Callable[[Sequence[int]], str]:
        """Return a function from ids to text, for summaries of `documents`."""

    def encode_sources(self, sources: Sequence[list[int]]) -> EncoderState:
        """Encode a batch of packed sources."""

    def decode_step(self, tokens: Tensor, cache: KVCache, output_steps: int = 1) -> Tensor:
        """Append `(groups, width, steps)` tokens to `cache`, with -1 as left padding.

        Returns the fp32 log-probabilities after the last `output_steps` steps, as
        `(groups, output_steps * width, vocabulary)`.
        """


@runtime_checkable
class ChatBackbone(Backbone, Protocol):
    """A backbone that follows instructions."""

    def encode_prompts(self, prompts: Sequence[str]) -> EncoderState:
        """Encode a batch of prompts that contain their own instruction."""
