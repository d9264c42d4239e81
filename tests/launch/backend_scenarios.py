"""Run as 4 ranks: put backends through faults, and write what every rank saw to a JSON file."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import torch
import torch.distributed as dist

from harness.backends.checked import run_collective
from harness.backends.default_group import ensure_default_group, release_default_group
from harness.backends.protocol import Transfer
from harness.backends.registry import open_backend
from harness.layout.collective import Collective
from harness.world.connect import current_world

EVERYONE = (0, 1, 2, 3)
world = current_world()
seen = {}


def turn(label, action):
    try:
        outcome, fault = action(), False
    except Exception as error:
        outcome, fault = f"{type(error).__name__}: {error}", True
        world.announce_failure()
    world.end_round(label, failed=fault)
    seen[label] = outcome


def allreduce(backend, value, count=3, absent=None):
    if world.rank == absent:
        raise RuntimeError("stayed away")
    send = torch.full((count,), float(value), device=backend.device)
    receive = torch.zeros_like(send)
    collective = Collective("allreduce", EVERYONE, None, (count,), "sum")
    backend.run([Transfer(collective, world.rank, send, receive)])
    return receive.unique().tolist()


def checked(backend, root=1, count=2, dtype=torch.int64):
    collective = Collective("gather", (3, 1, 0), root, (count,) * 3)
    send = torch.full((count,), world.rank, dtype=dtype, device=backend.device)
    received = run_collective(backend, world, collective, send)
    return received if received is None else received.tolist()


def exercise(name):
    backend = open_backend(name, world)
    is_odd_one = world.rank == 3
    turn(f"{name} absent from a new team", lambda: allreduce(backend, 100, absent=1))
    for count in (3, 2**19):
        turn(f"{name} before {count}", lambda count=count: allreduce(backend, 1, count))
        turn(f"{name} absent {count}", lambda count=count: allreduce(backend, 100, count, absent=2))
        turn(f"{name} after {count}", lambda count=count: allreduce(backend, world.rank + 1, count))
    turn(f"{name} other root", lambda: checked(backend, root=0 if is_odd_one else 1))
    turn(f"{name} other count", lambda: checked(backend, count=5 if is_odd_one else 2))
    turn(f"{name} other dtype", lambda: checked(backend, dtype=torch.float64 if is_odd_one else torch.int64))
    turn(f"{name} checked", lambda: checked(backend))


def sum_on_default_group():
    ensure_default_group(world)
    total = torch.tensor(world.rank + 1)
    dist.all_reduce(total)
    return total.item()


def leave_the_default_group_half_way():
    if world.rank == 0:
        raise RuntimeError("stayed away")
    dist.all_reduce(torch.tensor(100), async_op=True)


def threads_gained_by_failed_tests():
    def fail_on_idle_groups():
        sum_on_default_group()
        dist.all_reduce(torch.ones(1), group=dist.new_group(EVERYONE))
        raise AssertionError("wrong values")

    before = psutil.Process().num_threads()
    for _ in range(10):
        turn("idle groups", fail_on_idle_groups)
    return psutil.Process().num_threads() - before


def errors_of_calls_that_outlive_a_fault():
    """DTensor's thread may go on after another rank has crashed, and it calls groups by name."""

    def own_group():
        ensure_default_group(world)
        return [dist.new_group([rank]) for rank in EVERYONE][world.rank].group_name

    def reduce(name, times):
        ops = torch.ops._c10d_functional
        for _ in range(times):
            ops.wait_tensor(ops.all_reduce_(torch.zeros(()), "max", name))

    errors = []
    with ThreadPoolExecutor(1) as thread:
        for _ in range(10):
            name = own_group()
            during = thread.submit(reduce, name, 10**6)
            world.end_round("a late call", failed=True)
            errors.append(during.exception(60))
            own_group()
            errors.append(thread.submit(reduce, name, 1).exception(60))
            release_default_group()
    return list(map(str, errors))


def keeps_the_users_group():
    release_default_group()
    dist.init_process_group("gloo", rank=world.rank, world_size=world.size)
    theirs = dist.group.WORLD
    total = sum_on_default_group()
    release_default_group()
    return [total, dist.group.WORLD is theirs, allreduce(open_backend("gloo", world), 1)]


def nccl_reduce_scatter_on_gloo():
    """One of the two calls that NCCL takes and gloo doesn't."""
    backend = open_backend("gloo", world)
    backend.has_reduce_scatter = True
    collective = Collective("reduce_scatter", (3, 2, 1, 0), None, (1,) * 4, "max")
    return run_collective(backend, world, collective, torch.arange(4) * 10 + world.rank).tolist()


def nccl_allgather_on_gloo():
    backend, count = open_backend("gloo", world), 1 << 14
    backend.has_allgather = True
    collective = Collective("allgather", (3, 1, 2, 0), None, (count,) * 4)
    gathered = run_collective(backend, world, collective, torch.full((count,), world.rank))
    return gathered.view(4, count).unique(dim=1).tolist()


for backend_name in sys.argv[2:]:
    exercise(backend_name)
turn("open mpi", lambda: open_backend("mpi", world).name)
seen["default group untouched"] = not dist.is_initialized()
turn("default group", sum_on_default_group)
turn("default group fault", leave_the_default_group_half_way)
turn("default group replaced", sum_on_default_group)
seen["threads gained"] = threads_gained_by_failed_tests()
seen["late calls"] = errors_of_calls_that_outlive_a_fault()
turn("the user's group", keeps_the_users_group)
turn("native reduce_scatter", nccl_reduce_scatter_on_gloo)
turn("native allgather", nccl_allgather_on_gloo)
seen["MPI loaded"] = "mpi4py.MPI" in sys.modules
dist.destroy_process_group()
if reports := world.gather("report", json.dumps(seen).encode()):
    by_label = {label: [json.loads(report)[label] for report in reports] for label in seen}
    Path(sys.argv[1]).write_text(json.dumps(by_label))
