"""With no launcher, this plugin has each test that needs real ranks run on ranks that it starts.

The ranks' reports are logged here, so every other plugin sees an ordinary test. Where this process has
fixtures to tear down or a test has begun on sim, the test also passes through pytest's three phases here, and
each phase's report is replaced by the ranks'.
"""

import os
import re
from collections.abc import Generator, Sequence
from typing import TYPE_CHECKING, Any

import pytest

from harness.errors import UsageError
from harness.plugin.features.fixtures import NEEDS_RANKS, pairs_of_run
from harness.plugin.ranks import selection
from harness.plugin.ranks.coverage import ending_before_coverage

if TYPE_CHECKING:
    from harness.plugin.ranks.workers import Workers

_SPMD_TEST = re.compile(rb"def (\w+)\([^)]*\bspmd\b")
_TORCH_IMPORT = re.compile(rb"^\s*(?:from|import) (torch\.(?!testing)[\w.]+)", re.MULTILINE)
_DESELECTING_OPTIONS = ("keyword", "markexpr", "deselect", "lf", "collectonly", "showfixtures")


def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    is_simulated = selection.named(config, "backend") == ["sim"] or config.getoption("setupplan", False)
    if not selection.is_rank(config) and not is_simulated:
        config.pluginmanager.register(Dispatcher(config), "harness-dispatcher")


class Dispatcher:
    """The plugin that sends tests to the ranks, and puts their reports in the place of its own."""

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._size = config, selection.rank_count(config)
        self._workers: Workers | None = None
        self._env = dict(os.environ)
        self._always_skipped: set[pytest.Item] = set()
        self._following: pytest.Item | None = None
        #: Whether only pytest and this plugin run tests. Another, such as one that reruns, needs the phases.
        self._has_usual_protocol = False
        #: The ranks' reports of the running test, for the phases that are still to come here.
        self._reports: dict[str, dict[str, Any]] = {}

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector: pytest.Collector) -> None:
        """Let the fork server import torch while this process does, if a file is about to need ranks."""
        config = self._config
        if self._workers or not isinstance(collector, pytest.Module) or hasattr(config, "workerinput"):
            return
        if any(config.getoption(name, None) for name in _DESELECTING_OPTIONS) or not collector.path.is_file():
            return
        source = collector.path.read_bytes()
        if b"spmd" not in source or b"environ" in source:  # it may set variables that torch reads on import
            return
        tests = {name.decode() for name in _SPMD_TEST.findall(source)}
        chosen = {arg.partition("[")[0].rpartition("::")[2] for arg in config.args if "::" in arg}
        if tests & chosen if chosen else tests:
            self._env = dict(os.environ)
            self._start([name.decode() for name in _TORCH_IMPORT.findall(source)])

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        # A skip mark that a conftest adds later may be for want of ranks.
        if selection.uses_fixtures(item) and item.get_closest_marker("skip"):
            self._always_skipped.add(item)

    def pytest_collection_finish(self) -> None:
        if self._workers is None:
            self._env = dict(os.environ)  # before any fixture can change it
        # The conftests are all loaded now, and this plugin's wrappers must be outside theirs.
        self._config.pluginmanager.unregister(self)
        self._config.pluginmanager.register(self, "harness-dispatcher")
        protocols = self._config.hook.pytest_runtest_protocol.get_hookimpls()
        self._has_usual_protocol = sum(not (one.wrapper or one.hookwrapper) for one in protocols) == 2

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtestloop(self, session: pytest.Session) -> Generator[None, object, object]:
        return (yield from ending_before_coverage(session, lambda: self._finish(session)))

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """Leave out the three empty phases where they have no use, since they cost as much as a rank's."""
        self._following = nextitem
        ends_no_scope = nextitem is not None and nextitem.parent is item.parent
        if not (self._workers and self._has_usual_protocol and ends_no_scope and self._is_for_ranks(item)):
            return None
        hook, place = item.ihook, {"nodeid": item.nodeid, "location": item.location}
        hook.pytest_runtest_logstart(**place)
        for phase, packed in self._run(item).items():
            hook.pytest_runtest_logreport(report=self._unpack(item, packed, phase))
        hook.pytest_runtest_logfinish(**place)
        return True

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> None:
        self._reports = {}
        if self._is_for_ranks(item):
            self._reports = self._run(item)
            pytest.skip("the ranks have run it")

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_call(self) -> None:
        if self._reports:
            pytest.skip("the ranks have run it")

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_setup")
    def pytest_runtest_setup_on_sim(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        try:
            return (yield)
        except pytest.skip.Exception:
            if item.stash.get(NEEDS_RANKS, False):
                self._reports = self._run(item)
            raise

    @pytest.hookimpl(wrapper=True, specname="pytest_runtest_call")
    def pytest_runtest_call_on_sim(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        try:
            return (yield)
        except pytest.skip.Exception:
            if item.stash.get(NEEDS_RANKS, False):
                reports = self._run(item)
                setup = reports.pop("setup")  # here, that phase is over
                self._reports = reports | ({} if setup["outcome"] == "passed" else {"call": setup})
            raise

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_teardown(self, nextitem: pytest.Item | None) -> Generator[None]:
        __tracebackhide__ = True
        try:
            return (yield)
        finally:
            if self._workers and (failure := self._workers.release(nextitem)):
                self._reports["teardown"] = failure

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, pytest.TestReport, Any]:
        own = yield
        theirs = self._reports.pop(own.when, None)
        if theirs is None or (own.when == "teardown" and own.failed):
            return own
        return self._unpack(item, theirs, own.when)

    def _is_for_ranks(self, item: pytest.Item) -> bool:
        """A test that its marks rule out stays here, to be skipped or refused without starting ranks."""
        pair = selection.pair_of(item)
        if item in self._always_skipped or not (selection.uses(item, "spmd") or (pair and pair[1] != "sim")):
            return False
        try:
            return selection.why_too_small(item, self._size) is None
        except UsageError:
            return False

    def _unpack(self, item: pytest.Item, packed: dict[str, Any], phase: str) -> Any:
        from harness.plugin.ranks.journal import unpack_report

        place = {"nodeid": item.nodeid, "location": item.location, "when": phase}
        return unpack_report(self._config, packed | place)

    def _start(self, preload: Sequence[str] = ()) -> "Workers":
        from harness.plugin.ranks.workers import Workers

        self._workers = Workers(self._config, self._env, preload)
        self._config.add_cleanup(self._workers.close)
        return self._workers

    def _run(self, item: pytest.Item) -> dict[str, dict[str, Any]]:
        item.stash[NEEDS_RANKS] = False
        if self._config.pluginmanager.has_plugin("timeout"):  # the ranks have timers of their own
            self._config.hook.pytest_timeout_cancel_timer(item=item)
        workers = self._workers or self._start()
        if not workers.files:
            workers.files = {one.path for one in item.session.items if selection.uses_fixtures(one)}
            workers.pairs = pairs_of_run(self._config)
        return workers.run(item, self._following)

    def _finish(self, session: pytest.Session) -> bool:
        if self._workers:
            self._workers.finish(session)
        return self._workers is not None
