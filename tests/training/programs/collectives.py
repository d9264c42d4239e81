"""Raw collectives on a 1-D mesh, and a way to give each its own backward, as Megatron does."""

import torch
import torch.distributed as dist


class _Paired(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x, forward, backward):
        ctx.backward = backward
        return forward(x)

    @staticmethod
    def backward(ctx, gradient):
        return ctx.backward(gradient), None, None


def paired(forward, backward):
    return lambda x: _Paired.apply(x, forward, backward)


def identity(x):
    return x.clone()


def all_reduce(mesh):
    def call(x):
        dist.all_reduce(total := x.clone(memory_format=torch.contiguous_format), group=mesh.get_group())
        return total

    return call


def all_gather(mesh, dim):
    def call(x):
        x = x.contiguous()
        dist.all_gather(parts := [torch.empty_like(x) for _ in range(mesh.size())], x, group=mesh.get_group())
        return torch.cat(parts, dim)

    return call


def own_chunk(mesh, dim):
    return lambda x: x.chunk(mesh.size(), dim)[mesh.get_local_rank()].clone()


def reduce_scatter(mesh, dim):
    return lambda x: own_chunk(mesh, dim)(all_reduce(mesh)(x))


def all_to_all(mesh, received=None, sent=None):
    """Along dim 0."""

    def call(x):
        out = x.new_empty((len(x) if received is None else sum(received), *x.shape[1:]))
        dist.all_to_all_single(out, x.contiguous(), received, sent, group=mesh.get_group())
        return out

    return call
