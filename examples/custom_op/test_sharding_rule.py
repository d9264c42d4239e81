"""Testing the sharding rule of a custom op: `fusion-harness test -n 4 examples/custom_op`."""

import pytest
import torch
from torch.distributed.tensor import Partial, Replicate, Shard
from torch.distributed.tensor.experimental import register_sharding

from harness import ValidationError


def define_row_energy(name, rule):
    """An op that gives the weighted sum of squares of each row. Each rule needs an op of its own."""

    @torch.library.custom_op(f"example::{name}", mutates_args=())
    def row_energy(x: torch.Tensor, weight: torch.Tensor) -> torch.Tensor:
        return (x * x * weight).sum(1)

    @row_energy.register_fake
    def _(x, weight):
        return x.new_empty(x.shape[0])

    def backward(ctx, grad):
        x, weight = ctx.saved_tensors
        return 2 * x * weight * grad[:, None], (x * x * grad[:, None]).sum(0)

    row_energy.register_autograd(
        backward, setup_context=lambda ctx, inputs, output: ctx.save_for_backward(*inputs)
    )
    op = getattr(torch.ops.example, name).default
    register_sharding(op)(lambda x, weight: rule)
    return op


# Each line gives the result's placement, then those of x and weight.
RULE = [
    ([Replicate()], [Replicate(), Replicate()]),
    ([Shard(0)], [Shard(0), Replicate()]),
    ([Partial()], [Shard(1), Shard(0)]),
    ([Partial()], [Replicate(), Partial()]),  # the op is linear in the weight
]
# It is not linear in x. A test that only shards its inputs never reaches this line.
WRONG_RULE = [*RULE, ([Partial()], [Partial(), Replicate()])]

row_energy = define_row_energy("row_energy", RULE)
careless_row_energy = define_row_energy("careless_row_energy", WRONG_RULE)


def test_the_rule_is_right(spmd):
    torch.manual_seed(0)
    report = spmd.validate_op(row_energy, torch.randn(5, 8), torch.randn(8))
    assert report.forms == ("call", "gradient")


def test_a_wrong_rule_is_caught(spmd):
    torch.manual_seed(0)
    with pytest.raises(ValidationError, match=r'args\[0\]  float32\[5, 8\]  \[Partial\("sum"\)\]') as caught:
        spmd.validate_op(careless_row_energy, torch.randn(5, 8), torch.randn(8))
    print(caught.value)
