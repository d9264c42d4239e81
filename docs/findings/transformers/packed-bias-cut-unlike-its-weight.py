# torchrun --nproc-per-node 2 packed-bias-cut-unlike-its-weight.py
import torch
from torch.distributed.tensor import DeviceMesh
from transformers.distributed.tensor_parallel import ALL_PARALLEL_STYLES

torch.manual_seed(0)
mesh, style = DeviceMesh("cpu", [0, 1]), ALL_PARALLEL_STYLES["packed_colwise"]
gate_up, x = torch.nn.Linear(4, 8), torch.randn(1, 4)
expected = torch.cat([half.chunk(2, 1)[mesh.get_rank()] for half in gate_up(x).chunk(2, 1)], 1)

for name in ("weight", "bias"):
    style.shard_param(gate_up, name, mesh)
style.install_forward(gate_up, mesh)
torch.testing.assert_close(
    gate_up(x), expected
)  # rank 0 has added the gate's whole bias, and none of the other
