# torchrun --nproc-per-node 2 hash-routing-differs-by-rank.py
import torch
import torch.distributed as dist
from attn_gym.linear import short_conv
from torchtitan.tools import utils

utils.device_type, short_conv.causal_conv1d = "cpu", None  # needed only without a GPU

from torchtitan.config.configs import DebugConfig  # noqa: E402
from torchtitan.config.parallelism import ParallelismConfig  # noqa: E402
from torchtitan.distributed import ParallelismContext  # noqa: E402
from torchtitan.distributed.utils import set_determinism  # noqa: E402
from torchtitan.models.deepseek_v4 import build_model_config  # noqa: E402

dist.init_process_group("gloo")
context = ParallelismContext(1, 2, 1, 1, 1, 1, world_size=2, enable_sequence_parallel=False)
# The trainer demands these axes with `enable_cpu_offload`, and seeds the ranks so before it builds the model.
set_determinism(context, torch.device("cpu"), DebugConfig(seed=0), distinct_seed_mesh_axes=["pp", "dp_shard"])
router = (
    build_model_config("debugmodel", parallelism=ParallelismConfig()).layers[0].feed_forward.router.build()
)
with torch.no_grad():
    router.init_states()

tables = [torch.empty_like(router.tid2eid) for _ in range(2)]
dist.all_gather(tables, router.tid2eid)
assert torch.equal(*tables)  # a token goes to other experts on each data-parallel rank
