"""The interface of a model that maps a prompt to text, with no access to tokens. Importing this loads no library."""

import reprlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from fadco_core.errors import raise_unless
from fadco_core.plugins import describe_plugin

type TextFunction = Callable[[str], str]
"""Returns a model's reply to a prompt."""

SERVER_PREFIX = "openai:"
"""Precedes the name of a server's model in `--generator`."""
THINK_START, THINK_END = "<think>", "</think>"
DEFAULT_INSTRUCTION = "Summarize the text above in one paragraph. Use only facts that it states."
"""Follows the packed documents, unless `search.prompt` is set."""


@dataclass(frozen=True)
class CompletionRequest:
    """A prompt, and how to generate `count` replies to it. A `temperature` of 0 is greedy decoding."""

    prompt: str
    max_tokens: int
    count: int = 1
    temperature: float = 0.0
    top_p: float = 1.0
    seed: int = 0


class Completion(NamedTuple):
    """One reply, without the model's reasoning."""

    text: str
    is_finished: bool = True
    """Whether the model ended it, rather than a length limit or a filter."""
    log_probability: float = 0.0
    token_count: int = 0
    """0 if the model reports no log-probabilities."""


class TextModel(Protocol):
    """A model that follows instructions."""

    def complete_prompts(self, requests: Sequence[CompletionRequest]) -> list[list[Completion]]:
        """Return `count` completions for each of `requests`."""


@dataclass(frozen=True)
class FunctionModel:
    """Calls `generate_text` once per completion, on the calling thread. It chooses its own sampling and length."""

    generate_text: TextFunction

    def complete_prompts(self, requests: Sequence[CompletionRequest]) -> list[list[Completion]]:
        return [[self._complete_prompt(request.prompt) for _ in range(request.count)] for request in requests]

    def _complete_prompt(self, prompt: str) -> Completion:
        reply = self.generate_text(prompt)
        name = describe_plugin(self.generate_text)
        raise_unless(isinstance(reply, str), f"the generator {name} must return a str, got {reprlib.repr(reply)}")
        return Completion(remove_reasoning(reply))


def remove_reasoning(reply: str) -> str:
    """Return `reply` without its reasoning block, whose opening tag can be in the prompt and whose end can be cut."""
    return reply.rpartition(THINK_END)[2].partition(THINK_START)[0].strip()
