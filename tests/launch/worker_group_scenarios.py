"""Two ranks and their workers go through failures. Each rank prints what it saw."""

import json
import os
import signal
import time

import psutil

from harness.errors import HarnessError
from harness.executors.nvfuser.worker_group import WorkerGroup
from harness.world.connect import current_world

world = current_world()
workers = WorkerGroup(world, gpu=world.local_rank)
seen = {name: workers.run(name, os.getenv, name) for name in ("RANK", "WORLD_SIZE", "OMPI_COMM_WORLD_RANK")}
seen["port"] = workers.run("port", os.getenv, "NVFUSER_MASTER_PORT")
STUCK = (time.sleep, 3600)
REFUSE = (exec, "from harness.errors import RefusedError; raise RefusedError('no')")
for name, jobs, deadline in (
    ("crash", [STUCK, (signal.raise_signal, signal.SIGSEGV)], 200),
    ("stuck", [(abs, 1), STUCK], 1),
    ("all refuse", [REFUSE, REFUSE], 200),
    ("one refuses", [(abs, 1), REFUSE], 200),
):
    before = workers.run("pid", os.getpid)
    try:
        workers.run(name, *jobs[world.rank], deadline=deadline)
    except HarnessError as error:
        seen[name] = f"{type(error).__name__}: {error}"
    seen[f"alive after {name}"] = psutil.pid_exists(before)
seen["afterwards"] = workers.run("go on", abs, -world.rank)
everything = world.allgather("report", json.dumps(seen).encode())
if world.rank == 0:
    print(json.dumps([json.loads(one) for one in everything]))
