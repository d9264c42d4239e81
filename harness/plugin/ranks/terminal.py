"""This module connects ranks to the user's terminal: it labels their output, and gives debuggers a prompt.

A rank has no terminal of its own. For each stop of a debugger it borrows the controller's, as descriptors
that come over a Unix socket. The controller lends to one rank at a time.
"""

import os
import socket
import sys
import tempfile
import threading
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

import pytest

from harness.errors import UnavailableError
from harness.plugin import pytest_internals
from harness.watchdog.rank_process import WatchdogChannel

#: A socket's whole path must fit in about 100 bytes.
_LONGEST_FOLDER = 60


@contextmanager
def lending_terminal(keyboard: int, screen: int) -> Iterator[str]:
    """In a controller: lend these descriptors during the block, at the socket whose path it gives."""

    def lend() -> None:
        with suppress(OSError):  # the block has ended
            while True:
                with listener.accept()[0] as borrower, suppress(OSError):
                    socket.send_fds(borrower, [b"."], [keyboard, screen])
                    borrower.recv(1)

    parent = None if len(os.fsencode(tempfile.gettempdir())) <= _LONGEST_FOLDER else "/tmp"
    # Only this user can enter the folder.
    with tempfile.TemporaryDirectory(dir=parent) as folder, socket.socket(socket.AF_UNIX) as listener:
        listener.bind(path := os.path.join(folder, "terminal"))
        listener.listen(socket.SOMAXCONN)
        threading.Thread(target=lend, name="fusion-harness terminal", daemon=True).start()
        try:
            yield path
        finally:
            with suppress(OSError):
                listener.shutdown(socket.SHUT_RDWR)


class Debugger:
    """The plugin that gives a rank's debugger the terminal at `address`, or with none, its launcher's."""

    def __init__(self, config: pytest.Config, rank: int, channel: WatchdogChannel, address: str | None):
        self._config, self._rank, self._status, self._address = config, rank, channel.status, address
        self._own_stdout = os.dup(1)
        self._has_terminal = False
        self._post_mortem = pytest_internals.take_post_mortem(config) if address or rank else None

    def open_post_mortem(self, node: pytest.Item, call: pytest.CallInfo[None], report: object) -> None:
        """Under --pdb, debug this rank's failure. Without a controller, pytest does so on rank 0."""
        if self._post_mortem and self._address:
            with self._terminal():
                previous = pytest_internals.swap_terminal(self._config, sys.stdout)
                try:
                    self._post_mortem(node, call, report)
                finally:
                    pytest_internals.swap_terminal(self._config, previous)

    @pytest.hookimpl(optionalhook=True)
    def pytest_enter_pdb(self, pdb: Any) -> None:
        # A rank that kept the terminal while it stepped over a collective would wait for one that needs it.
        def interaction(*arguments: object) -> object:
            with self._terminal():
                return interact(*arguments)

        self._status.enter_debugger()
        interact, pdb.interaction = pdb.interaction, interaction
        pdb.nosigint = True  # or the watchdog's interrupt would stop in the debugger
        with suppress(AttributeError):  # some debuggers have no plain prompt
            pdb.prompt = f"[rank {self._rank}] {pdb.prompt}"

    @contextmanager
    def _terminal(self) -> Iterator[None]:
        if self._has_terminal:
            yield
            return
        self._status.enter_debugger()
        pytest_internals.stop_capturing(self._config)
        sys.stdout.flush()
        with ExitStack() as stack:
            for descriptor, borrowed in stack.enter_context(self._borrowed()).items():
                stack.enter_context(_replaced(descriptor, borrowed))
            stack.callback(sys.stdout.flush)
            stack.callback(setattr, self, "_has_terminal", False)
            self._has_terminal = True
            yield

    @contextmanager
    def _borrowed(self) -> Iterator[dict[int, int]]:
        if self._address is None:
            yield {1: os.dup(self._own_stdout)}
            return
        with socket.socket(socket.AF_UNIX) as lender:
            try:
                lender.connect(self._address)
            except OSError as error:
                raise UnavailableError(f"a debugger needs ranks on the terminal's host: {error}") from None
            yield dict(enumerate(socket.recv_fds(lender, 1, 2)[1]))


@contextmanager
def _replaced(descriptor: int, replacement: int) -> Iterator[None]:
    saved = os.dup(descriptor)
    os.dup2(replacement, descriptor)
    try:
        yield
    finally:
        if os.path.sameopenfile(descriptor, replacement):  # or else pytest's capture has it again
            os.dup2(saved, descriptor)
        os.close(saved)
        os.close(replacement)


class OutputLabels:
    """The plugin that makes each line of a test's uncaptured output name its rank."""

    def __init__(self, channel: WatchdogChannel) -> None:
        self._stdout, self._stderr = channel.labelled
        sys.__stdout__.reconfigure(line_buffering=True)  # type: ignore[union-attr]

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self) -> Generator[None, object, object]:
        __tracebackhide__ = True
        with self._stdout.redirected(), self._stderr.redirected():
            return (yield)

    pytest_runtest_setup = pytest_runtest_teardown = pytest_make_collect_report = pytest_runtest_call
