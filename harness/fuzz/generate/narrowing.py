"""This module finds out what an executor can express, from a plain fusion for each op, dtype and feature."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from harness.errors import UsageError
from harness.fusion.builder import Fusion
from harness.fuzz.generate.builder import RandomBuilder
from harness.fuzz.generate.domain import Domain
from harness.fuzz.generate.ops import DRAWERS
from harness.layout.mesh import DeviceMesh


def narrowed(domain: Domain, is_expressible: Callable[[Fusion], bool], executor: str) -> Domain:
    """Return `domain` without the features whose simplest example the executor can't express."""

    def takes(op: str, dtypes: tuple[str, ...]) -> bool:
        plain = (plainest(op, replace(domain, dtypes=(dtype,))) for dtype in dtypes)
        several = plainest(op, replace(domain, dtypes=dtypes))
        return any(fusion is not None and is_expressible(fusion) for fusion in (several, *plain))

    ops = tuple([op for op in domain.ops if takes(op, domain.dtypes)])
    if not ops:
        raise UsageError(
            f"{executor} can express none of the ops {', '.join(domain.ops)} on {', '.join(domain.dtypes)}"
        )
    dtypes = tuple([dtype for dtype in domain.dtypes if is_expressible(_moved([0], {"dtype": dtype}))])
    if not dtypes:
        return replace(domain, ops=ops)  # It takes no `set`, of which the other probes are made.
    probes = _feature_probes(domain.ranks, dtypes[0])
    declined = {feature for feature, fusion in probes.items() if not is_expressible(fusion)}
    return replace(domain, ops=ops, dtypes=dtypes, features=domain.features - declined)


def plainest(op: str, domain: Domain) -> Fusion | None:
    """Return the simplest fusion with `op`, or None if no dtype of the domain suits it."""
    builder = RandomBuilder(lambda _: 0, domain)
    builder.attempt(lambda builder: DRAWERS[op](builder, op))
    return builder.finish() if builder.tensors else None


def _feature_probes(ranks: int, dtype: str) -> dict[str, Fusion]:
    line = list(range(ranks))
    rows = next((count for count in range(2, ranks) if ranks % count == 0), 1)
    grid = DeviceMesh.of_shape((rows, ranks // rows)).tolist()
    odd = {"shape": (ranks + 1, ranks), "dtype": dtype}

    def moved(devices: list[Any], given: dict[str, Any] | None = None, *steps: dict[str, Any]) -> Fusion:
        return _moved(devices, {"dtype": dtype, **(given or {})}, *steps)

    return {
        "unsorted_meshes": moved(line[::-1]),
        "submeshes": moved(line[1:] or line),
        "mesh_axes": moved(grid),
        "several_meshes": moved(line, {}, {"mesh": DeviceMesh(line[:1])}),
        "nested_specs": moved(grid, {"spec": [("y", "x")]}),
        "any_axis_order": moved(grid, {"spec": [("x", "y")]}),
        "uneven": moved(line, odd),
        "uneven_inside": moved(line, odd | {"spec": [None, "x"]}, {"spec": ["x"]}, {"spec": [None, "x"]}),
        "empty": moved(line, {"shape": (ranks, 0)}),
        "partial": moved(line, {"spec": [], "partial": {"x": "sum"}}),
        "input_allocations": moved(line, {"allocation": (1, 0)}),
        "allocations": moved(line, {}, {"allocation": (1, 0)}),
        "gaps": moved(line, {"dense": False}),
    }


def _moved(devices: list[Any], given: dict[str, Any], *steps: dict[str, Any]) -> Fusion:
    """An input, and a `set` for each of `steps`, or else one that gathers it."""
    f, mesh = Fusion(), DeviceMesh(devices)
    t = f.input(**{"shape": (2 * mesh.size, mesh.size), "mesh": mesh, "spec": ["x"], **given})
    gather: dict[str, Any] = {"spec": []}
    for annotations in steps or [gather]:
        t = f.set(t, **annotations)
    f.output(t)
    return f
