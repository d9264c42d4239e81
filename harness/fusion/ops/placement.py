"""The sharding rule that most ops share: dims with one label are cut alike."""

from collections.abc import Hashable, Mapping, Sequence
from itertools import takewhile

from harness.fusion.graph import Attrs, Node
from harness.fusion.ops.entry import Labels, Op, Placement, Use
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Sharding


def place(
    op: Op, operands: Sequence[Node], attrs: Attrs, shape: Shape, wanted: DeviceMesh | None
) -> Placement:
    """Return the shardings under which `op` runs on these operands.

    `wanted` is the mesh asked of its result.
    """
    return (op.place or place_by_labels)(op, Use(operands, on_one_mesh(operands, wanted), attrs, shape))


def placement_as_built(op: Op, node: Node) -> Placement:
    """Return the shardings under which a node of a fusion is computed."""
    return place(op, node.operands, node.attrs, node.shape, node.sharding.mesh)


def on_one_mesh(operands: Sequence[Node], wanted: DeviceMesh | None) -> list[Sharding]:
    """Return the operands' shardings where the op runs: on the result's mesh if one is already there,
    else on the first one's.
    """
    meshes = [operand.sharding.mesh for operand in operands]
    mesh = wanted if wanted is not None and wanted in meshes else meshes[0]
    return [
        operand.sharding if operand.sharding.mesh == mesh else Sharding(mesh, ((),) * operand.ndim)
        for operand in operands
    ]


def place_by_labels(op: Op, use: Use) -> Placement:
    """Give each label the axes of the largest operand that cuts it, so that the smaller ones move."""
    assert op.labels is not None
    labels = op.labels(use.operands, use.attrs, use.shape)
    kept = use.shardings[0].partial if _stays_partial(op, use) else {}
    entries: dict[Hashable, Entry] = {}
    taken = set(kept)
    for index in sorted(range(len(use.operands)), key=lambda index: -use.operands[index].numel):
        for label, entry in zip(labels.operands[index], use.shardings[index].spec, strict=True):
            if label is not None and not entries.get(label):
                entries[label] = tuple(takewhile(lambda axis: axis not in taken, entry))
                taken.update(entries[label])
    return placement_of(labels, entries, use.shardings[0].mesh, op.reduction, kept)


def placement_of(
    labels: Labels,
    entries: Mapping[Hashable, Entry],
    mesh: DeviceMesh,
    reduction: str = "sum",
    kept: Mapping[str, str] | None = None,
) -> Placement:
    """Return the placement that cuts each label by its entry. `kept` are partial axes that pass through."""
    reduced = {axis: reduction for label in entries if label not in labels.result for axis in entries[label]}
    operands = [Sharding(mesh, [entries.get(label) for label in dims], kept) for dims in labels.operands]
    result = Sharding(mesh, [entries.get(label) for label in labels.result], {**(kept or {}), **reduced})
    return Placement(tuple(operands), result)


def _stays_partial(op: Op, use: Use) -> bool:
    # A scalar or a replica would be added once for each rank, so both operands must be partial alike.
    if not op.additive or len(use.operands) < 2 or len({operand.dtype for operand in use.operands}) > 1:
        return False
    partial = use.shardings[0].partial
    return "max" not in partial.values() and all(sharding.partial == partial for sharding in use.shardings)
