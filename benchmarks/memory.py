"""Each rank's peak memory while a 1 GiB tensor is validated. Run it with `mpirun -np 4`, on Linux."""

import re
from pathlib import Path

from measure import show

from harness import DeviceMesh, Fusion
from harness.runner.opening import open_multidevice

multidevice, GIB = open_multidevice("mpi"), 1 << 30


def status(field):
    return int(re.search(rf"{field}:\s*(\d+) kB", Path("/proc/self/status").read_text())[1]) * 1024


def rows_to_columns(side, doubles):
    f = Fusion()
    t = f.set(f.input((side, side), mesh=DeviceMesh(range(multidevice.size)), spec="x"), spec=(None, "x"))
    f.output(f.add(t, t) if doubles else t)
    return f


# The reference of moved data stays in float32, and that of arithmetic is in float64.
for work, doubles, reference in (("moved", False, GIB), ("doubled", True, 2 * GIB)):
    multidevice.execute_and_validate(rows_to_columns(64, doubles))
    Path("/proc/self/clear_refs").write_text("5")  # resets the peak
    before = status("VmRSS")
    multidevice.execute_and_validate(rows_to_columns(1 << 14, doubles))
    peaks = list(map(int, multidevice.world.allgather("peaks", b"%d" % (status("VmHWM") - before))))
    own = 2 * GIB // multidevice.size  # one shard of the input, and one of the output
    if multidevice.rank == 0:
        show(f"1 GiB {work}: other ranks, against their shards", max(peaks[1:]), own, 3, "MiB")
        show(f"1 GiB {work}: rank 0 less one reference", peaks[0] - reference, own, 3, "MiB")
