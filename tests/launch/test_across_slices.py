"""Slices on one machine: real namespaces, real links and a real limit."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from harness.backends.libucc import load
from harness.errors import UnavailableError

ROOT = Path(__file__).parents[2]
HARNESS = (sys.executable, "-m", "harness")
#: Prints this rank's network namespace and the rules in it.
LOOK = """
import json, os, subprocess
from harness.launch.dcn.programs import find_tool

def test_look(topology):
    qdiscs = json.loads(subprocess.check_output([find_tool("tc"), "-j", "qdisc"]))
    shaped = {one["dev"]: one["options"]["rate"] for one in qdiscs if one["kind"] == "tbf"}
    with open(f"rank{os.environ['RANK']}.json", "w") as file:
        json.dump([os.readlink("/proc/self/ns/net"), shaped, topology.slices], file)
"""


def run(*argv, cwd=ROOT, env=None):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}
    inherited["PYTEST_ADDOPTS"] = "-pno:hypothesispytest -pno:cacheprovider"
    argv = list(map(str, argv))
    return subprocess.run(
        argv, cwd=cwd, env=inherited | (env or {}), capture_output=True, text=True, timeout=900
    )


def working_backends():
    try:
        load()
    except UnavailableError:
        return ["gloo"]
    return ["ucc", "gloo"]


def without_privilege():
    """Root keeps its files, but can do no more with the network than any user."""
    return ["setpriv", "--bounding-set=-sys_admin,-net_admin"] if os.geteuid() == 0 else []


def test_each_slice_has_a_namespace_and_only_its_link_is_shaped_without_root(tmp_path):
    (tmp_path / "pytest.ini").write_text("[pytest]\ndcn_bandwidth_limit = 8mbit\n")
    (tmp_path / "test_look.py").write_text("import pytest\npytestmark = pytest.mark.mpi\n" + LOOK)
    done = run(*without_privilege(), *HARNESS, "test", "-n4", "--slices=2", cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "2 slices of 2 rank(s); DCN limited to 8 Mbit/s on dcn0" in done.stdout
    namespaces, *rest = zip(
        *(json.loads((tmp_path / f"rank{rank}.json").read_text()) for rank in range(4)), strict=True
    )
    assert rest == [({"dcn0": 1_000_000},) * 4, (2,) * 4]
    assert namespaces[0] == namespaces[1] != namespaces[2] == namespaces[3]
    assert os.readlink("/proc/self/ns/net") not in namespaces


@pytest.mark.parametrize(
    ("tool", "message"),
    [("unshare", "allow user namespaces"), ("ip", "veth and bridge"), ("tc", "sch_tbf")],
)
def test_where_a_tool_is_refused_nothing_runs_and_the_remedy_is_given(tmp_path, tool, message):
    (tmp_path / tool).write_text("#!/bin/sh\necho 'Operation not permitted' >&2\nexit 1\n")
    (tmp_path / tool).chmod(0o755)
    env = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = run(*HARNESS, "test", "--slices=2", "--dcn-bandwidth-limit=100mbit", cwd=tmp_path, env=env)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Operation not permitted" in done.stderr
    assert message in done.stderr


@pytest.mark.long
def test_the_pipeline_matrix_passes_across_throttled_slices():
    suites = [f"tests/multidevice/test_{name}.py" for name in ("pipeline", "slices")]
    flags = ["-n4", "--slices=2", "--dcn-bandwidth-limit=100mbit", f"--backend={working_backends()[0]}"]
    done = run(*HARNESS, "test", *flags, "--json", *suites)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["counts"] == {"passed": 568 + 3}


def test_the_benchmark_stays_under_the_limit_and_so_fails_a_gate_above_it(tmp_path):
    """A busy machine can only be slower, so the lower bound is left to the benchmark itself."""
    flags = ["-n2", "--slices=2", "--dcn-bandwidth-limit=400mbit", "--bytes=8MiB", "--rounds=3"]
    done = run(*HARNESS, "bench", "collectives", *flags, "--min-busbw=420mbit", "--json")
    rows = json.loads(done.stdout)["rows"]
    assert [(row["backend"], row["collective"], row["bytes"], row["wrong"]) for row in rows] == [
        (backend, "allreduce", 8 * 2**20, 0) for backend in working_backends()
    ]
    for row in rows:
        assert row["busbw"] == row["algbw"] == row["bytes"] / row["seconds"] <= 1.05 * 50e6
    assert (done.returncode, done.stderr.count("below --min-busbw 420 Mbit/s")) == (1, len(rows))


def test_the_links_counters_agree_with_the_estimate_for_flat_and_levels():
    flags = ["--backend=gloo", "--bytes=4MiB", "--limit=1gbit", "--rounds=1", "--json"]
    done = run(sys.executable, "benchmarks/levels.py", *flags)
    assert done.returncode == 0, done.stderr
    rows = json.loads(done.stdout)["rows"]
    assert [row["estimated_dcn_bytes"] for row in rows] == [12 * 2**20, 8 * 2**20]
    for row in rows:  # The rest is packet headers.
        assert 1 <= row["dcn_bytes"] / row["estimated_dcn_bytes"] < 1.15


@pytest.mark.skipif(not shutil.which("mpirun"), reason="needs mpirun")
def test_under_mpirun_the_benchmark_uses_those_ranks_and_checks_every_collective():
    flags = ["--backend=mpi", "--collective=all", "--bytes=1000", "--rounds=1", "--min-busbw=1kbit"]
    done = run("mpirun", "-np", 3, *HARNESS, "bench", "collectives", *flags)
    assert done.returncode == 0, done.stderr
    rows = [line.split() for line in done.stdout.splitlines() if not line.startswith("#")]
    assert [(row[0] in ("996", "1000"), row[-1]) for row in rows] == [(True, "0")] * 9
