"""AlphaFold's triangle update on a 2 x 2 grid reduces along y, with the teams of x. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg,host_ir", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

MESH = nv.multidevice.DeviceMesh(torch.arange(4).view(1, 2, 2))
AXES = {"z": nv.ParallelType.mesh_z, "y": nv.ParallelType.mesh_y, "x": nv.ParallelType.mesh_x}


def printed_by(job):
    with tempfile.TemporaryFile("w+") as file:
        os.dup2(file.fileno(), 1)
        with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
            job()
        file.seek(0)
        return file.read()


# pairs is (batch, i, j, channel), and the update is the sum over k of left[k, i] * right[k, j].
with nv.FusionDefinition() as fd:
    pairs = fd.define_tensor([3, 10, 10, 8], contiguity=True)
    left = fd.ops.permute(fd.ops.sigmoid(pairs), [0, 3, 2, 1])
    right = fd.ops.permute(fd.ops.tanh(pairs), [0, 3, 1, 2])
    update = fd.ops.permute(fd.ops.matmul(left, right), [0, 2, 3, 1])
    fd.add_output(fd.ops.neg(update))
    for t in pairs, update:
        t.set_device_mesh(MESH)
        for dim, axis, parts in (2, "x", 2), (1, "y", 2), (0, "z", 1):
            t.outer_split(dim, parts)
            t.axis(dim).parallelize(AXES[axis])
shard = torch.empty(3, 5, 5, 8, device="meta")
plan = printed_by(lambda: nv.FusionExecutorCache(fd.fusion).is_compiled([shard]))
# The axis that cuts the terms of the product: the one that is rfactored.
(axis,) = set(re.findall(r"ideviceIdx\.(\w)\d+\{2\}rf", plan))

# That path prints no teams with no GPU. The other lowers a reduce-scatter by the same function.
with nv.FusionDefinition() as fd:
    terms = fd.define_tensor([2, 2, 5], contiguity=True)
    fd.add_output(total := fd.ops.sum(terms, [0]))
    for t, dim in (terms, 0), (total, 1):
        t.set_device_mesh(MESH)
        t.axis(dim).parallelize(AXES[axis])
params = nv.multidevice.MultiDeviceExecutorParams()
(team,) = re.findall(
    r"team=\((.*?)\)", printed_by(lambda: nv.multidevice.MultiDeviceExecutor(fd.fusion, params))
)
assert team == {"x": "0 1", "y": "0 2"}[axis], f"the terms are cut along {axis}, but ranks {team} add theirs"
