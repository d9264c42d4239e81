"""The two-stage pipeline matrix, and a longer pipeline that branches and joins."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from harness.fusion.builder import Fusion
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case, digits

Ranks = tuple[int, ...]
MESHES: tuple[Ranks, ...] = ((0,), (1,), (0, 1, 2, 3), (0, 2, 3), (1, 0, 2), (1, 0))
_SINGLE, _TRIPLES, _SEVERAL = MESHES[:2], MESHES[3:5], MESHES[2:]
#: Suite → its pairs of meshes, and whether stage 0 and stage 1 are sharded.
_SUITES = {
    "gather": (list(product(MESHES, MESHES)), True, False),
    "scatter": (list(product(MESHES, MESHES)), False, True),
    "bcast": (list(product(MESHES, MESHES)), False, False),
    "bcast_sharded": (list(product(_TRIPLES, _TRIPLES)), True, True),
    "bcast_sharded_same_mesh": ([(mesh, mesh) for mesh in _SINGLE], True, True),
    "reduce": (list(product(_SEVERAL, MESHES)), True, False),
    "reduce_scatter": ([(mesh, mesh) for mesh in _SEVERAL], True, True),
}


@dataclass(frozen=True)
class TwoStages:
    """A two-stage pipeline sums dim 3 on mesh `a`, copies or reduces that onto `b`, and doubles it there."""

    suite: str
    a: Ranks
    b: Ranks
    #: The sharded dim. In bcast, where nothing is sharded, 1 means a column-major output.
    dim: int

    def __str__(self) -> str:
        variant = ("rows", "columns")[self.dim] if self.suite == "bcast" else f"dim{self.dim}"
        return f"{self.suite}-{digits(self.a)}-to-{digits(self.b)}-{variant}"

    def build(self) -> Fusion:
        """Return the fusion."""
        _, is_sharded_first, is_sharded_second = _SUITES[self.suite]
        shape, spec = [3, 2, 3, 5], (None,) * self.dim + ("x",)
        if is_sharded_first or is_sharded_second:
            shape[self.dim] = len(self.a if is_sharded_first else self.b)
        if self.suite == "reduce_scatter":
            shape[self.dim + 1] = len(self.b)
        f, second = Fusion(), DeviceMesh(self.b)
        t = f.sum(f.input(shape, mesh=DeviceMesh(self.a), spec=spec if is_sharded_first else ()), 3)
        if self.suite.startswith("reduce"):
            t = f.sum(t, self.dim, mesh=second, spec=spec if is_sharded_second else ())
        else:
            t = f.set(t, mesh=second, spec=spec if is_sharded_second else ())
        f.output(f.add(t, t, allocation=(2, 1, 0) if self.suite == "bcast" and self.dim else None))
        return f

    @property
    def needs_reorder(self) -> bool:
        """Whether a collective has to cut or join a row-major tensor along a dim that isn't outermost.

        This is worked out by hand, so that tests don't ask the compiler what to expect of it.
        """
        if self.dim == 0:
            return False
        if self.suite == "gather":
            return len(self.a) > 1
        if self.suite == "scatter":  # ranks that hold the whole tensor just keep a part of it
            return len(self.b) > 1 and not set(self.b) <= set(self.a)
        return self.suite == "reduce_scatter"


MATRIX = [
    TwoStages(suite, a, b, dim) for suite, (pairs, *_) in _SUITES.items() for a, b in pairs for dim in (0, 1)
]


def branching(ranks: int) -> Fusion:
    """Return five stages: the first feeds two branches on other meshes, which join and scatter again."""
    half = ranks // 2
    everyone, grid = DeviceMesh(range(ranks)), DeviceMesh.of_shape((2, half), ranks=range(ranks)[::-1])
    left, right, last = (
        DeviceMesh(range(half)[::-1]),
        DeviceMesh(range(half, ranks)),
        DeviceMesh([ranks - 1, 0]),
    )
    f = Fusion()
    x = f.input((5, 7, 6), mesh=everyone, spec=(None, "x"))
    w = f.input((6, 4), mesh=left, spec=("x",))
    stem = f.relu(f.add(x, 0.25))
    product_branch = f.matmul(f.set(stem, mesh=left, spec=(None, None, "x")), w)
    largest_branch = f.amax(f.set(stem, mesh=right, spec=("x",), allocation=(2, 0, 1)), 2, keepdim=True)
    joined = f.mul(f.set(product_branch, mesh=grid, spec=("y", "x")), largest_branch)
    f.output(f.mean(joined, 1, mesh=last, spec=(None, "x"), allocation=(1, 0)))
    f.output(largest_branch)
    return f


def cases() -> Iterator[Case]:
    """Yield the two-stage matrix, and the branching pipeline on 4 and on 6 ranks."""
    yield from (Case(str(stages), stages.build) for stages in MATRIX)
    yield Case("branching-4", lambda: branching(4))
    yield Case("branching-6", lambda: branching(6))
