"""This module is the one way to call a function on new ranks. `RankPool` builds on it to call many."""

import json
import pkgutil
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager
from typing import Any

from harness.errors import ClusterError, HarnessError, UnavailableError, print_error
from harness.launch.launchers import Launcher
from harness.launch.run import Job, start
from harness.launch.tagged_lines import TaggedLines
from harness.process.processes import describe_status
from harness.world.connect import current_world

_TAG = "fusion-harness-result "


def start_call(
    function: str, *arguments: Any, ranks: int, launcher: Launcher | None = None
) -> AbstractContextManager[Job]:
    """Start ranks that each call `function`, named as `module:name`, with JSON-able `arguments`."""
    return start([sys.executable, "-m", __name__, function, json.dumps(arguments)], ranks, launcher=launcher)


def call_on_ranks(
    generator: str, *arguments: Any, ranks: int, launcher: Launcher | None = None
) -> Iterator[Any]:
    """Yield the JSON objects that `generator` yields on rank 0, as they come, from any host."""
    results = TaggedLines(_TAG)
    said: dict[str, None] = {}  # every rank makes the same complaint, and once is enough
    with start_call(generator, *arguments, ranks=ranks, launcher=launcher) as job:
        for stream, line in job.lines():
            text, result = results.read(line) if stream == "stdout" else (line, None)
            said[text] = None
            if result is not None:
                yield result
    if job.status:
        kind = UnavailableError if job.status == 2 else ClusterError
        raise kind(f"a rank {describe_status(job.status)}\n{''.join(said).rstrip()}")
    results.close()
    sys.stderr.write("".join(said))


def _main(name: str, arguments: str) -> int:
    try:
        for result in pkgutil.resolve_name(name)(*json.loads(arguments)) or ():
            if current_world().rank == 0:
                print(_TAG + json.dumps(result), flush=True)
    except HarnessError as error:
        current_world().announce_failure()
        return print_error(error)
    return 0


if __name__ == "__main__":
    sys.exit(_main(*sys.argv[1:]))
