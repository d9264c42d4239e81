import pytest

from harness.backends.default_group import release_default_group


@pytest.fixture(autouse=True)
def _without_leftover_groups():
    """torchtitan makes new process groups for every engine, and destroys none."""
    yield
    release_default_group()
