"""This plugin provides the `multidevice` and `spmd` fixtures, and the flags that choose what they run on."""

import os
from collections.abc import Generator, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

import pytest

from harness.errors import NotExpressibleError, SimulatedWorldError, UsageError, WorldTooSmallError
from harness.garbage import skip_last_collection
from harness.plugin import pytest_internals
from harness.plugin.ranks import selection
from harness.plugin.ranks.settings import SETTINGS
from harness.world.slices import DEFAULT_SIM_SIZE

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice
    from harness.fixtures.spmd import Spmd
    from harness.runner.opening import Selection

#: Set on a test that was stopped on sim, and should run again on real ranks.
NEEDS_RANKS = pytest.StashKey[bool]()
_Opened = TypeVar("_Opened", bound="Spmd")
_opened = pytest.StashKey["Spmd | None"]()
_selection = pytest.StashKey["Selection | UsageError"]()
_MARKS = (
    "executors(*names): run this multidevice test with those executors only",
    "backends(*names): run this multidevice test on those backends only",
)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("fusion-harness")
    group.addoption(
        "--harness-backend",
        metavar="NAMES",
        help="of sim,ucc,mpi,gloo,nccl. Default: sim, or under a launcher every real one that works",
    )
    group.addoption(
        "--harness-executor",
        metavar="NAMES",
        help="of native,nvfuser,dtensor,dtensor-compile,jax, or module:Class. Default: native",
    )
    ranks_help = "how many ranks pytest starts where there is no launcher, and sim plays. Default: 4"
    group.addoption("--harness-ranks", metavar="N", type=int, help=ranks_help)
    kind: Any = "int" if pytest.version_tuple >= (8, 4) else "string"
    parser.addini("harness_ranks", ranks_help, kind, default=DEFAULT_SIM_SIZE)
    group.addoption(
        "--harness-pass",
        metavar="MODULE:CLASS",
        action="append",
        default=[],
        help="your own subclass of a compiler pass, to run in its place",
    )


def pytest_configure(config: pytest.Config) -> None:
    for mark in _MARKS:
        config.addinivalue_line("markers", mark)
    selection.rank_count(config)


@pytest.hookimpl(tryfirst=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if selection.uses(metafunc.definition, "multidevice"):
        _select(metafunc.config)
        if pairs := pairs_of_run(metafunc.config):
            metafunc.parametrize("multidevice", pairs, indirect=True, ids="-".join)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    is_named = any(config.getoption(f"harness_{name}") for name in ("backend", "executor", "pass"))
    if not is_named and _selection not in config.stash:
        return
    if isinstance(chosen := _select(config), UsageError):
        raise pytest.UsageError(str(chosen))
    skip_last_collection()
    if unwanted := [item for item in items if not _suits_its_marks(item)]:
        config.hook.pytest_deselected(items=unwanted)
        items[:] = filter(_suits_its_marks, items)


def pytest_report_collectionfinish(config: pytest.Config) -> list[str]:
    chosen = config.stash.get(_selection, None)
    if chosen is None or isinstance(chosen, UsageError) or config.getoption("verbose", 0) < 0:
        return []
    passes = [f"fusion-harness: with the pass {path}" for path in config.getoption("harness_pass")]
    return [f"fusion-harness: {line}" for line in chosen.describe()] + passes


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_setup(item: pytest.Item) -> Generator[None]:
    return (yield from _skipping_what_cannot_run(item))


@pytest.hookimpl(wrapper=True, trylast=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    return (yield from _skipping_what_cannot_run(item))


@pytest.fixture
def multidevice(request: pytest.FixtureRequest) -> Iterator["Multidevice"]:
    """Runs and checks fusions. The test is repeated for each selected executor and backend."""
    from harness.runner.opening import compiling_with, open_multidevice, real_backend_for

    config, (executor, backend) = request.config, request.param
    size = selection.rank_count(config)
    if backend == "sim" and _is_worker(config):
        backend = real_backend_for(executor, size) or backend
    with compiling_with(config.getoption("harness_pass")):
        yield _adopt(request, open_multidevice(backend, executor, size))


@pytest.fixture
def spmd(request: pytest.FixtureRequest) -> "Spmd":
    """One rank of a hand-written test, which runs on all ranks at once."""
    request.node.stash[_opened] = None
    if not selection.is_rank(request.config) or selection.named(request.config, "backend") == ["sim"]:
        size = selection.rank_count(request.config)
        raise SimulatedWorldError(f"spmd needs real ranks, but this run simulates {size} in one process")
    from harness.runner.opening import open_spmd

    return _adopt(request, open_spmd())


def pairs_of_run(config: pytest.Config) -> Sequence[tuple[str, str]]:
    """Return each executor and backend that `multidevice` tests are repeated for, once one is collected."""
    chosen = config.stash.get(_selection, None)
    return () if chosen is None or isinstance(chosen, UsageError) else chosen.pairs


def _adopt(request: pytest.FixtureRequest, opened: _Opened) -> _Opened:
    request.node.stash[_opened] = opened
    request.addfinalizer(lambda: request.node.stash.__setitem__(_opened, None))  # or its tensors would stay
    opened.show = partial(_show, request.config)
    return opened


def _show(config: pytest.Config, line: str) -> None:
    session = config.pluginmanager.get_plugin(selection.RANK_SESSION)
    if session is None or not session.show(line):
        _, stdout, _ = pytest_internals.real_descriptors(config)
        os.write(stdout, f"\n{line}\n".encode(errors="backslashreplace"))


def _is_worker(config: pytest.Config) -> bool:
    return SETTINGS in config.stash and config.stash[SETTINGS].is_on_demand


def _select(config: pytest.Config) -> "Selection | UsageError":
    """An error is kept, to be reported once and not for every test."""
    if _selection not in config.stash:
        from harness.runner.opening import (
            Selection,
            select,
            select_without_launcher,
            split_names,
            user_passes,
        )
        from harness.world.connect import current_world

        try:
            backends = split_names(config.getoption("harness_backend"), "--harness-backend")
            executors = split_names(config.getoption("harness_executor"), "--harness-executor")
            user_passes(config.getoption("harness_pass"))
            if _is_worker(config):
                pairs = tuple((executor, backend) for executor, backend in config.stash[SETTINGS].pairs)
                chosen = Selection(pairs, {}, current_world().size)
            elif selection.is_rank(config):
                chosen = select(current_world(), backends, executors, config.getoption("harness_ranks"))
            else:
                chosen = select_without_launcher(backends, executors, selection.rank_count(config))
            config.stash[_selection] = chosen
        except UsageError as error:
            config.stash[_selection] = error
    return config.stash[_selection]


def _suits_its_marks(item: pytest.Item) -> bool:
    marks = map(item.get_closest_marker, ("executors", "backends"))
    named = zip(selection.pair_of(item) or (), marks, strict=False)
    return all(mark is None or name in mark.args for name, mark in named)


def _skipping_what_cannot_run(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    reason = None
    try:
        yield
    except (NotExpressibleError, SimulatedWorldError, WorldTooSmallError) as error:
        if _opened not in item.stash and not selection.uses_fixtures(item):
            raise
        reason = f"not expressible: {error}" if isinstance(error, NotExpressibleError) else str(error)
        if not isinstance(error, SimulatedWorldError):
            selection.skip(item, reason)
    except (Exception, pytest.fail.Exception):
        if not _has_asked_for_ranks(item):
            raise
    # A test may have caught the error, or turned it into another.
    if reason or _has_asked_for_ranks(item):
        item.stash[NEEDS_RANKS] = _can_move_to_ranks(item)
        selection.skip(item, reason or "it needs real ranks, but this run simulates them in one process")


def _has_asked_for_ranks(item: pytest.Item) -> bool:
    opened = item.stash.get(_opened, None)
    return opened is not None and opened.needs_ranks


def _can_move_to_ranks(item: pytest.Item) -> bool:
    if (pair := selection.pair_of(item)) is None:
        return True
    from harness.runner.opening import real_backend_for

    is_default = not selection.named(item.config, "backend")
    return is_default and real_backend_for(pair[0], selection.rank_count(item.config)) is not None
