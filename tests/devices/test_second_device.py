"""The suites on a second device type, which has values and autograd's own thread. It is no GPU."""

from pathlib import Path

from tests.launch import runs

ROOT = Path(__file__).parents[2]
FLAGS = ("-ptests.devices.second_device", "-pno:cacheprovider", "-m", "not wide")


def run(argv, files, keywords, folder):
    paths = [ROOT / "tests" / name for name in files]
    done = runs.run([*argv, *FLAGS, *paths, "-k", keywords], folder, {"PYTHONPATH": str(ROOT)})
    assert set(done.outcomes.values()) <= {"passed", "skipped"}, done.output
    return done


def test_every_kind_of_op_on_sim(tmp_path):
    files = [f"multidevice/test_{name}.py" for name in ("ops", "transformer_ops", "shipped_faults", "pencil")]
    keywords = "not (gradcheck or autotune or test_pencil.py) or test_pencil.py and gradient-2x2"
    done = run([*runs.PYTEST, *runs.ARGS, "--harness-backend=sim"], files, keywords, tmp_path)
    assert done.status == 0, done.output
    assert list(done.outcomes.values()).count("passed") > 100
    assert "1 not expressible, torch multiplies integer matrices only on the CPU" in done.output


def test_autograd_and_the_checks_on_real_ranks_are_no_gpu_run(tmp_path):
    files = [f"multidevice/test_{name}.py" for name in ("autograd", "spmd", "verdict", "backends")]
    argv = [*runs.command("mpirun", 4), "--harness-backend=gloo", "--harness-require-gpu"]
    keywords = "not test_backends.py or keeps_a_nan or 16_bit or complex64 or bool"
    done = run(argv, ["devices/second_device_traits.py", *files], keywords, tmp_path)
    assert set(done.outcomes.values()) == {"passed"}
    assert len(done.cases) > 30
    assert done.status == 1
    assert "no test ran on a GPU" in done.output
