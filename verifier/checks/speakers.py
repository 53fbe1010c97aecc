"""Detect a first-person statement from a dialogue that the summary gives to another speaker, or to none."""

import re
from collections.abc import Sequence
from dataclasses import replace

from fadco_core.text.lexicon import FIRST_PERSON_PATTERN
from fadco_core.text.normalization import extract_words
from verifier.checks.quotations import remove_quotations
from verifier.retrieval import EvidenceIndex
from verifier.verdicts import Sentence

_LABEL = re.compile(r"([^:]{1,60}):\s")


def check_speakers(index: EvidenceIndex, summary: Sequence[Sentence]) -> tuple[Sentence, ...]:
    """Fail each supported sentence that its `Speaker:` label, or its "I", attributes to the wrong person.

    A label holds for the first-person and verbatim sentences after it, until the next label.
    """
    if len(index.speakers) < 2:
        return tuple(summary)
    checked, label, label_documents = [], None, set[int]()
    for sentence in summary:
        own_label = find_speaker_label(index, sentence.text)
        documents = {span.document for span in sentence.evidence}
        if own_label:
            label, label_documents = own_label, documents
        is_continued_turn = documents & label_documents and index.find_verbatim(sentence.text) is not None
        is_attributed = own_label or is_continued_turn or FIRST_PERSON_PATTERN.search(remove_quotations(sentence.text))
        if is_attributed and sentence.evidence and sentence.verdict in ("supported", "disputed"):
            speaker = _find_source_speaker(index, sentence, own_label)
            if speaker and not _is_credited(index, speaker, "" if own_label else sentence.text, label):
                reason = f"{speaker} said it, but " + (f"it reads as {label}'s" if label else "it names no speaker")
                sentence = replace(sentence, verdict="unsupported", support=0.0, reason=reason)
        checked.append(sentence)
    return tuple(checked)


def find_speaker_label(index: EvidenceIndex, text: str) -> str | None:
    """Return the `Name` of an opening `Name:` if it is a speaker in the sources."""
    match = _LABEL.match(text)
    return match[1] if match and any(_is_same_person(match[1], name) for name in index.speakers) else None


def _is_credited(index: EvidenceIndex, speaker: str, text: str, label: str | None) -> bool:
    """Return whether `label` is `speaker`, or `text` has a part of that name which no other speaker has."""
    other_words = extract_words(" ".join(name for name in index.speakers if not _is_same_person(name, speaker)))
    is_named = not set(extract_words(speaker)).difference(other_words).isdisjoint(extract_words(text))
    return is_named or _is_same_person(label or "", speaker)


def _find_source_speaker(index: EvidenceIndex, sentence: Sentence, label: str | None) -> str | None:
    """Return the speaker of the cited sentence that shares the most words with `sentence`."""
    words = set(extract_words(sentence.text.removeprefix(f"{label}:")))
    cited = (index.get_sentence(span.document, span.start) for span in sentence.evidence)
    return max(cited, key=lambda source: len(words.intersection(extract_words(source.text)))).speaker


def _is_same_person(text: str, name: str) -> bool:
    """Return whether one holds all the words of the other, as "Ana Ruiz" holds "Ruiz"."""
    words, name_words = set(extract_words(text)), set(extract_words(name))
    return bool(words) and (words <= name_words or name_words <= words)
