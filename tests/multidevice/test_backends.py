"""The conformance suite: every backend must give these results for every collective.

Expected values are worked out here, in plain Python on lists, and share no code with any backend.
"""

import math
from itertools import accumulate

import pytest
import torch

from harness.backends.protocol import Transfer
from harness.errors import BackendError
from harness.layout.collective import KINDS, REDUCING_KINDS, Collective

pytestmark = [pytest.mark.mpi(min_size=4), pytest.mark.executors("native")]

TEAMS = [(0, 1, 2, 3), (3, 1, 0, 2), (1, 0, 2), (3, 2), (2,)]
FLOATS = [torch.float64, torch.float32, torch.float16, torch.bfloat16]
DTYPES = [*FLOATS, torch.complex128, torch.complex64, torch.int64, torch.int32, torch.bool]
COUNTS = {
    "even": lambda index: 3,
    "uneven": lambda index: 1 + (5 * index + 2) % 7,
    "some empty": lambda index: (0, 4, 0, 1, 0)[index % 5],
    "one filled": lambda index: index == 1,
    "all empty": lambda index: 0,
}
GUARD = 2


def collectives(kind, team, count, ops=("sum",)):
    """One for each root and op."""
    if kind == "sendrecv":
        team = team[:2]
        if len(team) < 2:
            return
    blocks = {"alltoall": len(team) ** 2, "broadcast": 1, "reduce": 1, "allreduce": 1, "sendrecv": 1}
    counts = tuple(int(count(index)) for index in range(blocks.get(kind, len(team))))
    for root in (None,) if kind.startswith("all") or kind == "reduce_scatter" else team:
        for op in ops if kind in REDUCING_KINDS else (None,):
            yield Collective(kind, team, root, counts, op)


def small_numbers(rank, length, dtype):
    """Both signs, and small enough that every dtype holds them and their sums exactly."""
    values = torch.randint(-60, 60, (2, length), generator=torch.Generator().manual_seed(rank))
    if dtype == torch.bool:
        return values[0] > 20
    return torch.complex(*values.double()).to(dtype) if dtype.is_complex else values[0].to(dtype)


def expected(collective, sent, rank):
    kind, team, counts = collective.kind, collective.team, collective.counts
    index, is_root = team.index(rank), rank == collective.root

    def block(values, sizes):
        starts = [0, *accumulate(sizes)]
        return values[starts[index] : starts[index + 1]]

    if kind == "alltoall":
        rows = [counts[at : at + len(team)] for at in range(0, len(counts), len(team))]
        return [value for peer, row in zip(team, rows, strict=True) for value in block(sent[peer], row)]
    if kind in REDUCING_KINDS:
        columns = zip(*(sent[peer] for peer in team), strict=True)
        whole = [sum(c) if collective.op == "sum" or any(v != v for v in c) else max(c) for c in columns]
    else:
        whole = [value for peer in team for value in sent[peer]]
    if kind.endswith("scatter"):
        return block(whole, counts)
    if kind in ("gather", "reduce"):
        return whole if is_root else []
    return [] if is_root else whole


def check(backend, batch, dtype, make=small_numbers):
    """Run the collectives in one call. Each receive buffer lies inside a larger one that must not change."""
    transfers, wanted = [], []
    for collective in batch:
        sends = {rank: make(rank, collective.send_size(rank), dtype) for rank in collective.team}
        sent = {rank: send.tolist() for rank, send in sends.items()}
        for rank in sorted(set(backend.ranks) & set(collective.team)):
            frame = small_numbers(99, collective.receive_size(rank) + 2 * GUARD, dtype)
            result = frame.clone()
            result[GUARD:-GUARD] = torch.tensor(expected(collective, sent, rank), dtype=dtype)
            frame = frame.to(backend.device)
            send = sends[rank].to(backend.device, copy=True)
            transfers.append(Transfer(collective, rank, send, frame[GUARD:-GUARD]))
            wanted.append((frame, result, sends[rank]))
    backend.run(transfers)
    for transfer, (frame, result, send) in zip(transfers, wanted, strict=True):
        where = f"rank {transfer.rank} in {transfer.collective} counts {transfer.collective.counts} {dtype}"
        for got, want in ((frame, result), (transfer.send, send)):
            if not torch.equal(got.cpu(), want):
                torch.testing.assert_close(got.cpu(), want, rtol=0, atol=0, equal_nan=True, msg=where)


@pytest.mark.parametrize("kind", KINDS)
def test_teams_roots_and_counts(multidevice, kind):
    for team in TEAMS:
        batch = [one for count in COUNTS.values() for one in collectives(kind, team, count, ("sum", "max"))]
        check(multidevice.transport, batch, torch.float32)


@pytest.mark.parametrize("dtype", DTYPES, ids=str)
def test_dtypes(multidevice, dtype):
    ops = ("sum",) if dtype.is_complex else ("sum", "max")
    for count in (COUNTS["even"], COUNTS["some empty"], COUNTS["uneven"]):
        batch = [one for kind in KINDS for one in list(collectives(kind, (1, 0, 2), count, ops))[-2:]]
        check(multidevice.transport, batch, dtype)


@pytest.mark.parametrize("kind", KINDS)
def test_large_messages(multidevice, kind):
    """Libraries change algorithm with size. Each of these is just over 1 MiB."""
    blocks = len(next(collectives(kind, TEAMS[1], COUNTS["even"])).counts)
    for extra in {0, min(blocks - 1, 1)}:
        *_, last = collectives(kind, TEAMS[1], lambda index, extra=extra: 2**16 // blocks + 1 + extra * index)
        check(multidevice.transport, [last], torch.complex128)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_max_keeps_a_nan_from_any_rank(multidevice, dtype):
    def specials(rank, length, dtype):
        values = small_numbers(rank, length, dtype)
        values[rank] = math.nan if rank % 2 else -math.nan
        values[4:7] = torch.tensor([-math.inf, -1.5 - rank, math.inf if rank == 1 else 0])
        return values

    batch = [one for kind in REDUCING_KINDS for one in collectives(kind, TEAMS[0], lambda _: 8, ("max",))]
    check(multidevice.transport, batch, dtype, specials)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16], ids=str)
def test_16_bit_sums_accumulate_in_float32(multidevice, dtype):
    """Each small term is under half a step of the large one, so adding them one by one loses them."""

    def terms(rank, length, dtype):
        large = 1 / torch.finfo(dtype).eps
        return torch.tensor([large if index % 4 == rank else 0.25 for index in range(length)], dtype=dtype)

    batch = [one for kind in REDUCING_KINDS for one in collectives(kind, TEAMS[0], lambda _: 4)]
    check(multidevice.transport, batch, dtype, terms)


def test_overlapping_teams_in_one_call(multidevice):
    ring = [Collective("sendrecv", (rank, (rank + 1) % 4), rank, (5,)) for rank in range(4)]
    pairs = [Collective("allreduce", team, None, (6,), "sum") for team in [(0, 1), (2, 3), (0, 2), (3, 1)]]
    check(multidevice.transport, ring + pairs + ring, torch.int64)


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda buffer: buffer.repeat(2)[::2], "stride 2"),
        (lambda buffer: buffer.view(2, 2), "must be flat"),
        (lambda buffer: buffer[:3], "with 4 elements"),
        (lambda buffer: buffer.conj(), "lazy conjugate"),
        (lambda buffer: buffer.to(torch.complex128), "but receives"),
    ],
    ids=["strided", "2-D", "short", "conjugate", "dtype"],
)
def test_a_buffer_that_is_not_raw_memory_is_refused(multidevice, spoil, complaint):
    backend = multidevice.transport
    collective = Collective("allreduce", tuple(range(backend.size)), None, (4,), "sum")
    buffer = torch.zeros(4, dtype=torch.complex64, device=backend.device)
    with pytest.raises(BackendError, match=complaint):
        backend.run([Transfer(collective, rank, spoil(buffer), buffer.clone()) for rank in backend.ranks])
