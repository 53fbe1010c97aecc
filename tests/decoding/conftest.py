"""Fixtures for running systems on fakes and on small real models."""

import pytest

from decoding.backbones.loading import load_backbone
from decoding.context.batch import BatchContext
from decoding.context.generation import TextGenerator
from decoding.pipeline import Pipeline
from decoding.settings import DecodingConfig, PackingSettings, SearchSettings
from decoding.systems import SystemCatalog
from fadco_core.corpus.cluster import Cluster
from tests.fakes import ScriptedBackbone
from tests.helpers import FERRY_DOCUMENTS


@pytest.fixture
def run_systems(fake_checker):
    """Return a function that runs systems on fakes, and returns their summaries of one cluster."""

    def summarize_cluster(*systems, backbone=None, **settings):
        config = DecodingConfig(**settings)
        catalog = SystemCatalog(config)
        resolved = {str(index): catalog.resolve_system(system) for index, system in enumerate(systems)}
        generator = TextGenerator(backbone or ScriptedBackbone(), config.packing, config.search)
        return Pipeline(resolved, fake_checker, generator).summarize_batch([Cluster("ferry", FERRY_DOCUMENTS)])

    return summarize_cluster


@pytest.fixture(scope="session")
def t5_backbone(checker):
    return load_backbone("google-t5/t5-small", checker.hardware)


@pytest.fixture(scope="session")
def build_batch(t5_backbone, checker):
    """Return a function that builds a `BatchContext` on real models."""

    def build_context(clusters, backbone=t5_backbone, **search):
        generator = TextGenerator(backbone, PackingSettings(), SearchSettings(**{"max_tokens": 100} | search))
        return BatchContext(clusters, checker, generator)

    return build_context
