"""Entity grounding: whether an entity, or a common variant of it, occurs in the sources."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from fadco_core.text.lexicon import MONTHS, NAME_AFFIXES, TIME_UNITS, WEEKDAYS, get_stop_words, join_alternatives
from fadco_core.text.normalization import extract_words, is_number, stem_word
from verifier.verdicts import DATE, NUMBER, Entity

_ALIAS_GROUPS = [
    group.split(", ")
    for group in (
        "us, usa, united states, united states of america, america, american, americans",
        "uk, united kingdom, britain, great britain, british, briton, britons, gb",
        "un, united nations",
        "eu, european union",
        "netherlands, holland, dutch",
        "france, french",
        "spain, spanish",
        "wales, welsh",
        "scotland, scottish, scots, scot",
        "england, english",
        "ireland, irish",
        "denmark, danish",
        "finland, finnish",
        "poland, polish",
        "greece, greek",
        "switzerland, swiss",
        "norway, norwegian",
        "portugal, portuguese",
        "thailand, thai",
        "afghanistan, afghan",
        "philippines, philippine, filipino",
        "gop, republican, republicans",
    )
]
_ALIASES_BY_NAME = {name: [alias.split() for alias in group] for group in _ALIAS_GROUPS for name in group}
_DEMONYM = re.compile(r"(?<=\w{4})(?:ians?|eans?|ans?|ese|ish|is?|ia|[aeoy])$")
_MULTIWORD_NAME = re.compile(r"[A-Z][\w'’]+(?:[ -](?:(?:of|for|and|the|on) )*[A-Z][\w'’]+)+")
CAPITALIZED_RUN = re.compile(r"\b[A-Z]\w+(?:[ -][A-Z]\w+)*")
_TIME_WORDS = frozenset([*MONTHS, *WEEKDAYS, "next", "last", "this", "end", "half", "quarter"])
_UNITS = frozenset(stem_word(unit) for unit in (*TIME_UNITS, "percent"))
_MAX_INTERVENING_WORDS = 2
"""The number of other words, such as a middle name, allowed among the words of a name."""


class MentionIndex:
    """A positional index of the source words."""

    def __init__(self, texts: Sequence[str], sentences: Sequence[list[str]]) -> None:
        self._texts = texts
        self._positions: defaultdict[str, set[int]] = defaultdict(set)
        position = 0
        for sentence in sentences:
            for offset, word in enumerate(sentence):
                self._positions[word].add(position + offset)
            position += len(sentence) + 10  # The gap prevents a match across sentences.

    def ground_entity(self, text: str, start: int, end: int, kind: str) -> list[Entity]:
        """Ground the entity at `text[start:end]`. A partly grounded name yields one entity for each part."""
        name = text[start:end]
        if kind in (NUMBER, DATE):
            return [Entity(name, self.has_quantity(name), kind, start)]
        if not kind.startswith("PER"):
            return [Entity(name, True, kind, start)] if self.has_name(name) else self._split_name(name, kind, start)
        if not (grounded := self._has_person(name)):
            parts = [
                Entity(
                    word[0],
                    self._has_person(word[0]) and word[0].lower() not in get_stop_words(),
                    kind,
                    start + word.start(),
                )
                for word in re.finditer(r"\S+", name)
            ]
            if len({part.grounded for part in parts}) == 2:
                return parts
            grounded = parts[0].grounded and not self._belong_to_different_names(parts[0].text, parts[-1].text)
        return [Entity(name, grounded, kind, start)]

    def has_quantity(self, text: str) -> bool:
        """Return whether the numbers (by value), units and calendar words of `text` occur together."""
        words = extract_words(text)
        parts = [word for word in words if is_number(word) or word in _TIME_WORDS or stem_word(word) in _UNITS]
        return self._occur_together([self._root_positions.get(_get_root(word), set()) for word in parts], len(words))

    def has_name(self, text: str) -> bool:
        """Return whether the name `text` occurs as adjacent words, an alias, a demonym or initials."""
        name = extract_words(text)
        if aliases := _ALIASES_BY_NAME.get(" ".join(name).removeprefix("the ")):
            return any(self._has_alias(alias) for alias in aliases)
        parts = [word for word in name if word not in get_stop_words() and word not in NAME_AFFIXES] or name
        if self._occur_together([self._root_positions.get(_get_root(word), set()) for word in parts], len(name)):
            return True
        if len(parts) == 1:
            return parts[0] in self._initials
        return len(parts) > 2 and "".join(word[0] for word in parts) in self._acronyms

    def _split_name(self, name: str, kind: str, start: int) -> list[Entity]:
        """Split an ungrounded `name` after its longest prefix that is a whole name in the sources, if it has one."""
        for gap in reversed(list(re.finditer(r"\s+", name))):
            prefix, rest = name[: gap.start()], name[gap.end() :]
            if prefix in self._whole_names and not self.has_name(rest):
                return [Entity(prefix, True, kind, start), Entity(rest, False, kind, start + gap.end())]
        return [Entity(name, False, kind, start)]

    def _has_person(self, text: str) -> bool:
        """Match a person's name without variants: George is not Georgia, and Will is not a stop word."""
        parts = [word for word in extract_words(text) if len(word) > 1 and word not in NAME_AFFIXES]
        return self._occur_together(
            [self._positions.get(word, set()) | self._positions.get(f"{word}s", set()) for word in parts]
        )

    def _belong_to_different_names(self, given: str, family: str) -> bool:
        """Return whether `given` and `family`, which never occur together, each occur in another full name."""
        patterns = rf"\b(?i:{re.escape(given)}) [A-Z]", rf"\b(?!Mrs?\b|Ms\b|Dr\b)[A-Z][\w.]* (?i:{re.escape(family)})\b"
        if any(re.search(rf" {re.escape(family.lower())}\b", text) for text in self._texts):
            # These sources are lower-cased, so any content word may be part of a name.
            word = rf"\b(?!{join_alternatives(get_stop_words(), NAME_AFFIXES)}\b)[^\W\d]+"
            patterns = rf"(?i)\b{re.escape(given)} {word}", rf"(?i){word} {re.escape(family)}\b"
        return all(any(re.search(pattern, text) for text in self._texts) for pattern in patterns)

    def _has_alias(self, alias: list[str]) -> bool:
        if alias == ["us"]:  # Exclude the pronoun.
            return any(re.search(r"\bUS\b|\b[Uu]\.[Ss]\b|\b[Tt]he us\b", text) for text in self._texts)
        return self._occur_together([self._positions.get(word, set()) for word in alias])

    @staticmethod
    def _occur_together(position_sets: list[set[int]], word_count: int = 0) -> bool:
        """Return whether one position of each set fits in a window, which is at least `word_count` words long."""
        if not position_sets:
            return True
        window = max(word_count, len(position_sets) + _MAX_INTERVENING_WORDS) - 1
        return any(
            all(
                not positions.isdisjoint(range(position - window, position + window + 1)) for positions in position_sets
            )
            for position in min(position_sets, key=len)
        )

    @cached_property
    def _root_positions(self) -> dict[str, set[int]]:
        variants: defaultdict[str, set[int]] = defaultdict(set)
        for word, positions in self._positions.items():
            variants[_get_root(word)] |= positions
        return variants

    @cached_property
    def _whole_names(self) -> set[str]:
        names = {name for text in self._texts for name in CAPITALIZED_RUN.findall(text)}
        return {name for name in names if name.lower() not in get_stop_words()}

    @cached_property
    def _initials(self) -> set[str]:
        names = (name.removeprefix("The ") for text in self._texts for name in _MULTIWORD_NAME.findall(text))
        return {"".join(re.findall(r"\b[A-Z]", name)).lower() for name in names}

    @cached_property
    def _acronyms(self) -> set[str]:
        return {word.lower() for text in self._texts for word in re.findall(r"\b[A-Z]{3,}\b", text)}


def _get_root(word: str) -> str:
    """Return the stem that "Syria", "Syrian" and "Syrians" share."""
    return word if is_number(word) else stem_word(_DEMONYM.sub("", word))
