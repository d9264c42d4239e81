"""Whether a program's inputs and outputs still are what was asked for."""

from collections.abc import Iterator
from dataclasses import dataclass

from harness.executors.nvfuser.audit.buffers import order_of
from harness.executors.nvfuser.program import Tensor
from harness.layout.allocation import ANY, Allocation
from harness.layout.box import Shape
from harness.layout.sharding import Sharding


@dataclass(frozen=True)
class Expected:
    shape: Shape
    #: None where nvFuser may choose.
    sharding: Sharding | None
    allocation: Allocation = ANY
    dense: bool = True


def placement_findings(label: str, tensor: Tensor, wanted: Expected) -> Iterator[str]:
    extents = [dim.extent for dim in tensor.dims]
    if len(extents) != len(wanted.shape) or any(
        extent not in (None, asked) for extent, asked in zip(extents, wanted.shape, strict=True)
    ):
        yield f"{label} has shape {extents}, not {list(wanted.shape)}"
    elif wanted.sharding is not None:
        planned = tensor.sharding
        if planned is None or planned.blocks(wanted.shape) != wanted.sharding.blocks(wanted.shape):
            yield f"{label} is planned on {planned or 'no mesh'}, not {wanted.sharding}"


def layout_findings(label: str, tensor: Tensor, wanted: Expected) -> Iterator[str]:
    if tensor.is_empty or len(tensor.dims) != len(wanted.shape):
        return
    if wanted.allocation != ANY and tensor.stepping(order_of(tensor)) != tensor.stepping(wanted.allocation):
        yield f"{label} has allocation {tensor.order}, not {wanted.allocation}"
    if wanted.dense and (tensor.is_expanded or not tensor.contiguous):
        yield f"{label} is not dense: it {'repeats elements' if tensor.is_expanded else 'has gaps'}"
