"""Real worlds over loopback sockets with a thread for each rank, so that a test starts no process."""

import socket
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

from harness.world.identity import Identity
from harness.world.socket_world import SocketWorld
from harness.world.transport import Transport


def on_threads(size, function, timeout=30):
    """What `function(world)` returns or raises on each rank."""
    sockets = [{} for _ in range(size)]
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for low, high in combinations(range(size), 2):
            sockets[low][high] = socket.create_connection(listener.getsockname())
            sockets[high][low] = listener.accept()[0]

    def run(rank):
        try:
            return function(SocketWorld(Identity(rank, size, rank, size), Transport(sockets[rank]), timeout))
        except Exception as error:
            return error

    try:
        with ThreadPoolExecutor(size) as pool:
            return list(pool.map(run, range(size)))
    finally:
        for ends in sockets:
            for end in ends.values():
                end.close()
