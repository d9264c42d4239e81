"""What the harness adds to each passing test, and to a pytest run that doesn't use it.

    ci/env python benchmarks/bookkeeping.py [--ranks 4] [--tests 2000] [--repeats 5]

The tests are empty, and the clock runs from a barrier in the first to a barrier in the last. The baseline is
pytest-mpi on the same ranks, which exchanges nothing between tests.
"""

import argparse
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SUITE = """
import time
from pathlib import Path
import pytest
from mpi4py import MPI

pytestmark = pytest.mark.mpi
started = []

def test_start():
    MPI.COMM_WORLD.Barrier()
    started.append(time.perf_counter())

@pytest.mark.parametrize("n", range({tests}))
def test_empty(n):
    pass

def test_end():
    MPI.COMM_WORLD.Barrier()
    if MPI.COMM_WORLD.rank == 0:
        Path("seconds").write_text(str(time.perf_counter() - started[0]))
"""
PYTEST = [sys.executable, "-m", "pytest", "-q"]
PLUGIN_OFF = "-pno:fusion_harness"


def seconds_to_run(command: list[str], folder: Path) -> float:
    started = time.perf_counter()
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
    if result.returncode:
        sys.exit(f"{' '.join(command)} failed:\n{result.stdout}{result.stderr}")
    return time.perf_counter() - started


def compare(title: str, samples: dict[str, list[float]]) -> None:
    """In milliseconds. The first row is the baseline."""
    baseline = statistics.median(next(iter(samples.values())))
    print(f"\n{title:<28}{'median':>8}{'range':>18}{'added':>8}")
    for name, values in samples.items():
        median, spread = statistics.median(values), f"{min(values):.2f} to {max(values):.2f}"
        print(f"{name:<28}{median:8.2f}{spread:>18}{median - baseline:8.2f}", flush=True)


def per_test(folder: Path, ranks: int, tests: int, repeats: int) -> dict[str, list[float]]:
    (folder / "test_empty.py").write_text(SUITE.format(tests=tests))
    mpirun = ["mpirun", "-np", str(ranks), *PYTEST]
    commands = {
        "pytest-mpi": [*mpirun, "--with-mpi", PLUGIN_OFF],
        "harness, under mpirun": mpirun,
        "fusion-harness test": [sys.executable, "-m", "harness", "test", "-n", str(ranks), "-q"],
    }
    samples: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(repeats):
        for name, command in commands.items():
            seconds_to_run([*command, "test_empty.py"], folder)
            samples[name].append(1000 * float((folder / "seconds").read_text()) / tests)
    return samples


def unused(folder: Path, repeats: int) -> dict[str, list[float]]:
    (folder / "test_plain.py").write_text("def test_plain():\n    pass\n")
    commands = {"plugin off": [*PYTEST, PLUGIN_OFF], "plugin on": PYTEST}
    samples: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(repeats):
        for name, command in commands.items():
            samples[name].append(1000 * seconds_to_run([*command, "test_plain.py"], folder))
    return samples


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--ranks", type=int, default=4)
    parser.add_argument("--tests", type=int, default=2000)
    parser.add_argument("--repeats", type=int, default=5)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        compare(
            f"ms per test, {args.ranks} ranks", per_test(Path(folder), args.ranks, args.tests, args.repeats)
        )
        compare("ms per ordinary run", unused(Path(folder), 4 * args.repeats))


if __name__ == "__main__":
    main()
