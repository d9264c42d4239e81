"""The steps that don't communicate."""

from collections.abc import Hashable, Iterator, Sequence

from harness.compiler.program import Buffer
from harness.compiler.verifier.geometry import Memories, partial_axes, tiles
from harness.fusion.graph import Node
from harness.fusion.ops.entry import Labels, Op, Site
from harness.fusion.ops.table import OPS
from harness.layout.box import Box, Span, contains, format_box, overlap, volume


def check_compute(node: Node, planned: Node, sources: Sequence[Buffer], result: Buffer) -> Iterator[str]:
    """Yield what is wrong with a step that runs an op."""
    op, mesh = OPS[node.op], result.sharding.mesh
    if (planned.op, planned.attrs, result.shape, result.dtype) != (
        node.op,
        node.attrs,
        node.shape,
        node.dtype,
    ):
        yield "isn't the fusion's op"
    if any(buffer.staged is not None for buffer in (*sources, result)):
        yield "computes on a staging buffer"
    # `fits` judges each rank's blocks, so it also serves where a mesh has the same ranks in another order.
    others = [source.sharding.mesh for source in sources if source.sharding.mesh != mesh]
    if any(op.labels or {*other.ranks} != {*mesh.ranks} for other in others):
        yield "has operands on other meshes"
        return
    passing = partial_axes(sources[0].sharding)
    if any(partial_axes(source.sharding) for source in sources):
        alike = all(partial_axes(source.sharding) == passing for source in sources)
        linear = op.additive and len(sources) == len(node.args) and "max" not in passing.values()
        if not (alike and linear and passing.items() <= partial_axes(result.sharding).items()):
            yield f"applies {node.op} to each term of a partial value"
    reduced = {index: kind for index, kind in partial_axes(result.sharding).items() if index not in passing}
    if set(reduced.values()) - {op.reduction}:
        marks = ", ".join(result.sharding.partial.values())
        yield f"is marked {marks}-partial, but its parts combine by {op.reduction}"
    blocks, held = result.blocks, [source.blocks for source in sources]
    sites = {rank: Site(node, tuple([each[rank] for each in held]), blocks[rank]) for rank in mesh.ranks}
    teams = mesh.teams([mesh.axes[index] for index in reduced])
    yield from _check_sites(op, node, {tuple([sites[rank] for rank in team]): team for team in teams})


def _check_sites(op: Op, node: Node, teams: dict[tuple[Site, ...], tuple[int, ...]]) -> Iterator[str]:
    """Each team's shards must combine to a block of the result."""
    labels = op.labels(node.operands, node.attrs, node.shape) if op.labels else None
    for sites, team in teams.items():
        if labels is None:
            assert op.fits is not None, "an op has labels or a `fits`"
            if len(sites) > 1 or not op.fits(sites[0]):
                yield _misfit(team[0], sites[0])
            continue
        extents = {
            label: extent
            for dims, operand in zip(labels.operands, node.operands, strict=True)
            for label, extent in zip(dims, operand.shape, strict=True)
            if label is not None and label not in labels.result
        }
        shares = []
        for rank, site in zip(team, sites, strict=True):
            spans = _spans_by_label(labels, site)
            if spans is None:
                yield _misfit(rank, site)
                return
            shares.append(tuple([spans[label] for label in extents]))
        if volume(sites[0].block) and not tiles(shares, tuple([(0, extent) for extent in extents.values()])):
            yield f"ranks {list(team)} don't hold each term of the {op.name} exactly once"


def _spans_by_label(labels: Labels, site: Site) -> dict[Hashable, Span] | None:
    """None if dims with one label differ, or a dim with none isn't whole."""
    spans: dict[Hashable, Span] = {}
    tensors = zip(
        (*labels.operands, labels.result),
        (*site.operand_blocks, site.block),
        (*site.node.operands, site.node),
        strict=True,
    )
    for dims, block, tensor in tensors:
        for label, span, extent in zip(dims, block, tensor.shape, strict=True):
            if span != ((0, extent) if label is None else spans.setdefault(label, span)):
                return None
    return spans


def _misfit(rank: int, site: Site) -> str:
    held = " and ".join(map(format_box, site.operand_blocks))
    return f"rank {rank} can't compute {format_box(site.block)} from {held}"


def check_keep(source: Buffer, result: Buffer) -> Iterator[str]:
    """Yield what is wrong with a step that keeps a part of what each rank holds."""
    if source.staged is not None or result.staged is not None:
        yield "keeps part of a staging buffer"
    held = source.blocks
    for rank, box in result.blocks.items():
        if volume(box) and not (rank in held and contains(held[rank], box)):
            yield f"rank {rank} keeps {format_box(box)}, which it doesn't hold"
    old, new = partial_axes(source.sharding), partial_axes(result.sharding)
    if not old:
        return
    if source.sharding.mesh.has_grid_of(result.sharding.mesh):
        # The step rescales between a sum and an average, but can't turn either into a max.
        intact = all(index in new and (op == "max") == (new[index] == "max") for index, op in old.items())
    else:
        groups = [set(map(frozenset, b.sharding.mesh.teams(b.sharding.partial))) for b in (source, result)]
        intact = groups[0] == groups[1] and {*old.values(), *new.values()} in ({"sum"}, {"max"})
    if not intact:
        yield "takes one term of a partial value for the whole"


def check_copy(source: Buffer, result: Buffer) -> Iterator[str]:
    """Yield what is wrong with a layout copy."""
    if source.sharding != result.sharding:
        yield "a layout copy changes the sharding"
    held, wanted = Memories(source), Memories(result)
    pairs = {(held[rank], wanted[rank]): rank for rank in result.blocks}
    for (old, new), rank in pairs.items():
        for box in new.boxes:
            parts: list[Box] = [overlap(part, box) for part in old.boxes]
            if not tiles(parts, box):
                yield f"rank {rank} copies {format_box(box)}, but doesn't hold each of its elements once"
