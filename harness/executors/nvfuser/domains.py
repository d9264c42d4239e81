"""Reading one tensor from what nvFuser's `TransformPrinter` says of it:

    T0_g_float[ideviceIdx.x6{4}, iS7{3}, iS0{8}] (DeviceMesh{0 1 2 3})
      logical domain: (iS0{8}, iS1{12})
      allocation domain: (iS0{8}, ideviceIdx.x6{4}, iS7{3})
      contiguity: t t t
        Outer split: iS1{12} by factor 4 -> ideviceIdx.x6{4}, iS7{3}
      loop domain: (ideviceIdx.x6{4}, iS7{3}, iS0{8})

Whatever doesn't fit raises ValueError or LookupError, which `dump` reports with nvFuser's version.
"""

import json
import re
from collections.abc import Mapping
from typing import NamedTuple

from harness.errors import NotAuditedError
from harness.executors.nvfuser.extents import evaluate
from harness.executors.nvfuser.program import UNKNOWN_COUNT, Dim, Tensor
from harness.layout.allocation import Order, row_major
from harness.layout.mesh import DeviceMesh

TENSOR = re.compile(r"\b(T\d+)_[a-z]+_([\w:<>]+)\[")
_ID = re.compile(r"(?<![\w.])([irbgn?])([A-Za-z.]+)(\d+)\{([^{}]*)\}")
_DOMAIN = re.compile(r"^ +(root|logical|allocation|loop) domain ?: ?\((.*)\)$", re.MULTILINE)
_SPLIT = re.compile(r"^ +(?:Outer split|Split): (.*)$", re.MULTILINE)
_MESH = re.compile(r"DeviceMesh(\{[\d {}]*\})")
_CONTIGUITY = re.compile(r"^ +contiguity ?:([ tfn]*)$", re.MULTILINE)
_KNOWN_LINE = re.compile(r" +((\w+ )+domain|contiguity|Outer split|Split|Merge|Resize|Swizzle\w*)\b")
_KNOWN_PARALLEL = re.compile(r"S|V|UR|US|[Ss]treamIdx|(device|block|thread)Idx\.[xyz]")


class Id(NamedTuple):
    """An `IterDomain` as it is printed: `iS7{3}` has kind `i`, is serial, and has number 7 and extent 3."""

    kind: str
    parallel: str
    number: int
    extent: str

    @property
    def mesh_axis(self) -> str | None:
        return self.parallel[-1] if self.parallel.startswith("deviceIdx") else None

    @property
    def is_stream(self) -> bool:
        return self.parallel.lower() == "streamidx"


class Domains:
    """A `Domains` holds the domains and transforms that are printed for one tensor."""

    def __init__(self, block: str) -> None:
        self._block, self._head = block, block.partition("\n")[0]
        named = TENSOR.match(block)
        if named is None:
            raise ValueError(f"{self._head!r} is no tensor")
        for line in block.splitlines()[1:]:
            if not _KNOWN_LINE.match(line):
                raise ValueError(f"{line.strip()[:80]!r} is no domain or transform")
        self.name, self._dtype = named.groups()
        self._domains = {kind: ids_in(text) for kind, text in _DOMAIN.findall(block)}
        self._splits = {ids[0].number: ids[-2:] for ids in map(ids_in, _SPLIT.findall(block))}
        self.logical = [axis for axis in self._domains["logical"] if axis.kind != "r"]

    def tensor(self, known: Mapping[str, int]) -> Tensor:
        """Return the tensor in our terms. `known` gives symbolic extents their values."""
        dims = {axis: self._dim(axis, known) for axis in self._domains["logical"]}
        root = [dims.get(axis) or self._dim(axis, known) for axis in self._domains.get("root", dims)]
        found = sorted([axis for dim in dims.values() for axis in dim.axes])
        if found != sorted([i.mesh_axis for i in self._domains["loop"] if i.mesh_axis and i.kind != "r"]):
            raise NotAuditedError(f"{self._head} is sharded on something other than a split of one dim")
        streams = [axis for axis in self._domains["loop"] if axis.is_stream]
        if len(streams) > 1 or len(streams) != sum(bool(dims[axis].streams) for axis in self.logical):
            raise NotAuditedError(f"{self._head} is streamed on something other than one split of one dim")
        allocation = self._domains.get("allocation", self._domains["logical"])
        (flags,) = _CONTIGUITY.findall(self._block)
        gaps = [
            axis
            for axis, flag in zip(allocation, flags.split(), strict=True)
            if flag == "f" and not axis.mesh_axis and evaluate(axis.extent, known) != 1
        ]
        return Tensor(
            self.name,
            self._dtype,
            self._mesh(found),
            tuple(root),
            tuple([dims[axis] for axis in self.logical]),
            self._order(),
            has_allocation="allocation" in self._domains,
            contiguous=not gaps,
            is_allocated_by_stream=any(axis.is_stream for axis in allocation),
        )

    def _mesh(self, used_axes: list[str]) -> DeviceMesh | None:
        mesh = mesh_in(self._head)
        if mesh and not set(used_axes) <= set(mesh.axes):
            raise NotAuditedError(f"{self._head} is sharded on an axis that its mesh doesn't have")
        return mesh

    def _leaves(self, axis: Id) -> list[Id]:
        """What it is split into, outermost first."""
        if axis.number not in self._splits:
            return [axis]
        return [leaf for part in self._splits[axis.number] for leaf in self._leaves(part)]

    def _dim(self, axis: Id, known: Mapping[str, int]) -> Dim:
        leaves = [leaf for leaf in self._leaves(axis) if leaf.kind != "r"]
        cuts = [leaf.mesh_axis for leaf in leaves if leaf.mesh_axis or evaluate(leaf.extent, known) != 1]
        axes = tuple([cut for cut in cuts if cut])
        if tuple(cuts[: len(axes)]) != axes:
            raise NotAuditedError(f"{self._head} is sharded cyclically: a rank must own one block")
        extent = evaluate(axis.extent.rpartition(" ex ")[2], known)
        streams = next(
            (evaluate(leaf.extent, known) or UNKNOWN_COUNT for leaf in leaves if leaf.is_stream), None
        )
        return Dim(axis.number, extent, axes, axis.kind == "r", axis.kind == "b", streams)

    def _order(self) -> Order | None:
        if "allocation" not in self._domains:
            return row_major(len(self.logical))
        owner = {
            part.number: dim for dim, axis in enumerate(self.logical) for part in (axis, *self._leaves(axis))
        }
        held = [axis for axis in self._domains["allocation"] if axis.kind != "r"]
        if not all(axis.number in owner for axis in held):
            return None
        # A buffer has one index along a device or stream axis, which says nothing of where its dim lies.
        stored = [axis for axis in held if not axis.mesh_axis and not axis.is_stream]
        in_memory = {owner[axis.number] for axis in stored}
        places = [
            owner[axis.number] for axis in held if axis in stored or owner[axis.number] not in in_memory
        ]
        order = tuple(dict.fromkeys(places))
        return order if len(order) == len(self.logical) else None


def mesh_in(text: str) -> DeviceMesh | None:
    """Return the mesh that is printed in `text`, or None if there is none."""
    found = _MESH.search(text)
    if found is None and "Mesh" in text:
        raise ValueError(f"{text!r} has a mesh of an unknown form")
    if found is None or found[1] == "{}":
        return None
    return DeviceMesh(json.loads(re.sub(r"\}\s*\{", "} {", found[1]).translate(str.maketrans("{} ", "[],"))))


def ids_in(text: str) -> list[Id]:
    """Return the `IterDomain`s that are printed in `text`."""
    ids = [Id(kind, parallel, int(number), extent) for kind, parallel, number, extent in _ID.findall(text)]
    if len(ids) != text.count("{") or not all(_KNOWN_PARALLEL.fullmatch(one.parallel) for one in ids):
        raise ValueError(f"{text!r} is no list of IterDomains")
    return ids
