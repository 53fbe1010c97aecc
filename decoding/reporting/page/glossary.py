"""What the page says about each built-in system, check and repair action."""

from typing import NamedTuple

SYSTEM_DESCRIPTIONS = {
    "grounded": "Writes from content selected across all sources, and repairs what fails.",
    "extract": "Selects sentences from all of the sources, with no generator.",
    "lead": "Copies the opening of each document. A baseline.",
    "given": "The summary that the input provides, verified and unchanged.",
    "repair": "The text that the input provides, changed only where it failed.",
    "delete-only": "Removes the failed sentences of beam-block's summary. A baseline for repair.",
    "greedy": "Takes the generator's most likely token at each step.",
    "beam": "Takes the most likely result of beam search.",
    "beam-block": "Takes the most likely result of a beam search that repeats no phrase.",
    "rerank-rep": "Selects among the beams by likelihood, with a penalty for repetition.",
    "rerank-verifier": "Selects among the beams by likelihood, support and contradiction.",
    "posthoc": "Takes beam's summary, and marks it as rejected if a sentence fails or it is repetitive.",
    "constrained": "Selects from a pool of candidates under constraints on support, contradiction and repetition.",
    "constrained-heal": "Selects as constrained does, and then rewrites failed sentences. Those that still fail stay.",
    "best-proba": "Selects the most likely of a large pool of candidates.",
    "entailment": "Selects the candidate with the highest mean support from a large pool.",
    "nehr": "Selects the candidate with the fewest names, numbers and dates that the sources lack, from a large pool.",
}
CHECK_DESCRIPTIONS = {
    "holds": "Whether the mean difference has the sign that Pandey and Singh (2026) expect, significant or not.",
    "difference": "The first system minus the second, with the paired sign-flip test.",
    "accuracy": "The share of rows whose verdict matches the label. Higher is better.",
    "balanced_accuracy": "The mean of the accuracies on true and on false rows. Higher is better, and 50 is chance.",
    "auc": "How often a true row has more support than a false one. Higher is better, and 50 is chance.",
    "calibration_error": "The mean gap between the support and the share of true rows at it. Lower is better.",
}
"""By column of `build_check_tables`."""


class ActionInfo(NamedTuple):
    """How a repair action is displayed."""

    title: str
    default_reason: str = "the sentence did not pass"
    """For a log entry that has no reason, as in runs of release 0.1.0."""


_ACTIONS = {
    "clean": ActionInfo("Cleaned up"),
    "introduce": ActionInfo("Full name given"),
    "cite": ActionInfo("Citation corrected"),
    "swap": ActionInfo("Corrected from the source"),
    "cut": ActionInfo("Clause removed"),
    "rewrite": ActionInfo("Rewritten"),
    "quote": ActionInfo("Source sentence used"),
    "delete": ActionInfo("Deleted"),
    "restore": ActionInfo("Restored"),
    "attribute": ActionInfo("Attributed", "the sources disagree"),
    "trim": ActionInfo("Trimmed", "the summary repeats itself"),
    "rejected": ActionInfo("Left unchanged", "no rewrite was good enough to replace it"),
    "redraft": ActionInfo("Rest of the draft written again", "it followed a sentence that was replaced"),
    "reorder": ActionInfo("Reordered", "quoted sentences follow the order of their sources"),
}


def describe_system(name: str) -> str:
    """Return a sentence about the system `name`, which may be a plug-in."""
    return SYSTEM_DESCRIPTIONS.get(name, "A plug-in system. Its own code defines it.")


def get_action_info(action: str) -> ActionInfo:
    """Return how to display `action`, which may be a plug-in repairer's own."""
    return _ACTIONS.get(action) or ActionInfo(action, "the repairer logged none")
