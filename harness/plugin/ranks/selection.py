"""This module says which tests are the harness's, and reads their marks and limits. Every run loads it."""

from typing import NoReturn

import pytest

from harness.errors import UsageError
from harness.plugin import pytest_internals
from harness.world.seconds import parse_seconds

FIXTURES = frozenset({"multidevice", "spmd"})
MPI_FIXTURES = frozenset({"mpi_tmp_path", "mpi_tmpdir", "mpi_file_name"})
#: Collecting and exiting get at least this long, since a short test limit shouldn't cover importing torch.
MIN_OVERHEAD_SECONDS = 60.0
#: The names under which two plugins are registered. A process with the first is a rank.
RANK_SESSION, EMPTY_RUN_GUARD = "harness-rank-session", "harness-empty-run-guard"
#: Set on a test that the harness has skipped for a reason of its own.
COULD_NOT_RUN = pytest.StashKey[bool]()


def is_rank(config: pytest.Config) -> bool:
    """Return whether this pytest is one of the ranks that a launcher or a controller has started."""
    return config.pluginmanager.has_plugin(RANK_SESSION)


def rank_count(config: pytest.Config) -> int:
    """Return how many ranks plain pytest starts, and sim plays."""
    count, name = config.getoption("harness_ranks"), "--harness-ranks"
    if count is None:
        name = "the ini option harness_ranks"
        try:
            count = config.getini("harness_ranks")
        except (TypeError, ValueError, pytest.UsageError) as error:
            raise pytest.UsageError(f"{name} must be a whole number: {error}") from None
    if not str(count).strip().isdecimal() or int(count) < 1:
        raise pytest.UsageError(f"{name} must be a whole number, 1 or more, not {count!r}")
    return int(count)


def named(config: pytest.Config, what: str) -> list[str]:
    """Return the backends or the executors that the command line names."""
    names = (name.strip() for name in (config.getoption(f"harness_{what}") or "").split(","))
    return list(dict.fromkeys(name if ":" in name else name.lower() for name in names if name))


def uses(item: pytest.Item, fixture: str) -> bool:
    """Return whether the test uses the harness's fixture of this name."""
    return fixture in _fixture_names(item) and not pytest_internals.is_overridden(item, fixture)


def uses_fixtures(item: pytest.Item) -> bool:
    """Return whether the test uses `spmd` or `multidevice`."""
    return uses(item, "spmd") or uses(item, "multidevice")


def pair_of(item: pytest.Item) -> tuple[str, str] | None:
    """Return the executor and the backend of a `multidevice` test."""
    if not (isinstance(item, pytest.Function) and uses(item, "multidevice") and hasattr(item, "callspec")):
        return None
    return item.callspec.params.get("multidevice")  # type: ignore[return-value]


def skip(item: pytest.Item, reason: str) -> NoReturn:
    """Skip the running test because the harness can't run it."""
    item.stash[COULD_NOT_RUN] = True
    pytest_internals.skip_at_test(reason)


def is_multidevice(item: pytest.Item) -> bool:
    """Return whether the test is meant for all ranks together."""
    return uses_fixtures(item) or item.get_closest_marker("mpi") is not None


def min_size(item: pytest.Item) -> int:
    """Return the largest `min_size` among the test's `mpi` marks."""
    sizes = [1]
    for mark in item.iter_markers("mpi"):
        size = mark.kwargs.get("min_size")
        if mark.args or not isinstance(size, int | None):
            raise UsageError("the mpi mark takes only min_size, a whole number, as in mpi(min_size=4)")
        sizes.append(size or 1)
    return max(sizes)


def why_too_small(item: pytest.Item, size: int) -> str | None:
    """Return why the test's marks rule out `size` ranks, if they do."""
    needed = min_size(item)
    return f"needs {needed} ranks, and this run has {size}" if size < needed else None


def mpi_was_asked_for(config: pytest.Config) -> bool:
    """Return whether one of pytest-mpi's flags is given."""
    return bool(config.getoption("with_mpi", False) or config.getoption("only_mpi", False))


def configured_seconds(config: pytest.Config, name: str) -> float:
    """Return the value of a flag that gives seconds, or else that of its ini option."""
    given = config.getoption(name)
    try:
        if given is not None:
            return parse_seconds(given, f"--{name.replace('_', '-')}")
        return parse_seconds(config.getini(name), f"the ini option {name}")
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None
    except (TypeError, ValueError, pytest.UsageError) as error:
        raise pytest.UsageError(f"the ini option {name} must be a number of seconds: {error}") from None


def is_debugging(config: pytest.Config) -> bool:
    """Return whether the options lift every limit, even a mark's."""
    has_debugger = config.getoption("usepdb", False) or config.getoption("trace", False)
    return has_debugger or (config.getoption("rank_timeout") is not None and not run_timeout(config))


def run_timeout(config: pytest.Config) -> float:
    """Return the seconds that a test may take. 0 is no limit."""
    return configured_seconds(config, "rank_timeout")


def overhead_seconds(config: pytest.Config) -> float:
    """Return the seconds that ranks may take to meet, to collect or to exit. 0 is no limit."""
    seconds = 0 if is_debugging(config) else run_timeout(config)
    return seconds and max(seconds, MIN_OVERHEAD_SECONDS)


def marked_timeout(item: pytest.Item) -> float | None:
    """Return the seconds that the test's own mark gives it."""
    if (mark := item.get_closest_marker("rank_timeout")) is None:
        return None
    values = [*mark.args, *mark.kwargs.values()]
    if len(values) != 1 or mark.kwargs.keys() - {"seconds"}:
        raise UsageError("the rank_timeout mark takes one argument, the seconds")
    return parse_seconds(values[0], "the rank_timeout mark")


def concerns_ranks(item: pytest.Item) -> bool:
    """Return whether a run that holds this test should act as one across its ranks."""
    has_mpi_fixture = not MPI_FIXTURES.isdisjoint(_fixture_names(item))
    return is_multidevice(item) or has_mpi_fixture or item.get_closest_marker("rank_timeout") is not None


def _fixture_names(item: pytest.Item) -> list[str]:
    return item.fixturenames if isinstance(item, pytest.Function) else []
