"""DTensor's tensor and sequence parallelism, alone and with FSDP2."""

import torch
from torch.distributed.tensor import Partial, Replicate, Shard
from torch.distributed.tensor.parallel import (
    ColwiseParallel,
    PrepareModuleInput,
    RowwiseParallel,
    SequenceParallel,
    loss_parallel,
    parallelize_module,
)

from tests.training.programs.catalogue import program
from tests.training.programs.data_parallel import shard
from tests.training.programs.model import MAX_NORM, clip, cross_entropy, train


def tensor_plan(**rowwise):
    plan = {f"blocks.0.{name}": ColwiseParallel() for name in ("attn.q", "attn.k", "attn.v", "mlp.up")}
    return plan | {f"blocks.0.{name}": RowwiseParallel(**rowwise) for name in ("attn.out", "mlp.down")}


def sequence_plan():
    plan = tensor_plan(output_layouts=Shard(1))
    plan |= {
        name: RowwiseParallel(input_layouts=Replicate(), output_layouts=Shard(1))
        for name in ("embed", "position")
    }
    plan |= {name: SequenceParallel() for name in ("blocks.0.norm1", "blocks.0.norm2", "norm")}
    for name in ("blocks.0.attn", "blocks.0.mlp"):
        plan[name] = PrepareModuleInput(input_layouts=Shard(1), desired_input_layouts=Replicate())
    return plan | {"head": ColwiseParallel(input_layouts=Shard(1), output_layouts=Replicate())}


@program(
    "a row-parallel layer's partial sum is taken for the result",
    "output",
    "blocks.0.mlp.down",
    "never reduced",
)
def tensor_parallel(s, bug):
    mesh, plan = s.mesh(tp=4), tensor_plan()
    if bug:
        plan["blocks.0.mlp.down"] = RowwiseParallel(output_layouts=Partial())
    return s.model(), s.single(), lambda model: train(parallelize_module(model, mesh, plan), s.batches)


@program("a norm is left out of the sequence-parallel plan", "gradient", "blocks.0.norm2", "never reduced")
def sequence_parallel(s, bug):
    mesh, plan = s.mesh(tp=4), sequence_plan()
    if bug:
        del plan["blocks.0.norm2"]
    return s.model(), s.single(), lambda model: train(parallelize_module(model, mesh, plan), s.batches)


@program("the plan unties the embedding from the head", "gradient", "embed", "untied weights")
def loss_parallel_tied(s, bug):
    mesh = s.mesh(tp=4)

    def step(model, tokens, labels):
        with loss_parallel():
            loss = cross_entropy(model(tokens), labels)
            loss.backward()
        return loss.full_tensor()

    def parallel(model):
        plan = {
            "embed": RowwiseParallel(input_layouts=Replicate()),
            "head": ColwiseParallel(use_local_output=False),
        }
        parallelize_module(model, mesh, plan)
        if not bug:
            model.head.weight = model.embed.weight
        return train(model, s.batches, backward=step)

    return s.model(tied=True), s.single(), parallel


@program(
    "the data is split by global rank, so a tensor-parallel group disagrees", "output", "blocks.0.attn.out"
)
def fsdp2_tensor_parallel(s, bug):
    line, mesh = s.mesh(world=4), s.mesh(dp=2, tp=2)

    def parallel(model):
        shard(parallelize_module(model, mesh["tp"], tensor_plan()), mesh["dp"])
        return train(model, s.split(line if bug else mesh["dp"]), over=mesh["dp"])

    return s.model(), s.single(), parallel


@program(
    "each rank clips by the norm of its local shards", "gradient", "head", "factors differ", torch.bfloat16
)
def fsdp2_sequence_parallel(s, bug):
    mesh = s.mesh(dp=2, tp=2)

    def clip_locally(model):
        gradients = [one.grad.to_local() for one in model.parameters()]
        factor = MAX_NORM / torch.nn.utils.get_total_norm(gradients)
        for gradient in gradients:
            gradient.mul_(factor)

    def parallel(model):
        shard(parallelize_module(model, mesh["tp"], sequence_plan()), mesh["dp"])
        return train(model, s.split(mesh["dp"]), before_step=[clip_locally if bug else clip], over=mesh["dp"])

    return s.model(), s.single(before_step=[clip]), parallel
