"""This module lets DeepSpeed run on CPU ranks, and makes it forget one test's groups before the next."""

import copy
import gc
import sys
from collections.abc import Iterator

import pytest

from harness import Spmd
from harness.backends.default_group import release_default_group


@pytest.fixture(autouse=True)
def _deepspeed_on_cpu(spmd: Spmd, monkeypatch: pytest.MonkeyPatch) -> Iterator[None]:
    import deepspeed
    from deepspeed.module_inject import layers
    from deepspeed.utils import groups

    from tests.libraries.deepspeed.training import ENGINES

    # The shared-memory allreduce would be compiled, and would bypass torch.distributed.
    monkeypatch.setattr(sys.modules["deepspeed.comm.torch"], "build_shm_op", lambda: None)
    # DeepSpeed asks for a CPU with float16 instructions, but torch computes in float16 on any.
    monkeypatch.setattr(type(deepspeed.get_accelerator()), "is_fp16_supported", lambda _: True)
    launch = {"RANK": spmd.rank, "LOCAL_RANK": spmd.rank, "WORLD_SIZE": spmd.size, "LOCAL_SIZE": spmd.size}
    for name, value in launch.items():
        monkeypatch.setenv(name, str(value))

    for name, value in list(vars(groups).items()):
        if not name.startswith("__") and (value is None or isinstance(value, dict | int)):
            monkeypatch.setattr(groups, name, copy.copy(value))
    monkeypatch.setattr(deepspeed.comm.comm, "cdb", None)
    monkeypatch.setattr(layers.TensorParallel_Layer, "tp_overlap_comm", False)
    spmd.init_process_group()
    deepspeed.init_distributed("gloo")
    yield
    # An engine's hooks keep its process groups alive, and with them gloo's threads.
    while ENGINES:
        ENGINES.pop().destroy()
    gc.collect()
    release_default_group()
