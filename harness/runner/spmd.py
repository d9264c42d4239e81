"""What the `spmd` fixture gives a hand-written test."""

from dataclasses import replace
from typing import Any

import torch

from harness.cluster.world import World
from harness.errors import ShardingError, SimulatedWorldError, UsageError, WorldTooSmallError
from harness.fusion.dtypes import describe
from harness.layout.allocation import ANY, as_allocation, row_major
from harness.layout.box import slices
from harness.layout.declared import Declared
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.runner.court import hear
from harness.validation.checks import Evidence, judge, judge_and_explain
from harness.validation.cutting import laid_out, term_of
from harness.validation.evidence import Seen, Tolerance, Wanted
from harness.validation.shards import as_sharding, as_tensor, wanted_from
from harness.validation.verdict import Verdict

__tracebackhide__ = True


class Spmd:
    """This rank. With `size`, one process plays that many, and `rank` is 0."""

    def __init__(self, world: World, device: torch.device, size: int | None = None) -> None:
        self.world, self.device = world, device
        self.rank, self.size = world.rank, size or world.size
        self.is_simulated = self.size != world.size
        self.local_rank, self.local_size = (
            world.local_rank,
            self.size if self.is_simulated else world.local_size,
        )

    def shard(self, tensor: torch.Tensor, sharding: Sharding, allocation: Any = None) -> torch.Tensor | None:
        """A copy of this rank's shard on this rank's device, or None off the mesh."""
        whole = as_tensor(tensor, "the tensor to shard").detach()
        order, box = (
            as_allocation(allocation, whole.ndim),
            as_sharding(sharding).block(whole.shape, self.rank),
        )
        if order == ANY:
            raise ShardingError('allocation "any" is for results; a shard is made in one order')
        self.require_ranks("shard", sharding.mesh)
        if box is None:
            return None
        term = term_of(whole[slices(box)], tuple(whole.shape), sharding, self.rank)
        return laid_out(term, order or row_major(whole.ndim), self.device)

    def assert_shard(
        self,
        local: torch.Tensor | None,
        reference: torch.Tensor,
        sharding: Sharding | None = None,
        allocation: Any = None,
        *,
        rtol: float | None = None,
        atol: float | None = None,
        bitwise_replicas: bool = False,
    ) -> None:
        """`assert_shards` on all ranks together. Every rank calls it, with None if it is off the mesh.

        A DTensor needs no sharding, and is held to the strides that it declares.
        """
        declared: Declared | None = None
        if hasattr(local, "device_mesh"):
            from harness.executors.dtensor.unwrap import unwrap

            local, its_sharding, declared = unwrap(local)  # type: ignore[arg-type]
            sharding, allocation = sharding or its_sharding, ANY if allocation is None else allocation
            declared = replace(declared, sharding=None)  # its axes may have other names; the blocks tell
        if sharding is None:
            raise UsageError("assert_shard needs a sharding, unless it is given a DTensor")
        wanted = wanted_from(reference, sharding, allocation, Tolerance.of(rtol, atol), bitwise_replicas)
        self.require_ranks("assert_shard", sharding.mesh)
        box = wanted.sharding.block(wanted.shape, self.rank)
        seen = None if local is None else Seen.of(as_tensor(local, "this rank's shard"), declared)
        believed = None if box is None else Seen.of(wanted.reference.value[slices(box)])
        call = (
            f"assert_shard {describe(wanted.dtype, wanted.shape)}  {sharding}  allocation {wanted.allocation}"
        )
        answer = hear(
            self.world, call, {self.rank: [seen, believed]}, lambda all_seen, _: _decide(wanted, all_seen)
        )
        Verdict.from_data(answer).enforce()

    def torch_mesh(self, mesh: DeviceMesh) -> Any:
        """torch.distributed's mesh with the same ranks, on a default group that is set up if need be."""
        from harness.executors.dtensor.meshes import torch_mesh

        self.require_ranks("torch_mesh", mesh)
        return torch_mesh(mesh, self.world, self.device)

    def validate_module(self, *args: Any, **options: Any) -> Any:
        """Check a parallelized module against the unsharded one: see `harness.runner.modules`."""
        from harness.runner.modules import validate_module

        self.require_ranks("validate_module")
        return validate_module(self, *args, **options)

    def require_ranks(self, call: str, mesh: DeviceMesh | None = None) -> None:
        """Raise what skips a test unless the ranks are real, and enough for `mesh`."""
        if mesh is not None and max(mesh.ranks) >= self.size:
            raise WorldTooSmallError(
                f"mesh {mesh} needs {max(mesh.ranks) + 1} ranks, but there are {self.size}"
            )
        if self.is_simulated:
            raise SimulatedWorldError(
                f"{call} speaks of this rank, but on sim one process plays them all; "
                f"run it with `fusion-harness test -n {self.size}` or under mpirun"
            )


def _decide(wanted: Wanted, evidence: Evidence) -> Any:
    """Each rank's second shard is its block of its own reference, which must be the judge's too."""
    shared = replace(wanted, label="the reference", sharding=wanted.sharding.reduced(), allocation=None)
    if failure := judge([shared], {rank: shards[1:] for rank, shards in evidence.items()}).failure:
        failure.headline = f"ranks {failure.ranks} were given another reference than rank 0; is it seeded?"
        return Verdict(failure).to_data()
    return judge_and_explain([wanted], evidence).to_data()
