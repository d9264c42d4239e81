"""An output that is asked to be row-major is planned column-major. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([6, 8], contiguity=True)
    b = fd.ops.neg(a)
    b.set_allocation_domain(b.get_logical_domain(), True)
    for t in a, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
    a.outer_split(1, 4)
    a.axis(1).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(6, 2, device="meta")])
    file.seek(0)
    plan = file.read()

(output,) = re.findall(r"Outputs:\n *(T\d+)_", plan)
domain = re.findall(rf"\n{output}_.*\n.*\n *allocation domain: (.*)", plan)[0]
assert re.findall(r"\{(\d+)", domain) == ["6", "8"], f"the [6, 8] output has allocation {domain}"
