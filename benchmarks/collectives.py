"""Compiled 16 MiB collectives in complying layouts, against bare mpi4py. Run it with `mpirun -np 4`."""

from functools import partial

import torch
from measure import show, take_turns
from mpi4py import MPI

from harness import DeviceMesh, plan
from harness.bench.timing import time_together
from harness.runner.opening import open_multidevice
from harness.suites.layouts import reshard

multidevice, comm = open_multidevice("mpi"), MPI.COMM_WORLD
ranks, count = multidevice.size, (16 << 20) // 4
mesh = DeviceMesh(range(ranks))
shape = (ranks, ranks, count // ranks**2)
rows, columns, terms = (
    {"mesh": mesh, **one} for one in ({"spec": "x"}, {"spec": (None, "x")}, {"partial": {"x": "sum"}})
)
WORK = {
    "allgather": (rows, {"mesh": mesh}, comm.Allgather),
    "reduce_scatter": (terms, rows, comm.Reduce_scatter_block),
    "alltoall": (rows, columns, comm.Alltoall),
}


def bare(collective, shard, shape):
    result = torch.empty(shape)
    collective(shard.numpy(), result.numpy())
    return result


for kind, (source, target, collective) in WORK.items():
    fusion = reshard(shape, source, target)
    assert ([one.kind for one in plan(fusion).collectives], plan(fusion).copies) == ([kind], 0)
    shard = multidevice.shard(
        torch.arange(count).remainder(251).float().view(shape), fusion.inputs[0].sharding
    )
    ours = partial(multidevice.compile(fusion), [shard])
    (result,) = ours()
    peer = partial(bare, collective, shard, result.shape)
    torch.testing.assert_close(result, peer())
    timers = {action: partial(time_together, multidevice.world, action, 1) for action in (ours, peer)}
    seconds = take_turns(timers, 41)
    if multidevice.rank == 0:
        show(f"{kind} of 16 MiB, against mpi4py", *seconds.values(), 1.15)
