"""Finding out why a fusion failed. All ranks take part, and all get the same answer.

The shards that failed are examined first. Then the fusion may run again: for the executor's intermediates,
and, if there is still no cause, on new inputs whose values encode their index.
"""

from collections.abc import Callable
from dataclasses import asdict, replace
from functools import cached_property
from typing import Any

from harness.checks.fusion.input_shards import input_shards
from harness.checks.fusion.run import FusionRun, actual_shards
from harness.checks.on_root import check_on_root
from harness.fusion.reference import evaluate
from harness.validation.actual_expected import Actual, Expected
from harness.validation.checks import ShardsByRank, check_outputs, shards_of
from harness.validation.diagnosis import Diagnosis, Lineage, diagnose, never_hiding
from harness.validation.diagnosis.divergence import divergence_line, first_divergence
from harness.validation.verdict import Failure

__tracebackhide__ = True

#: Beyond this many elements in all, intermediates aren't kept and nothing is run again.
_MOST_ELEMENTS = 1 << 23


def diagnose_failure(run: FusionRun, failure: Failure, shards: ShardsByRank) -> Failure:
    """Return `failure`, which is about one output, with its likely cause. Every rank calls this."""
    return _Diagnoser(run, failure).diagnose(shards)


class _Diagnoser:
    def __init__(self, run: FusionRun, failure: Failure) -> None:
        assert failure.output is not None
        self.run, self.failure, self.output = run, failure, failure.output
        self.bare = Lineage(run.fusion, run.fusion.outputs[self.output])
        self.nodes = [node for node in self.bare.ancestors if node.op != "input"]
        self.is_small = sum(node.numel for node in run.fusion.live_nodes()) <= _MOST_ELEMENTS
        self._first: Diagnosis | None = None

    def diagnose(self, shards: ShardsByRank) -> Failure:
        self._examine_on_root("diagnose", shards, self._examine_output)
        if not self.is_small or self.failure.kind == "strides":
            return self.failure
        try:
            self._examine_on_root(
                "find the first wrong op", self._intermediates(), self._examine_intermediates
            )
            if self.failure.kind == "values" and not self.failure.cause:
                again = FusionRun(self.run.executor, self.run.fusion, self.run.seed + 1)
                again = replace(again, tolerance=self.run.tolerance)
                shards = actual_shards(again.executor, again.fusion, again.execute()[0])
                self._examine_on_root("diagnose again", shards, lambda seen: self._examine_rerun(again, seen))
        except Exception as error:
            # No more talking: other ranks may be in a collective, and are freed when this one's test fails.
            self.failure.notes.append(f"a rerun to learn more raised {type(error).__name__}: {error}")
        return self.failure

    def _examine_on_root(
        self, call: str, shards: ShardsByRank, examine: Callable[[ShardsByRank], None]
    ) -> None:
        def decide(everything: ShardsByRank, _: list[Any]) -> Any:
            with never_hiding(self.failure):
                examine(everything)
            return asdict(self.failure)

        self.failure = Failure(**check_on_root(self.run.executor.world, call, shards, decide))

    @cached_property
    def _wanted(self) -> Expected:
        return self.run.wanted()[self.output]

    @cached_property
    def _lineage(self) -> Lineage:
        return self._lineage_of(self.run)

    def _lineage_of(self, run: FusionRun) -> Lineage:
        if not self.is_small:
            return self.bare
        return replace(self.bare, estimates=evaluate(run.fusion, run.whole_inputs(), self.bare.ancestors))

    def _intermediates(self) -> ShardsByRank:
        run, backend = self.run, self.run.executor.backend
        inputs = input_shards(run.fusion, backend, run.inputs, run.seed)
        shown = run.executor.intermediates(run.fusion, inputs) or {}
        rows = {rank: [shown.get(node.index, {}).get(rank) for node in self.nodes] for rank in backend.ranks}
        return {rank: [None if one is None else Actual.of(one) for one in row] for rank, row in rows.items()}

    def _examine_output(self, shards: ShardsByRank) -> None:
        seen = shards_of(shards, self.output)
        self._first = diagnose(self._wanted, seen, self.failure, self._lineage)
        self._first.annotate(self.failure)
        if self.run.expected is not None and self.is_small and self.failure.kind == "values":
            ours = replace(self._wanted, reference=self._lineage.estimates[self.bare.node], allocation=None)
            if not check_outputs([ours], {rank: [shard] for rank, shard in seen.items()}).failure:
                self.failure.notes.append("the shards match the harness's own reference, but not `expected`")

    def _examine_intermediates(self, shards: ShardsByRank) -> None:
        shown = {node: shards_of(shards, index) for index, node in enumerate(self.nodes)}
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

    def _examine_rerun(self, again: FusionRun, shards: ShardsByRank) -> None:
        wanted, seen = again.wanted()[self.output], shards_of(shards, self.output)
        failure = check_outputs([wanted], {rank: [shard] for rank, shard in seen.items()}).failure
        if failure is None:
            self.failure.notes.append(
                "a rerun on other inputs passed, so it depends on the data or on timing"
            )
        elif (
            failure.kind == "values"
            and {*failure.ranks} >= {*self.failure.ranks}
            and not failure.is_unchecked
        ):
            earlier = self._first.sample if self._first else None
            diagnose(wanted, seen, failure, self._lineage_of(again), earlier).annotate(failure)
            if failure.cause:
                self.failure.notes.append("in a rerun on inputs that encode their own index:")
                self._adopt(failure)

    def _adopt(self, other: Failure) -> None:
        self.failure.notes += [f"  {line}" for line in other.lines]
        self.failure.cause, self.failure.detail = other.cause, other.detail
        self.failure.picture = other.picture
