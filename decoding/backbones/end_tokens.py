"""Present a model's several end-of-sequence ids to search as one."""

from torch import Tensor

from fadco_core.errors import raise_unless


def collect_end_ids(model_name: str, *declarations: int | list[int] | None) -> list[int]:
    """Return the distinct ids in `declarations`, each an `eos_token_id` value. Search uses the first."""
    ids = [id for value in declarations for id in (value if isinstance(value, list) else [value]) if id is not None]
    raise_unless(ids, f"{model_name} declares no eos_token_id")
    return list(dict.fromkeys(ids))


def merge_end_probabilities(log_probabilities: Tensor, end_ids: list[int]) -> Tensor:
    """Assign the highest probability among `end_ids` to the first, in place. The backbone must ban the others.

    With their sum, greedy search could stop earlier than `generate` does.
    """
    if len(end_ids) > 1:
        log_probabilities[..., end_ids[0]] = log_probabilities[..., end_ids].amax(-1)
    return log_probabilities
