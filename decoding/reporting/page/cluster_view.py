"""One cluster with its summaries, as the JSON that the scripts display. Offsets count code points."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from rapidfuzz import fuzz

from decoding.reporting.failures import get_reason
from decoding.reporting.page.diffs import diff_words
from decoding.reporting.page.glossary import get_action_info
from decoding.results import Repair, Summary
from fadco_core.corpus.cluster import Cluster
from fadco_core.corpus.documents.citations import CitationFormatter
from fadco_core.text.spans import Span
from verifier.verdicts import Evidence, Sentence

type View = dict[str, Any]

_MAX_CANDIDATES = 8


def build_cluster_view(cluster: Cluster, summaries: Mapping[str, Summary], is_complete: bool) -> View:
    """Describe `cluster` and its `summaries`, by label. Unless `is_complete`, omit uncited text and candidates."""
    citations = CitationFormatter(cluster.documents)
    cited_ranges = defaultdict(list)
    for summary in summaries.values():
        for sentence in summary.sentences:
            for span in (*sentence.evidence, *sentence.against):
                cited_ranges[span.document].append((span.start, span.end))
    documents = []
    for index, text in enumerate(cluster.documents):
        ranges = [(0, len(text))] if is_complete else _merge_ranges(cited_ranges[index])
        excerpts = [(start, text[start:end]) for start, end in ranges]
        documents.append({"name": citations.get_name(index), "length": len(text), "excerpts": excerpts})
    return {
        "id": cluster.id,
        "isComplete": is_complete,
        "query": cluster.query,
        "label": cluster.label,
        "references": cluster.references,
        "documents": documents,
        "summaries": [
            _build_summary_view(*item, cluster.documents, citations, is_complete) for item in summaries.items()
        ],
    }


def describe_source(span: Evidence, citations: CitationFormatter) -> str:
    """Return the document's name with the page or line, which rows of release 0.1.0 do not store."""
    return span.source or citations.format_span(Span(span.document, span.start, span.end))


def _merge_ranges(ranges: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    merged: list[tuple[int, int]] = []
    for start, end in sorted(ranges):
        if merged and start <= merged[-1][1] + 1:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged


def _build_summary_view(
    label: str, summary: Summary, documents: Sequence[str], citations: CitationFormatter, is_complete: bool
) -> View:
    draft = summary.draft or next((record.text for record in summary.candidates if record.chosen), None)
    candidates = sorted(
        summary.candidates if is_complete else (),
        key=lambda record: (not record.chosen, record.score is None, -(record.score or 0)),
    )
    texts, separators = _split_summary(summary)
    return {
        "system": label,
        "warning": summary.warning,
        "isRejected": summary.rejected,
        "markdown": summary.to_markdown(),
        "sentences": [
            _build_sentence_view(*pair, documents, citations) for pair in zip(summary.sentences, texts, strict=True)
        ],
        "separators": separators,
        "omitted": summary.omitted if is_complete else (),
        "draftDiff": diff_words(draft, summary.summary) if draft and summary.repairs else None,
        "repairs": list(map(_build_repair_view, summary.repairs)),
        "candidateCount": len(summary.candidates),
        "candidates": [
            {name: getattr(record, name) for name in ("text", "origin", "chosen")}
            | {name: _format_score(getattr(record, name)) for name in ("score", "likelihood", "support", "risk")}
            for record in candidates[:_MAX_CANDIDATES]
        ],
    }


def _format_score(value: float | None) -> str | None:
    """Format `value`, since JSON cannot hold an infinite one."""
    return None if value is None else f"{value:z.2f}"


def _split_summary(summary: Summary) -> tuple[list[str], list[str]]:
    """Return each sentence as it was written, and the text before each sentence and after the last."""
    texts: list[str] = []
    separators, position = [], 0
    for sentence in summary.sentences:
        if sentence.start is None or sentence.end is None:
            separators.append(" " if texts else "")
            texts.append(sentence.text)
        else:
            separators.append(summary.summary[position : sentence.start])
            texts.append(summary.summary[sentence.start : sentence.end])
            position = sentence.end
    return texts, [*separators, summary.summary[position:].rstrip() if position else ""]


def _build_sentence_view(sentence: Sentence, text: str, documents: Sequence[str], citations: CitationFormatter) -> View:
    def compute_similarity(span: Evidence) -> float:
        return fuzz.token_set_ratio(sentence.text, documents[span.document][span.start : span.end], processor=str.lower)

    closest_first = sorted(sentence.evidence, key=compute_similarity, reverse=True)
    evidence_role = "supporting" if sentence.verdict in ("supported", "disputed") else "nearest"
    evidence = [(evidence_role, span) for span in closest_first if span not in sentence.against]
    against = [("contradicting", span) for span in sentence.against]
    return {
        "parts": list(_split_entities(sentence, text)),
        "verdict": sentence.verdict,
        "support": _format_score(sentence.support),
        "contradiction": _format_score(sentence.contradiction),
        "reason": get_reason(sentence),
        "claim": sentence.claim,
        "isInconsistent": sentence.inconsistent,
        "miscited": sentence.miscited,
        "passages": [
            {
                "role": role,
                "document": span.document,
                "start": span.start,
                "end": span.end,
                "source": describe_source(span, citations),
            }
            for role, span in (evidence + against if evidence_role == "supporting" else against + evidence)
        ],
    }


def _split_entities(sentence: Sentence, text: str) -> Iterator[str]:
    """Yield the parts of `text`, which is `sentence` as written. Every second part is an ungrounded entity."""
    position = 0
    for entity in sentence.entities:
        start = entity.start if text == sentence.verified_text else text.find(entity.text, position)
        if not entity.grounded and start >= position:
            yield from (text[position:start], entity.text)
            position = start + len(entity.text)
    yield text[position:]


def _build_repair_view(repair: Repair) -> View:
    action = get_action_info(repair.action)
    after = repair.before if repair.action == "rejected" else repair.after or ""
    return {
        "title": action.title,
        "reason": repair.reason or action.default_reason,
        "diff": diff_words(repair.before, after),
    }
