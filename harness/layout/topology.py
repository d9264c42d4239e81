"""A machine of equal slices: fast links inside each, and a data-centre network (DCN) between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

from harness.errors import ShardingError, UsageError
from harness.layout.arguments import as_integer
from harness.layout.generations import GENERATIONS, Dims, find_generation, format_dims
from harness.layout.mesh import DeviceMesh

#: The mesh axis that runs between slices.
DCN_AXIS = "dcn"
MAX_RANKS = 2**22

_CHIPS_PER_HOST = 4


@dataclass(frozen=True, init=False)
class Topology:
    """A Topology is a machine of equal slices.

    A rank is one chip. Ranks are numbered host by host, and hosts slice by slice.

    `chips`, `hosts` and `pod_type` describe one slice. `size` and `bundles` count over all of them.
    """

    generation: str
    dims: Dims
    slices: int
    #: A bundle is what a scheduler gives to one worker.
    chips_per_bundle: int

    def __init__(
        self,
        generation: str,
        dims: str | int | Sequence[int],
        slices: int = 1,
        chips_per_bundle: int | None = None,
    ) -> None:
        kind, cores = find_generation(generation)
        self.__dict__.update(
            generation=kind.name, dims=kind.parse_dims(dims), slices=as_integer(slices, "slices")
        )
        if cores not in (None, self.chips * kind.cores_per_chip):
            raise UsageError(
                f"{generation.strip()} contradicts {format_dims(self.dims)}, which is {self.pod_type}: "
                f"{self.chips} chips of {kind.cores_per_chip} core(s); write {self.pod_type} or {kind.name}"
            )
        if self.slices < 1:
            raise UsageError(f"the number of slices must be 1 or more, not {slices}")
        if self.size > MAX_RANKS:
            raise UsageError(f"{slices} slice(s) of {self.chips} chips are more than {MAX_RANKS} ranks")
        per_host = self.chips_per_host
        bundle = per_host if chips_per_bundle is None else as_integer(chips_per_bundle, "chips_per_bundle")
        if bundle < 1 or per_host % bundle:
            fitting = ", ".join(str(size) for size in range(1, per_host + 1) if per_host % size == 0)
            raise UsageError(
                f"a bundle of {bundle} chips doesn't divide the {per_host} of a {self.pod_type} host; "
                f"choose from {fitting}"
            )
        self.__dict__.update(chips_per_bundle=bundle)

    @staticmethod
    def of_ranks(size: int, slices: int = 1) -> "Topology":
        """Return `size` plain ranks, cut into `slices` equal runs of one host each."""
        if slices < 1 or size % slices:
            fitting = ", ".join(str(count) for count in range(1, size + 1) if size % count == 0)
            raise UsageError(f"{size} rank(s) can't be cut into {slices} equal slices; choose from {fitting}")
        return Topology("cpu", size // slices, slices)

    @property
    def chips(self) -> int:
        """Return the number of chips in one slice."""
        return prod(self.dims)

    @property
    def chips_per_host(self) -> int:
        """Return the number of chips on one host."""
        kind = GENERATIONS[self.generation]
        if not kind.shapes:
            return self.dims[-1]
        return self.chips if self.chips <= kind.single_host_chips else _CHIPS_PER_HOST

    @property
    def hosts(self) -> int:
        """Return the number of hosts in one slice."""
        return self.chips // self.chips_per_host

    @property
    def pod_type(self) -> str:
        """Return the name of one slice, such as `v4-32`, which counts cores and not chips."""
        return f"{self.generation}-{self.chips * GENERATIONS[self.generation].cores_per_chip}"

    @property
    def size(self) -> int:
        """Return the number of ranks in all slices."""
        return self.slices * self.chips

    @property
    def bundles(self) -> int:
        """Return the number of Ray bundles in all slices."""
        return self.size // self.chips_per_bundle

    @property
    def bundle(self) -> dict[str, float]:
        """Return one worker's resources, by Ray's names."""
        return {"CPU": 1, GENERATIONS[self.generation].resource: self.chips_per_bundle}

    @property
    def slice_of_rank(self) -> tuple[int, ...]:
        """Return the slice that each rank is in."""
        return tuple([rank // self.chips for rank in range(self.size)])

    def mesh(self, **inside: int) -> DeviceMesh:
        """Return the hybrid mesh: the `dcn` axis outermost, then the given axes, which fill one slice.

        One extent may be -1. With no axes, a slice is the single axis `ici`.
        """
        extents = {axis: as_integer(extent, f"axis {axis}") for axis, extent in inside.items()} or {"ici": -1}
        known = prod(extent for extent in extents.values() if extent > 0)
        shape = [self.chips // known if extent == -1 else extent for extent in extents.values()]
        if min(shape) < 1 or prod(shape) != self.chips or list(extents.values()).count(-1) > 1:
            raise ShardingError(
                f"axes {inside} don't fill a slice: their extents must multiply to its {self.chips} chips"
            )
        return DeviceMesh.of_shape((self.slices, *shape), (DCN_AXIS, *extents))

    def as_data(self) -> dict[str, Any]:
        """Return the topology and its counts as JSON-able data."""
        names = ("pod_type", "chips", "hosts", "chips_per_host", "slices", "chips_per_bundle", "bundles")
        return {
            "generation": self.generation,
            "topology": format_dims(self.dims),
            **{name: getattr(self, name) for name in names},
            "bundle": self.bundle,
            "ranks": self.size,
            "mesh": {"axes": [DCN_AXIS, "ici"], "shape": [self.slices, self.chips]},
        }

    def __str__(self) -> str:
        return f"{self.slices} × {self.pod_type} ({format_dims(self.dims)})"


def slices_of_mesh(mesh: DeviceMesh) -> tuple[int, ...]:
    """Return each rank's place along the `dcn` axis of a hybrid mesh, or nothing for any other mesh."""
    if DCN_AXIS not in mesh.axes:
        return ()
    axis, places = mesh.axis_index(DCN_AXIS), mesh.coordinates
    return tuple([places[rank][axis] if rank in places else 0 for rank in range(max(places) + 1)])
