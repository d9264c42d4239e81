"""The records that `ci/record-known-faults` wrote, against the entries and the suites."""

import pytest

from harness import DeviceMesh, Fusion, OptimizationPassGuard, RefusedError, ReorderShardedAxisPass
from harness.known_faults.expectations import RECORDED, expectations_of
from harness.known_faults.reading import FaultList, known_faults, read_list

FILES = sorted(RECORDED.glob("*.yaml"))
FAULTS = {fault.id: fault for fault in known_faults()}


def test_every_executor_with_entries_has_a_record():
    assert {path.stem.rpartition("-")[0] for path in FILES} == {
        name for fault in FAULTS.values() for name in fault.executors
    }


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_case_has_an_entry_and_each_entry_its_case(path):
    (record,) = read_list(path).records
    applying = {name for name, fault in FAULTS.items() if fault.applies_to(record.executor, record.release)}
    assert [case for case in record.cases.values() if not case.faults or {*case.faults} - applying] == []
    assert expectations_of(None, record.executor, record.backend, record.release).record == record
    digests = {case.case.split(",")[0].removeprefix("fusion ") for case in record.cases.values()}
    named = {name for case in record.cases.values() for name in case.faults}
    shown = {name for name in applying if (FAULTS[name].case_digest or "")[:12] in digests}
    assert applying == shown | {name for name in named if not FAULTS[name].case}


@pytest.mark.parametrize(
    ("version", "release"), [("2.10.0a0+git1", "2.10"), ("2.15.1", "2.10"), ("3.0", "2.16")]
)
def test_another_version_or_backend_gets_the_latest_record_before_it(version, release):
    assert expectations_of(None, "dtensor", "nccl", version).record.release.startswith(release)


def test_an_unknown_version_is_excused_only_what_its_list_includes():
    assert expectations_of(None, "dtensor", "gloo", "unknown").record is None
    assert expectations_of(FaultList(1), "dtensor", "gloo", "2.16.0").record is None
    included = expectations_of(FaultList(1, include=("dtensor-padding-kept",)), "dtensor", "gloo", "unknown")
    assert {case.faults for case in included.record.cases.values()} == {("dtensor-padding-kept",)}
    assert not included.by_resemblance


@pytest.mark.parametrize("reorder", [True, False])
def test_refusing_an_inner_axis_is_known_only_with_the_pass_off(reorder):
    f = Fusion()
    f.output(f.set(f.input((2, 2), mesh=DeviceMesh([0, 1]), spec=(None, "x")), spec=()))
    error = RefusedError("Resharding on an inner axis is not lowerable")
    with OptimizationPassGuard(ReorderShardedAxisPass, reorder):
        assert FAULTS["nvfuser-refuses-inner-axis"].resembles(f, error) != reorder


def test_a_fusion_keeps_its_digest():
    """Users' lists hold digests, so a change here needs an upgrade step in the changelog."""
    assert FAULTS["jax-fft-layout"].case_digest.startswith("3686acf8f44f")
