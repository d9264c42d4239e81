"""These optimizers get each rank's own gradient, and reduce it inside their step."""

import pytest
import torch
import torch.distributed as dist
from torch import nn

from harness import ValidationError
from tests.training.programs.catalogue import Setting
from tests.training.programs.model import VOCABULARY, train

pytestmark = pytest.mark.mpi(min_size=4)


class Sliced(torch.optim.Optimizer):
    """Each rank updates a slice of every parameter, between a reduce-scatter and an all-gather."""

    def __init__(self, parameters, rule, group=None, bug=None, lr=0.01):
        super().__init__(parameters, {"lr": lr})
        self.rule, self.group, self.bug = rule, group, bug

    @torch.no_grad()
    def step(self):
        for parameter in self.param_groups[0]["params"]:
            weights, gradient = parameter.view(-1), parameter.grad.view(-1)
            own = weights
            if self.group:
                own, gradient = weights.chunk(4)[self.group.rank()], self.reduce(gradient)
            state = self.state[parameter]
            state["mean"] = 0.9 * state.get("mean", 0) + 0.1 * gradient
            state["square"] = 0.99 * state.get("square", 0) + 0.01 * gradient.square()
            scale = state["square"].sqrt() + 1e-8 if self.rule == "adam" else 0.01
            own -= self.param_groups[0]["lr"] * state["mean"] / scale
            if self.group and self.bug != "no gather":
                dist.all_gather_into_tensor(weights, own.clone(), self.group)

    def reduce(self, gradient):
        total = torch.empty_like(gradient.chunk(4)[0])
        lost = self.bug == "a term lost" and self.group.rank() == 2
        dist.reduce_scatter_tensor(total, gradient * (not lost), group=self.group)
        if self.bug == "no reduction":
            return gradient.chunk(4)[self.group.rank()]
        return total if self.bug == "no divisor" else total / 4


def check(spmd, rule, dtype=torch.float32, *, large=False, bug=None, lr=0.01, seed=0, **options):
    torch.manual_seed(seed)
    s = Setting(spmd, dtype, steps=2)
    mesh = s.mesh(dp=4)
    small = nn.Sequential(nn.Embedding(VOCABULARY, 16), nn.LayerNorm(16), nn.Linear(16, VOCABULARY))

    def parallel(model):
        optimizer = Sliced(model.parameters(), rule, mesh.get_group(), bug, lr)
        return train(model, s.split(mesh), optimizer=optimizer, over=mesh, **options)

    single = s.single(optimizer=lambda parameters: Sliced(parameters, rule, lr=lr))
    spmd.validate_training(s.model() if large else small.to(dtype), single, parallel)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("rule", ["sgd", "adam"])
def test_a_right_one_passes(spmd, rule, dtype):
    check(spmd, rule, dtype, large=True)
    assert "reduces gradients in its step" in " ".join(spmd.outcomes[-1].notes)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize(
    ("rule", "bug"),
    [("sgd", "no divisor"), ("sgd", "a term lost"), ("adam", "a term lost"), ("adam", "no reduction")],
)
def test_a_wrong_reduction_shows_in_the_update(spmd, rule, bug, dtype):
    with pytest.raises(ValidationError, match=r"(?s)^step 1: the update of .* the step has to reduce itself"):
        check(spmd, rule, dtype, bug=bug)


def test_replicas_that_come_out_unlike_fail(spmd):
    with pytest.raises(ValidationError, match=r"(?s)^step 1: .* doesn't give the replicas one update"):
        check(spmd, "adam", bug="no gather")


def test_a_step_that_moves_nothing_excuses_nothing(spmd):
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of .* never reduced"):
        check(spmd, "adam", bug="no reduction", lr=0.0)


def test_a_wrong_term_shows_in_the_gradient(spmd):
    spoil = [lambda model: model[1].weight.grad.mul_(1 + (spmd.rank == 3))]
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 1\.weight is wrong"):
        check(spmd, "adam", before_step=spoil)
