"""Read case files: YAML lists of short `documents`, each with a block of three-way labeled `claims`."""

from collections.abc import Iterator
from pathlib import Path

import yaml

from fadco_core.errors import FadcoError, raise_unless
from verifier.retrieval import EvidenceIndex
from verifier.training.claim_sampling import LabeledClaim
from verifier.training.synthetic.pair import CONTRADICTED, ENTAILED, NOT_ENTAILED, UNRELATED

CASE_KIND = "case"
_LABELS = {"S": ENTAILED, "C": CONTRADICTED, "N": UNRELATED, "U": NOT_ENTAILED}


def find_case_files(directory: Path) -> list[Path]:
    """Return the YAML files in `directory`, sorted by name."""
    paths = sorted(path for path in directory.glob("*") if path.suffix.lower() in (".yaml", ".yml"))
    raise_unless(paths, f"data.cases must be a directory of .yaml files, got {directory}")
    return paths


def read_cases(path: Path) -> Iterator[LabeledClaim]:
    """Yield the claims of every case in `path`. Each line of `claims` is a label, a space and a sentence."""
    try:
        cases = yaml.safe_load(path.read_bytes())
    except yaml.YAMLError as error:
        raise FadcoError(f"{path} is not valid YAML: {' '.join(str(error).split())}") from error
    raise_unless(isinstance(cases, list), f"{path} must hold a list of cases, got {type(cases).__name__}")
    for number, case in enumerate(cases, start=1):
        match case:
            case {"documents": [_, *_] as documents, "claims": str(claims)} if all(
                isinstance(document, str) and document.strip() for document in documents
            ):
                index = EvidenceIndex(documents)
            case _:
                raise FadcoError(f"{path}, case {number}: needs `documents`, a list of texts, and `claims`, a text")
        for label, *words in filter(None, map(str.split, claims.splitlines())):
            raise_unless(
                label.upper() in _LABELS and words,
                f"{path}, case {number}: a claim must follow one of {', '.join(_LABELS)}, got {label!r}",
            )
            yield LabeledClaim(index, " ".join(words), _LABELS[label.upper()], CASE_KIND)
