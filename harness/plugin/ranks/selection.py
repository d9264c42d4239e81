"""Which tests are the harness's, and how long they may take. Loaded in every pytest run."""

import pytest

from harness.errors import UsageError
from harness.world.seconds import parse_seconds

FIXTURES = frozenset({"multidevice", "spmd"})
MPI_FIXTURES = frozenset({"mpi_tmp_path", "mpi_tmpdir", "mpi_file_name"})
#: Collecting and exiting get at least this long, since a short test limit shouldn't cover importing torch.
MIN_OVERHEAD_SECONDS = 60.0


def uses_fixtures(item: pytest.Item) -> bool:
    return not FIXTURES.isdisjoint(getattr(item, "fixturenames", ()))


def is_multidevice(item: pytest.Item) -> bool:
    return uses_fixtures(item) or item.get_closest_marker("mpi") is not None


def min_size(item: pytest.Item) -> int:
    """The largest `min_size` among the test's `mpi` marks."""
    sizes = [1]
    for mark in item.iter_markers("mpi"):
        size = mark.kwargs.get("min_size")
        if mark.args or not isinstance(size, int | None):
            raise UsageError("the mpi mark takes only min_size, a whole number, as in mpi(min_size=4)")
        sizes.append(size or 1)
    return max(sizes)


def why_too_small(item: pytest.Item, size: int) -> str | None:
    needed = min_size(item)
    return f"needs {needed} ranks, and this run has {size}" if size < needed else None


def skip_if_too_small(item: pytest.Item, size: int) -> None:
    if reason := why_too_small(item, size):
        pytest.skip(reason)


def mpi_was_asked_for(config: pytest.Config) -> bool:
    return bool(config.getoption("with_mpi", False) or config.getoption("only_mpi", False))


def configured_seconds(config: pytest.Config, name: str) -> float:
    """The flag's value, or else the ini option's."""
    given = config.getoption(name)
    try:
        if given is not None:
            return parse_seconds(given, f"--{name.replace('_', '-')}")
        return parse_seconds(config.getini(name), f"the ini option {name}")
    except UsageError as error:
        raise pytest.UsageError(str(error)) from None
    except (TypeError, ValueError, pytest.UsageError) as error:
        raise pytest.UsageError(f"the ini option {name} must be a number of seconds: {error}") from None


def has_debugger(config: pytest.Config) -> bool:
    return bool(config.getoption("usepdb", False) or config.getoption("trace", False))


def is_debugging(config: pytest.Config) -> bool:
    """Then no limit holds, not even a mark's."""
    return has_debugger(config) or (config.getoption("rank_timeout") is not None and not run_timeout(config))


def run_timeout(config: pytest.Config) -> float:
    return configured_seconds(config, "rank_timeout")


def marked_timeout(item: pytest.Item) -> float | None:
    if (mark := item.get_closest_marker("rank_timeout")) is None:
        return None
    values = [*mark.args, *mark.kwargs.values()]
    if len(values) != 1 or mark.kwargs.keys() - {"seconds"}:
        raise UsageError("the rank_timeout mark takes one argument, the seconds")
    return parse_seconds(values[0], "the rank_timeout mark")


def concerns_ranks(item: pytest.Item) -> bool:
    """Whether a run that holds this test should act as one across its ranks."""
    has_mpi_fixture = not MPI_FIXTURES.isdisjoint(getattr(item, "fixturenames", ()))
    return is_multidevice(item) or has_mpi_fixture or item.get_closest_marker("rank_timeout") is not None
