"""A narrowing cast of a set loses the sharding that it was given. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8, 6], contiguity=True)
    b = fd.ops.cast(fd.ops.set(a), nv.DataType.BFloat16)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
    b.outer_split(0, 4)
    b.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(8, 6, device="meta")])
    file.seek(0)
    plan = file.read()

(output,) = re.findall(r"Outputs:\n *(.*)", plan)
assert "deviceIdx" in output, f"the output was sharded on dim 0, and is planned as {output}"
