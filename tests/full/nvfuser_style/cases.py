"""Tests in nvFuser's style. Each name starts with how it must end on a machine with no GPU."""

import nvfuser_direct as nvfuser
import pytest
import torch
import torch.distributed as dist

MultiDeviceExecutor = nvfuser.multidevice.MultiDeviceExecutor  # bound at import, before any test
MultiDeviceExecutorParams = nvfuser.multidevice.MultiDeviceExecutorParams
X = nvfuser.ParallelType.mesh_x
pytestmark = [
    pytest.mark.mpi,
    pytest.mark.skipif(torch.cuda.get_device_properties(torch.cuda.current_device()).major < 8, reason="old"),
]


def mesh_of(test):
    return nvfuser.multidevice.DeviceMesh(list(reversed(range(test.size))))


def gather(test, shape, dim=0, order=None, dtype=torch.float32):
    """An allgather along `dim`, and this rank's input."""
    types = {torch.float32: nvfuser.DataType.Float, torch.uint64: nvfuser.DataType.UInt64}
    with nvfuser.FusionDefinition() as fd:
        source = fd.define_tensor(shape, contiguity=True, dtype=types[dtype])
        result = fd.ops.set(source)
        fd.add_output(result)
        if order:
            result.set_allocation_domain([result.axis(axis) for axis in order], True)
        for tv in source, result:
            tv.set_device_mesh(mesh_of(test))
        if shape[dim] != test.size:
            source.outer_split(dim, test.size)
        source.axis(dim).parallelize(X)
    whole = torch.zeros([3 * test.size if extent < 0 else extent for extent in shape], dtype=dtype)
    return fd, test.shard_tensor(whole, source)


def test_checked_and_nothing_after_the_call_runs(multidevice_test):
    fd, shard = gather(multidevice_test, [5, -1], dim=1)
    try:
        with nvfuser.PythonProfiler():
            fd.execute([shard], device=shard.device)
    except Exception:
        pytest.fail("the test's own handler caught the end")
    pytest.fail("the test went on with no outputs")


def test_checked_with_uint64(multidevice_test):
    fd, shard = gather(multidevice_test, [-1], dtype=torch.uint64)
    fd.execute([shard])


def test_checked_with_options(multidevice_test):
    fd, shard = gather(multidevice_test, [-1, 5])
    fd.execute([shard], _enable_options=["host_ir_lowering"], _disable_options=["fma"])


def test_checked_on_the_other_executor(multidevice_test):
    fd, shard = gather(multidevice_test, [multidevice_test.size, 5])
    MultiDeviceExecutor(fd.fusion, MultiDeviceExecutorParams()).run([shard])
    pytest.fail("the test went on with no outputs")


def test_checked_from_pytorch_with_scalars(multidevice_test):
    weight = torch.ones(5, device="cuda", requires_grad=True)
    weight.square().sum().backward()
    with nvfuser.FusionDefinition() as fd:
        rows, factor = fd.define_tensor([-1, 5]), fd.define_scalar(None, nvfuser.DataType.Double)
        fd.add_output(fd.ops.mul(fd.ops.add(rows, fd.from_pytorch(weight.grad)), factor))
        rows.set_device_mesh(mesh_of(multidevice_test))
        rows.axis(0).parallelize(X)
    shard = multidevice_test.shard_tensor(torch.ones(multidevice_test.size, 5), rows)
    fd.execute([shard, 0.5, weight.grad])


def test_wrong_buffer_orders(multidevice_test):
    fd, shard = gather(multidevice_test, [-1, 6, 5], order=(0, 2, 1))
    fd.execute([shard])


def test_misused_with_a_whole_tensor_for_a_shard(multidevice_test):
    fd, _ = gather(multidevice_test, [3 * multidevice_test.size])
    fd.execute([torch.zeros(3 * multidevice_test.size).cuda()])


def test_passes_on_a_refusal_that_it_expects(multidevice_test):
    fd, shard = gather(multidevice_test, [5, multidevice_test.size], dim=1)
    executor = nvfuser.multidevice.MultiDeviceExecutor(fd.fusion, MultiDeviceExecutorParams())
    with pytest.raises(RuntimeError, match="inner axis"):
        executor.run([shard])


def test_passes_with_each_ranks_own_shard(multidevice_test):
    size, place = multidevice_test.size, multidevice_test.size - 1 - multidevice_test.rank
    whole, mesh = torch.arange(2.0 * size), mesh_of(multidevice_test)
    fd, _ = gather(multidevice_test, [-1])
    before = str(fd.fusion.inputs()[0])
    for shard in (
        multidevice_test.shard_tensor(whole, fd.fusion.inputs()[0]),
        multidevice_test.shard_tensor_1d(whole, 0, mesh),
    ):
        assert (shard.is_cuda, shard.cpu().is_cpu, shard.tolist()) == (True, True, [2 * place, 2 * place + 1])
    assert str(fd.fusion.inputs()[0]) == before


def test_passes_with_the_default_group_after_a_failure(setup_default_process_group):
    total = torch.tensor([dist.get_rank() + 1], device="cuda")
    with torch.cuda.stream(torch.cuda.Stream()):
        dist.all_reduce(total, async_op=True).wait()
    assert total.item() == sum(range(dist.get_world_size() + 1)) > 1


def test_skipped_for_a_real_gpu_generator(multidevice_test):
    torch.randn(2, generator=torch.Generator("cuda"))
    torch.cuda.init()


def test_skipped_with_no_mesh(multidevice_test):
    with nvfuser.FusionDefinition() as fd:
        fd.add_output(fd.ops.neg(fd.define_tensor([-1])))
    fd.execute([torch.ones(3, device="cuda")])


@pytest.mark.xfail(strict=True, reason="wrong values on GPUs")
def test_skipped_since_only_a_run_would_fail(multidevice_test):
    fd, shard = gather(multidevice_test, [-1])
    fd.execute([shard])
