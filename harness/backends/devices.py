"""Which device a rank works on: one GPU each, by local rank."""

import os

import torch

from harness.world.protocol import World

SHARE_GPUS = "FUSION_HARNESS_SHARE_GPUS"


def sharing_gpus() -> bool:
    return os.environ.get(SHARE_GPUS, "").lower() in ("1", "true", "yes")


def why_no_gpu(gpus: int, local_size: int, share: bool) -> str | None:
    """Why `local_size` ranks on a host with `gpus` GPUs can't each have one."""
    if gpus == 0:
        return "torch sees no CUDA device; run on a GPU machine with a CUDA build of torch"
    if gpus < local_size and not share:
        return (
            f"{local_size} ranks on this host see {gpus} GPU(s); start one rank per GPU, "
            f"or set {SHARE_GPUS}=1 to share them"
        )
    return None


def why_rank_has_no_gpu(world: World) -> str | None:
    # With --gpus-per-task, Slurm shows each rank its own GPU and no other.
    competing = 1 if "SLURM_GPUS_PER_TASK" in os.environ else world.local_size
    return why_no_gpu(torch.cuda.device_count(), competing, sharing_gpus())


def default_device(world: World) -> torch.device:
    """This rank's GPU, or the CPU where the host's ranks can't each have one."""
    if why_rank_has_no_gpu(world):
        return torch.device("cpu")
    return torch.device("cuda", world.local_rank % torch.cuda.device_count())
