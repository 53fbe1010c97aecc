"""Units of measure and currencies, by their English spellings."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple


class Unit(NamedTuple):
    """A value in this unit is `value * factor + offset` in the base unit of `dimension`."""

    dimension: str
    factor: float = 1.0
    offset: float = 0.0


PERCENT = Unit("percent")
TEMPERATURE = "temperature"
CURRENCY_SYMBOLS = {"$": Unit("dollar"), "£": Unit("sterling"), "€": Unit("euro"), "¥": Unit("yen"), "₹": Unit("rupee")}

# In SI units. Importing scipy.constants for them would add 0.6 s to every command.
_INCH, _FOOT, _MILE, _POUND = 0.0254, 0.3048, 1609.344, 0.45359237
_HOUR, _DAY, _YEAR = 3600, 86_400, 365 * 86_400


@cache
def get_units() -> dict[str, list[Unit]]:
    """Map each lower-case spelling, in the singular and the plural, to its units. "pounds" has two."""
    factors: dict[str, dict[str, float]] = {
        "length": {
            "mm, millimeter, millimetre": 1e-3,
            "cm, centimeter, centimetre": 1e-2,
            "m, meter, metre": 1,
            "km, kilometer, kilometre": 1e3,
            "inch, inches": _INCH,
            "ft, foot, feet": _FOOT,
            "yd, yard": 3 * _FOOT,
            "mi, mile": _MILE,
        },
        "area": {
            "m2, m², square meter, square metre": 1,
            "km2, km², sq km, square kilometer, square kilometre": 1e6,
            "sq ft, square foot, square feet": _FOOT**2,
            "sq mi, square mile": _MILE**2,
            "acre": 43_560 * _FOOT**2,
            "ha, hectare": 1e4,
        },
        "volume": {
            "ml, milliliter, millilitre": 1e-6,
            "l, liter, litre": 1e-3,
            "gallon": 231 * _INCH**3,
        },
        "mass": {
            "mcg, μg, µg, microgram": 1e-9,
            "mg, milligram": 1e-6,
            "g, gram": 1e-3,
            "kg, kilo, kilogram": 1,
            "ton, tonne, metric ton": 1e3,
            "ton, short ton": 2000 * _POUND,
            "oz, ounce": _POUND / 16,
            "lb, pound": _POUND,
        },
        "duration": {
            "ms, millisecond": 1e-3,
            "s, sec, second": 1,
            "min, minute": 60,
            "h, hr, hour": _HOUR,
            "day": _DAY,
            "week": 7 * _DAY,
            "month": _YEAR / 12,
            "yr, year": _YEAR,
            "decade": 10 * _YEAR,
            "century, centuries": 100 * _YEAR,
        },
        "speed": {
            "km/h, kph, kmh, kilometers per hour, kilometres per hour": 1e3 / _HOUR,
            "mph, miles per hour, miles an hour": _MILE / _HOUR,
            "knot": 1852 / _HOUR,
        },
        "data": {
            "byte": 1,
            "kb, kilobyte": 1e3,
            "mb, megabyte": 1e6,
            "gb, gigabyte": 1e9,
            "tb, terabyte": 1e12,
        },
        "power": {"watt": 1, "kw, kilowatt": 1e3, "mw, megawatt": 1e6, "gw, gigawatt": 1e9},
        "percent": {"%, percent, per cent, pct, percentage point": 1, "bps, basis point": 0.01},
        "dollar": {"usd, dollar": 1, "cent": 0.01},
        "sterling": {"gbp, pound": 1, "pence": 0.01},
        "euro": {"eur, euro": 1, "cent": 0.01},
        "yen": {"jpy, yen": 1},
        "rupee": {"inr, rupee": 1},
    }
    spellings = [
        (names, Unit(dimension, factor)) for dimension in factors for names, factor in factors[dimension].items()
    ]
    fahrenheit = 5 / 9
    spellings += [
        ("°c, ° c, celsius, degrees celsius, degrees c", Unit(TEMPERATURE)),
        ("°f, ° f, fahrenheit, degrees fahrenheit, degrees f", Unit(TEMPERATURE, fahrenheit, -32 * fahrenheit)),
    ]
    units = defaultdict(list)
    for names, unit in spellings:
        for name in names.split(", "):
            for spelling in (name, f"{name}s") if len(name) > 1 and name[-1].isalpha() else (name,):
                units[spelling].append(unit)
    return dict(units)
