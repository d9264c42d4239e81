"""What the `multidevice` fixture gives a test: one executor on one backend."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import torch

from harness.backends.checked import run_collective
from harness.errors import ExecutorError, NotExpressibleError, ValidationError
from harness.executors.protocol import Executor, PlanReport
from harness.fusion.builder import Fusion
from harness.fusion.graph import Graph
from harness.layout.arguments import as_integer
from harness.layout.collective import Collective
from harness.runner import tally
from harness.runner.autograd import Differentiable
from harness.runner.feeding import ShardChecker
from harness.runner.saving import saving_failures
from harness.runner.spmd import Spmd
from harness.runner.trial import Trial, admit, call_line, evidence_of
from harness.validation.evidence import Tolerance
from harness.validation.expectation import checked_expected
from harness.validation.inputs import checked_inputs

__tracebackhide__ = True

#: One for each input or output, None off its mesh.
LocalShards = list[torch.Tensor | None]
Compiled = Callable[[Sequence[torch.Tensor | None]], LocalShards]


class Multidevice(Spmd):
    """Every rank makes the same calls on it, in the same order."""

    def __init__(self, system: Executor) -> None:
        super().__init__(system.world, system.backend.device, system.backend.size)
        #: The executor and the backend themselves; `executor` and `backend` are their names.
        self.system, self.transport = system, system.backend
        self.executor, self.backend = system.name, system.backend.name
        self.outcomes: list[tally.Outcome] = []

    def plan(self, fusion: Graph) -> PlanReport:
        """The executor's own collectives and copies, each None if it can't tell."""
        with self._recording_errors(fusion):
            admit(self.system, fusion, needs_ranks=False)
            return self.system.plan(fusion)

    def compile(self, fusion: Fusion) -> Differentiable:
        """A function from this rank's input shards to its output shards. It works inside torch autograd."""
        plain, checked = self._compile_plain(fusion), ShardChecker(fusion, self.rank, self.device)
        return Differentiable(fusion, plain, self._compile_plain, checked)

    def execute(self, fusion: Graph, inputs: Sequence[torch.Tensor] | None = None) -> LocalShards:
        """Unsharded inputs → this rank's output shards."""
        with self._recording_errors(fusion):
            self._admit_to_run("execute", fusion)
            given = None if inputs is None else checked_inputs(fusion, inputs)
            with saving_failures(trial := Trial(self.system, fusion, fusion.seed, given)):
                execution, _ = trial.execute()
        return list(execution.shards[self.rank])

    def execute_and_validate(
        self,
        fusion: Graph,
        inputs: Sequence[torch.Tensor] | None = None,
        *,
        expected: Sequence[torch.Tensor] | None = None,
        rtol: float | None = None,
        atol: float | None = None,
        seed: int | None = None,
        bitwise_replicas: bool = False,
    ) -> LocalShards:
        """`execute`, checked on all ranks together. They all return, or all raise one `ValidationError`."""
        with self._recording_errors(fusion):
            admit(self.system, fusion, needs_ranks=self.system.runs)
            trial = Trial(
                self.system,
                fusion,
                fusion.seed if seed is None else as_integer(seed, "seed"),
                None if inputs is None else checked_inputs(fusion, inputs),
                None if expected is None else checked_expected(fusion, expected),
                Tolerance.of(rtol, atol),
                bitwise_replicas,
            )
            with saving_failures(trial):
                return self._validate(trial) if self.system.runs else self._audit(fusion)

    def collective(self, collective: Collective, send: torch.Tensor) -> torch.Tensor | None:
        """One collective on flat buffers. Ranks that disagree on it fail with a table, and don't hang."""
        return run_collective(self.transport, self.world, collective, send)

    def validate_nvfuser(self, *args: Any, **options: Any) -> Any:
        """Check your own `FusionDefinition`: see `harness.runner.nvfuser_definition`."""
        from harness.runner.nvfuser_definition import validate_definition

        return validate_definition(self, *args, **options)

    def record(self, result: str, **details: Any) -> None:
        self.outcomes.append(tally.Outcome(self.executor, self.backend, self.device.type, result, **details))

    @contextmanager
    def _recording_errors(self, fusion: Graph) -> Iterator[None]:
        try:
            with saving_failures(Trial(self.system, fusion, getattr(fusion, "seed", 0))):
                yield
        except Exception as error:
            self.record(tally.result_of(error), fusion=fusion, error=error)
            raise

    def _validate(self, trial: Trial) -> LocalShards:
        execution, verdict = trial.validate()
        if verdict.failure:
            verdict.failure.lines += self.system.suspicions(trial.fusion)
        if (failure := verdict.failure) and failure.output is not None and not failure.is_unchecked:
            from harness.runner.inquiry import Inquiry

            evidence = evidence_of(self.system, trial.fusion, execution)
            verdict.failure = Inquiry(trial, failure).conduct(evidence)
        verdict.enforce(trial.context)
        self.record(
            tally.PASSED,
            fusion=trial.fusion,
            unchecked=verdict.unchecked,
            strides_checked=self.system.has_strides,
        )
        return list(execution.shards.get(self.rank, [None] * len(trial.fusion.outputs)))

    def _audit(self, fusion: Graph) -> LocalShards:
        report = self.system.plan(fusion)
        if report.findings:
            raise ValidationError.of_plan(report.findings, f"{self.executor}, {tally.PLAN_CHECKED}")
        if report.collectives is None and report.copies is None:
            raise ExecutorError(f"{self.executor} can neither run this fusion here nor tell what it plans")
        self.record(tally.PLAN_CHECKED, fusion=fusion)
        return [None] * len(fusion.outputs)

    def _compile_plain(self, fusion: Graph) -> Compiled:
        with self._recording_errors(fusion):
            self._admit_to_run("compile", fusion)
            compiled, world, rank = self.system.compile(fusion), self.world, self.rank
        call = f"call {call_line(fusion)} ({self.executor}, {self.backend})"

        def run(shards: Sequence[torch.Tensor | None]) -> LocalShards:
            world.agree(call)
            detached = [one.detach() if one is not None and one.requires_grad else one for one in shards]
            return list(compiled({rank: detached}).shards[rank])

        return run

    def _admit_to_run(self, call: str, fusion: Graph) -> None:
        admit(self.system, fusion)
        if not self.system.runs:
            raise NotExpressibleError(
                f"{call} needs a run, and {self.executor} can only plan on this machine"
            )
        self.require_ranks(call)
