"""This module reserves slices on a Ray cluster, all of them or none, and always gives them back."""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import Any

from harness.errors import ReservationError, UsageError
from harness.launch.ray.bundles import (
    Node,
    Request,
    Resources,
    bundles_in_slice,
    format_resources,
    parse_bundle,
    plan_requests,
    slice_resource,
)
from harness.launch.ray.connection import connected
from harness.launch.run import sigterm_interrupts
from harness.layout.arguments import as_integer
from harness.layout.topology import Topology
from harness.world.seconds import parse_seconds

DEFAULT_TIMEOUT = 60.0

_POLL_SECONDS = 0.05
_RELEASE_SECONDS = 10.0


@dataclass(frozen=True)
class Bundle:
    """One worker's share of a slice."""

    slice: int
    placement_group: Any
    #: Its place in the group.
    index: int
    resources: Resources
    host: Node
    ranks: range

    def options(self) -> dict[str, Any]:
        """For `.options(**…)` of a task or an actor that is to run here, with all of the bundle."""
        from ray.util.scheduling_strategies import PlacementGroupSchedulingStrategy

        custom = dict(self.resources)
        return {
            "num_cpus": custom.pop("CPU", 0),
            "num_gpus": custom.pop("GPU", 0),
            "memory": custom.pop("memory", None),
            "resources": custom,
            "scheduling_strategy": PlacementGroupSchedulingStrategy(self.placement_group, self.index),
        }


@dataclass(frozen=True)
class Reservation:
    """The placement groups that are held for a run."""

    topology: Topology
    #: One for each slice.
    placement_groups: tuple[Any, ...]
    #: In rank order.
    bundles: tuple[Bundle, ...]

    @property
    def hosts(self) -> tuple[Node, ...]:
        """The nodes that hold a bundle, in rank order."""
        return tuple({bundle.host.id: bundle.host for bundle in self.bundles}.values())


@contextmanager
def reserve_slices(
    ranks: int | Topology,
    slices: int | None = None,
    *,
    bundle: str | Resources | None = None,
    address: str | None = None,
    timeout: float = DEFAULT_TIMEOUT,
) -> Iterator[Reservation]:
    """Hold a placement group for each slice for the block.

    `ranks` is their number over all slices, or a Topology, which brings its own slices and bundle.
    """
    if isinstance(ranks, Topology):
        if slices not in (None, ranks.slices):
            raise UsageError(f"slices={slices} contradicts the topology, {ranks}")
        topology, bundle = ranks, ranks.bundle if bundle is None else bundle
    else:
        topology = Topology.of_ranks(as_integer(ranks, "ranks"), 1 if slices is None else slices)
    shape = None if bundle is None else parse_bundle(bundle)
    cpus = bundles_in_slice(topology.chips, shape) * shape.get("CPU", 0) if shape else topology.chips
    seconds = parse_seconds(timeout, "the time limit of a reservation")
    local = {slice_resource(index): 1.0 for index in range(topology.slices)}
    local["CPU"] = math.ceil(cpus * topology.slices)
    with sigterm_interrupts(), connected(address, local), ExitStack() as stack:
        requests = plan_requests(_nodes(), topology.slices, topology.chips, shape)
        groups: list[Any] = []
        stack.callback(_release, groups)
        groups.extend(map(_ask, requests))
        _await(groups, requests, seconds)
        yield Reservation(topology, tuple(groups), tuple(_bundles(groups, requests, topology.chips)))


def _nodes(*, dead_too: bool = False) -> list[Node]:
    import ray

    return [
        Node(node["NodeID"], node["NodeManagerAddress"], node["Resources"], node.get("Labels", {}))
        for node in ray.nodes()
        if dead_too or node["Alive"]
    ]


def _ask(request: Request) -> Any:
    from ray.util import placement_group

    bundles = [dict(request.bundle)] * request.count
    selectors = (
        {"bundle_label_selector": [dict(request.selector)] * request.count} if request.selector else {}
    )
    try:
        return placement_group(bundles, request.strategy, **selectors)
    except ValueError as error:
        raise UsageError(f"Ray refuses {request}: {error}") from error


def _table(group: Any) -> Any:
    from ray.util import placement_group_table

    return placement_group_table(group)


def _await(groups: Sequence[Any], requests: Sequence[Request], seconds: float) -> None:
    """A group that can't be met stays pending for ever, in case the cluster grows."""
    deadline = time.monotonic() + (seconds or math.inf)
    while pending := [index for index, group in enumerate(groups) if _table(group)["state"] != "CREATED"]:
        if time.monotonic() > deadline:
            lines = [f"  slice {index} needs {requests[index]}" for index in pending[:8]]
            kinds = Counter(format_resources(_offer(node)) or "nothing" for node in _nodes())
            lines += [f"  {count} node(s) have {kind}" for kind, count in kinds.most_common(8)]
            raise ReservationError(
                f"Ray could not reserve {len(pending)} of {len(groups)} slice(s) in {seconds:g} s, so all "
                "are released. Ask for fewer ranks or another --bundle, free the nodes, or wait longer "
                "with --reserve-timeout\n" + "\n".join(lines)
            )
        time.sleep(_POLL_SECONDS)


def _offer(node: Node) -> Resources:
    return {
        name: amount
        for name, amount in sorted(node.resources.items())
        if not name.startswith("node:") and not name.endswith("memory") and "_group_" not in name
    }


def _bundles(groups: Sequence[Any], requests: Sequence[Request], ranks: int) -> Iterator[Bundle]:
    nodes = {node.id: node for node in _nodes(dead_too=True)}
    for slice_index, (group, request) in enumerate(zip(groups, requests, strict=True)):
        each = ranks // request.count
        placed = sorted((node, index) for index, node in _table(group)["bundles_to_node_id"].items())
        for position, (node, index) in enumerate(placed):
            first = slice_index * ranks + position * each
            yield Bundle(slice_index, group, index, request.bundle, nodes[node], range(first, first + each))


def _release(groups: Sequence[Any]) -> None:
    from ray.util import remove_placement_group

    for group in groups:
        remove_placement_group(group)
    deadline = time.monotonic() + _RELEASE_SECONDS
    while time.monotonic() < deadline and any(_table(group)["state"] != "REMOVED" for group in groups):
        time.sleep(_POLL_SECONDS)
