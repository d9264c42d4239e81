"""Which nvFuser is installed, found without importing it: with no GPU, that can abort a rank at exit."""

import mmap
import os
import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

#: What nvFuser's communicator takes for a launcher's variables.
_LAUNCHER_VARIABLES = (
    *("OMPI_COMM_WORLD_RANK", "RANK", "SLURM_PROCID"),
    *("OMPI_COMM_WORLD_SIZE", "WORLD_SIZE", "SLURM_NTASKS"),
    *("OMPI_COMM_WORLD_LOCAL_RANK", "LOCAL_RANK", "SLURM_LOCALID"),
    *("OMPI_COMM_WORLD_LOCAL_SIZE", "LOCAL_WORLD_SIZE", "SLURM_NTASKS_PER_NODE"),
)


def without_launcher() -> dict[str, str]:
    """Return this process's environment, less whatever would make nvFuser take itself for a rank."""
    return {name: value for name, value in os.environ.items() if name not in _LAUNCHER_VARIABLES}


def why_missing() -> str | None:
    """Say that nvFuser is not installed, and how to get it."""
    if find_spec("nvfuser_direct") is None:
        return (
            "nvFuser is not installed; with Python 3.12 and torch 2.10, "
            "`pip install --pre nvfuser-cu128-torch210`, or build it from source"
        )
    return None


@cache
def why_no_ucc() -> str | None:
    """Say that nvFuser can't run over UCC. That takes a build flag of its own, which is off by default."""
    spec = find_spec("nvfuser_common")
    folders = spec.submodule_search_locations or () if spec else ()
    for library in [path for folder in folders for path in Path(folder).glob("lib/libnvfuser_codegen.so")]:
        with library.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as image:
            if image.find(b"createProcessGroupUCC") < 0:
                return "this nvFuser was built without UCC; build it with NVFUSER_BUILD_WITH_UCC=1"
    return None


@cache
def installed_version() -> str:
    """Return the version of the installed nvFuser, or "unknown"."""
    spec = find_spec("nvfuser_direct")
    path = Path(spec.origin).with_name("version.py") if spec and spec.origin else None
    found = re.search(r"""["'](\d[^"']*)["']""", path.read_text()) if path and path.is_file() else None
    return found[1] if found else "unknown"


@cache
def is_from_wheel() -> bool:
    """Return whether nvFuser is NVIDIA's wheel. A source build keeps its commit's version as it is edited."""
    from importlib.metadata import distributions

    spec = find_spec("nvfuser_direct")
    folders = [str(Path(spec.origin).parents[1])] if spec and spec.origin else []
    return any(distributions(name="nvfuser-cu128-torch210", path=folders))
