"""Faults in the passes: where ops run, which reshards they get, and how buffers are laid out."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any
from unittest.mock import patch

from harness.compiler.program import Buffer, Program
from harness.compiler.routing.routes import Hop
from harness.fusion.graph import Node
from harness.fusion.ops.entry import Op, Placement
from harness.fusion.ops.views import inverse
from harness.layout.allocation import row_major
from harness.layout.box import Shape, volume
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.mutation.fault import PASS, Patch, around, fault
from harness.validation.diagnosis import causes

Hops = Callable[..., list[Hop]]


def _placing(name: str, change: Callable[[Placement, Sequence[Node], Shape], Placement]) -> Patch:
    def place(original: Any, op: Op, operands: Sequence[Node], attrs: Any, shape: Shape, mesh: Any) -> Any:
        right = original(op, operands, attrs, shape, mesh)
        return change(right, operands, shape) if op.name == name else right

    return around("harness.compiler.passes.propagate.place", place)


def _on_each_term(name: str, tensors: int) -> Patch:
    """An op with that many tensors runs on the terms of its first, which stays partial."""

    def change(right: Placement, operands: Sequence[Node], shape: Shape) -> Placement:
        first = operands[0].sharding
        is_struck = set(first.partial.values()) == {"sum"} and right.operands[0] == first.reduced()
        if not is_struck or len(operands) != tensors or set(first.partial) & {*right.result.sharded_axes}:
            return right
        return Placement((first, *right.operands[1:]), Sharding(first.mesh, right.result.spec, first.partial))

    return _placing(name, change)


def _replicated(right: Placement, operands: Sequence[Node], shape: Shape) -> Placement:
    whole = Sharding(right.result.mesh)
    return Placement(tuple([whole.padded(operand.ndim) for operand in operands]), whole.padded(len(shape)))


def _outputs(change: Callable[[Buffer], Buffer]) -> Patch:
    def run(original: Any, self: Any, program: Program) -> Any:
        made = {name: change(program.buffers[name]) for name in program.outputs if name not in program.inputs}
        return original(self, replace(program, buffers={**program.buffers, **made}))

    return around("harness.compiler.passes.propagate.PropagateShardingsPass.run", run)


def _by_way_of(detour: Callable[[Sharding, Sharding], Sharding | None]) -> Patch:
    def hops(original: Hops, shape: Shape, source: Sharding, target: Sharding, slices: Any) -> list[Hop]:
        if (stop := detour(source, target)) is None:
            return original(shape, source, target, slices)
        return original(shape, source, stop, slices) + original(shape, stop, target, slices)

    return around("harness.compiler.passes.decompose.hops", hops)


@fault(PASS, causes.ALLOCATION_ORDER, "NVIDIA/Fuser#4453")
def output_allocation_ignored() -> list[Patch]:
    """Every output is row-major, whatever was asked for."""
    return [_outputs(lambda buffer: replace(buffer, allocation=row_major(len(buffer.shape))))]


@fault(PASS, causes.ALLOCATION_ORDER, "NVIDIA/Fuser 94ec5b36e")
def inverse_permutation() -> list[Patch]:
    """An output gets the inverse of the allocation order that was asked for."""
    return [_outputs(lambda b: replace(b, allocation=b.allocation and tuple(inverse(b.allocation))))]


@fault(PASS, None, "jax-ml/jax#39309")
def unit_mesh_axis_dropped() -> list[Patch]:
    """An output's spec loses its mesh axes of size 1."""

    def change(buffer: Buffer) -> Buffer:
        old = buffer.sharding
        spec = [[axis for axis in entry if old.mesh.axis_size(axis) > 1] for entry in old.spec]
        return replace(buffer, sharding=Sharding(old.mesh, spec, old.partial))

    return [_outputs(change)]


@fault(PASS, causes.SPLIT, "jaxDecomp#11")
def mesh_axes_swapped() -> list[Patch]:
    """An output that is cut along both axes of its mesh has the two swapped."""

    def change(buffer: Buffer) -> Buffer:
        old = buffer.sharding
        if len(axes := old.sharded_axes) != 2:
            return buffer
        spec = [[axes[1 - axes.index(axis)] for axis in entry] for entry in old.spec]
        return replace(buffer, sharding=Sharding(old.mesh, spec, old.partial))

    def silent(original: Any, allocation: Any, shape: Shape, sharding: Sharding) -> Any:
        return original(allocation, shape)

    return [_outputs(change), around("harness.executors.native.runtime.Declared", silent)]


@fault(PASS, causes.TWICE, "NVIDIA/Fuser 870e29e0c")
def bias_before_reduction() -> list[Patch]:
    """A tensor is added to each term of a partial sum."""
    return [_on_each_term("add", 2)]


@fault(PASS, causes.TWICE, "pytorch/pytorch#170030")
def scalar_once_per_rank() -> list[Patch]:
    """A scalar is added to each term of a partial sum."""
    return [_on_each_term("add", 1)]


@fault(PASS, causes.EARLY_OP)
def relu_before_reduction() -> list[Patch]:
    """A relu is taken for linear, and runs on each term of a partial sum."""
    return [_on_each_term("relu", 1)]


@fault(PASS, causes.NO_RESHARD, "pytorch/pytorch#179502")
def reshape_skips_reshard() -> list[Patch]:
    """A reshape runs on the shards that are there, if they hold the right number of elements."""

    def change(right: Placement, operands: Sequence[Node], shape: Shape) -> Placement:
        (operand,) = operands
        held, made = operand.sharding.blocks(operand.shape), right.result.blocks(shape)
        fits = not operand.sharding.partial and all(volume(held[r]) == volume(made[r]) for r in made)
        return Placement((operand.sharding,), right.result) if fits else right

    return [_placing("reshape", change)]


@fault(PASS, None, "NVIDIA/Fuser#2721")
def permute_drops_sharding() -> list[Patch]:
    """A permute forgets how its operand is sharded, and gathers it."""
    return [_placing("permute", _replicated)]


@fault(PASS, None, "NVIDIA/TransformerEngine#2016")
def both_operands_gathered() -> list[Patch]:
    """A matmul gathers both operands, where a local product and one allreduce would do."""
    return [_placing("matmul", _replicated)]


@fault(PASS, None, "NVIDIA/TransformerEngine#2023")
def mesh_axis_on_two_dims() -> list[Patch]:
    """A matmul's result takes its rows' axes from one operand and its columns' from the other, unchecked."""

    def change(right: Placement, operands: Sequence[Node], shape: Shape) -> Placement:
        a, b = (operand.sharding for operand in operands)
        if a.mesh != b.mesh or len(b.spec) != 2 or a.spec[-1] or b.spec[0] or a.partial or b.partial:
            return right
        return Placement((a, b), Sharding(a.mesh, (*a.spec[:-1], b.spec[-1])))

    return [_placing("matmul", change)]


@fault(PASS, None, "NVIDIA/Fuser 5d8efce2b")
def needless_collective() -> list[Patch]:
    """A partial sum is reduced to one rank and broadcast from there, where one allreduce would do."""

    def detour(source: Sharding, target: Sharding) -> Sharding | None:
        is_allreduce = source.partial and target == source.reduced() and not target.sharded_axes
        return Sharding(DeviceMesh(source.mesh.ranks[:1]), target.spec) if is_allreduce else None

    return [_by_way_of(detour)]


@fault(PASS, None, "NVIDIA/Fuser b5207d5f3")
def unchanged_axis_communicates() -> list[Patch]:
    """A reshard within a 2-D mesh goes through a full replica."""

    def detour(source: Sharding, target: Sharding) -> Sharding | None:
        is_struck = source != target and source.mesh == target.mesh and source.mesh.ndim > 1
        return Sharding(source.mesh).padded(len(source.spec)) if is_struck else None

    return [_by_way_of(detour)]


@fault(PASS)
def needless_copy() -> list[Patch]:
    """The reorder pass stages every collective's result, though it may comply already."""

    def fits(original: Any, self: Any, step: Any, sending: bool, *orders: Any) -> Any:
        return sending and original(self, step, sending, *orders)

    return [around("harness.compiler.passes.reorder._Reordering._fits", fits)]


@fault(PASS, causes.ALLOCATION_ORDER, "pytorch/pytorch#62283")
def orders_disagree() -> list[Patch]:
    """The sender's and the receiver's buffers may be dense in different orders."""
    return [patch("harness.compiler.compliance.Side.reads_alike", lambda self, a, b: True)]
