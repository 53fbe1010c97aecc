"""Make reference summaries faithful to their sources, for `--data.targets supported`."""

from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from fadco_core.files import hash_files
from fadco_core.text.boilerplate import is_boilerplate
from fadco_core.text.sentences import is_complete_sentence, split_sentences
from fadco_core.text.words import count_words
from verifier.scoring.checkpoint import resolve_verifier
from verifier.settings import VerificationConfig
lazy from decoding.content.sentences import split_words
lazy from fadco_core.runtime.hardware import Hardware
lazy from verifier.checker import Checker
lazy from verifier.retrieval import EvidenceIndex

type _Features = set[str | tuple[str, str]]

MIN_OVERLAP = 0.6
"""Without a verifier, a reference sentence with this overlap is supported."""
_MIN_VERIFIED_OVERLAP = 0.3
"""A sentence with less overlap is unsupported without a model call."""
_SUBSTITUTE_WORDS = range(6, 56)
_MIN_GAIN, _MAX_REPEATED_SHARE = 0.08, 0.4


class SubstitutionRepairer:
    """Keeps the supported sentences of a reference, and substitutes source sentences for the others.

    Support is decided by `verifier`, whose models load on first use, or by word overlap if that is `None`.
    """

    def __init__(self, verifier: str | None, device: str) -> None:
        self._verifier, self._device = verifier, device
        self.revision = hash_files([], f"substitution:{verifier}:{verifier and resolve_verifier(verifier).revision}")

    def repair_references(self, examples: Sequence[tuple[list[str], str]]) -> list[str]:
        """For each `(documents, reference)`, return a text like `reference` that `documents` support."""
        references = []
        for documents, reference in examples:
            sources = {text: _extract_features(text) for document in documents for text in split_sentences(document)}
            sentences = split_sentences(reference)
            if len(sentences) > 1 and not is_complete_sentence(sentences[-1]):  # The stored target was truncated.
                sentences.pop()
            overlaps = {text: compute_overlap(text, list(sources.values())) for text in sentences}
            references.append(_substitute_sentences(sentences, self._find_supported(documents, overlaps), sources))
        return references

    def _find_supported(self, documents: list[str], overlaps: dict[str, float]) -> set[str]:
        if self._verifier is None:
            return {text for text, overlap in overlaps.items() if overlap >= MIN_OVERLAP}
        index = EvidenceIndex(documents)
        requests = [(index, text) for text, overlap in overlaps.items() if overlap >= _MIN_VERIFIED_OVERLAP]
        return {
            sentence.text
            for sentence in self._checker.verify_sentences(requests, self._checker.find_entities(requests))
            if sentence.verdict == "supported" and all(entity.grounded for entity in sentence.entities)
        }

    @cached_property
    def _checker(self) -> Checker:
        assert self._verifier
        return Checker(self._verifier, VerificationConfig(), Hardware.resolve(self._device))


def compute_overlap(sentence: str, sources: Sequence[_Features]) -> float:
    """Return the share of the words and bigrams of `sentence` that the closest source sentence has."""
    features = _extract_features(sentence)
    return max((len(features & source) for source in sources), default=0) / max(1, len(features))


def _extract_features(text: str) -> _Features:
    words = split_words(text.casefold())
    return {*words, *pairwise(words)}


def _substitute_sentences(sentences: list[str], supported: set[str], sources: dict[str, _Features]) -> str:
    """Replace each sentence outside `supported` with the source sentence that best covers it and the reference.

    A sentence that nothing covers is dropped.
    """
    candidates = [
        text
        for text in sources
        if is_complete_sentence(text) and count_words(text) in _SUBSTITUTE_WORDS and not is_boilerplate(text)
    ]
    reference = _extract_features(" ".join(sentences))
    covered = {feature for text in supported for feature in _extract_features(text)}
    result = []
    for sentence in sentences:
        features = _extract_features(sentence)
        gains = {
            text: (len(new & features) + len(new & reference)) / (len(sources[text]) + len(features))
            for text in ([] if sentence in supported else candidates)
            if len(new := sources[text] - covered) >= (1 - _MAX_REPEATED_SHARE) * len(sources[text])
        }
        if max(gains.values(), default=0) >= _MIN_GAIN:
            result.append(max(gains, key=gains.__getitem__))
            covered |= sources[result[-1]]
        elif sentence in supported:
            result.append(sentence)
    return " ".join(result)
