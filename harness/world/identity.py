"""This module reads a process's place in the run from what its launcher put in the environment."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from harness.errors import UsageError

#: The id of the process that has taken this rank. Its children inherit the variables but are no ranks.
OWNER_VARIABLE = "FUSION_HARNESS_RANK_PID"

_FIRST_SPECIAL_SLURM_STEP = 0xFFFFFFF0  # the batch script and salloc's shell count as steps


@dataclass(frozen=True)
class Identity:
    """The rank of this process, and how it was started."""

    rank: int = 0
    size: int = 1
    local_rank: int = 0
    local_size: int = 1
    #: `openmpi`, `mpich`, `torchrun`, `srun`, `env` (bare RANK and WORLD_SIZE) or None.
    launcher: str | None = None
    #: Whether MPI_Init would join these same ranks. Where it would not, MPI must stay unloaded.
    has_mpi: bool = False


def detect_identity(environ: Mapping[str, str] | None = None) -> Identity:
    """Return this process's identity. The innermost launcher wins: srun may start mpirun or torchrun."""
    env = os.environ if environ is None else environ
    if env.get(OWNER_VARIABLE, str(os.getpid())) != str(os.getpid()):
        return Identity()
    torch_names = ("RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE")
    has_torch_names = "RANK" in env and "WORLD_SIZE" in env
    if has_torch_names and "TORCHELASTIC_RUN_ID" in env:
        return _read(env, "torchrun", torch_names, has_mpi=False)
    if "OMPI_COMM_WORLD_RANK" in env:
        names = tuple(f"OMPI_COMM_WORLD_{name}" for name in ("RANK", "SIZE", "LOCAL_RANK", "LOCAL_SIZE"))
        return _read(env, "openmpi", names, has_mpi=True)
    if "PMI_RANK" in env and ("MPI_LOCALRANKID" in env or not _in_slurm_step(env)):
        return _read(env, "mpich", ("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"), True)
    if has_torch_names and "MASTER_ADDR" in env and "MASTER_PORT" in env:
        return _read(env, "env", torch_names, has_mpi=False)
    if _in_slurm_step(env):
        names = ("SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID", "tasks on this node")
        known = {"SLURM_STEP_NUM_TASKS": env.get("SLURM_NTASKS", "1"), **env, **_slurm_local_size(env)}
        return _read(known, "srun", names, has_mpi="PMI_RANK" in env or "PMIX_RANK" in env)
    return Identity()


def claim_rank() -> None:
    """Keep programs that this process starts from taking themselves for this rank."""
    os.environ[OWNER_VARIABLE] = str(os.getpid())


def refuse_nested_launch(command: str, alternative: str) -> None:
    """Raise if a command that starts ranks runs under a launcher, where every rank would start its own."""
    identity = detect_identity()
    if identity.size > 1 and identity.launcher != "env":
        raise UsageError(
            f"`fusion-harness {command}` starts its own ranks, but {identity.launcher} has started "
            f"{identity.size} copies of it: run it alone, or {alternative}"
        )


def _read(env: Mapping[str, str], launcher: str, names: tuple[str, ...], has_mpi: bool) -> Identity:
    rank, size = _number(env, names[0]), _number(env, names[1])
    if rank >= size:
        raise UsageError(f"{names[0]}={rank} must be less than {names[1]}={size}")
    local_rank = _number(env, names[2]) if names[2] in env else rank
    local_size = _number(env, names[3]) if names[3] in env else size
    if names[3] in env and local_size == size:
        local_rank = rank  # Open MPI numbers local ranks by core
    return Identity(rank, size, local_rank, local_size, launcher, has_mpi)


def _number(env: Mapping[str, str], name: str) -> int:
    text = env.get(name, "").strip()
    if not text.isdecimal():
        raise UsageError(f"the launcher's variable {name} must be a whole number, not {text!r}")
    return int(text)


def _in_slurm_step(env: Mapping[str, str]) -> bool:
    step = env.get("SLURM_STEP_ID", "")
    is_step = "SLURM_PROCID" in env and step.isdecimal() and int(step) < _FIRST_SPECIAL_SLURM_STEP
    return is_step and not _in_slurm_shell(env)


def _in_slurm_shell(env: Mapping[str, str]) -> bool:
    """Return whether the task is the shell of `srun --pty`.

    Steps that are started from that shell inherit its variables, but Slurm gives their tasks no terminal.
    """
    if "SLURM_PTY_PORT" not in env or env["SLURM_PROCID"] != "0":
        return False
    if env.get("SLURM_STEP_NUM_TASKS", env.get("SLURM_NTASKS", "1")) == "1":
        return True
    import psutil

    task = _number(env, "SLURM_TASK_PID") if "SLURM_TASK_PID" in env else os.getpid()
    with suppress(psutil.Error):  # a container hides the task
        return psutil.Process(task).terminal() is not None
    return False


def _slurm_local_size(env: Mapping[str, str]) -> dict[str, str]:
    """Slurm writes 2, 2, 2, 1 tasks on four nodes as `2(x3),1`."""
    runs = re.findall(r"(\d+)(?:\(x(\d+)\))?", env.get("SLURM_STEP_TASKS_PER_NODE", ""))
    counts = [count for count, repeats in runs for _ in range(int(repeats or 1))]
    node = _number(env, "SLURM_NODEID") if "SLURM_NODEID" in env else 0
    return {"tasks on this node": counts[node]} if node < len(counts) else {}
