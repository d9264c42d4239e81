"""FFTs on the CPU, a cache-sized tile at a time.

A whole-shard FFT passes over memory to gather its lines, to transform them, and to pack them for the next
collective. A tile stays in the cache through all three, so the step also does the work of the layout copies
on either side of it, and the buffers between them never exist.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

import torch

from harness.compiler.program import Compute, Copy, Program, Step
from harness.executors.native.memory import Layout
from harness.fusion.graph import Node
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides
from harness.layout.box import Box, shape_of, slices, volume

#: Ops of one operand, which work along their unlabelled dims wherever the others are cut.
TILED_OPS = ("fft", "rfft", "irfft")
#: A tile and its transform should fit in one core's L2 cache.
TILE_BYTES = 1 << 18


@dataclass(frozen=True)
class Tiled:
    """A `Compute` whose source and result may be staging buffers."""

    sources: tuple[str]
    result: str
    node: Node


def with_tiles(program: Program) -> list[Step | Tiled]:
    """Return the program's steps, where each FFT has taken over the copies that serve it alone."""
    readers = program.consumers()
    private = {name for name in readers if len(readers[name]) == 1 and name not in program.outputs}
    copies = {step.result: step for step in program.steps if isinstance(step, Copy)}
    tiled: dict[str, Tiled] = {}
    taken: set[str] = set()
    for step in program.steps:
        if not isinstance(step, Compute) or step.node.op not in TILED_OPS:
            continue
        (source,), result = step.sources, step.result
        if source in private and source in copies:
            taken.add(source)
            source = copies[source].source
        if result in private and isinstance(pack := readers[result][0], Copy):
            taken.add(result := pack.result)
        tiled[step.result] = Tiled((source,), result, step.node)
    return [tiled.get(step.result, step) for step in program.steps if step.result not in taken]


def tile_runner(node: Node, source: Layout, result: Layout) -> Callable[[torch.Tensor], torch.Tensor]:
    """Return a function from one rank's memory for the source to its memory for the result."""
    run, attrs = OPS[node.op].run, node.attrs
    tiles = [
        (_reader(source, read), [(slices(part, written), view) for part, view in result.views(written)])
        for read, written in _tiles(node, source, result)
    ]

    def transform(held: torch.Tensor) -> torch.Tensor:
        made = result.allocate()
        for read, writes in tiles:
            tile = run(read(held), **attrs)
            for index, write in writes:
                write(made).copy_(tile[index])
            del tile  # so that the next one takes its place in the cache
        return made

    return transform


def _reader(source: Layout, box: Box) -> Callable[[torch.Tensor], torch.Tensor]:
    parts = [(slices(part, box), view) for part, view in source.views(box)]
    if len(parts) == 1:
        return parts[0][1]
    shape, strides = shape_of(box), dense_strides(shape_of(box), source.order)

    def gather(held: torch.Tensor) -> torch.Tensor:
        tile = held.new_empty_strided(shape, strides)
        for index, read in parts:
            tile[index].copy_(read(held))
        return tile

    return gather


def _tiles(node: Node, source: Layout, result: Layout) -> Iterator[tuple[Box, Box]]:
    """Yield each tile of the source, with the tile of the result that it gives."""
    labelling = OPS[node.op].labels
    assert labelling is not None
    if not volume(source.block):
        return
    labels = labelling(node.operands, node.attrs, node.shape).result
    extents = list(shape_of(source.block))
    strides = [dense_strides(extents, layout.order) for layout in (source, result)]
    while prod(extents) * node.operands[0].dtype.itemsize > TILE_BYTES:
        cuttable = [dim for dim, label in enumerate(labels) if label is not None and extents[dim] > 1]
        if not cuttable:
            break
        # Halving the dim that spans the most memory keeps the runs long on both sides.
        dim = max(cuttable, key=lambda dim: extents[dim] * min(strides[0][dim], strides[1][dim]))
        extents[dim] = -(-extents[dim] // 2)
    spans = [
        [(low, min(low + extent, stop)) for low in range(start, stop, extent)]
        for (start, stop), extent in zip(source.block, extents, strict=True)
    ]
    for tile in product(*spans):
        yield (
            tile,
            tuple([result.block[dim] if labels[dim] is None else span for dim, span in enumerate(tile)]),
        )
