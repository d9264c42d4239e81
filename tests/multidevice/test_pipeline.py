"""Two stages on two meshes, for every pair of meshes, with the reorder pass on and off."""

import pytest

from harness import LoweringError, OptimizationPassGuard, ReorderShardedAxisPass
from harness.suites.pipeline import MATRIX


@pytest.mark.parametrize("reorder", [True, False], ids=["reorder", "no_reorder"])
@pytest.mark.parametrize("stages", MATRIX, ids=str)
def test_two_stages(multidevice, stages, reorder):
    fusion = stages.build()
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=reorder):
        for seed in (0, 1):  # the second run has the cached plan, and new data
            if stages.needs_reorder and not reorder and multidevice.system.uses_native_passes:
                with pytest.raises(LoweringError, match="ReorderShardedAxisPass must run"):
                    multidevice.execute_and_validate(fusion, seed=seed)
            else:
                multidevice.execute_and_validate(fusion, seed=seed)
