"""The case behind each known fault. An executor that has the fault must show it; the others must pass."""

import pytest

from harness import load_case
from harness.known_faults.reading import known_faults


@pytest.mark.parametrize(
    "fault", [fault for fault in known_faults() if fault.case], ids=lambda fault: fault.id
)
def test_finding(multidevice, fault):
    multidevice.execute_and_validate(load_case(fault.case))
