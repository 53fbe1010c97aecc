"""Token-budget batches and their shards."""

from itertools import islice

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from fadco_core.training.batching import build_epoch_batches, iterate_batches, shard_batch


@given(
    st.lists(st.tuples(st.integers(1, 300), st.integers(1, 60)), min_size=1, max_size=60),
    st.integers(1, 900),
    st.integers(1, 4),
    st.integers(1, 3),
)
def test_batches_respect_the_token_limit_and_shard_each_example_once(
    lengths, max_tokens, world_size, accumulation_steps
):
    lengths = np.array(lengths)
    batches = build_epoch_batches(lengths, max_tokens, 0, 0)
    assert all(len(batch) == 1 or len(batch) * lengths[batch].max(0).sum() <= max_tokens for batch in batches)
    rank_shards = [
        [shard for batch in batches for shard in shard_batch(batch, rank, world_size, accumulation_steps)]
        for rank in range(world_size)
    ]
    assert {len(shards) for shards in rank_shards} == {len(batches) * accumulation_steps}
    assert sorted(
        index for shards in rank_shards for shard in shards if shard.weight for index in shard.indices
    ) == list(range(len(lengths)))


def test_each_epoch_is_reshuffled():
    batches = [batch.tolist() for batch in islice(iterate_batches(np.ones((30, 1), dtype=int), 10, 0), 6)]
    assert batches[:3] != batches[3:]
