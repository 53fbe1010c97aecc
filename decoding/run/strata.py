"""Disagreement strata, and sampling evenly from them (Pandey and Singh 2026, section 11.2)."""

from collections.abc import Mapping
from itertools import chain, zip_longest

import numpy as np

from decoding.run.settings import StrataSettings

STRATUM_NAMES = ("low", "medium", "high")


def get_stratum(disagreement: float, settings: StrataSettings) -> str:
    """Return the stratum of a cluster with this `disagreement`."""
    return STRATUM_NAMES[(disagreement >= settings.medium) + (disagreement >= settings.high)]


def sample_strata(strata: Mapping[str, str], size: int, seed: int) -> set[str]:
    """Return `size` ids, drawn round-robin from the strata that are not exhausted."""
    random = np.random.default_rng(seed)
    shuffled = [random.permutation([id for id in strata if strata[id] == name]).tolist() for name in STRATUM_NAMES]
    return set([id for id in chain(*zip_longest(*shuffled)) if id is not None][:size])
