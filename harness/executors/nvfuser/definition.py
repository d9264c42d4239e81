"""A user's own `FusionDefinition` with its inputs, and what it asks of its outputs before any pass."""

import hashlib
import sys
from collections.abc import Sequence
from typing import Any

import torch

from harness.errors import NotExpressibleError, ShardingError, UsageError, ValidationError
from harness.executors.nvfuser.as_defined import definition_dump
from harness.executors.nvfuser.audit.boundary import Expected
from harness.executors.nvfuser.audit.buffers import order_of
from harness.executors.nvfuser.audit.report import Boundary
from harness.executors.nvfuser.dump import read_program
from harness.executors.nvfuser.program import Program, Tensor
from harness.fusion.dtypes import dtype_name
from harness.layout.allocation import ANY, dense_strides
from harness.layout.box import Shape, slices, whole
from harness.layout.mesh import DeviceMesh

__tracebackhide__ = True

_MOVES = (
    "Set",
    "Set.Permute",
    "SegmenterSet",
    "broadcast",
    "expand",
    "squeeze",
    "reshape",
    "slice",
    "pad",
    "cat",
)


class Definition:
    """A definition with its unsharded inputs and expected outputs."""

    def __init__(self, fd: Any, inputs: Any, expected: Any) -> None:
        nvfuser = sys.modules.get("nvfuser_direct")
        if nvfuser is None or not isinstance(fd, nvfuser.FusionDefinition):
            raise UsageError(
                f"validate_nvfuser takes a nvfuser_direct.FusionDefinition, not a {type(fd).__name__}"
            )
        if fd.fusion is None or not fd.fusion.outputs():
            raise UsageError("the FusionDefinition has no outputs, so there is nothing to check")
        self.fd, self._vals = fd, fd.fusion.inputs()
        self.inputs = _as_list(inputs, self._vals, "input")
        self.expected = [
            one.detach().cpu() for one in _as_list(expected, fd.fusion.outputs(), "expected output")
        ]
        dump = definition_dump(fd, self.inputs, whole=True)
        shapes = _shapes(self.inputs)
        self._program = program = read_program(dump, shapes)
        self.digest = _digest(dump, shapes)
        self.meshes = _meshes(program)
        if not self.meshes:
            raise UsageError(
                "no tensor of the FusionDefinition has a mesh, so nothing sharded would be checked"
            )
        self.only_moves_data = all(expr.op in _MOVES for expr in program.exprs)
        self.boundary = Boundary(
            [
                _wanted(f"input {i}", t, self.inputs[i].shape, is_input=True) if t else None
                for i, t in enumerate(program.inputs)
            ],
            [
                _wanted(f"output {i}", t, self.expected[i].shape, is_input=False)
                for i, t in enumerate(program.outputs)
            ],
        )

    def meta_inputs(self) -> list[Any]:
        """Return one rank's inputs as meta tensors."""
        return self.shards(0, torch.device("meta"))

    def shards(self, rank: int, device: torch.device) -> list[Any]:
        """Return a rank's inputs, each in its allocation domain. nvFuser wants them off the mesh too."""
        from nvfuser_direct import multidevice

        shards = []
        for given, val, tensor in zip(self.inputs, self._vals, self._program.inputs, strict=True):
            if tensor is None:  # a scalar, or an input that nothing uses
                shards.append(multidevice.shard_tensor(given, val).to(device) if val.is_tensor() else given)
            elif not tensor.dims and not tensor.mesh and given.is_cpu:  # nvFuser's CPU scalar
                shards.append(given)
            else:
                shards.append(_shard(given.detach(), tensor, rank, device))
        return shards


class LocalDefinition:
    """A definition with one rank's input shards, from which the shapes of the whole tensors follow."""

    def __init__(self, fd: Any, shards: Sequence[Any]) -> None:
        if fd.fusion is None or not fd.fusion.outputs():
            raise NotExpressibleError("the fusion has no outputs")
        self.fd, self._shards = fd, _as_list(shards, fd.fusion.inputs(), "input", "a tensor")
        dump = definition_dump(fd, self._shards)
        unsized = read_program(dump, [None] * len(shards))
        self.meshes = _meshes(unsized)
        if not self.meshes:
            raise NotExpressibleError("no tensor of the fusion has a mesh")
        shapes = [*map(_whole_shape, unsized.inputs, _shapes(shards))]
        program = read_program(dump, shapes)
        # Scalars and strides can change the plan too.
        given = [one.stride() if isinstance(one, torch.Tensor) else one for one in shards]
        self.digest = _digest(dump, shapes, given)
        inputs: list[Expected | None] = []
        for index, (tensor, shape) in enumerate(zip(program.inputs, shapes, strict=True)):
            label = f"input {index}, going by its shard,"
            inputs.append(_wanted(label, tensor, shape or (), is_input=True, remedy="") if tensor else None)
        self.boundary = Boundary(
            inputs,
            [
                _wanted(f"output {index}", tensor, [dim.extent for dim in tensor.dims], is_input=False)
                for index, tensor in enumerate(program.outputs)
            ],
        )

    def meta_inputs(self) -> list[Any]:
        """Return the shards as meta tensors. A scalar on the CPU keeps its value, which nvFuser may read."""
        return [
            torch.empty_strided(one.shape, one.stride(), dtype=one.dtype, device="meta")
            if isinstance(one, torch.Tensor) and (one.ndim or not one.is_cpu)
            else one
            for one in self._shards
        ]


def _shapes(inputs: Sequence[Any]) -> list[Shape | None]:
    return [tuple(one.shape) if isinstance(one, torch.Tensor) else None for one in inputs]


def _whole_shape(tensor: Tensor | None, local: Shape | None) -> Shape | None:
    if tensor is None or local is None:
        return local
    return tuple([size * tensor.parts(dim.axes) for dim, size in zip(tensor.dims, local, strict=True)])


def _meshes(program: Program) -> set[DeviceMesh]:
    return {tensor.mesh for tensor in program.tensors.values() if tensor.mesh}


def _digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).hexdigest()


def _has_dtype(tensor: torch.Tensor, val: Any) -> bool:
    from nvfuser_direct import DataType
    from nvfuser_direct.pytorch_utils import torch_dtype_to_nvfuser_dtype

    # nvFuser's own table lacks these two.
    if (tensor.dtype, val.dtype()) in ((torch.uint64, DataType.UInt64), (torch.int64, DataType.Index)):
        return True
    try:
        return bool(torch_dtype_to_nvfuser_dtype(tensor.dtype) == val.dtype())
    except KeyError:
        return False


def _as_list(given: Any, vals: Sequence[Any], what: str, tensor: str = "an unsharded tensor") -> list[Any]:
    items = list(given) if isinstance(given, list | tuple) else [given]
    if len(items) != len(vals):
        raise UsageError(f"the FusionDefinition needs {len(vals)} {what}s, but {len(items)} were given")
    for index, (item, val) in enumerate(zip(items, vals, strict=True)):
        if isinstance(item, torch.Tensor) != val.is_tensor() or hasattr(item, "device_mesh"):
            kind = tensor if val.is_tensor() else "a number"
            raise UsageError(f"{what} {index} must be {kind}, not a {type(item).__name__}")
        if val.is_tensor() and (item.ndim != val.ndim or not _has_dtype(item, val)):
            message = (
                f"{what} {index} has {item.ndim} dims of {dtype_name(item.dtype)}, "
                f"but the FusionDefinition has {val.ndim} of {val.dtype()}"
            )
            kind = "shape" if item.ndim != val.ndim else "dtype"
            raise ShardingError(message) if what == "input" else ValidationError(message, kind)
    return items


def _wanted(
    label: str,
    tensor: Tensor,
    sizes: Sequence[int | None],
    is_input: bool,
    remedy: str = "; give it unsharded",
) -> Expected:
    shape, extents = tuple(sizes), [dim.extent for dim in tensor.dims]
    if any(extent not in (None, size) for extent, size in zip(extents, shape, strict=True)):
        if is_input:
            raise ShardingError(f"{label} has shape {list(shape)}, not {extents}{remedy}")
        raise ValidationError(
            f"{label} has shape {extents}, but {list(shape)} is expected of it unsharded", "shape"
        )
    if any((size or 0) % tensor.parts(dim.axes) for dim, size in zip(tensor.dims, shape, strict=True)):
        raise ShardingError(
            f"{label} of shape {list(shape)} is cut unevenly by {tensor.sharding}, which nvFuser can't do"
        )
    if tensor.order is None:
        raise NotExpressibleError(f"the allocation domain of {label} is no permutation of its dims")
    is_fixed = is_input or tensor.has_allocation
    dense = tensor.contiguous and not tensor.is_expanded
    return Expected(shape, tensor.sharding, tensor.order if is_fixed else ANY, dense and is_fixed)


def _shard(given: torch.Tensor, tensor: Tensor, rank: int, device: torch.device) -> torch.Tensor:
    blocks = tensor.sharding.blocks(given.shape) if tensor.sharding else {rank: whole(given.shape)}
    block = given[slices(blocks.get(rank, next(iter(blocks.values()))))]
    stored = block[tuple([slice(0, 1) if dim.broadcast else slice(None) for dim in tensor.dims])]
    strides = dense_strides(stored.shape, order_of(tensor))
    return (
        torch.empty_strided(stored.shape, strides, dtype=given.dtype, device=device)
        .copy_(stored)
        .expand(block.shape)
    )
