"""`grounded` writes from selected content: by condensing sentences, or through a prompt."""

from dataclasses import replace

import pytest

from decoding.backbones.loading import load_backbone
from decoding.backbones.text_model import CompletionRequest, FunctionModel
from decoding.content.condensing import is_valid_condensation
from decoding.content.extraction import ClusterContent
from decoding.context.generation import TextGenerator
from decoding.context.prompting import LocalChatModel, PromptGenerator
from decoding.pipeline import Pipeline
from decoding.search.requests import SamplingRequest
from decoding.search.sampling import sample_sequences
from decoding.settings import DecodingConfig, PackingSettings, SearchSettings
from decoding.systems import SystemCatalog
from fadco_core.corpus.cluster import Cluster
from fadco_core.errors import FadcoError
from tests.decoding.content.test_extraction import DEATH_REPORT, build_report
from tests.fakes import ScriptedBackbone
from tests.helpers import ROOT

CAPSIZED = "A passenger ferry capsized near Port Selkie on Sunday morning in heavy seas."
RESCUED = "Rescuers pulled 48 survivors from the water."
SAILING = "The ferry, the Northern Star, was sailing to Gannet Island"


@pytest.fixture
def summarize_cluster(fake_checker):
    def run_grounded(model, cluster, *, search=None, **request):
        settings = PackingSettings(), search or SearchSettings()
        generator = (
            PromptGenerator(FunctionModel(model), *settings) if callable(model) else TextGenerator(model, *settings)
        )
        systems = {"grounded": SystemCatalog(DecodingConfig()).resolve_system("grounded")}
        return Pipeline(systems, fake_checker, generator).summarize_batch([replace(cluster, **request)])[0]

    return run_grounded


@pytest.mark.offline
@pytest.mark.parametrize(("ending", "is_used"), [(".", True), (" when it hit a whale.", False)])
def test_a_condensed_sentence_is_used_only_if_it_is_valid(ending, is_used, summarize_cluster, clusters):
    summary = summarize_cluster(ScriptedBackbone({SAILING + ending: 1}), clusters[1], words=100)
    assert summary.sentences[0].text == CAPSIZED
    assert (SAILING + ending in summary.summary, "distress call" in summary.summary) == (is_used, not is_used)
    assert summary.supported


@pytest.mark.offline
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("The mayor did not repay the harbor fund, according to police.", True),
        ("The mayor did not repay the harbor fund.", False),
        ("The mayor did repay the harbor fund, according to police.", False),
        ("The harbor fund did not repay the mayor, according to police.", False),
        ("The mayor did not repay the school fund, according to police.", False),
        ("The mayor did not, according to police.", False),
    ],
)
def test_a_condensation_only_omits_words_that_leave_the_claim_intact(text, expected):
    source = "The mayor did not repay the harbor fund at all, according to police."
    assert is_valid_condensation(ClusterContent([source]), 0, text, is_opening=False) is expected


@pytest.mark.offline
def test_speakers_keep_their_words(summarize_cluster):
    turns = [
        "Priya: I will send the revised contract to the client on Friday, after the lawyers have read the new clauses.",
        "Tom: I will book the venue for the launch.",
        "Priya: I will tell Marta today.",
    ]
    backbone = ScriptedBackbone()
    summary = summarize_cluster(backbone, Cluster("1", ("\n".join(turns),)))
    assert (summary.summary, backbone.encoded_batch_count) == (" ".join(turns), 0)


@pytest.mark.offline
@pytest.mark.parametrize(
    "document", ["Hello", "# A title", "?!", "---", "<!-- -->", "[]", "渡轮倾覆。十二人死亡。", "He left."]
)
@pytest.mark.parametrize("model", [ScriptedBackbone(), lambda prompt: "A whale ate the moon."])
def test_nothing_is_invented_for_a_document_without_prose(model, document, summarize_cluster):
    summary = summarize_cluster(model, Cluster("1", ("", document)), query="title")
    assert all(sentence.text.rstrip(".") in document for sentence in summary.sentences)


def test_the_lsht_honors_the_length_and_the_query(summarize_cluster, clusters, fp32):
    backbone = load_backbone(str(ROOT / "models/lsht-multinews"), fp32)
    summary = summarize_cluster(backbone, clusters[0], words=60, query="library closures")
    assert 54 <= len(summary.summary.split()) <= 66
    assert "closures" in summary.summary
    assert summary.supported


def test_a_local_chat_model_reads_a_prompt_as_it_reads_a_source(fp32):
    backbone = load_backbone("HuggingFaceTB/SmolLM2-135M-Instruct", fp32, "Which day was it?")
    [[completion]] = LocalChatModel(backbone).complete_prompts(
        [CompletionRequest(f"{CAPSIZED}\n\nWhich day was it?", 4)]
    )
    encoder_state = TextGenerator(backbone, PackingSettings(), SearchSettings()).encode_sources(
        [backbone.tokenize(CAPSIZED)[0]]
    )
    [expected] = sample_sequences(backbone, encoder_state, [SamplingRequest(0, 1, 4)])
    assert completion.text == backbone.build_detokenizer(())(expected.ids) != ""


@pytest.mark.offline
def test_a_prompt_has_the_relevant_content_of_any_document(summarize_cluster):
    prompts = []
    documents = (*(build_report(500, seed) for seed in range(8)), DEATH_REPORT)
    summarize_cluster(lambda prompt: prompts.append(prompt) or "", Cluster("1", documents), words=40, query="crane")
    assert "Three workers died" in prompts[0]
    assert prompts[0].endswith("Write about 40 words. Include only what concerns this request: crane")
    assert len(prompts[0].split()) < 500


@pytest.mark.offline
def test_a_reply_is_reduced_to_its_plain_claims(summarize_cluster, clusters):
    bullets = f"- **{CAPSIZED}** [1]\n- {RESCUED[:-1]}"
    reply = f"<think>Hm.</think>Sure! Here is a summary:\n\n## Ferry\n\n{bullets}\n\nHope this helps!"
    summary = summarize_cluster(lambda prompt: reply, clusters[1])
    assert (summary.summary, summary.repairs) == (f"{CAPSIZED} {RESCUED}", ())


@pytest.mark.offline
def test_a_chat_model_rewrites_its_false_sentence(summarize_cluster, clusters):
    false_sentence = "Rescuers pulled 48 frozen survivors from the water."
    summary = summarize_cluster(
        lambda prompt: RESCUED if false_sentence in prompt else f"{CAPSIZED} {false_sentence}", clusters[1]
    )
    assert summary.summary == f"{CAPSIZED} {RESCUED}"
    assert (summary.draft, [repair.action for repair in summary.repairs]) == (
        f"{CAPSIZED} {false_sentence}",
        ["rewrite"],
    )


@pytest.mark.offline
@pytest.mark.parametrize("words", [25, 40, 60, 90])
@pytest.mark.parametrize("is_long", [False, True])
def test_a_reply_of_any_length_is_fitted_to_words(words, is_long, summarize_cluster, clusters):
    reply = " ".join(clusters[1].documents) if is_long else CAPSIZED
    summary = summarize_cluster(lambda prompt: reply, clusters[1], words=words)
    assert abs(len(summary.summary.split()) - words) <= 0.1 * words
    assert summary.sentences[0].text == CAPSIZED


@pytest.mark.offline
def test_max_tokens_limits_the_default_length(summarize_cluster, clusters):
    summary = summarize_cluster(ScriptedBackbone(), clusters[0], search=SearchSettings(max_tokens=45))
    assert 15 <= len(summary.summary.split()) <= 33


@pytest.mark.offline
def test_an_empty_reply_gives_an_extract_with_a_warning(summarize_cluster, clusters):
    summary = summarize_cluster(lambda prompt: "<think>The ferry", clusters[1])
    assert summary.sentences[0].text == CAPSIZED
    assert "returned no complete sentence" in summary.warning


@pytest.mark.offline
def test_a_function_must_return_text(summarize_cluster, clusters):
    with pytest.raises(FadcoError, match="must return a str, got None"):
        summarize_cluster(lambda prompt: None, clusters[1])
