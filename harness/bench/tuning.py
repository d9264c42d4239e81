"""This module holds the results of autotuning, as plain data."""

from dataclasses import asdict, dataclass
from typing import Any

from harness.layout.mesh import DeviceMesh
from harness.layout.units import format_duration

AXES = ("p", "q")


@dataclass(frozen=True)
class Timing:
    """The time of a forward and an inverse FFT on one grid and backend."""

    grid: tuple[int, int]
    backend: str
    #: The median over the rounds.
    seconds: float


@dataclass(frozen=True)
class Tuning:
    """The timings of all grids and backends for one FFT."""

    shape: tuple[int, ...]
    dtype: str
    ranks: int
    rounds: int
    #: Best first.
    timings: tuple[Timing, ...]
    #: Backend → why it was not tried.
    unavailable: dict[str, str]

    @property
    def mesh(self) -> DeviceMesh:
        """The best grid, with axes `p` and `q`."""
        return DeviceMesh.of_shape(self.timings[0].grid, AXES)

    @property
    def backend(self) -> str:
        return self.timings[0].backend

    def as_data(self) -> dict[str, Any]:
        best = {**asdict(self.timings[0]), "mesh": self.mesh.tolist(), "axes": AXES}
        return {**asdict(self), "best": best}

    def __str__(self) -> str:
        rows = [("grid", "backend", "time", "vs best")]
        for timing in self.timings:
            ratio = f"{timing.seconds / self.timings[0].seconds:.2f}×"
            rows.append(
                ("{}×{}".format(*timing.grid), timing.backend, format_duration(timing.seconds), ratio)
            )
        lines = [
            f"forward and inverse FFT of {self.dtype}{list(self.shape)} on {self.ranks} rank(s), "
            f"median of {self.rounds} round(s)",
            *["  {:<8}{:<8}{:>10}{:>9}".format(*row) for row in rows],
            *[f"not tried: {name}: {reason}" for name, reason in self.unavailable.items()],
            f"best: {rows[1][0]} on {self.backend}, {self.mesh!r}",
        ]
        if self.backend == "sim":
            lines.append("sim runs the ranks in turn in one process, so these times leave out the network")
        return "\n".join(lines)
