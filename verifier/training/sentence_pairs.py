"""Training pairs whose premise is fixed by a source sentence: verbatim copies, and sentences that may conflict."""

from collections.abc import Iterator
from random import Random

from fadco_core.text.normalization import extract_words, is_number
from fadco_core.text.words import count_words
from verifier.checks.recognition import find_quantities
from verifier.premises import assemble_verbatim_premise
from verifier.retrieval import EvidenceIndex
from verifier.training.corruptions import CorruptionInput, shift_number, shift_time
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_CONTRADICTED, SyntheticPair
from verifier.verdicts import Entity

_VERBATIM_COUNT, _COMPARED_COUNT = 2, 40
_MIN_SHARED_WEIGHT = 0.15


def sample_sentence_pairs(index: EvidenceIndex, random: Random) -> Iterator[tuple[str, SyntheticPair]]:
    """Yield each pair with its kind. The pair's `document` is the whole premise."""
    sentences = random.sample(range(len(index.texts)), min(_COMPARED_COUNT, len(index.texts)))
    for sentence in sentences[:_VERBATIM_COUNT]:
        yield (
            "verbatim",
            SyntheticPair(assemble_verbatim_premise(index, sentence).text, index.texts[sentence], ENTAILED),
        )
    pairs = [pair for sentence in sentences for pair in _compare_with_closest(index, sentence, random)]
    random.shuffle(pairs)
    yield from dict(pairs).items()  # One of each kind.


def _compare_with_closest(index: EvidenceIndex, sentence: int, random: Random) -> Iterator[tuple[str, SyntheticPair]]:
    """Assume that a document agrees with itself, and that two documents agree where their figures match."""
    claim = index.texts[sentence]
    for other in index.find_closest(claim, 4, _MIN_SHARED_WEIGHT) if count_words(claim) >= 6 else ():
        premise = index.texts[other]
        premise_words = set(extract_words(premise))
        if premise == claim:
            continue
        if index.spans[other].document == index.spans[sentence].document:
            yield "same-document", SyntheticPair(premise, claim, NOT_CONTRADICTED)
        elif premise_words.issuperset(word for word in extract_words(claim) if is_number(word)):
            yield "related", SyntheticPair(premise, claim, NOT_CONTRADICTED)
            entities = [Entity(claim[start:end], True, kind, start) for start, end, kind in find_quantities(claim)]
            shared = [entity for entity in entities if premise_words.issuperset(extract_words(entity.text))]
            original = CorruptionInput(claim, shared, premise, ())
            if shared and (corrupted := shift_number(original, random) or shift_time(original, random)):
                yield "agreement", SyntheticPair(premise, claim, NOT_CONTRADICTED)
                yield "conflict", SyntheticPair(premise, corrupted, CONTRADICTED)
