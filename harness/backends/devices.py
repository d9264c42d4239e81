"""Which device a rank works on: one GPU each, by local rank."""

import os
from functools import cache

import torch

from harness.world.protocol import World

SHARE_GPUS = "FUSION_HARNESS_SHARE_GPUS"


def sharing_gpus() -> bool:
    """Tell whether the user lets several ranks use one GPU."""
    return os.environ.get(SHARE_GPUS, "").lower() in ("1", "true", "yes")


def why_no_gpu(gpus: int, local_size: int, share: bool) -> str | None:
    """Say why `local_size` ranks on a host with `gpus` GPUs can't each have one."""
    if gpus == 0:
        return "torch sees no CUDA device; run on a GPU machine with a CUDA build of torch"
    if gpus < local_size and not share:
        return (
            f"{local_size} ranks on this host see {gpus} GPU(s); start one rank per GPU, "
            f"or set {SHARE_GPUS}=1 to share them"
        )
    return None


def why_rank_has_no_gpu(world: World) -> str | None:
    """Say why the ranks of this host can't each have a GPU."""
    # With --gpus-per-task, Slurm shows each rank its own GPU and no other.
    competing = 1 if "SLURM_GPUS_PER_TASK" in os.environ else world.local_size
    return why_no_gpu(torch.cuda.device_count(), competing, sharing_gpus())


def default_device(world: World) -> torch.device:
    """Return this rank's GPU, ready for use, or the CPU where the host's ranks can't each have one."""
    if why_rank_has_no_gpu(world):
        return torch.device("cpu")
    return _prepared(torch.device("cuda", world.local_rank % torch.cuda.device_count()))


def use_full_precision() -> None:
    """Make products on GPUs round as their dtype says, which is what every tolerance assumes.

    By default cuDNN uses TF32, and cuBLAS may add up 16-bit products in 16 bits. Some images turn on TF32 for
    cuBLAS too.
    """
    matmul = torch.backends.cuda.matmul
    matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = False
    matmul.allow_fp16_reduced_precision_reduction = matmul.allow_bf16_reduced_precision_reduction = False


@cache
def _prepared(gpu: torch.device) -> torch.device:
    """This happens once, so a test that turns TF32 on keeps it."""
    torch.cuda.set_device(gpu)
    use_full_precision()
    return gpu
