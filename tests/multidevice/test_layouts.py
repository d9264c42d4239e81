"""Reshards between memory layouts. Each rank's strides are checked as well as its values."""

import pytest

from harness import DeviceMesh, Fusion
from harness.suites import layouts


@pytest.mark.mpi(min_size=4)
def test_gather_inner_axis(multidevice):
    f = Fusion()
    x = f.input((2, 6, 5), mesh=DeviceMesh([1, 0, 2]), spec=(None, "x"))
    y = f.set(x, mesh=DeviceMesh([3]))
    f.output(f.add(y, y, allocation=(1, 0, 2)))
    multidevice.execute_and_validate(f)


@pytest.mark.parametrize("case", list(layouts.cases()), ids=str)
def test_reshard(multidevice, case):
    multidevice.execute_and_validate(case.build())
