"""A tensor-parallel GPT-2 block against the unsharded one: mpirun -np 4 pytest examples/gpt2"""

import pytest
import torch
from torch import nn
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn import functional as F

from harness import DeviceMesh

WIDTH, HEAD_WIDTH = 96, 12


class Block(nn.Module):
    def __init__(self):
        super().__init__()
        self.ln_1, self.ln_2 = nn.LayerNorm(WIDTH), nn.LayerNorm(WIDTH)
        self.q, self.k, self.v, self.out = (nn.Linear(WIDTH, WIDTH) for _ in range(4))
        self.up, self.down = nn.Linear(WIDTH, 4 * WIDTH), nn.Linear(4 * WIDTH, WIDTH)

    def forward(self, x):
        normed = self.ln_1(x)
        heads = [p(normed).unflatten(-1, (-1, HEAD_WIDTH)).transpose(1, 2) for p in (self.q, self.k, self.v)]
        x = x + self.out(F.scaled_dot_product_attention(*heads, is_causal=True).transpose(1, 2).flatten(2))
        return x + self.down(F.gelu(self.up(self.ln_2(x)), approximate="tanh"))


PLAN = {name: ColwiseParallel() for name in ("q", "k", "v", "up")}
PLAN |= {name: RowwiseParallel() for name in ("out", "down")}


@pytest.mark.mpi(min_size=4)
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_gpt2_block(spmd, dtype):
    mesh = spmd.torch_mesh(DeviceMesh(range(4)))
    x = torch.randn(2, 20, WIDTH, dtype=dtype)
    spmd.validate_module(Block().to(dtype), lambda block: parallelize_module(block, mesh, PLAN), [x])
