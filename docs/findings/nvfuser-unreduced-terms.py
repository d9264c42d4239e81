"""A sum over a sharded and an unsharded dim leaves the second to the allreduce. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8, 12], contiguity=True)
    b = fd.ops.sum(a, [0, 1])
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
        t.outer_split(0, 4)
        t.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(2, 12, device="meta")])
    file.seek(0)
    plan = file.read()

sent = re.findall(r"= reduction\( (T\w+\[.*?\])", plan)[-1]
assert "iS" not in sent, f"the allreduce to a scalar is sent {sent}, which is more than one number"
