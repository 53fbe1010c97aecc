"""The results of `check` or `repair` for continuous integration: a JUnit XML report, and a pass rate."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from decoding.results import Summary
from decoding.run.directory import JUNIT_FILE_NAME, RunDirectory
from fadco_core.files import write_text

_ILLEGAL_XML_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class ClaimCounts(NamedTuple):
    """The totals of a run."""

    supported: int
    failed: int
    claimless_rows: int
    skipped_rows: int

    @property
    def pass_rate(self) -> float:
        """The fraction of claims that are supported. A text with no claim counts as one failure."""
        return self.supported / max(1, self.supported + self.failed + self.claimless_rows)


def count_claims(run: RunDirectory) -> ClaimCounts:
    """Count the claims of every row of `run`."""
    supported_count = claim_count = claimless_count = 0
    for summary in run.read_summaries(run.find_done_ids()):
        supported_count += sum(sentence.verdict == "supported" for sentence in summary.claims)
        claim_count += len(summary.claims)
        claimless_count += not summary.claims
    return ClaimCounts(supported_count, claim_count - supported_count, claimless_count, len(run.skipped_rows))


def write_junit(run: RunDirectory) -> None:
    """Write `junit.xml`, with a test case for each row. A skipped row or file is an error."""
    name = f"fadco.{run.record.command}"
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=name)
    for summary in run.read_summaries(run.find_done_ids()):
        seconds = f"{sum(summary.seconds.values()):.3f}"
        case = SubElement(suite, "testcase", classname=name, name=summary.id, time=seconds)
        if not summary.supported:
            SubElement(case, "failure", message=_summarize_failures(summary)).text = summary.describe_failures()
    for row in run.skipped_rows:
        case = SubElement(suite, "testcase", classname=name, name=str(row.get("id")), time="0")
        SubElement(case, "error", message=f"skipped: {row.get('reason')}").text = str(row.get("place"))
    for attribute, path in (("tests", "testcase"), ("failures", "*/failure"), ("errors", "*/error")):
        suite.set(attribute, str(len(suite.findall(path))))
    indent(root)
    content = _ILLEGAL_XML_CHARACTER.sub("\ufffd", tostring(root, encoding="unicode"))
    write_text(run.path / JUNIT_FILE_NAME, f'<?xml version="1.0" encoding="utf-8"?>\n{content}\n')


def _summarize_failures(summary: Summary) -> str:
    failed_count = sum(sentence.verdict != "supported" for sentence in summary.claims)
    return f"{failed_count} of {len(summary.claims)} claims failed" if failed_count else summary.describe_failures()
