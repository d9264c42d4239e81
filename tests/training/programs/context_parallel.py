"""Context parallelism: each rank has some positions of every sequence."""

import torch
from torch.nn import functional as F

from tests.training.programs.catalogue import program
from tests.training.programs.collectives import all_gather, all_to_all, paired, reduce_scatter
from tests.training.programs.model import LENGTH, reduce_gradients, train


def zigzag_order(ranks):
    chunks = torch.arange(LENGTH).chunk(2 * ranks)
    return torch.stack([torch.cat([chunks[rank], chunks[-1 - rank]]) for rank in range(ranks)])


def with_zigzag(model, mesh, batches, order_of_keys):
    """Return this rank's part of the batches."""
    mine = model.positions = zigzag_order(mesh.size())[mesh.get_local_rank()]
    gather = paired(all_gather(mesh, 2), reduce_scatter(mesh, 2))

    def attend(q, k, v):
        return F.scaled_dot_product_attention(q, gather(k), gather(v), mine[:, None] >= order_of_keys)

    model.blocks["0"].attn.attend = attend
    return [(tokens[:, mine], labels[:, mine]) for tokens, labels in batches]


@program("the causal mask takes the gathered keys to be in order", "output", "blocks.0.attn.out")
def zigzag(s, bug):
    mesh = s.mesh(cp=4)

    def parallel(model):
        batches = with_zigzag(
            model, mesh, s.batches, torch.arange(LENGTH) if bug else zigzag_order(4).flatten()
        )
        return train(model, batches, before_step=[reduce_gradients(mesh)], over=mesh)

    return s.model(), s.single(), parallel


@program(
    "gradients are averaged over the data axis only", "gradient", "head", "never reduced", torch.bfloat16
)
def zigzag_data_parallel(s, bug):
    line, mesh = s.mesh(world=4), s.mesh(dp=2, cp=2)

    def parallel(model):
        batches = with_zigzag(model, mesh["cp"], s.split(mesh["dp"]), zigzag_order(2).flatten())
        return train(model, batches, before_step=[reduce_gradients(mesh["dp"] if bug else line)], over=line)

    return s.model(), s.single(), parallel


@program("the all-to-all scrambles the batch", "output", "blocks.0.attn.out")
def ulysses(s, bug):
    mesh = s.mesh(cp=4)
    exchange = paired(all_to_all(mesh), all_to_all(mesh))

    def to_own_head(x):
        parts = exchange(x.transpose(0, 1))
        return (parts if bug else parts.transpose(0, 1)).reshape(len(x), 1, LENGTH, -1)

    def attend(q, k, v):
        output = F.scaled_dot_product_attention(*map(to_own_head, (q, k, v)), is_causal=True)
        return exchange(output[:, 0].unflatten(1, (4, -1)).transpose(0, 1)).transpose(0, 1)

    def parallel(model):
        model.positions, model.blocks["0"].attn.attend = model.positions.chunk(4)[s.rank], attend
        return train(model, s.split(mesh, 1), before_step=[reduce_gradients(mesh)], over=mesh)

    return s.model(), s.single(), parallel
