"""A maximum is reduced to a root that holds no term, and that adds one of its own. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="host_ir", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([2, 5], contiguity=True)
    b = fd.ops.max(a, [0])
    a.set_device_mesh(nv.multidevice.DeviceMesh([1, 2]))
    b.set_device_mesh(nv.multidevice.DeviceMesh([0]))
    a.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.multidevice.MultiDeviceExecutor(fd.fusion, nv.multidevice.MultiDeviceExecutorParams())
    file.seek(0)
    plan = file.read()

# postReduce, which needs GPUs, fills such a root's buffer with std::numeric_limits<float>::min().
(team,) = re.findall(r"type=Reduce, team=\((.*?)\)", plan)
terms = {"0": torch.finfo(torch.float32).tiny, "1": -3.0, "2": -2.0}
result = max(terms[rank] for rank in team.split())
assert result == -2.0, f"the maximum of -3 and -2 is {result}"
