"""Runs on the ranks as `python -m harness.cli.doctor.probes SECONDS KIND:NAME...`. Rank 0 prints findings."""

import faulthandler
import json
import sys
from dataclasses import asdict

from harness.cli.doctor.finding import TAG, Finding, broken, missing
from harness.world.connect import current_world

_STARTUP_SECONDS = 120
_COUNT = 8


def probe_launcher(name: str) -> Finding:
    world = current_world()
    world.agree("the ranks have started")
    return Finding(name, "ok", detail=f"started {world.size} ranks")


def probe_backend(name: str) -> Finding:
    import torch

    from harness.backends.protocol import Transfer
    from harness.backends.registry import open_backend, why_unavailable
    from harness.layout.collective import Collective

    world = current_world()
    if reason := why_unavailable(name, world):
        return missing(name, reason)
    backend = open_backend(name, world)
    allreduce = Collective("allreduce", tuple(range(backend.size)), counts=(_COUNT,), op="sum")
    ramp = torch.arange(1.0, _COUNT + 1, device=backend.device)
    transfers = [
        Transfer(allreduce, rank, ramp * (rank + 1), torch.zeros_like(ramp)) for rank in backend.ranks
    ]
    backend.run(transfers)
    expected = ramp * sum(range(1, backend.size + 1))
    is_right = all(torch.equal(transfer.receive, expected) for transfer in transfers)
    if not all(world.allgather("compare the sums", b"right" if is_right else b"")):
        return broken(name, "an allreduce gave the wrong sum")
    detail = f"allreduce on {backend.size} ranks, {backend.device.type}"
    return Finding(name, "ok", _library_version(name), detail)


def probe_executor(name: str) -> Finding:
    from harness.executors.registry import find_executor

    executor = find_executor(name)
    if reason := executor.why_unavailable():
        return missing(name, reason)
    return Finding(name, "found", executor.version(), f"goes with {', '.join(executor.backends)}")


def probe_gpus(name: str) -> Finding:
    """The detail has a line for each GPU."""
    import torch

    from harness.backends.devices import why_no_gpu

    if reason := why_no_gpu(torch.cuda.device_count(), 1, share=False):
        return missing(name, reason)
    gpus = map(torch.cuda.get_device_properties, range(torch.cuda.device_count()))
    lines = [f"{gpu.name}, {gpu.total_memory / 2**30:.0f} GiB, sm_{gpu.major}{gpu.minor}" for gpu in gpus]
    return Finding(name, "found", torch.version.cuda, "\n".join(lines))


def _library_version(backend: str) -> str | None:
    import torch

    if backend == "mpi":
        from mpi4py import MPI

        vendor, numbers = MPI.get_vendor()
        return f"{vendor} {'.'.join(map(str, numbers))}"
    if backend == "ucc":
        from harness.backends import libucc

        return ".".join(map(str, libucc.version(libucc.load())))
    if backend == "nccl":
        from torch.cuda import nccl

        return ".".join(map(str, nccl.version()))
    return f"torch {torch.__version__}" if backend == "gloo" else None


_PROBES = {
    "launcher": probe_launcher,
    "backend": probe_backend,
    "executor": probe_executor,
    "gpus": probe_gpus,
}


def main(seconds: float, steps: list[str]) -> None:
    """An error ends the process, and the caller starts another for the steps that are left."""
    # This timer fires even while C code holds the GIL.
    faulthandler.dump_traceback_later(max(seconds, _STARTUP_SECONDS), exit=True)
    if not steps[0].startswith("launcher:"):
        import harness.backends.registry  # noqa: F401 - importing torch is no part of a backend's time
    world = current_world()
    for step in steps:
        faulthandler.dump_traceback_later(seconds, exit=True)
        kind, _, name = step.partition(":")
        finding = _PROBES[kind](name)
        if world.rank == 0:
            print(f"\n{TAG}{json.dumps(asdict(finding))}", flush=True)
        world.agree(f"{step} is reported")


if __name__ == "__main__":
    main(float(sys.argv[1]), sys.argv[2:])
