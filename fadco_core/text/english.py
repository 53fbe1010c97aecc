"""spaCy's English stop words and abbreviations (MIT licence), stored as data because importing spaCy takes seconds."""

import json
from functools import cache
from pathlib import Path
from typing import Literal


@cache
def load_word_list(name: Literal["stop_words", "abbreviations"]) -> frozenset[str]:
    """Return the list `name`. An abbreviation includes its period."""
    return frozenset(json.loads((Path(__file__).parent / "data/english.json").read_bytes())[name])
