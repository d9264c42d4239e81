"""This module is what runs on the ranks of `bench collectives`."""

from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from typing import Any

import torch

from harness.backends.names import backend_names
from harness.backends.protocol import Backend, Transfer
from harness.backends.registry import open_backend, why_unavailable
from harness.bench import payloads
from harness.bench.rows import Row
from harness.bench.sweep import ITEMSIZE, Sweep, bus_factor, collective_of, message_bytes
from harness.bench.timing import time_together
from harness.errors import UnavailableError
from harness.launch.dcn.throttle import Throttle
from harness.layout.collective import Collective
from harness.world.connect import current_world
from harness.world.protocol import World


def measure(sweep: Sweep, world: World) -> Iterator[Row]:
    """Time and check each collective of the sweep. Every rank calls this, and gets the same rows."""
    working = [name for name in backend_names() if not why_unavailable(name, world)]
    if not (names := sweep.backends or working):
        raise UnavailableError("no backend works here; `fusion-harness doctor` says why")
    with sweep.throttle.applied() if sweep.throttle else nullcontext() as rule:
        for backend in [open_backend(name, world) for name in names]:
            for kind in sweep.kinds:
                for collective in dict.fromkeys(
                    collective_of(kind, size, world.size) for size in sweep.sizes
                ):
                    seconds, wrong = time_and_check(backend, world, collective, sweep.rounds)
                    size = message_bytes(collective)
                    yield Row(
                        collective=kind,
                        backend=backend.name,
                        bytes=size,
                        count=size // ITEMSIZE,
                        op=collective.op,
                        root=collective.root,
                        seconds=seconds,
                        algbw=size / seconds,
                        busbw=size / seconds * bus_factor(kind, world.size),
                        wrong=wrong,
                        burst=rule.burst if rule else None,
                    )


def time_and_check(backend: Backend, world: World, collective: Collective, rounds: int) -> tuple[float, int]:
    """Return the seconds of one call, and the wrong elements on all ranks after the first or last call."""
    rank, device = world.rank, backend.device
    is_member = rank in collective.position
    wanted = (payloads.expected(collective, rank) if is_member else torch.empty(0)).to(device)
    send = payloads.sent(rank, 0, collective.send_size(rank) if is_member else 0).to(device)
    receive = torch.full_like(wanted, torch.nan)
    transfers = [Transfer(collective, rank, send, receive)] if is_member else []

    def call() -> None:
        backend.run(transfers)

    call()
    wrong = int((receive != wanted).sum())
    receive.fill_(torch.nan)
    seconds = time_together(world, call, rounds)
    wrong = max(wrong, int((receive != wanted).sum()))
    return seconds, sum(map(int, world.allgather("count wrong elements", b"%d" % wrong)))


def rows_on_ranks(fields: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Yield the rows of `measure` as JSON-able data, from a sweep as such data."""
    fields["throttle"] = fields["throttle"] and Throttle(**fields["throttle"])
    return map(asdict, measure(Sweep(**fields), current_world()))
