"""Known faults of the system under test as strict xfails, and the flag that records them."""

import argparse
import os
from collections.abc import Generator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from harness.errors import ExecutorError, HarnessError, UsageError
from harness.plugin.features.outcomes import multidevice_of

if TYPE_CHECKING:
    from harness.checks.outcomes import Outcome
    from harness.fixtures.multidevice import Multidevice
    from harness.known_faults.expectations import Expectations
    from harness.known_faults.reading import FaultList
    from harness.known_faults.records import RecordedCase
    from harness.known_faults.verdicts import KnownFaultCheck

_HELP = "your own list of the executors' known faults, in place of the built-in one"
_RECORD_FLAG = "--harness-record-faults"
#: Observations travel as properties of a test, since those are merged over the ranks that a crash spares.
_PROPERTY = "harness known fault "
_own_list = pytest.StashKey["FaultList"]()
_expectations = pytest.StashKey[dict[tuple[str, str], "Expectations"]]()


class _RecordOption(argparse.Action):
    """A rank that doesn't report loses `harness_record_faults`, but must still know the list."""

    def __call__(self, parser: Any, namespace: Any, value: Any, option_string: Any = None) -> None:
        namespace.harness_record_faults = namespace.harness_is_recording = value


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fusion-harness")
    group.addoption("--harness-known-faults", metavar="FILE", help=_HELP)
    group.addoption(
        _RECORD_FLAG,
        metavar="FILE",
        action=_RecordOption,
        help="record the cases that the executors fail in FILE, a list for --harness-known-faults",
    )
    parser.addini("harness_known_faults", _HELP)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("harness_record_faults") is not None:
        if config.getoption("runxfail", False):
            raise pytest.UsageError(f"--runxfail ignores known faults, so it doesn't go with {_RECORD_FLAG}")
        config.pluginmanager.register(_Recorder(), "harness-known-faults-recorder")


def pytest_collection_modifyitems(config: pytest.Config) -> None:
    try:
        _list_of(config)
    except UsageError as error:
        flag = _RECORD_FLAG if _is_recording(config) else "--harness-known-faults"
        raise pytest.UsageError(f"{flag}: {error}") from None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    multidevice = multidevice_of(item)
    if multidevice is None or item.config.getoption("runxfail", False):
        return (yield)
    try:
        result = yield
    except (HarnessError, pytest.skip.Exception, pytest.xfail.Exception) as error:
        _settle(item, multidevice, error)
        raise
    _settle(item, multidevice, None)
    return result


def _settle(item: pytest.Item, multidevice: "Multidevice", error: BaseException | None) -> None:
    """Raises an xfail if `error` is expected, or a failure if a recorded case has passed."""
    __tracebackhide__ = True
    from harness.known_faults.faults import kind_of
    from harness.known_faults.verdicts import KnownFaultCheck

    expected = _expected_of(item.config, multidevice)
    check = KnownFaultCheck(
        expected, multidevice.system, multidevice.execute_and_validate, item.nodeid, _name_of(item)
    )
    count = len(multidevice.outcomes)
    met = [outcome for outcome in multidevice.outcomes if outcome.fusion is not None]
    failed = next((one for one in met if one.error is error and kind_of(error)), None)
    surprise = None
    try:
        if _is_recording(item.config):
            reason = _observe(item, multidevice, check, met, failed, has_ended_well=error is None)
        else:
            reason = check.excuse(failed) if failed else None
            surprise = check.surprise(met, has_ended_well=error is None)
    finally:
        del multidevice.outcomes[count:]  # the runs that confirm a cause are no cases of the test
    if surprise and (reason or not isinstance(error, HarnessError)):
        raise pytest.fail.Exception(f"[XPASS(strict)] {surprise}", pytrace=False) from None
    if reason:
        xfail = pytest.xfail.Exception(reason)
        has_crashed = isinstance(error, ExecutorError) or check.has_crashed_again
        xfail.is_shared_verdict = not has_crashed  # type: ignore[attr-defined]
        raise xfail from error


def _observe(
    item: pytest.Item,
    multidevice: "Multidevice",
    check: "KnownFaultCheck",
    met: list["Outcome"],
    failed: "Outcome | None",
    has_ended_well: bool,
) -> str | None:
    """Puts what became of each case on the test's report. Returns the reason for its xfail, if it failed."""
    from harness.known_faults.recording import Observation

    seen: list[RecordedCase] = [
        replace(case, failure=()) for case in check.no_longer_failing(met, has_ended_well)
    ]
    seen += check.passes(met)
    seen += [check.observe(failed)] if failed else []
    for case in seen:
        observation = Observation(
            multidevice.executor, multidevice.backend, multidevice.system.version(), case
        )
        name = f"{_PROPERTY}{case.case}{', failed' * bool(case.failure)}"
        item.user_properties.append((name, observation.to_json()))
    return check.reason(seen[-1]) if failed else None


class _Recorder:
    """Collects every test's observations, and writes the list at the end of the run."""

    def __init__(self) -> None:
        self._observations: list[str] = []
        self._lines: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.when == "call":
            self._observations += [str(one) for name, one in report.user_properties if _is_ours(name)]

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        config = session.config
        if config.getoption("harness_record_faults") is None or hasattr(config, "workerinput"):
            return
        status = pytest.ExitCode.TESTS_FAILED
        if not self._observations:
            self._lines = ["nothing was recorded, since no test ran a fusion"]
        else:
            from harness.known_faults.recording import Observation, record

            path = _from_shell(config, config.getoption("harness_record_faults"))
            try:
                summary = record(path, [Observation.from_json(text) for text in self._observations])
                self._lines = [*summary.lines, f"written to {path}; use it with --harness-known-faults"]
                status = pytest.ExitCode.OK if summary.is_consistent else status
            except UsageError as error:
                self._lines, status = [f"nothing was recorded: {error}"], pytest.ExitCode.USAGE_ERROR
        session.exitstatus = session.exitstatus or status

    def pytest_terminal_summary(self, terminalreporter: "pytest.TerminalReporter") -> None:
        if self._lines:
            terminalreporter.write_sep("-", "fusion-harness: known faults recorded")
            terminalreporter.write_line("\n".join(self._lines))


def _name_of(item: pytest.Item) -> str:
    """The test's id without its folder, executor and backend, which may differ from one run to the next."""
    pair = "-".join(getattr(getattr(item, "callspec", None), "params", {}).get("multidevice", ()))
    name = item.nodeid.partition("::")[2].replace(f"[{pair}]", "", 1).replace(f"[{pair}-", "[", 1)
    return f"{item.path.name}::{name}"


def _is_ours(name: object) -> bool:
    return isinstance(name, str) and name.startswith(_PROPERTY)


def _is_recording(config: pytest.Config) -> bool:
    return hasattr(config.option, "harness_is_recording")


def _expected_of(config: pytest.Config, multidevice: "Multidevice") -> "Expectations":
    from harness.known_faults.expectations import expectations_of

    known, pair = config.stash.setdefault(_expectations, {}), (multidevice.executor, multidevice.backend)
    if pair not in known:
        known[pair] = expectations_of(_list_of(config), *pair, multidevice.system.version())
    return known[pair]


def _list_of(config: pytest.Config) -> "FaultList | None":
    """The user's own list, or None for the built-in one."""
    if _own_list not in config.stash:
        if _is_recording(config):
            from harness.known_faults.recording import list_to_record

            config.stash[_own_list] = list_to_record(_from_shell(config, config.option.harness_is_recording))
        elif path := _path_of_list(config):
            from harness.known_faults.reading import read_list

            config.stash[_own_list] = read_list(path)
    return config.stash.get(_own_list, None)


def _path_of_list(config: pytest.Config) -> Path | None:
    if given := config.getoption("harness_known_faults"):
        return _from_shell(config, given)
    given = config.getini("harness_known_faults")
    return (config.inipath.parent if config.inipath else config.rootpath) / str(given) if given else None


def _from_shell(config: pytest.Config, given: str) -> Path:
    return config.invocation_params.dir / os.path.expanduser(given)
