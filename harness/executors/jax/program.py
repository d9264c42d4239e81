"""A fusion as jitted stages. One jit runs on one mesh, and `device_put` carries arrays between meshes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import jax

from harness.executors.jax.arrays import jax_dtype, named_sharding
from harness.executors.jax.ops import CALLS, OPS
from harness.executors.steps import Step, steps_of
from harness.fusion.graph import Graph, Node, filled, tensors_in
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding

_KEPT_STAGES = 512
_jitted: dict[str, Callable[..., Any]] = {}


def jax_steps(fusion: Graph) -> list[Step]:
    """Return the steps of `fusion`. A gradient across meshes is expanded, as `jax.vjp` needs one jit."""
    on_one_mesh = len({node.sharding.mesh for node in fusion.live_nodes()}) == 1
    return steps_of(fusion, lambda call: call.op in CALLS or (on_one_mesh and call.op == "grad"))


@dataclass(frozen=True)
class Stage:
    """A stage is a run of steps that one jit computes on one mesh, or one transfer between meshes."""

    mesh: DeviceMesh
    steps: Sequence[Step]
    reads: Sequence[Node]
    writes: Sequence[Node]

    @property
    def is_transfer(self) -> bool:
        """Whether it only carries an array to another mesh."""
        return _is_transfer(self.steps[0])


def stages_of(fusion: Graph) -> list[Stage]:
    """Return the stages of `fusion`, in the order that they run."""
    steps = jax_steps(fusion)
    stages, done = [], 0
    for (mesh, _), group in groupby(steps, lambda s: (_mesh_of(s), _is_transfer(s) and s.results)):
        stretch = list(group)
        done += len(stretch)
        made = [node for step in stretch for node in step.results]
        needed = {*fusion.outputs, *[node for step in steps[done:] for node in step.operands]}
        reads = dict.fromkeys(node for step in stretch for node in step.operands if node not in made)
        stages.append(Stage(mesh, stretch, list(reads), [node for node in made if node in needed]))
    return stages


def run_stage(stage: Stage, values: dict[Node, Any]) -> None:
    """Run `stage` on the arrays in `values`, and add its results to them."""
    arrays = [values[node] for node in stage.reads]
    if not stage.is_transfer:
        arrays = _jit(stage)(*[_put(values[node], _on(stage.mesh, node)) for node in stage.reads])
    for node, array in zip(stage.writes, arrays, strict=True):
        values[node] = _put(array, node.sharding)


def lowered(stage: Stage) -> Any:
    """Return JAX's lowering of `stage`, which can be compiled with no inputs."""
    arrays = [
        jax.ShapeDtypeStruct(n.shape, jax_dtype(n.dtype), sharding=named_sharding(_on(stage.mesh, n)))
        for n in stage.reads
    ]
    function: Any = _jit(stage)
    return function.lower(*arrays)


def _mesh_of(step: Step) -> DeviceMesh:
    """Where a step runs: on its result's mesh if an operand is there, else on its first operand's."""
    meshes = [node.sharding.mesh for node in step.operands]
    return step.results[0].sharding.mesh if step.results[0].sharding.mesh in meshes else meshes[0]


def _is_transfer(step: Step) -> bool:
    return step.op == "set" and _mesh_of(step) != step.results[0].sharding.mesh


def _on(mesh: DeviceMesh, node: Node) -> Sharding:
    """A tensor of another mesh is replicated while it is on this one."""
    return node.sharding if node.sharding.mesh == mesh else Sharding(mesh)


def _put(array: Any, sharding: Sharding) -> Any:
    """What jit gave is left alone, unless it has to change mesh."""
    target = named_sharding(sharding)
    return array if getattr(array.sharding, "mesh", None) == target.mesh else jax.device_put(array, target)


def _jit(stage: Stage) -> Callable[..., Any]:
    """Equal stages of different fusions share one compilation."""
    key = _describe(stage)
    if key not in _jitted:

        def function(*arrays: Any) -> list[Any]:
            values = _evaluate(stage, stage.steps, dict(zip(stage.reads, arrays, strict=True)))
            return [values[node] for node in stage.writes]

        if len(_jitted) >= _KEPT_STAGES:
            del _jitted[next(iter(_jitted))]
        shardings = [named_sharding(_on(stage.mesh, node)) for node in stage.writes]
        _jitted[key] = jax.jit(function, out_shardings=shardings)
    return _jitted[key]


def _describe(stage: Stage) -> str:
    nodes = [*stage.reads, *[node for step in stage.steps for node in step.results]]
    names = {node: [index] for index, node in enumerate(nodes)}
    return repr(
        (
            (stage.mesh.digest, len(stage.reads), filled(tuple(stage.writes), names)),
            [(node.shape, node.dtype, node.annotated, _on(stage.mesh, node).spec) for node in nodes],
            [(step.op, filled((step.args, *step.attrs.items()), names)) for step in stage.steps],
        )
    )


def _evaluate(stage: Stage, steps: Sequence[Step], values: dict[Node, Any]) -> dict[Node, Any]:
    for step in steps:
        if step.op == "grad":
            results = _differentiate(stage, step, values)
        else:
            attrs = {key: filled(value, values) for key, value in step.attrs.items()}
            translation = (OPS if step.args else CALLS)[step.op]
            results = [translation(step.results[0].dtype, *filled(step.args, values), **attrs)]
        for node, result in zip(step.results, results, strict=True):
            result = result.astype(jax_dtype(node.dtype))
            if node.annotated and node.sharding.mesh == stage.mesh:
                result = jax.lax.with_sharding_constraint(result, named_sharding(node.sharding))
            values[node] = result
    return values


def _differentiate(stage: Stage, step: Step, values: dict[Node, Any]) -> list[Any]:
    """Trace the forward steps again, with a zero added to each primal, and pull back to those zeros.

    That also serves where one primal is computed from another. XLA merges the two traces.
    """
    outputs, primals, seeds = (tensors_in(step.attrs[key]) for key in ("output", "inputs", "cotangent"))
    earlier = stage.steps[: stage.steps.index(step)]

    def forward(offsets: dict[int, Any]) -> Any:
        again = dict(values)
        for one in [None, *earlier]:
            _evaluate(stage, [one] if one else [], again)
            for node in one.results if one else stage.reads:
                if node.index in offsets:
                    again[node] = again[node] + offsets[node.index]
        return [again[output] for output in outputs]

    _, pull_back = jax.vjp(forward, {node.index: jax.numpy.zeros_like(values[node]) for node in primals})
    cotangents = [values[seed] for seed in seeds] or [jax.numpy.ones(output.shape) for output in outputs]
    # torch's gradient of a complex tensor is the conjugate of JAX's.
    (gradients,) = pull_back(
        [
            jax.numpy.conj(one).astype(jax_dtype(output.dtype))
            for one, output in zip(cotangents, outputs, strict=True)
        ]
    )
    return [jax.numpy.conj(gradients[node.index]) for node in primals]
