"""The sharding rule of a GEMM. Every entry is a tuple of mesh axes, and overlap is set intersection."""

from collections.abc import Collection, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from harness.errors import ShardingError
from harness.layout.arguments import as_dims
from harness.layout.sharding import Entry, Spec, SpecLike, as_spec, common_prefix, format_spec

MODES = ("plain", "all_gather", "reduce_scatter")
SEQUENCE_DIM = 1
#: Dims of the two operands that run together, paired in order.
DimPairs = tuple[tuple[int, ...], tuple[int, ...]]
DimPairsLike = Sequence[int | Sequence[int]]


class GemmSpecs(NamedTuple):
    """GemmSpecs holds the specs under which a GEMM runs, and the mesh axes that it then reduces over."""

    #: What the operands become before the local GEMM.
    lhs: Spec
    rhs: Spec
    out: Spec
    #: The axes that the local products are summed over.
    reduce: Entry


def infer_gemm_specs(
    lhs: SpecLike,
    rhs: SpecLike,
    *,
    contracting: DimPairsLike,
    mode: str = "plain",
    sequence_axis: str | None = None,
    fsdp_axis: str | None = None,
    batch: DimPairsLike = ((), ()),
) -> GemmSpecs:
    """Return how to multiply operands with these full-length specs.

    `contracting` and `batch` are each `(lhs dims, rhs dims)`. The other dims are free. The output has
    the batch dims, then lhs's free dims, then rhs's.
    """
    a, b = list(as_spec(lhs)), list(as_spec(rhs))
    contracted = as_dim_pairs(contracting, len(a), len(b), "contracting")
    batched = as_dim_pairs(batch, len(a), len(b), "batch")
    if any(set(p) & set(q) for p, q in zip(contracted, batched, strict=True)):
        raise ShardingError(f"contracting {contracted} and batch {batched} name the same dim")
    _check_options(mode, sequence_axis, fsdp_axis)
    a_free = free_dims(len(a), contracted[0] + batched[0])
    b_free = free_dims(len(b), contracted[1] + batched[1])

    if mode == "all_gather":
        if len(a) <= SEQUENCE_DIM:
            raise ShardingError(f"mode 'all_gather' gathers lhs's dim 1, which {format_spec(tuple(a))} lacks")
        a[SEQUENCE_DIM] = ()
    reduce: Entry = ()
    for i, j in zip(*contracted, strict=True):
        a[i] = b[j] = common_prefix(a[i], b[j])
        reduce += a[i]
    taken: set[str] = set()
    for i, j in zip(*batched, strict=True):
        # Cutting a block finer needs no communication, so the entry that extends the other wins.
        a[i] = b[j] = without_axes(b[j] if common_prefix(a[i], b[j]) == a[i] else a[i], taken)
        taken.update(a[i])
    if not reduce:
        for j in b_free:
            b[j] = () if fsdp_axis in b[j] else b[j]
    # The side that goes second gives up what the first holds.
    for spec, dims in [(a, a_free), (b, b_free)] if reduce else [(b, b_free), (a, a_free)]:
        for dim in dims:
            spec[dim] = without_axes(spec[dim], taken)
            taken.update(spec[dim])

    out = [a[i] for i in (*batched[0], *a_free)] + [b[j] for j in b_free]
    if mode == "reduce_scatter":
        if sequence_axis is None or sequence_axis not in reduce:
            raise ShardingError(
                f"mode 'reduce_scatter' needs sequence_axis {sequence_axis!r} among the axes that are "
                f"reduced over, which are {list(reduce)}: shard the contracted dims of both operands on it"
            )
        if len(out) <= SEQUENCE_DIM:
            raise ShardingError(f"mode 'reduce_scatter' scatters dim 1, which a {len(out)}-D output lacks")
        out[SEQUENCE_DIM] += (sequence_axis,)
    return GemmSpecs(tuple(a), tuple(b), tuple(out), reduce)


def as_dim_pairs(pairs: Any, lhs_ndim: int, rhs_ndim: int, what: str) -> DimPairs:
    """Return a user's pair of (lhs dims, rhs dims), checked against the operands' numbers of dims."""
    if not isinstance(pairs, list | tuple) or len(pairs) != 2:
        raise ShardingError(f"{what} is a pair (lhs dims, rhs dims), not {pairs!r}")
    left = as_dims(pairs[0], lhs_ndim, f"lhs's {what}")
    right = as_dims(pairs[1], rhs_ndim, f"rhs's {what}")
    if len(left) != len(right):
        raise ShardingError(f"{what} must name as many dims of lhs as of rhs, not {left} and {right}")
    return left, right


def free_dims(ndim: int, bound: Collection[int]) -> tuple[int, ...]:
    """Return the dims that are not in `bound`."""
    return tuple([dim for dim in range(ndim) if dim not in bound])


def _check_options(mode: Any, sequence_axis: Any, fsdp_axis: Any) -> None:
    if mode not in MODES:
        raise ShardingError(f"mode {mode!r} is unknown; use {', '.join(MODES)}")
    for what, axis in (("sequence_axis", sequence_axis), ("fsdp_axis", fsdp_axis)):
        if axis is not None and not isinstance(axis, str):
            raise ShardingError(f"{what} is the name of one mesh axis, not {axis!r}")


def without_axes(entry: Entry, taken: Collection[str]) -> Entry:
    """Return an entry up to the first of the given axes. Those after it only cut that axis's block."""
    return tuple(takewhile(lambda axis: axis not in taken, entry))
