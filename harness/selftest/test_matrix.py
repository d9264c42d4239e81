"""The pipeline matrix, on whatever is installed."""

from contextlib import nullcontext

import pytest

from harness.compiler.guard import OptimizationPassGuard
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import LoweringError
from harness.fixtures.multidevice import Multidevice
from harness.suites.pipeline import MATRIX, TwoStages


@pytest.mark.parametrize("reorder", [True, False], ids=["reorder", "no_reorder"])
@pytest.mark.parametrize("stages", MATRIX, ids=str)
def test_matrix(multidevice: Multidevice, stages: TwoStages, reorder: bool) -> None:
    is_refused = stages.needs_reorder and not reorder and multidevice.system.uses_native_passes
    outcome = pytest.raises(LoweringError) if is_refused else nullcontext()
    with OptimizationPassGuard(ReorderShardedAxisPass, reorder), outcome:
        multidevice.execute_and_validate(stages.build(), seed=0)
        multidevice.execute_and_validate(stages.build(), seed=1)
