"""Transformer layers on DP × FSDP × TP meshes, forward and backward, with the collectives that each needs."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise, product
from typing import Any

import torch

from harness.fusion.builder import Fusion
from harness.fusion.dtypes import dtype_name
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case
from harness.suites.layers import BATCH, HIDDEN, SEQUENCE, Stage, batch_axes

#: Name → one mesh for each stage.
MESHES = {
    "dp2-tp2": [DeviceMesh.of_shape((2, 2), ("dp", "tp"))],
    "fsdp2-tp2": [DeviceMesh.of_shape((2, 2), ("fsdp", "tp"))],
    "pp2-tp2": [DeviceMesh([0, 1], ["tp"]), DeviceMesh([2, 3], ["tp"])],
    "dp2-fsdp2-tp2": [DeviceMesh.of_shape((2, 2, 2), ("dp", "fsdp", "tp"))],
    "pp2-fsdp2-tp2": [DeviceMesh.of_shape((2, 2), ("fsdp", "tp"), range(n, n + 4)) for n in (0, 4)],
}
#: Layer → how many column-parallel linears, row-parallel linears and parameters of norms it has.
LAYERS = {"column": (1, 0, 0), "row": (0, 1, 0), "mlp": (1, 1, 0), "attention": (1, 1, 0), "block": (2, 2, 3)}


@dataclass(frozen=True)
class LayerCase(Case):
    """A layer case is a transformer layer, with its meshes and the collectives that it needs."""

    meshes: tuple[DeviceMesh, ...]
    #: As `assert_collectives` takes them. They are worked out by hand, never read off a plan.
    collectives: Counter[Any]


def cases() -> Iterator[LayerCase]:
    """Yield the layers on 4 ranks, and then those on 8."""
    yield from on_ranks(4)
    yield from on_ranks(8)


def on_ranks(size: int) -> Iterator[LayerCase]:
    """Yield the layers whose meshes have `size` ranks in all."""
    both, dtypes = (False, True), (torch.float32, torch.bfloat16)
    for (label, meshes), layer, sp, backward, dtype in product(MESHES.items(), LAYERS, both, both, dtypes):
        if sum(map(len, meshes)) == size and (len(meshes) == 1 or layer == "block"):
            words = [layer, label + "-sp" * sp, "backward" if backward else "forward", dtype_name(dtype)]
            build = partial(_build, meshes, layer, sp, backward, dtype)
            yield LayerCase("-".join(words), build, tuple(meshes), _collectives(meshes, layer, sp, backward))


def _build(meshes: list[DeviceMesh], layer: str, sp: bool, backward: bool, dtype: torch.dtype) -> Fusion:
    f = Fusion()
    first, *later = (Stage(f, mesh, dtype, sp) for mesh in meshes)
    spec = (batch_axes(first.mesh), None, "tp") if layer == "row" else first.activations
    y = getattr(first, layer)(first.input((BATCH, SEQUENCE, HIDDEN), spec))
    for stage in later:
        y = getattr(stage, layer)(f.set(y, mesh=stage.mesh, spec=stage.activations))
    f.output(y)
    if backward:
        primals = f.inputs
        cotangent = f.input(y.shape, mesh=y.sharding.mesh, spec=y.sharding.spec, dtype=dtype)
        for gradient in f.grad(y, primals, cotangent):
            f.output(gradient)
    return f


def _collectives(meshes: list[DeviceMesh], layer: str, sp: bool, backward: bool) -> Counter[Any]:
    columns, rows, norms = LAYERS[layer]
    axes, batch = meshes[0].axes, batch_axes(meshes[0])
    reduction = "reduce_scatter" if sp else "allreduce"
    wanted: Counter[Any] = Counter()
    wanted["allgather", "tp"] += columns * sp
    wanted[reduction, "tp"] += rows
    wanted["allgather", "fsdp"] += (columns + rows) * ("fsdp" in axes)
    if backward:
        # The mirror image. What the forward pass gathered is not gathered again.
        wanted["allgather", "tp"] += rows * sp
        wanted[reduction, "tp"] += columns
        wanted["reduce_scatter", "fsdp"] += (columns + rows) * ("fsdp" in axes)
        wanted["allreduce", "dp"] += (columns + rows) * ("dp" in axes)
        # A vector's gradient is summed over whatever cuts the tokens.
        wanted["allreduce", batch] += columns
        wanted["allreduce", (*batch, "tp") if sp else batch] += rows + norms
    for source, target in [*pairwise(meshes), *pairwise(meshes[::-1] if backward else ())]:
        if batch or sp:
            wanted.update([("sendrecv", pair) for pair in zip(source.ranks, target.ranks, strict=True)])
        else:
            wanted["broadcast", (source.ranks[0], *target.ranks)] += 1
    return Counter({key: count for key, count in wanted.items() if count and key[1]})
