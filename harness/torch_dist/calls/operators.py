"""This module turns the arguments of torch's `c10d` operators into records."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import torch
import torch.distributed as dist

from harness.torch_dist.calls.buffers import FLAT
from harness.torch_dist.calls.internals import Kernel
from harness.torch_dist.calls.record import Buffer, Call, Site
from harness.torch_dist.calls.regions import Region, arrangement, region_at

#: An operator → torch.distributed's name for it, and its kind.
OPERATORS = {
    "allreduce_": ("all_reduce", "allreduce"),
    "allreduce_coalesced_": ("all_reduce_coalesced", "allreduce"),
    "broadcast_": ("broadcast", "broadcast"),
    "reduce_": ("reduce", "reduce"),
    "allgather_": ("all_gather", "allgather"),
    "_allgather_base_": ("all_gather_into_tensor", "allgather"),
    "allgather_coalesced_": ("all_gather_coalesced", "allgather"),
    "allgather_into_tensor_coalesced_": ("all_gather_into_tensor_coalesced", "allgather"),
    "reduce_scatter_": ("reduce_scatter", "reduce_scatter"),
    "_reduce_scatter_base_": ("reduce_scatter_tensor", "reduce_scatter"),
    "reduce_scatter_tensor_coalesced_": ("reduce_scatter_tensor_coalesced", "reduce_scatter"),
    "gather_": ("gather", "gather"),
    "gather_into_tensor_": ("gather_into_tensor", "gather"),
    "scatter_": ("scatter", "scatter"),
    "alltoall_": ("all_to_all", "alltoall"),
    "alltoall_base_": ("all_to_all_single", "alltoall"),
    "barrier": ("barrier", "barrier"),
    "monitored_barrier_": ("monitored_barrier", "barrier"),
    "send": ("send", "send"),
    "recv_": ("recv", "recv"),
    "recv_any_source_": ("recv", "recv"),
}
_REDUCTIONS = {value.value: name.lower() for name, value in dist.ReduceOp.RedOpType.__members__.items()}


class Arguments(NamedTuple):
    """The arguments of one call: its record, and the tensors that it only reads and that it writes."""

    call: Call
    read: list[torch.Tensor]
    written: list[torch.Tensor]


class Operator:
    """An operator knows where each argument of one kernel is."""

    def __init__(self, operator: str) -> None:
        self.kernel = kernel = Kernel(operator)
        self.name, self.kind = OPERATORS[operator]
        self._at = {name: index for index, name in enumerate(kernel.arguments)}
        #: The tensors come first: outputs and then inputs, or just those that are used in place.
        self.group_at = self._at["process_group"]
        self._root_at = next(
            (self._at[name] for name in ("root_rank", "dst", "src") if name in self._at), None
        )

    def is_async(self, args: Sequence[Any]) -> bool:
        """Return whether the caller may go on before the call has ended."""
        index = self._at.get("async_op", len(args))
        return bool(args[index]) if index < len(args) else self.kernel.result_count > 0

    def results(self, args: Sequence[Any], work: Any) -> Any:
        """Return what the kernel would, with this work."""
        return (args[0], work) if self.kernel.result_count == 2 else work

    def work_in(self, results: Any) -> Any:
        """Return the work among a kernel's results. NCCL gives none for some calls."""
        boxed = results[1] if self.kernel.result_count == 2 else results
        return None if boxed is None else dist.Work.unbox(boxed)

    def parse(
        self, args: Sequence[Any], group: str, ranks: tuple[int, ...], rank: int, site: Site
    ) -> Arguments | None:
        """Return the call that `rank` makes. None if torch will refuse its arguments by itself."""
        name, kind, at = self.name, self.kind, self._at
        root = None
        if self._root_at is not None:
            if not 0 <= args[self._root_at] < len(ranks):
                return None
            root = ranks[args[self._root_at]]
        written = [] if kind == "barrier" else list(tensors_in(args[0]))
        read = list(tensors_in(args[1])) if self.group_at == 2 else []
        if kind == "gather" and root != rank:
            written = []
        inputs, outputs = self._buffers(read), self._buffers(written)
        if kind == "send" or (kind == "broadcast" and root == rank):
            read, written = written, []
        if self.group_at == 1 and kind != "recv":
            inputs, outputs = outputs, () if kind == "send" else outputs
        elif name == "all_to_all_single":
            inputs = _blocks(inputs[0], args[at["input_split_sizes"]], len(ranks))
            outputs = _blocks(outputs[0], args[at["output_split_sizes"]], len(ranks))
        elif name == "gather_into_tensor" and outputs:
            outputs = _blocks(outputs[0]._replace(shape=(outputs[0].numel,)), (), len(ranks))
        if name in _COUNTS and (len(inputs), len(outputs)) != _COUNTS[name](len(ranks), root == rank):
            return None
        op = _REDUCTIONS[args[at["reduce_op"]].op()] if "reduce_op" in at else None
        tag = args[at["tag"]] if "tag" in at else 0
        return Arguments(
            Call(name, kind, group, ranks, inputs, outputs, op, root, tag, "", site), read, written
        )

    def _buffers(self, tensors: Sequence[torch.Tensor]) -> tuple[Buffer, ...]:
        is_flat = self.name in FLAT
        return tuple(
            [
                _buffer(
                    one.dtype, one.shape, one.stride() if is_flat and one.layout is torch.strided else None
                )
                for one in tensors
            ]
        )


#: How many inputs and outputs a call has, given the size of its group and whether this rank is the root.
_COUNTS: dict[str, Callable[[int, bool], tuple[int, int]]] = {
    "all_gather": lambda size, _: (1, size),
    "reduce_scatter": lambda size, _: (size, 1),
    "gather": lambda size, is_root: (1, size * is_root),
    "gather_into_tensor": lambda size, is_root: (1, size * is_root),
    "scatter": lambda size, is_root: (size * is_root, 1),
    "all_to_all": lambda size, _: (size, size),
    "all_to_all_single": lambda size, _: (size, size),
    "send": lambda *_: (1, 0),
    "recv": lambda *_: (0, 1),
}


@lru_cache(maxsize=4096)
def _buffer(dtype: torch.dtype, shape: torch.Size, strides: tuple[int, ...] | None) -> Buffer:
    order = () if strides is None else arrangement(shape, strides).order
    return Buffer(str(dtype).removeprefix("torch."), dtype.itemsize, tuple(shape), order)


def _blocks(whole: Buffer, splits: Sequence[int], count: int) -> tuple[Buffer, ...]:
    """Return a buffer's block for each member, or none if the splits don't make it up."""
    splits = splits or [whole.shape[0] // count] * count if whole.shape else ()
    if not whole.shape or sum(splits) != whole.shape[0] or min(splits) < 0:
        return ()
    return tuple([whole._replace(shape=(rows, *whole.shape[1:])) for rows in splits])


def tensors_in(argument: Any) -> Iterator[torch.Tensor]:
    """Yield the tensors in an argument, however it nests them in lists."""
    if isinstance(argument, torch.Tensor):
        yield argument
    elif isinstance(argument, list | tuple):
        for part in argument:
            yield from tensors_in(part)


def map_tensors(function: Callable[[torch.Tensor], torch.Tensor], argument: Any) -> Any:
    """Return an argument with each of its tensors replaced."""
    if isinstance(argument, torch.Tensor):
        return function(argument)
    return (
        [map_tensors(function, part) for part in argument] if isinstance(argument, list | tuple) else argument
    )


def region_of(tensor: torch.Tensor) -> Region:
    """Return the memory that a strided tensor covers."""
    return region_at(tensor.data_ptr(), tensor.itemsize, tensor.shape, tensor.stride())
