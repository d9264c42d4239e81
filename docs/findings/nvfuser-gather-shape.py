"""A gather along dim 1 is lowered, though its root can only receive along dim 0. No GPU is needed."""

import contextlib
import os
import tempfile

os.environ.update(NVFUSER_DUMP="host_ir", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([1, 2, 3], contiguity=True)
    b = fd.ops.set(a)
    a.set_device_mesh(nv.multidevice.DeviceMesh([0, 1]))
    b.set_device_mesh(nv.multidevice.DeviceMesh([0]))
    a.axis(1).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.multidevice.MultiDeviceExecutor(fd.fusion, nv.multidevice.MultiDeviceExecutorParams())
    file.seek(0)
    plan = file.read()

# postGather, which needs GPUs, compares these two shapes.
whole = torch.empty(1, 2, 3)
sent, received = whole.chunk(2, 1)[0].shape, whole[0:1].shape
assert "type=Gather" not in plan or sent == received, f"rank 0 sends {sent} and receives {received}"
