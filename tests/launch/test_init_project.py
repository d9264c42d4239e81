"""The tests that `fusion-harness init` writes pass under plain pytest, and can fail."""

import subprocess

from tests.launch.runs import HARNESS, PATIENCE, command, run


def test_they_pass_and_the_training_test_catches_a_missing_allreduce(tmp_path):
    subprocess.run([*HARNESS, "init"], cwd=tmp_path, check=True, capture_output=True, timeout=PATIENCE)
    tests = tmp_path / "tests" / "multidevice"
    text = (tests / "test_training.py").read_text().replace("DistributedDataParallel(model)", "model")
    (tests / "test_unreduced.py").write_text(text.replace("test_data_parallel_training", "test_unreduced"))
    report = run(command("pytest", ranks=4), tmp_path)
    unreduced = report.cases.pop("test_unreduced")
    assert list(report.outcomes.values()) == ["passed"] * 3, report
    assert unreduced.outcome == "failure" and "ValidationError" in unreduced.text
