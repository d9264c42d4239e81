"""The nvFuser tensors of one definition, and the annotations that each will get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import torch

from harness.executors.nvfuser.style import Style
from harness.fusion.graph import Node, Scalar
from harness.layout.allocation import ANY, Allocation
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Spec


def parallel_axis(mesh: DeviceMesh, axis: str) -> str:
    """Return nvFuser's name for a mesh axis. It names them by position: the last is x."""
    return "xyz"[mesh.ndim - 1 - mesh.axis_index(axis)]


def nvfuser_mesh(mesh: DeviceMesh, relabel: Mapping[int, int]) -> Any:
    """Return `mesh` as a `DeviceMesh` of nvFuser, with the ranks in `relabel` renamed."""
    import nvfuser_direct as nvfuser

    ranks = torch.tensor([relabel.get(rank, rank) for rank in mesh.ranks])
    return nvfuser.multidevice.DeviceMesh(ranks.view(mesh.shape))


@dataclass(eq=False)
class Value:
    """A value is one `TensorView`, with the annotations that it is to get."""

    tv: Any
    shape: Shape
    dtype: torch.dtype
    mesh: DeviceMesh
    spec: Spec
    #: The mesh axes that cut each of its reduction axes.
    reduced: Sequence[Entry] = field(default_factory=tuple)
    annotated: bool = False
    allocation: Allocation = ANY
    dense: bool = True
    #: Whether it stands for a node of the fusion, and isn't a step on the way to one.
    settled: bool = False


class Steps:
    """A `Steps` builds one definition, and annotates it last, since an op copies its operands' domains."""

    def __init__(self, fd: Any, style: Style, relabel: Mapping[int, int], annotate_all: bool) -> None:
        import nvfuser_direct
        from nvfuser_direct.pytorch_utils import torch_dtype_to_nvfuser_dtype

        self.nvfuser, self.fd, self.ops = nvfuser_direct, fd, fd.ops
        self.data_type = torch_dtype_to_nvfuser_dtype
        self.style, self._relabel, self.annotate_all = style, relabel, annotate_all
        self._values: list[Value] = []

    def add(self, tv: Any, like: Value | Node, **changes: Any) -> Value:
        """Record `tv`, which is as `like` is but for `changes`."""
        place = like.sharding if isinstance(like, Node) else like
        alike = Value(tv, like.shape, like.dtype, place.mesh, place.spec, annotated=self.annotate_all)
        self._values.append(replace(alike, **changes))
        return self._values[-1]

    def input(self, node: Node) -> Value:
        """Define an input of the fusion."""
        # An extent of 1 stays: it is how nvFuser knows that a dim broadcasts.
        extents = [-1 if self.style.symbolic and extent != 1 else extent for extent in node.shape]
        tv = self.fd.define_tensor(extents, contiguity=node.dense, dtype=self.data_type(node.dtype))
        return self.add(tv, node, dense=node.dense)

    def scalar(self, value: Scalar, dtype: torch.dtype) -> Any:
        """Define a constant, rounded to `dtype`."""
        return self.fd.define_scalar(torch.tensor(value, dtype=dtype).item(), self.data_type(dtype))

    def cast(self, t: Value, dtype: torch.dtype) -> Value:
        """Return `t` in `dtype`."""
        return t if t.dtype == dtype else self.add(self.ops.cast(t.tv, self.data_type(dtype)), t, dtype=dtype)

    def squeeze(self, t: Value, dims: Sequence[int]) -> Value:
        """Return `t` without the size-1 dims `dims`."""
        if not dims:
            return t
        kept = [dim for dim in range(len(t.shape)) if dim not in dims]
        shape, spec = tuple([t.shape[dim] for dim in kept]), tuple([t.spec[dim] for dim in kept])
        return self.add(self.ops.squeeze(t.tv, list(dims)), t, shape=shape, spec=spec)

    def unsqueeze(self, t: Value, dims: Sequence[int]) -> Value:
        """Return `t` with new size-1 dims at the ascending positions `dims`."""
        if not dims:
            return t
        shape, spec = list(t.shape), list(t.spec)
        for dim in dims:
            shape.insert(dim, 1)
            spec.insert(dim, ())
        tv = self.ops.broadcast(t.tv, [dim in dims for dim in range(len(shape))])
        return self.add(tv, t, shape=tuple(shape), spec=tuple(spec))

    def reduce(self, op: str, t: Value, dims: Sequence[int], node: Node, spec: Spec) -> Value:
        """Return `t` reduced over `dims`, on the mesh of `node` and under `spec`."""
        shape = tuple([extent for dim, extent in enumerate(t.shape) if dim not in dims])
        # nvFuser would squeeze these itself, in a step that we couldn't give a mesh.
        units = [dim for dim in dims if t.shape[dim] == 1]
        t = self.squeeze(t, units)
        axes = [dim - sum(unit < dim for unit in units) for dim in dims if dim not in units]
        if not axes:
            return t
        cuts = [() if self.is_whole(t.mesh, t.spec[d], t.shape[d]) else t.spec[d] for d in axes]
        reduced = cuts if t.mesh == node.sharding.mesh else ()
        tv = getattr(self.ops, op)(t.tv, axes)
        return self.add(tv, node, dtype=t.dtype, shape=shape, spec=spec, reduced=reduced)

    def settle(self, t: Value, node: Node, is_output: bool, allocation: Allocation) -> Value:
        """Make `t` stand for `node`. An op that had nothing to do becomes a `set`."""
        if t.settled:
            t = self.add(self.ops.set(t.tv), t)
        if t.mesh != node.sharding.mesh:
            t.reduced = ()
        t.mesh, t.spec, t.allocation = node.sharding.mesh, node.sharding.spec, allocation
        t.annotated |= node.annotated or is_output
        t.settled = True
        return t

    def schedule(self) -> None:
        """Give each tensor its allocation domain, its mesh and its sharding."""
        for t in self._values:
            logical = t.tv.get_logical_domain()
            kept = [index for index, axis in enumerate(logical) if not axis.is_reduction()]
            reduced = [index for index in range(len(logical)) if index not in kept]
            if t.allocation != ANY and logical:
                order = [kept[dim] for dim in t.allocation] + reduced
                t.tv.set_allocation_domain([logical[index] for index in order], t.dense)
            if t.annotated:
                t.tv.set_device_mesh(nvfuser_mesh(t.mesh, self._relabel))
                cuts = dict(zip(kept, zip(t.spec, t.shape, strict=True), strict=True))
                cuts |= {index: (entry, -1) for index, entry in zip(reduced, t.reduced, strict=False)}
                # Innermost first, since a split moves the axes after it.
                for index in sorted(cuts, reverse=True):
                    self._shard(t, index, *cuts[index])

    def is_whole(self, mesh: DeviceMesh, entry: Entry, extent: int) -> bool:
        """Return whether a dim is sharded as a whole logical axis, with no split."""
        return len(entry) == 1 and extent == mesh.axis_size(entry[0]) and not self.style.outer_split

    def _shard(self, t: Value, index: int, entry: Entry, extent: int) -> None:
        for position, axis in enumerate(entry, index):
            if not self.is_whole(t.mesh, entry, extent):
                t.tv.outer_split(position, t.mesh.axis_size(axis))
            parallel_type = getattr(self.nvfuser.ParallelType, f"mesh_{parallel_axis(t.mesh, axis)}")
            t.tv.axis(position).parallelize(parallel_type)
