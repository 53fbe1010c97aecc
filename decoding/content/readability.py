"""Estimate how well a source sentence reads in a summary, which ROUGE and hence the scorer do not measure."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

lazy from textblob.en import sentiment

from decoding.content.anaphora import find_definite_heads, has_context_cue
from decoding.content.clauses import has_main_verb
from decoding.content.linear import load_classifier
from decoding.content.sentences import ContentSentence, extract_stems
from decoding.content.terms import get_stop_stems
from decoding.content.vectors import embed_stems, normalize_vectors
from fadco_core.text.discourse import has_predicate, is_title_case
from fadco_core.text.lexicon import NEGATION_PATTERN, WEEKDAYS, join_alternatives
from fadco_core.text.tagging import Token, tag_words
from verifier.checks.quotations import QUOTATION_PATTERN

_VECTOR_SCALE, _WORD_SCALE = 2.0, 0.5
"""The magnitudes of these features, relative to the others, which set how strongly training regularizes them."""
_MAX_GENRE_SENTENCES = 20
_FULL_DATE = re.compile(rf"\b((?i:{join_alternatives(WEEKDAYS)}), )?[A-Z]\w+\.? \d\d?, \d{{4}}\b")


class Genre(IntEnum):
    """The domains of the readability classifier. In a review, only a statement about its subject is usable."""

    PROSE = 0
    REVIEW = 1
    SPEECH = 2


class Readability(NamedTuple):
    """The probabilities of a sentence's classes, which sum to 1."""

    usable: float
    """A self-contained statement."""
    malformed: float
    """A caption, a headline, page text or garbled speech."""
    aside: float
    """An anecdote, a courtesy, rhetoric or an uninformative quotation."""
    dependent: float
    """A statement that needs the sentences before it."""


_STRUCTURED_READABILITY = Readability(usable=0.8, malformed=0.0, aside=0.2, dependent=0.0)
"""The classifier knows only prose, so list items, table rows and records get the values of a typical statement."""
_LEAD_IN_READABILITY = Readability(usable=0.4, malformed=0.6, aside=0.0, dependent=0.0)
"""The line that introduces a paragraph with a colon is often a page's label, such as "Full coverage:"."""


def assess_readability(sentence: ContentSentence, is_review: bool) -> Readability:
    """Classify `sentence`, whose cluster consists of reviews if `is_review`."""
    if not sentence.is_prose:
        return _STRUCTURED_READABILITY if sentence.is_structured else _LEAD_IN_READABILITY
    features, genre = describe_sentence(sentence), get_genre(sentence, is_review)
    return Readability(*load_classifier("readability").predict_probabilities(features, genre).tolist())


def get_genre(sentence: ContentSentence, is_review: bool) -> Genre:
    """Return the genre of `sentence`, whose cluster consists of reviews if `is_review`."""
    return Genre.SPEECH if sentence.is_spoken else Genre.REVIEW if is_review else Genre.PROSE


def are_reviews(sentences: Sequence[ContentSentence]) -> bool:
    """Return whether a cluster of several documents consists of reviews, judging by a sample of its `sentences`."""
    if not sentences or sentences[0].span.document == sentences[-1].span.document:
        return False
    sample = sentences[:: math.ceil(len(sentences) / _MAX_GENRE_SENTENCES)]
    classifier = load_classifier("reviews")
    return fmean(classifier.predict_probabilities(describe_words(each.text))[1] for each in sample) > 0.5


def compute_negativity(text: str) -> float:
    """Return the probability that `text`, from a review, is a complaint."""
    return load_classifier("polarity").predict_probabilities(describe_opinion(text))[1]


def describe_opinion(text: str) -> dict[str, float]:
    """Return the words of `text`, and its polarity in TextBlob's lexicon."""
    polarity, _ = sentiment(text)
    features = {"praise": 3 * max(0, polarity), "criticism": 3 * max(0, -polarity)}
    return describe_words(text) | features | {"negation": bool(NEGATION_PATTERN.search(text))}


def describe_words(text: str) -> dict[str, float]:
    """Return the stems of `text`, and the mean vector of its content words."""
    stems = extract_stems(text)
    vector = normalize_vectors(embed_stems(stem for stem in stems if stem not in get_stop_stems()).sum(axis=0))
    features = dict(zip(_name_components(len(vector)), (_VECTOR_SCALE * vector).tolist(), strict=True))
    return features | {f"stem {stem}": _WORD_SCALE for stem in stems}


def describe_sentence(sentence: ContentSentence) -> dict[str, float]:
    """Return the features of `sentence`: its words, its syntax outside quotations, and its position."""
    text = sentence.text.removeprefix(f"{sentence.speaker}: ")
    narration = QUOTATION_PATTERN.sub('""', text)
    tokens = tag_words(narration)
    tags = Counter(token.tag for token in tokens)
    heads, date = find_definite_heads(narration), _FULL_DATE.search(narration)
    features = describe_words(narration) | dict.fromkeys(_name_patterns(tokens), _WORD_SCALE)
    features |= {f"tag {tag}": math.log1p(count) for tag, count in tags.items()}
    return features | {
        "bias": 1,
        "length": math.log1p(sentence.word_count) - 3,
        "long": max(0, sentence.word_count - 30) / 15,
        "first": sentence.position == 0,
        "position": 2 / (1 + sentence.position) ** 0.5,
        "paragraph": sentence.starts_paragraph,
        "antecedent": 2 * (sentence.antecedent_count > 0),
        "first person": sentence.is_first_person,
        "disfluency": 5 * (1 - sentence.fluency),
        "quoted": 2 * (1 - len(narration) / max(1, len(text))),
        "stop words": 4 * fmean([stem in get_stop_stems() for stem in extract_stems(narration)] or [0]) - 2,
        "title case": is_title_case(text),
        "predicate": 2 * has_predicate(narration),
        "main verb": 2 * has_main_verb(narration),
        "past or auxiliary": bool(tags["VBD"] or tags["MD"] or tags["VBN"]),
        "present tense date": 4 * bool(date and not tags["VBD"]),
        "weekday date": 5 * bool(date and date[1]),
        "headline": 2 * (sentence.position == 0 and not (tags["VBD"] or tags["DT"])),
        "article": bool(tags["DT"]),
        "context cue": has_context_cue(narration),
        "definite": bool(heads),
        "definite subject": 0 in heads.values(),
        "false starts": sum(second.word.startswith(first.word) for first, second in pairwise(tokens)),
        "letters": sum(len(token.word) == 1 and token.word.islower() and token.word != "a" for token in tokens),
    }


@cache
def _name_components(count: int) -> list[str]:
    return [f"vector {column}" for column in range(count)]


def _name_patterns(tokens: Sequence[Token]) -> Iterator[str]:
    """Yield the first and last tokens, and bigrams in which a tag stands for each open-class word."""
    symbols = [token.tag if token.tag.startswith(("NN", "VB", "JJ", "CD")) else token.word for token in tokens]
    for first, second in pairwise(["<", *symbols, ">"]):
        yield f"bigram {first} {second}"
    yield from (f"start {' '.join(symbols[:count])}" for count in (1, 2, 3))
    yield from (f"word {index} {token.word.lower()}" for index, token in enumerate(tokens[:2]))
    yield f"end {' '.join(symbols[-2:])}"
    yield from ("capitals" for token in tokens[:1] if len(token.word) > 1 and token.word.isupper())
