"""Ray as a launcher, on a real cluster of three nodes. It all runs in a namespace with only loopback."""

import json
import os
import select
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from harness.launch.dcn.namespaces import private_namespace

HERE = Path(__file__).parent
PATIENCE = 600
SUITE = """
import os, pathlib, signal, time
import psutil

def test_before(spmd, topology):
    assert (spmd.size, topology.slices) == (2, 2)

def test_worker_is_killed(spmd):
    if spmd.rank == 1:
        worker = next(one for one in psutil.Process().parents() if one.name().startswith("ray::"))
        worker.kill()
        time.sleep(100)
    spmd.world.agree("wait for the victim")

def test_after(spmd):
    spmd.world.agree("a new world works")

def test_until_interrupted(spmd):
    pathlib.Path("waiting").touch()
    time.sleep(100)
"""


class CutOff:
    """Runs Python in the namespace, with Ray's files in a folder of its own."""

    def __init__(self, namespace, folder):
        self._enter = namespace.enter
        inherited = {
            name: value for name, value in os.environ.items() if not name.startswith(("PYTEST_", "RAY_"))
        }
        self._env = inherited | {
            "HOME": folder,
            "RAY_TMPDIR": folder,
            "RAY_USAGE_STATS_ENABLED": "0",
            "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",  # stops Ray from probing for its own address
            "UCX_TLS": "self,sm",
            "PYTEST_ADDOPTS": "-pno:hypothesispytest -pno:cacheprovider",
        }

    @contextmanager
    def start(self, *args, cwd=None, stderr=subprocess.PIPE):
        pipe, argv = subprocess.PIPE, [*self._enter, sys.executable, *map(str, args)]
        with subprocess.Popen(
            argv, env=self._env, cwd=cwd, stdin=pipe, stdout=pipe, stderr=stderr, text=True
        ) as job:
            try:
                yield job
            finally:
                job.kill()

    def run(self, *args, cwd=None):
        with self.start(*args, cwd=cwd) as job:
            stdout, stderr = job.communicate(timeout=PATIENCE)
        return subprocess.CompletedProcess(args, job.returncode, stdout, stderr)


class Cluster:
    def __init__(self, server):
        self._server = server
        self.address = self._answer()
        self.test = ("-m", "harness", "test", "--launcher", "ray", "--address", self.address, "--slices", 2)

    def held_groups(self):
        print(file=self._server.stdin, flush=True)
        return self._answer()

    def _answer(self):
        assert select.select([self._server.stdout], [], [], PATIENCE)[0]
        return json.loads(self._server.stdout.readline())


@pytest.fixture(scope="module")
def cut_off():
    # Ray's socket paths must be short, which pytest's folders aren't.
    with private_namespace() as namespace, tempfile.TemporaryDirectory(dir="/tmp") as folder:
        yield CutOff(namespace, folder)


@pytest.fixture(scope="module")
def cluster(cut_off):
    with cut_off.start(HERE / "ray_cluster.py", stderr=None) as server:
        yield Cluster(server)
        server.communicate(timeout=PATIENCE)


@pytest.fixture(scope="module")
def seen(cut_off, cluster):
    done = cut_off.run(HERE / "ray_reservations.py", cluster.address)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_the_arithmetic_of_topologies_is_rays(cut_off):
    done = cut_off.run(HERE / "ray_topologies.py")
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) > 250


def test_an_address_where_nothing_listens_is_refused_at_once(cut_off):
    done = cut_off.run("-m", "harness", "test", "--launcher", "ray", "--address", "127.0.0.1:1", "-n", 2)
    assert done.returncode == 2
    assert "no Ray cluster answers at 127.0.0.1:1" in done.stderr


def test_with_no_cluster_one_is_started_for_the_run(cut_off):
    bench = ("-m", "harness", "bench", "collectives", "--launcher", "ray", "-n", 2, "--slices", 2)
    done = cut_off.run(*bench, "--backend", "gloo", "--bytes", "4K", "--json")
    assert done.returncode == 0, done.stderr
    assert [(row["bytes"], row["wrong"]) for row in json.loads(done.stdout)["rows"]] == [(4096, 0)]


def test_the_default_is_a_group_a_slice_and_a_bundle_a_host(seen):
    assert seen["a bundle a host"] == {
        "groups": 2,
        "held": ["CREATED", "CREATED"],
        "hosts": 3,
        "bundles": [[0, 1, [0]], [0, 1, [1]], [1, 2, [2, 3]]],
        "in their slice": True,
    }
    assert seen["a task runs in its bundle"]


def test_a_topology_brings_its_bundles(seen):
    assert seen["a topology's bundles"]["bundles"] == [[0, 1, [0]], [0, 1, [1]], [1, 1, [2]], [1, 1, [3]]]


def test_reserving_is_all_or_nothing(seen):
    assert "could not reserve 1 of 2 slice(s) in 2 s" in seen["half fits"]
    assert "slice 0 needs 1 bundle(s) of slice_0=0.001,CPU=2" in seen["half fits"]
    assert seen["after half fits"] == seen["after success"] == seen["after an exception"] == []


@pytest.mark.long
def test_the_pipeline_matrix_passes(cut_off, cluster):
    suites = [HERE.parent / "multidevice" / name for name in ("test_pipeline.py", "test_slices.py")]
    done = cut_off.run(*cluster.test, "-n", 4, "--backend", "ucc", "--json", *suites)
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout)["counts"] == {"passed": 568 + 3}
    assert done.stderr.count("571 passed") == 1
    assert cluster.held_groups() == []


def test_a_killed_worker_costs_one_test_and_ctrl_c_releases_the_groups(cut_off, cluster, tmp_path):
    (tmp_path / "test_suite.py").write_text(SUITE)
    with cut_off.start(*cluster.test, "-n", 2, "--json", cwd=tmp_path) as job:
        deadline = time.monotonic() + PATIENCE
        while not (tmp_path / "waiting").exists() and job.poll() is None and time.monotonic() < deadline:
            time.sleep(0.1)
        held = cluster.held_groups()
        job.send_signal(signal.SIGINT)
        stdout, stderr = job.communicate(timeout=PATIENCE)
    tests = {test["id"].partition("::")[2]: test for test in json.loads(stdout)["tests"]}
    outcomes = {name: test["outcome"] for name, test in tests.items()}
    assert outcomes == {"test_before": "passed", "test_worker_is_killed": "failed", "test_after": "passed"}, (
        stderr
    )
    assert "the Ray worker of rank 1 (slice 1" in tests["test_worker_is_killed"]["message"]
    assert job.returncode == pytest.ExitCode.INTERRUPTED
    assert (held, cluster.held_groups()) == (["CREATED", "CREATED"], [])
