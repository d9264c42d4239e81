"""A test in nvFuser's own style. The three marked lines are all that the harness changed."""

import nvfuser_direct as nvfuser
import pytest
import torch


@pytest.mark.mpi(min_size=2)
def test_reduce_scatter(multidevice):  # changed
    d = multidevice.size  # changed
    mesh = nvfuser.multidevice.DeviceMesh(torch.arange(d))

    with nvfuser.FusionDefinition() as fd:
        inp = fd.define_tensor((d, 3, -1), contiguity=True)
        out = fd.ops.sum(inp, [0])
        fd.add_output(out)

        inp.set_device_mesh(mesh)
        inp.axis(0).parallelize(nvfuser.ParallelType.mesh_x)
        out.set_device_mesh(mesh)
        out.outer_split(-1, d)
        out.axis(-2).parallelize(nvfuser.ParallelType.mesh_x)

    unsharded = torch.randn(d, 3, d * 4, generator=torch.Generator().manual_seed(0))
    multidevice.validate_nvfuser(fd, [unsharded], [unsharded.sum(0)])  # changed
