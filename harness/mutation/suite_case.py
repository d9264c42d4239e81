"""One case of the suites, and the two ways to test it: as the suites do, and with `torch.allclose`."""

from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from unittest.mock import patch

import torch

from harness.checks.fusion.input_shards import input_shards
from harness.compiler.pipeline import plan
from harness.compiler.plan import Plan
from harness.errors import ValidationError
from harness.executors.native.runtime import Runtime
from harness.executors.protocol import Shards
from harness.fixtures.multidevice import Multidevice
from harness.fusion.builder import Fusion
from harness.fusion.reference import evaluate
from harness.fusion.storage import carried
from harness.layout.box import slices
from harness.mutation.subtle_cases import CaseWithTolerance
from harness.suites.case import Case
from harness.suites.gemm import LayerCase
from harness.suites.shipped_faults import COLLECTIVES, COPIES
from harness.validation.actual_expected import Expected
from harness.validation.collectives import assert_collectives
from harness.validation.inputs import default_inputs
from harness.validation.values import reduced_terms

#: An output's index, the ranks whose terms make up one block of it, and what that block should be.
Block = tuple[int, tuple[int, ...], Expected, torch.Tensor]


def verifier_off() -> AbstractContextManager[Any]:
    """Switch the plan verifier off for a block, so that wrong plans run."""
    return patch("harness.compiler.pipeline.verify", lambda fusion, plan: [])


@dataclass
class SuiteCase:
    """A SuiteCase is one case of a suite, built and ready to be tested with any fault."""

    name: str
    case: Case
    fusion: Fusion
    multidevice: Multidevice
    seeds: tuple[int, ...]
    #: Of the run with no fault.
    clean_plan: Plan | None = None
    allclose_is_usable: bool = True

    def check(self) -> None:
        """Do what the suite's own test does, and raise if that would fail."""
        self.multidevice.outcomes.clear()
        atol = self.case.atol if isinstance(self.case, CaseWithTolerance) else None
        for seed in self.seeds:
            self.multidevice.execute_and_validate(self.fusion, atol=atol, seed=seed, bitwise_replicas=True)
        report, case = self.multidevice.plan(self.fusion), self.case
        if isinstance(case, LayerCase):
            assert_collectives(report, case.collectives, case.meshes)
        if case in COLLECTIVES:
            assert_collectives(report, COLLECTIVES[case])
        if report.copies != COPIES.get(case, report.copies):
            raise ValidationError(f"the plan has {report.copies} copies, not {COPIES[case]}", "plan")

    def is_allclose(self, known: Plan | None = None) -> bool:
        """Return whether every shard passes `torch.allclose` with its defaults. An exception counts as no."""
        try:
            run = Runtime(known or plan(self.fusion), self.multidevice.transport, poisoned=True)
            return all(self._is_close(run, inputs, blocks) for inputs, blocks in self._runs)
        except Exception:
            return False

    def _is_close(self, run: Runtime, inputs: Shards, blocks: list[Block]) -> bool:
        shards: Any = run({rank: list(map(_copied, row)) for rank, row in inputs.items()}).shards
        for index, team, wanted, right in blocks:
            value = reduced_terms(wanted, [shards[rank][index] for rank in team])[0]
            if not torch.allclose(value.to(right.dtype) if len(team) > 1 else value, right):
                return False
        return True

    @cached_property
    def _runs(self) -> list[tuple[Shards, list[Block]]]:
        backend = self.multidevice.transport
        return [(input_shards(self.fusion, backend, None, s), list(self._blocks(s))) for s in self.seeds]

    def _blocks(self, seed: int) -> Iterator[Block]:
        estimates = evaluate(self.fusion, default_inputs(self.fusion, seed))
        for index, node in enumerate(self.fusion.outputs):
            wanted = Expected(node.name, estimates[node], node.dtype, node.sharding, None)
            whole, blocks = estimates[node].value.to(node.dtype), node.sharding.blocks(node.shape)
            for team in node.sharding.mesh.teams(node.sharding.partial):
                yield index, team, wanted, whole[slices(blocks[team[0]])]


def _copied(shard: torch.Tensor | None) -> torch.Tensor | None:
    return None if shard is None else carried(shard, shard.device)
