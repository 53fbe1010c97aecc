"""Give each failing sentence of a given text the smallest edit that verifies."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from typing import NamedTuple

from decoding.candidates import Candidate
from decoding.context.answers import GIVEN_ORIGIN
from decoding.context.batch import BatchContext
from decoding.repair.mending.edits import add_attribution
from decoding.repair.protocol import RepairResult
from verifier.answers.verdicts import is_backed
from verifier.verdicts import Sentence
lazy from decoding.repair.answers.editing import EditableStatement, delete_statement
lazy from decoding.repair.answers.strategies import (
    Failure,
    Strategy,
    propose_cuts,
    propose_quotes,
    propose_rewrites,
    propose_swaps,
)
lazy from fadco_core.text.discourse import has_predicate, split_frame
lazy from verifier.answers.statements import Statement

_EDIT_ROUNDS = 4
"""An edit can expose another failure, as in an item below an edited lead-in. Later rounds only delete."""
_MAX_PROPOSALS = 6
_MIN_SUPPORT_GAIN = 0.2
"""An edit must raise the support by this much, or reach `_CONFIDENT_SUPPORT`. Noise alone can cross a threshold."""
_CONFIDENT_SUPPORT = 0.8
"""A proposal with this support ends the search. Otherwise the best of a strategy's proposals is used."""


class _Edit(NamedTuple):
    action: str
    markdown: str | None
    """The statement's replacement, or `None` to delete it."""


@dataclass(frozen=True)
class AnswerRepairer:
    """Repairs a Markdown text in place. A sentence that the verifier cannot read, such as a French one, is kept.

    Args:
        uses_writer: Ask the generator for a rewrite before quoting the source.
    """

    uses_writer: bool = False

    def repair_summaries(self, summaries: Sequence[Candidate], batch: BatchContext) -> list[RepairResult]:
        results = [RepairResult(replace(summary, origin=GIVEN_ORIGIN)) for summary in summaries]
        for round_index in count():
            verified = batch.verification.verify_summaries([result.summary for result in results])
            failures = [
                each for index, summary in enumerate(verified) for each in _find_failures(index, summary, batch)
            ]
            if not failures:
                break
            edits = self._find_edits(failures, batch) if round_index < _EDIT_ROUNDS else {}
            _apply_edits(
                results, verified, failures, [edits.get(index, _Edit("delete", None)) for index in range(len(failures))]
            )
        disputes = [each for index, summary in enumerate(verified) for each in _find_disputes(index, summary, batch)]
        _apply_edits(results, verified, [failure for failure, _ in disputes], [edit for _, edit in disputes])
        return results

    def _find_edits(self, failures: list[Failure], batch: BatchContext) -> dict[int, _Edit]:
        """Return the edit of the first strategy that succeeds, by the index of each failure that has one."""
        requests = [(failure.cluster_index, failure.statement) for failure in failures]
        passes_alone = list(map(is_backed, batch.verification.answers.verify_claims(requests)))
        edits: dict[int, _Edit] = {}
        for index, failure in enumerate(failures):
            documents = sorted({span.document for span in failure.sentence.evidence})
            if passes_alone[index] and failure.sentence.cited and set(documents) != set(failure.sentence.cited):
                edits[index] = _Edit("cite", failure.editable.replace_citations(documents))
        rewriting: list[tuple[str, Strategy]] = [("rewrite", propose_rewrites)] if self.uses_writer else []
        for action, strategy in (("swap", propose_swaps), ("cut", propose_cuts), *rewriting, ("quote", propose_quotes)):
            # A sentence that fails only for its pronoun's antecedent would pass alone after any small edit.
            indices = [
                index
                for index in range(len(failures))
                if index not in edits and not (passes_alone[index] and action in ("swap", "cut"))
            ]
            pending = [failures[index] for index in indices]
            selected = _select_proposals(pending, strategy(pending, batch), batch) if pending else []
            edits |= {index: _Edit(action, text) for index, text in zip(indices, selected, strict=True) if text}
        return edits


def _select_proposals(failures: list[Failure], body_lists: list[list[str]], batch: BatchContext) -> list[str | None]:
    """Return the Markdown of the best proposal for each failure, or `None` if none verifies."""
    proposals = [
        [failure.editable.replace_body(body) for body in list(dict.fromkeys(bodies))[:_MAX_PROPOSALS]]
        for failure, bodies in zip(failures, body_lists, strict=True)
    ]
    selected: list[str | None] = [None] * len(failures)
    required = [min(failure.sentence.support + _MIN_SUPPORT_GAIN, _CONFIDENT_SUPPORT) for failure in failures]
    for rank in range(_MAX_PROPOSALS):
        indices = [
            index
            for index, texts in enumerate(proposals)
            if rank < len(texts) and not (selected[index] and required[index] >= _CONFIDENT_SUPPORT)
        ]
        supports = _score_edits([(failures[index], proposals[index][rank]) for index in indices], batch)
        for index, support in zip(indices, supports, strict=True):
            if support > required[index] and proposals[index][rank] != failures[index].editable.markdown:
                selected[index], required[index] = proposals[index][rank], support
    return selected


def _score_edits(attempts: Sequence[tuple[Failure, str]], batch: BatchContext) -> list[float]:
    """Return the support of each statement with the Markdown that it is paired with, or 0 if it fails.

    The whole edited text is parsed again, so that what is verified is what a later `check` reads.
    """
    answers, request_lists = batch.verification.answers, []
    for (cluster_index, text, statement, *_), markdown in attempts:
        start, end = statement.start, statement.end
        statements = answers.parse_text(cluster_index, text[:start] + markdown + text[end:])
        edited = [each for each in statements if each.end > start and each.start < start + len(markdown)]
        request_lists.append([(cluster_index, statement) for statement in edited])
    verdicts = answers.verify_claims([request for requests in request_lists for request in requests])
    supports = (sentence.support if is_backed(sentence) else 0.0 for sentence in verdicts)
    return [min([next(supports) for _ in requests], default=0.0) for requests in request_lists]


def _pair_statements(cluster_index: int, summary: Candidate, batch: BatchContext) -> list[tuple[Statement, Sentence]]:
    return list(zip(batch.verification.answers.parse_text(cluster_index, summary.text), summary.verdicts, strict=True))


def _find_failures(cluster_index: int, summary: Candidate, batch: BatchContext) -> list[Failure]:
    """Return the statements to repair now. One whose lead-in fails waits until that is repaired."""
    pairs = _pair_statements(cluster_index, summary, batch)
    failed = [(statement, sentence) for statement, sentence in pairs if sentence.evidence and not is_backed(sentence)]
    failed_starts = {statement.start for statement, _ in failed}
    passing_texts = [sentence.text for _, sentence in pairs if is_backed(sentence)]
    return [
        Failure(
            cluster_index, summary.text, statement, sentence, EditableStatement(summary.text, statement), passing_texts
        )
        for statement, sentence in failed
        if failed_starts.isdisjoint(statement.lead_in_starts)
    ]


def _find_disputes(cluster_index: int, summary: Candidate, batch: BatchContext) -> list[tuple[Failure, _Edit]]:
    """Attribute each disputed sentence to one report, unless it already cites or names its source."""
    disputes = []
    for statement, sentence in _pair_statements(cluster_index, summary, batch):
        if sentence.verdict == "disputed" and not statement.markers:
            editable = EditableStatement(summary.text, statement)
            failure = Failure(cluster_index, summary.text, statement, sentence, editable, ())
            body = add_attribution(editable.body, batch.verification.find_entities([(cluster_index, editable.body)])[0])
            has_opener = split_frame(editable.body)[0] or re.match(r"According to|\w+, ", editable.body)
            if failure.is_prose and has_predicate(editable.body) and not has_opener and body != editable.body:
                disputes.append((failure, _Edit("attribute", editable.replace_body(body))))
    return disputes


def _apply_edits(
    results: list[RepairResult], verified: Sequence[Candidate], failures: Sequence[Failure], edits: Sequence[_Edit]
) -> None:
    """Apply and log `edits`, one for each of `failures`, which are in reading order."""
    deletion_counts = [0] * len(results)
    for failure, (action, markdown) in zip(failures, edits, strict=True):
        cluster_index, statement, sentence = failure.cluster_index, failure.statement, failure.sentence
        index = verified[cluster_index].spans.index((statement.start, statement.end)) - deletion_counts[cluster_index]
        reason = sentence.reason or sentence.verdict
        results[cluster_index].log_repair(action, failure.editable.markdown, markdown, reason, index)
        deletion_counts[cluster_index] += markdown is None
    for failure, (_, markdown) in reversed(list(zip(failures, edits, strict=True))):  # Earlier offsets stay valid.
        result, statement = results[failure.cluster_index], failure.statement
        text = result.summary.text
        if markdown is None:
            text = delete_statement(text, statement)
        else:
            text = text[: statement.start] + markdown + text[statement.end :]
        result.summary = Candidate.from_text(text, GIVEN_ORIGIN)
