"""These are the doctor's probes. Each runs on ranks of its own, and tries one thing."""

from harness.cli.doctor.finding import Finding, broken, missing
from harness.world.connect import current_world

_COUNT = 8


def import_torch() -> None:
    """Load what the probes need, since that is no part of their time."""
    import harness.backends.registry  # noqa: F401


def probe_launcher(name: str) -> Finding:
    """See that the ranks can reach each other."""
    world = current_world()
    world.agree("the ranks have started")
    return Finding(name, "ok", detail=f"started {world.size} ranks")


def probe_backend(name: str) -> Finding:
    """Check an allreduce on one backend."""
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
    """Ask an executor whether it is available."""
    from harness.executors.registry import find_executor

    executor = find_executor(name)
    if reason := executor.why_unavailable():
        return missing(name, reason)
    return Finding(name, "found", executor.version(), f"goes with {', '.join(executor.backends)}")


def probe_gpus(name: str) -> Finding:
    """List the GPUs, with a line of the detail for each."""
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
