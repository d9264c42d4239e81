"""A cumulative sum along a sharded dim is planned with no communication. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    a = fd.define_tensor([8], contiguity=True)
    fd.add_output(fd.ops.cumsum(a, 0))
    a.set_device_mesh(nv.multidevice.DeviceMesh([0, 1]))
    a.outer_split(0, 2)
    a.axis(0).parallelize(nv.ParallelType.mesh_x)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        nv.FusionExecutorCache(fd.fusion).is_compiled([torch.empty(4, device="meta")])
    file.seek(0)
    plan = file.read()

(operand,) = re.findall(r"= scan\((T\w+\[.*?\])", plan)
assert "deviceIdx" not in operand or "Set(" in plan, f"each rank sums {operand} from its own start"
