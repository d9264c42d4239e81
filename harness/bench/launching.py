"""Starting the ranks of a sweep, and reading their rows as they come."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict

from harness.bench.rows import ROW_TAG, Row
from harness.bench.sweep import Sweep
from harness.errors import ClusterError, UnavailableError
from harness.launch.launchers import Launcher
from harness.launch.run import start


def launch_sweep(sweep: Sweep, ranks: int, launcher: Launcher) -> Iterator[Row]:
    command = [sys.executable, "-m", "harness.bench.collectives", json.dumps(asdict(sweep))]
    said: dict[str, None] = {}  # every rank makes the same complaint, and once is enough
    with start(command, ranks, launcher=launcher) as job:
        for _, line in job.lines():
            before, _, row = line.partition(ROW_TAG)
            said[before] = None
            if row:
                yield Row(**json.loads(row))
    text = "".join(said)
    if job.status:
        kind = UnavailableError if job.status == 2 else ClusterError
        raise kind(f"the ranks exited with status {job.status}\n{text.rstrip()}")
    sys.stderr.write(text)
