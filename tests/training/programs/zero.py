"""ZeRO-style optimizers, which shard the state and work on flat copies of the parameters."""

import torch
from torch import nn
from torch.distributed.optim import ZeroRedundancyOptimizer
from torch.nn import functional as F
from torch.nn.parallel import DistributedDataParallel

from tests.training.programs.catalogue import program
from tests.training.programs.collectives import all_gather, own_chunk, reduce_scatter
from tests.training.programs.megatron import cut_blocks
from tests.training.programs.model import adamw, train

#: The flat buffer is padded to a multiple of this for each rank, so shards begin in the middle of rows.
ALIGNMENT = 7


class Flat:
    """This keeps a float32 copy of one rank's range of the flattened parameters."""

    def __init__(self, parameters, mesh):
        self.parameters, self.mesh = list(parameters), mesh
        self.shard = nn.Parameter(own_chunk(mesh, 0)(self.flatten(one.detach() for one in self.parameters)))

    def flatten(self, tensors):
        flat = torch.cat([one.float().flatten() for one in tensors])
        return F.pad(flat, (0, -len(flat) % (ALIGNMENT * self.mesh.size())))

    def reduce(self, _):
        gradients = [torch.zeros_like(one) if one.grad is None else one.grad for one in self.parameters]
        self.shard.grad = reduce_scatter(self.mesh, 0)(self.flatten(gradients)) / self.mesh.size()

    def gather(self, _, skipped=None):
        flat = all_gather(self.mesh, 0)(self.shard.detach())
        for parameter in self.parameters:
            if parameter is not skipped:
                parameter.data.copy_(flat[: parameter.numel()].view_as(parameter))
            flat = flat[parameter.numel() :]

    def train(self, model, batches, gather=None):
        after = [gather or self.gather]
        return train(
            model,
            batches,
            optimizer=adamw([self.shard]),
            before_step=[self.reduce],
            after_step=after,
            over=self.mesh,
        )


@program("one parameter is left out of the all-gather", "weights", "blocks.0.attn.out", "stale weights")
def flat_optimizer(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        flat, skipped = Flat(model.parameters(), mesh), model.blocks["0"].attn.out.weight if bug else None
        return flat.train(model, s.split(mesh), lambda model: flat.gather(model, skipped))

    return s.model(), s.single(), parallel


@program("weight decay reaches a frozen parameter", "update", "position", "frozen parameter")
def flat_optimizer_frozen(s, bug):
    mesh, module = s.mesh(dp=4), s.model()
    module.position.requires_grad_(False)

    def parallel(model):
        return Flat([one for one in model.parameters() if one.requires_grad or bug], mesh).train(
            model, s.split(mesh)
        )

    return (
        module,
        s.single(optimizer=lambda parameters: adamw([p for p in parameters if p.requires_grad])),
        parallel,
    )


@program("the last bucket is left out of the optimizer", "gradient", "head", "never updated", torch.bfloat16)
def flat_optimizer_megatron(s, bug):
    mesh = s.mesh(dp=2, tp=2)

    def single(model):
        masters = [nn.Parameter(one.detach().float()) for one in model.parameters()]

        def copy_gradients(model):
            for master, parameter in zip(masters, model.parameters(), strict=True):
                master.grad = parameter.grad.float()

        def copy_weights(model):
            for master, parameter in zip(masters, model.parameters(), strict=True):
                parameter.data.copy_(master)

        return train(
            model,
            s.batches,
            optimizer=adamw(masters),
            before_step=[copy_gradients],
            after_step=[copy_weights],
        )

    def parallel(model):
        parameters = list(cut_blocks(model, mesh["tp"]).parameters())
        return Flat(parameters[: -1 if bug else None], mesh["dp"]).train(model, s.split(mesh["dp"]))

    return s.model(), single, parallel


@program("the sharded optimizer loses a group's weight decay", "update", "embed", "optimizer settings")
def zero_redundancy_optimizer(s, bug):
    mesh = s.mesh(dp=4)
    settings = {"lr": 3e-3, "weight_decay": 0.1}

    def parallel(model):
        given = {"lr": 3e-3} if bug else settings
        optimizer = ZeroRedundancyOptimizer(model.parameters(), torch.optim.AdamW, **given)
        return train(DistributedDataParallel(model), s.split(mesh), optimizer=optimizer, over=mesh)

    return (
        s.model(),
        s.single(optimizer=lambda parameters: torch.optim.AdamW(parameters, **settings)),
        parallel,
    )
