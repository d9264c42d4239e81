"""DDP, FSDP1, FSDP2 and HSDP."""

from contextlib import nullcontext

import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.algorithms._checkpoint.checkpoint_wrapper import checkpoint_wrapper
from torch.distributed.algorithms.ddp_comm_hooks.default_hooks import fp16_compress_hook
from torch.distributed.fsdp import FullyShardedDataParallel, MixedPrecision, MixedPrecisionPolicy, fully_shard
from torch.distributed.fsdp.wrap import ModuleWrapPolicy
from torch.nn.parallel import DistributedDataParallel

from tests.training.programs.catalogue import program
from tests.training.programs.collectives import all_reduce, paired
from tests.training.programs.model import (
    MAX_NORM,
    VOCABULARY,
    Block,
    adamw,
    backward,
    clip,
    cross_entropy,
    reduce_gradients,
    sgd,
    train,
)

CPU = torch.device("cpu")


@program("the forward goes around the DDP wrapper", "gradient", "head", "never reduced")
def ddp(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        wrapped = DistributedDataParallel(model)
        return train(wrapped.module if bug else wrapped, s.split(mesh), over=mesh)

    return s.model(), s.single(), parallel


@program("the loss is not divided by the number of microbatches", "gradient", "head", "constant factor")
def ddp_accumulation(s, bug):
    mesh = s.mesh(dp=4)

    def accumulate(model, tokens, labels):
        losses = []
        for row in range(2):
            with model.no_sync() if row == 0 else nullcontext():
                losses.append(cross_entropy(model(tokens[row : row + 1]), labels[row : row + 1]))
                (losses[-1] / (1 if bug else 2)).backward()
        return sum(losses) / 2

    def parallel(model):
        return train(DistributedDataParallel(model), s.split(mesh), backward=accumulate, over=mesh)

    return s.model(), s.single(), parallel


@program("each rank averages over its own unmasked tokens", "gradient", "head", "mean of means")
def ddp_padded_batches(s, bug):
    mesh = s.mesh(dp=4)
    for _, labels in s.batches:
        for row in range(len(labels)):
            labels[row, 8 - row // 2 :] = -100

    def by_global_count(model, tokens, labels):
        dist.all_reduce(count := (labels >= 0).sum())
        loss = cross_entropy(model(tokens), labels, reduction="sum") * 4 / count
        loss.backward()
        return loss

    def parallel(model):
        step = backward if bug else by_global_count
        return train(DistributedDataParallel(model), s.split(mesh), backward=step, over=mesh)

    return s.model(), s.single(), parallel


class Convolutional(nn.Module):
    def __init__(self):
        super().__init__()
        self.embed, self.conv = nn.Embedding(VOCABULARY, 16), nn.Conv1d(16, 16, 3, padding=1)
        self.bn, self.head = nn.BatchNorm1d(16), nn.Linear(16, VOCABULARY)

    def forward(self, tokens):
        return self.head(self.bn(self.conv(self.embed(tokens).mT)).relu().mT)


@program("batch norm uses each rank's own statistics", "output", "bn")
def ddp_batch_norm(s, bug):
    mesh = s.mesh(dp=4)
    total = paired(all_reduce(mesh), all_reduce(mesh))

    def parallel(model):
        bn = model.bn

        def synchronised(x):
            count = 4 * x[:, 0].numel()
            mean = total(x.sum((0, 2))) / count
            variance = total((x - mean[:, None]).square().sum((0, 2))) / count
            bn.running_mean.lerp_(mean.detach(), bn.momentum)
            bn.running_var.lerp_(variance.detach() * count / (count - 1), bn.momentum)
            bn.num_batches_tracked += 1
            return (x - mean[:, None]) * (bn.weight * (variance + bn.eps).rsqrt())[:, None] + bn.bias[:, None]

        if not bug:
            bn.forward = synchronised
        return train(DistributedDataParallel(model), s.split(mesh), optimizer=sgd, over=mesh)

    return Convolutional(), s.single(optimizer=sgd), parallel


def autocast(dtype, scaler=None):
    def step(model, tokens, labels):
        with torch.autocast("cpu", dtype):
            loss = cross_entropy(model(tokens), labels)
        (scaler.scale(loss) if scaler else loss).backward()
        return loss

    return step


@program("gradients are summed where a mean is due", "gradient", "head", "constant factor")
def autocast_bfloat16(s, bug):
    mesh, step = s.mesh(dp=4), autocast(torch.bfloat16)

    def parallel(model):
        return train(
            model, s.split(mesh), backward=step, before_step=[reduce_gradients(mesh, mean=not bug)], over=mesh
        )

    return s.model(), s.single(backward=step), parallel


@program("gradients are clipped before they are unscaled", "gradient", "head", "constant factor")
def ddp_float16_scaler(s, bug):
    mesh = s.mesh(dp=4)

    def loop(model, batches, unscales_first):
        optimizer, scaler, losses = adamw(model.parameters()), torch.amp.GradScaler("cpu", 256.0), []
        for batch in batches:
            losses.append(autocast(torch.half, scaler)(model, *batch).detach())
            if unscales_first:
                scaler.unscale_(optimizer)
            clip(model)
            scaler.step(optimizer)
            scaler.update()
            optimizer.zero_grad()
        return torch.stack(losses)

    def parallel(model):
        return all_reduce(mesh)(loop(DistributedDataParallel(model), s.split(mesh), not bug)) / 4

    return s.model(), lambda model: loop(model, s.batches, True), parallel


@program(
    "the loss is divided by the world size, and DDP divides again", "gradient", "head", "constant factor"
)
def ddp_compressed(s, bug):
    mesh = s.mesh(dp=4)

    def step(model, tokens, labels):
        loss = cross_entropy(model(tokens), labels)
        (loss / (4 if bug else 1)).backward()
        return loss

    def parallel(model):
        wrapped = DistributedDataParallel(model)
        wrapped.register_comm_hook(None, fp16_compress_hook)
        return train(wrapped, s.split(mesh), backward=step, over=mesh)

    return s.model(), s.single(), parallel


@program("only rank 0 steps the learning-rate schedule", "update", "embed", "optimizer settings")
def ddp_schedule(s, bug):
    mesh = s.mesh(dp=4)

    def loop(model, batches, steps_schedule, **options):
        optimizer = adamw(model.parameters())
        schedule = torch.optim.lr_scheduler.ExponentialLR(optimizer, 0.9)
        after = [lambda _: schedule.step()] * steps_schedule
        return train(model, batches, optimizer=optimizer, after_step=after, **options)

    def parallel(model):
        return loop(DistributedDataParallel(model), s.split(mesh), s.rank == 0 or not bug, over=mesh)

    return s.model(), lambda model: loop(model, s.batches, True), parallel


@program("each rank clips its flat shard by its local norm", "gradient", "head", "factors differ")
def fsdp1_clipping(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        model = FullyShardedDataParallel(model, auto_wrap_policy=ModuleWrapPolicy([Block]), device_id=CPU)
        clipping = clip if bug else lambda model: model.clip_grad_norm_(MAX_NORM)
        return train(model, s.split(mesh), before_step=[clipping], over=mesh)

    return s.model(), s.single(before_step=[clip]), parallel


@program(
    "nobody reduces the gradients of a module that FSDP ignores", "gradient", "position", "never reduced"
)
def fsdp1_mixed_precision(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        model.position.register_forward_hook(lambda _, __, output: output.bfloat16())
        model = FullyShardedDataParallel(
            model,
            device_id=CPU,
            use_orig_params=True,
            ignored_states=[model.position],
            mixed_precision=MixedPrecision(torch.bfloat16, torch.float32),
        )
        reducing = [] if bug else [reduce_gradients(mesh, only=lambda name: "position" in name)]
        return train(model, s.split(mesh), before_step=reducing, over=mesh)

    return s.model(), s.single(), parallel


def shard(model, mesh, **options):
    for one in (*model.blocks.values(), model):
        fully_shard(one, mesh=mesh, **options)
    return model


@program("the optimizer is made before the parameters are sharded", "gradient", "head", "no gradient")
def fsdp2(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        optimizer = adamw(model.parameters()) if bug else adamw
        return train(shard(model, mesh), s.split(mesh), optimizer=optimizer, over=mesh)

    # 34 rows don't divide among 4 ranks.
    return s.model(vocabulary=34), s.single(), parallel


@program(
    "one block's gradients are summed and not averaged", "gradient", "blocks.0.mlp.down", "reduced twice"
)
def fsdp2_mixed_precision(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        shard(model, mesh, mp_policy=MixedPrecisionPolicy(torch.bfloat16, torch.float32))
        if bug:
            model.blocks["0"].set_force_sum_reduction_for_comms(True)
            model.blocks["0"].set_gradient_divide_factor(1.0)
        return train(model, s.split(mesh), over=mesh)

    return s.model(), s.single(), parallel


@program("tied weights come apart before sharding", "gradient", "embed", "untied weights")
def fsdp2_checkpointing_tied(s, bug):
    mesh = s.mesh(dp=4)

    def parallel(model):
        if bug:
            model.head.weight = nn.Parameter(model.head.weight.detach().clone())
        model.blocks["0"] = checkpoint_wrapper(model.blocks["0"])
        return train(shard(model, mesh), s.split(mesh), before_step=[clip], over=mesh)

    return s.model(tied=True), s.single(before_step=[clip]), parallel


@program("the replicas of HSDP never synchronise", "gradient", "head", "never reduced", torch.bfloat16)
def hsdp(s, bug):
    line, mesh = s.mesh(world=4), s.mesh(replicate=2, shard=2)

    def parallel(model):
        return train(shard(model, mesh["shard"] if bug else mesh), s.split(line), over=line)

    return s.model(), s.single(), parallel
