"""A matrix that is sharded by rows is multiplied by itself with no gather. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8, 8], contiguity=True)
    b = fd.ops.matmul(a, a)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
        t.outer_split(0, 4)
        t.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(2, 8, device="meta")])
    file.seek(0)
    plan = file.read()

(right,) = re.findall(r"= matmul\(.*\n *(T\w+\[.*?\])", plan)
assert "deviceIdx" not in right, f"each rank needs the whole right operand, and has {right}"
