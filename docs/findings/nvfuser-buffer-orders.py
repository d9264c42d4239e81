"""An allgather sends one order and receives another. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8, 12, 20], contiguity=True)
    b = fd.ops.set(a)
    b.set_allocation_domain([b.axis(0), b.axis(2), b.axis(1)], True)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
    a.outer_split(0, 4)
    a.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(2, 12, 20, device="meta")])
    file.seek(0)
    plan = file.read()

# Each tensor's extents in memory, outermost first, less the device axis.
domains = re.findall(r"allocation domain: (.*)", plan)
orders = [re.findall(r"iS\d+\{(\d+)", domain) for domain in domains]
sent = [order[1:] for order in orders if order[0] == "2"][-1]
received = next(order[1:] for order in orders if order[0] == "8")
assert sent == received, f"blocks are sent as {sent} and received as {received}"
