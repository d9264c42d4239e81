"""This module limits the time of a test that runs in one process, where there is no watchdog."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

import pytest


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Fail the test if the block takes too long. This does nothing where another plugin has the alarm."""
    is_main = threading.current_thread() is threading.main_thread()
    if not seconds or not is_main or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL:
        yield
        return

    def expire(*_: object) -> None:
        __tracebackhide__ = True
        pytest.fail(f"the test was stuck for longer than {seconds:g} s (--rank-timeout)")

    signal.signal(signal.SIGALRM, expire)
    signal.setitimer(signal.ITIMER_REAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, signal.SIG_DFL)
