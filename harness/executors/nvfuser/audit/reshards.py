"""Which expressions of a program move data between ranks, and along which dims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import prod

from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.program import Dim, Expr, Program, Tensor
from harness.executors.protocol import Finding
from harness.layout.sharding import Entry

#: The only ops that nvFuser lowers to collectives.
_COMMUNICATING = ("Set", "Set.Permute", "SegmenterSet", "reduction", "squeeze")


@dataclass(frozen=True)
class Reshard:
    """A reshard is an expression that moves data between ranks. Dims are numbered as the sender's are."""

    sender: Tensor
    receiver: Tensor
    #: What each dim becomes.
    targets: Sequence[Dim]
    #: How it reduces, such as `add` or `max`, if it does.
    reduction: str | None = None

    def gathered(self, dim: int) -> Entry:
        """The mesh axes that cut `dim` before, and not after."""
        return tuple([axis for axis in self.sender.dims[dim].axes if axis not in self.targets[dim].axes])

    def scattered(self, dim: int) -> Entry:
        return tuple([axis for axis in self.targets[dim].axes if axis not in self.sender.dims[dim].axes])

    @property
    def dims(self) -> range:
        return range(len(self.targets))

    @property
    def reduces(self) -> bool:
        return any(self.targets[dim].reduced and self.gathered(dim) for dim in self.dims)

    @property
    def kind(self) -> str:
        """The collective that the two shardings call for."""
        gathers, scatters = any(map(self.gathered, self.dims)), any(map(self.scattered, self.dims))
        stays = self.sender.mesh == self.receiver.mesh
        if self.reduces:
            return "reduce_scatter" if scatters else "allreduce" if stays else "reduce"
        if scatters:
            return "alltoall" if gathers else "scatter"
        if gathers:
            return "allgather" if stays else "gather"
        return "sendrecv" if any(dim.axes for dim in self.targets) else "broadcast"

    def block_extent(self, dim: int) -> int | None:
        """How much of `dim` goes from one rank to another, in one iteration of any stream loop."""
        extent = self.sender.local_extent(self.sender.dims[dim])
        # A loop over the very dim that is gathered takes one rank's block at a time.
        streams = 1 if self.gathered(dim) else max(self.targets[dim].streams or 1, 1)
        return None if extent is None else extent // self.receiver.parts(self.scattered(dim)) // streams

    def finding(self, kind: str, problem: str) -> Finding:
        """Return a finding about this reshard."""
        about = f"{self.kind} from {self.sender.sharding} to {self.receiver.sharding}"
        return Finding(kind, about, f"{self}: {problem}")

    def __str__(self) -> str:
        return f"{self.kind} {self.sender.name} → {self.receiver.name}"


def as_reshard(expr: Expr) -> Reshard | None:
    """Return `expr` as a reshard, or None if it stays on each rank."""
    if expr.op not in _COMMUNICATING:
        return None
    (sender,), receiver = expr.operands, expr.result
    kept = iter(receiver.root)
    squeezed = expr.flags or [False] * len(sender.dims)
    targets = [Dim(-1, 1, reduced=True) if gone else next(kept) for gone in squeezed]
    # As in nvFuser, a mesh axis of one rank cuts nothing.
    alike = all(sender.cuts(old) == receiver.cuts(new) for old, new in zip(sender.dims, targets, strict=True))
    return (
        None
        if alike and sender.mesh == receiver.mesh
        else Reshard(sender, receiver, targets, expr.attributes.get("op"))
    )


def reshards_of(program: Program) -> list[Reshard]:
    """Return the expressions of `program` that move data between ranks."""
    return [reshard for reshard in map(as_reshard, program.exprs) if reshard]


def check_terms(reshard: Reshard) -> Iterator[Remark]:
    """Check that each rank holds one term of a reduction, since that is all that a collective adds."""
    extents = [reshard.block_extent(dim) for dim in reshard.dims if reshard.targets[dim].reduced]
    if (terms := prod([extent or 1 for extent in extents])) > 1:
        problem = f"each rank holds {terms} terms of the reduction, and nothing reduces them first"
        yield reshard.finding("unreduced-terms", problem)
    elif None in extents:
        yield Unaudited("a reduction across ranks has an extent that can't be worked out")
