"""Mistakes in gradient accumulation are named by the weights that the microbatches got."""

import pytest
import torch
import torch.distributed as dist
from torch import nn

from harness import DeviceMesh
from harness.errors import ValidationError

pytestmark = pytest.mark.mpi(min_size=4)


def train(model, batches, after_backward=lambda number, gradient: None, before_step=lambda: None):
    optimizer = torch.optim.SGD(model.parameters(), lr=0.1)
    for microbatches in batches:
        for number, rows in enumerate(microbatches):
            model(rows).float().square().sum().backward()
            after_backward(number, model[0].weight.grad)
        before_step()
        nn.utils.clip_grad_norm_(model.parameters(), 0.1)
        optimizer.step()
        optimizer.zero_grad()


def reduce_each_time(number, gradient):
    if number < 2:
        dist.all_reduce(gradient)


MISTAKES = {
    "reduced at every backward": (reduce_each_time, 'counts 4 times as much as the next, .* axis "dp"'),
    "microbatch lost": (lambda number, grad: number or grad.zero_(), "lacks the term of microbatch 1 of 3"),
    "microbatches weigh differently": (lambda number, grad: number or grad.mul_(0.4), r"as 0\.\d+, 1, "),
}


@pytest.mark.parametrize(("width", "dtype"), [(4, torch.float32), (96, torch.float32), (32, torch.float64)])
@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_is_named(spmd, cause, width, dtype):
    spmd.torch_mesh(DeviceMesh(range(spmd.size), "dp"))
    torch.manual_seed(0)
    batches = torch.randn(1, 3, 4 * spmd.size, width, dtype=dtype)
    model = nn.Sequential(nn.Linear(width, width), nn.Tanh(), nn.Linear(width, 3)).to(dtype)
    mistake, words = MISTAKES[cause]

    def parallel(model):
        def reduce():
            for parameter in model.parameters():
                dist.all_reduce(parameter.grad)

        train(model, batches.chunk(spmd.size, 2)[spmd.rank], mistake, reduce)

    with pytest.raises(ValidationError, match=f"^step 1: the gradient of 0.weight .*{words}") as raised:
        spmd.validate_training(model, lambda model: train(model, batches), parallel)
    assert raised.value.cause == cause


def test_a_gradient_that_is_no_sum_of_the_terms_gets_no_such_cause(spmd):
    spmd.init_process_group()
    torch.manual_seed(0)
    batches = torch.randn(1, 3, 4, 8)
    model = nn.Sequential(nn.Linear(8, 8), nn.Tanh(), nn.Linear(8, 3))
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 0\.weight is wrong\n") as raised:
        spmd.validate_training(
            model,
            lambda model: train(model, batches),
            lambda model: train(model, batches, lambda number, gradient: gradient[0].neg_()),
        )
    assert raised.value.cause is None
