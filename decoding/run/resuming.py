"""Whether a stored run can resume. Importing this loads no model library.

An output revision is a change to what a run writes for the same settings, input and models. A run records the revision
that it started at, and resumes only if no later revision affects its pending clusters.
"""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from decoding.run.directory import RunDirectory
from decoding.run.settings import MUTABLE_SETTINGS
from decoding.settings import AUDIT_SYSTEM_NAME, DEFAULT_SYSTEM_NAME
from fadco_core import run_config
from fadco_core.errors import raise_unless
from fadco_core.plugins import is_plugin_spec
lazy from lsht.checkpoint import Checkpoint

_ADDED_ABBREVIATION = re.compile(
    r"\b(?:dep|asst|assoc|natl|assn|intl|govt|secy|treas|brig|adm|spc|pfc|hon|hwy)\.", re.I
)
_DEFAULT_REWRITE_SETTINGS = {"proposals": 4, "context_tokens": 80, "extra_tokens": 20}
_LINE_BREAK = re.compile(r"[\n\r\u2028\u2029]")


class OutputRevision(NamedTuple):
    """One change to the output."""

    number: int
    reason: str
    affects: Callable[[RunDirectory, Sequence[str]], bool]
    """Whether it can change this run's output for these cluster ids."""


def _uses_salience_filter(run: RunDirectory, ids: Sequence[str]) -> bool:
    """Whether the run uses salient packing, or `grounded`'s repair, which has the same boilerplate test."""
    return DEFAULT_SYSTEM_NAME in run.record.systems or (run.record.uses_generator and run.record.packs_salient_text)


def _uses_assembled_rule(run: RunDirectory, ids: Sequence[str]) -> bool:
    return run.record.verification_rule == "assembled"


def _has_line_break(run: RunDirectory, ids: Sequence[str]) -> bool:
    return _search_texts(_LINE_BREAK, run, ids)


def _search_texts(pattern: re.Pattern[str], run: RunDirectory, ids: Sequence[str]) -> bool:
    return any(
        pattern.search(text.strip())
        for cluster in run.read_clusters(ids)
        for text in (*cluster.documents, *cluster.candidates, *cluster.references)
    )


def _has_added_abbreviation(run: RunDirectory, ids: Sequence[str]) -> bool:
    return _search_texts(_ADDED_ABBREVIATION, run, ids)


def _uses_other_generator(run: RunDirectory, ids: Sequence[str]) -> bool:
    """Whether the run generates with a model other than an LSHT or the default BART."""
    generator = run.record.generator
    is_other_name = run.record.uses_generator and generator != "facebook/bart-large-cnn"
    return is_other_name and not Checkpoint.exists_in(Path(generator))


def _trims_lsht_output(run: RunDirectory, ids: Sequence[str]) -> bool:
    record = run.record
    return record.uses_generator and record.content["search"]["trim"] and Checkpoint.exists_in(Path(record.generator))


def _customized_rewriting(run: RunDirectory, ids: Sequence[str]) -> bool:
    """Whether `grounded` took rewrite settings other than the defaults from `healing`."""
    content = run.record.content
    is_rewriting = DEFAULT_SYSTEM_NAME in run.record.systems and "rewrite" in content["mending"]["repairs"]
    return is_rewriting and any(content["healing"][key] != value for key, value in _DEFAULT_REWRITE_SETTINGS.items())


def _reads_given_text(run: RunDirectory, ids: Sequence[str]) -> bool:
    if run.record.command != "decode":
        return True
    return AUDIT_SYSTEM_NAME in run.record.systems or run.record.content["pool"]["kind"] == "given"


def _selects_content(run: RunDirectory, ids: Sequence[str]) -> bool:
    """A plug-in system may use the `mend` repairer."""
    return any(name in (DEFAULT_SYSTEM_NAME, "extract", "lead") or is_plugin_spec(name) for name in run.record.systems)


OUTPUT_REVISIONS = (
    OutputRevision(2, "salient packing keeps sentences that it dropped", _uses_salience_filter),
    OutputRevision(
        3,
        "the assembled rule judges verbatim sentences in their context and reads document structure",
        _uses_assembled_rule,
    ),
    OutputRevision(4, "wrapped lines are one sentence", _has_line_break),
    OutputRevision(
        5, "generators keep unknown tokens, follow their generation config and omit reasoning", _uses_other_generator
    ),
    OutputRevision(6, "grounded takes its rewrite settings from mending, not healing", _customized_rewriting),
    OutputRevision(7, 'abbreviations such as "Natl." do not end a sentence', _has_added_abbreviation),
    OutputRevision(8, "given texts are read as Markdown", _reads_given_text),
    OutputRevision(9, "grounded writes from selected content, and lead keeps speakers", _selects_content),
    OutputRevision(10, "verdicts respect corrections, modal labels and one-line dialogues", _uses_assembled_rule),
    OutputRevision(11, "an LSHT's incomplete last sentence is dropped", _trims_lsht_output),
)
CURRENT_OUTPUT_REVISION = OUTPUT_REVISIONS[-1].number


def find_output_changes(run: RunDirectory, ids: Sequence[str]) -> list[str]:
    """Return the reason of each revision since the run's own that affects the clusters of `ids`."""
    return [
        revision.reason
        for revision in OUTPUT_REVISIONS
        if revision.number > run.record.output_revision and revision.affects(run, ids)
    ]


def require_compatible(run: RunDirectory, record: dict[str, Any]) -> None:
    """Raise `FadcoError` unless the run that `record` describes can start or resume in `run`. This loads no model."""
    if not run.is_unstarted:
        run_config.validate_record(run.path, record, MUTABLE_SETTINGS)
    if run.has_summaries:
        run.require_consistent()
        _require_same_output(run)


def _require_same_output(run: RunDirectory) -> None:
    """Raise `FadcoError` if the run's pending clusters would be decoded differently from its finished ones."""
    if pending_ids := run.find_pending_ids(run.summaries):
        stored_revision = run.record.output_revision
        prefix = (
            f"{run.path} cannot be resumed: it has output revision {stored_revision}, "
            f"and this release writes {CURRENT_OUTPUT_REVISION}"
        )
        raise_unless(stored_revision <= CURRENT_OUTPUT_REVISION, f"{prefix}; upgrade fadco")
        reasons = find_output_changes(run, pending_ids)
        raise_unless(
            not reasons,
            f"{prefix}, in which {'; '.join(reasons)}. `report` still reads it; to decode again, choose another --out",
        )
