"""The input and output types of the template generators."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from verifier.scoring.nli import CONTRADICTION, ENTAILMENT, NEUTRAL

ENTAILED, UNRELATED, CONTRADICTED = (ENTAILMENT,), (NEUTRAL,), (CONTRADICTION,)
NOT_ENTAILED, NOT_CONTRADICTED = (NEUTRAL, CONTRADICTION), (ENTAILMENT, NEUTRAL)


class SyntheticPair(NamedTuple):
    """A short document, a claim, and the NLI labels that are correct for them."""

    document: str
    claim: str
    allowed: tuple[int, ...]


type PairGenerator = Callable[[Sequence[str], Random], Iterator[SyntheticPair]]
"""Takes at least four real sentences. True and false claims share their words, so overlap cannot separate them."""


def embed_clause(sentence: str) -> str:
    """Return `sentence` as a subordinate clause: no period, and a lower-case first word unless it may be a name."""
    first_word, _, rest = sentence.removesuffix(".").partition(" ")
    is_common = (
        first_word.lower() in "the a an some most many it he she they there in on this two three his her".split()
    )
    return f"{first_word.lower() if is_common else first_word} {rest}"
