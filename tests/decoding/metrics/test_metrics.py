"""Each metric against a worked value or an independent implementation.

MiniCheck's and the question writer's published weights are large, so their code runs here on a small Flan-T5.
"""

from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer

from decoding.metrics import basic
from decoding.metrics.bertscore import BertScoreMetric
from decoding.metrics.judges import JudgeMetric, MiniCheckMetric
from decoding.metrics.question_answering import QuestionAnsweringMetric, compute_token_f1, find_answer_spans
from decoding.metrics.recall import RecallMetric
from decoding.results import Summary
from decoding.run.strata import sample_strata
from fadco_core.corpus.cluster import Cluster
from tests.helpers import SMALL_T5
from verifier.scoring.seq2seq import chunk_documents
from verifier.verdicts import Entity, Evidence, Sentence

CLUSTER = Cluster(
    "1", ("The cats sat on the mat. Dogs bark.", "", "The ferry sank on Sunday."), "Dogs bark. The cat sits on a mat."
)


def build_summary(*sentences):
    sentences = [Sentence(item, "supported", 1.0, 0.0, (), ()) if isinstance(item, str) else item for item in sentences]
    return Summary("1", "test", " ".join(item.text for item in sentences), tuple(sentences), True)


def test_rouge_is_stemmed_and_lsum_splits_sentences():
    scores = basic.compute_rouge(CLUSTER, build_summary("The cats sat on the mat.", "Dogs bark."))
    assert scores == pytest.approx({"rouge1": 6 / 8, "rouge2": 2 / 7, "rougeL": 4 / 8, "rougeLsum": 6 / 8})
    assert basic.compute_rouge(replace(CLUSTER, summary=None), build_summary("Dogs bark.")) == {}


def test_rouge_is_the_maximum_over_references():
    summary = build_summary("Red green blue black.")
    cluster = replace(CLUSTER, summary="Black blue green red.", additional_references=("Red green white pink.",))
    assert basic.compute_rouge(cluster, summary) == pytest.approx(
        {"rouge1": 1, "rouge2": 1 / 3, "rougeL": 1 / 2, "rougeLsum": 1 / 2}
    )


def test_rouge_stemmer_is_memoized():
    tokenizer = basic._get_rouge_tokenizer()
    hit_count = tokenizer._stemmer.stem.cache_info().hits
    assert tokenizer.tokenize("ferries ferries") == ["ferri", "ferri"]
    assert tokenizer._stemmer.stem.cache_info().hits > hit_count


def test_verdict_text_and_coverage_metrics():
    entities = Entity("A", True, "PER", 0), Entity("B", False, "PER", 2), Entity("C", True, "PER", 4)
    summary = build_summary(
        Sentence(
            "The cats sat on a rug.", "supported", 0.9, 0.0, entities, (Evidence(0, 0, 24, True),), inconsistent=True
        ),
        Sentence("It floats.", "contradicted", 0.1, 0.9, (), (Evidence(2, 0, 25, True),), inconsistent=True),
    )
    assert basic.compute_verdict_scores(CLUSTER, summary) == pytest.approx(
        {"supported": 0.5, "entail": 0.5, "con_rate": 2 / 3, "nehr": 1 / 3, "hall_sum": 1}
    )
    assert basic.compute_text_scores(CLUSTER, summary) == {"dup4": 0, "copy_rate": 1 / 5, "words": 8, "empty": 0}
    assert basic.compute_coverage(CLUSTER, summary) == {"evidence_coverage": 24 / 60, "document_coverage": 1 / 2}


def test_an_empty_summary_is_the_least_faithful():
    assert basic.compute_verdict_scores(CLUSTER, build_summary()) == {
        "supported": 0,
        "entail": 0,
        "con_rate": 1,
        "nehr": 1,
        "hall_sum": 1,
    }
    assert set(basic.compute_rouge(CLUSTER, build_summary()).values()) == {0}


def test_a_sentence_with_no_claim_counts_in_no_rate():
    heading = Sentence("Summary", "no-claim", 1.0, 0.0, (), ())
    claim = Sentence("It floats.", "unsupported", 0.2, 0.0, (), (), cited=(0, 2), miscited=(2,))
    scores = basic.compute_verdict_scores(CLUSTER, build_summary(heading, claim, "Dogs bark."))
    assert (scores["supported"], scores["entail"], scores["citation_precision"]) == pytest.approx((0.5, 0.6, 0.5))
    for compute_scores, name in ((basic.compute_verdict_scores, "supported"), (basic.compute_text_scores, "empty")):
        assert compute_scores(CLUSTER, build_summary(heading))[name] == compute_scores(CLUSTER, build_summary())[name]


def test_recall_gives_partial_credit_and_averages_over_references(fake_checker):
    metric = RecallMetric(fake_checker.scorer)
    cluster = replace(CLUSTER, summary="Ferries sank Sunday. Divers rescued passengers.")
    summary = build_summary("Ferries sank Sunday.", "Divers swam.")
    expected = (0.95 + 0.05 * 0.5 + 0.05 + 0.95 * 0.5 / 3) / 2
    pairs = [
        (cluster, summary),
        (replace(cluster, additional_references=("Penguins painted harbors.",)), summary),
        (cluster, build_summary()),
        (replace(cluster, summary=None), summary),
    ]
    scores = [scores.get("recall") for scores in metric.score_summaries(pairs)]
    assert scores == pytest.approx([expected, (expected + 0.05) / 2, 0, None])


def test_recall_prefers_a_paraphrase_to_a_denial_in_the_same_words(checker):
    cluster = replace(CLUSTER, summary="The company bought its rival.")
    texts = "The firm has purchased its competitor.", "The company never bought its rival."
    paraphrase, denial = RecallMetric(checker.scorer).score_summaries(
        [(cluster, build_summary(text)) for text in texts]
    )
    assert paraphrase["recall"] > denial["recall"]


def test_chunks_hold_whole_sentences_of_one_document():
    assert chunk_documents(["One two. Three four.\nFive six seven.", "", "Eight."], 4) == [
        "One two. Three four.",
        "Five six seven.",
        "Eight.",
    ]


def test_minicheck_follows_its_published_protocol(fp32):
    tokenizer, model = AutoTokenizer.from_pretrained(SMALL_T5), AutoModelForSeq2SeqLM.from_pretrained(SMALL_T5)

    @torch.no_grad()
    def compute_support(chunk, claim):
        inputs = tokenizer(f"predict: {chunk}</s>{claim}", return_tensors="pt")
        return float(
            model(**inputs, decoder_input_ids=torch.zeros(1, 1, dtype=torch.long)).logits[0, 0, [3, 209]].softmax(0)[1]
        )

    claims = "The ferry sank.", "Cats fly."
    expected = np.mean([max(compute_support(chunk, claim) for chunk in CLUSTER.documents if chunk) for claim in claims])
    scores = MiniCheckMetric(SMALL_T5, fp32).score_summaries(
        [(CLUSTER, build_summary(*claims)), (CLUSTER, build_summary())]
    )
    assert scores == [{"minicheck": pytest.approx(expected, abs=1e-4)}, {"minicheck": 0}]


def test_the_judge_counts_the_sentences_that_it_accepts(fp32):
    pairs = [
        (CLUSTER, build_summary("The ferry sank on Sunday.", "The ferry was rescued by a helicopter.")),
        (CLUSTER, build_summary()),
    ]
    assert JudgeMetric("google/flan-t5-base", fp32).score_summaries(pairs) == [{"judge": 0.5}, {"judge": 0}]


def test_bertscore_matches_a_reference_implementation(fp32):
    name, prediction = "FacebookAI/roberta-base", "The cats sat on the mat."
    tokenizer, model = AutoTokenizer.from_pretrained(name), AutoModel.from_pretrained(name)
    with torch.no_grad():
        first, second = (
            model(**tokenizer(f" {text}", return_tensors="pt"), output_hidden_states=True).hidden_states[10][0]
            for text in (prediction, CLUSTER.summary)
        )
    precision, recall = (
        np.mean([max(float(torch.cosine_similarity(token, other, 0)) for other in others) for token in tokens[1:-1]])
        for tokens, others in ((first, second), (second, first))
    )
    metric = BertScoreMetric(name, 10, fp32)
    clusters = replace(CLUSTER, additional_references=(prediction, "Rain fell.")), replace(CLUSTER, summary=None)
    assert metric.score_summaries([(cluster, build_summary(prediction)) for cluster in clusters]) == [
        {"bertscore": pytest.approx(1, abs=1e-4)},
        {},
    ]
    scores = metric.score_summaries(
        [(CLUSTER, build_summary(text) if text else build_summary()) for text in (prediction, CLUSTER.summary, "")]
    )
    assert [score["bertscore"] for score in scores] == pytest.approx(
        [2 * precision * recall / (precision + recall), 1, 0], abs=1e-4
    )


def test_qa_f1(fp32):
    assert compute_token_f1("The Kestrel Bridge!", "a bridge") == pytest.approx(2 / 3)
    assert find_answer_spans(build_summary("It is the old stone bridge of ours.").sentences[0]) == [(10, 26)]
    metric = QuestionAnsweringMetric(SMALL_T5, "deepset/roberta-base-squad2", fp32)
    assert metric.answer_questions(
        ["When did the ferry sink?", "Who won the election?"], [CLUSTER.documents[2]] * 2
    ) == [
        "Sunday",
        "",
    ]
    sentence = Sentence("The ferry sank on Friday.", "unsupported", 0, 0, (Entity("Friday", False, "DATE", 18),), ())
    [question] = metric.generate_questions([(sentence.text, (18, 24))])
    assert "ferry" in question.lower()
    assert metric.score_summaries([(CLUSTER, build_summary(sentence)), (CLUSTER, build_summary())]) == [
        {"qa_f1": 0},
        {"qa_f1": 0},
    ]


def test_a_stratified_sample_is_even_until_a_stratum_is_exhausted():
    strata = {
        f"{name}{number}": name for name, count in (("low", 20), ("medium", 9), ("high", 2)) for number in range(count)
    }
    sampled_ids = sample_strata(strata, 11, seed=0)
    assert [sum(strata[id] == name for id in sampled_ids) for name in ("low", "medium", "high")] == [5, 4, 2]
    assert sampled_ids == sample_strata(strata, 11, seed=0) != sample_strata(strata, 11, seed=1)
