"""Pipelines, in which a rank holds only some layers."""

import torch
import torch.distributed as dist
from torch.distributed.pipelining import PipelineStage, Schedule1F1B

from tests.training.programs.catalogue import program
from tests.training.programs.model import (
    LENGTH,
    WIDTH,
    clip,
    clip_sharded,
    cross_entropy,
    reduce_gradients,
    train,
)


def stage_of(model, mesh):
    """Keep one block, with the embeddings on the first stage and the head on the last."""
    stage = mesh.get_local_rank()
    for name in [name for name in model.blocks if name != str(stage)]:
        del model.blocks[name]
    if stage > 0:
        model.embed = model.position = None
    if stage < mesh.size() - 1:
        model.norm = model.head = None
    return model


def gpipe(mesh, dtype, order=(0, 1)):
    """Return a step of two microbatches. `order` says which output each gradient that arrives is for."""
    ranks, stage = mesh.mesh.tolist(), mesh.get_local_rank()
    is_first, is_last = stage == 0, stage == len(ranks) - 1

    def receive(rows, source):
        dist.recv(buffer := torch.empty(rows, LENGTH, WIDTH, dtype=dtype), ranks[source])
        return buffer

    def step(model, tokens, labels):
        inputs, outputs = [], []
        for some_tokens, some_labels in zip(tokens.chunk(2), labels.chunk(2), strict=True):
            inputs.append(some_tokens if is_first else receive(len(some_tokens), stage - 1).requires_grad_())
            output = model(inputs[-1])
            outputs.append(cross_entropy(output, some_labels) / 2 if is_last else output)
            if not is_last:
                dist.send(output.detach(), ranks[stage + 1])
        for number in order:
            outputs[number].backward(None if is_last else receive(len(outputs[number]), stage + 1))
            if not is_first:
                dist.send(inputs[number].grad, ranks[stage - 1])
        return sum(outputs) if is_last else None

    return step


@program("one stage pairs gradients with the wrong microbatches", "gradient", "blocks.1.mlp.down")
def pipeline(s, bug):
    mesh = s.mesh(pp=4)
    step = gpipe(mesh, s.dtype, (1, 0) if bug and s.rank == 1 else (0, 1))
    return s.model(depth=4), s.single(), lambda model: train(stage_of(model, mesh), s.batches, backward=step)


@program(
    "the tied embedding's two gradients are never added", "gradient", "embed", "never reduced", torch.bfloat16
)
def pipeline_tied(s, bug):
    mesh = s.mesh(dp=2, pp=2)
    actions = [reduce_gradients(mesh["dp"])]
    if not bug:
        actions.append(
            reduce_gradients(mesh["pp"], mean=False, only=lambda name: name.startswith(("embed", "head")))
        )

    def parallel(model):
        stage, step = stage_of(model, mesh["pp"]), gpipe(mesh["pp"], s.dtype)
        return train(stage, s.split(mesh["dp"]), backward=step, before_step=actions, over=mesh["dp"])

    return s.model(depth=2, tied=True), s.single(), parallel


@program("each stage clips by its own norm", "gradient", "head", "factors differ")
def pipeline_clipping(s, bug):
    mesh = s.mesh(pp=2, dp=2)
    actions = [reduce_gradients(mesh["dp"]), clip_sharded(None if bug else mesh["pp"])]

    def parallel(model):
        stage, step = stage_of(model, mesh["pp"]), gpipe(mesh["pp"], s.dtype)
        return train(stage, s.split(mesh["dp"]), backward=step, before_step=actions, over=mesh["dp"])

    return s.model(depth=2), s.single(before_step=[clip]), parallel


@program("gradients are not divided by the number of microbatches", "gradient", "head", "constant factor")
def pipeline_1f1b(s, bug):
    mesh = s.mesh(pp=4)

    def parallel(model):
        stage = PipelineStage(stage_of(model, mesh), s.rank, 4, torch.device("cpu"), group=mesh.get_group())
        schedule = Schedule1F1B(stage, 4, cross_entropy, scale_grads=not bug)

        def step(_, tokens, labels):
            losses = []
            schedule.step(
                *[tokens] * (s.rank == 0), **({"target": labels, "losses": losses} if s.rank == 3 else {})
            )
            return sum(losses) / 4 if losses else None

        return train(model, s.batches, backward=step)

    return s.model(depth=4), s.single(), parallel
