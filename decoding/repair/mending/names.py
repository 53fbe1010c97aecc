"""Give a person's full name where a summary first mentions them by surname."""

import re

from decoding.repair.mending.validation import SentenceValidator
from decoding.repair.protocol import RepairResult
from verifier.checks.quotations import QUOTATION_PATTERN
from verifier.verdicts import Entity, Sentence
lazy from decoding.content.anaphora import find_full_names, find_single_names

_MAX_SOURCE_SENTENCES = 4


def introduce_names(result: RepairResult, cluster_index: int, validator: SentenceValidator) -> None:
    """Expand each first mention outside a quotation, if the cited document has only one person with that surname."""
    for index, sentence in enumerate(result.summary.verdicts):
        text, earlier_text = sentence.text, " ".join(result.summary.sentences[:index])
        surnames = {name for name in find_single_names(text) - find_full_names(text) if name not in earlier_text}
        if not any(_find_introductions(surname, sentence, cluster_index, validator) for surname in surnames):
            continue  # This spares most extracts the entity recognizer.
        [entities] = validator.verification.find_entities([(cluster_index, text)])
        quotations = [range(*quotation.span()) for quotation in QUOTATION_PATTERN.finditer(text)]
        for entity in sorted(filter(_is_person, entities), key=lambda entity: -entity.start):
            is_known = re.search(rf"\b{re.escape(entity.text)}\b", f"{earlier_text} {text[: entity.start]}")
            if " " in entity.text or is_known or any(entity.start in quotation for quotation in quotations):
                continue
            if full_name := _find_full_name(entity.text, sentence, cluster_index, validator):
                text = text[: entity.start] + full_name + text[entity.start + len(entity.text) :]
        if text != sentence.text and (edited := validator.verify_edit(cluster_index, text)):
            result.replace_sentence("introduce", index, edited, "it uses a surname before the full name")


def _is_person(entity: Entity) -> bool:
    return entity.kind.startswith("PER")


def _find_introductions(
    surname: str, sentence: Sentence, cluster_index: int, validator: SentenceValidator
) -> list[str]:
    """Return the sentences that give `surname` with a first name, in the documents that `sentence` cites."""
    documents = {span.document for span in sentence.evidence}
    return [
        source.text
        for source in validator.contents[cluster_index].sentences
        if source.span.document in documents and surname in source.text and surname in find_full_names(source.text)
    ]


def _find_full_name(surname: str, sentence: Sentence, cluster_index: int, validator: SentenceValidator) -> str | None:
    passages = [(cluster_index, text) for text in _find_introductions(surname, sentence, cluster_index, validator)]
    names = {
        entity.text
        for entities in validator.verification.find_entities(passages[:_MAX_SOURCE_SENTENCES])
        for entity in filter(_is_person, entities)
        if entity.text.endswith(f" {surname}")
    }
    return names.pop() if len(names) == 1 and not any(name in sentence.text for name in names) else None
