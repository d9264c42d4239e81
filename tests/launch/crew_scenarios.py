"""Two ranks and their workers go through failures. Each rank prints what it saw."""

import json
import os
import signal
import time

import psutil

from harness.errors import HarnessError
from harness.executors.nvfuser.crew import Crew
from harness.world.connect import current_world

world = current_world()
crew = Crew(world, gpu=world.local_rank)
seen = {name: crew.run(name, os.getenv, name) for name in ("RANK", "WORLD_SIZE", "OMPI_COMM_WORLD_RANK")}
seen["port"] = crew.run("port", os.getenv, "NVFUSER_MASTER_PORT")
STUCK = (time.sleep, 3600)
for name, jobs, deadline in (
    ("crash", [STUCK, (signal.raise_signal, signal.SIGSEGV)], 200),
    ("stuck", [(abs, 1), STUCK], 1),
):
    before = crew.run("pid", os.getpid)
    try:
        crew.run(name, *jobs[world.rank], deadline=deadline)
    except HarnessError as error:
        seen[name] = f"{type(error).__name__}: {error}"
    seen[f"alive after {name}"] = psutil.pid_exists(before)
seen["afterwards"] = crew.run("go on", abs, -world.rank)
everything = world.allgather("report", json.dumps(seen).encode())
if world.rank == 0:
    print(json.dumps([json.loads(one) for one in everything]))
