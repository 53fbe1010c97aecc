"""The built-in candidate generators."""

import pytest

from decoding.backbones.loading import load_backbone
from decoding.content.lead import extract_lead
from decoding.selection.pools import OnDemandPool
from decoding.settings import DecodingConfig, PoolSettings
from decoding.systems import System, SystemCatalog
from fadco_core.corpus.cluster import Cluster
from tests.fakes import FixedPool


def generate_pools(batch, name):
    return batch.generate_pools(SystemCatalog(DecodingConfig()).pools[name])


def test_the_mixed_pool_has_a_greedy_candidate_and_distinct_samples(build_batch, clusters):
    for pool in generate_pools(build_batch(clusters), "mixed"):
        assert [candidate.origin for candidate in pool] == ["greedy", "sample", "sample", "sample"]
        assert len({candidate.text for candidate in pool}) == 4


@pytest.mark.offline
def test_a_mixed_pool_without_variation_is_padded(run_systems):
    [summary] = run_systems("constrained", pool=PoolSettings(size=3, top_p=0.001))
    assert len(summary.candidates) == 3
    assert len({record.text for record in summary.candidates}) == 1
    assert summary.collapsed


@pytest.mark.offline
def test_the_on_demand_pool_ends_at_the_first_candidate_without_risk(run_systems):
    pool = OnDemandPool(FixedPool("Bob Keane sank it.", "The ferry sank on Sunday.", "Tom Reed sank it."))
    [summary] = run_systems(System(pool=pool, filters_risk=True))
    assert [(record.risk, record.chosen) for record in summary.candidates] == [(1, False), (0, True)]


def test_the_on_demand_pool_grows_only_while_its_beams_have_risk(build_batch, clusters, checker):
    [grounded] = generate_pools(build_batch(clusters[1:2], min_tokens=16, max_tokens=16), "on-demand")
    assert [candidate.risk for candidate in grounded] == [0]

    prompt = "summarize: Barack Obama of Kenya was rescued from a ferry on Sunday. " * 3  # The model copies this.
    backbone = load_backbone("google-t5/t5-small", checker.hardware, prompt)
    batch = build_batch([Cluster("1", ("It rained.",))], backbone, min_tokens=16, max_tokens=16)
    [ungrounded] = generate_pools(batch, "on-demand")
    assert len(ungrounded) > 1
    assert all(candidate.risk > 0 for candidate in ungrounded[:-1])


@pytest.mark.offline
def test_lead_divides_about_220_words_among_the_documents():
    documents = [" ".join(f"Paper {name} prints its line number {line} today." for line in range(50)) for name in "AB"]
    text = extract_lead(["", *documents]).text
    assert abs(len(text.split()) - 220) <= 4
    assert text.count("Paper A") == text.count("Paper B")
    assert text.startswith(documents[0][:200])


@pytest.mark.offline
def test_lead_keeps_each_sentence_with_its_speaker():
    transcript = "Omar: I broke the build. I am sorry.\nJill: I fixed it.\nOmar: Thanks for that."
    assert extract_lead([transcript]).sentences[:3] == [
        "Omar: I broke the build.",
        "Omar: I am sorry.",
        "Jill: I fixed it.",
    ]
