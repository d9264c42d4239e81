"""This module gives the tests an `Accelerator` that runs on CPU ranks."""

import os
from unittest import mock

import pytest
import torch


@pytest.fixture
def start(spmd):
    """This makes an `Accelerator` on the CPU ranks, and afterwards clears what it left in the process."""
    from accelerate import Accelerator, DistributedType, PartialState
    from accelerate.state import AcceleratorState, GradientState

    def start(**options):
        state = PartialState(cpu=True)
        if {"fsdp_plugin", "parallelism_config"} & options.keys():
            # The only patch: accelerate offers these to GPUs alone. The device stays the CPU.
            state.distributed_type = DistributedType.MULTI_GPU
        return Accelerator(cpu=True, **options)

    spmd.init_process_group()
    torch.manual_seed(0)
    # accelerate would choose "cpu:0", which FSDP1 takes for another device than "cpu".
    with mock.patch.dict(os.environ, ACCELERATE_TORCH_DEVICE="cpu"):
        yield start
    AcceleratorState._reset_state(reset_partial_state=True)
    GradientState._reset_state()
