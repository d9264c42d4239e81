"""Expert parallelism. Routing is uneven, and the last two experts, which share a rank, get no token."""

import torch
from torch import nn

from tests.training.programs.catalogue import program
from tests.training.programs.collectives import all_reduce, all_to_all, identity, paired
from tests.training.programs.model import WIDTH, reduce_gradients, train

EXPERTS = 8


class Mixture(nn.Module):
    def __init__(self):
        super().__init__()
        self.router = nn.Linear(WIDTH, EXPERTS, bias=False)
        self.experts = nn.ModuleDict({str(number): nn.Linear(WIDTH, WIDTH) for number in range(EXPERTS)})

    def route(self, x):
        logits = self.router(x).float() + torch.tensor([0.5, 0, 0, 0, 0, -0.5, -1e4, -1e4])
        return logits.softmax(-1).to(x.dtype).max(-1)

    def run_experts(self, x, chosen):
        output = x * 0
        for number, expert in self.experts.items():
            if len(rows := (chosen == int(number)).nonzero()[:, 0]):
                output = output.index_add(0, rows, expert(x[rows]))
        return output

    def forward(self, x):
        weights, chosen = self.route(rows := x.flatten(0, 1))
        return (self.run_experts(rows, chosen) * weights[:, None]).view_as(x)


def own_experts(model, rank):
    mixture = model.blocks["0"].mlp
    for name in [name for name in mixture.experts if int(name) // 2 != rank]:
        del mixture.experts[name]
    return mixture


def dispatch(mixture, mesh, *, restores_order=True):
    def run_experts(x, chosen):
        order = chosen.argsort(stable=True)
        counts = (chosen // 2).bincount(minlength=4)
        sent, received = counts.tolist(), all_to_all(mesh)(counts).tolist()
        there, back = all_to_all(mesh, received, sent), all_to_all(mesh, sent, received)
        output = Mixture.run_experts(mixture, paired(there, back)(x[order]), there(chosen[order]))
        return paired(back, there)(output)[order.argsort() if restores_order else order]

    mixture.run_experts = run_experts


def average_gradients(mesh, *, divides_experts=True):
    """An expert's gradient is already the sum over all ranks' tokens."""

    def divide(model):
        for name, parameter in model.named_parameters():
            if "experts" in name and parameter.grad is not None and divides_experts:
                parameter.grad /= mesh.size()

    return [reduce_gradients(mesh, only=lambda name: "experts" not in name), divide]


@program(
    "the experts' gradients are not divided by the number of ranks",
    "gradient",
    "blocks.0.mlp.experts.*",
    "reduced twice",
)
def experts_all_to_all(s, bug):
    mesh = s.mesh(ep=4)

    def parallel(model):
        dispatch(own_experts(model, s.rank), mesh)
        return train(
            model, s.split(mesh), before_step=average_gradients(mesh, divides_experts=not bug), over=mesh
        )

    return s.model(mlp=Mixture), s.single(), parallel


@program(
    "tokens are put back by the permutation and not its inverse",
    "output",
    "blocks.0.mlp",
    dtype=torch.bfloat16,
)
def experts_bfloat16(s, bug):
    mesh = s.mesh(ep=4)

    def parallel(model):
        dispatch(own_experts(model, s.rank), mesh, restores_order=not bug)
        return train(model, s.split(mesh), before_step=average_gradients(mesh), over=mesh)

    return s.model(mlp=Mixture), s.single(), parallel


@program("the router's gradient is never reduced", "gradient", "blocks.0.mlp.router", "never reduced")
def experts_all_reduce(s, bug):
    mesh = s.mesh(ep=4)

    def parallel(model):
        mixture = own_experts(model, s.rank)
        mixture.register_forward_pre_hook(lambda _, args: paired(identity, all_reduce(mesh))(args[0]))
        mixture.register_forward_hook(lambda _, __, output: paired(all_reduce(mesh), identity)(output))
        reducing = [] if bug else [reduce_gradients(mesh, mean=False, only=lambda name: "router" in name)]
        return train(model, s.batches, before_step=reducing)

    return s.model(mlp=Mixture), s.single(), parallel
