"""What the harness tells NCCL, UCC, cuBLAS and nvFuser, seen with no GPU."""

import json
import os
import socket
import subprocess
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import torch
import torch.distributed as dist
from torch._subclasses.fake_tensor import FakeTensorMode

from harness.backends import c10d, ucc
from harness.backends.libucc import UCC
from harness.backends.part import part_of
from harness.backends.protocol import Transfer
from harness.errors import UnavailableError
from harness.executors.nvfuser import communicator, install
from harness.layout.collective import KINDS, REDUCING_KINDS, Collective

GPU = torch.device("cuda", 1)


def world_of(rank, size=4, local_size=4, address="10.0.0.1"):
    """One rank of several that all answer alike, but for rank 0's port."""

    def allgather(call, payload):
        return [payload if rank == 0 else json.dumps(["10.0.0.9", 4242, None]).encode(), payload]

    return SimpleNamespace(
        rank=rank,
        size=size,
        local_size=local_size,
        address=address,
        epoch=0,
        allgather=allgather,
        agree=lambda *_: None,
        wait=lambda *_: None,
    )


@pytest.fixture
def nccl(monkeypatch):
    """The NCCL backend of rank 5, which has its host's GPU 1, with a mock for torch's group."""
    group = MagicMock()
    monkeypatch.setattr(dist, "ProcessGroupNCCL", group)
    monkeypatch.setattr(c10d, "default_device", lambda world: GPU)
    monkeypatch.setattr(torch.cuda, "set_device", lambda device: None)
    for name in "shared_store", "within", "prepare_nccl":
        monkeypatch.setattr(c10d, name, lambda *_: None)
    with FakeTensorMode():
        yield c10d.NcclBackend(world_of(5, size=8)), group


def transfer_of(kind, counts, dtype):
    team, blocks = (2, 5), {"alltoall": 4, "broadcast": 1, "reduce": 1, "allreduce": 1, "sendrecv": 1}
    root = None if kind.startswith("all") or kind == "reduce_scatter" else 5
    op = "max" if kind in REDUCING_KINDS else None
    collective = Collective(kind, team, root, (counts * 2)[: blocks.get(kind, 2)], op)
    sizes = collective.send_size(5), collective.receive_size(5)
    return Transfer(collective, 5, *[torch.empty(size, dtype=dtype, device=GPU) for size in sizes])


@pytest.mark.parametrize("takes_a_device", [True, False])
def test_an_nccl_group_that_connects_at_once_is_given_its_gpu(nccl, monkeypatch, takes_a_device):
    backend, group = nccl
    monkeypatch.setattr(dist, "ProcessGroupNCCL2", group if takes_a_device else None, raising=False)
    backend.run([transfer_of("allgather", (3, 3), torch.float32)])
    assert group.call_args.args[1:3] == (1, 2)
    assert group.call_args.kwargs == ({"device_id": GPU} if takes_a_device else {})


@pytest.mark.parametrize("counts", [(3, 3), (2, 5), (1 << 16, 1 << 16), (1 << 16, 1)], ids=str)
@pytest.mark.parametrize("kind", sorted(KINDS))
def test_nccl_gets_only_buffers_on_its_gpu_and_calls_that_it_has(nccl, monkeypatch, kind, counts):
    backend, group = nccl
    backend.run([transfer_of(kind, counts, torch.bfloat16)])
    monkeypatch.undo()
    _connecting, *calls = group.return_value.method_calls
    assert calls
    for name, arguments, _ in calls:
        assert hasattr(dist.ProcessGroupNCCL, name)
        flat = [one for argument in arguments for one in (argument if type(argument) is list else [argument])]
        buffers = [one for one in flat if isinstance(one, torch.Tensor)]
        assert {(one.device, one.is_contiguous()) for one in buffers} == {(GPU, True)}


def test_ucc_is_told_that_an_alltoallv_is_contiguous_and_on_the_gpu():
    part = part_of(Collective("alltoall", (0, 1), None, (1, 2, 3, 4)), 0)
    arguments = ucc._arguments(part, torch.float32, True)
    contiguous = UCC.COLL_ARGS_FLAG_CONTIG_SRC_BUFFER | UCC.COLL_ARGS_FLAG_CONTIG_DST_BUFFER
    assert (arguments.coll_type, arguments.flags & contiguous) == (UCC.COLL_TYPE_ALLTOALLV, contiguous)
    assert arguments.src.info_v.mem_type == arguments.dst.info_v.mem_type == UCC.MEMORY_TYPE_CUDA


def test_taking_a_gpu_turns_tf32_off_once():
    script = """if True:
        import torch
        from types import SimpleNamespace
        from harness.backends.devices import default_device

        def flags():
            return [torch.backends.cuda.matmul.allow_tf32, torch.backends.cudnn.allow_tf32]

        torch.cuda.device_count, torch.cuda.set_device = lambda: 2, print
        world = SimpleNamespace(local_rank=1, local_size=2)
        assert flags() == [True, True]
        default_device(world)
        assert flags() == [False, False]
        torch.backends.cudnn.allow_tf32 = True
        default_device(world)
        assert flags() == [False, True]
    """
    env = os.environ | {"TORCH_ALLOW_TF32_CUBLAS_OVERRIDE": "1"}
    done = subprocess.run(
        [sys.executable, "-c", script], env=env, capture_output=True, text=True, timeout=300
    )
    assert (done.returncode, done.stdout) == (0, "cuda:1\n"), done.stderr


def as_nvfuser_reads(environment):
    """The store's address and whether this process serves it, by the rules of nvFuser's communicator."""
    assert "OMPI_COMM_WORLD_RANK" not in environment
    address = environment.get("NVFUSER_MASTER_ADDR")
    assert address or environment["LOCAL_WORLD_SIZE"] == environment["WORLD_SIZE"]
    return address or "localhost", address is None and environment["LOCAL_RANK"] == "0"


@pytest.mark.parametrize(
    ("rank", "gpu", "local_size", "address"),
    [
        (0, 0, 4, "localhost"),
        (3, 3, 4, "localhost"),
        (2, 0, 4, "10.0.0.9"),
        (0, 0, 2, "localhost"),
        (2, 0, 2, "10.0.0.9"),
        (3, 1, 2, "10.0.0.9"),
    ],
)
def test_only_rank_0_serves_nvfusers_store(monkeypatch, rank, gpu, local_size, address):
    monkeypatch.setenv("OMPI_COMM_WORLD_RANK", "7")
    monkeypatch.setenv("NVFUSER_MASTER_ADDR", "stale")
    monkeypatch.setattr(socket, "gethostbyname", lambda name: "10.0.0.1")
    environment = communicator.agree_on_environment(world_of(rank, local_size=local_size), gpu, "join")
    assert as_nvfuser_reads(environment) == (address, rank == 0)
    assert (environment["RANK"], environment["LOCAL_RANK"]) == (str(rank), str(gpu))
    assert rank == 0 or environment["NVFUSER_MASTER_PORT"] == "4242"


def test_what_would_crash_nvfusers_communicator_is_an_error(monkeypatch):
    monkeypatch.setattr(socket, "gethostbyname", MagicMock(side_effect=socket.gaierror))
    communicator.agree_on_environment(world_of(1), 1, "join")
    for world, gpu, words in (
        (world_of(2, local_size=2), 0, "/etc/hosts"),
        (world_of(2, local_size=2, address="fd00::2"), 0, "only IPv4"),
        (world_of(0), 1, "first GPU"),
    ):
        with pytest.raises(UnavailableError, match=words):
            communicator.agree_on_environment(world, gpu, "join")


@pytest.mark.parametrize(
    ("local_size", "gpus", "runs"), [(4, 4, True), (4, 8, True), (4, 1, False), (2, 8, False)]
)
def test_host_ir_runs_only_where_a_rank_is_its_gpus_index(monkeypatch, local_size, gpus, runs):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: gpus)
    assert (communicator.why_no_host_ir(world_of(0, local_size=local_size)) is None) == runs


@pytest.mark.parametrize(
    ("image", "has_ucc"),
    [(b"_ZN4c10d15ProcessGroupUCC21createProcessGroupUCCE", True), (b"ProcessGroupUCC", False)],
)
def test_nvfusers_own_build_says_whether_it_has_ucc(tmp_path, monkeypatch, image, has_ucc):
    (tmp_path / "nvfuser_common" / "lib").mkdir(parents=True)
    (tmp_path / "nvfuser_common" / "__init__.py").touch()
    (tmp_path / "nvfuser_common" / "lib" / "libnvfuser_codegen.so").write_bytes(image)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "nvfuser_common", raising=False)
    assert (install.why_no_ucc.__wrapped__() is None) == has_ucc
