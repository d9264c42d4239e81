import json
import subprocess
import sys

from tests.launch.runs import HAS_UCC


def test_autotune_starts_ranks_and_times_each_grid_on_each_backend(tmp_path):
    command = [sys.executable, "-m", "harness", "autotune", "--shape", "8,12,10", "-n", "2", "--rounds", "1"]
    done = subprocess.run([*command, "--json"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    data = json.loads(done.stdout)
    backends = ["mpi", "gloo", *["ucc"] * HAS_UCC]
    timed = {(tuple(row["grid"]), row["backend"]) for row in data["timings"]}
    assert timed >= {(grid, backend) for grid in [(1, 2), (2, 1)] for backend in backends}
    assert all(0 < data["best"]["seconds"] <= row["seconds"] for row in data["timings"])
    assert data["best"]["mesh"] == {(1, 2): [[0, 1]], (2, 1): [[0], [1]]}[tuple(data["best"]["grid"])]
