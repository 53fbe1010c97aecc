"""The factors of the units of measure."""

import pytest
from scipy import constants

from verifier.checks.units import get_units

_SCIPY_NAMES = "inch foot yard mile acre hectare liter gallon gram ounce pound minute hour day week year kmh mph knot"


@pytest.mark.parametrize("name", [*_SCIPY_NAMES.split(), "metric_ton", "short_ton"])
def test_factor_matches_scipy(name):
    assert get_units()[name.replace("_", " ")][0].factor == pytest.approx(getattr(constants, name))
