"""This plugin provides the marks, flags and fixtures of pytest-mpi, whether or not it is installed."""

import os
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path
from typing import Any

import pytest

from harness.plugin.ranks import selection
from harness.world.identity import detect_identity

_MARKS = (
    "mpi(min_size=1): a test that runs on every rank, and is skipped on fewer than min_size",
    "mpi_skip: skip this test under a launcher or with --with-mpi",
    "mpi_break: the old name of mpi_skip",
    "mpi_xfail: expect this test to fail under a launcher or with --with-mpi",
)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(early_config: pytest.Config, parser: pytest.Parser) -> Generator[None]:
    """The flags are added last, since pytest-mpi or a conftest may have them already."""
    yield
    known = parser.parse_known_args([])
    flags = {
        "with_mpi": "run tests with the mpi mark even with no launcher",
        "only_mpi": "run only those tests",
    }
    for name, text in flags.items():
        if not hasattr(known, name):
            with suppress(ValueError):
                flag = f"--{name.replace('_', '-')}"
                parser.getgroup("fusion-harness").addoption(flag, action="store_true", help=text)


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    for mark in _MARKS:
        config.addinivalue_line("markers", mark)
    # pytest-mpi would skip marked tests without --with-mpi, and load MPI even under torchrun.
    for plugin in config.pluginmanager.get_plugins():
        if type(plugin).__module__ == "pytest_mpi":
            config.pluginmanager.unregister(plugin)
    config.pluginmanager.register(_SharedPaths(), "harness-mpi-fixtures")


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    has_ranks = _has_ranks(config)
    is_only_mpi = config.getoption("only_mpi", False) and not config.getoption("with_mpi", False)
    for item in items:
        marks = {mark.name for mark in item.iter_markers()}
        if not has_ranks:
            if "mpi" in marks and not selection.uses_fixtures(item):
                reason = "needs ranks: use `fusion-harness test -n N`, a launcher, or --with-mpi"
                item.add_marker(pytest.mark.skip(reason=reason))
        elif is_only_mpi:  # pytest-mpi then ignores its other marks
            if not selection.is_multidevice(item):
                item.add_marker(pytest.mark.skip(reason="--only-mpi leaves out tests without the mpi mark"))
        elif not marks.isdisjoint(("mpi_skip", "mpi_break")):
            item.add_marker(pytest.mark.skip(reason="marked as not working on several ranks"))
        elif "mpi_xfail" in marks:
            item.add_marker(pytest.mark.xfail(reason="marked as failing on several ranks"))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.get_closest_marker("mpi") is None:
        return
    if selection.uses_fixtures(item) and not selection.is_rank(item.config):
        size = selection.rank_count(item.config)
    elif _has_ranks(item.config):
        size = detect_identity().size
        if size == 1 and selection.uses(item, "multidevice") and "sim" in (selection.pair_of(item) or ()):
            size = selection.rank_count(item.config)
    else:
        return
    if reason := selection.why_too_small(item, size):
        selection.skip(item, reason)


def _has_ranks(config: pytest.Config) -> bool:
    return detect_identity().launcher is not None or selection.mpi_was_asked_for(config)


class _SharedPaths:
    """Rank 0's temporary paths, for all ranks. Registered late, to take the place of pytest-mpi's."""

    @pytest.fixture
    def mpi_tmp_path(self, tmp_path: Path) -> Path:
        """Rank 0's `tmp_path`. Ranks on other hosts see it only on a shared file system."""
        return Path(_from_rank_0("mpi_tmp_path", tmp_path))

    @pytest.fixture
    def mpi_tmpdir(self, tmpdir: Any) -> Any:
        """Rank 0's `tmpdir`."""
        return type(tmpdir)(_from_rank_0("mpi_tmpdir", tmpdir))

    @pytest.fixture
    def mpi_file_name(self, tmp_path: Path) -> str:
        """The name of a file that doesn't exist yet, in rank 0's `tmp_path`."""
        return _from_rank_0("mpi_file_name", tmp_path / f"{tmp_path.name}.hdf5")


def _from_rank_0(call: str, path: os.PathLike[str]) -> str:
    from harness.world.connect import current_world

    return os.fsdecode(current_world().broadcast(call, os.fsencode(path)))
