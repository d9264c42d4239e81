"""A compiled gather of shards to replicas, against DTensor's `redistribute`. Run it with `mpirun -np 4`."""

from functools import partial
from itertools import product

import torch
from measure import show, take_turns
from torch.distributed.tensor import DTensor, Replicate, Shard

from harness import DeviceMesh
from harness.bench.timing import time_together
from harness.runner.opening import open_multidevice
from harness.suites.layouts import reshard

SHAPES = {"1.5 KB": (16, 24), "16 MiB": (2048, 2048)}
backends = {name: open_multidevice(name) for name in ("ucc", "mpi", "gloo")}
first = backends["gloo"]
mesh = DeviceMesh(range(first.size))


def redistributed(dtensor):
    return dtensor.redistribute(placements=[Replicate()]).to_local()


for (size, shape), (dim, axis) in product(SHAPES.items(), enumerate(["outer", "inner"])):
    fusion = reshard(shape, {"mesh": mesh, "spec": (None,) * dim + ("x",)}, {"mesh": mesh})
    whole = torch.arange(float(shape[0] * shape[1])).view(shape)
    shard = first.shard(whole, fusion.inputs[0].sharding)
    compiled = {name: multidevice.compile(fusion) for name, multidevice in backends.items()}
    actions = {name: lambda run=run, shard=shard: run([shard])[0] for name, run in compiled.items()}
    actions["dtensor"] = partial(
        redistributed, DTensor.from_local(shard, first.torch_mesh(mesh), [Shard(dim)])
    )
    assert all(torch.equal(action(), whole) for action in actions.values())
    seconds = take_turns(
        {name: partial(time_together, first.world, one, 1) for name, one in actions.items()}, 15
    )
    best = min(backends, key=seconds.get)
    if first.rank == 0:
        show(f"{size}, {axis} axis, on {best}, against DTensor", seconds[best], seconds["dtensor"], 1 / 3)
        show(f"{size}, {axis} axis, on gloo, against DTensor", seconds["gloo"], seconds["dtensor"], 1)
