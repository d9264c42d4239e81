"""The limits on what a case file may build, so that a small file can't take all the memory or time."""

from math import prod

from harness.errors import CaseFileError
from harness.fusion.graph import Node

MAX_TENSOR_BYTES = 4 << 30
MAX_DIMS = 16
MAX_RANKS = 1 << 17
#: The ranks of all meshes that are given by shape, each counted once for every axis of its mesh.
MAX_MESH_ENTRIES = 1 << 22
#: Compositions and gradients count as the ops that they expand into.
MAX_OPS = 50_000
#: Over all tensors and outputs, one for each rank of its mesh.
MAX_SHARDS = 1 << 25
#: Building one of these goes through the block of every rank, so its shards count several times.
_PER_RANK_OPS, _PER_RANK_WEIGHT = ("reshape", "take_strips", "put_strips"), 8
#: Each `grad` goes through all the ops before it.
MAX_DIFFERENTIATED_OPS = 2_000_000


class Budget:
    """A Budget counts what one case file has built. Each method raises `CaseFileError` past a limit."""

    def __init__(self) -> None:
        self._mesh_entries = self._shards = self._differentiated = 0

    def add_mesh(self, shape: tuple[int, ...]) -> None:
        """Count a mesh of this shape, before it is made."""
        check_mesh(shape)
        self._mesh_entries += max(prod(shape), 0) * len(shape)
        if self._mesh_entries > MAX_MESH_ENTRIES:
            raise CaseFileError(
                f"the meshes are past the limit of {MAX_MESH_ENTRIES} ranks in all, "
                "where a rank counts once for each axis of its mesh"
            )

    def add_node(self, node: Node) -> None:
        """Count one op and its result."""
        if node.index >= MAX_OPS:
            raise CaseFileError(f"the fusion is past the limit of {MAX_OPS} ops, with all calls expanded")
        self.add_shards(node)

    def add_shards(self, node: Node) -> None:
        """Count the shards of a tensor."""
        self._shards += node.sharding.mesh.size * (_PER_RANK_WEIGHT if node.op in _PER_RANK_OPS else 1)
        if self._shards > MAX_SHARDS:
            raise CaseFileError(
                f"the tensors are past the limit of {MAX_SHARDS} shards in all, "
                f"where one of a reshape or a halo counts as {_PER_RANK_WEIGHT}"
            )

    def add_gradient(self, ops: int) -> None:
        """Count a call of `grad` that comes after so many ops."""
        self._differentiated += ops
        if self._differentiated > MAX_DIFFERENTIATED_OPS:
            raise CaseFileError(
                f"the calls of grad are past the limit of {MAX_DIFFERENTIATED_OPS} earlier ops in all; "
                "ask for several gradients in one call"
            )


def check_mesh(shape: tuple[int, ...], highest_rank: int = 0) -> None:
    """Raise `CaseFileError` if one mesh is too large."""
    if len(shape) > MAX_DIMS:
        raise CaseFileError(f"{len(shape)} mesh axes are past the limit of {MAX_DIMS}")
    if highest_rank >= MAX_RANKS:
        raise CaseFileError(f"rank {highest_rank} is past the limit of {MAX_RANKS} ranks")
    if prod(shape) > MAX_RANKS:
        raise CaseFileError(f"shape {list(shape)} is past the limit of {MAX_RANKS} ranks")


def check_dims(count: int) -> None:
    """Raise `CaseFileError` if a shape or a spec has too many dims."""
    if count > MAX_DIMS:
        raise CaseFileError(f"{count} dims are past the limit of {MAX_DIMS}")


def check_tensor(shape: tuple[int, ...], itemsize: int) -> None:
    """Raise `CaseFileError` if one tensor is too large."""
    check_dims(len(shape))
    if prod([max(extent, 1) for extent in shape]) * itemsize > MAX_TENSOR_BYTES:
        raise CaseFileError(
            f"shape {list(shape)} is past the limit of {MAX_TENSOR_BYTES >> 30} GiB for a tensor"
        )
