"""One rank's tensor for a buffer: its shard, or for a staging buffer a flat array."""

from collections.abc import Callable, Iterator
from math import prod

import torch

from harness.compiler.program import Buffer
from harness.executors.native.pages import HUGE_PAGE, mapped
from harness.fusion.dtypes import poison
from harness.layout.allocation import dense_strides, row_major, same_strides
from harness.layout.box import Box, overlap, shape_of, slices, volume

View = Callable[[torch.Tensor], torch.Tensor]


class Layout:
    """The shape, strides and blocks of one rank's memory for a buffer, as known before a run."""

    def __init__(self, buffer: Buffer, rank: int, device: torch.device, poisoned: bool, paged: bool) -> None:
        self._dtype, self._device, self._poisoned = buffer.dtype, device, poisoned
        self._free = buffer.allocation is None
        self.order = buffer.allocation or row_major(len(buffer.shape))
        self.is_staged, self.block = buffer.staged is not None, buffer.blocks[rank]
        #: A spent buffer of the same size, which the next `allocate` uses again.
        self.spare: torch.Tensor | None = None
        if buffer.staged is None:
            self.boxes = [self.block]
            self.shape = shape_of(self.boxes[0])
            self.strides = dense_strides(self.shape, self.order)
        else:
            self.boxes = [box for run in buffer.staged.get(rank, ()) for box in run]
            self.shape, self.strides = (sum(map(volume, self.boxes)),), (1,)
        self._mapped = paged and prod(self.shape) * buffer.dtype.itemsize >= HUGE_PAGE

    def allocate(self) -> torch.Tensor:
        """Return an unwritten tensor of this layout. In a checked run it is filled with poison."""
        spare, self.spare = self.spare, None
        if spare is None and self._mapped:
            spare = mapped(prod(self.shape), self._dtype)
        if spare is not None:
            tensor = spare.as_strided(self.shape, self.strides).detach()  # no view, to autograd
        else:
            tensor = torch.empty_strided(self.shape, self.strides, dtype=self._dtype, device=self._device)
        return poison(tensor) if self._poisoned else tensor

    def fits_in(self, other: "Layout") -> bool:
        """Tell whether a tensor of the other layout has just the memory that this one needs."""
        return (self._dtype, prod(self.shape)) == (other._dtype, prod(other.shape))

    def adopt(self, tensor: torch.Tensor) -> torch.Tensor:
        """Return an op's result in this buffer's order, copying it only if it is in another."""
        if self._free or (same_strides(tensor.shape, tensor.stride(), self.strides) and not tensor.is_conj()):
            return tensor
        return torch.empty_strided(self.shape, self.strides, dtype=self._dtype, device=self._device).copy_(
            tensor
        )

    def views(self, box: Box) -> Iterator[tuple[Box, View]]:
        """Yield each part of `box` that is held, with a function that views it in the tensor."""
        offset = 0
        for held in self.boxes:
            if volume(part := overlap(held, box)):
                yield part, self._view(held, offset, part)
            offset += volume(held)

    def _view(self, held: Box, offset: int, part: Box) -> View:
        index = slices(part, held)
        if not self.is_staged:
            return (lambda tensor: tensor) if part == held else (lambda tensor: tensor[index])
        shape, strides = shape_of(part), dense_strides(shape_of(held), self.order)
        start = offset + sum([cut.start * stride for cut, stride in zip(index, strides, strict=True)])
        return lambda tensor: tensor.as_strided(shape, strides, start)


def flat(tensor: torch.Tensor, offset: int, count: int) -> torch.Tensor:
    """Return a flat view of the tensor's raw memory, whatever its strides say."""
    return tensor.as_strided((count,), (1,), int(tensor.storage_offset()) + offset)


def copier(source: Layout, result: Layout) -> Callable[[torch.Tensor, torch.Tensor], object]:
    """Return a function that fills all of the result's memory from the source's."""
    parts = sorted(source.views(result.block), key=lambda pair: pair[0])
    seam = _seam([box for box, _ in parts], result.block)
    if seam is not None and not result.is_staged:
        order = result.order
        # One `cat` writes memory from end to end, at twice the speed of a copy for each part.
        return lambda held, made: torch.cat(
            [read(held).permute(order) for _, read in parts], order.index(seam), out=made.permute(order)
        )
    pairs = copies_between(source, result, result.boxes)
    return lambda held, made: [write(made).copy_(read(held)) for read, write in pairs]


def _seam(parts: list[Box], block: Box) -> int | None:
    """Return the one dim along which several `parts`, end to end, make up `block`."""
    cut = [dim for dim, span in enumerate(block) if any(part[dim] != span for part in parts)]
    if len(cut) != 1:
        return None
    starts, stops = zip(*[part[cut[0]] for part in parts], strict=True)
    start, stop = block[cut[0]]
    return cut[0] if (*starts, stop) == (start, *stops) else None


def copies_between(source: Layout, result: Layout, boxes: list[Box]) -> list[tuple[View, View]]:
    """Return the (from, to) views that copy `boxes` wherever both hold them."""
    return [
        (read, write)
        for box in dict.fromkeys(boxes)
        for part, read in source.views(box)
        for written, write in result.views(part)
        if written == part
    ]
