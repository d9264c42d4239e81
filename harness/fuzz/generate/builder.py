"""This module builds a fusion from random choices, op by op."""

from collections.abc import Callable, Collection, Sequence
from itertools import cycle
from math import prod
from typing import Any

import torch

from harness.errors import ShardingError
from harness.fusion.builder import Fusion
from harness.fusion.builder.core import RECIPES
from harness.fusion.graph import Node
from harness.fuzz.generate.domain import Domain
from harness.fuzz.generate.layouts import Choose, Layouts
from harness.layout.allocation import ANY, row_major
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import compact_spec

Fits = Callable[[torch.dtype], bool]
#: Faults of layout show on small tensors, and time goes with size.
USUAL_ELEMENTS = 256
MAX_ELEMENTS = 1 << 13
MAX_DIMS = 5


def any_dtype(_: torch.dtype) -> bool:
    """Accept every dtype."""
    return True


class RandomBuilder(Layouts):
    """A fusion under construction. Its methods raise `ShardingError` where the choices lead nowhere.

    `meshes` are taken in turn. With none, each mesh is drawn when it is needed.
    """

    def __init__(self, choose: Choose, domain: Domain, meshes: Sequence[DeviceMesh] = ()) -> None:
        super().__init__(choose, domain)
        self.fusion = Fusion()
        #: What ops may read. Indices are left out, since arithmetic would take them out of range.
        self.tensors: list[Node] = []
        self._given = cycle(meshes)
        self._meshes = [self._next_mesh()]

    def operand(
        self, fits: Fits = any_dtype, low: int = 0, high: int = 4, test: Callable[[Node], bool] = bool
    ) -> Node:
        """Mostly the latest tensor with a fitting dtype and from `low` to `high` dims; else a new input."""
        return self.existing(lambda t: fits(t.dtype) and low <= t.ndim <= high and test(t)) or self.input(
            [None] * self.ndim(low, high), fits, may_be_empty=test is bool
        )

    def existing(self, test: Callable[[Node], bool]) -> Node | None:
        options = [t for t in reversed(self.tensors) if test(t)]
        return self.pick(options[:1] * (2 * len(options) - 2) + options) if options else None

    def partner(self, t: Node, shape: Sequence[int | None], dtype: torch.dtype | None = None) -> Node:
        """A tensor to combine with `t`, where None stands for any extent."""
        dtype = dtype or t.dtype

        def matches(other: Node) -> bool:
            pairs = zip(shape, other.shape, strict=False)
            return (other.dtype, other.ndim) == (dtype, len(shape)) and all(a in (None, b) for a, b in pairs)

        if self.one_in(3) and (found := self.existing(matches)):
            return found
        mesh = self.some_mesh() if self.one_in(8) else t.sharding.mesh
        return self.input(shape, lambda one: one == dtype, mesh=mesh)

    def input(
        self,
        shape: Sequence[int | None],
        fits: Fits = any_dtype,
        *,
        mesh: DeviceMesh | None = None,
        whole: Collection[int] = (),
        may_be_empty: bool = True,
        may_be_partial: bool = True,
    ) -> Node:
        domain, mesh = self.domain, mesh or self._meshes[-1]
        extents = self._filled(shape, mesh, may_be_empty)
        if (dtype := self.dtype(fits)) is None:
            raise ShardingError("no dtype of the domain fits")
        sharding = self.sharding(
            mesh, extents, dtype, even="uneven" not in domain, whole=whole, may_be_partial=may_be_partial
        )
        options: dict[str, Any] = {"dtype": dtype, "mesh": mesh, "spec": written(sharding.spec)}
        if sharding.partial:
            options["partial"] = sharding.partial
        memory = self.below(12)
        if memory >= 8 and "input_allocations" in domain:
            options |= self._allocation(len(extents))
        if memory in (7, 8) and "gaps" in domain:
            options["dense"] = False
        return self._kept(self.fusion.input(extents, **options))

    def moved(self, t: Node, whole: Collection[int] = ()) -> Node:
        """Add a `set` that asks for a sharding, in which the dims in `whole` stay uncut."""
        return self._kept(self.fusion.set(t, **self._annotations(t, True, whole)))

    def call(self, op: str, *args: Any, **options: Any) -> Node:
        """Add an op, which may ask for a sharding or an allocation."""
        method = getattr(self.fusion, op)
        takes_annotations = "annotations" in RECIPES[op].signature.parameters
        result = method(*args, **options)
        if takes_annotations and isinstance(result, Node) and (annotations := self._annotations(result)):
            self.fusion.forget_last_call()
            result = method(*args, **options, **annotations)
        return self._kept(result)

    def some_mesh(self) -> DeviceMesh:
        if "several_meshes" not in self.domain:
            return self._meshes[0]
        if len(self._meshes) > 1 and self.one_in(2):
            return self.pick(self._meshes)
        self._meshes.append(self._next_mesh())
        return self._meshes[-1]

    def attempt(self, add: Callable[["RandomBuilder"], object]) -> None:
        """Either all that `add` does, or nothing."""
        calls, tensors = len(self.fusion.calls), len(self.tensors)
        try:
            add(self)
        except ShardingError:
            while len(self.fusion.calls) > calls:
                self.fusion.forget_last_call()
            del self.tensors[tensors:]

    def finish(self) -> Fusion:
        """Whatever nothing reads becomes an output, and now and then another tensor does too."""
        read = {operand for node in self.fusion.nodes for operand in node.operands}
        outputs = [t for t in self.tensors if t not in read and t.op != "input"] or self.tensors[-1:]
        if self.one_in(6):
            outputs.append(self.pick(self.tensors))
        for t in outputs:
            if "uneven" not in self.domain and t.is_uneven:
                sharding = self.sharding(t.sharding.mesh, t.shape, t.dtype, even=True, may_be_partial=False)
                t = self.fusion.set(t, spec=written(sharding.spec))
            self.fusion.output(t)
        self.fusion.seed = self.below(8)
        return self.fusion

    def _next_mesh(self) -> DeviceMesh:
        given = next(self._given, None)
        return self.mesh() if given is None else given

    def _filled(self, shape: Sequence[int | None], mesh: DeviceMesh, may_be_empty: bool) -> Shape:
        extents = [self.extent(mesh, may_be_empty) if extent is None else extent for extent in shape]
        for dim in sorted(range(len(shape)), key=lambda dim: -extents[dim]):
            if shape[dim] is None and prod(extents) > max(USUAL_ELEMENTS, 2 * mesh.size**2):
                extents[dim] = min(extents[dim], mesh.size if extents[dim] > mesh.size else 2)
        return tuple(extents)

    def _annotations(self, t: Node, is_set: bool = False, whole: Collection[int] = ()) -> dict[str, Any]:
        domain = self.domain
        annotations: dict[str, Any] = {}
        # One choice decides both, since choices are most of what a case costs to draw.
        placing, memory = divmod(self.below(48), 6)
        if is_set or placing >= 5:
            mesh = self.some_mesh() if placing == 7 or (is_set and placing == 6) else t.sharding.mesh
            even = "uneven_inside" not in domain
            sharding = self.sharding(mesh, t.shape, t.dtype, even=even, whole=whole)
            annotations = {"mesh": mesh} if mesh != t.sharding.mesh else {}
            annotations["spec"] = written(sharding.spec)
            if sharding.partial:
                annotations["partial"] = sharding.partial
        if memory >= 4 and "allocations" in domain:
            annotations |= {"allocation": ANY} if self.one_in(5) else self._allocation(t.ndim)
        return annotations

    def _allocation(self, ndim: int) -> dict[str, Any]:
        order = self.allocation(ndim)
        return {} if order == row_major(ndim) else {"allocation": order}

    def _kept(self, result: Node | tuple[Node, ...]) -> Node:
        for node in self.fusion.calls[-1].nodes:
            if node.numel > max(MAX_ELEMENTS, 8 * self.domain.ranks**2) or node.ndim > MAX_DIMS:
                raise ShardingError("the tensor is too large to be worth its time")
        results = [result] if isinstance(result, Node) else result
        if "empty" not in self.domain and not all(t.numel for t in results):
            raise ShardingError("the domain has no empty tensors")
        self.tensors += results
        return results[0]


def written(spec: Sequence[Sequence[str]]) -> list[Any]:
    """Return a spec as a person would write it."""
    entries = list(compact_spec(spec))
    while entries and entries[-1] is None:
        entries.pop()
    return entries
