"""This module is one rank of `fusion-harness check`: it runs the script as torchrun would.

    python -m harness.torch_dist.calls.script FOLDER SCRIPT ARGS...

Each rank keeps its last calls in FOLDER as it goes, and leaves its result there when it ends.
"""

import atexit
import ctypes
import json
import mmap
import os
import runpy
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.errors import ClusterError, PeerFailedError
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.sites import LIBRARY, owner_of
from harness.torch_dist.calls.switch import check_with
from harness.watchdog.status import RankStatus
from harness.world.connect import current_world


def read_result(folder: Path, rank: int) -> dict[str, Any] | None:
    """Return a rank's `calls`, `misuse` and `error`, or None if it didn't come to its end."""
    with suppress(OSError, ValueError):
        return dict(json.loads((folder / f"{rank}.json").read_text()))
    return None


def read_last_calls(folder: Path, rank: int) -> list[str]:
    """Return a rank's last calls, however it ended."""
    with suppress(OSError, ValueError):
        return RankStatus.from_buffer_copy((folder / f"{rank}.status").read_bytes()).last_calls()
    return []


class _Run:
    def __init__(self, folder: Path) -> None:
        self._folder, self._process = folder, os.getpid()
        self._world = current_world()
        self._world.timeout = None  # the command keeps the deadline
        self._checker = Checker(self._world)
        with (folder / f"{self._world.rank}.status").open("w+b") as file:
            file.truncate(ctypes.sizeof(RankStatus))
            self._world.observer = RankStatus.from_buffer(mmap.mmap(file.fileno(), 0))

    def run(self, script: str, args: list[str]) -> None:
        rank, size = str(self._world.rank), str(self._world.size)
        torchrun = {"GROUP_RANK": "0", "GROUP_WORLD_SIZE": "1", "ROLE_RANK": rank, "ROLE_WORLD_SIZE": size}
        os.environ.update(
            torchrun, ROLE_NAME="default", TORCHELASTIC_RUN_ID="none", TORCHELASTIC_RESTART_COUNT="0"
        )
        sys.argv, sys.path[0] = [script, *args], os.path.dirname(os.path.realpath(script))
        self._checker.begin_turn()
        check_with(self._checker)
        # The script's threads and exit handlers may still make calls, and this handler runs after them.
        atexit.register(self._end, None)
        try:
            self._globals = runpy.run_path(script, run_name="__main__")
        except BaseException as error:
            if os.getpid() != self._process or (isinstance(error, SystemExit) and not error.code):
                raise
            self._end(error)
            os._exit(0)  # the result says what happened, and the script's threads might never end

    def _end(self, error: BaseException | None) -> None:
        if os.getpid() != self._process:
            return
        checker = self._checker
        try:
            failure = checker.end_turn(error)
        except Exception as late:
            failure, error = None, late
        is_own = error is not None and failure is None and not isinstance(error, PeerFailedError)
        misuse = checker.misuse if checker.misuse and checker.misuse.reporter == checker.rank else None
        result = {
            "calls": checker.call_count,
            "misuse": misuse and misuse.as_data(),
            "error": _describe(error) if error is not None and is_own else None,
            "is_cut_off": not is_own and (failure is not None or error is not None),
        }
        (self._folder / f"{checker.rank}.json").write_text(json.dumps(result))
        sys.stdout.flush()
        sys.stderr.flush()
        check_with(None)
        with suppress(ClusterError):
            self._world.end_round(
                "(has run the script)"
            )  # until then, the others may need this rank's answers
        self._world.abandon()


def _describe(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return f"exited with {error.code!r}"
    frames = error.__traceback__
    while frames is not None and frames.tb_next and owner_of(frames.tb_frame.f_code.co_filename)[0] < LIBRARY:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()


if __name__ == "__main__":
    _Run(Path(sys.argv[1])).run(sys.argv[2], sys.argv[3:])
