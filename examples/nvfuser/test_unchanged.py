"""Tests that know only nvFuser's own fixtures. Run them with `pytest --harness-nvfuser`."""

import nvfuser_direct as nvfuser
import pytest
import torch
from torch.distributed.device_mesh import init_device_mesh
from torch.distributed.tensor import Shard, distribute_tensor

pytestmark = pytest.mark.mpi


def cut(tv, dim, mesh):
    tv.set_device_mesh(mesh)
    tv.outer_split(dim, mesh.size)
    tv.axis(dim).parallelize(nvfuser.ParallelType.mesh_x)


def test_gathered_rows_come_out_column_major(multidevice_test):
    mesh = nvfuser.multidevice.DeviceMesh(torch.arange(multidevice_test.size))
    with nvfuser.FusionDefinition() as fd:
        rows = fd.define_tensor([-1, 5], contiguity=True)
        gathered = fd.ops.set(rows)
        scaled = fd.ops.mul(gathered, fd.define_tensor([5], contiguity=True))
        fd.add_output(scaled)
        cut(rows, 0, mesh)
        for tv in fd.fusion.inputs()[1], gathered, scaled:
            tv.set_device_mesh(mesh)
        scaled.set_allocation_domain([scaled.axis(1), scaled.axis(0)], True)

    torch.cuda.set_device(multidevice_test.local_rank)
    whole, scale = torch.randn(3 * mesh.size, 5), torch.arange(5.0, device="cuda")
    (result,) = fd.execute([multidevice_test.shard_tensor(whole, rows), scale])
    torch.testing.assert_close(result, whole.cuda() * scale)


def test_column_sums_of_a_dtensor(setup_default_process_group, multidevice_test):
    size = multidevice_test.size
    whole = torch.randn(2 * size, 7)
    rows = distribute_tensor(whole, init_device_mesh("cuda", (size,)), [Shard(0)])
    with nvfuser.FusionDefinition() as fd:
        tv = fd.define_tensor([-1, -1], contiguity=True)
        fd.add_output(fd.ops.sum(tv, [0]))
        cut(tv, 0, nvfuser.multidevice.DeviceMesh(rows.device_mesh.mesh))

    (sums,) = nvfuser.execute_with_dtensors(fd, [rows])
    torch.testing.assert_close(sums.to_local().cpu(), whole.sum(0))
