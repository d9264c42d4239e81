"""Parallel training programs for 4 ranks. Each is right, or with `bug` has one mistake of a known kind."""

from tests.training.programs import (  # noqa: F401
    context_parallel,
    data_parallel,
    dtensor,
    experts,
    megatron,
    pipelines,
    zero,
)
from tests.training.programs.catalogue import PROGRAMS

__all__ = ["PROGRAMS"]
