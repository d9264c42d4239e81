"""The key-value store through which torch.distributed's groups find each other. It needs no file system."""

import socket
from datetime import timedelta
from functools import cache

import torch.distributed as dist

from harness.cluster.world import World

#: Members have just met when they use the store, so a longer wait means a broken network.
CONNECT_TIMEOUT = timedelta(seconds=120)


@cache
def shared_store(world: World) -> dist.Store:
    """The first call is made by all ranks. Rank 0 serves it, at the address that the others already reach."""
    if world.rank == 0:
        # Left to itself, TCPStore would listen on every interface.
        with socket.create_server((world.address, 0), backlog=socket.SOMAXCONN) as listener:
            port = listener.getsockname()[1]
            store = dist.TCPStore(
                world.address,
                port,
                is_master=True,
                timeout=CONNECT_TIMEOUT,
                wait_for_workers=False,
                master_listen_fd=listener.detach(),
            )
        world.broadcast("share torch's store", f"{world.address} {port}".encode())
        return store
    host, port = world.broadcast("share torch's store").decode().split()
    return dist.TCPStore(host, int(port), timeout=CONNECT_TIMEOUT)
