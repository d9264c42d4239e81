"""A linear with one input feature, of a reduction's result, corrupts the heap. No GPU is needed."""

import subprocess
import sys

PLAN = """
import contextlib, torch, nvfuser_direct as nv

with nv.FusionDefinition() as fd:
    a, w, bias = (fd.define_tensor(shape, contiguity=True) for shape in ([1, 9], [8, 1], [8]))
    fd.add_output(fd.ops.linear(fd.ops.max(a, [1]), w, bias))
inputs = [torch.empty(shape, device="meta") for shape in ([1, 9], [8, 1], [8])]
with contextlib.suppress(RuntimeError):  # It runs its passes, and then asks for a GPU.
    nv.FusionExecutorCache(fd.fusion).is_compiled(inputs)
"""
done = subprocess.run([sys.executable, "-c", PLAN], capture_output=True, text=True, check=False)
assert done.returncode == 0, f"status {done.returncode}: {done.stderr}"
