"""Verifiers other than a three-label NLI model: plug-ins, two-label classifiers and MiniCheck."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from fadco_core.errors import FadcoError
from tests.helpers import BUDGET_DOCUMENTS, ROOT, SMALL_T5, read_rows, run_decode, verify_sentences, write_rows
from verifier.checker import Checker
from verifier.claims import ClaimScore
from verifier.retrieval import EvidenceIndex

CLAIM = "The vote was 7 to 2."
CONFLICTING_DOCUMENTS = ["Tom Abara voted for the plan.", "Tom Abara voted against the plan."]


class FunctionScorer:
    def __init__(self, function):
        self.score_claims = function


@pytest.fixture
def load_checker(offline_settings, fp32):
    return lambda verifier, **settings: Checker(verifier, replace(offline_settings, **settings), fp32)


def test_plugin_instance_scores_claims_without_loading_a_model(load_checker, monkeypatch):
    monkeypatch.delattr("fadco_core.runtime.hub.load_model")
    batches = []

    def score_claims(claims):
        batches.append([claim.text for claim in claims])
        return [ClaimScore(np.float32("stadium" not in claim.text), reason="no stadium") for claim in claims]

    checker = load_checker(FunctionScorer(score_claims))
    compound = "Work is due in March; the town will build a stadium."
    supported, unsupported = verify_sentences(checker, BUDGET_DOCUMENTS, CLAIM, compound)
    assert batches[0] == [CLAIM, "Work is due in March.", "The town will build a stadium."]  # The rest are disputes.
    assert (supported.verdict, type(supported.support), supported.reason) == ("supported", float, None)
    assert [BUDGET_DOCUMENTS[span.document][span.start : span.end] for span in supported.evidence] == [CLAIM]
    assert (unsupported.verdict, unsupported.reason) == ("unsupported", "no stadium")
    assert checker.revisions["verifier"].endswith("test_scorers:FunctionScorer")


def test_plugin_contradiction_yields_contradicted_disputed_and_inconsistent(load_checker):
    def score_claims(claims):
        is_stated = [claim.text in claim.index.texts for claim in claims]
        return [ClaimScore(float(stated), float(not stated)) for stated in is_stated]

    checker = load_checker(FunctionScorer(score_claims))
    assert verify_sentences(checker, CONFLICTING_DOCUMENTS[:1], CONFLICTING_DOCUMENTS[1])[0].verdict == "contradicted"
    sentences = verify_sentences(checker, CONFLICTING_DOCUMENTS, *CONFLICTING_DOCUMENTS)
    assert [sentence.verdict for sentence in sentences] == ["disputed", "disputed"]
    assert all(sentence.inconsistent for sentence in checker.mark_inconsistencies([sentences])[0])


@pytest.mark.parametrize(
    ("result", "message"),
    [
        (None, "must return a list of ClaimScore, got None"),
        ([], "must return one score for each of 1 claims, got 0"),
        ([0.5], "must be a ClaimScore, got 0.5"),
        ([ClaimScore(1.5)], "support must be a number from 0 to 1, got 1.5"),
        ([ClaimScore(float("nan"))], "support must be a number from 0 to 1, got nan"),
        ([ClaimScore("high")], "support must be a number from 0 to 1, got 'high'"),
        ([ClaimScore(0.5, -0.1)], "contradiction must be a number from 0 to 1, got -0.1"),
        ([ClaimScore(0.5, evidence=[8])], r"evidence must be a list of sentence indices from 0 to 7, got \[8\]"),
        ([ClaimScore(0.5, against=3)], "against must be a list of sentence indices from 0 to 7, got 3"),
        ([ClaimScore(0.5, reason=3)], "reason must be a string or None, got 3"),
    ],
)
def test_invalid_plugin_result_is_rejected(load_checker, result, message):
    with pytest.raises(FadcoError, match=f"FunctionScorer: .*{message}"):
        verify_sentences(load_checker(FunctionScorer(lambda claims: result)), BUDGET_DOCUMENTS, CLAIM)


@pytest.mark.parametrize("verifier", ["math:pi", "verifier.claims:ClaimScorer", len])
def test_object_that_is_not_a_scorer_instance_is_rejected(load_checker, verifier):
    with pytest.raises(FadcoError, match="must be an instance with a score_claims"):
        load_checker(verifier)


def test_example_scorer_runs_from_command_line(offline_settings, tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    row = {"documents": BUDGET_DOCUMENTS, "summary": f"{CLAIM} Penguins attacked Oman."}
    spec, output_directory = "examples.claim_scorer:scorer", tmp_path / "run"
    run_decode(
        *("check", "--input", write_rows(tmp_path / "rows.jsonl", [row]), "--out", output_directory),
        *("--verifier", spec, "--verification.entities", offline_settings.entities),
    )
    [summary] = read_rows(output_directory / "summaries.jsonl")
    assert [sentence["verdict"] for sentence in summary["sentences"]] == ["supported", "unsupported"]
    assert spec in (output_directory / "config.yaml").read_text()
    assert len((ROOT / "examples/claim_scorer.py").read_text().splitlines()) < 30


@pytest.mark.parametrize("rule", ["assembled", "paper"])
@pytest.mark.parametrize(
    ("labels", "support"),
    [
        (["unsupported", "supported"], 0.1),
        (["ENTAILMENT", "not_entailment"], 0.9),
        (["contradiction", "entailment"], 0.1),
    ],
)
def test_two_label_classifier_gives_support_and_no_contradiction(
    load_checker, save_tiny_classifier, labels, support, rule
):
    checker = load_checker(save_tiny_classifier(labels, logits=np.log([0.9, 0.1]).tolist()), rule=rule)
    sentences = verify_sentences(checker, CONFLICTING_DOCUMENTS, "Tom Abara backed the plan.", "Tom Abara opposed it.")
    for sentence in checker.mark_inconsistencies([sentences])[0]:
        assert sentence.verdict == ("supported" if support > 0.5 else "unsupported")
        assert (sentence.support, sentence.contradiction, sentence.inconsistent) == (pytest.approx(support), 0, False)
    assert checker.compute_disagreements([EvidenceIndex(CONFLICTING_DOCUMENTS)]) == [0]


@pytest.mark.parametrize("labels", [["LABEL_0", "LABEL_1"], ["NEGATIVE", "POSITIVE"]])
def test_unknown_labels_are_rejected_until_named(load_checker, save_tiny_classifier, labels):
    model = save_tiny_classifier(labels, logits=[-2.0, 2.0])
    with pytest.raises(FadcoError, match=f"{labels[0].lower()}.*--verification.labels"):
        load_checker(model)
    checker = load_checker(model, labels=["unsupported", "supported"])
    assert verify_sentences(checker, BUDGET_DOCUMENTS, CLAIM)[0].verdict == "supported"


def test_t5_verifier_follows_minicheck_protocol(load_checker, tmp_path):
    tokenizer = AutoTokenizer.from_pretrained(SMALL_T5)
    torch.manual_seed(0)
    config = T5Config(d_model=8, d_kv=4, d_ff=16, num_layers=1, num_heads=2, decoder_start_token_id=0)
    model = T5ForConditionalGeneration(config).eval()
    model.save_pretrained(tmp_path)
    tokenizer.save_pretrained(tmp_path)

    @torch.no_grad()
    def compute_support(chunk):
        inputs = tokenizer(f"predict: {chunk}</s>{CLAIM}", return_tensors="pt")
        logits = model(**inputs, decoder_input_ids=torch.zeros(1, 1, dtype=torch.long)).logits
        return logits[0, 0, [3, 209]].softmax(0)[1].item()

    sentence, overlong = verify_sentences(load_checker(str(tmp_path)), BUDGET_DOCUMENTS, CLAIM, "It is so " * 700)
    assert sentence.support == pytest.approx(max(map(compute_support, BUDGET_DOCUMENTS)), abs=1e-5)
    assert sentence.contradiction == 0
    assert [BUDGET_DOCUMENTS[span.document][span.start : span.end] for span in sentence.evidence] == [CLAIM]
    assert (overlong.verdict, overlong.reason) == ("unsupported", "it is too long for the verifier")
