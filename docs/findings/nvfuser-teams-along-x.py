"""An allgather along mesh axis y is given the team along x. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="host_ir", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([2, 5], contiguity=True)
    b = fd.ops.set(a)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4).view(2, 2)))
    a.axis(0).parallelize(nv.ParallelType.mesh_y)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.multidevice.MultiDeviceExecutor(fd.fusion, nv.multidevice.MultiDeviceExecutorParams())
    file.seek(0)
    plan = file.read()

(team,) = re.findall(r"team=\((.*?)\)", plan)
assert team == "0 2", f"rank 0 gathers from ranks {team}, which both hold row 0"
