import pytest

from harness.backends.default_group import release_default_group


@pytest.fixture(autouse=True)
def _without_leftover_groups():
    """The libraries make new process groups for every model, and destroy none."""
    yield
    release_default_group()
