"""The `multidevice` and `spmd` fixtures, and the flags that choose what they run on."""

import gc
from collections.abc import Generator, Iterator
from typing import TYPE_CHECKING

import pytest

from harness.errors import NotExpressibleError, SimulatedWorldError, UsageError, WorldTooSmallError
from harness.garbage import skip_last_collection
from harness.plugin.ranks import selection

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice
    from harness.fixtures.spmd import Spmd
    from harness.runner.opening import Selection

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
        help="of sim,ucc,mpi,gloo,nccl. Default: sim in one process, else every real one that works",
    )
    group.addoption(
        "--harness-executor",
        metavar="NAMES",
        help="of native,nvfuser,dtensor,dtensor-compile,jax, or module:Class. Default: native",
    )
    group.addoption("--harness-ranks", metavar="N", type=int, help="how many ranks sim plays. Default: 4")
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
    if (ranks := config.getoption("harness_ranks")) is not None and ranks < 1:
        raise pytest.UsageError(f"--harness-ranks must be 1 or more, not {ranks}")


@pytest.hookimpl(tryfirst=True)
def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "multidevice" in metafunc.fixturenames and not isinstance(
        chosen := _select(metafunc.config), UsageError
    ):
        metafunc.parametrize("multidevice", chosen.pairs, indirect=True, ids="-".join)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    is_named = any(config.getoption(f"harness_{name}") for name in ("backend", "executor", "pass"))
    if not is_named and _selection not in config.stash:
        return
    if isinstance(chosen := _select(config), UsageError):
        raise pytest.UsageError(str(chosen))
    gc.freeze()  # or each full collection walks all of torch, and every rank waits for the one that does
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
    from harness.runner.opening import compiling_with, open_multidevice

    executor, backend = request.param
    opened = open_multidevice(backend, executor, request.config.getoption("harness_ranks"))
    selection.skip_if_too_small(request.node, opened.size)
    with compiling_with(request.config.getoption("harness_pass")):
        yield opened


@pytest.fixture
def spmd(request: pytest.FixtureRequest) -> "Spmd":
    """This rank, for a hand-written test, which runs once."""
    from harness.runner.opening import open_spmd, split_names

    backends = split_names(request.config.getoption("harness_backend"), "--harness-backend")
    opened = open_spmd(backends, request.config.getoption("harness_ranks"))
    selection.skip_if_too_small(request.node, opened.size)
    return opened


def _select(config: pytest.Config) -> "Selection | UsageError":
    """An error is kept, to be reported once and not for every test."""
    if _selection not in config.stash:
        from harness.runner.opening import select, split_names, user_passes
        from harness.world.connect import current_world

        try:
            backends = split_names(config.getoption("harness_backend"), "--harness-backend")
            executors = split_names(config.getoption("harness_executor"), "--harness-executor")
            ranks = config.getoption("harness_ranks")
            user_passes(config.getoption("harness_pass"))
            config.stash[_selection] = select(current_world(), backends, executors, ranks)
        except UsageError as error:
            config.stash[_selection] = error
    return config.stash[_selection]


def _suits_its_marks(item: pytest.Item) -> bool:
    pair = getattr(getattr(item, "callspec", None), "params", {}).get("multidevice", ())
    marks = map(item.get_closest_marker, ("executors", "backends"))
    return all(mark is None or name in mark.args for name, mark in zip(pair, marks, strict=False))


def _skipping_what_cannot_run(item: pytest.Item) -> Generator[None]:
    __tracebackhide__ = True
    try:
        return (yield)
    except (NotExpressibleError, SimulatedWorldError, WorldTooSmallError) as error:
        if not selection.uses_fixtures(item):
            raise
        reason = f"not expressible: {error}" if isinstance(error, NotExpressibleError) else str(error)
        raise pytest.skip.Exception(reason, _use_item_location=True) from None
