"""Transformer layers, sharded as Megatron and FSDP shard them. Activations are [batch, sequence, hidden]."""

from dataclasses import dataclass
from typing import Any

import torch

from harness.fusion.builder import Fusion
from harness.fusion.graph import Node
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Entry, Spec

BATCH, SEQUENCE, HIDDEN, HEADS = 4, 6, 8, 2


@dataclass(frozen=True)
class Stage:
    """A stage adds layers and their weights to a fusion. Its mesh has `tp`, and may have `dp` and `fsdp`."""

    f: Fusion
    mesh: DeviceMesh
    dtype: torch.dtype
    sequence_parallel: bool

    @property
    def activations(self) -> Spec:
        """The spec of a tensor between two layers."""
        return batch_axes(self.mesh), ("tp",) if self.sequence_parallel else (), ()

    def input(self, shape: tuple[int, ...], spec: Any = ()) -> Node:
        """Add an input with the stage's mesh and dtype."""
        return self.f.input(shape, mesh=self.mesh, spec=spec, dtype=self.dtype)

    def column(self, x: Node, width: int = 2 * HIDDEN) -> Node:
        """Add a column-parallel linear, in which each rank of `tp` makes some of the features."""
        weight, bias = self.input((width, HIDDEN), ("tp", self._fsdp)), self.input((width,), "tp")
        mode = "all_gather" if self.sequence_parallel else "plain"
        return self.f.linear(x, weight, bias, mode=mode, fsdp_axis=self._fsdp)

    def row(self, x: Node) -> Node:
        """Add a row-parallel linear, in which each rank of `tp` makes one term of the result."""
        weight, bias = self.input((HIDDEN, x.shape[-1]), (self._fsdp, "tp")), self.input((HIDDEN,))
        mode = "reduce_scatter" if self.sequence_parallel else "plain"
        return self.f.linear(x, weight, bias, mode=mode, sequence_axis="tp", fsdp_axis=self._fsdp)

    def mlp(self, x: Node) -> Node:
        """Add a column-parallel linear, a GELU and a row-parallel linear."""
        return self.row(self.f.gelu(self.column(x)))

    def attention(self, x: Node) -> Node:
        """Add self-attention, with the heads split over `tp`."""
        f, size = self.f, HIDDEN // HEADS
        heads = f.transpose(f.reshape(self.column(x, 3 * HIDDEN), (BATCH, SEQUENCE, HEADS, 3 * size)), 1, 2)
        query, key, value = (f.slice(heads, -1, part * size, (part + 1) * size) for part in range(3))
        return self.row(f.reshape(f.transpose(f.causal_attention(query, key, value), 1, 2), x.shape))

    def block(self, x: Node) -> Node:
        """Add attention and an MLP with their residuals, one after a layer norm and one after an RMS norm."""
        f = self.f
        x = f.add(x, self.attention(f.layer_norm(x, HIDDEN, self.input((HIDDEN,)), self.input((HIDDEN,)))))
        return f.add(x, self.mlp(f.rms_norm(x, HIDDEN, self.input((HIDDEN,)))))

    @property
    def _fsdp(self) -> str | None:
        return "fsdp" if "fsdp" in self.mesh.axes else None


def batch_axes(mesh: DeviceMesh) -> Entry:
    """Return the mesh axes that cut the batch: all but `tp`."""
    return tuple([axis for axis in mesh.axes if axis != "tp"])
