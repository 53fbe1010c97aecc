"""Part-of-speech tags from Brill's lexicon, as TextBlob bundles it, and the clause tests that they allow."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

lazy from textblob.en import lexicon, parser

from fadco_core.text.lexicon import AUXILIARY_VERBS

TOKEN_PATTERN = re.compile(
    r"[$£€]?\d+(?:[.,:]\d+)*%?(?!\w)|\w+(?=n['’]t\b)|n['’]t\b|['’](?:s|re|ve|ll|d|m)\b|\w+(?:[-.]\w+)*|\S"
)
FINITE_VERB_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})
_OBJECT_START_TAGS = ("DT", "CD", "PRP", "NN", "JJ", "RB")
_PREDICATE_PARTICLES = frozenset({"up", "down", "out", "over"})


class Token(NamedTuple):
    """The word or punctuation mark `text[start:end]`, with its Penn Treebank tag."""

    word: str
    start: int
    end: int
    tag: str

    @property
    def is_nominal(self) -> bool:
        """Whether it can end a subject."""
        return self.tag.startswith("NN") or self.tag in ("PRP", "CD", "EX")


@lru_cache(maxsize=4096)
def tag_words(text: str) -> tuple[Token, ...]:
    """Return the tokens of `text`. In a text in title case, a capital letter does not make a known word a name."""
    matches = list(TOKEN_PATTERN.finditer(text))
    words = [match[0].replace("’", "'") for match in matches]
    is_title = not any(word.islower() and len(word) > 4 for word in words)
    keys = [
        word.lower() if (is_title or not index) and is_common_word(word) else word for index, word in enumerate(words)
    ]
    tokens: list[Token] = []
    tagged = parser.find_tags(keys)
    if len(tagged) > 1 and tagged[0][1] == "VB" and tagged[1][1] in ("VBN", "VBD", "VBZ", "MD"):
        tagged[0][1] = "NN"  # As in "Launch delayed".
    for match, (word, tag) in zip(matches, tagged, strict=True):
        previous = tokens[-1] if tokens else None
        if word.lstrip("$£€")[:1].isdigit():
            tag = "CD"
        elif word == "'s" and previous and previous.tag in ("PRP", "EX", "DT", "WP", "RB"):
            tag = "VBZ"
        elif tag.startswith("VB") and previous and previous.tag in ("DT", "PRP$", "POS", "JJ"):
            is_modifier = word not in AUXILIARY_VERBS and previous.word.lower() not in ("this", "that", "both", "all")
            tag = {"VBZ": "NNS", "VB": "NN", "VBP": "NN"}.get(tag, tag) if is_modifier else tag
        tokens.append(Token(match[0], *match.span(), tag))
    return tuple(tokens)


def is_common_word(word: str) -> bool:
    """Return whether the lexicon has `word` in lower case, and not as a name."""
    return word != "I" and not lexicon.get(word.lower(), "NNP").startswith("NNP")


def find_predicate(tokens: Sequence[Token]) -> int | None:
    """Return the index of the first token that predicates something of a noun before it, or `None`.

    Headlines count, as in "Launch delayed", "Acme fires CEO" and "Revenue up".
    """
    has_subject = False
    for index, token in enumerate(tokens):
        if has_subject and (token.tag in FINITE_VERB_TAGS or _is_headline_predicate(tokens, index)):
            return index
        has_subject = has_subject or token.is_nominal or token.tag in ("DT", "VBG")
    return None


def _is_headline_predicate(tokens: Sequence[Token], index: int) -> bool:
    previous = next((token for token in reversed(tokens[:index]) if token.tag != "RB"), tokens[0])
    if not previous.is_nominal:
        return False
    word, tag = tokens[index].word.lower(), tokens[index].tag
    next_tag = tokens[index + 1].tag if index + 1 < len(tokens) else "."
    if tag == "VBN":
        return previous.tag != "CD" or not next_tag.startswith("NN")
    if tag == "TO":
        return next_tag == "VB" and tokens[0].tag == "NNP"
    if tag == "JJ" or word in _PREDICATE_PARTICLES:
        return next_tag in (".", "IN") or (tag != "JJ" and next_tag == "CD")
    if tag == "VB":
        return previous.tag in ("NNS", "PRP")
    # The lexicon gives each word its most frequent tag, which for "fires" and "jump" is a noun's.
    if tag == "NNS" and previous.tag != "NNS":
        return _can_be_verb(word.removesuffix("s")) and next_tag.startswith(_OBJECT_START_TAGS)
    return tag == "NN" and previous.tag == "NNS" and _can_be_verb(word) and next_tag.startswith(("DT", "CD", "RB"))


def _can_be_verb(base: str) -> bool:
    forms = (f"{base.removesuffix('e')}ed", f"{base}{base[-1:]}ed", f"{base.removesuffix('e')}ing")
    return any(lexicon.get(form, "").startswith("VB") for form in forms)
