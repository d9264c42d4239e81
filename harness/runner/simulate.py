"""This module runs a fusion for every rank in one process."""

from collections.abc import Sequence

import torch

from harness.checks.fusion.input_shards import input_shards
from harness.compiler.pipeline import plan
from harness.executors.native.runtime import Runtime
from harness.fusion.graph import Graph
from harness.runner.opening import sim_backend
from harness.validation.inputs import checked_inputs


def simulate(
    fusion: Graph, inputs: Sequence[torch.Tensor] | None = None
) -> dict[int, list[torch.Tensor | None]]:
    """Run the native plan on whole inputs, and return rank → its shard of each output, or None."""
    given = None if inputs is None else checked_inputs(fusion, inputs)
    backend = sim_backend(fusion.world_size)
    execution = Runtime(plan(fusion), backend, poisoned=True)(input_shards(fusion, backend, given))
    return {rank: list(shards) for rank, shards in execution.shards.items()}
