"""Which bytes stay inside a slice, which cross the DCN, and how long they should take.

Libraries choose their own algorithms, so this is a model. Gather, scatter and all-to-all send each block
straight to its owner. The others pass data round a ring, as NCCL and gloo do with large messages.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from itertools import pairwise, product
from typing import Any

from harness.errors import ShardingError
from harness.layout.collective import DIRECT_KINDS, Collective
from harness.layout.topology import Topology
from harness.layout.units import format_duration, format_rate, format_size


@dataclass(frozen=True)
class Speeds:
    """Speeds holds each link's bytes per second one way, and its seconds a hop.

    The defaults are round numbers.
    """

    #: For each chip.
    ici_bandwidth: float = 100e9
    #: For each host, whose chips share it.
    dcn_bandwidth: float = 12.5e9
    ici_latency: float = 1e-6
    dcn_latency: float = 50e-6

    def __str__(self) -> str:
        return (
            f"{format_rate(self.ici_bandwidth)} a chip and {format_duration(self.ici_latency)} a hop inside, "
            f"{format_rate(self.dcn_bandwidth)} a host and {format_duration(self.dcn_latency)} a hop between"
        )


@dataclass(frozen=True)
class StepTraffic:
    """A StepTraffic is the traffic of collectives that run side by side."""

    name: str
    teams: int
    ici_bytes: int
    dcn_bytes: int
    seconds: float


@dataclass(frozen=True)
class Traffic:
    """Traffic is what a plan sends on one topology, step by step."""

    topology: Topology
    speeds: Speeds
    steps: tuple[StepTraffic, ...]

    @property
    def ici_bytes(self) -> int:
        """Return the bytes sent between ranks of one slice, summed over all ranks."""
        return sum(step.ici_bytes for step in self.steps)

    @property
    def dcn_bytes(self) -> int:
        """Return the bytes sent from one slice to another, summed over all ranks."""
        return sum(step.dcn_bytes for step in self.steps)

    @property
    def seconds(self) -> float:
        """Return how long all the steps are estimated to take."""
        return sum(step.seconds for step in self.steps)

    def as_data(self) -> dict[str, Any]:
        """Return the traffic as JSON-able data."""
        return {
            "topology": self.topology.as_data(),
            "speeds": asdict(self.speeds),
            "ici_bytes": self.ici_bytes,
            "dcn_bytes": self.dcn_bytes,
            "estimated_seconds": self.seconds,
            "steps": [asdict(step) for step in self.steps],
        }

    def __str__(self) -> str:
        teams = sum(step.teams for step in self.steps)
        steps = [*self.steps, StepTraffic("total", teams, self.ici_bytes, self.dcn_bytes, self.seconds)]
        width = max(len(step.name) for step in steps)
        rows = [("", "teams", "inside slices", "between slices", "estimated time")]
        for step in steps:
            sizes = format_size(step.ici_bytes), format_size(step.dcn_bytes)
            rows.append((step.name, str(step.teams), *sizes, format_duration(step.seconds)))
        table = [f"  {name:<{width}}  {a:>5}  {b:>13}  {c:>14}  {d:>14}" for name, a, b, c, d in rows]
        heading = f"traffic on {self.topology}, {self.topology.size} ranks"
        return "\n".join([heading, *table, f"  assuming {self.speeds}"])


def step_traffic(
    name: str, collectives: list[Collective], itemsize: int, topology: Topology, speeds: Speeds
) -> StepTraffic:
    """Return the traffic of one step.

    It lasts as long as its busiest link needs, plus its slowest team's hops.
    """
    per_slice, per_host = topology.chips, topology.chips_per_host
    # Keyed by (chip or host, whether it sends): links are full duplex.
    ici: Counter[tuple[int, bool]] = Counter()
    dcn: Counter[tuple[int, bool]] = Counter()
    latency = 0.0
    for collective in collectives:
        if max(collective.team) >= topology.size:
            raise ShardingError(
                f"{name} needs rank {max(collective.team)}, but {topology} has {topology.size}"
            )
        inside = between = 0
        for sender, receiver, elements in messages(collective):
            if not elements or sender == receiver:
                continue
            if sender // per_slice == receiver // per_slice:
                inside += 1
                ici[sender, True] += elements
                ici[receiver, False] += elements
            else:
                between += 1
                dcn[sender // per_host, True] += elements
                dcn[receiver // per_host, False] += elements
        latency = max(latency, _latency(collective.kind, inside, between, speeds))
    busiest = max(
        max(ici.values(), default=0) / speeds.ici_bandwidth,
        max(dcn.values(), default=0) / speeds.dcn_bandwidth,
    )
    sent = [load.total() // 2 * itemsize for load in (ici, dcn)]
    return StepTraffic(name, len(collectives), sent[0], sent[1], latency + busiest * itemsize)


def _latency(kind: str, hops_inside: int, hops_between: int, speeds: Speeds) -> float:
    if kind in DIRECT_KINDS:
        return max(speeds.ici_latency * bool(hops_inside), speeds.dcn_latency * bool(hops_between))
    return hops_inside * speeds.ici_latency + hops_between * speeds.dcn_latency


def messages(collective: Collective) -> Iterable[tuple[int, int, int]]:
    """Return (sender, receiver, elements) for each hop."""
    kind, team, counts, total = collective.kind, collective.team, collective.counts, collective.total
    root = team[0] if collective.root is None else collective.root
    if kind == "alltoall":
        return ((*pair, count) for pair, count in zip(product(team, team), counts, strict=True))
    if kind == "gather":
        return ((rank, root, count) for rank, count in zip(team, counts, strict=True))
    if kind == "scatter":
        return ((root, rank, count) for rank, count in zip(team, counts, strict=True))
    if kind in ("allgather", "reduce_scatter"):
        return _ring(team, counts, total, gathering=kind == "allgather")
    # Order means nothing to the rest, and the backends sort their teams.
    ring = sorted(team)
    if kind == "allreduce":
        blocks = [(total + index) // len(ring) for index in range(len(ring))]
        return (*_ring(ring, blocks, total, gathering=False), *_ring(ring, blocks, total, gathering=True))
    chain = ring[ring.index(root) :] + ring[: ring.index(root)]
    return ((*pair, total) for pair in pairwise(reversed(chain) if kind == "reduce" else chain))


def _ring(
    team: Iterable[int], counts: Iterable[int], total: int, gathering: bool
) -> Iterator[tuple[int, int, int]]:
    """Each hop carries all blocks but one: the receiver's when gathering, the sender's when reducing."""
    members = list(zip(team, counts, strict=True))
    for (sender, sender_count), (receiver, receiver_count) in pairwise([*members, members[0]]):
        yield sender, receiver, total - (receiver_count if gathering else sender_count)
