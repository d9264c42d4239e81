"""This plugin provides the `slices` mark, the `topology` fixture, plans in levels, and the DCN limit."""

import os
from collections.abc import Generator
from contextlib import ExitStack
from typing import TYPE_CHECKING

import pytest

from harness.errors import UsageError
from harness.plugin.ranks import selection
from harness.world.identity import detect_identity
from harness.world.slices import SLICES_VARIABLE, THROTTLE_HELP, running_topology

if TYPE_CHECKING:
    from harness.layout.topology import Topology

_header = pytest.StashKey[list[str]]()


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fusion-harness")
    slices_help = "how many equal slices the ranks form. Default: as many as --slices made, or 1"
    group.addoption("--harness-slices", metavar="S", type=int, help=slices_help)
    for name, text in THROTTLE_HELP.items():
        group.addoption(f"--dcn-bandwidth-{name}", metavar=name.upper(), help=text)
        parser.addini(f"dcn_bandwidth_{name}", text, default="")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "slices(n): skip this test unless the ranks form at least n slices")
    config.addinivalue_line("markers", "flat_allreduce: in a run with slices, don't plan this test in levels")


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Only a process that is about to run tests shapes a link."""
    header = config.stash[_header] = []
    try:
        has_ranks = any(map(selection.is_multidevice, items))
        if has_ranks and (found := _topology(config)).slices > 1:
            header.append(f"{found.slices} slices of {found.chips} rank(s)")
        if items and not config.getoption("collectonly") and (rule := _throttle(config, items)):
            header.append(f"DCN limited to {rule}")
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None


def pytest_report_collectionfinish(config: pytest.Config) -> list[str]:
    header = config.stash.get(_header, [])
    return [f"fusion-harness: {'; '.join(header)}"] if header else []


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    for mark in item.iter_markers("slices"):
        values = [*mark.args, *mark.kwargs.values()]
        if len(values) != 1 or mark.kwargs.keys() - {"n"} or type(values[0]) is not int or values[0] < 1:
            raise UsageError("the slices mark takes one argument, a whole number of 1 or more: slices(2)")
        if (wanted := values[0]) > (present := _topology(item.config).slices):
            reason = (
                f"needs {wanted} slices, but the ranks form {present}: "
                f"run `fusion-harness test --slices {wanted}`, or pytest with --harness-slices {wanted}"
            )
            selection.skip(item, reason)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    has_slices = item.config.getoption("harness_slices") is not None or SLICES_VARIABLE in os.environ
    if not has_slices or not selection.uses_fixtures(item) or (found := _topology(item.config)).slices == 1:
        return (yield)
    from harness.compiler.traffic import planning_for

    with planning_for(found, levels=item.get_closest_marker("flat_allreduce") is None):
        return (yield)


@pytest.fixture
def topology(request: pytest.FixtureRequest) -> "Topology":
    """The slices of this run. `topology.mesh()` is their hybrid mesh."""
    return _topology(request.config)


def _topology(config: pytest.Config) -> "Topology":
    size, backends = detect_identity().size, selection.named(config, "backend") or ["sim"]
    if size == 1 and ("sim" in backends or not selection.is_rank(config)):
        size = selection.rank_count(config)
    return running_topology(size, config.getoption("harness_slices"))


def _throttle(config: pytest.Config, items: list[pytest.Item]) -> str | None:
    """Shape the link until the session ends. A flag wins over its ini option, even an empty one."""
    settings = {}
    for name in THROTTLE_HELP:
        flag = config.getoption(f"dcn_bandwidth_{name}")
        settings[name] = config.getini(f"dcn_bandwidth_{name}") if flag is None else flag
    if not any(settings.values()):
        return None
    from harness.launch.dcn.throttle import Throttle

    throttle = Throttle.parse(**settings)
    if throttle is None:
        return None
    if not (
        throttle.interface
        or config.getoption("dcn_bandwidth_limit")
        or any(map(selection.is_multidevice, items))
    ):
        return None  # An ini option is no reason to refuse a project's unit tests.
    if detect_identity().size == 1 and any(map(selection.uses_fixtures, items)):
        raise UsageError(
            "one process sends nothing that a DCN limit could slow: run `fusion-harness test --slices 2`, "
            "or turn the limit off with --dcn-bandwidth-limit="
        )
    stack = ExitStack()
    config.add_cleanup(stack.close)
    return str(stack.enter_context(throttle.applied()))
