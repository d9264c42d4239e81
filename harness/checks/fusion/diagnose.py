"""Finding out why a fusion failed. All ranks take part, and all get the judge's one answer.

The shards that failed are examined first. Then the fusion may run again: for the executor's intermediates,
and, if there is still no cause, on new inputs whose values encode their index.
"""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from harness.checks.fusion.input_shards import input_shards
from harness.checks.fusion.run import FusionRun, evidence_of
from harness.checks.on_root import check_on_root
from harness.fusion.reference import evaluate
from harness.validation.checks import ShardsByRank, judge, shards_of
from harness.validation.diagnosis import Diagnosis, Lineage, diagnose, never_hiding
from harness.validation.diagnosis.divergence import divergence_line, first_divergence
from harness.validation.evidence import Actual, Expected
from harness.validation.verdict import Failure

__tracebackhide__ = True

#: Beyond this many elements in all, intermediates aren't kept and nothing is run again.
_MOST_ELEMENTS = 1 << 23


class Inquiry:
    def __init__(self, trial: FusionRun, failure: Failure) -> None:
        assert failure.output is not None
        self.trial, self.failure, self.output = trial, failure, failure.output
        self.bare = Lineage(trial.fusion, trial.fusion.outputs[self.output])
        self.nodes = [node for node in self.bare.ancestors if node.op != "input"]
        self.is_small = sum(node.numel for node in trial.fusion.live_nodes()) <= _MOST_ELEMENTS
        self._first: Diagnosis | None = None

    def conduct(self, evidence: ShardsByRank) -> Failure:
        self._hear("diagnose", evidence, self._examine_output)
        if not self.is_small or self.failure.kind == "strides":
            return self.failure
        try:
            self._hear("find the first wrong op", self._intermediates(), self._examine_intermediates)
            if self.failure.kind == "values" and not self.failure.cause:
                again = FusionRun(self.trial.executor, self.trial.fusion, self.trial.seed + 1)
                again = replace(again, tolerance=self.trial.tolerance)
                evidence = evidence_of(again.executor, again.fusion, again.execute()[0])
                self._hear("diagnose again", evidence, lambda seen: self._examine_rerun(again, seen))
        except Exception as error:
            # No more talking: other ranks may be in a collective, and are freed when this one's test fails.
            self.failure.notes.append(f"a rerun to learn more raised {type(error).__name__}: {error}")
        return self.failure

    def _hear(self, call: str, evidence: ShardsByRank, examine: Callable[[ShardsByRank], None]) -> None:
        def decide(everything: ShardsByRank, _: list[Any]) -> Any:
            with never_hiding(self.failure):
                examine(everything)
            return asdict(self.failure)

        self.failure = Failure(**check_on_root(self.trial.executor.world, call, evidence, decide))

    @cached_property
    def _wanted(self) -> Expected:
        return self.trial.wanted()[self.output]

    @cached_property
    def _lineage(self) -> Lineage:
        return self._lineage_of(self.trial)

    def _lineage_of(self, trial: FusionRun) -> Lineage:
        if not self.is_small:
            return self.bare
        return replace(self.bare, estimates=evaluate(trial.fusion, trial.whole_inputs(), self.bare.ancestors))

    def _intermediates(self) -> ShardsByRank:
        trial, backend = self.trial, self.trial.executor.backend
        inputs = input_shards(trial.fusion, backend, trial.inputs, trial.seed)
        shown = trial.executor.intermediates(trial.fusion, inputs) or {}
        rows = {rank: [shown.get(node.index, {}).get(rank) for node in self.nodes] for rank in backend.ranks}
        return {rank: [None if one is None else Actual.of(one) for one in row] for rank, row in rows.items()}

    def _examine_output(self, evidence: ShardsByRank) -> None:
        seen = shards_of(evidence, self.output)
        self._first = diagnose(self._wanted, seen, self.failure, self._lineage)
        self._first.annotate(self.failure)
        if self.trial.expected is not None and self.is_small and self.failure.kind == "values":
            ours = replace(self._wanted, reference=self._lineage.estimates[self.bare.node], allocation=None)
            if not judge([ours], {rank: [shard] for rank, shard in seen.items()}).failure:
                self.failure.notes.append("the shards match the harness's own reference, but not `expected`")

    def _examine_intermediates(self, evidence: ShardsByRank) -> None:
        shown = {node: shards_of(evidence, index) for index, node in enumerate(self.nodes)}
        if not (found := first_divergence(self._lineage, self._wanted, shown)):
            return
        node, wanted, failure = found
        self.failure.first_op = node.name
        self.failure.notes.append(divergence_line(node, shown))
        if node is self.bare.node:
            return
        diagnosis = diagnose(wanted, shown[node], failure, replace(self._lineage, node=node))
        diagnosis.annotate(failure)
        # Nearer to the fault there is less to mislead, so this diagnosis goes before the output's.
        if failure.cause and failure.cause != self.failure.cause:
            self._adopt(failure)

    def _examine_rerun(self, again: FusionRun, evidence: ShardsByRank) -> None:
        wanted, seen = again.wanted()[self.output], shards_of(evidence, self.output)
        failure = judge([wanted], {rank: [shard] for rank, shard in seen.items()}).failure
        if failure is None:
            self.failure.notes.append(
                "a rerun on other inputs passed, so it depends on the data or on timing"
            )
        elif (
            failure.kind == "values"
            and {*failure.ranks} >= {*self.failure.ranks}
            and not failure.is_unchecked
        ):
            earlier = self._first.scene if self._first else None
            diagnose(wanted, seen, failure, self._lineage_of(again), earlier).annotate(failure)
            if failure.cause:
                self.failure.notes.append("in a rerun on inputs that encode their own index:")
                self._adopt(failure)

    def _adopt(self, other: Failure) -> None:
        self.failure.notes += [f"  {line}" for line in other.lines]
        self.failure.cause, self.failure.detail = other.cause, other.detail
        self.failure.picture = other.picture
