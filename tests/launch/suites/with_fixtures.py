"""Faults around the harness's own collectives, on every backend. For 2 ranks."""

import pytest
import torch

from harness import Collective

ALLREDUCE = Collective("allreduce", (0, 1), counts=(4,), op="sum")


def test_raises_before_a_collective(multidevice):
    multidevice.collective(ALLREDUCE, torch.ones(4))
    if multidevice.rank == 1:
        raise ValueError("the first cause")
    multidevice.collective(ALLREDUCE, torch.full((4,), 100.0))


@pytest.mark.parametrize("what", ["kind", "count", "dtype", "root"])
def test_disagrees(multidevice, what):
    odd = what if multidevice.rank else None
    count, root = 4 + (odd == "count"), int(odd == "root")
    reduce = ALLREDUCE if odd == "kind" else Collective("reduce", (0, 1), root, (count,), "sum")
    multidevice.collective(reduce, torch.ones(count, dtype=torch.int32 if odd == "dtype" else torch.float32))


def test_teams_still_work(multidevice):
    assert multidevice.collective(ALLREDUCE, torch.ones(4)).tolist() == [2.0] * 4
