"""This module sets up torch.distributed's default group, which systems such as DTensor need.

The backends never use it. A group that the user made is left as it is.
"""

import gc
import os
import sys
import time
from contextlib import suppress
from datetime import timedelta
from itertools import count
from typing import Any

import psutil
import torch.distributed as dist

from harness import torch_internals
from harness.backends.c10d import NO_TIMEOUT, keep_forever, prepare_nccl, without_gloo_greeting
from harness.backends.devices import default_device
from harness.backends.registry import require
from harness.backends.store import shared_store, within
from harness.errors import UsageError
from harness.layout.naming import GROUPS_PER_GENERATION
from harness.world.protocol import World

_IDLE_SECONDS = 0.5
#: A collection takes some tenths of a second, so there is one only after this many groups were released.
_GROUPS_WORTH_COLLECTING = 24

_generations = count(1)
_watched_worlds: set[World] = set()
#: The epochs that began with no call unfinished on any rank.
_idle_epochs: set[tuple[World, int]] = set()
_ours: "dist.ProcessGroup | None" = None
_uncollected = 0


def ensure_default_group(world: World, backend: str = "gloo") -> None:
    """Make sure that there is a default group over all ranks. Every rank calls this.

    One that we made is replaced after a failure that may have left a call unfinished. So call this again
    before each use, and key anything that is built on the group by `torch.distributed.group.WORLD`.
    """
    global _ours
    if backend not in ("gloo", "nccl"):
        raise UsageError(f"torch's default group runs on gloo or nccl, not on {backend}")
    if _is_ours() and dist.get_backend() != backend:
        release_default_group()
    if dist.is_initialized():
        if (dist.get_rank(), dist.get_world_size()) != (world.rank, world.size):
            raise UsageError(
                f"torch's default group makes this rank {dist.get_rank()} of {dist.get_world_size()}, but "
                f"the launcher made it rank {world.rank} of {world.size}; destroy that group first"
            )
        return
    require(backend, world)
    _release_with(world)
    store = shared_store(world)
    # Rank 0's count is the one that holds, in case a failure kept some rank from an earlier call.
    generation = world.broadcast(f"make torch's default {backend} group", b"%d" % next(_generations))
    device = None
    if backend == "nccl":
        prepare_nccl(world)
        # Given a device, the older backend builds meshes by splitting, which crashes on torch 2.10.
        device = default_device(world) if torch_internals.nccl_connects_eagerly() else None
    elif interface := _interface_with(world.address):
        os.environ.setdefault("GLOO_SOCKET_IFNAME", interface)
    # torch would name groups from 0 again, and a call left over from a failed test would find a new one.
    torch_internals.number_groups_from(int(generation) * GROUPS_PER_GENERATION)
    with without_gloo_greeting():
        dist.init_process_group(
            backend,
            store=within(f"default/{generation.decode()}", store),
            rank=world.rank,
            world_size=world.size,
            timeout=NO_TIMEOUT,
            device_id=device,
        )
    _ours = dist.group.WORLD


def release_default_group(failed: bool = False) -> None:
    """Destroy the default group if we made it, so that a test can make its own. Every rank calls this."""
    global _ours, _uncollected
    if _is_ours():
        _uncollected += len(torch_internals.registered_groups())
        if failed:
            _release_after_failure()
        else:
            dist.destroy_process_group()
        if "torch.distributed.tensor" in sys.modules:
            torch_internals.clear_dtensor_caches()
    _ours = None
    # Models hold their groups in cycles, and a gloo group's threads keep polling until it is freed.
    if _uncollected >= _GROUPS_WORTH_COLLECTING and not failed:
        _uncollected = 0
        gc.collect()


def keep_after_failure(world: World) -> None:
    """Note that the failure which began this epoch left no call unfinished, so that the groups can stay."""
    _idle_epochs.add((world, world.epoch))


def _on_failure(world: World) -> None:
    if (world, world.epoch) not in _idle_epochs:
        release_default_group(failed=True)


def _release_after_failure() -> None:
    # A thread may still be calling groups by name, and torch segfaults if one is destroyed meanwhile.
    torch_internals.unregister_groups()
    if dist.get_backend() == "nccl":
        torch_internals.abort_groups()
    else:
        keep_forever(_busy_groups())
        dist.destroy_process_group()


def _busy_groups() -> "list[dist.ProcessGroup]":
    """Those that may hold a half-done call. A gloo barrier ends only after all that came before it.

    Keeping the idle ones too would cost three threads a group for every failed test.
    """
    groups = [group for group in torch_internals.registered_groups() if dist.get_backend(group) == "gloo"]
    barriers: list[Any] = [torch_internals.unchecked_barrier(group) for group in groups]
    deadline = time.monotonic() + _IDLE_SECONDS
    idle = []
    for group, barrier in zip(groups, barriers, strict=True):
        with suppress(RuntimeError):  # A timeout of zero would mean none.
            barrier.wait(timedelta(seconds=max(deadline - time.monotonic(), 0.002)))
            idle.append(group)
    return [group for group in torch_internals.registered_groups() if group not in idle]


def _is_ours() -> bool:
    return _ours is not None and dist.group.WORLD is _ours


def _release_with(world: World) -> None:
    if world not in _watched_worlds:
        _watched_worlds.add(world)
        world.on_failure(lambda: _on_failure(world))
        world.on_close(release_default_group)


def _interface_with(address: str) -> str | None:
    interfaces = psutil.net_if_addrs().items()
    return next((name for name, found in interfaces if any(one.address == address for one in found)), None)
