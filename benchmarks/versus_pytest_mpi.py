"""Runs the same faulty tests with pytest-mpi and with the harness, and prints what came of each as a table.

    ci/env python benchmarks/versus_pytest_mpi.py [--ranks 4] [--patience 40]

The tests use only mpi4py and the `mpi` mark. Each file has a passing test, the faulty one, and another
passing one. A run that outlasts the patience counts as a hang and gets SIGTERM, as CI would send.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

SUITE = """
import ctypes, os, time
import pytest
from mpi4py import MPI

pytestmark = pytest.mark.mpi
comm = MPI.COMM_WORLD

def test_before():
    comm.Barrier()

def test_faulty():
    {body}

def test_after():
    comm.Barrier()
"""
FAULTS = {
    "rank 1 fails, with no collective": "assert comm.rank != 1",
    "rank 1 raises before a collective": "assert comm.rank != 1; comm.allreduce(1)",
    "rank 1 skips": "comm.rank != 1 or pytest.skip('no')",
    "rank 1 sleeps": "comm.rank != 1 or time.sleep(1000)",
    "rank 1 segfaults": "comm.rank != 1 or ctypes.string_at(0)",
    "rank 1 exits with 0": "comm.rank != 1 or os._exit(0)",
}


def describe_junit(path: Path) -> str:
    try:
        cases = list(ElementTree.parse(path).iter("testcase"))
    except (OSError, ElementTree.ParseError):
        return "no readable JUnit"
    failed = sum(case.find("failure") is not None for case in cases)
    return f"JUnit: {len(cases)} tests, {failed} failed"


def describe_run(command: list[str], body: str, patience: float) -> str:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "test_it.py").write_text(SUITE.format(body=body))
        argv = [*command, "-q", "--color=no", "--junitxml=junit.xml"]
        with subprocess.Popen(
            argv, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        ) as job:
            try:
                output = job.communicate(timeout=patience)[0]
                ending = f"exit {job.returncode}"
            except subprocess.TimeoutExpired:
                job.terminate()
                output, ending = job.communicate(timeout=60)[0], "**hangs**"
        summaries = len(re.findall(r"(?:passed|failed|skipped) in [\d.]+s", output))
        noun = "summary" if summaries == 1 else "summaries"
        return f"{ending}; {summaries} {noun}; {describe_junit(folder / 'junit.xml')}"


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--ranks", type=int, default=4)
    parser.add_argument("--patience", type=float, default=40)
    args = parser.parse_args()
    mpirun = ["mpirun", "-np", str(args.ranks), sys.executable, "-m", "pytest"]
    limit = f"--rank-timeout={args.patience / 3:g}"
    commands = {
        "pytest-mpi": [*mpirun, "--with-mpi", "-pno:fusion_harness"],
        "harness, under `mpirun`": [*mpirun, limit],
        "`fusion-harness test`": [sys.executable, "-m", "harness", "test", "-n", str(args.ranks), limit],
    }
    print(f"| fault | {' | '.join(commands)} |\n|{'---|' * (len(commands) + 1)}")
    for fault, body in FAULTS.items():
        cells = [describe_run(command, body, args.patience) for command in commands.values()]
        print(f"| {fault} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
