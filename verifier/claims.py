"""Claims (Pandey and Singh 2026, definition 3), their scores, and the `ClaimScorer` extension point."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Protocol

from fadco_core.text.lexicon import (
    CONDITIONAL_CONJUNCTIONS,
    CONTRASTIVE_CONJUNCTIONS,
    PRONOUN_PATTERN,
    join_alternatives,
)
from fadco_core.text.words import count_words
from verifier.verdicts import Entity
lazy from verifier.premises import Premise, assemble_premise, assemble_verbatim_premise
lazy from verifier.retrieval import EvidenceIndex

ATTRIBUTION_PREFIX = "According to one report, "
"""The prefix of a disputed sentence. It is not part of the claim."""
COUNTERPART_PREFIX = "According to another report, "
"""The prefix of the sentence that disputes it, which is not part of the claim either."""

_ATTRIBUTION_START = "According to "
_MIN_CLAUSE_WORDS = 5
_SUBJECT = r"(?:there|(?:the|an?) \w+(?: \w+)?) (?:is|was|are|were|has|have|had|will)\b"
_CLAUSE_BOUNDARY = re.compile(
    rf";\s+(?:(?:and|but|however,)\s+)?|,\s+(?:and|but|{join_alternatives(CONTRASTIVE_CONJUNCTIONS)})\s+(?={_SUBJECT})",
    re.I,
)
_SCOPE_MARKER = re.compile(
    rf"""["“(]|\b(?:{join_alternatives(CONDITIONAL_CONJUNCTIONS)}"""
    r"|that|sa(?:id|ys?)|told|den(?:ied|ies|y)|claim\w*|alleg\w*|according)\b",
    re.I,
)


@dataclass(frozen=True)
class Claim:
    """A statement to verify against the source sentences in `index`."""

    index: EvidenceIndex
    text: str
    entities: tuple[Entity, ...] = ()

    @cached_property
    def premise(self) -> Premise:
        """The evidence retrieved for this claim, with context."""
        if (verbatim := self.index.find_verbatim(self.text)) is not None:
            return assemble_verbatim_premise(self.index, verbatim)
        return assemble_premise(self.index, self.text)


class ClaimScore(NamedTuple):
    """The result of scoring one claim. `evidence` and `against` hold indices into `claim.index.texts`."""

    support: float
    """The probability that the sources support the claim."""
    contradiction: float = 0.0
    """The probability that they contradict it."""
    evidence: Sequence[int] = ()
    """The sentences to cite. By default, those that retrieval cites."""
    against: Sequence[int] = ()
    """The sentences that contradict the claim. By default, the closest one."""
    reason: str | None = None
    """Why the claim is unsupported."""


class ClaimScorer(Protocol):
    """Scores claims in batches."""

    def score_claims(self, claims: Sequence[Claim]) -> list[ClaimScore]:
        """Return one score for each of `claims`, in order."""


def find_claim_start(index: EvidenceIndex, sentence: str) -> int:
    """Return the offset in `sentence` after a prefix that credits a report, or a document by its name."""
    if not sentence.startswith(_ATTRIBUTION_START):
        return 0
    names = map(index.citations.get_name, range(len(index.documents)))
    prefixes = (ATTRIBUTION_PREFIX, COUNTERPART_PREFIX, *(f"{_ATTRIBUTION_START}{name}, " for name in names))
    return max((len(prefix) for prefix in prefixes if sentence.startswith(prefix)), default=0)


def split_claims(sentence: str) -> list[str]:
    """Split `sentence` into independent clauses.

    A quoted, reported or conditional clause stays within its scope, since alone it would assert more. A clause with a
    pronoun stays with its antecedent.
    """
    claims, start = [], 0
    for boundary in _CLAUSE_BOUNDARY.finditer(sentence):
        left, right = sentence[start : boundary.start()], sentence[boundary.end() :]
        is_dependent = _SCOPE_MARKER.search(left) or PRONOUN_PATTERN.search(right)
        if min(count_words(left), count_words(right)) >= _MIN_CLAUSE_WORDS and not is_dependent:
            claims.append(f"{left}.")
            start = boundary.end()
    if not claims:
        return [sentence]
    return [claim[0].upper() + claim[1:] for claim in (*claims, sentence[start:])]
