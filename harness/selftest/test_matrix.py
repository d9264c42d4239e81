"""The pipeline matrix has two stages on every pair of meshes, with the reorder pass on and off."""

import pytest

from harness.compiler.guard import OptimizationPassGuard
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import LoweringError
from harness.fixtures.multidevice import Multidevice
from harness.suites.pipeline import MATRIX, TwoStages


@pytest.mark.parametrize("reorder", [True, False], ids=["reorder", "no_reorder"])
@pytest.mark.parametrize("stages", MATRIX, ids=str)
def test_two_stages(multidevice: Multidevice, stages: TwoStages, reorder: bool) -> None:
    """Each case gives the right shards, or is refused because it needs the pass that is off."""
    fusion = stages.build()
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=reorder):
        for seed in (0, 1):  # the second run has the cached plan, and new data
            if stages.needs_reorder and not reorder and multidevice.system.uses_native_passes:
                with pytest.raises(LoweringError, match="ReorderShardedAxisPass must run"):
                    multidevice.execute_and_validate(fusion, seed=seed)
            else:
                multidevice.execute_and_validate(fusion, seed=seed)
