import json
import subprocess
import sys


def test_autotune_starts_ranks_and_times_each_grid_on_each_backend(tmp_path):
    command = [sys.executable, "-m", "harness", "autotune", "--shape", "8,12,10", "-n", "2", "--rounds", "1"]
    done = subprocess.run([*command, "--json"], cwd=tmp_path, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr
    data = json.loads(done.stdout)
    timed = {(tuple(row["grid"]), row["backend"]) for row in data["timings"]}
    assert timed >= {(grid, backend) for grid in [(1, 2), (2, 1)] for backend in ("mpi", "ucc", "gloo")}
    assert data["best"]["seconds"] == min(row["seconds"] for row in data["timings"])
    assert data["best"]["mesh"] == {(1, 2): [[0, 1]], (2, 1): [[0], [1]]}[tuple(data["best"]["grid"])]
