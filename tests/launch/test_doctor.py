"""`fusion-harness doctor`, on this machine as it is and with things broken."""

import json

import pytest

from tests.launch.runs import HARNESS, HAS_UCC, run

BAD_EXECUTORS = """
import ctypes, time
from harness import Executor
class Hangs(Executor):
    @classmethod
    def why_unavailable(cls): time.sleep(1000)
class Crashes(Executor):
    @classmethod
    def why_unavailable(cls): ctypes.string_at(0)
"""


def doctor(folder, *args, env=None):
    report = run([*HARNESS, "doctor", "--json", *args], folder, env)
    data = json.loads(report.output)
    findings = {one["name"]: one for kind in ("launchers", "backends", "executors") for one in data[kind]}
    return report.status, data, findings


def test_every_backend_is_tried_and_each_gap_has_a_remedy(tmp_path):
    from harness.backends.names import backend_names

    status, data, findings = doctor(tmp_path)
    assert (status, data["ok"]) == (0, True)
    assert [one["name"] for one in data["backends"]] == list(backend_names())
    assert {findings[name]["status"] for name in ("mpirun", "local", "sim", "mpi", "gloo")} == {"ok"}
    assert findings["ucc"]["status"] == ("ok" if HAS_UCC else "missing")
    assert (findings["nccl"]["status"] == "missing") == (len(data["gpus"]) < 2)
    assert findings["native"]["status"] == "found"
    assert data["versions"]["torch"]
    for one in findings.values():
        assert bool(one["remedy"]) == (one["status"] == "missing")


def test_a_hang_a_crash_and_a_missing_library_are_findings(tmp_path):
    (tmp_path / "bad.py").write_text(BAD_EXECUTORS)
    args = ["-n1", "--timeout=5", "--backend=ucc", "--executor=bad:Hangs,bad:Crashes"]
    status, data, findings = doctor(tmp_path, *args, env={"FUSION_HARNESS_LIBUCC": str(tmp_path / "none.so")})
    assert (status, data["ok"]) == (1, False)
    assert findings["bad:Hangs"]["detail"] == "no answer within 5 s"
    assert "SIGSEGV" in findings["bad:Crashes"]["detail"]
    assert findings["ucc"]["status"] == "missing"
    assert findings["ucc"]["remedy"]


@pytest.mark.parametrize("flag", ["--backend=pigeon", "--executor=pigeon", "--timeout=0", "-n0"])
def test_bad_usage(flag, tmp_path):
    report = run([*HARNESS, "doctor", flag], tmp_path)
    assert (report.status, report.output[:10]) == (2, "UsageError")
