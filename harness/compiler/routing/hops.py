"""The way from any sharding to any other: reduce, then move, then make partial what is asked to be."""

from harness.compiler.routing.moves import move
from harness.compiler.routing.reductions import reduce
from harness.compiler.routing.routes import Hop
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding


def hops(
    shape: Shape, source: Sharding, target: Sharding, slices: tuple[int, ...] | None = None
) -> list[Hop]:
    """Return at least one hop, of which the last arrives at `target`."""
    if source == target:
        return [Hop(target)]
    alike = source.mesh.has_grid_of(target.mesh)
    here = _essential(source, source.mesh)
    goal = _essential(target, source.mesh if alike else target.mesh)
    # An axis that is partial at both ends needs no reduction, unless one end is a max and the other isn't.
    lasting = {
        axis: op
        for axis, op in here.partial.items()
        if alike and axis in goal.partial and (op == "max") == (goal.partial[axis] == "max")
    }
    chain: list[Hop] = []
    if here.partial != lasting:
        summed = {axis: lasting.get(axis, "sum" if op == "avg" else op) for axis, op in here.partial.items()}
        if summed != here.partial:
            chain.append(Hop(here := Sharding(here.mesh, here.spec, summed)))
        chain += reduce(shape, here, Sharding(goal.mesh, goal.spec, lasting), slices)
        here = chain[-1].sharding
    chain += move(shape, here, Sharding(goal.mesh, goal.spec, lasting))
    if goal.partial != lasting or not chain:
        chain.append(Hop(target))
    return [*chain[:-1], chain[-1]._replace(sharding=target)]


def _essential(sharding: Sharding, mesh: DeviceMesh) -> Sharding:
    """`sharding` in the axis names of `mesh`, without the size-1 axes, which cut nothing."""
    if mesh == sharding.mesh and 1 not in mesh.shape:
        return sharding
    names = {
        old: new for old, new, size in zip(sharding.mesh.axes, mesh.axes, mesh.shape, strict=True) if size > 1
    }
    spec = [[names[axis] for axis in entry if axis in names] for entry in sharding.spec]
    return Sharding(mesh, spec, {names[axis]: op for axis, op in sharding.partial.items() if axis in names})
