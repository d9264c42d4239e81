"""A pipeline of five stages that branches and joins."""

import pytest

from harness.suites.pipeline import branching


@pytest.mark.parametrize("ranks", [4, pytest.param(6, marks=[pytest.mark.mpi(min_size=6), pytest.mark.wide])])
def test_branches_join(multidevice, ranks):
    multidevice.execute_and_validate(branching(ranks))
