"""Every run gets a copy of the module with rank 0's weights, in which no two rows are alike."""

import copy
import gc
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import nn
from torch.distributed.tensor import DTensor
from torch.overrides import TorchFunctionMode

from harness.checks.training.randomness import current_seed
from harness.checks.training.records import pack, unpack
from harness.checks.training.store import Blob, Store
from harness.errors import UsageError
from harness.layout.naming import name_ranks
from harness.torch_dist.calls.operators import region_of
from harness.world.protocol import World

__tracebackhide__ = True

#: A nudge moves an element by at most this share of its row's size. bfloat16 has 48 values that near to 1.
_NUDGE = 1 / 8
#: The size that a row of zeros is taken to have.
_SIZE_OF_ZEROS = 1 / 8
_SAMPLE = 64
_WORTH_COLLECTING = 1 << 24


def require_whole_module(module: object, call: str) -> None:
    """Raise `UsageError` unless `module` is an unsharded module that has its weights."""
    if not isinstance(module, nn.Module):
        raise UsageError(f"{call} takes a torch.nn.Module, not a {type(module).__name__}")
    for name, tensor in (*module.named_parameters(), *module.named_buffers()):
        if isinstance(tensor, DTensor):
            raise UsageError(f"{call} takes the unsharded module, but {name} is a DTensor")
        if tensor.is_meta or nn.parameter.is_lazy(tensor):
            raise UsageError(f"{call} takes a module with weights, but {name} has no values yet")


def share(world: World, store: Store, call: str, what: str, tensors: Sequence[torch.Tensor]) -> list[Blob]:
    """Return rank 0's tensors on every rank. Each rank's own must have the same shapes and dtypes."""
    forms = world.allgather(call, repr([(one.dtype, *one.shape) for one in tensors]).encode())
    if odd := [rank for rank, form in enumerate(forms) if form != forms[0]]:
        raise UsageError(f"on {name_ranks(odd)}, {what} has other shapes or dtypes than on rank 0")
    blobs: list[Blob] = unpack(world.broadcast(call, pack([] if world.rank else [*map(store.put, tensors)])))
    store.share(blobs)
    return blobs


class Copies:
    """This makes copies of a module that are equal on all ranks.

    A shard is recognised by its values, so trainable rows that are constant, or that repeat another row,
    are nudged apart. That also lets a bias that starts at zero show a bug in the first step.
    """

    def __init__(self, world: World, store: Store, call: str, module: nn.Module) -> None:
        self._module, self._store = module, store
        tensors = _tensors(module)
        self._overlapping = _overlapping(tensors)
        self._original = share(world, store, call, "the module", tensors)
        nudged = {} if world.rank else {n: store.put(one) for n, one in _nudged(list(module.parameters()))}
        self._nudged: dict[int, Blob]
        self._nudged, self.seed = unpack(world.broadcast(call, pack((nudged, current_seed()))))
        store.share(list(self._nudged.values()))
        self._names = [name for name, _ in module.named_parameters()]
        #: The parameters that copies get nudged.
        self.nudged = {self._names[number] for number in self._nudged}
        #: The parameters that copies get rounded to a dtype of 16 bits, though they keep their own.
        self.rounded: dict[str, torch.dtype] = {}
        self.nbytes = sum(blob.nbytes for blob in self._original)

    def original(self, name: str, like: torch.Tensor) -> torch.Tensor:
        """Return a parameter as the caller gave it, in the dtype of `like`."""
        values = self._store.load(self._original[self._names.index(name)])
        return (
            values.to(like.dtype).requires_grad_(like.requires_grad) if values.shape == like.shape else like
        )

    def make(self) -> nn.Module:
        blobs = dict(enumerate(self._original))
        blobs |= {number: blob for number, blob in self._nudged.items() if self._names[number] in self.nudged}
        # Optimizers, schedulers and wrappers refer to each other, which keeps the last run's model alive.
        if self.nbytes > _WORTH_COLLECTING:
            gc.collect()
        try:
            with _DetachingCopies():
                module = copy.deepcopy(self._module)
        except Exception as error:
            raise UsageError(
                f"each run needs a copy of the module, but copy.deepcopy says: {error}"
            ) from error
        tensors, originals = _tensors(module), _tensors(self._module)
        for tensor in tensors:
            tensor.grad, tensor.data = None, torch.empty_like(tensor.data)
        for numbers in self._overlapping:
            _share_memory([tensors[number] for number in numbers], [originals[number] for number in numbers])
        # Nudged values go last, so that they stay where memory is shared.
        for number in sorted(blobs, key=lambda number: blobs[number] != self._original[number]):
            tensors[number].data.copy_(self._store.load(blobs[number]))
        for name, parameter in module.named_parameters():
            if name in self.rounded:
                parameter.data.copy_(parameter.data.to(self.rounded[name]))
        return module


class _DetachingCopies(TorchFunctionMode):
    """This copies computed tensors too, such as the weight that `weight_norm` leaves in its module."""

    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        if func is torch.Tensor.__deepcopy__ and not args[0].is_leaf:
            return args[0].detach().clone()
        return func(*args, **kwargs or {})


def _tensors(module: nn.Module) -> list[torch.Tensor]:
    return [*module.parameters(), *[one for one in module.buffers() if one.layout == torch.strided]]


def _overlapping(tensors: Sequence[torch.Tensor]) -> list[list[int]]:
    """Return the groups of tensors that share memory. `deepcopy` would give each parameter its own."""
    regions = [
        (str(one.device), region_of(one), number)
        for number, one in enumerate(tensors)
        # An expanded tensor can't be written, and a subclass may have no memory of its own.
        if type(one.data) is torch.Tensor and one.numel() and 0 not in one.stride()
    ]
    groups: list[list[int]] = []
    reached = ("", 0)
    for device, region, number in sorted(regions):
        if (device, region.start) >= reached:
            groups.append([])
        groups[-1].append(number)
        reached = max(reached, (device, region.end))
    return [numbers for numbers in groups if len(numbers) > 1]


def _share_memory(copies: Sequence[torch.Tensor], originals: Sequence[torch.Tensor]) -> None:
    """Give `copies` one new storage, in which they lie as `originals` lie in theirs."""
    regions = list(map(region_of, originals))
    base = min(one.start for one in regions)
    base -= base % max(one.itemsize for one in regions)
    storage = torch.UntypedStorage(max(one.end for one in regions) - base, device=originals[0].device)
    for tensor, like, region in zip(copies, originals, regions, strict=True):
        offset = (region.start - base) // region.itemsize
        tensor.data = like.data.new_empty(0).set_(storage, offset, region.shape, region.strides)


def _nudged(parameters: Sequence[torch.Tensor]) -> list[tuple[int, torch.Tensor]]:
    generator = torch.Generator().manual_seed(0)
    seen: set[bytes] = set()
    changed = []
    # Frozen ones first, so that of a frozen and a trainable twin the trainable one is nudged.
    for number, parameter in sorted(enumerate(parameters), key=lambda pair: pair[1].requires_grad):
        if not (parameter.is_floating_point() and parameter.numel()):
            continue
        rows = _rows(parameter.detach())
        alike = _rows_alike(rows, seen)
        # One constant row among many is a padding token's, which is meant to stay zero.
        if not parameter.requires_grad or int(alike.sum()) <= (len(rows) >= 8):
            continue
        values = rows.to("cpu", copy=True)
        chosen = values[alike].double()
        size = chosen.square().mean(1, keepdim=True).sqrt()
        # Evenly spaced steps keep even a few elements apart in 16 bits.
        steps = (torch.randperm(chosen.numel(), generator=generator).double() + 0.25) / chosen.numel() * 2 - 1
        if chosen.numel() <= _SAMPLE:
            steps += torch.rand((), generator=generator) / chosen.numel()
        moved = chosen + steps.view_as(chosen) * _NUDGE * torch.where(size > 0, size, _SIZE_OF_ZEROS)
        values[alike] = torch.where(moved.isfinite(), moved, chosen).to(values.dtype)
        changed.append((number, values.view(parameter.shape)))
    return changed


def _rows(tensor: torch.Tensor) -> torch.Tensor:
    """Return `tensor` as rows of 8 elements or more, if it has as many."""
    width = 1
    for extent in reversed(tensor.shape):
        width *= extent
        if width >= 8:
            break
    return tensor.reshape(-1, width)


def _rows_alike(rows: torch.Tensor, seen: set[bytes]) -> torch.Tensor:
    """Return which rows have few distinct values or were seen before, as far as bfloat16 can tell."""
    stride = max(rows.shape[1] // _SAMPLE, 1) | 1
    sample = (
        rows[:, ::stride][:, :_SAMPLE]
        .to("cpu", torch.bfloat16, copy=True)
        .contiguous()
        .view(torch.int16)
        .numpy()
    )
    ordered = np.sort(sample, axis=1)
    distinct = 1 + (ordered[:, 1:] != ordered[:, :-1]).sum(1)
    is_tiny = rows.numel() <= 16
    alike = distinct < sample.shape[1] * (1 if is_tiny else 0.3)
    alike |= (sample == 0).sum(1) * 2 > sample.shape[1]
    for number, row in enumerate(sample):
        key = row.tobytes()
        alike[number] |= key in seen
        seen.add(key)
    return torch.from_numpy(alike)
