"""An embedding whose table is sharded by rows is planned with no communication. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="fusion_ir_preseg", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv
import torch

with nv.FusionDefinition() as fd:
    i = fd.define_tensor([5], contiguity=True, dtype=nv.DataType.Int)
    w = fd.define_tensor([12, 6], contiguity=True)
    b = fd.ops.embedding_fwd(i, w, None, None, None, None, None)
    for t in i, w, b:
        t.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4)))
    w.outer_split(0, 4)
    w.axis(0).parallelize(nv.ParallelType.mesh_x)
    fd.add_output(b)

with tempfile.TemporaryFile("w+") as file:
    os.dup2(file.fileno(), 1)
    with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
        inputs = [torch.empty(5, dtype=torch.int64, device="meta"), torch.empty(3, 6, device="meta")]
        nv.FusionExecutorCache(fd.fusion).is_compiled(inputs)
    file.seek(0)
    plan = file.read()

(table,) = re.findall(r"= embedding\(.*\n *(T\w+\[.*?\])", plan)
assert "deviceIdx" not in table or "reduction" in plan, f"all 12 rows are looked up in {table} alone"
