"""Recognize the names, numbers and dates in a sentence."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Protocol

lazy import spacy
lazy import torch
lazy from spacy.matcher import Matcher
lazy from transformers import AutoModelForTokenClassification

from fadco_core.errors import FadcoError, raise_unless
from fadco_core.runtime import hub
from fadco_core.runtime.batching import pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.runtime.inference import InferenceCache, run_inference
from fadco_core.text.lexicon import MONTHS, NUMBER_SCALES, NUMBER_WORDS, TIME_UNITS, WEEKDAYS
from fadco_core.text.sentences import load_spacy_english
from fadco_core.text.words import count_words
from verifier.checks.grounding import CAPITALIZED_RUN
from verifier.verdicts import DATE, NUMBER

_SPACY_QUANTITIES = dict.fromkeys(("CARDINAL", "ORDINAL", "MONEY", "PERCENT", "QUANTITY", "TIME"), NUMBER)
_WINDOW_OVERLAP_TOKENS = 64
_INITIALS = re.compile(r"\b(?:[^\W\d]\.){2,}")
_CAPITALIZED_WORD, _MID_SENTENCE = re.compile(r"(?<!\S)[A-Z]"), re.compile(r"[a-z] $")
_OTHER_NAME = "MISC"
_WORD_SPAN = re.compile(r"\w(?:.*\w)?", re.DOTALL)


class Mention(NamedTuple):
    """An entity at `text[start:end]`. Its kind is `NUMBER`, `DATE`, or the recognizer's label for a name."""

    start: int
    end: int
    kind: str


class EntityRecognizer(Protocol):
    """Finds entities in batches of texts."""

    revision: str | None

    def __call__(self, texts: Sequence[str]) -> list[list[Mention]]: ...


def load_recognizer(
    name: str, hardware: Hardware, inference_cache: InferenceCache | None = None, *, defer_loading: bool = False
) -> EntityRecognizer:
    """Load `name` as an installed or saved spaCy pipeline, or else as a Hugging Face token classifier."""
    if ("/" not in name and spacy.util.is_package(name)) or (Path(name) / "config.cfg").exists():
        return SpacyRecognizer(name)
    raise_unless("_core_" not in name, f"entities: the spaCy pipeline {name} is not installed")
    if defer_loading and (revision := hub.get_revision(name)):
        return _DeferredRecognizer(revision, cache(lambda: TransformerRecognizer(name, hardware, inference_cache)))
    return TransformerRecognizer(name, hardware, inference_cache)


@dataclass
class _DeferredRecognizer:
    revision: str | None
    get_recognizer: Callable[[], EntityRecognizer]

    def __call__(self, texts: Sequence[str]) -> list[list[Mention]]:
        return self.get_recognizer()(texts) if texts else []


class SpacyRecognizer:
    """Returns the entities of a spaCy pipeline."""

    def __init__(self, name: str) -> None:
        try:
            self._pipeline = spacy.load(name)
        except (OSError, ValueError, AttributeError) as error:
            raise FadcoError(f"entities: cannot load the spaCy pipeline {name}: {error}") from error
        assigned = [self._pipeline.get_pipe_meta(part).assigns for part in self._pipeline.pipe_names]
        raise_unless(
            any("doc.ents" in fields for fields in assigned),
            f"entities: the spaCy pipeline {name} has no component that sets doc.ents",
        )
        self.revision: str | None = self._pipeline.meta["version"]

    def __call__(self, texts: Sequence[str]) -> list[list[Mention]]:
        return [
            [
                Mention(span.start_char, span.end_char, _SPACY_QUANTITIES.get(span.label_, span.label_))
                for span in doc.ents
            ]
            for doc in self._pipeline.pipe(texts)
        ]


class TransformerRecognizer:
    """Finds names with a BIO token classifier, and numbers and dates with spaCy rules."""

    def __init__(self, name: str, hardware: Hardware, inference_cache: InferenceCache | None = None) -> None:
        model = hub.load_model(AutoModelForTokenClassification, name, hardware)
        self._labels = model.config.id2label
        raise_unless("O" in self._labels.values(), f"entities: {name} is not an entity recognizer: it has no label O")
        self.revision: str | None = hub.get_revision(name)
        self._tokenizer = hub.load_tokenizer(name)
        self._max_length = hub.get_max_input_length(model.config, self._tokenizer)
        self._model, self._hardware = hardware.prepare_model(model), hardware
        self._inference_cache = inference_cache

    def __call__(self, texts: Sequence[str]) -> list[list[Mention]]:
        if not texts:
            return []
        windows = self._tokenizer(
            list(texts),
            truncation=True,
            max_length=self._max_length,
            stride=_WINDOW_OVERLAP_TOKENS,
            return_overflowing_tokens=True,
        )
        names: list[list[Mention]] = [[] for _ in texts]
        labels = run_inference(
            ("entities", self.revision),
            windows["input_ids"],
            self._classify_windows,
            self._hardware,
            self._inference_cache,
        )
        for text_index, encoding, row in zip(
            windows["overflow_to_sample_mapping"], windows.encodings, labels, strict=True
        ):
            names[text_index] += _decode_names(encoding, [self._labels[label] for label in row])
        return [
            _add_capitalized_names(
                text, _remove_overlaps([*_adjust_boundaries(text, text_names), *find_quantities(text)])
            )
            for text, text_names in zip(texts, names, strict=True)
        ]

    def _classify_windows(self, windows: list[list[int]]) -> list[list[int]]:
        ids, attention_mask = (
            tensor.to(self._hardware.device)
            for tensor in pad_sequences(windows, self._tokenizer.pad_token_id, multiple=4)
        )
        with torch.inference_mode():
            labels = self._model(input_ids=ids, attention_mask=attention_mask).logits.argmax(2).tolist()
        return [row[: len(window)] for row, window in zip(labels, windows, strict=True)]


def find_quantities(text: str) -> list[Mention]:
    """Return the numbers and dates in `text`."""
    pipeline = load_spacy_english()
    spans = _build_quantity_matcher()(pipeline.make_doc(text), as_spans=True)
    return _remove_overlaps(Mention(span.start_char, span.end_char, span.label_) for span in spans)


@cache
def _build_quantity_matcher() -> Matcher:
    def match_any(choices: Iterable[str], operator: str = "{1}") -> dict[str, Any]:
        return {"LOWER": {"IN": list(choices)}, "OP": operator}

    # On their own, the excluded words are usually a pronoun, an adverb, a unit of time or verbs.
    number_words = [word for word in NUMBER_WORDS if word not in ("one", "first", "second")]
    months = [month for month in MONTHS if month not in ("may", "march")]
    any_month = match_any([*MONTHS, *(f"{month[:3]}." for month in MONTHS), "sept."])
    digits, scale = {"TEXT": {"REGEX": r"^[0-9]"}}, match_any(NUMBER_SCALES, "*")
    day, year = {"LOWER": {"REGEX": r"^[0-3]?[0-9](st|nd|rd|th)?$"}}, {"TEXT": {"REGEX": r"^(1[5-9]|20)[0-9]{2}s?$"}}
    tens = match_any(word for word, value in NUMBER_WORDS.items() if value >= 20)
    period = [match_any("-", "?"), match_any([*TIME_UNITS, *(f"{unit}s" for unit in TIME_UNITS)])]
    matcher = Matcher(load_spacy_english().vocab)
    matcher.add(
        DATE,
        [
            [match_any([*WEEKDAYS, *months])],
            [{"TEXT": {"IN": ["May", "March"]}, "IS_SENT_START": False}],
            [any_month, day],
            [day, match_any(months)],
            [any_month, year],
            [year],
            [match_any(("next", "last", "this")), match_any(("week", "month", "year"))],
            [match_any(["end"]), match_any(["of"]), match_any(["the"]), match_any(TIME_UNITS)],
            [match_any(("first", "second", "third", "fourth")), match_any("-", "?"), match_any(("half", "quarter"))],
        ],
    )
    matcher.add(
        NUMBER,
        [
            [{"IS_CURRENCY": True, "OP": "?"}, digits, scale, match_any(("%", "percent"), "?")],
            [{"IS_CURRENCY": True}, digits, match_any(("k", "m", "b", "bn"))],
            [{**digits, "SPACY": False}, match_any(("k", "m", "b", "bn"))],
            [match_any(number_words), scale],
            [match_any(("the", "a", "his", "her", "its", "their")), match_any(("first", "second"))],
            [digits, match_any("-–"), digits],
            [digits, *period],
            [match_any(NUMBER_WORDS), *period],
            [match_any(("a", "one")), match_any(NUMBER_SCALES, "+")],
            [match_any(NUMBER_WORDS, "*"), match_any(NUMBER_SCALES), match_any([*NUMBER_WORDS, *NUMBER_SCALES], "+")],
            [
                tens,
                match_any("-", "?"),
                match_any(word for word, value in NUMBER_WORDS.items() if 0 < value < 10),
                scale,
            ],
        ],
    )
    return matcher


def _decode_names(encoding: Any, labels: list[str]) -> list[Mention]:
    """Decode BIO `labels` into names. Each word takes the label of its first token."""
    names: list[Mention] = []
    previous_word, is_inside = None, False
    for word, (start, end), label in zip(encoding.word_ids, encoding.offsets, labels, strict=False):
        if word is None:
            continue
        kind = label.split("-", 1)[-1]
        if word != previous_word and not (is_inside and label.startswith("I-") and names[-1].kind == kind):
            is_inside = label != "O"
            names += [Mention(start, end, kind)] if is_inside else []
        elif is_inside:
            names[-1] = names[-1]._replace(end=end)
        previous_word = word
    return names


def _adjust_boundaries(text: str, names: list[Mention]) -> Iterator[Mention]:
    """Strip punctuation from `names`, and extend each over initials, such as "U.S.", that it overlaps."""
    initials = [match.span() for match in _INITIALS.finditer(text)]
    for start, end, kind in names:
        if (word := _WORD_SPAN.search(text, start, end)) and word[0] != "s":  # A possessive suffix is not a name.
            overlapping = [word.span(), *(span for span in initials if span[0] < word.end() and word.start() < span[1])]
            yield Mention(min(span[0] for span in overlapping), max(span[1] for span in overlapping), kind)


def _add_capitalized_names(text: str, mentions: list[Mention]) -> list[Mention]:
    """Add the capitalized words inside a sentence that an uncased classifier missed. A person's title is no name."""
    if 2 * len(_CAPITALIZED_WORD.findall(text)) > count_words(text):  # Title case says nothing about names.
        return mentions
    missed = [
        Mention(*run.span(), _OTHER_NAME)
        for run in CAPITALIZED_RUN.finditer(text)
        if _MID_SENTENCE.search(text, max(0, run.start() - 2), run.start())
        and all(run.end() <= mention.start or mention.end <= run.start() for mention in mentions)
    ]
    return sorted([*mentions, *missed])


def _remove_overlaps(mentions: Iterable[Mention]) -> list[Mention]:
    """Return `mentions` in reading order. Of overlapping ones, keep the longest, and prefer a date to a number."""
    kept: list[Mention] = []
    for mention in sorted(mentions, key=lambda mention: (mention.start - mention.end, mention.kind == NUMBER)):
        if all(mention.end <= other.start or other.end <= mention.start for other in kept):
            kept.append(mention)
    return sorted(kept)
