"""These edits make a case simpler. One need not build, or be simpler: the shrinker sorts those out."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import torch

from harness.fusion.builder.core import RECIPES
from harness.fusion.graph import Graph, Node
from harness.fuzz.generate.builder import written
from harness.fuzz.script import Line, Ref, Script
from harness.fuzz.traits import TRAITS, extents_of, meshes_of, with_argument, with_extents
from harness.layout.allocation import ANY
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import as_spec

#: The script is that of the fusion.
Edit = Callable[[Script, Graph], Iterator[Script]]


def _results(fusion: Graph) -> list[Node]:
    return [node for call in fusion.calls if call.op != "input" for node in call.results]


def _placed_like(node: Node) -> dict[str, Any]:
    sharding = node.sharding
    placing = {"mesh": sharding.mesh, "spec": tuple(written(sharding.spec))}
    return placing | ({"partial": sharding.partial} if sharding.partial else {})


def one_output(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with each result as its only output, and without each of its outputs."""
    for node in _results(fusion):
        yield replace(script, outputs=(Ref(node.name),))
    for at in range(len(script.outputs) if len(script.outputs) > 1 else 0):
        yield replace(script, outputs=script.outputs[:at] + script.outputs[at + 1 :])


def input_for_result(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with a new input in place of each intermediate result."""
    read = {ref.name for line in script.lines for ref in line.operands}
    for node in reversed([node for node in _results(fusion) if node.name in read]):
        line = Line("new", "input", {"shape": node.shape, "dtype": node.dtype, **_placed_like(node)})
        edited = script.redirected(Ref(node.name), Ref("new"))
        # A result's memory order may be what matters, and an op leaves no note of it.
        for order in (None if node.allocation == ANY else node.allocation, tuple(range(node.ndim))[::-1]):
            yield replace(edited, lines=(line.changed(allocation=order), *edited.lines))


def skip_op(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with an op's operand in place of its result."""
    for line, call in zip(script.lines, fusion.calls, strict=True):
        for operand in line.operands if len(call.results) == 1 else ():
            yield script.redirected(Ref(line.name), operand)


def set_for_op(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with a plain reshard in place of each op."""
    for line, call in zip(script.lines, fusion.calls, strict=True):
        result = call.results[0]
        for operand in line.operands if line.op != "set" else ():
            for placing in (_placed_like(result), {"spec": ()}):
                moved = Line(line.name, "set", {"t": operand, **placing})
                yield script.with_line(moved).redirected(Ref(result.name), Ref(line.name))


def without_trait(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script without each trait that can be removed, and with seed 0."""
    for trait in TRAITS.values():
        if trait.removed:
            yield trait.removed(script)
    yield replace(script, seed=0)


def plainer_arguments(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with one argument left out, shortened or made equal to another."""
    for line in script.lines:
        parameters = RECIPES[line.op].signature.parameters
        yield script.with_line(line.changed(spec=None, partial=None))
        for key, value in line.arguments.items():
            if key not in parameters or parameters[key].default is not parameters[key].empty:
                yield script.with_line(line.changed(**{key: None}))
            if isinstance(value, Ref):
                for other in line.operands:
                    yield script.with_line(line.changed(**{key: other}))
            elif key in ("dims", "inputs", "tensors"):
                for at in range(len(value)):
                    yield script.with_line(line.changed(**{key: value[:at] + value[at + 1 :]}))
        for axis in [axis for entry in as_spec(line.arguments.get("spec")) for axis in entry]:
            yield script.with_line(_renamed(line, {axis: None}))


def smaller_meshes(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script on meshes with fewer axes, fewer ranks or ranks in a plainer order."""
    meshes = meshes_of(script)
    for axis in dict.fromkeys([axis for mesh in meshes for axis in mesh.axes]):
        yield _cut(script, fusion, meshes, axis, 0)
    for chosen in [meshes, *[[mesh] for mesh in meshes if len(meshes) > 1]]:
        for axis, size in zip(chosen[0].axes, chosen[0].shape, strict=True):
            for kept in dict.fromkeys([0, 1, 2, size // 2, size - 1]):
                edited = _cut(script, fusion, chosen, axis, kept)
                yield _renumbered(edited)
                yield edited
    for mesh in meshes:
        for ranks in (sorted(mesh.ranks), sorted(mesh.ranks, reverse=True), range(mesh.size)):
            plain = DeviceMesh.of_shape(mesh.shape, mesh.axes, ranks)
            yield with_argument(script, "mesh", lambda one, old=mesh, new=plain: new if one == old else one)  # type: ignore[misc]
    yield _renumbered(script)


def fewer_dims(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with one dim less in every tensor, counted from the end so that broadcasts hold."""
    for back in range(max(node.ndim for node in fusion.nodes), 0, -1):
        lines = [
            _without_dim(
                line, call.results[0].ndim - back, max([t.ndim for t in call.nodes[0].operands] or [0]) - back
            )
            for line, call in zip(script.lines, fusion.calls, strict=True)
        ]
        yield replace(script, lines=tuple(lines))


def smaller_extents(script: Script, fusion: Graph) -> Iterator[Script]:
    """Yield the script with one extent made smaller, everywhere or in one line."""

    def smaller(extent: int) -> list[int]:
        return [one for one in dict.fromkeys([2, 3, 4, 1, 5, 6, extent // 2, extent - 1]) if 0 < one < extent]

    for extent in extents_of(script):
        for one in smaller(extent) or [2]:
            yield with_extents(script, lambda n, old=extent, new=one: new if n == old else n)  # type: ignore[misc]
    for line in script.lines:
        shape = line.arguments.get("shape", ())
        for dim, extent in enumerate(shape):
            for one in smaller(extent) or [2]:
                yield script.with_line(line.changed(shape=(*shape[:dim], one, *shape[dim + 1 :])))


#: Those that take the most away come first.
EDITS: tuple[Edit, ...] = (
    one_output,
    input_for_result,
    skip_op,
    set_for_op,
    without_trait,
    smaller_meshes,
    fewer_dims,
    plainer_arguments,
    smaller_extents,
)


def _renamed(line: Line, names: dict[str, str | None]) -> Line:
    """An axis whose new name is None goes."""

    def new(axes: Any) -> list[str]:
        return [name for axis in axes if (name := names.get(axis, axis))]

    arguments, changes = line.arguments, dict[str, Any]()
    if "spec" in arguments:
        changes["spec"] = tuple(written([new(entry) for entry in as_spec(arguments["spec"])]))
    if "partial" in arguments:
        changes["partial"] = {
            name: op for axis, op in arguments["partial"].items() for name in new([axis])
        } or None
    for key in {"sequence_axis", "fsdp_axis"} & arguments.keys():
        changes[key] = names.get(arguments[key], arguments[key])
    return line.changed(**changes)


def _cut(script: Script, fusion: Graph, meshes: list[DeviceMesh], axis: str, kept: int) -> Script:
    """`meshes` with only the first `kept` places along `axis`, or with none, without that axis."""
    lines = []
    for line, call in zip(script.lines, fusion.calls, strict=True):
        mesh = call.results[0].sharding.mesh
        if mesh in meshes and axis in mesh.axes and kept < mesh.axis_size(axis) and (kept or mesh.ndim > 1):
            grid, at = torch.tensor(mesh.tolist()), mesh.axis_index(axis)
            small = (
                DeviceMesh(grid.narrow(at, 0, kept), mesh.axes) if kept else DeviceMesh(grid.select(at, 0))
            )
            if not kept:
                line = _renamed(
                    line,
                    {axis: None, **dict(zip(mesh.axes[:at] + mesh.axes[at + 1 :], small.axes, strict=True))},
                )
            line = line.changed(mesh=small if "mesh" in line.arguments else None)
        lines.append(line)
    return replace(script, lines=tuple(lines))


def _renumbered(script: Script) -> Script:
    """The ranks in use become 0 and up, in their order."""
    used = sorted({rank for mesh in meshes_of(script) for rank in mesh.ranks})
    return with_argument(
        script,
        "mesh",
        lambda mesh: DeviceMesh.of_shape(mesh.shape, mesh.axes, [*map(used.index, mesh.ranks)]),
    )


def _without_dim(line: Line, dim: int, operand_dim: int) -> Line:
    """`dim` is that of its result. A negative one is none."""
    changes: dict[str, Any] = {}
    for key, value in line.arguments.items():
        gone = operand_dim if key in ("dims", "dim", "dim0", "dim1") else dim
        if gone < 0 or value == ANY:
            continue
        if key in ("shape", "spec"):
            changes[key] = value[:gone] + value[gone + 1 :]
        elif key in ("allocation", "dims"):
            changes[key] = tuple([one - (one > gone) for one in value if one != gone])
        elif key in ("dim", "dim0", "dim1"):
            changes[key] = value - (value > gone)
    return line.changed(**changes)
