"""This module sees that a backend's data goes over the link that is being throttled, and not round it."""

import torch

from harness.backends.protocol import Backend, Transfer
from harness.launch.dcn.throttle import bytes_sent, in_force
from harness.layout.collective import Collective
from harness.world.protocol import World

_PROBE_BYTES = 1 << 16


def why_limit_is_bypassed(backend: Backend, world: World) -> str | None:
    """Return why the limit misses this backend, or None. Every rank calls this."""
    call = f"see whether {backend.name} is throttled"
    interface = world.broadcast(call, in_force[-1].interface.encode() if in_force else b"").decode()
    if not interface or world.size == 1:
        return None
    pair = (0, world.size - 1)
    before = bytes_sent(interface) if world.rank == 0 else 0
    if world.rank in pair:
        probe = Collective("sendrecv", pair, 0, (_PROBE_BYTES,))
        send, receive = (
            torch.zeros(size(world.rank), dtype=torch.uint8, device=backend.device)
            for size in (probe.send_size, probe.receive_size)
        )
        backend.run([Transfer(probe, world.rank, send, receive)])
    world.agree(call)
    crossed = int(world.broadcast(call, b"%d" % (bytes_sent(interface) - before if world.rank == 0 else 0)))
    if crossed >= _PROBE_BYTES:
        return None
    return (
        f"backend {backend.name} goes round the limit on {interface}: of {_PROBE_BYTES} bytes from rank 0 to "
        f"rank {pair[1]}, {crossed} crossed it. Shared memory, RDMA or another interface took them. Choose "
        "another backend or interface, or on one machine use --slices and name no interface"
    )
