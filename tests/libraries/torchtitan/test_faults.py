"""Each test expects a fault of torchtitan 0.4.0, whose reproducer is in docs/findings/torchtitan."""

import pytest
import torch
import torch.distributed as dist

pytest.importorskip("torchtitan")

from harness import ValidationError
from tests.libraries.torchtitan.training import batches_for, check, engine_for, initialize, train


@pytest.mark.parametrize(
    ("family", "parameter"),
    [
        ("deepseek_v3_mtp", r"mtp_layers\.0\.eh_proj\.weight"),
        ("deepseek_v4", r"\S*hc_\w+\.hc_\w+"),
        ("qwen3_5_moe", r"layers\.0\.attention_norm\.weight"),
    ],
    ids=["mtp-projection", "hyper-connections", "norms"],
)
def test_a_gradient_is_doubled_without_sequence_parallelism(spmd, family, parameter):
    degrees = {"tensor_parallel_degree": 2, "expert_parallel_degree": 2, "enable_sequence_parallel": False}
    with pytest.raises(ValidationError, match=f"step 1: the gradient of {parameter} is wrong"):
        check(spmd, family, chunks=0, steps=1, **degrees)


@pytest.mark.parametrize(("axes", "agree"), [(("pp",), True), (("pp", "dp_shard"), False)])
def test_hash_routing_differs_between_ranks_with_seeds_of_their_own(spmd, axes, agree):
    """CPU offloading demands the second choice of axes."""
    engine = engine_for(spmd, "deepseek_v4", seed_axes=axes)
    initialize(engine)
    table = engine.model_parts[0].layers["0"].feed_forward.router.tid2eid
    tables = [torch.empty_like(table) for _ in range(spmd.size)]
    dist.all_gather(tables, table)
    assert torch.equal(tables[0], tables[1]) == agree


def test_the_largest_loss_is_below_the_mean_under_context_parallelism(spmd):
    engine = engine_for(spmd, "llama3", context_parallel_degree=2)
    initialize(engine)
    (logged,) = train(engine, batches_for(engine, engine.model_parts[0], steps=1))
    assert logged.max_loss < 0.75 * logged.loss
