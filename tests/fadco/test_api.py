import gc

import pytest

import fadco
from fadco_core.runtime.kv_cache import EncoderState
from tests.helpers import BUDGET_DOCUMENTS, ROOT


def test_summarizer(lsht_directory, clusters):
    summarizer = fadco.Summarizer(
        lsht_directory, system="greedy", verifier="fast", precision="fp32", search={"max_tokens": 40}
    )
    summaries = summarizer.summarize_many([cluster.documents for cluster in clusters], batch_size=2)
    assert str(summaries[0]).startswith("Marlow Bay's council approved a $42.7 million budget on Tuesday")
    assert summarizer.summarize(clusters[2].documents).summary == summaries[2].summary
    assert summarizer.settings.search.beams == 4
    with pytest.raises(fadco.FadcoError, match="no document with any text"):
        summarizer.summarize([" "])


def test_encoder_state_is_freed_without_the_garbage_collector(lsht_directory, clusters):
    summarizer = fadco.Summarizer(lsht_directory, verifier="fast", search={"max_tokens": 10})
    gc.collect()
    gc.disable()
    try:
        state_count = sum(type(item) is EncoderState for item in gc.get_objects())
        summarizer.summarize(clusters[0].documents)
        assert sum(type(item) is EncoderState for item in gc.get_objects()) == state_count
    finally:
        gc.enable()


def test_verifier():
    verifier = fadco.Verifier("fast")
    result = verifier.check(BUDGET_DOCUMENTS, "The vote was 7 to 2. Councillor Tom Abara moved to Lisbon.")
    assert [sentence.verdict == "supported" for sentence in result.sentences] == [True, False]
    assert (result.supported, result.nehr) == (False, 0.25)
    assert verifier.check(BUDGET_DOCUMENTS[0], "The vote was 7 to 2.").supported
    assert not verifier.check(BUDGET_DOCUMENTS, "").supported
    with pytest.raises(fadco.FadcoError, match="must be a string"):
        verifier.check([None], "Text.")


def test_a_decoding_config_serves_the_verifier_too():
    verifier = fadco.Verifier(
        "cross-encoder/nli-MiniLM2-L6-H768", config=ROOT / "configs/paper.yaml", verification={"retrieved": 2}
    )
    assert (verifier.settings.verification.rule, verifier.settings.verification.retrieved) == ("paper", 2)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"beams": 2}, "unknown setting"),
        ({"systems": "lead"}, "unknown setting"),
        ({"limit": 2}, "unknown setting"),
        ({"search": {"beam": 2}}, "beam"),
        ({"system": "best"}, "unknown system"),
        ({"system": max}, "system must be a fadco.System or a name"),
        ({"system": "given"}, "no input candidates"),
        ({"mending": {"proposals": 0}}, "mending.proposals must be at least 1, got 0"),
    ],
)
def test_an_invalid_setting_is_rejected(settings, message):
    with pytest.raises(fadco.FadcoError, match=message):
        fadco.Summarizer(**settings)
