"""Convert the publishers' files: `python -m benchmarks.data --sources DIR --out runs/data`."""

import csv
import json
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from xopen import xopen

from benchmarks.data import claims, clusters
from benchmarks.data.sources import MissingSourceError
from benchmarks.data.subsets import read_cut, select_rows
from benchmarks.splits import Row
from fadco.cli.runner import run_command
from fadco.options import parse_settings
from fadco_core.errors import FadcoError, raise_unless
from fadco_core.files import write_atomically

CONVERTERS: dict[str, Callable[[Path], Iterator[Row]]] = {
    "multinews_raw_val": partial(clusters.convert_multinews, split="val"),
    "multinews_raw_test": partial(clusters.convert_multinews, split="test"),
    "multinews_train": partial(clusters.convert_truncated_multinews, split="train"),
    "multinews_val": partial(clusters.convert_truncated_multinews, split="val"),
    "multinews_test": partial(clusters.convert_truncated_multinews, split="test"),
    "cnndm_train": partial(clusters.convert_cnndm, split="train"),
    "cnndm_test": partial(clusters.convert_cnndm, split="test"),
    "xsum_test": clusters.convert_xsum,
    "neus": clusters.convert_neus,
    "fewsum": clusters.convert_fewsum,
    "qmsum": clusters.convert_qmsum,
    "labels_cnndm": partial(claims.convert_qags, corpus="cnndm"),
    "labels_xsum": claims.convert_xsum_claims,
    "labels_ragtruth": partial(claims.convert_ragtruth, task="summary"),
    "labels_ragtruth_qa": partial(claims.convert_ragtruth, task="qa"),
    "labels_ragtruth_data2txt": partial(claims.convert_ragtruth, task="data2txt"),
    "labels_wice": claims.convert_wice,
    "labels_claimverify": claims.convert_claimverify,
    "labels_factcheck_gpt": claims.convert_factcheck_gpt,
    "labels_expertqa": claims.convert_expertqa,
    "labels_lfqa": claims.convert_lfqa,
    "labels_faithbench": claims.convert_faithbench,
    "labels_summedits": claims.convert_summedits,
    "labels_diasumfact": claims.convert_diasumfact,
    "labels_entities": claims.convert_xent,
    "pairs_anli": claims.convert_anli,
    "pairs_vitaminc": claims.convert_vitaminc,
    "pairs_cg2c": claims.convert_cg2c,
    "pairs_bump": claims.convert_bump,
}


@dataclass
class ConversionSettings:
    """Write NAME.jsonl.xz for each data set. An existing file is kept.

    Args:
        sources: The directory of the publishers' repositories and archives, as docs/data.md lists them.
        out: The output directory.
        names: The sets to convert, separated by commas. By default, every set whose files are in sources.
        whole: Keep every row, and not only those that the published figures were measured on.
    """

    sources: Path
    out: Path = Path("runs/data")
    names: str | None = None
    whole: bool = False


def convert_sets(settings: ConversionSettings) -> None:
    """Convert the sets that `settings` names, and print one line for each."""
    raise_unless(settings.sources.is_dir(), f"sources must be a directory, got {settings.sources}")
    names = settings.names.split(",") if settings.names else list(CONVERTERS)
    for name in names:
        raise_unless(name in CONVERTERS, f"names must be among {', '.join(CONVERTERS)}, got {name!r}")
    for name in names:
        try:
            print(f"{name}: {_convert_set(name, settings)}", flush=True)
        except MissingSourceError as error:
            if settings.names:
                raise
            print(f"{name}: skipped, since {error}")


def _convert_set(name: str, settings: ConversionSettings) -> str:
    """Write the set `name`, and return a description of the result."""
    path = settings.out / f"{name}.jsonl.xz"
    if path.exists():
        return f"kept, since {path} exists"
    digests = None if settings.whole else read_cut(name)
    try:
        converted = CONVERTERS[name](settings.sources)
        rows = list(converted) if digests is None else select_rows(converted, digests)
    except (AttributeError, LookupError, TypeError, ValueError, csv.Error) as error:
        raise FadcoError(
            f"{name}: the files in {settings.sources} do not have the expected format: {error!r}"
        ) from error
    if not rows:
        return (
            "skipped, since it has no rows"
            if digests is None
            else "skipped, since it has no measured row; try --whole true"
        )
    with write_atomically(path) as temporary_path, xopen(temporary_path, "wt", format="xz", threads=0) as stream:
        stream.writelines(json.dumps(row) + "\n" for row in rows)
    return f"{len(rows)} rows" if digests is None else f"{len(rows)} of the {len(digests)} measured rows"


def main(arguments: Sequence[str]) -> None:
    """Run the command line `arguments`."""
    run_command(lambda: convert_sets(parse_settings(ConversionSettings, arguments, "python -m benchmarks.data")))


if __name__ == "__main__":
    main(sys.argv[1:])
