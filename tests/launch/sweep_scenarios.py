"""A script for test_op_checks.py. It runs several sweeps, and pays once for loading the op database."""

import json
import os
import runpy
import signal
from pathlib import Path

import torch
from torch.distributed.tensor import DTensor, Partial
from typer.testing import CliRunner

from harness.checks.context import CheckContext
from harness.cli import build_app
from harness.errors import UsageError
from harness.sweep import scheduler, worker
from harness.sweep.database import all_ops
from harness.world.connect import current_world

CONV = "nn.functional.conv1d"


def sweep(*arguments):
    result = CliRunner().invoke(build_app(), ["sweep", "--json", *arguments], catch_exceptions=False)
    return {"status": result.exit_code, **json.loads(result.stdout)}


def plant(name, misbehave):
    """Only the processes that play the ranks get this op, since they are forked from this one."""

    def op(x):
        if isinstance(x, DTensor) and x.placements == (Partial("max"),) and x.device_mesh.size() == 2:
            return misbehave(x)
        return real(x)

    real = all_ops()[name].info.op
    all_ops()[name].info.op = op


def spin(_):
    while True:
        pass


def shows_its_fault(path):
    world = current_world()
    CheckContext(world, torch.device("cpu")).init_process_group()
    try:
        runpy.run_path(path)
        shown = b""
    except AssertionError:
        shown = b"shown"
    return any(world.allgather("share the outcome", shown))


class SharedPool(scheduler.RankPool):
    """Keeps one set of real ranks for all the sweeps."""

    real = None

    def __new__(cls, ranks, *args, **kwargs):
        if ranks and not cls.real:
            cls.real = super().__new__(cls)
            super().__init__(cls.real, ranks, *args, **{**kwargs, "tick": tuple})
        return cls.real if ranks else super().__new__(cls)

    def __init__(self, ranks, *args, **kwargs):
        if not ranks:
            super().__init__(ranks, *args, **kwargs)

    def close(self):
        if self is not SharedPool.real or not self._connections:
            super().close()


def main():
    from tests.launch.sweep_scenarios import shows_its_fault

    scheduler.RankPool, worker.CPU_SECONDS_FOR_A_CASE = SharedPool, 1.5
    plant("sin", lambda _: os.kill(os.getpid(), signal.SIGSEGV))
    plant("cos", spin)
    plant("tan", lambda x: x + 1)
    found, two = {}, ["-n", "2", "--cases", "40", "--jobs", "1"]
    found["conv"] = sweep(
        *two, "--op", CONV, "--op", "topk", "--record", "base.json", "--report", "page.html"
    )
    scripts = [entry["reproducer"] for entry in found["conv"]["wrong"]]
    found["shown"] = [SharedPool.real.call(shows_its_fault, path, seconds=120) for path in scripts]
    found["wrong"] = sweep("-n", "2", "--cases", "12", "--op", CONV, "--out", "other")
    found["unchanged"] = sweep(*two, "--op", CONV, "--baseline", "base.json", "--out", "other")
    hard = ["--op=rand_like", "--op=empty_like", "--op=linalg.eigh", "--op=floor"]
    found["first part"] = sweep(*two, *hard, "--minutes", "0.0001")
    found["rest"] = sweep(*two, *hard)
    found["planted"] = sweep("-n", "2", "--cases", "60", "--op=sin", "--op=cos", "--op=tan")
    found["compiled"] = sweep("-n", "2", "--cases", "2", "--op=mm", "--compile", "--compiler=aot_eager")
    try:
        sweep("--op", "conv1d")
    except UsageError as error:
        found["unknown"] = str(error)
    SharedPool.real.kill()
    Path("found.json").write_text(json.dumps(found))


if __name__ == "__main__":
    main()
