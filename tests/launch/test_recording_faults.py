"""`--harness-record-faults` where the reports come from other processes."""

import pytest
import yaml

from tests.launch.runs import ARGS, PYTEST, command, run

SUITE = """
import pytest
from harness import DeviceMesh, ExecutorError, Fusion
from harness.executors.native.executor import NativeExecutor

class Crashing(NativeExecutor):
    name = "crashing"

    def compile_for_checking(self, fusion):
        if fusion.outputs[0].op == "neg" and self.world.rank == self.world.size - 1:
            raise ExecutorError("no kernel")
        return self.compile(fusion)

@pytest.mark.parametrize("op", ["neg", "relu"])
def test_op(multidevice, op):
    f = Fusion()
    f.output(getattr(f, op)(f.input((4,), mesh=DeviceMesh([0, 1]), spec="x")))
    multidevice.execute_and_validate(f)
"""


@pytest.mark.parametrize("way", ["pytest", "mpirun", "fusion-harness test", "xdist"])
def test_a_crash_on_the_last_rank_alone_is_recorded(tmp_path, way):
    (tmp_path / "test_crashing.py").write_text(SUITE)
    start = [*PYTEST, *ARGS, "-n1"] if way == "xdist" else [*command(way, ranks=2), "--harness-backend=gloo"]
    flags = ["--harness-executor=test_crashing:Crashing", "--harness-record-faults=known.yaml"]
    report = run([*start, *flags], tmp_path)
    assert (report.status, report.output.count("1 failing cases, 1 new")) == (0, 1), report
    assert sorted(report.outcomes.values()) == ["passed", "xfail"]
    (record,) = yaml.safe_load((tmp_path / "known.yaml").read_text())["recorded"]
    (case,) = record["cases"]
    assert (case["test"], case["failure"]) == ("test_crashing.py::test_op[neg]", "crashed: no kernel")
