"""The failures of a summary, each with a reason in words."""

from collections.abc import Iterator
from typing import NamedTuple

from decoding.results import Summary
from verifier.verdicts import Sentence

EMPTY_VERDICT = "empty"
_DEFAULT_REASONS = {
    "unsupported": "no passage of the sources states this",
    "contradicted": "{source} contradicts this",
    "disputed": "one source supports this, but {source} contradicts it",
}
"""By failing verdict, the reason of a sentence that has none, as in runs of release 0.1.0."""
FAILURE_VERDICTS = (*_DEFAULT_REASONS, EMPTY_VERDICT)


class Failure(NamedTuple):
    """A sentence that did not pass, or a summary that has no claim."""

    id: str
    system: str
    sentence: int | None
    """The sentence's index in its summary, or `None` for `EMPTY_VERDICT`."""
    verdict: str
    text: str
    reason: str


def get_reason(sentence: Sentence) -> str | None:
    """Return why `sentence` failed or, if it did not, any note on its verdict."""
    if sentence.reason or sentence.verdict not in _DEFAULT_REASONS:
        return sentence.reason
    source = sentence.against[0].describe_source() if sentence.against else "a source"
    return _DEFAULT_REASONS[sentence.verdict].format(source=source)


def iterate_failures(label: str, summary: Summary) -> Iterator[Failure]:
    """Yield the failures of `summary`, whose system is labeled `label`."""
    if not summary.claims:
        reason = "the summary makes no claim" if summary.sentences else "the summary is empty"
        yield Failure(summary.id, label, None, EMPTY_VERDICT, summary.summary, reason)
    for index, sentence in enumerate(summary.sentences):
        if sentence.verdict in _DEFAULT_REASONS:
            yield Failure(summary.id, label, index, sentence.verdict, sentence.text, get_reason(sentence) or "")
