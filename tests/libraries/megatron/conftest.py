import gc

import pytest

from harness.backends.default_group import release_default_group
from tests.libraries.megatron.on_cpu import on_cpu


@pytest.fixture
def ranks(spmd):
    """This is `spmd`, with a default group and with Megatron on the CPU."""
    from megatron.core import parallel_state

    spmd.init_process_group()
    with on_cpu():
        yield spmd
        parallel_state.destroy_model_parallel()
    release_default_group()
    # Megatron makes some 20 groups of three threads each, which its models keep alive in cycles.
    gc.collect()
