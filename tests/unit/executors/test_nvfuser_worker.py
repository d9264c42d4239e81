"""The children that hold nvFuser, here with jobs that need none."""

import os
import signal
import time

import pytest

from harness import ExecutorError, RefusedError
from harness.executors.nvfuser.worker import Worker, call_in_fork


def test_a_fork_gives_its_result_or_its_error():
    def refuse():
        raise RefusedError("no such fusion")

    assert call_in_fork(os.getppid) == os.getpid()
    with pytest.raises(RefusedError, match="no such fusion"):
        call_in_fork(refuse)
    with pytest.raises(ExecutorError, match="ZeroDivisionError"):
        call_in_fork(lambda: 1 / 0)


def test_a_fork_that_dies_is_reported_with_its_last_words():
    def die():
        os.write(2, b"double free\n")
        signal.raise_signal(signal.SIGKILL)

    with pytest.raises(ExecutorError, match=r"(?s)killed by SIGKILL.*\| double free"):
        call_in_fork(die)


def test_a_worker_has_its_own_environment_and_is_killed_when_late():
    worker = Worker(lambda: os.environ | {"ONLY_IN_THE_WORKER": "1"})
    assert worker.call(os.getenv, "ONLY_IN_THE_WORKER") == "1"
    pid = worker.call(os.getpid)
    call_in_fork(worker.stop)
    assert worker.call(os.getpid) == pid, "a fork stopped its parent's worker"
    with pytest.raises(ExecutorError, match=r"gave no answer in 0\.1 s"):
        worker.call(time.sleep, 600, deadline=0.1)
    with pytest.raises(ProcessLookupError):
        os.kill(pid, 0)
