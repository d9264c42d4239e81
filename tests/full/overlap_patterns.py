"""Products that overlap communication with compute, as nvFuser's stream axis states them.

Each is built for `d` ranks and `s` chunks. A ring or a series of broadcasts has one chunk for each rank.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import nvfuser_direct as nv
import torch

M, K, N = 2, 5, 7
DEVICE, STREAM = nv.ParallelType.mesh_x, nv.ParallelType.stream
#: With contiguity inferred, nvFuser 0.2.36 mistakes a slice for its whole tensor, and refuses.
HOST_IR = {"_enable_options": ["host_ir_lowering"], "_disable_options": ["infer_contiguity"]}


class Pattern(NamedTuple):
    fd: nv.FusionDefinition
    shapes: list[list[int]]
    #: The dim along which each input, and then the output, is sharded.
    cuts: list[int | None]
    reference: Callable
    #: Those of a `MultiDeviceExecutor`. None for `fd.execute` under `HOST_IR`.
    params: object = None

    def shard(self, tensor, index, d, place):
        cut = self.cuts[index]
        return tensor if cut is None else tensor.chunk(d, cut)[place].contiguous()


def executor_params(backend="nccl", **settings):
    params = nv.multidevice.MultiDeviceExecutorParams()
    params.backend_type = getattr(nv.CommunicatorBackend, backend)
    for name, value in settings.items():
        setattr(params, name, value)
    return params


def parallelize(tv, ranks, device=None, stream=None, chunks=None):
    """With `chunks`, the dims are split. Otherwise each is as long as the mesh or the loop."""
    tv.set_device_mesh(nv.multidevice.DeviceMesh(ranks))
    axes = [(dim, *how) for dim, how in ((device, (DEVICE, len(ranks))), (stream, (STREAM, chunks)))]
    for dim, kind, parts in sorted([axis for axis in axes if axis[0] is not None], key=lambda axis: -axis[0]):
        if chunks:
            tv.outer_split(dim, parts)
        tv.axis(dim).parallelize(kind)


def inputs_of(fd, shapes):
    return [fd.define_tensor(shape, contiguity=True) for shape in shapes]


def allgather_matmul(ranks, s, by_rank=False, **settings):
    """Each iteration gathers one chunk of every rank's rows or, `by_rank`, fetches all of one rank's."""
    shapes = [[len(ranks), M, K] if by_rank else [s, len(ranks), M, K], [N, K]]
    cut = 0 if by_rank else 1
    with nv.FusionDefinition() as fd:
        x, w = inputs_of(fd, shapes)
        fd.add_output(y := fd.ops.linear(x, w))
        parallelize(x, ranks, device=cut)
        parallelize(w, ranks)
        parallelize(y, ranks, stream=0)
    return Pattern(fd, shapes, [cut, None, None], torch.nn.functional.linear, executor_params(**settings))


def matmul_reduce_scatter(ranks, s):
    """Each iteration multiplies one chunk of the rows, and reduce-scatters it."""
    d = len(ranks)
    shapes = [[s, d, d, M, K], [d, 1, K, N]]
    with nv.FusionDefinition() as fd:
        x, w = inputs_of(fd, shapes)
        terms = fd.ops.matmul(x, w)
        fd.add_output(y := fd.ops.sum(terms, [1]))
        parallelize(x, ranks, device=1)
        parallelize(w, ranks, device=0)
        parallelize(terms, ranks, device=1, stream=0)
        parallelize(y, ranks, device=2, stream=0)
    return Pattern(fd, shapes, [1, 0, 1], lambda x, w: (x @ w).sum(1), executor_params())


def matmul_reduce_scatter_ring(ranks, s):
    """Each iteration multiplies the rows of one peer, and sends them there. The sum comes after the loop."""
    d = len(ranks)
    shapes = [[d, d, M, K], [d, 1, K, N]]
    with nv.FusionDefinition() as fd:
        x, w = inputs_of(fd, shapes)
        terms = fd.ops.matmul(x, w)
        arrived = fd.ops.set(terms)
        fd.add_output(y := fd.ops.sum(arrived, [0]))
        parallelize(x, ranks, device=0)
        parallelize(w, ranks, device=0)
        parallelize(terms, ranks, device=0, stream=1)
        parallelize(arrived, ranks, device=1, stream=0)
        parallelize(y, ranks, device=1)
    params = executor_params(offset_stream_indexing_by_rank=True)
    return Pattern(fd, shapes, [0, 0, 0], lambda x, w: (x @ w).sum(0), params)


def host_ir_matmul_allreduce(ranks, s, then=lambda y: y):
    """A row-parallel linear, whose allreduce goes by chunks of the rows."""
    d = len(ranks)
    shapes = [[s * M, d * K], [N, d * K]]
    with nv.FusionDefinition() as fd:
        x, w = inputs_of(fd, shapes)
        fd.add_output(then(fd.ops.linear(x, w)))
        parallelize(x, ranks, device=1, stream=0, chunks=s)
        parallelize(w, ranks, device=1, chunks=s)
    return Pattern(fd, shapes, [1, 1, None], torch.nn.functional.linear)


def host_ir_allgather_matmul(ranks, s):
    """A column-parallel linear of sharded rows. On this path 0.2.36 leaves the allgather before the loop."""
    d = len(ranks)
    shapes = [[s * d * M, K], [d * N, K]]
    with nv.FusionDefinition() as fd:
        x, w = inputs_of(fd, shapes)
        rows = fd.ops.set(x)
        fd.add_output(y := fd.ops.linear(rows, w))
        parallelize(x, ranks, device=0, chunks=s)
        parallelize(w, ranks, device=0, chunks=s)
        parallelize(rows, ranks)
        parallelize(y, ranks, device=1, stream=0, chunks=s)
    return Pattern(fd, shapes, [0, 0, 1], torch.nn.functional.linear)


_ring = partial(allgather_matmul, by_rank=True, offset_stream_indexing_by_rank=True)
PATTERNS = {
    "allgather-matmul": allgather_matmul,
    "allgather-matmul-broadcasts": partial(allgather_matmul, by_rank=True),
    "allgather-matmul-ring": _ring,
    "allgather-matmul-ring-cuda": partial(_ring, backend="cuda", inter_stream_synchronization=True),
    "matmul-reduce-scatter": matmul_reduce_scatter,
    "matmul-reduce-scatter-ring": matmul_reduce_scatter_ring,
    "host-ir-matmul-allreduce": host_ir_matmul_allreduce,
    "host-ir-allgather-matmul": host_ir_allgather_matmul,
}
