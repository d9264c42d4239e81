"""What a system under test offers the harness. Subclass `Executor` to add one."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar

import torch

from harness.backends.protocol import Backend
from harness.fusion.graph import Graph
from harness.layout.collective import Collective
from harness.layout.declared import Declared
from harness.world.protocol import World

#: Rank → one shard for each input or output, None off its mesh. It holds the ranks that this process plays.
Shards = Mapping[int, Sequence[torch.Tensor | None]]


@dataclass(frozen=True)
class Execution:
    """An execution is what one run gave back, untouched."""

    shards: Shards
    #: Rank → what the executor says of each output there, where it says anything.
    declared: Mapping[int, Sequence[Declared | None]] = field(default_factory=dict)


class Finding(str):
    """A finding is a line of text that says why a plan would give a wrong result.

    It also carries its `kind`, such as `buffer-orders`, and what it is `about`, such as `output 0`. Those
    two identify it, so neither may hold anything that a harmless change to the plan would alter, such as the
    number of a temporary tensor.
    """

    kind: str
    about: str

    def __new__(cls, kind: str, about: str, text: str) -> "Finding":
        finding = super().__new__(cls, text)
        finding.kind, finding.about = kind, about
        return finding

    def __reduce__(self) -> tuple[type["Finding"], tuple[str, str, str]]:
        return type(self), (self.kind, self.about, self.text)

    @classmethod
    def of(cls, line: str) -> "Finding":
        """Return `line` as a finding. A plain string has the kind `other`, and is identified by its text."""
        return line if isinstance(line, cls) else cls("other", line, line)

    @property
    def text(self) -> str:
        """The line as a plain string."""
        return str(self)

    @property
    def key(self) -> tuple[str, str]:
        """What to compare findings by. A plan may have several with one key."""
        return self.kind, self.about


@dataclass(frozen=True)
class PlanReport:
    """A plan report says what an executor means to do. None stands for "can't tell"."""

    collectives: Sequence[Collective] | None
    #: How many layout copies it makes.
    copies: int | None
    #: Whatever would make the result wrong. Waste is no finding. Each is a `Finding` or a plain string.
    findings: Sequence[str] = ()
    #: Each collective buffer's order, as a line of text.
    buffers: Sequence[str] = ()
    #: How many bytes go between ranks.
    bytes_moved: int | None = None
    #: The plan in the executor's own terms.
    text: str = ""
    #: Further JSON-able facts for `explain`.
    details: Mapping[str, Any] = field(default_factory=dict)

    def __str__(self) -> str:
        return self.text


class Executor(ABC):
    """An executor runs fusions on one system under test.

    One instance serves one backend for a whole run. Every rank makes the same calls on it.
    """

    name: ClassVar[str]
    #: The backends that it goes with. On sim, one process plays every rank.
    backends: ClassVar[Sequence[str]] = ("sim", "ucc", "mpi", "gloo", "nccl")
    #: Whether it can be told an allocation order. If not, an unannotated output may have any.
    takes_allocation: ClassVar[bool] = True
    #: Whether its shards' strides are its own. If not, they are reported as unchecked.
    has_strides: ClassVar[bool] = True
    #: Whether it compiles with the harness's own passes, and so raises `LoweringError` as they do.
    uses_native_passes: ClassVar[bool] = False
    #: How long the fuzzer waits for one small case before it takes it for a hang.
    seconds_to_hang: ClassVar[float] = 10.0

    def __init__(self, backend: Backend, world: World) -> None:
        self.backend = backend
        self.world = world

    @classmethod
    def why_unavailable(cls) -> str | None:
        """Return why it doesn't work here, with the remedy, or None if it does."""
        return None

    @classmethod
    def version(cls) -> str:
        """Return the version of the system under test."""
        return "unknown"

    @property
    def runs(self) -> bool:
        """Whether it can run here. If it can only plan, its cases are "plan checked, not run"."""
        return True

    def why_inexpressible(self, fusion: Graph) -> str | None:
        """Return what in `fusion` it has no way to state. Such a case is skipped with this reason."""
        return None

    @abstractmethod
    def compile(self, fusion: Graph) -> Callable[[Shards], Execution]:
        """Return a function that runs `fusion`. Raise `RefusedError` if the system declines it."""

    def compile_for_checking(self, fusion: Graph) -> Callable[[Shards], Execution]:
        """Compile for a run that will be validated, and so may spend time on making faults show."""
        return self.compile(fusion)

    def intermediates(self, fusion: Graph, inputs: Shards) -> Mapping[int, Mapping[int, torch.Tensor]] | None:
        """Run again and give node index → rank → shard, under each node's sharding. None if it can't."""
        return None

    def suspicions(self, fusion: Graph) -> Sequence[str]:
        """Return lines for the report of a wrong result, such as what an audit of the plan finds."""
        return ()

    def plan(self, fusion: Graph) -> PlanReport:
        """Return what it means to do for `fusion`, and what is wrong with that, without running it."""
        return PlanReport(None, None, text=f"{self.name} can't tell what it plans")
