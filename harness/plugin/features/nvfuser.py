"""`--harness-nvfuser`: tests that were written for nvFuser's own fixtures run unchanged, and are checked."""

import re
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING, Any

import pytest

from harness.plugin.ranks import selection

if TYPE_CHECKING:
    from harness.fixtures.nvfuser.drop_in import DropIn
    from harness.fixtures.nvfuser.multidevice_test import MultideviceTest
    from harness.fixtures.spmd import Spmd

_GROUP_FIXTURE = "setup_default_process_group"
_THEIR_FIXTURES = frozenset({"multidevice_test", "multidevice_direct_test", _GROUP_FIXTURE})
_WANTS_GPU = re.compile(
    r"Found no NVIDIA driver|No CUDA GPUs are available|Torch not compiled with CUDA|no CUDA-capable device"
    r"|CUDA driver version is insufficient|Can't find cu[A-Z]\w+|libcuda\.so"
    r"|Could not run '\S+' with arguments from the 'CPU' backend"
)
_drop_in: "pytest.StashKey[DropIn]" = pytest.StashKey()


def pytest_addoption(parser: pytest.Parser) -> None:
    text = "check every fusion that a test with nvFuser's multidevice_test fixture executes"
    parser.getgroup("fusion-harness").addoption("--harness-nvfuser", action="store_true", help=text)
    parser.addini("harness_nvfuser", text, "bool", default=False)


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("harness_nvfuser") or config.getini("harness_nvfuser"):
        from harness.executors.nvfuser.install import why_missing

        if reason := why_missing():
            raise pytest.UsageError(f"--harness-nvfuser: {reason}")
        config.pluginmanager.register(NvfuserTests(), "harness-nvfuser-tests")


class NvfuserTests:
    """The plugin behind the flag. nvFuser's `conftest.py` overrides its two fixtures, to the same effect."""

    @pytest.fixture
    def multidevice_test(self) -> "MultideviceTest":
        """This rank, as nvFuser's tests know it."""
        from harness.fixtures.nvfuser.multidevice_test import MultideviceTest

        return MultideviceTest()

    @pytest.fixture(scope="session")
    def setup_default_process_group(self) -> None:
        """Gives the test torch.distributed's default group: NCCL on GPUs, and gloo elsewhere."""

    @pytest.fixture
    def harness_nvfuser_drop_in(self, request: pytest.FixtureRequest, spmd: "Spmd") -> Iterator[None]:
        """Patches nvFuser, from before the test's first fixture until after its last."""
        from harness.fixtures.nvfuser.drop_in import DropIn

        if _GROUP_FIXTURE in request.fixturenames:
            spmd.init_process_group()
        drop_in = request.node.stash[_drop_in] = DropIn(spmd)
        with drop_in.patched():
            yield

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self) -> Generator[None, Any, Any]:
        from harness.fixtures.nvfuser.drop_in import while_collecting

        with while_collecting():
            return (yield)

    def pytest_itemcollected(self, item: pytest.Item) -> None:
        # The cases of one parametrized test share this list.
        names: list[str] = getattr(item, "fixturenames", [])
        if not _THEIR_FIXTURES.isdisjoint(names) and "harness_nvfuser_drop_in" not in names:
            names[:] = dict.fromkeys(["spmd", "harness_nvfuser_drop_in", *names])

    @pytest.hookimpl(wrapper=True)
    def pytest_fixture_setup(self, fixturedef: "pytest.FixtureDef[Any]") -> Generator[None, Any, Any]:
        if fixturedef.argname != _GROUP_FIXTURE:
            return (yield)
        # nvFuser's would take a fixed port, need a GPU, and keep its group through a failed test.
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(fixturedef, "func", lambda **fixtures: None)
            return (yield)

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_setup(self, item: pytest.Item) -> Generator[None]:
        if (yield from _until_a_gpu_is_needed(item)):
            selection.skip(item, "plan checked, not run: a fixture executes the fusion")

    @pytest.hookimpl(wrapper=True, trylast=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None]:
        __tracebackhide__ = True
        was_cut_short = yield from _until_a_gpu_is_needed(item)
        if was_cut_short and item.get_closest_marker("xfail"):
            selection.skip(
                item, "plan checked, not run: only a run can show the failure that the test expects"
            )
        if not was_cut_short and _drop_in in item.stash:
            item.stash[_drop_in].note_completion()


def _until_a_gpu_is_needed(item: pytest.Item) -> Generator[None, None, bool]:
    """Run one phase of a test, and return whether it ended at an audited plan."""
    __tracebackhide__ = True
    try:
        yield
    except BaseException as error:
        if (drop_in := item.stash.get(_drop_in, None)) is None:
            raise
        from harness.fixtures.nvfuser.drop_in import PlanChecked

        if drop_in.has_ended and isinstance(error, PlanChecked | Exception):
            return True
        if not drop_in.has_gpu and (found := _WANTS_GPU.search(str(error))):
            selection.skip(item, f"needs a GPU before it executes a fusion: {found[0]}")
        raise
    return False
