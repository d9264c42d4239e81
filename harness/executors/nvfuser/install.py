"""Which nvFuser is installed, found without importing it: with no GPU, that can abort a rank at exit."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

#: What nvFuser's communicator takes for a launcher's variables.
RANK_VARIABLES = {
    "rank": ("OMPI_COMM_WORLD_RANK", "RANK", "SLURM_PROCID"),
    "size": ("OMPI_COMM_WORLD_SIZE", "WORLD_SIZE", "SLURM_NTASKS"),
    "local_rank": ("OMPI_COMM_WORLD_LOCAL_RANK", "LOCAL_RANK", "SLURM_LOCALID"),
    "local_size": ("OMPI_COMM_WORLD_LOCAL_SIZE", "LOCAL_WORLD_SIZE", "SLURM_NTASKS_PER_NODE"),
}
ALL_RANK_VARIABLES = tuple([name for names in RANK_VARIABLES.values() for name in names])


def why_missing() -> str | None:
    if find_spec("nvfuser_direct") is None:
        return (
            "nvFuser is not installed; with Python 3.12 and torch 2.10, "
            "`pip install --pre nvfuser-cu128-torch210`, or build it from source"
        )
    return None


@cache
def installed_version() -> str:
    spec = find_spec("nvfuser_direct")
    path = Path(spec.origin).with_name("version.py") if spec and spec.origin else None
    found = re.search(r"""["'](\d[^"']*)["']""", path.read_text()) if path and path.is_file() else None
    return found[1] if found else "unknown"
