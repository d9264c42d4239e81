"""Right uses of torch.distributed on four ranks, by hand and by torch's libraries. None may be flagged."""

import copy
import os
import threading
import time
import weakref
from datetime import timedelta

import pytest
import torch
import torch.distributed as dist
import torch.distributed._functional_collectives as functional
import torch.distributed.checkpoint as dcp
import torch.distributed.nn.functional as differentiable
from torch import nn
from torch.distributed import pipelining
from torch.distributed.algorithms.ddp_comm_hooks import default_hooks
from torch.distributed.algorithms.join import Join
from torch.distributed.fsdp import FullyShardedDataParallel, fully_shard
from torch.distributed.optim import ZeroRedundancyOptimizer
from torch.distributed.pipelining import schedules
from torch.distributed.tensor import Partial, Replicate, Shard, distribute_tensor
from torch.distributed.tensor.debug import CommDebugMode
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn.parallel import DistributedDataParallel
from torch.testing import assert_close

from harness import DeviceMesh, Topology, ValidationError, assert_collectives, assert_dcn_bytes
from harness.torch_dist.calls import interception

pytestmark = pytest.mark.filterwarnings("error:fusion-harness can't check")
SIZE = 4
LINE, GRID = DeviceMesh(range(4), ["x"]), DeviceMesh([[0, 1], [2, 3]], ["dp", "tp"])


@pytest.fixture
def rank(spmd):
    spmd.init_process_group()
    return spmd.rank


@pytest.fixture(params=["deferred", "eager"])
def either_launch(request, monkeypatch):
    """Calls on NCCL are launched before they are matched. gloo can take that path too."""
    if request.param == "eager":
        monkeypatch.setattr(interception, "DEFERRED_BACKENDS", set())


def data(rank, *shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(rank))


def total(*shape):
    return sum(data(rank, *shape) for rank in range(SIZE))


def mlp(layers=2):
    torch.manual_seed(0)
    return nn.Sequential(*[nn.Sequential(nn.Linear(8, 8), nn.Tanh()) for _ in range(layers)])


def train(model, batch, steps=3, optimizer=None):
    optimizer = optimizer or torch.optim.SGD(model.parameters(), 0.1)
    for _ in range(steps):
        optimizer.zero_grad()
        model(batch).square().mean().backward()
        optimizer.step()
    with torch.no_grad():
        return model(data(9, 2, 8))


def trained_alone():
    return train(mlp(), torch.cat([data(rank, 2, 8) for rank in range(SIZE)]))


@pytest.mark.parametrize("is_async", [False, True])
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64, torch.uint8], ids=str)
def test_each_collective(rank, either_launch, is_async, dtype):
    def run(function, *args, **options):
        if work := function(*args, **options, async_op=is_async):
            work.wait()

    def block(rank):
        return (torch.arange(8).view(4, 2) + rank).to(dtype)

    blocks, summed = [block(one) for one in range(SIZE)], (4 * block(0) + 6)
    run(dist.all_reduce, x := block(rank))
    assert_close(x, summed)
    run(dist.broadcast, x := block(rank), 2)
    assert_close(x, blocks[2])
    run(dist.reduce, x := block(rank), 1)
    assert rank != 1 or torch.equal(x, summed)
    run(dist.all_gather, parts := [block(9) for _ in blocks], block(rank))
    assert_close(parts, blocks)
    whole = torch.cat([block(rank)] * SIZE)
    run(dist.all_gather_into_tensor, whole, whole.chunk(SIZE)[rank])
    assert_close(whole, torch.cat(blocks))
    run(dist.reduce_scatter_tensor, x := block(9)[:1], block(rank))
    assert_close(x[0], summed[rank])
    run(dist.reduce_scatter, x := block(9)[0], list(block(rank)))
    assert_close(x, summed[rank])
    run(dist.gather, block(rank), parts := [block(9) for _ in blocks] if rank == 3 else None, 3)
    assert_close(parts, blocks if rank == 3 else None)
    run(dist.scatter, x := block(9), blocks if rank == 0 else None, 0)
    assert_close(x, blocks[rank])
    run(dist.all_to_all_single, x := block(9), block(rank))
    assert_close(x, torch.stack([one[rank] for one in blocks]))
    out = torch.empty(SIZE * rank, dtype=dtype)
    run(dist.all_to_all_single, out, torch.arange(6).to(dtype), [rank] * SIZE, [0, 1, 2, 3])
    assert out.tolist() == [[], [0], [1, 2], [3, 4, 5]][rank] * SIZE
    run(dist.barrier)


def test_raw_calls_count_as_moved_data(spmd, rank, request):
    def check():
        assert (spmd.has_moved_data("cpu"), spmd.has_moved_data("cuda")) == (True, False)

    assert not spmd.has_moved_data("cpu")
    request.addfinalizer(check)
    dist.all_reduce(torch.ones(1))


def test_odd_tensors(rank):
    dist.all_reduce(x := torch.full((2,), 1 + 2j), async_op=True).wait()
    assert x.tolist() == [4 + 8j] * 2
    dist.all_reduce(torch.empty(0, 3), async_op=True).wait()
    dist.all_reduce(x := torch.tensor(2.0), dist.ReduceOp.PRODUCT, async_op=True).wait()
    assert x == 16
    dist.broadcast(x := torch.tensor([rank == 1, False]), 1, async_op=True).wait()
    assert x.tolist() == [True, False]
    dist.all_reduce(x := torch.eye(3).to_sparse(), async_op=True).wait()
    assert_close(x.to_dense(), 4 * torch.eye(3))
    x = data(rank, 2, 3, 4, 5).contiguous(memory_format=torch.channels_last)
    dist.all_reduce(x, async_op=True).wait()
    assert_close(x, total(2, 3, 4, 5))
    dist.monitored_barrier()


def test_torch_still_refuses_what_it_refused(rank):
    for is_async in (False, True):
        with pytest.raises((RuntimeError, ValueError)):
            work = dist.all_reduce(torch.ones(2), dist.ReduceOp.BAND, async_op=is_async)
            work.wait()
    with pytest.raises(RuntimeError, match=r"[Ss]plit"):
        dist.all_to_all_single(torch.empty(4), torch.ones(4), [1, 1, 1, 2], [1, 1, 1, 1])


def test_groups_that_overlap_in_any_order(rank, either_launch):
    groups = [dist.new_group([first, (first + 1) % SIZE]) for first in range(SIZE)]
    tensors = [torch.tensor([rank + 1.0]) for _ in range(2)]
    works = [dist.all_reduce(x, group=groups[rank - step], async_op=True) for step, x in enumerate(tensors)]
    for work in works[::-1]:
        work.wait()
    assert [x.item() for x in tensors] == [rank + 2 + (rank + step) % SIZE for step in (1, -1)]


@pytest.mark.parametrize("elements", [4, 1 << 21])
def test_batched_ring(rank, elements):
    x = torch.empty(elements)
    for step in (1, 2):
        send = dist.P2POp(dist.isend, torch.full((elements,), float(rank)), (rank + step) % SIZE)
        for work in dist.batch_isend_irecv([dist.P2POp(dist.irecv, x, (rank - step) % SIZE), send]):
            work.wait()
        assert x[-1] == (rank - step) % SIZE


def test_small_sends_that_cross(rank, either_launch):
    x = torch.empty(4)
    for work in [dist.isend(data(rank, 4), rank ^ 1), dist.irecv(x, rank ^ 1)]:
        work.wait()
    assert_close(x, data(rank ^ 1, 4))


def test_receive_from_any_rank(rank):
    if rank:
        dist.send(data(rank, 4), 0, tag=7)
    for _ in range(0 if rank else 3):
        source = dist.recv(x := torch.empty(4), tag=7)
        assert_close(x, data(source, 4))


def test_futures_whose_callbacks_make_calls(rank):
    def again(future):
        return dist.all_reduce(future.value()[0], async_op=True).get_future().wait()[0]

    future = dist.all_reduce(data(rank, 4), async_op=True).get_future().then(again)
    assert_close(future.wait(), SIZE * total(4))
    futures = [dist.all_reduce(data(rank, size), async_op=True).get_future() for size in (1, 2)]
    assert_close([value[0] for value in torch.futures.wait_all(futures)], [total(1), total(2)])


def test_a_call_advances_while_its_rank_is_in_the_harness(spmd, rank):
    if rank:
        time.sleep(0.05)
    work = dist.all_reduce(x := data(rank, 4), async_op=True)
    if rank:
        work.wait()
    spmd.world.agree("meet")
    work.wait()
    assert_close(x, total(4))


def test_a_slow_rank_or_thread_is_no_deadlock(rank):
    def late():
        time.sleep(1.2)
        dist.send(data(0, 4), 1)

    if rank == 0:
        (thread := threading.Thread(target=late, daemon=True)).start()
    elif rank == 1:
        dist.recv(torch.empty(4), 0)
    dist.all_reduce(x := torch.ones(1))
    assert x == SIZE
    if rank == 0:
        thread.join()


def test_polling_and_a_wait_that_times_out(spmd, rank):
    if rank == 0:
        work = dist.irecv(x := torch.empty(4), 1)
        with pytest.raises(RuntimeError, match="timed out"):
            work.wait(timedelta(milliseconds=20))
    spmd.world.agree("meet")
    if rank == 1:
        dist.send(data(1, 4), 0)
    elif rank == 0:
        while not work.is_completed():
            time.sleep(0.001)
        assert_close(x, data(1, 4))


def test_memory_beside_that_in_flight(rank):
    flat, sent = data(rank, 3, 4), data(rank, 4)
    works = [dist.all_reduce(row, async_op=True) for row in flat[:2]]
    works.append(dist.all_gather([torch.empty(4) for _ in range(SIZE)], sent, async_op=True))
    flat[2].add_(sent).tolist()
    assert torch.zeros_like(flat.t()).shape == (4, 3)
    for work in works:
        work.wait()
    assert_close(flat[:2], total(3, 4)[:2])
    assert not torch._C._len_torch_dispatch_stack()


def test_other_modes_around_a_call(rank):
    x = data(rank, 4)
    with CommDebugMode() as counted:
        work = dist.all_reduce(x, async_op=True)
    with torch.inference_mode():
        work.wait()
        work = dist.all_reduce(y := x + 0, async_op=True)
    work.wait()
    with torch.inference_mode():
        dist.all_reduce(y, async_op=True).wait()
    with CommDebugMode() as later:
        dist.all_reduce(x)
    assert counted.get_total_counts() == later.get_total_counts() == 1
    assert_close(y, SIZE * x)


def test_the_checker_keeps_no_tensor_alive(rank):
    x = torch.ones(4)
    alive = weakref.ref(x.untyped_storage())
    dist.all_reduce(x, async_op=True).wait()
    del x
    assert alive() is None


def test_each_rank_in_turn_adds_its_data(rank):
    for turn in range(SIZE):
        if turn == rank:
            dist.all_reduce(mine := data(rank, 4))
        else:
            dist.all_reduce(theirs := torch.zeros(4))
        assert_close(mine if turn == rank else theirs, data(turn, 4))


def test_calls_beside_autograd(rank):
    weight = data(rank, 4).requires_grad_()
    dist.broadcast(weight, 0)
    hidden = weight * 2
    loss = (hidden + 1).sum()
    dist.all_gather(parts := [torch.empty(4) for _ in range(SIZE)], hidden)
    assert torch.cat(parts).numpy().shape == (16,)
    dist.all_reduce(hidden)
    dist.all_reduce(loss.detach().clone())
    (loss + differentiable.all_reduce(weight).sum() + (parts[1].detach() * weight).sum()).backward()
    assert_close(weight.grad, 2 + SIZE + 2 * data(0, 4))


def test_object_collectives(rank):
    dist.all_gather_object(gathered := [None] * SIZE, "x" * rank)
    dist.broadcast_object_list(shared := [rank, [rank] * rank], 2)
    dist.gather_object(rank, [None] * SIZE if rank == 1 else None, 1)
    dist.scatter_object_list(mine := [None], gathered if rank == 0 else None, 0)
    if rank % 2:
        dist.send_object_list([{"from": rank}], rank - 1)
    else:
        dist.recv_object_list(received := [None], rank + 1)
        assert received == [{"from": rank + 1}]
    assert (shared, mine) == ([2, [2, 2]], ["x" * rank])


def test_functional_collectives(rank):
    world, x = dist.group.WORLD, data(rank, 4, 2)
    functional.all_reduce(x, "max", world)  # never used, and so never waited for
    assert_close(functional.all_reduce(x, "sum", world) + 0, total(4, 2))
    assert_close(functional.all_gather_tensor(x, 1, world)[:, 2:4] + 0, data(1, 4, 2))
    assert_close(functional.reduce_scatter_tensor(x, "sum", 0, world)[0] + 0, total(4, 2)[rank])
    assert_close(functional.all_to_all_single(x, None, None, world)[1] + 0, data(1, 4, 2)[rank])
    for result in functional.all_reduce_coalesced([x, x.clone()], "sum", world):
        assert_close(result + 0, total(4, 2))


@pytest.mark.parametrize(
    "options",
    [{}, {"gradient_as_bucket_view": True}, {"find_unused_parameters": True}, {"static_graph": True}],
    ids=str,
)
def test_ddp(rank, either_launch, options):
    model = DistributedDataParallel(mlp(), bucket_cap_mb=1e-4, **options)
    assert_close(train(model, data(rank, 2, 8)), trained_alone())


def test_ddp_with_a_hook_and_zero(rank):
    model = DistributedDataParallel(mlp(), bucket_cap_mb=1e-4)
    model.register_comm_hook(None, default_hooks.allreduce_hook)
    optimizer = ZeroRedundancyOptimizer(model.parameters(), torch.optim.SGD, lr=0.1)
    assert_close(train(model, data(rank, 2, 8), optimizer=optimizer), trained_alone())
    optimizer.consolidate_state_dict()


def test_ddp_with_uneven_inputs(rank):
    model = DistributedDataParallel(mlp())
    with Join([model]):
        for _ in range(1 + rank):
            model(data(rank, 2, 8)).sum().backward()


@pytest.mark.parametrize("use_orig_params", [False, True])
def test_fsdp1(rank, use_orig_params):
    model = mlp()
    options = {"device_id": torch.device("cpu"), "use_orig_params": use_orig_params}
    model[0] = FullyShardedDataParallel(model[0], **options)
    assert_close(train(FullyShardedDataParallel(model, **options), data(rank, 2, 8)), trained_alone())


@pytest.mark.parametrize("mesh", [LINE, GRID], ids=["sharded", "hybrid"])
def test_fsdp2(spmd, rank, either_launch, mesh):
    model = mlp()
    for module in (*model, model):
        fully_shard(module, mesh=spmd.torch_mesh(mesh))
    model[0].unshard(async_op=True)
    assert_close(train(model, data(rank, 2, 8)), trained_alone())


def tensor_parallel(spmd):
    model = mlp()
    styles = {"0.0": ColwiseParallel(), "1.0": RowwiseParallel()}
    return parallelize_module(model, spmd.torch_mesh(GRID)["tp"], styles)


@pytest.mark.parametrize("compiler", [None, os.environ.get("COMPILER", "aot_eager")])
def test_tensor_parallel(spmd, rank, compiler):
    model = tensor_parallel(spmd)
    model = torch.compile(model, backend=compiler, fullgraph=True) if compiler else model
    assert_close(train(model, data(0, 2, 8)) + 0, train(mlp(), data(0, 2, 8)))


def test_compiled_code_beside_raw_calls(rank):
    graphs = []

    @torch.compile(backend=lambda graph, _: graphs.append(graph) or graph)
    def double(x):
        return x * 2

    work = dist.all_reduce(x := data(rank, 4), async_op=True)
    y = double(data(rank, 4))
    work.wait()
    assert graphs, "the watcher kept torch.compile from compiling"

    @torch.compile(backend="eager")
    def overlapped(x):
        work = dist.all_reduce(y := x * 2, async_op=True)
        z = x + 1
        work.wait()
        return y + z

    assert_close(overlapped(y), 4 * x + y + 1)


def test_redistribution(spmd, rank):
    mesh, whole = spmd.torch_mesh(GRID), data(0, 5, 3)
    choices = [(Shard(0), Shard(0)), (Shard(1), Replicate()), (Shard(0), Shard(1)), (Replicate(), Shard(0))]
    for source in choices:
        for target in choices:
            assert_close(
                distribute_tensor(whole, mesh, source).redistribute(mesh, target).full_tensor(), whole
            )
    partial = type(distribute_tensor(whole, mesh)).from_local(whole, mesh, (Partial(), Partial()))
    assert_close(partial.redistribute(mesh, choices[2]).full_tensor(), SIZE * whole)


def schedule_names():
    kinds = (schedules.PipelineScheduleSingle, schedules.PipelineScheduleMulti)
    found = {name: kind for name, kind in vars(schedules).items() if name.startswith("Schedule")}
    return [name for name, kind in found.items() if isinstance(kind, type) and issubclass(kind, kinds)]


@pytest.mark.parametrize("name", schedule_names())
def test_pipeline(rank, name):
    if "V" in name and torch.__version__ < "2.11":
        pytest.skip("this torch has a rank send to itself, which gloo refuses")
    schedule = getattr(schedules, name)
    is_single = issubclass(schedule, schedules.PipelineScheduleSingle)
    count = SIZE if is_single else 2 * SIZE
    mine = [rank] if is_single else [rank, count - 1 - rank if "V" in name else rank + SIZE]
    model, batch, target = mlp(count), data(0, 8, 8), data(1, 8, 8)
    alone = copy.deepcopy(model)
    nn.functional.mse_loss(alone(batch), target).backward()
    stages = [pipelining.PipelineStage(model[index], index, count, torch.device("cpu")) for index in mine]
    runner = schedule(stages[0] if is_single else stages, 8, loss_fn=nn.functional.mse_loss)
    for _ in range(2):
        model.zero_grad()
        runner.step(*[batch] * (0 in mine), **({"target": target} if count - 1 in mine else {}))
    for index in mine:
        assert_close(model[index][0].weight.grad, alone[index][0].weight.grad)


def test_checkpoints(spmd, rank, mpi_tmp_path):
    mesh, whole = spmd.torch_mesh(LINE), data(0, 6, 4)
    dcp.save({"x": distribute_tensor(whole, mesh, [Shard(0)])}, checkpoint_id=mpi_tmp_path / "first")
    loaded = {"x": distribute_tensor(whole * 0, mesh, [Shard(1)])}
    dcp.load(loaded, checkpoint_id=mpi_tmp_path / "first")
    saving = dcp.async_save(loaded, checkpoint_id=mpi_tmp_path / "second", process_group=dist.new_group())
    assert_close(loaded["x"].full_tensor(), whole)
    saving.result()


def test_recording_of_tensor_parallelism(spmd, rank):
    model, x = tensor_parallel(spmd), data(0, 2, 8).requires_grad_()
    with spmd.record_collectives() as calls:
        model(x).sum().backward()
    team = (0, 1) if rank < 2 else (2, 3)
    assert [(call.kind, call.group, call.bytes, call.module) for call in calls] == [
        ("allreduce", team, 64, "Sequential.1.0"),
        ("allreduce", team, 64, "Sequential.0.0"),
    ]
    assert all(call.line.startswith(os.path.basename(__file__)) for call in calls)
    assert_collectives(calls, {("allreduce", "tp"): 2}, GRID)
    assert_collectives(calls, {("allreduce", "tp"): 2}, spmd.torch_mesh(GRID))
    with pytest.raises(
        ValidationError, match=r"(?s)allreduce over tp: expected 1, made 2.*in Sequential\.0\.0"
    ):
        assert_collectives(calls, [("allreduce", "tp")], GRID)
    traffic = assert_dcn_bytes(calls, Topology.of_ranks(4, 2), at_most=0)
    assert traffic.ici_bytes == 2 * 2 * 2 * 64


@pytest.mark.unchecked_collectives
def test_recording_of_fsdp_without_checks(spmd, rank):
    model = mlp()
    for module in (*model, model):
        fully_shard(module, mesh=spmd.torch_mesh(LINE))
    with spmd.record_collectives() as calls:
        model(data(rank, 2, 8)).sum().backward()
    assert sorted((call.module, call.kind) for call in calls) == [
        (f"Sequential.{index}", kind)
        for index in (0, 1)
        for kind in ("allgather", "allgather", "reduce_scatter")
    ]
    # Six rings of 72 floats, each of which crosses twice with three quarters of them.
    with pytest.raises(ValidationError, match=f"the calls send {6 * 2 * 54 * 4} bytes between slices"):
        assert_dcn_bytes(calls, Topology.of_ranks(4, 2), at_most="1KiB")
