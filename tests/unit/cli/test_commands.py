"""`run`, `explain` and `init`, in this process."""

import json
from pathlib import Path

import pytest

CASES = Path(__file__).parents[3] / "examples" / "cases"
GATHER, REGRID = str(CASES / "gather.case.yaml"), str(CASES / "regrid.case.yaml")
FORGETFUL = """
from harness import Execution
from harness.executors.native.executor import NativeExecutor

class RowMajor(NativeExecutor):
    name = "row-major"

    def compile_for_checking(self, fusion):
        run = super().compile_for_checking(fusion)
        print("noise")

        def row_major(inputs):
            return Execution({rank: [t.contiguous()] for rank, (t,) in run(inputs).shards.items()})

        return row_major

class Choosy(NativeExecutor):
    def why_inexpressible(self, fusion):
        return "it has no meshes"
"""


def test_run_passes(command):
    assert command("run", REGRID)[:2] == (0, "native on sim, 4 ranks: passed\n")


def test_run_reports_wrong_strides_as_json_and_nothing_else(command, tmp_path):
    (tmp_path / "forgetful.py").write_text(FORGETFUL)
    (tmp_path / "tall.case.yaml").write_text(Path(REGRID).read_text().replace("[4, 6, 5]", "[8, 6, 5]"))
    status, out, _ = command("run", "tall.case.yaml", "--executor", "forgetful:RowMajor", "--json")
    (run,) = json.loads(out)["runs"]
    assert (status, run["result"], run["kind"]) == (1, "wrong", "strides")


def test_a_run_that_checked_nothing_is_not_green(command, tmp_path):
    (tmp_path / "choosy.py").write_text(FORGETFUL)
    status, out, _ = command("run", GATHER, "--executor", "choosy:Choosy")
    assert status == 2 and "it has no meshes" in out


def test_a_refusal_is_no_wrong_answer(command):
    status, out, _ = command("run", GATHER, "--no-reorder", "--json")
    assert (status, json.loads(out)["runs"][0]["result"]) == (1, "refused")


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["missing.case.yaml"], "No such file"),
        ([GATHER, "-n", "2"], "needs 4 ranks, but -n gives it 2"),
        ([GATHER, "--backend", "smoke"], "unknown backend 'smoke'"),
        ([GATHER, "--executor", "magic"], "unknown executor 'magic'"),
        ([GATHER, "--executor", "dtensor", "--backend", "sim"], "goes only with gloo, nccl"),
        ([GATHER, "--pass", "json:JSONDecoder"], "must be a subclass of harness.Pass"),
        ([GATHER, "--atol", "inf"], "must be a finite number"),
    ],
)
def test_bad_usage_exits_with_2(command, args, message):
    status, out, err = command("run", *args)
    assert (status, out) == (2, "") and message in err


def test_explain_shows_each_pass(command):
    status, out, _ = command("explain", GATHER)
    titles = [line for line in out.splitlines() if line.startswith("== after")]
    passes = ["PropagateShardingsPass", "DecomposeReshardingsPass", "ReorderShardedAxisPass"]
    assert (status, titles) == (0, [f"== after {name}" for name in passes])


def test_explain_as_json(command):
    data = json.loads(command("explain", GATHER, "--json")[1])
    assert data["collectives"] == [{"kind": "gather", "team": [1, 0, 2, 3], "root": 3}]
    assert (data["copies"], data["findings"], data["bytes_moved"]) == (1, [], 240)


def test_explain_says_what_would_comply(command):
    status, out, _ = command("explain", GATHER, "--no-reorder")
    assert status == 1 and "allocation (1, 0, 2) would" in out
