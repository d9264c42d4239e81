"""This module works out which bundles to ask Ray for, given its nodes. It needs no Ray."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.errors import UsageError

Resources = Mapping[str, float]

_TPU_SLICE_LABEL, _NODE_LABEL = "ray.io/tpu-slice-name", "ray.io/node-id"
#: A claim too small to matter, which keeps a bundle on the nodes that have the resource.
_TRACE = 0.001


@dataclass(frozen=True)
class Node:
    """One host of a Ray cluster."""

    id: str
    address: str
    resources: Resources
    labels: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Request:
    """One slice's placement group: `count` equal bundles."""

    count: int
    bundle: Resources
    strategy: str
    selector: Mapping[str, str]

    def __str__(self) -> str:
        where = " on separate hosts" if self.strategy == "STRICT_SPREAD" and self.count > 1 else ""
        return f"{self.count} bundle(s) of {format_resources(self.bundle)}{where}"


@dataclass(frozen=True)
class _Pool:
    """The nodes of one slice, and the claim or the selector that keeps bundles on them."""

    nodes: Sequence[Node]
    claim: Resources = field(default_factory=dict)
    selector: Mapping[str, str] = field(default_factory=dict)


def slice_resource(index: int) -> str:
    """Return the name of the custom resource that marks the hosts of a slice."""
    return f"slice_{index}"


def parse_bundle(bundle: str | Resources) -> dict[str, float]:
    """Return the resources in `CPU=4,GPU=2`, or in a mapping."""
    pairs = (
        [part.partition("=")[::2] for part in bundle.split(",")]
        if isinstance(bundle, str)
        else bundle.items()
    )
    try:
        parsed = {_resource_name(name): float(amount) for name, amount in pairs}
    except (TypeError, ValueError):
        parsed = {}
    if len(parsed) < max(len(pairs), 1) or "" in parsed or not all(0 < n < math.inf for n in parsed.values()):
        raise UsageError(
            f"a bundle is distinct resources with amounts above zero, as in CPU=4,GPU=2, not {bundle!r}"
        )
    return parsed


def _resource_name(name: object) -> str:
    text = str(name).strip()
    return text.upper() if text.upper() in ("CPU", "GPU", "TPU") else text


def format_resources(resources: Resources) -> str:
    """Return resources as `--bundle` takes them."""
    return ",".join(f"{name}={amount:g}" for name, amount in resources.items())


def bundles_in_slice(ranks: int, bundle: Resources) -> int:
    """Return how many bundles a slice needs. Each runs a rank per accelerator, or else per CPU."""
    chip = next((name for name in ("GPU", "TPU", "CPU") if name in bundle), "")
    each = max(int(bundle.get(chip, 1)), 1)
    if ranks % each:
        fitting = ", ".join(str(count) for count in range(1, ranks + 1) if ranks % count == 0)
        raise UsageError(
            f"a bundle of {format_resources(bundle)} runs {each} ranks, which doesn't divide the {ranks} "
            f"of a slice; choose {chip} from {fitting}"
        )
    return ranks // each


def plan_requests(nodes: Sequence[Node], slices: int, ranks: int, bundle: Resources | None) -> list[Request]:
    """Return a request for each slice of `ranks` ranks.

    With no `bundle` there is one a host, or where the hosts can't share the ranks equally, one a rank.
    """
    requests = []
    for pool in _marked_pools(nodes, slices) or _dealt_pools(nodes, slices, ranks, bundle):
        shape = bundle or _for_one_rank(pool.nodes)
        count, strategy = bundles_in_slice(ranks, shape), "PACK"
        if bundle is None and (spread := _spread(pool.nodes, ranks)):
            (count, shape), strategy = spread, "STRICT_SPREAD"
        requests.append(Request(count, {**pool.claim, **shape}, strategy, pool.selector))
    return requests


def _marked_pools(nodes: Sequence[Node], slices: int) -> list[_Pool]:
    """Where nodes say which slice they are in. A slice that no node is in yet may still come up."""
    if any(slice_resource(0) in node.resources for node in nodes):
        names = map(slice_resource, range(slices))
        return [_Pool([node for node in nodes if name in node.resources], {name: _TRACE}) for name in names]
    known = sorted({node.labels[_TPU_SLICE_LABEL] for node in nodes if _TPU_SLICE_LABEL in node.labels})
    if known and len(known) < slices:
        raise UsageError(
            f"{slices} slices were asked for, but the cluster has {len(known)}: {', '.join(known)}"
        )
    return [
        _Pool(
            [node for node in nodes if node.labels.get(_TPU_SLICE_LABEL) == name],
            {},
            {_TPU_SLICE_LABEL: name},
        )
        for name in known[:slices]
    ]


def _dealt_pools(nodes: Sequence[Node], slices: int, ranks: int, bundle: Resources | None) -> list[_Pool]:
    """Slices get hosts of their own where there are enough, and otherwise share them all."""
    wanted = bundle or _for_one_rank(nodes)
    useful = [node for node in nodes if _room(node, wanted)]
    useful.sort(key=lambda node: (-_room(node, wanted), node.address, node.id))
    hands = [useful[index::slices] for index in range(slices)]
    least_room = min(sum(_room(node, wanted) for node in hand) for hand in hands)
    if slices == 1 or least_room < bundles_in_slice(ranks, wanted):
        return [_Pool(useful)] * slices
    return [_Pool(hand, {}, {_NODE_LABEL: f"in({','.join(node.id for node in hand)})"}) for hand in hands]


def _for_one_rank(nodes: Sequence[Node]) -> Resources:
    return {"CPU": 1, "GPU": 1} if any("GPU" in node.resources for node in nodes) else {"CPU": 1}


def _spread(nodes: Sequence[Node], ranks: int) -> tuple[int, Resources] | None:
    """The most hosts that can share `ranks` equally, and each one's bundle."""
    for hosts in range(min(len(nodes), ranks), 0, -1):
        bundle = dict.fromkeys(_for_one_rank(nodes), ranks / hosts)
        if ranks % hosts == 0 and sum(_room(node, bundle) > 0 for node in nodes) >= hosts:
            return hosts, bundle
    return None


def _room(node: Node, bundle: Resources) -> int:
    return min(int(node.resources.get(name, 0) / amount) for name, amount in bundle.items())
