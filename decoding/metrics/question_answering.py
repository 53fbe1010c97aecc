"""QA-F1 (Pandey and Singh 2026, section 11.4): agreement between a summary's answers and its sources' answers."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

import torch
from transformers import AutoModelForQuestionAnswering

from decoding.backbones.loading import load_backbone
from decoding.metrics.protocol import Scores
from decoding.results import Summary
from decoding.search.requests import SamplingRequest
from decoding.search.sampling import sample_sequences
from fadco_core.corpus.cluster import Cluster
from fadco_core.runtime import hub
from fadco_core.runtime.batching import batch_by_length, pad_sequences
from fadco_core.runtime.hardware import Hardware
from fadco_core.text.lexicon import get_stop_words
from verifier.checks.recognition import load_recognizer
from verifier.retrieval import EvidenceIndex
from verifier.settings import VerificationConfig
from verifier.verdicts import Entity, Sentence

_ANSWERS_PER_SENTENCE = 2
_MAX_QUESTION_TOKENS = 32
_MAX_ANSWER_TOKENS = 30
_CONTEXT_SENTENCES = 7


def compute_token_f1(answer: str, expected: str) -> float:
    """Compute SQuAD's F1 over words, ignoring case, punctuation and articles."""
    answer_counts, expected_counts = (
        Counter(word for word in re.sub(r"[^\w\s]", "", text.lower()).split() if word not in ("a", "an", "the"))
        for text in (answer, expected)
    )
    return 2 * (answer_counts & expected_counts).total() / max(1, answer_counts.total() + expected_counts.total())


def find_answer_spans(sentence: Sentence) -> list[tuple[int, int]]:
    """Return the spans of the first entities or, if there are none, of the longest run of content words."""
    entity_spans = [(entity.start, entity.start + len(entity.text)) for entity in sentence.entities]
    masked = re.sub(
        r"\w+",
        lambda word: "|" * len(word[0]) if word[0].lower() in get_stop_words() else word[0],
        sentence.verified_text,
    )
    runs = sorted((run.span() for run in re.finditer(r"\w+(?:[ -]\w+)*", masked)), key=lambda span: span[0] - span[1])
    return entity_spans[:_ANSWERS_PER_SENTENCE] or runs[:1]


class QuestionAnsweringMetric:
    """The mean F1 between a summary's answers and the sources' answers, or 0 if it has no answer span."""

    def __init__(self, question_model: str, answer_model: str, hardware: Hardware) -> None:
        self._backbone = load_backbone(question_model, hardware, prompt="generate question:")
        self._question_tokenizer = hub.load_tokenizer(question_model, split_special_tokens=False)
        self._tokenizer = hub.load_tokenizer(answer_model)
        model = hub.load_model(AutoModelForQuestionAnswering, answer_model, hardware)
        self._max_length, self._device = hub.get_max_input_length(model.config, self._tokenizer), hardware.device
        self._answer_model = hardware.prepare_model(model)
        self._get_recognizer = cache(lambda: load_recognizer(VerificationConfig.entities, hardware))

    def score_summaries(self, pairs: Sequence[tuple[Cluster, Summary]]) -> list[Scores]:
        indexes = {cluster: EvidenceIndex(cluster.documents) for cluster in {cluster for cluster, _ in pairs}}
        query_lists = [
            [
                (cluster, sentence.verified_text, span)
                for sentence in self._add_entities(summary.claims)
                for span in find_answer_spans(sentence)
            ]
            for cluster, summary in pairs
        ]
        queries = list(dict.fromkeys(query for query_list in query_lists for query in query_list))
        questions = self.generate_questions([(text, span) for _, text, span in queries])
        contexts = [
            indexes[cluster].join_sentences(indexes[cluster].find_closest(text, _CONTEXT_SENTENCES))
            for cluster, text, _ in queries
        ]
        f1_scores = {
            (cluster, text, span): compute_token_f1(answer, text[slice(*span)])
            for (cluster, text, span), answer in zip(queries, self.answer_questions(questions, contexts), strict=True)
        }
        return [{"qa_f1": fmean([f1_scores[query] for query in query_list] or [0.0])} for query_list in query_lists]

    def _add_entities(self, sentences: Sequence[Sentence]) -> Sequence[Sentence]:
        """Return `sentences` with their entities, which the verdicts of an extract do not list."""
        if not sentences or any(sentence.entities for sentence in sentences):
            return sentences
        texts = [sentence.verified_text for sentence in sentences]
        return [
            replace(
                sentence, entities=tuple(Entity(text[start:end], True, kind, start) for start, end, kind in mentions)
            )
            for sentence, text, mentions in zip(sentences, texts, self._get_recognizer()(texts), strict=True)
        ]

    @torch.inference_mode()
    def generate_questions(self, highlights: Sequence[tuple[str, tuple[int, int]]]) -> list[str]:
        """Return a question for each sentence and answer span."""
        backbone, tokenizer, prompts = self._backbone, self._question_tokenizer, []
        for sentence, (start, end) in highlights:
            text = hub.escape_special_tokens(sentence, tokenizer)
            highlighted = f"{text[:start]}<hl> {text[start:end]} <hl>{text[end:]}"
            prompts.append(tokenizer.encode(highlighted, add_special_tokens=False)[: backbone.source_limit])
        detokenize, questions = backbone.build_detokenizer(()), [""] * len(prompts)
        for batch in batch_by_length(prompts, self._device):
            requests = [SamplingRequest(index, 1, _MAX_QUESTION_TOKENS) for index in range(len(batch))]
            encoder_state = backbone.encode_sources([prompts[index] for index in batch])
            for index, hypothesis in zip(batch, sample_sequences(backbone, encoder_state, requests), strict=True):
                questions[index] = detokenize(hypothesis.ids)
        return questions

    @torch.inference_mode()
    def answer_questions(self, questions: list[str], contexts: list[str]) -> list[str]:
        """Return the most probable span of each context, or an empty string if no answer is more probable."""
        if not questions:
            return []
        questions, contexts = (
            [hub.escape_special_tokens(text, self._tokenizer) for text in texts] for texts in (questions, contexts)
        )
        encoded = self._tokenizer(questions, contexts, truncation="only_second", max_length=self._max_length)
        answers = [""] * len(questions)
        for batch in batch_by_length(encoded["input_ids"], self._device):
            inputs = {name: pad_sequences([rows[i] for i in batch], 0, multiple=8)[0] for name, rows in encoded.items()}
            output = self._answer_model(**{name: value.to(self._device) for name, value in inputs.items()})
            for index, starts, ends in zip(batch, output.start_logits.float(), output.end_logits.float(), strict=True):
                encoding = encoded.encodings[index]
                positions = [position for position, segment in enumerate(encoding.sequence_ids) if segment == 1]
                if not positions:
                    continue
                mask = torch.ones(len(positions), len(positions), dtype=torch.bool, device=starts.device)
                mask = mask.triu().tril(_MAX_ANSWER_TOKENS - 1)
                span_scores = (starts[positions, None] + ends[positions]).where(mask, -torch.inf)
                if span_scores.max() > starts[0] + ends[0]:
                    first, last = (positions[i] for i in divmod(int(span_scores.argmax()), len(positions)))
                    answers[index] = contexts[index][encoding.offsets[first][0] : encoding.offsets[last][1]]
        return answers
