"""A check context is what every check needs of the rank that it runs on, and where it leaves its outcome."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import torch

from harness.checks.outcomes import PASSED, Outcome, result_of
from harness.errors import SimulatedWorldError, WorldTooSmallError
from harness.layout.mesh import DeviceMesh
from harness.world.protocol import World

if TYPE_CHECKING:
    from torch.distributed.device_mesh import DeviceMesh as TorchMesh

__tracebackhide__ = True


class CheckContext:
    """One rank of one test. With `size`, one process simulates that many ranks, and `rank` is 0."""

    def __init__(self, world: World, device: torch.device, size: int | None = None) -> None:
        self.world, self.device = world, device
        self.rank, self.size = world.rank, size or world.size
        self.is_simulated = self.size != world.size
        self.local_rank = world.local_rank
        self.local_size = self.size if self.is_simulated else world.local_size
        #: Whether a call has asked for real ranks in a simulation, even if the test caught the error.
        self.needs_ranks = False
        self.outcomes: list[Outcome] = []
        #: The meshes that this test has asked torch for.
        self.meshes: list[DeviceMesh] = []
        #: Shows a line to the user at once. The pytest plugin replaces it, to get past its capture.
        self.show: Callable[[str], None] = lambda line: print(line, file=sys.stderr, flush=True)
        self._moved_on: set[str] = set()

    def init_process_group(self) -> None:
        """Set up torch.distributed's default group for this rank's device, unless there is one."""
        from harness.torch_dist.meshes import init_process_group

        self.require_ranks("init_process_group")
        init_process_group(self.world, self.device)

    def torch_mesh(self, mesh: DeviceMesh) -> "TorchMesh":
        """Return torch's mesh with the same ranks. Every rank calls this, on the mesh or not."""
        from harness.torch_dist.meshes import MESHES

        self.require_ranks("torch_mesh", mesh)
        if mesh not in self.meshes:
            self.meshes.append(mesh)
        return MESHES.get([mesh], self.world, self.device, lend=True)[0]

    def require_ranks(self, call: str, mesh: DeviceMesh | None = None) -> None:
        """Raise unless the ranks are real, and enough for `mesh`."""
        if mesh is not None and max(mesh.ranks) >= self.size:
            raise WorldTooSmallError(
                f"mesh {mesh} needs {max(mesh.ranks) + 1} ranks, but there are {self.size}"
            )
        if self.is_simulated:
            self.needs_ranks = True
            raise SimulatedWorldError(
                f"{call} needs real ranks, but this run simulates {self.size} in one process"
            )

    @contextmanager
    def recording(self, check: str, name: str | None = None) -> Iterator[Outcome]:
        """Count the block as one hand-written check in the summary and the report. It fails by raising."""
        outcome = Outcome(check, "", self.device.type, PASSED, strides_checked=True, name=name)
        try:
            yield outcome
        except Exception as error:
            outcome.result, outcome.error = result_of(error), error
            self.outcomes.append(outcome)
            raise
        self.outcomes.append(outcome)

    def progress(self, line: str) -> None:
        """Tell the user how far a long check has come. Only rank 0's lines are shown."""
        if self.rank == 0:
            self.show(line)

    def moved_data(self, device: torch.device | None = None) -> None:
        """Note that the test's ranks exchanged data on `device`, by default this rank's."""
        self._moved_on.add((device or self.device).type)

    def has_moved_data(self, device_type: str) -> bool:
        """Return whether this test is known to have moved data between ranks on such a device."""
        return device_type in self._moved_on or any(
            one.moved_data and one.result == PASSED and one.device == device_type for one in self.outcomes
        )
