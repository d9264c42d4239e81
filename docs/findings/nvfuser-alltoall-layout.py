"""An all-to-all from rows to columns sends row-major memory as it is. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8, 12], contiguity=True)
    b = fd.ops.set(a)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
    a.outer_split(0, 4)
    a.axis(0).parallelize(nv.ParallelType.mesh_x)
    b.outer_split(1, 4)
    b.axis(1).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(2, 12, device="meta")])
    file.seek(0)
    plan = file.read()

# Each tensor's extents in memory, outermost first, less the device axis.
domains = re.findall(r"allocation domain: (.*)", plan)
orders = [re.findall(r"iS\d+\{(\d+)", domain) for domain in domains]
assert orders[-1] != ["8", "3"] or len(orders) > 2, f"{orders}: nothing makes each rank's columns contiguous"
