"""The workers that run nvFuser on GPUs, with plain functions for jobs."""

import json
import sys
from pathlib import Path

from harness.launch.run import launch


def test_a_crash_or_a_hang_on_one_rank_ends_the_job_on_all():
    done = launch(
        [sys.executable, str(Path(__file__).with_name("worker_group_scenarios.py"))], 2, timeout=300
    )
    assert done.status == 0, done.stdout + done.stderr
    ranks = json.loads(done.stdout.splitlines()[-1])
    assert ranks[0]["port"] == ranks[1]["port"]
    for rank, seen in enumerate(ranks):
        assert (seen["RANK"], seen["WORLD_SIZE"], seen["OMPI_COMM_WORLD_RANK"]) == (str(rank), "2", None)
        assert seen["crash"].startswith("ExecutorError")
        assert "SIGSEGV" in seen["crash"]
        assert seen["crash"].endswith("\n  on rank 1")
        assert seen["stuck"] == "DeadlineError: stuck: nvFuser was stuck for 1 s on rank 1, and was killed"
        assert seen["one refuses"] == "RefusedError: no\n  on rank 1"
        assert seen["all refuse"] == "RefusedError: no\n  on ranks 0, 1"
        assert (seen["alive after one refuses"], seen["alive after all refuse"]) == (False, True)
        assert (seen["alive after crash"], seen["alive after stuck"], seen["afterwards"]) == (
            False,
            False,
            rank,
        )
