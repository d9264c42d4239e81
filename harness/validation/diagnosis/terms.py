"""The reductions across ranks that lead to a tensor, and what each would give if it went wrong."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod

import torch

from harness.fusion.dtypes import is_inexact
from harness.fusion.graph import Node
from harness.fusion.ops.placement import placement_as_built
from harness.fusion.ops.table import OPS
from harness.fusion.rounding import run_wide, widened
from harness.layout.box import slices
from harness.layout.naming import name_ranks
from harness.layout.sharding import Sharding
from harness.validation.cutting import term_of
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.causes import Explanation
from harness.validation.diagnosis.lineage import Lineage

_REDUCING_OPS = ("sum", "mean", "amax", "matmul", "gemm")
_MOST_SITES, _MOST_TERMS, _MOST_ELEMENTS = 4, 16, 1 << 23
_NOUNS = {"sum": "a sum", "avg": "an average", "max": "a maximum", "min": "a minimum", "prod": "a product"}
#: A fault, the node that it strikes, and the value that it leaves there.
PossibleFault = tuple[Explanation, Node, torch.Tensor]


@dataclass(frozen=True)
class Site:
    """A Site is a node whose value is a reduction of terms that different ranks hold."""

    node: Node
    #: Uncut, and partial along the axes that are reduced.
    sharding: Sharding
    #: The ranks that hold a term, or parts of it → the term.
    terms: dict[tuple[int, ...], torch.Tensor]
    #: For a mean, the share of the elements that each term covers.
    shares: list[float]

    @property
    def reduction(self) -> str:
        """Return "max" or "sum", whichever combines the terms."""
        return "max" if "max" in self.sharding.partial.values() else "sum"

    @property
    def divisor(self) -> int:
        """Return what the total is divided by, which is 1 unless an axis is averaged."""
        mesh = self.sharding.mesh
        return prod([mesh.axis_size(axis) for axis, op in self.sharding.partial.items() if op == "avg"])

    def combine(self, terms: list[torch.Tensor]) -> torch.Tensor:
        """Return the node's value if these were its terms."""
        total = reduce(self.reduction, terms)
        return total / self.divisor if self.divisor > 1 else total


def reduce(reduction: str, terms: list[torch.Tensor]) -> torch.Tensor:
    """Return the sum, avg, max, min or prod of `terms`."""
    stacked = torch.stack(terms)
    if reduction in ("max", "min"):
        return stacked.amax(0) if reduction == "max" else stacked.amin(0)
    total = (stacked.prod(0) if reduction == "prod" else stacked.sum(0)).to(stacked.dtype)
    return total / len(terms) if reduction == "avg" else total


def other_reductions(wanted: str, dtype: torch.dtype) -> Iterator[tuple[str, str]]:
    """Yield each reduction that `dtype` has, and the words for taking it in the place of `wanted`."""
    for other, noun in _NOUNS.items():
        is_defined = is_inexact(dtype) if other == "avg" else other in ("sum", "prod") or not dtype.is_complex
        if other != wanted and is_defined:
            yield other, f"{noun} was taken where {_NOUNS[wanted]} was wanted"


def sites_of(lineage: Lineage) -> list[Site]:
    """Return the last few reductions across ranks that lead to the lineage's node."""
    sites: list[Site] = []
    for node in lineage.ancestors if lineage.estimates else ():
        if len(sites) < _MOST_SITES and (site := _site(node, lineage)):
            sites.append(site)
    return sites


def possible_faults(site: Site, lineage: Lineage) -> Iterator[PossibleFault]:
    """Yield each way that a reduction may go wrong, with the node that it strikes and the value that it
    leaves.
    """
    for cause, detail, value in (*_miscounted(site), *_misreduced(site)):
        yield Explanation(cause, f"in {site.node.name}, {detail}"), site.node, value
    carriers = {site.node}
    for node in reversed(lineage.ancestors):
        if node.op == "set" and node.operands[0] in carriers:
            carriers.add(node)
        elif not carriers.isdisjoint(node.operands):
            each = [_run(node, dict.fromkeys(carriers, term), lineage) for term in site.terms.values()]
            if node.op in ("add", "sub"):
                added = [getattr(arg, "name", arg) for arg in node.args if arg not in carriers]
                detail = f"{node.name} added {added and added[0]} before the reduction, so once for each rank"
                found = Explanation(causes.TWICE, detail)
            else:
                detail = (
                    f"{node.name} ({node.op}) ran on each rank's term of {site.node.name}, not on the total"
                )
                found = Explanation(causes.EARLY_OP, detail)
            if site.reduction == "sum" or not each[0].is_complex():
                yield found, node, site.combine(each)


def outcome(lineage: Lineage, struck: Node, value: torch.Tensor) -> torch.Tensor:
    """Return what the lineage's node would be if `struck` had that value."""
    changed = {struck: value}
    for node in reversed(lineage.ancestors):
        if node not in changed and not changed.keys().isdisjoint(node.operands):
            changed[node] = _run(node, changed, lineage)
    return changed[lineage.node]


def _run(node: Node, changed: dict[Node, torch.Tensor], lineage: Lineage) -> torch.Tensor:
    args = [
        (changed[arg] if arg in changed else widened(lineage.estimates[arg]))
        if isinstance(arg, Node)
        else arg
        for arg in node.args
    ]
    return run_wide(OPS[node.op], node, args)


def _site(node: Node, lineage: Lineage) -> Site | None:
    if node.op != "input" and node.op not in _REDUCING_OPS:
        return None
    placement = None if node.op == "input" else placement_as_built(OPS[node.op], node)
    mesh, axes = (placed := placement.result if placement else node.sharding).mesh, placed.partial
    groups = mesh.teams([axis for axis in mesh.axes if axis not in axes])
    if not 1 < len(groups) <= _MOST_TERMS or not 0 < node.numel * len(groups) ** 2 <= _MOST_ELEMENTS:
        return None
    site = Site(node, Sharding(mesh, (), axes), {}, [])
    for ranks in groups:
        if placement is None:
            estimate = lineage.estimates[node]
            term = term_of(estimate.value.to(node.dtype), node.shape, site.sharding, ranks[0])
            site.terms[ranks] = widened(estimate._replace(value=term))
            continue
        parts = []
        for operand, sharding in zip(node.operands, placement.operands, strict=True):
            cut = Sharding(mesh, [entry if set(entry) <= set(axes) else () for entry in sharding.spec])
            parts.append(widened(lineage.estimates[operand])[slices(cut.blocks(operand.shape)[ranks[0]])])
        if parts[0].numel():
            term, share = run_wide(OPS[node.op], node, parts), parts[0].numel() / node.operands[0].numel
            site.terms[ranks] = term * share if node.op == "mean" else term
            site.shares.append(share)
    return site if site.terms else None


def _miscounted(site: Site) -> Iterator[tuple[str, str, torch.Tensor]]:
    mesh, everything = site.sharding.mesh, list(site.terms.values())
    # A fault in one team of one axis strikes all the terms that share a place on it.
    rows = [mesh.teams(set(mesh.axes) - {axis}) for axis in site.sharding.partial]
    for ranks in dict.fromkeys([*site.terms, *[team for row in rows for team in row]]):
        theirs = [term for holders, term in site.terms.items() if holders[0] in ranks]
        others = [term for holders, term in site.terms.items() if holders[0] not in ranks]
        who = name_ranks(ranks)
        if theirs and others:
            yield causes.MISSING, f"the contribution of {who} was left out", site.combine(others)
            yield (
                causes.MISSING,
                "a rank's own contribution was never reduced with the rest",
                site.combine(theirs),
            )
        if theirs and site.reduction == "sum":
            yield (
                causes.TWICE,
                f"the contribution of {who} was added twice",
                site.combine(everything + theirs),
            )
    # A tree or a butterfly that stops early has reduced only groups of neighbours.
    for width in [width for width in (2, 4, 8) if width < len(everything) and not len(everything) % width]:
        repeats = len(everything) // width if site.divisor > 1 else 1
        for start in range(0, len(everything), width):
            detail = f"the terms were reduced only within groups of {width} ranks"
            yield causes.MISSING, detail, site.combine(everything[start : start + width] * repeats)


def _misreduced(site: Site) -> Iterator[tuple[str, str, torch.Tensor]]:
    terms, dtype, count = (
        list(site.terms.values()),
        site.node.dtype,
        site.sharding.mesh.size // len(next(iter(site.terms))),
    )
    right = site.combine(terms)
    if site.node.op == "mean":
        means = [term / share for term, share in zip(terms, site.shares, strict=True)]
        yield (
            causes.REDUCTION,
            "each rank divided by its local extent, not the global one",
            reduce("sum", means),
        )
        yield causes.REDUCTION, "the means of unequal shards were averaged as equals", reduce("avg", means)
        addends = site.node.operands[0].numel // site.node.numel
        yield causes.REDUCTION, f"the sum of {addends} elements was never divided", right * addends
        for mean in means:
            yield causes.MISSING, "a rank took the mean of its own shard for that of the whole", mean
        yield causes.REDUCTION, f"the mean was divided by the {count} ranks once more", right / count
        return
    for other, detail in other_reductions("avg" if site.divisor > 1 else site.reduction, dtype):
        yield causes.REDUCTION, detail, reduce(other, terms)
    if site.reduction == "max" and dtype != torch.bool:
        yield (
            causes.REDUCTION,
            "the maximum started from about 0, not from the lowest value",
            right.clamp(min=0),
        )
    elif site.divisor > 1:
        for divisor in {site.divisor - 1, site.divisor + 1, site.divisor**2} - {1}:
            detail = f"the sum of {site.divisor} terms was divided by {divisor}"
            yield causes.REDUCTION, detail, right * site.divisor / divisor
    elif dtype != torch.bool:
        yield causes.TWICE, f"the total was reduced again, so it counts {count} times", right * count
