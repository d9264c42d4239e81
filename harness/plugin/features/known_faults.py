"""Known faults of the system under test as strict xfails."""

from collections.abc import Generator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from harness.errors import ExecutorError, HarnessError, UsageError
from harness.plugin.features.outcomes import multidevice_of

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice
    from harness.known_faults.faults import KnownFault

_HELP = "your own list of the executors' known faults, in place of the built-in one"


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.getgroup("fusion-harness").addoption("--harness-known-faults", metavar="FILE", help=_HELP)
    parser.addini("harness_known_faults", _HELP)


def pytest_collection_modifyitems(config: pytest.Config) -> None:
    if path := _own_list(config):
        from harness.known_faults.faults import known_faults

        try:
            known_faults(path)
        except UsageError as error:
            raise pytest.UsageError(f"--harness-known-faults: {error}") from None


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    multidevice = multidevice_of(item)
    if multidevice is None or item.config.getoption("runxfail", False):
        return (yield)
    from harness.known_faults.faults import known_faults

    name, version = multidevice.executor, multidevice.system.version
    listed = [fault for fault in known_faults(_own_list(item.config)) if name in fault.executors]
    faults = [fault for fault in listed if fault.applies_to(name, version())]
    try:
        result = yield
    except HarnessError as error:
        if fault := _explanation(faults, multidevice, item.nodeid, error):
            expected = pytest.xfail.Exception(f"{fault.id}: {fault.summary}")
            expected.is_shared_verdict = not isinstance(error, ExecutorError)  # type: ignore[attr-defined]
            raise expected from error
        raise
    if all(outcome.error is None for outcome in multidevice.outcomes):
        fusions = [outcome.fusion for outcome in multidevice.outcomes if outcome.fusion]
        if fixed := [fault.id for fault in faults if fault.must_show_in(item.nodeid, fusions)]:
            pytest.fail(
                f"[XPASS(strict)] {name} {version()} doesn't show the known fault {fixed[0]}. If it is "
                "fixed, end its range of versions, or give a list without it to --harness-known-faults",
                pytrace=False,
            )
    return result


def _explanation(
    faults: list["KnownFault"], multidevice: "Multidevice", test_id: str, error: HarnessError
) -> "KnownFault | None":
    from harness.known_faults.faults import explanation

    outcomes = multidevice.outcomes
    fusion = next((outcome.fusion for outcome in outcomes if outcome.error is error), None)
    if fusion is None:
        return None
    count = len(outcomes)
    try:
        return explanation(faults, fusion, error, multidevice.execute_and_validate, test_id)
    finally:
        del outcomes[count:]  # the runs that confirm a cause are no cases of the test


def _own_list(config: pytest.Config) -> Path | None:
    if given := config.getoption("harness_known_faults"):
        return config.invocation_params.dir / str(given)
    given = config.getini("harness_known_faults")
    return (config.inipath.parent if config.inipath else config.rootpath) / str(given) if given else None
