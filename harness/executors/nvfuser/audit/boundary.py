"""Whether a program's inputs and outputs still are what was asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.executors.nvfuser.audit.buffers import order_of
from harness.executors.nvfuser.program import Tensor
from harness.executors.protocol import Finding
from harness.layout.allocation import ANY, Allocation
from harness.layout.sharding import Sharding


@dataclass(frozen=True)
class Expected:
    """An `Expected` says what an input or an output of a fusion was asked to be."""

    #: An extent of None may be anything.
    shape: Sequence[int | None]
    #: None where nvFuser may choose.
    sharding: Sharding | None
    allocation: Allocation = ANY
    dense: bool = True


def check_placement(label: str, tensor: Tensor, wanted: Expected) -> Iterator[Finding]:
    """Check an input's or output's shape, and which ranks hold which block of it."""
    extents = [dim.extent for dim in tensor.dims]
    if len(extents) != len(wanted.shape) or any(
        None not in (extent, asked) and extent != asked
        for extent, asked in zip(extents, wanted.shape, strict=True)
    ):
        yield Finding("shape", label, f"{label} has shape {extents}, not {list(wanted.shape)}")
    elif wanted.sharding is not None:
        planned = tensor.sharding
        # An unknown extent is taken for one that every cut divides.
        divisible = wanted.sharding.mesh.size * (planned.mesh.size if planned else 1)
        shape = [
            next(n for n in (*pair, divisible) if n is not None)
            for pair in zip(wanted.shape, extents, strict=True)
        ]
        if planned is None or planned.blocks(shape) != wanted.sharding.blocks(shape):
            yield Finding(
                "sharding", label, f"{label} is planned on {planned or 'no mesh'}, not {wanted.sharding}"
            )


def check_layout(label: str, tensor: Tensor, wanted: Expected) -> Iterator[Finding]:
    """Check an input's or output's order in memory, and that it has no gaps."""
    if tensor.is_empty or len(tensor.dims) != len(wanted.shape):
        return
    if wanted.allocation != ANY and tensor.stepping(order_of(tensor)) != tensor.stepping(wanted.allocation):
        yield Finding("allocation", label, f"{label} has allocation {tensor.order}, not {wanted.allocation}")
    if wanted.dense and (tensor.is_expanded or not tensor.contiguous):
        yield Finding(
            "not-dense",
            label,
            f"{label} is not dense: it {'repeats elements' if tensor.is_expanded else 'has gaps'}",
        )
