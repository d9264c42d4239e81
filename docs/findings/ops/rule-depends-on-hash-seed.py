# python rule-depends-on-hash-seed.py
import os
import subprocess
import sys

# Each rank of a job has a hash seed of its own. These two processes play rank 0, with fixed seeds.
RANK = """
import torch
from torch.distributed.tensor import DeviceMesh, DTensor, Partial
from torch.testing._internal.distributed.fake_pg import FakeStore

torch.distributed.init_process_group("fake", rank=0, world_size=2, store=FakeStore())
mesh = DeviceMesh("cpu", [0, 1])
x, y = (DTensor.from_local(torch.ones(5), mesh, [Partial()]) for _ in range(2))
cotangent = DTensor.from_local(torch.ones(()), mesh)
print(torch.ops.aten.soft_margin_loss_backward(cotangent, x, y, 2).placements)
"""
placements = {
    subprocess.check_output(
        [sys.executable, "-c", RANK], env=os.environ | {"PYTHONHASHSEED": str(seed)}, text=True, timeout=120
    )
    for seed in (0, 7)
}
assert len(placements) == 1, placements  # one says Replicate, and the other Partial
