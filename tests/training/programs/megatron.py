"""Megatron-style layers, on plain sliced parameters with raw collectives."""

from functools import partial

import torch
from torch import nn
from torch.nn import functional as F

from tests.training.programs.catalogue import program
from tests.training.programs.collectives import (
    all_gather,
    all_reduce,
    identity,
    own_chunk,
    paired,
    reduce_scatter,
)
from tests.training.programs.model import MLP, clip, clip_sharded, reduce_gradients, sgd, train

COLUMNS, ROWS = ("attn.q", "attn.k", "attn.v", "attn.qkv", "mlp.up"), ("attn.out", "mlp.down")


class Column(nn.Module):
    def __init__(self, linear, cut, enter):
        super().__init__()
        self.weight, self.bias = (
            nn.Parameter(cut(one.detach()).clone()) for one in (linear.weight, linear.bias)
        )
        self.enter = enter

    def forward(self, x):
        return F.linear(self.enter(x), self.weight, self.bias)


class Row(nn.Module):
    def __init__(self, linear, cut, leave):
        super().__init__()
        self.weight, self.bias = nn.Parameter(cut(linear.weight.detach().T).T.clone()), linear.bias
        self.leave = leave

    def forward(self, x):
        return self.leave(F.linear(x, self.weight)) + self.bias


def packed(mesh, parts):
    """Return a cut that takes this rank's block of each of `parts` matrices."""
    return lambda whole: own_chunk(mesh, 1)(whole.unflatten(0, (parts, -1))).flatten(0, 1)


def cut_blocks(model, mesh, *, sequence=False, cuts=None):
    enter, leave = paired(identity, all_reduce(mesh)), paired(all_reduce(mesh), identity)
    if sequence:
        gather, scatter = all_gather(mesh, 1), reduce_scatter(mesh, 1)
        enter, leave = paired(gather, scatter), paired(scatter, gather)
    for block in model.blocks.values():
        for name, linear in list(block.named_modules()):
            cut = (cuts or {}).get(name, own_chunk(mesh, 0))
            if name in COLUMNS + ROWS:
                block.set_submodule(
                    name, Column(linear, cut, enter) if name in COLUMNS else Row(linear, cut, leave)
                )
    return model


def is_cut(name):
    layer, _, kind = name.rpartition(".")
    return layer.endswith(COLUMNS) or (layer.endswith(ROWS) and kind == "weight")


@program(
    "a column-parallel layer doesn't reduce its input's gradient",
    "gradient",
    "blocks.0.norm2",
    "never reduced",
)
def megatron(s, bug):
    mesh = s.mesh(tp=4)

    def parallel(model):
        cut_blocks(model, mesh)
        if bug:
            model.blocks["0"].mlp.up.enter = identity
        return train(model, s.batches)

    return s.model(depth=2), s.single(), parallel


@program(
    "every rank adds the bias before the reduction",
    "output",
    "blocks.1.attn.out",
    "constant offset",
    torch.half,
)
def megatron_float16(s, bug):
    mesh = s.mesh(tp=4)

    def parallel(model):
        out = cut_blocks(model, mesh).blocks["1"].attn.out
        if bug:
            out.forward = lambda x: out.leave(F.linear(x, out.weight, out.bias))
        return train(model, s.batches, optimizer=sgd)

    return s.model(depth=2), s.single(optimizer=sgd), parallel


@program(
    "the norms' gradients are never reduced", "gradient", "blocks.0.norm2", "never reduced", torch.bfloat16
)
def megatron_sequence_parallel(s, bug):
    mesh = s.mesh(tp=4)
    own, gather = own_chunk(mesh, 1), all_gather(mesh, 1)

    def parallel(model):
        block = cut_blocks(model, mesh, sequence=True).blocks["0"]
        block.register_forward_pre_hook(lambda _, args: paired(own, gather)(args[0]))
        block.register_forward_hook(lambda _, __, output: paired(gather, own)(output))

        def is_partial(name):
            return name.startswith("blocks") and not is_cut(name) and not (bug and "norm" in name)

        return train(model, s.batches, before_step=[reduce_gradients(mesh, mean=False, only=is_partial)])

    return s.model(), s.single(), parallel


@program(
    "a gradient that is complete is reduced again",
    "gradient",
    "blocks.0.norm1",
    "reduced twice",
    torch.bfloat16,
)
def megatron_relu(s, bug):
    mesh = s.mesh(tp=4)
    again = [reduce_gradients(mesh, mean=False, only=lambda name: "0.norm1" in name)] * bug
    module = s.model(depth=2, mlp=partial(MLP, F.relu))
    return module, s.single(), lambda model: train(cut_blocks(model, mesh), s.batches, before_step=again)


@program("the norm counts replicated gradients once for each rank", "gradient", "head", "constant factor")
def megatron_clipping(s, bug):
    mesh = s.mesh(tp=4)
    clipping = clip_sharded(mesh, lambda name: bug or is_cut(name) or s.rank == 0)

    def parallel(model):
        return train(cut_blocks(model, mesh), s.batches, before_step=[clipping])

    return s.model(), s.single(before_step=[clip]), parallel


@program("the vocabulary-parallel embedding doesn't mask other ranks' tokens", "output", "embed")
def megatron_padded_vocabulary(s, bug):
    mesh = s.mesh(tp=4)

    def parallel(model):
        embed, head = model.embed, model.head
        for layer in (embed, head):
            layer.weight = nn.Parameter(own_chunk(mesh, 0)(F.pad(layer.weight.detach(), (0, 0, 0, 3))))

        def look_up(tokens):
            rows = F.embedding(tokens % 9, embed.weight)
            return paired(all_reduce(mesh), identity)(
                rows if bug else rows * (tokens // 9 == s.rank)[..., None]
            )

        def project(x):
            logits = F.linear(paired(identity, all_reduce(mesh))(x), head.weight)
            return paired(all_gather(mesh, -1), own_chunk(mesh, -1))(logits)[..., :33]

        embed.forward, head.forward = look_up, project
        return train(model, s.batches)

    return s.model(vocabulary=33), s.single(), parallel


@program("the packed gate and up weight is cut into plain blocks", "output", "blocks.0.mlp.down")
def packed_gate_and_up(s, bug):
    mesh = s.mesh(tp=4)
    cuts = {} if bug else {"mlp.up": packed(mesh, 2)}
    module = s.model(mlp=partial(MLP, F.silu, gated=True))
    return module, s.single(), lambda model: train(cut_blocks(model, mesh, cuts=cuts), s.batches)


@program(
    "the packed QKV weight is cut into plain blocks", "output", "blocks.0.attn.out", dtype=torch.bfloat16
)
def packed_qkv(s, bug):
    mesh = s.mesh(tp=4)
    cuts = {} if bug else {"attn.qkv": packed(mesh, 3)}
    return (
        s.model(packed=True),
        s.single(),
        lambda model: train(cut_blocks(model, mesh, cuts=cuts), s.batches),
    )


@program(
    "a gathered weight's gradient comes back in rank order",
    "gradient",
    "blocks.0.mlp.up",
    "interleaved chunks",
)
def packed_weight_gathered(s, bug):
    mesh = s.mesh(dp=4)

    def gather(shard):
        return all_gather(mesh, 1)(shard.unflatten(0, (2, -1))).flatten(0, 1)

    def scatter(gradient):
        return (own_chunk(mesh, 0) if bug else packed(mesh, 2))(all_reduce(mesh)(gradient) / 4)

    def parallel(model):
        up = model.blocks["0"].mlp.up
        up.weight = nn.Parameter(packed(mesh, 2)(up.weight.detach()))
        up.forward = lambda x: F.linear(x, paired(gather, scatter)(up.weight), up.bias)
        others = reduce_gradients(mesh, only=lambda name: not name.endswith("up.weight"))
        return train(model, s.split(mesh), before_step=[others], over=mesh)

    return s.model(mlp=partial(MLP, F.silu, gated=True)), s.single(), parallel


@program(
    "a shard takes its gradient by the wrong rank", "gradient", "blocks.0.mlp.down", "another rank's block"
)
def cyclic_weight_gathered(s, bug):
    mesh = s.mesh(dp=4)

    def gather(shard):
        return all_gather(mesh, 2)(shard[..., None]).flatten(1)

    def scatter(gradient):
        return all_reduce(mesh)(gradient)[:, s.rank ^ bug :: 4] / 4

    def parallel(model):
        down = model.blocks["0"].mlp.down
        down.weight = nn.Parameter(down.weight.detach()[:, s.rank :: 4].clone())
        down.forward = lambda x: F.linear(x, paired(gather, scatter)(down.weight), down.bias)
        others = reduce_gradients(mesh, only=lambda name: not name.endswith("down.weight"))
        return train(model, s.split(mesh), before_step=[others], over=mesh)

    return s.model(), s.single(), parallel


@program(
    "sliced gradients are left out of the data-parallel reduction",
    "gradient",
    "blocks.0.mlp.down",
    "never reduced",
)
def megatron_data_parallel(s, bug):
    mesh = s.mesh(dp=2, tp=2)
    reducing = reduce_gradients(mesh["dp"], only=lambda name: not (bug and is_cut(name)))

    def parallel(model):
        return train(
            cut_blocks(model, mesh["tp"]), s.split(mesh["dp"]), before_step=[reducing], over=mesh["dp"]
        )

    return s.model(), s.single(), parallel
