"""Each transformer op and its gradient, with the dim that it works along sharded."""

import pytest

from harness.suites import transformer_ops


@pytest.mark.parametrize("case", list(transformer_ops.cases()), ids=str)
def test_op(multidevice, case):
    multidevice.execute_and_validate(case.build())
