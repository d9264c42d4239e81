"""A trait is something special about a fusion, such as an uneven split.

What is left in a shrunk case is what its fault needs, so failures are grouped by it.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import lcm
from typing import Any

import torch

from harness.fusion.builder.pencil import SPECTRUM_ALLOCATION
from harness.fusion.graph import Graph, Node
from harness.fuzz.script import Line, Script
from harness.layout.mesh import DeviceMesh

_SHAPE_KEYS = ("shape", "normalized_shape")


@dataclass(frozen=True)
class Trait:
    """A test for one trait, and the edit that removes it."""

    is_in: Callable[[Node], bool]
    #: What it gives may not build, or may still have the trait.
    removed: Callable[[Script], Script] | None = None


def traits_of(fusion: Graph) -> frozenset[str]:
    """Return the names of the traits that a fusion has."""
    nodes = fusion.live_nodes()
    return frozenset([name for name, trait in TRAITS.items() if any(map(trait.is_in, nodes))])


def meshes_of(script: Script) -> list[DeviceMesh]:
    """Return the meshes that a script names, each once."""
    return list(dict.fromkeys([line.arguments["mesh"] for line in script.lines if "mesh" in line.arguments]))


def extents_of(script: Script) -> list[int]:
    """Return the extents in a script's shapes, largest first."""
    shapes = [line.arguments.get(key, ()) for line in script.lines for key in _SHAPE_KEYS]
    return sorted({extent for shape in shapes for extent in shape}, reverse=True)


def with_extents(script: Script, change: Callable[[int], int]) -> Script:
    """Return the script with every extent changed. Equal ones stay equal, so operands go on fitting."""

    def changed(line: Line) -> Line:
        keys = [key for key in _SHAPE_KEYS if key in line.arguments]
        return line.changed(**{key: tuple(map(change, line.arguments[key])) for key in keys})

    return script.with_each(changed)


def with_argument(script: Script, key: str, change: Callable[[Any], Any]) -> Script:
    """Return the script with the argument `key` changed in every line that has it."""
    return script.with_each(
        lambda line: line.changed(**{key: change(line.arguments[key])}) if key in line.arguments else line
    )


def _without(key: str) -> Callable[[Script], Script]:
    return lambda script: with_argument(script, key, lambda _: None)


def _with_ranks(change: Callable[[DeviceMesh], Any]) -> Callable[[Script], Script]:
    return lambda script: with_argument(
        script, "mesh", lambda mesh: DeviceMesh.of_shape(mesh.shape, mesh.axes, change(mesh))
    )


def _rounded_up(is_odd: Callable[[int], bool]) -> Callable[[Script], Script]:
    def removed(script: Script) -> Script:
        unit = lcm(2, *[mesh.size for mesh in meshes_of(script)])
        return with_extents(script, lambda n: max(-(-n // unit), 1) * unit if is_odd(n) else n)

    return removed


def _of_dtype(*dtypes: torch.dtype) -> Trait:
    def removed(script: Script) -> Script:
        return with_argument(script, "dtype", lambda dtype: torch.float32 if dtype in dtypes else dtype)

    return Trait(lambda node: node.dtype in dtypes, removed)


def _ranks(node: Node) -> list[int]:
    return list(node.sharding.mesh.ranks)


def _was_given_an_order(node: Node) -> bool:
    """A spectrum has one that nobody asked for."""
    return node.allocation is not None and (node.op, node.allocation) != ("fft", SPECTRUM_ALLOCATION)


TRAITS = {
    "an unsorted mesh": Trait(
        lambda node: _ranks(node) != sorted(_ranks(node)), _with_ranks(lambda mesh: sorted(mesh.ranks))
    ),
    "a mesh that skips ranks": Trait(
        lambda node: max(_ranks(node)) >= len(_ranks(node)),
        _with_ranks(lambda mesh: [sorted(mesh.ranks).index(rank) for rank in mesh.ranks]),
    ),
    "several meshes": Trait(
        lambda node: any(operand.sharding.mesh != node.sharding.mesh for operand in node.operands),
        lambda script: with_argument(script, "mesh", lambda _: meshes_of(script)[0]),
    ),
    "several mesh axes": Trait(lambda node: node.sharding.mesh.ndim > 1),
    "several axes on one dim": Trait(lambda node: any(len(entry) > 1 for entry in node.sharding.spec)),
    "an uneven split": Trait(lambda node: node.is_uneven, _rounded_up(lambda extent: extent > 0)),
    "an empty tensor": Trait(lambda node: not node.numel, _rounded_up(lambda extent: extent == 0)),
    "a size-1 dim": Trait(lambda node: node.op == "input" and 1 in node.shape, _rounded_up(lambda n: n == 1)),
    "a partial value": Trait(lambda node: bool(node.sharding.partial), _without("partial")),
    "an allocation order": Trait(_was_given_an_order, _without("allocation")),
    "gaps": Trait(lambda node: not node.dense, _without("dense")),
    "16-bit floats": _of_dtype(torch.float16, torch.bfloat16),
    "float64": _of_dtype(torch.float64),
    "complex numbers": _of_dtype(torch.complex64, torch.complex128),
    "integers": _of_dtype(torch.int32, torch.int64),
    "bools": _of_dtype(torch.bool),
}
