"""`throttle_dcn` on an interface that the user names. Every one here is in a namespace that the test made."""

import json
import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from harness.launch.dcn.namespaces import private_namespace
from harness.launch.dcn.programs import find_tool

PATIENCE = 120
#: Holds the limit until a line arrives, and then raises if that line says so.
LOOP = """
import json, sys
from harness import throttle_dcn
with throttle_dcn(**json.loads(sys.argv[1])):
    print("shaped", flush=True)
    assert input() == ""
"""


class Host:
    """A namespace with one interface, `wan`, that leads nowhere."""

    def __init__(self, namespace):
        self.enter = namespace.enter
        namespace.configure("link add name wan type veth peer name far", "link set dev wan up")

    def tc(self, command):
        return subprocess.check_output([*self.enter, find_tool("tc"), *command.split()], timeout=PATIENCE)

    def rules(self, interface="wan"):
        qdiscs = json.loads(self.tc(f"-j qdisc show dev {interface}"))
        return [(one["kind"], one["options"].get("rate")) for one in qdiscs if one["handle"] != "0:"]

    @contextmanager
    def loop(self, env=None, **settings):
        settings = {"limit": "100mbit", "interface": "wan"} | settings
        argv, pipe = [*self.enter, sys.executable, "-c", LOOP, json.dumps(settings)], subprocess.PIPE
        with subprocess.Popen(argv, stdin=pipe, stdout=pipe, stderr=pipe, text=True, env=env) as process:
            try:
                process.is_shaped = process.stdout.readline() == "shaped\n"
                yield process
            finally:
                process.kill()

    def refusal(self, env=None, **settings):
        with self.loop(env, **settings) as process:
            assert not process.is_shaped
            return process.communicate(timeout=PATIENCE)[1]


@pytest.fixture
def host():
    with private_namespace() as namespace:
        yield Host(namespace)


@pytest.mark.parametrize(("line", "status"), [("\n", 0), ("raise\n", 1)])
def test_the_rule_lasts_for_the_block(host, line, status):
    with host.loop() as process:
        assert host.rules() == [("tbf", 12_500_000)]
        process.communicate(line, PATIENCE)
    assert (process.returncode, host.rules()) == (status, [])


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL], ids=str)
def test_nothing_stays_behind_after_a_signal(host, number):
    with host.loop() as process:
        assert host.rules()
        process.send_signal(number)
        process.wait(PATIENCE)
    # A process that can unwind removes the rule before it ends. Otherwise that follows at once.
    deadline = time.monotonic() + (PATIENCE if number in (signal.SIGHUP, signal.SIGKILL) else 0)
    while host.rules() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert host.rules() == []


def test_with_no_limit_nothing_is_touched(host):
    with host.loop(limit="", burst="10mb") as process:
        assert (process.is_shaped, host.rules()) == (True, [])


def test_ranks_of_one_host_share_the_rule_until_the_last_leaves(host):
    with host.loop() as first, host.loop() as second:
        assert "already being shaped at 100 Mbit/s" in host.refusal(limit="1gbit")
        first.communicate("\n", PATIENCE)
        assert host.rules() == [("tbf", 12_500_000)]
        second.communicate("\n", PATIENCE)
    assert (first.returncode, second.returncode, host.rules()) == (0, 0, [])


def test_an_existing_qdisc_is_refused_and_kept(host):
    host.tc("qdisc add dev wan root tbf rate 8mbit burst 32kb latency 1s")
    assert "wan already has a qdisc (tbf" in host.refusal()
    assert host.rules() == [("tbf", 1_000_000)]


def test_a_qdisc_that_took_the_place_of_ours_is_kept_and_reported(host):
    with host.loop() as process:
        host.tc("qdisc replace dev wan root handle 1: tbf rate 8mbit burst 32kb latency 1s")
        assert "no longer in place" in process.communicate("\n", PATIENCE)[1]
    assert host.rules() == [("tbf", 1_000_000)]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"interface": None}, "None is chosen for you"),
        ({"interface": "wan; true"}, "no network interface 'wan; true'; choose from lo"),
        ({"interface": "lo", "burst": "32kb"}, "would stall lo"),
    ],
)
def test_bad_settings(host, settings, message):
    assert message in host.refusal(**settings)
    assert host.rules() == host.rules("lo") == []


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (None, "no `tc` on PATH: install iproute2"),
        ("echo 'Operation not permitted' >&2; exit 2", "failed: Operation not permitted\nShaping needs"),
        ("echo []", "reading it back shows no such rule"),
    ],
    ids=["missing", "failing", "doing nothing"],
)
def test_a_tc_that_does_not_work_is_an_error(host, tmp_path, script, message):
    if script:
        (tmp_path / "tc").write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / "tc").chmod(0o755)
    assert message in host.refusal(os.environ | {"PATH": str(tmp_path)})


def test_a_rule_goes_when_the_rank_that_held_it_crashes(host, tmp_path):
    (tmp_path / "pytest.ini").write_text(
        "[pytest]\ndcn_bandwidth_limit = 8mbit\ndcn_bandwidth_interface = wan\n"
    )
    (tmp_path / "test_it.py").write_text(
        "import os, subprocess, pytest\n"
        "@pytest.mark.mpi\n"
        "def test_crash():\n"
        f"    assert b'rate 8Mbit' in subprocess.check_output([{find_tool('tc')!r}, 'qdisc'])\n"
        "    os.abort()\n"
    )
    argv = [
        *host.enter,
        sys.executable,
        "-m",
        "harness",
        "test",
        "-n2",
        "--launcher=local",
        "-pno:hypothesispytest",
    ]
    done = subprocess.run(argv, cwd=tmp_path, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, "SIGABRT" in done.stdout) == (1, True), done.stdout + done.stderr
    deadline = time.monotonic() + PATIENCE
    while host.rules() and time.monotonic() < deadline:
        time.sleep(0.02)
    assert host.rules() == []


def test_a_backend_that_goes_round_the_named_interface_is_refused(host):
    bench = "bench collectives -n2 --backend=gloo --dcn-bandwidth-limit=100mbit --dcn-bandwidth-interface=wan"
    argv = [*host.enter, sys.executable, "-m", "harness", *bench.split()]
    done = subprocess.run(argv, capture_output=True, text=True, timeout=PATIENCE)
    assert (done.returncode, done.stdout, host.rules()) == (2, "", [])
    assert done.stderr.count("backend gloo goes round the limit on wan") == 1
