"""Which selected sentences a generator may condense, and which of its results keep their meaning."""

from collections.abc import Sequence

from decoding.content.clauses import count_qualifiers, is_independent_clause
from decoding.content.extraction import ClusterContent
from decoding.content.sentences import Eligibility, split_words
from fadco_core.text.lexicon import NEGATION_PATTERN, NONFINAL_WORDS, SPEECH_VERBS
from verifier.checks.quotations import has_misquotation, has_open_quotation

_MIN_WORDS = 18
_MIN_RETAINED_VALUE, _MIN_RETAINED_OPENING_VALUE = 0.65, 0.85


def find_condensable_sentences(content: ClusterContent, selected: Sequence[int]) -> list[int]:
    """Return the long prose sentences among `selected`, except antecedents and anyone's own words."""
    return [
        index
        for index in selected
        if (sentence := content.sentences[index]).word_count >= _MIN_WORDS
        and sentence.is_prose
        and sentence.eligibility == Eligibility.STANDALONE
        and not (sentence.speaker or sentence.has_implicit_subject)
        and not (index + 1 in selected and content.sentences[index + 1].antecedent_count)
    ]


def is_valid_condensation(content: ClusterContent, index: int, text: str, *, is_opening: bool) -> bool:
    """Return whether `text` only omits words from sentence `index`, and keeps its point, hedges and negations.

    An NLI model accepts an allegation without its source, and often a splice of two sentences.
    """
    source = content.sentences[index].text
    words, source_words = _split_without_speech_verbs(text), _split_without_speech_verbs(source)
    remaining_words = iter(source_words)
    min_share = _MIN_RETAINED_OPENING_VALUE if is_opening else _MIN_RETAINED_VALUE
    return (
        0 < len(words) < len(source_words)
        and all(word in remaining_words for word in words)
        and words[-1] not in NONFINAL_WORDS
        and count_qualifiers(text) >= count_qualifiers(source)
        and len(NEGATION_PATTERN.findall(text)) == len(NEGATION_PATTERN.findall(source))
        and is_independent_clause(text)
        and not has_open_quotation(text)
        and not has_misquotation(text, source)
        and content.compute_value(text) >= min_share * content.compute_value(source)
    )


def _split_without_speech_verbs(text: str) -> list[str]:
    """A generator may replace "told reporters that" with "says"."""
    return [word for word in split_words(text) if word not in SPEECH_VERBS]
