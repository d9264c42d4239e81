"""This plugin checks every call of torch.distributed in a run whose ranks act as one."""

import sys
from collections.abc import Generator
from typing import TYPE_CHECKING

import pytest

from harness.errors import ClusterError
from harness.plugin.features.outcomes import contexts_of

if TYPE_CHECKING:
    from harness.world.socket_world import SocketWorld

_MARK = "unchecked_collectives"


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", f"{_MARK}: don't check this test's calls of torch.distributed")


def pytest_plugin_registered(plugin_name: str, manager: pytest.PytestPluginManager) -> None:
    """All ranks have just met, and a plugin that is registered now wraps the lockstep's hooks."""
    if plugin_name == "harness-lockstep":
        from harness.world.connect import current_world

        manager.register(CallChecking(current_world()), "harness-collectives")


class CallChecking:
    """This plugin makes each phase of a test one turn of the checker."""

    def __init__(self, world: "SocketWorld") -> None:
        from harness.torch_dist.calls.checker import Checker
        from harness.torch_dist.calls.switch import check_with

        self._checker, self._check_with = Checker(world), check_with
        self._is_checked = False
        world.on_failure(self._recover)
        world.on_close(self._checker.close)

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        self._is_checked = item.get_closest_marker(_MARK) is None
        self._check_with(self._checker if self._is_checked else None)
        return (yield from self._turn(item, is_last=False))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        return (yield from self._turn(item))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_teardown(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        return (yield from self._turn(item))

    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self) -> Generator[None, pytest.TestReport, pytest.TestReport]:
        """The merged report is rank 0's, which need not be the rank that raised."""
        report = yield
        if report.failed and (misuse := self._checker.misuse) and self._checker.has_left:
            details = getattr(report, "harness_failure", None) or {}
            drawn = {"cause": f"collective: {misuse.kind}", "picture": self._checker.timeline()}
            report.harness_failure = details | drawn  # type: ignore[attr-defined]
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        self._check_with(None)

    def _turn(self, item: pytest.Item, *, is_last: bool = True) -> Generator[None]:
        __tracebackhide__ = True
        self._checker.begin_turn(is_last=is_last)
        try:
            result = yield
        except (KeyboardInterrupt, pytest.exit.Exception):
            raise  # the run ends, and the other ranks may be gone
        except BaseException as error:
            # Some ranks may skip a test that is not the harness's, while the others go on with it.
            is_harmless = isinstance(error, pytest.skip.Exception) and not self._checker.open_work
            failure = self._checker.end_turn(None if is_harmless else error)
            is_known_fault = isinstance(error, pytest.xfail.Exception) and error.__cause__ is not None
            if failure is None or failure is error or is_known_fault:
                raise
            # torch wraps an error that passes through a future, and keeps only its text.
            is_echo = isinstance(error, ClusterError) or type(failure).__name__ in str(error)
            raise failure.with_traceback(error.__traceback__ if is_echo else None) from (
                None if is_echo else error
            )
        if failure := self._checker.end_turn():
            raise failure
        for device_type in self._checker.moved_on:
            import torch

            for context in contexts_of(item):
                context.moved_data(torch.device(device_type))
        return result

    def _recover(self) -> None:
        are_idle = self._checker.recover() and self._is_checked
        if are_idle and (default_group := sys.modules.get("harness.backends.default_group")):
            default_group.keep_after_failure(self._checker.world)
