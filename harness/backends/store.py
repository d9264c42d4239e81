"""This module holds the key-value store through which torch.distributed's groups find each other."""

import socket
from datetime import timedelta
from typing import Any

import torch.distributed as dist

from harness.world.protocol import World

#: Members have just met when they use the store, so a longer wait means a broken network.
CONNECT_TIMEOUT = timedelta(seconds=120)


#: A torch.distributed.Store. torch's stubs don't export it, and a build may lack it.
Store = Any
_c10d: Any = dist

_stores: dict[World, Store] = {}


def shared_store(world: World) -> Store:
    """Return the store, which rank 0 serves. The first call is made by all ranks."""
    if world not in _stores:
        _stores[world] = _serve(world) if world.rank == 0 else _connect(world)
    return _stores[world]


def within(prefix: str, store: Store) -> Store:
    """Return the part of `store` whose keys start with `prefix`."""
    return _c10d.PrefixStore(prefix, store)


def _serve(world: World) -> Store:
    # Left to itself, TCPStore would listen on every interface.
    with socket.create_server((world.address, 0), backlog=socket.SOMAXCONN) as listener:
        port = listener.getsockname()[1]
        store = _c10d.TCPStore(
            world.address,
            port,
            is_master=True,
            timeout=CONNECT_TIMEOUT,
            wait_for_workers=False,
            master_listen_fd=listener.detach(),
        )
    world.broadcast("share torch's store", f"{world.address} {port}".encode())
    return store


def _connect(world: World) -> Store:
    host, port = world.broadcast("share torch's store").decode().split()
    return _c10d.TCPStore(host, int(port), timeout=CONNECT_TIMEOUT)
