"""A worker is a rank that plain pytest has started. It runs the tests that it is sent, one at a time.

Each line from the controller is JSON. The first lists the files worth collecting, each later one is a
`Request`, and the last is null. Rank 0 answers through its journal.
"""

import json
import warnings
from collections.abc import Generator
from pathlib import Path
from typing import Any, NamedTuple

import pytest

from harness.plugin import pytest_internals
from harness.plugin.ranks.collection import merge_errors
from harness.plugin.ranks.journal import Event, Journal, pack_report, pack_warning
from harness.plugin.ranks.lockstep import Lockstep


class Request(NamedTuple):
    """One test for the ranks to run."""

    test: str
    #: The controller's next test, and how many collectors it shares with this one. Their fixtures stay.
    following: str | None
    shared: int
    #: Whether to leave the test out, and only tear down the fixtures that may not stay.
    only_tear_down: bool = False


def key_of(item: pytest.Item) -> str:
    """Return what the controller and the ranks both call a test. pytest-xdist may change its id."""
    return f"{item.parent.nodeid if item.parent else ''}::{item.name}"


class Worker:
    """The plugin that takes the place of pytest's loop over the tests. Only rank 0 has a `journal`."""

    def __init__(self, config: pytest.Config, descriptor: int, journal: Journal | None) -> None:
        self._config, self._journal = config, journal
        self._requests = open(descriptor, "rb", closefd=False)  # noqa: SIM115 - lives as long as the process
        self._files = {Path(name) for name in json.loads(self._requests.readline())}
        self._items: dict[str, pytest.Item] = {}
        self._only_tears_down = False

    def agree_on_tests(self, lockstep: Lockstep, errors: list[Event]) -> None:
        """Tell the controller which tests every rank has, and what went wrong in collecting."""

        def tell(entries: list[Event]) -> None:
            tests = set.intersection(*(set(entry["tests"]) for entry in entries))
            self._write("collected", tests=list(tests), errors=merge_errors(entries))

        self._lockstep = lockstep
        lockstep.exchange("(has collected)", {"tests": list(self._items), "errors": errors}, tell)

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        return True if collection_path.is_file() and collection_path not in self._files else None

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        self._items[key_of(item)] = item

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtestloop(self) -> bool:
        self._lockstep.idle()
        while fields := json.loads(self._requests.readline() or "null"):
            request = Request(*fields)
            item, self._only_tears_down = self._items[request.test], request.only_tear_down
            following: Any = request.following and self._items.get(request.following)
            if request.following and not following:  # its file was not worth collecting
                following = item.listchain()[request.shared - 1]
            self._config.hook.pytest_runtest_protocol(item=item, nextitem=following)
            self._lockstep.idle()
            self._write("done", flush=True, properties=pytest_internals.suite_properties(self._config))
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool:
        # The controller logs the reports and decides on reruns. An editor's plugin must hear of a test once.
        pytest_internals.run_without_logging(item, nextitem)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self) -> None:
        if self._only_tears_down:
            pytest.skip("only its teardown is wanted")

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        report = yield
        if self._journal:
            self._write("report", flush=not report.passed, report=pack_report(self._config, report))
        return report

    def pytest_warning_recorded(
        self, warning_message: warnings.WarningMessage, when: str, nodeid: str
    ) -> None:
        if when == "runtest":  # the controller has had its own from collecting
            self._write("warning", warning=pack_warning(warning_message, when, nodeid))

    def _write(self, kind: str, flush: bool = False, **fields: object) -> None:
        if self._journal:
            self._journal.write(kind, **fields)
            if flush:
                self._journal.flush()
