"""One fusion on one executor: running it, and checking what comes back."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch

from harness.checks.fusion.aliasing import find_overlaps, overlap_failure
from harness.checks.fusion.input_shards import fingerprints, input_shards, require_memory
from harness.checks.fusion.symptoms import symptoms
from harness.checks.on_root import check_on_root
from harness.compiler.guard import current_options
from harness.errors import (
    ExecutorError,
    NotExpressibleError,
    UsageError,
    WorldTooSmallError,
)
from harness.executors.protocol import Execution, Executor, Shards
from harness.fusion.graph import Graph
from harness.layout.allocation import ANY, Allocation
from harness.layout.box import slices
from harness.validation.actual_expected import Actual, Expected, Tolerance
from harness.validation.bits import checksum
from harness.validation.checks import ShardsByRank, check_outputs
from harness.validation.expectation import expected_outputs
from harness.validation.input_uses import runs_needed
from harness.validation.inputs import default_inputs, default_sources
from harness.validation.slabs import Source
from harness.validation.verdict import Failure, Verdict, first_failure, rank_lines

__tracebackhide__ = True


@dataclass(frozen=True)
class FusionRun:
    """A FusionRun is one fusion on one executor, with its inputs.

    Every rank makes an equal one, and calls the same methods on it.
    """

    executor: Executor
    fusion: Graph
    seed: int
    #: Unsharded. None for the default inputs, of which only rank 0 holds more than its shards.
    inputs: Sequence[torch.Tensor] | None = None
    expected: Sequence[torch.Tensor] | None = None
    tolerance: Tolerance | None = None
    bitwise_replicas: bool = False

    @property
    def context(self) -> str:
        """Return the executor, the backend and the inputs, in words for a message."""
        data = f"seed {self.seed}" if self.inputs is None else "given inputs"
        return f"{self.executor.name}, {self.executor.backend.name}, {data}"

    def execute(self) -> tuple[Execution, list[tuple[int, int]]]:
        """Run once, and return what the executor gave back and each (rank, input) that it changed."""
        execution, changed, _ = self._execute()
        return execution, changed

    def further_runs(self) -> list["FusionRun"]:
        """Return the runs on the next seeds, which a reduction with few results needs to show every term."""
        if self.inputs is not None or self.expected is not None:
            return []
        return [replace(self, seed=self.seed + step) for step in range(1, runs_needed(self.fusion))]

    def validate(self) -> tuple[Execution, Verdict]:
        """Run once, and return what the executor gave back and the verdict that all ranks share."""
        execution, changed, inputs = self._execute()

        def decide(by_rank: ShardsByRank, notes: list[Any]) -> Any:
            verdict = check_outputs(wanted := self.wanted(), by_rank)
            tampering = self._tampering([pair for note in notes for pair in note[0]])
            sharing = overlap_failure([overlap for note in notes for overlap in note[1]])
            verdict.failure = first_failure([verdict.failure, tampering, sharing])
            if verdict.failure:
                verdict.failure.symptoms = symptoms(wanted, by_rank, [tampering, sharing])
            return verdict.to_data()

        by_rank = actual_shards(self.executor, self.fusion, execution)
        note = changed, find_overlaps(self.fusion, inputs, execution.shards)
        del inputs  # rank 0 needs the room for the reference
        return execution, Verdict.from_data(
            check_on_root(self.executor.world, "validate", by_rank, decide, note)
        )

    def whole_inputs(self) -> Sequence[torch.Tensor]:
        """Return the unsharded inputs."""
        return default_inputs(self.fusion, self.seed) if self.inputs is None else self.inputs

    def wanted(self) -> list[Expected]:
        """Return what each output should be."""
        allocations = checked_allocations(self.executor, self.fusion)
        return expected_outputs(
            self.fusion,
            self._source(),
            allocations,
            self.expected,
            self.tolerance,
            self.bitwise_replicas,
        )

    def _execute(self) -> tuple[Execution, list[tuple[int, int]], Shards]:
        self._agree()
        require_memory(self.fusion, self.executor.backend)
        run = self.executor.compile_for_checking(self.fusion)
        shards = input_shards(self.fusion, self.executor.backend, self.inputs, self.seed)
        before = fingerprints(shards)
        execution = run({rank: list(row) for rank, row in shards.items()})
        return execution, [key for key, after in fingerprints(shards).items() if after != before[key]], shards

    def _source(self) -> Source:
        if self.inputs is None:
            sources = default_sources(self.fusion, self.seed)
            return lambda node, box: sources[node].block(box)
        given = dict(zip(self.fusion.inputs, self.inputs, strict=True))
        return lambda node, box: given[node][slices(box)]

    def _agree(self) -> None:
        world = self.executor.world
        if world.size == 1:
            return
        data = repr([checksum(tensor) for tensor in self.inputs or ()]).encode()
        answers = world.allgather(f"run {call_line(self.fusion)} ({self.context})", data)
        if odd := [rank for rank, answer in enumerate(answers) if answer != answers[0]]:
            raise UsageError(
                f"ranks {odd} were given other inputs than rank 0, but inputs are whole tensors that all "
                "ranks share: seed the random generator, or leave the inputs out"
            )

    def _tampering(self, changed: list[tuple[int, int]]) -> Failure | None:
        if not changed:
            return None
        index = min(which for _, which in changed)
        node, ranks = self.fusion.inputs[index], sorted(rank for rank, which in changed if which == index)
        headline = (
            f"input {index} ({node.name}) was modified on {len(ranks)} of {node.sharding.mesh.size} ranks"
        )
        lines = rank_lines(dict.fromkeys(ranks, "its shard must come back unchanged"))
        from harness.validation.diagnosis.causes import INPUT_MODIFIED

        detail = "the executor wrote into its caller's memory"
        return Failure("values", headline, lines, ranks=ranks, cause=INPUT_MODIFIED, detail=detail)


def call_line(fusion: Graph) -> str:
    """Return what ranks must agree on before they run a fusion, in a form that a mismatch table can show."""
    options = current_options()
    passes = [one.__name__ for place, one in enumerate(options.passes) if place not in options.disabled]
    switches = "" if options == type(options)() else f" with {', '.join(passes)} and slices {options.slices}"
    inputs, outputs = (", ".join(map(repr, nodes[:2])) for nodes in (fusion.inputs, fusion.outputs))
    return f"fusion {fusion.digest()[:8]}{switches}: {inputs} → {outputs}"


def admit(executor: Executor, fusion: Graph, needs_ranks: bool = True) -> None:
    """Raise unless `executor` can be given `fusion`. No rank has talked yet."""
    if not isinstance(fusion, Graph):
        raise UsageError(f"expected a Fusion, not a {type(fusion).__name__}")
    fusion.require_outputs()
    if needs_ranks and fusion.world_size > executor.backend.size:
        raise WorldTooSmallError(
            f"the fusion needs {fusion.world_size} ranks, but there are {executor.backend.size}"
        )
    if not executor.takes_allocation and any(
        call.op != "input" and str(call.annotations.get("allocation", ANY)).lower() != ANY
        for call in fusion.calls  # an op's own default order, as fft3d has, was not asked for
    ):
        raise NotExpressibleError(f"{executor.name} can't be told an allocation order")
    if reason := executor.why_inexpressible(fusion):
        raise NotExpressibleError(reason)


def checked_allocations(executor: Executor, fusion: Graph) -> list[Allocation | None]:
    """Return what each output's strides are held to."""
    if not executor.has_strides:
        return [None] * len(fusion.outputs)
    return [node.boundary_allocation if executor.takes_allocation else ANY for node in fusion.outputs]


def actual_shards(executor: Executor, fusion: Graph, execution: Execution) -> ShardsByRank:
    """Return the shards of each rank that this process plays.

    An output that a rank leaves out counts as missing.
    """
    if not isinstance(execution, Execution):
        raise ExecutorError(f"{executor.name} must return an Execution, not a {type(execution).__name__}")
    count, by_rank = len(fusion.outputs), {}
    for rank in executor.backend.ranks:
        shards, declared = list(execution.shards.get(rank, ())), list(execution.declared.get(rank, ()))
        if len(shards) > count or not all(isinstance(shard, torch.Tensor | None) for shard in shards):
            got = [type(shard).__name__ for shard in shards]
            raise ExecutorError(f"{executor.name} gave rank {rank} {got} for {count} tensors or Nones")
        pairs = zip(shards + [None] * count, declared + [None] * count, range(count), strict=False)
        by_rank[rank] = [None if shard is None else Actual.of(shard, said) for shard, said, _ in pairs]
    return by_rank
