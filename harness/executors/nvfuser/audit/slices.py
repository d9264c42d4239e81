"""Whether each op in a stream loop makes its slice from the slices of its operands that go with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.audit.reshards import as_reshard
from harness.executors.nvfuser.audit.rules import ANY_PART, FILLING, needed_dims
from harness.executors.nvfuser.program import Dim, Expr, Program, Tensor
from harness.executors.protocol import Finding
from harness.layout.box import Box, chunk, whole

#: A dim, and which of how many equal slices along it.
Slicing = tuple[int, int, int]


@dataclass(frozen=True)
class Part:
    """A part is what one rank holds of a tensor, or one slice of that."""

    tensor: Tensor
    rank: int
    slicing: Slicing | None = None
    #: Whether it lies within a buffer of the whole shard, and so may have gaps.
    is_view: bool = False

    @classmethod
    def of(cls, tensor: Tensor, rank: int, iteration: int | None) -> "Part":
        """Return the slice that the tensor's stream axis gives to `iteration`, or with None all of it."""
        for place, dim in enumerate(tensor.dims):
            if dim.streams and iteration is not None and not dim.broadcast:
                return cls(tensor, rank, _unless_whole(place, iteration, dim.streams))
        return cls(tensor, rank)

    def sliced(self, dim: int, index: int, count: int) -> "Part":
        return Part(self.tensor, self.rank, _unless_whole(dim, index, count), is_view=True)

    def along(self, dim: Dim | None) -> tuple[int, int]:
        """Return which of how many slices it is along `dim`."""
        if self.slicing and dim and self.tensor.dims[self.slicing[0]].id == dim.id:
            return self.slicing[1:]
        return 0, 1

    def share_of(self, other: "Part") -> Fraction:
        """Return how much of this part lies in another part of the same tensor."""
        share = Fraction(1)
        for dim in {one.slicing[0] for one in (self, other) if one.slicing}:
            (i, m), (j, n) = self.along(self.tensor.dims[dim]), other.along(self.tensor.dims[dim])
            share *= Fraction(max(min((i + 1) * n, (j + 1) * m) - max(i * n, j * m), 0), n)
        return share

    def box(self, extent: int) -> Box:
        """Return where it would lie if every dim of the tensor had `extent`, which all cuts must divide."""
        shape, sharding = (extent,) * len(self.tensor.dims), self.tensor.sharding
        box = list(sharding.blocks(shape)[self.rank] if sharding else whole(shape))
        if self.slicing:
            dim, index, count = self.slicing
            box[dim] = chunk(box[dim], count, index)
        return tuple(box)

    @property
    def has_gaps(self) -> bool:
        if not self.slicing or not self.is_view or self.tensor.order is None:
            return False
        return self.tensor.stepping(self.tensor.order)[0] != self.slicing[0]

    def __str__(self) -> str:
        if not self.slicing:
            return f"rank {self.rank}'s {self.tensor.name}"
        dim, index, count = self.slicing
        return f"slice {index} of {count} along dim {dim} of rank {self.rank}'s {self.tensor.name}"


def _unless_whole(dim: int, index: int, count: int) -> Slicing | None:
    return None if count == 1 else (dim, index, count)


def label_of(program: Program, tensor: Tensor) -> str:
    """Return words for a tensor that don't depend on its number."""
    for side, tensors in ("output", program.outputs), ("input", program.inputs):
        if tensor.name in (names := [one and one.name for one in tensors]):
            return f"{side} {names.index(tensor.name)}"
    ops = [expr.op or "a pointwise op" for expr in program.exprs if expr.result.name == tensor.name]
    return f"the result of {ops[0]}" if ops else "a temporary"


def divisible_extent(*parts: Part) -> int:
    """Return an extent that every mesh and every slicing of `parts` divides."""
    extent = 1
    for size in {one.tensor.mesh.size for one in parts if one.tensor.mesh}:
        extent *= size
    for count in {one.slicing[2] for one in parts if one.slicing}:
        extent *= count
    return extent


def check_copy(program: Program, source: Part, result: Part) -> Iterator[Remark]:
    """Check that a copy, on one rank or between two, puts a part of a tensor in its own place."""
    made_from = [expr.operands for expr in program.exprs if expr.result.name == result.tensor.name]
    extent = divisible_extent(source, result)
    if made_from not in ([], [(source.tensor,)]) or source.box(extent) != result.box(extent):
        yield Finding("wrong-slice", label_of(program, result.tensor), f"{source} is copied into {result}")


def check_slices(program: Program, expr: Expr, operands: Sequence[Part], result: Part) -> Iterator[Remark]:
    """Check one run of an op. That the ranks' shards go together is checked apart."""
    expr = next((one for one in program.exprs if str(one) == str(expr)), expr)
    is_sliced = any(part.slicing for part in (*operands, result))
    if as_reshard(expr):
        if expr.op == "Set" and (is_sliced or result.is_view):
            yield from check_copy(program, operands[0], result)
        else:
            yield Unaudited(f"nvFuser lowers a resharding {expr.op} only as it runs")
    elif is_sliced and expr.op not in FILLING:
        needs = [needed_dims(expr, position) for position in range(len(operands))]
        resized = result.slicing and result.tensor.dims[result.slicing[0]] not in result.tensor.root
        if not operands or None in needs or resized:
            yield Unaudited(f"the audit has no rule for a {expr.op} on the slices of a stream loop")
            return
        for operand, wanted in zip(operands, needs, strict=True):
            pairs = zip(operand.tensor.dims, wanted, strict=True) if wanted and wanted is not ANY_PART else ()
            if any(operand.along(held) != result.along(dim) for held, dim in pairs if not held.broadcast):
                text = f"{expr} makes {result} from {operand}"
                yield Finding("wrong-slice", label_of(program, result.tensor), text)


def check_kernel_slices(
    program: Program, inputs: Sequence[Part], outputs: Sequence[Part], iteration: int | None
) -> str | None:
    """Return why a kernel can't be audited, unless it is handed just the slices that its ops work on."""
    if iteration is None and not any(part.slicing for part in (*inputs, *outputs)):
        return None
    reason = "a kernel in a stream loop picks its own slices, and the audit doesn't see into kernels"
    parts = {part.tensor.name: part for part in (*inputs, *outputs)}
    exprs = {expr.result.name: expr for expr in program.exprs}
    given, left = {part.tensor.name for part in inputs}, [part.tensor.name for part in outputs]
    for name in left:
        if name not in exprs:
            return reason
        expr = exprs[name]
        result, *operands = (
            parts.get(one.name) or Part.of(one, outputs[0].rank, iteration)
            for one in (expr.result, *expr.operands)
        )
        is_as_declared = result.slicing == Part.of(expr.result, result.rank, iteration).slicing
        if not is_as_declared or any(check_slices(program, expr, operands, result)):
            return reason
        left += [one.name for one in expr.operands if one.name not in given and one.name not in left]
    return None
