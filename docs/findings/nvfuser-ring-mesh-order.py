"""A ring takes a rank's number for its place in the mesh. No GPU is needed."""

import contextlib
import os
import re
import tempfile

os.environ.update(NVFUSER_DUMP="host_ir", CUDA_VISIBLE_DEVICES="")
import nvfuser_direct as nv


def program_for(ranks):
    with nv.FusionDefinition() as fd:
        x, w = fd.define_tensor([3, 2, 5], contiguity=True), fd.define_tensor([7, 5], contiguity=True)
        fd.add_output(y := fd.ops.linear(x, w))
        for t in x, w, y:
            t.set_device_mesh(nv.multidevice.DeviceMesh(ranks))
        x.axis(0).parallelize(nv.ParallelType.mesh_x)
        y.axis(0).parallelize(nv.ParallelType.stream)
    params = nv.multidevice.MultiDeviceExecutorParams()
    params.offset_stream_indexing_by_rank = True
    with tempfile.TemporaryFile("w+") as file:
        os.dup2(file.fileno(), 1)
        with contextlib.suppress(RuntimeError):  # It prints its plan, and then asks for a GPU.
            nv.multidevice.MultiDeviceExecutor(fd.fusion, params)
        file.seek(0)
        return re.sub(r"DeviceMesh\{.*?\}|0x\w+", "", file.read())


# Rank 0 holds block 0 on the first mesh and block 1 on the second, so it can't do the same on both.
first, second = program_for([0, 1, 2]), program_for([2, 0, 1])
assert "P2PCommunication" not in first or first != second, "the ring ignores the order of the mesh"
