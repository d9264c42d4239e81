"""Each private name of torch that the harness uses still does what it is used for."""

from datetime import timedelta

import pytest
import torch
import torch.distributed as dist
from torch.distributed.device_mesh import DeviceMesh
from torch.distributed.tensor import DTensor, Replicate, Shard
from torch.testing._internal.distributed.fake_pg import FakeStore
from torch.utils.checkpoint import checkpoint, create_selective_checkpoint_contexts

from harness import torch_internals


@pytest.fixture
def default_group():
    """Rank 0 of four, with calls that go nowhere."""
    dist.init_process_group("fake", store=FakeStore(), rank=0, world_size=4)
    yield dist.group.WORLD
    if dist.is_initialized():
        dist.destroy_process_group()
    torch_internals.clear_dtensor_caches()


def test_groups_are_listed_numbered_and_unregistered(default_group):
    torch_internals.number_groups_from(700)
    pair = dist.new_group([0, 1])
    assert (torch_internals.registered_groups(), pair.group_name) == ([default_group, pair], "700")
    torch_internals.unregister_groups()
    with pytest.raises(RuntimeError, match="700"):
        torch.ops._c10d_functional.all_reduce(torch.ones(1), "sum", "700")


def test_aborting_ends_the_default_group(default_group):
    torch_internals.abort_groups()
    assert not dist.is_initialized()


def test_the_older_nccl_backend_is_recognised(monkeypatch):
    monkeypatch.setenv("TORCH_DIST_USE_NCCL2", "0")
    assert not torch_internals.nccl_connects_eagerly()
    monkeypatch.delenv("TORCH_DIST_USE_NCCL2")
    assert torch_internals.nccl_connects_eagerly() == hasattr(dist, "ProcessGroupNCCL2")


def test_a_mesh_makes_its_groups_through_the_wrapper(default_group):
    teams = []
    with torch_internals.making_mesh_groups_through(
        lambda make, **how: teams.append(how["ranks"]) or make(**how)
    ):
        mesh = DeviceMesh("cpu", [[0, 1], [2, 3]])
    DeviceMesh("cpu", [0, 1])
    assert teams == [[0, 2], [1, 3], [0, 1], [2, 3]]
    torch_internals.forget_groups(mesh)
    assert not any(
        isinstance(one, dist.ProcessGroup)
        for held in vars(mesh).values()
        if isinstance(held, dict)
        for one in held.values()
    )


@pytest.mark.parametrize(
    ("placements", "order"),
    [
        ([Shard(0), Shard(0)], {0: (0, 1)}),
        ([Shard(1), Replicate()], {1: (0,)}),
        ([torch_internals.strided_shard(0, 3), Shard(0)], None),
    ],
)
def test_the_shard_order_is_read(default_group, placements, order):
    dtensor = DTensor.from_local(torch.ones(3, 2), DeviceMesh("cpu", [[0, 1], [2, 3]]), placements)
    assert torch_internals.shard_order(dtensor) == order


def test_an_asynchronous_result_is_waited_for(default_group):
    dtensor = DTensor.from_local(torch.ones(2), DeviceMesh("cpu", range(4)), [Shard(0)])
    pending = dtensor.redistribute(placements=[Replicate()], async_op=True).to_local()
    assert type(pending) is not torch.Tensor
    assert type(torch_internals.waited_for(pending)) is torch.Tensor


def test_data_parallel_wrappers_are_read(default_group):
    from torch.distributed.algorithms.ddp_comm_hooks.default_hooks import fp16_compress_hook
    from torch.distributed.fsdp import (
        FullyShardedDataParallel,
        MixedPrecision,
        MixedPrecisionPolicy,
        fully_shard,
    )

    ddp = torch.nn.parallel.DistributedDataParallel(torch.nn.Linear(4, 4), init_sync=False)
    ddp.register_comm_hook(None, fp16_compress_hook)
    mesh, policy = DeviceMesh("cpu", range(4)), MixedPrecisionPolicy(reduce_dtype=torch.half)
    fsdp2 = fully_shard(torch.nn.Linear(4, 4), mesh=mesh, mp_policy=policy)
    fsdp2.set_gradient_divide_factor(2)
    fsdp1 = FullyShardedDataParallel(
        torch.nn.Linear(4, 4), device_id=torch.device("cpu"), mixed_precision=MixedPrecision(torch.half)
    )
    found = map(torch_internals.data_parallel, (ddp, fsdp2, fsdp1))
    assert [(one.ranks, one.divisor, set(one.dtypes) - {None}) for one in found] == [
        ((0, 1, 2, 3), divisor, {torch.half}) for divisor in (4, 2, 4)
    ]
    assert torch_internals.data_parallel(torch.nn.Linear(4, 4)) is None
    assert dict(fsdp1.named_children()).keys() < torch_internals.WRAPPED_MODULE_NAMES


def test_a_sub_mesh_knows_its_root(default_group):
    mesh = DeviceMesh("cpu", [[0, 1], [2, 3]], mesh_dim_names=("a", "b"))
    assert torch_internals.root_mesh(mesh["b"]).mesh_dim_names == ("a", "b")


def test_the_backward_is_noticed():
    seen, leaf = [torch_internals.is_in_backward()], torch.ones((), requires_grad=True)
    leaf.register_hook(lambda _: seen.append(torch_internals.is_in_backward()))
    leaf.backward()
    assert seen == [False, True]


def test_a_backward_goes_through_the_wrapper():
    leaf, calls = torch.ones((), requires_grad=True), []
    with torch_internals.running_backward_through(lambda run, *a, **k: calls.append(1) or run(*a, **k)):
        leaf.backward()
        assert torch.autograd.grad(2 * leaf, leaf) == (2,)
    leaf.backward()
    assert len(calls) == 2 and leaf.grad == 2


@pytest.mark.parametrize("is_selective", [False, True])
def test_a_checkpoint_is_noticed(is_selective):
    seen = []

    def look(x):
        seen.append(
            (torch_internals.are_saved_tensors_hooked(), torch_internals.is_recomputing_selectively())
        )
        return x.exp()

    options = {"context_fn": lambda: create_selective_checkpoint_contexts([])} if is_selective else {}
    checkpoint(look, look(torch.ones((), requires_grad=True)), use_reentrant=False, **options).backward()
    assert seen == [(False, False), (True, False), (True, is_selective)]


def test_buffers_say_whether_they_persist():
    module = torch.nn.Module()
    module.register_buffer("state", torch.ones(1))
    module.register_buffer("cache", torch.ones(1), persistent=False)
    assert [(name, kept) for name, _, kept in torch_internals.own_buffers(module)] == [
        ("state", True),
        ("cache", False),
    ]


def test_dropout_goes_through_the_functional_ops(monkeypatch):
    monkeypatch.setattr(torch_internals.functional_ops(), "dropout", lambda *_: "replaced")
    assert torch.nn.functional.dropout(torch.ones(1)) == "replaced"


def test_a_functional_collective_s_group_is_found_by_name(default_group):
    assert "group_name" in torch_internals.argument_names(torch.ops._c10d_functional.all_reduce.default)
    assert torch_internals.group_named(default_group.group_name) is default_group


def test_a_fake_tensor_takes_no_memory():
    with torch_internals.fake_tensor_mode():
        assert torch.empty(1 << 50).numel() == 1 << 50


def test_a_gloo_backend_is_made_and_called_directly():
    device = dist.ProcessGroupGloo.create_device(hostname="127.0.0.1")
    options = torch_internals.gloo_options([device], 1, timedelta(seconds=60))
    torch_internals.set_timeout(options, timedelta(seconds=70))
    backend = dist.ProcessGroupGloo(dist.HashStore(), 0, 1, options)
    assert backend.options._timeout == timedelta(seconds=70)
    torch_internals.set_default_timeout(backend, timedelta(seconds=80))
    assert backend.options._timeout == timedelta(seconds=80)
    send, gathered, reduced = torch.arange(3.0), torch.zeros(3), torch.zeros(3)
    torch_internals.start_allgather(backend, gathered, send).wait()
    torch_internals.start_reduce_scatter(backend, reduced, send, dist.ReduceOp.SUM).wait()
    assert gathered.tolist() == reduced.tolist() == [0, 1, 2]
