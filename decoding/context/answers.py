"""The verdicts of given texts, which are Markdown and may cite their sources."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby
from typing import TYPE_CHECKING

from decoding.candidates import Candidate
from decoding.context.timing import BatchMemoizer, StageTimer
from verifier.answers.verdicts import (
    NO_CLAIM,
    DocumentSubset,
    apply_citations,
    is_backed,
    list_citation_subsets,
    list_uncited_subsets,
    merge_verdicts,
)
from verifier.verdicts import DATE, NUMBER, Sentence
lazy from verifier.answers.statements import Statement, parse_statements
lazy from verifier.checker import Checker

if TYPE_CHECKING:
    from decoding.context.verification import VerificationContext

GIVEN_ORIGIN = "given"
"""The `origin` of a candidate that the user supplied."""

type _CitedClaim = tuple[int, DocumentSubset, str]
"""A cluster's index, some of its documents, and a claim to verify against only those."""


class AnswerVerifier:
    """Verifies the statements of given texts, and then the documents that they cite."""

    def __init__(self, verification: VerificationContext, checker: Checker, timer: StageTimer) -> None:
        self._verification, self._checker = verification, checker
        self._cited_verdicts = BatchMemoizer("verify", self._verify_cited_claims, timer)

    def parse_text(self, cluster_index: int, text: str) -> list[Statement]:
        """Return the statements of `text`, as an answer to the cluster's query."""

        def has_name(label: str) -> bool:
            [entities] = self._verification.find_entities([(cluster_index, label)])
            return any(entity.kind not in (NUMBER, DATE, "MISC") for entity in entities)

        index, query = (
            self._verification.get_evidence_index(cluster_index),
            self._verification.clusters[cluster_index].query,
        )
        return parse_statements(text, index, query, has_name)

    def verify_answers(self, answers: Sequence[tuple[int, Candidate]]) -> list[Candidate]:
        """Return each candidate, which is paired with its cluster's index, with a span and a verdict per statement."""
        statement_lists = [self.parse_text(index, answer.text) for index, answer in answers]
        sentence_lists = self.verify_statements(
            [(index, statements) for (index, _), statements in zip(answers, statement_lists, strict=True)]
        )
        return [
            replace(answer, spans=tuple((each.start, each.end) for each in statements), verdicts=sentences)
            for (_, answer), statements, sentences in zip(answers, statement_lists, sentence_lists, strict=True)
        ]

    def verify_statements(self, texts: Sequence[tuple[int, Sequence[Statement]]]) -> list[tuple[Sentence, ...]]:
        """Return the verdicts on the consecutive statements of each text, which is paired with its cluster's index."""
        requests = [(index, statement) for index, statements in texts for statement in statements]
        verdicts = iter(self.verify_claims(requests))
        contextual: list[Sentence] = []
        for index, statements in texts:
            sentences = [next(verdicts) for _ in statements]
            revised = iter(self._verification.apply_context(index, [each for each in sentences if each.is_claim]))
            contextual += [next(revised) if sentence.is_claim else sentence for sentence in sentences]
        checked = iter(self._check_citations(requests, contextual))
        return [tuple(_locate_sentence(next(checked), each) for each in statements) for _, statements in texts]

    def verify_claims(self, requests: Sequence[tuple[int, Statement]]) -> list[Sentence]:
        """Return the verdict on each statement against all of its cluster's documents, ignoring its citations."""
        keys = [(index, claim) for index, statement in requests for claim in statement.claims]
        verdicts = iter(self._verification.verify_sentences(keys))
        return [
            merge_verdicts([next(verdicts) for _ in statement.claims]) if statement.claims else NO_CLAIM
            for _, statement in requests
        ]

    def _check_citations(self, requests: Sequence[tuple[int, Statement]], sentences: list[Sentence]) -> list[Sentence]:
        """Verify each passing statement against the documents that it cites and, if those fail, against the others."""
        clusters = self._verification.clusters
        cited_verdicts = self._verify_subsets(
            requests,
            [
                list_citation_subsets(statement.cited, clusters[index].documents) if is_backed(sentence) else []
                for (index, statement), sentence in zip(requests, sentences, strict=True)
            ],
        )
        other_verdicts = self._verify_subsets(
            requests,
            [
                list_uncited_subsets(statement.cited, clusters[index].documents)
                if verdicts and not any(map(is_backed, verdicts.values()))
                else []
                for (index, statement), verdicts in zip(requests, cited_verdicts, strict=True)
            ],
        )
        return [
            apply_citations(sentence, statement.cited, cited | other, self._verification.get_evidence_index(index))
            for (index, statement), sentence, cited, other in zip(
                requests, sentences, cited_verdicts, other_verdicts, strict=True
            )
        ]

    def _verify_subsets(
        self, requests: Sequence[tuple[int, Statement]], subset_lists: Sequence[Sequence[DocumentSubset]]
    ) -> list[dict[DocumentSubset, Sentence]]:
        """Return the verdict on each statement against each of its subsets of documents."""
        pairs = list(zip(requests, subset_lists, strict=True))
        # Sorted, so that each subset is indexed once.
        keys = sorted(
            (index, subset, claim) for (index, each), subsets in pairs for subset in subsets for claim in each.claims
        )
        verdicts = dict(zip(keys, self._cited_verdicts(keys), strict=True))
        return [
            {subset: merge_verdicts([verdicts[index, subset, claim] for claim in each.claims]) for subset in subsets}
            for (index, each), subsets in pairs
        ]

    def _verify_cited_claims(self, keys: list[_CitedClaim]) -> list[Sentence]:
        sentences: list[Sentence] = []
        for (cluster_index, subset), group in groupby(keys, lambda key: key[:2]):
            claims = [claim for _, _, claim in group]
            index = self._verification.get_evidence_index(cluster_index)
            if all(number in subset or not text.strip() for number, text in enumerate(index.documents)):
                sentences += self._verification.verify_sentences([(cluster_index, claim) for claim in claims])
                continue
            index = index.select_documents(subset)
            requests = [(index, claim) for claim in claims]
            sentences += self._checker.verify_sentences(requests, self._checker.find_entities(requests))
        return sentences


def _locate_sentence(sentence: Sentence, statement: Statement) -> Sentence:
    claim = sentence.text if sentence.is_claim and sentence.text != statement.text else None
    return replace(sentence, text=statement.text, claim=claim, start=statement.start, end=statement.end)
