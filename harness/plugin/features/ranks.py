"""This plugin makes the ranks of a launcher act as one pytest run, and limits the time of their tests."""

from collections.abc import Generator
from typing import Any

import pytest

from harness.errors import UsageError
from harness.plugin.ranks import selection
from harness.plugin.ranks.timeout import time_limit
from harness.world.identity import detect_identity

_has_started = pytest.StashKey[bool]()
#: The run that is this process's rank. One that a test starts inside it, as pytester does, is no rank.
_outer_runs: list[pytest.Config] = []


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fusion-harness")
    timeout_help = "seconds that a multidevice test may take before its ranks count as stuck; 0 for no limit"
    grace_help = "seconds that the other ranks get to end a test once one has failed; 0 for no limit"
    group.addoption("--rank-timeout", metavar="SECONDS", help=f"{timeout_help} (default: 120)")
    group.addoption("--rank-grace", metavar="SECONDS", help=f"{grace_help} (default: 10)")
    kind: Any = "float" if pytest.version_tuple >= (8, 4) else "string"
    parser.addini("rank_timeout", timeout_help, kind, default=120)
    parser.addini("rank_grace", grace_help, kind, default=10)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> Generator[None]:
    _start(early_config)
    return (yield)


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "rank_timeout(seconds): this test's own --rank-timeout")
    for name in ("rank_timeout", "rank_grace"):
        selection.configured_seconds(config, name)
    _start(config)  # where a conftest has loaded this plugin


def _start(config: pytest.Config) -> None:
    if _has_started in config.stash:
        return
    config.stash[_has_started] = True
    try:
        identity = detect_identity()
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None
    if identity.launcher is None or _outer_runs:
        return
    _outer_runs.append(config)
    config.add_cleanup(_outer_runs.clear)
    from harness.plugin.ranks.session import RankSession, refuse_xdist

    if not refuse_xdist(config, identity):
        config.pluginmanager.register(RankSession(config, identity), selection.RANK_SESSION)


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    selection.marked_timeout(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    config = item.config
    if selection.is_rank(config) or not selection.concerns_ranks(item):
        return (yield)
    marked = selection.marked_timeout(item)
    seconds = selection.run_timeout(config) if marked is None else marked
    with time_limit(0 if selection.is_debugging(config) else seconds):
        return (yield)
