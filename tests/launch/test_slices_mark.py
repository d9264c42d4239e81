"""The `slices` mark, the `topology` fixture and the throttle's ini options, in one process."""

import pytest

MARKED = """
import pytest

@pytest.mark.slices(2)
def test_two(topology):
    assert topology.mesh().shape == (2, 2)

@pytest.mark.slices(n=3)
def test_three():
    pass

@pytest.mark.slices("2")
def test_no_number():
    pass
"""
FUSED = """
import pytest
from harness import DeviceMesh, Fusion

def teams(multidevice):
    f, mesh = Fusion(), DeviceMesh(range(multidevice.size))
    f.output(f.set(f.input((8,), mesh=mesh, partial={"x": "sum"}), mesh=mesh))
    return [one.team for one in multidevice.plan(f).collectives if one.kind == "allreduce"]

def test_levels(multidevice):
    assert teams(multidevice) == [(0, 2, 4), (1, 3, 5)]

@pytest.mark.flat_allreduce
def test_flat(multidevice):
    assert teams(multidevice) == [(0, 1, 2, 3, 4, 5)]
"""


@pytest.fixture
def run(pytester):
    def run(suite, *args):
        pytester.makepyfile(suite)
        return pytester.runpytest_subprocess(
            "-rs", "--strict-markers", "-pno:hypothesispytest", *args, timeout=180
        )

    return run


def test_too_few_slices_skip_and_say_how_to_get_them(run):
    # An ini limit doesn't concern tests that use no ranks.
    result = run(MARKED, "--harness-slices=2", "-odcn_bandwidth_limit=100mbit")
    result.assert_outcomes(passed=1, skipped=1, errors=1)
    assert "the slices mark takes one argument" in result.stdout.str()
    assert "needs 3 slices, but the ranks form 2: run `fusion-harness test --slices 3`" in result.stdout.str()


def test_a_run_with_slices_plans_in_levels_and_an_empty_flag_lifts_the_ini_limit(run):
    limit = ("-odcn_bandwidth_limit=100mbit", "--dcn-bandwidth-limit=")
    run(FUSED, "--harness-slices=3", "--harness-ranks=6", *limit).assert_outcomes(passed=2)


@pytest.mark.parametrize(
    ("suite", "option", "message"),
    [
        (FUSED, "-odcn_bandwidth_limit=100mbit", "one process sends nothing"),
        (MARKED, "-odcn_bandwidth_burst=lots", "burst must be a size"),
        (MARKED, "--dcn-bandwidth-limit=100mbit", "needs a link to shape"),
    ],
    ids=["sim", "bad burst", "no link"],
)
def test_a_run_that_cannot_be_throttled_does_not_start(run, suite, option, message):
    result = run(suite, option)
    assert result.ret == pytest.ExitCode.USAGE_ERROR
    assert message in result.stderr.str()
