"""Combine the verdicts on a statement's claims, and on the documents that it cites, into one."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from verifier.verdicts import Sentence
lazy from verifier.retrieval import EvidenceIndex

type DocumentSubset = tuple[int, ...]

NO_CLAIM = Sentence("", "no-claim", 1.0, 0.0, (), ())
"""The verdict on a statement without claims. Its scores violate no constraint."""

_MAX_NAMED_DOCUMENTS = 5
_VERDICTS_BY_SEVERITY = ("contradicted", "unsupported", "disputed", "supported")


def is_backed(sentence: Sentence) -> bool:
    """Return whether some source supports `sentence`, even if another disputes it."""
    return sentence.verdict in ("supported", "disputed")


def merge_verdicts(sentences: Sequence[Sentence]) -> Sentence:
    """Return the worst of `sentences`. If it is supported, it cites the evidence of all of them."""
    worst = min(sentences, key=lambda sentence: (_VERDICTS_BY_SEVERITY.index(sentence.verdict), sentence.support))
    evidence = tuple(dict.fromkeys(span for sentence in sentences for span in sentence.evidence))
    return replace(worst, evidence=evidence) if is_backed(worst) else worst


def list_citation_subsets(cited: Iterable[int], documents: Sequence[str]) -> list[DocumentSubset]:
    """Return the sets of documents to verify a statement against: all that it cites, and then each alone."""
    existing = tuple(sorted(number for number in cited if number < len(documents) and documents[number].strip()))
    return list(dict.fromkeys([existing, *((number,) for number in existing)])) if existing else []


def list_uncited_subsets(cited: Collection[int], documents: Sequence[str]) -> list[DocumentSubset]:
    """Return the set of the documents that a statement does not cite, unless it is empty."""
    uncited = tuple(number for number, text in enumerate(documents) if number not in cited and text.strip())
    return [uncited] if uncited else []


def apply_citations(
    sentence: Sentence, cited: Sequence[int], subset_verdicts: Mapping[DocumentSubset, Sentence], index: EvidenceIndex
) -> Sentence:
    """Revise `sentence`, a verdict against all documents, given its verdicts against subsets of them.

    With one document, numbers above 1 are ignored: they can only refer to passages inside that document.
    """
    cited = tuple(number for number in cited if len(index.documents) > 1 or number == 0)
    if not (cited and sentence.is_claim):
        return sentence
    if not is_backed(sentence):
        return replace(sentence, cited=cited, miscited=cited)
    # If no subset suffices, the evidence of the verdict against all documents decides.
    evidence = next((each.evidence for each in subset_verdicts.values() if is_backed(each)), sentence.evidence)
    supporting = sorted({span.document for span in evidence})
    if set(supporting) <= set(cited):
        helpful = {subset[0] for subset, each in subset_verdicts.items() if len(subset) == 1 and is_backed(each)}
        miscited = tuple(number for number in cited if number not in (helpful or supporting))
        return replace(sentence, evidence=evidence, cited=cited, miscited=miscited)
    reason = _describe_miscitation(cited, supporting, index)
    support = min((each.support for each in subset_verdicts.values()), default=0.0)
    sentence = replace(sentence, verdict="unsupported", support=support, evidence=evidence, against=(), reason=reason)
    return replace(sentence, cited=cited, miscited=tuple(number for number in cited if number not in supporting))


def _describe_miscitation(cited: Sequence[int], supporting: Sequence[int], index: EvidenceIndex) -> str:
    def join_names(documents: Iterable[int]) -> str:
        return " and ".join(
            index.citations.get_name(number) if number < len(index.documents) else f"Document {number + 1}"
            for number in documents
        )

    problem = "exist" if min(cited) >= len(index.documents) else "support it"
    problem += "" if set(cited).isdisjoint(supporting) else " alone"
    reason = f"it cites {join_names(cited[:_MAX_NAMED_DOCUMENTS])}, which {'do' if cited[1:] else 'does'} not {problem}"
    return f"{reason}; it is supported by {join_names(supporting)}"
