"""Our pencil FFT beside jaxDecomp's, on the same cores, with the memory that a rank holds.

    ci/env --full python benchmarks/pencil_fft.py

Ours runs as one process a rank. jaxDecomp runs as one process with a CPU device for each rank, so its
all-to-alls are copies in memory. The two take turns, and never run at once. Both transform the same field,
and each result is checked before it is timed. It exits with 1 if ours is slower, or holds over four shards.
"""

import argparse
import ctypes
import json
import os
import re
import statistics
import subprocess
import sys
from collections import defaultdict
from math import prod
from pathlib import Path

import numpy as np

MOST_SHARDS = 4
ROW_TAG = "ROW "
#: The field is a plane wave with these numbers of periods, so its spectrum is known.
PERIODS = (3, 1, 2)


def wave(size, box):
    x, y, z = (
        np.exp(2j * np.pi * periods * np.arange(*span) / size).astype(np.complex64)
        for periods, span in zip(PERIODS, box, strict=True)
    )
    return x[:, None, None] * y[:, None] * z


def check(direction, size, box, result):
    """`result` is the part `box` of the wave, or of its spectrum. This overwrites it."""
    if direction == "inverse":
        result -= wave(size, box)
    else:
        result /= size**3
        if all(start <= at < stop for at, (start, stop) in zip(PERIODS, box, strict=True)):
            result[tuple(at - start for at, (start, _) in zip(PERIODS, box, strict=True))] -= 1
    if not np.abs(result).max(initial=0) < 1e-4:
        raise SystemExit(f"the {direction} FFT of {size}³ is wrong")


def report(**row):
    print(ROW_TAG + json.dumps(row), flush=True)


def resident(key):
    return 1024 * int(re.search(rf"{key}:\s+(\d+)", Path("/proc/self/status").read_text())[1])


def run_ours(options):
    from harness.runner.opening import open_multidevice

    multidevice = open_multidevice(options.backend)
    for grid in options.grids:
        measure_ours(multidevice, 16, grid, 1)  # loads the libraries' code, which isn't the FFT's memory
        for size in options.sizes:
            for row in measure_ours(multidevice, size, grid, options.rounds):
                if multidevice.rank == 0:
                    report(size=size, grid=grid, **row)


def measure_ours(multidevice, size, grid, rounds):
    import torch

    from harness import DeviceMesh, Fusion
    from harness.bench.timing import time_together

    world, shape, rows = multidevice.world, (size,) * 3, []
    layout = {"mesh": DeviceMesh.of_shape(grid, ("p", "q")), "dtype": torch.complex64}
    forward, inverse = Fusion(), Fusion()
    field = forward.input(shape, spec=("p", "q"), **layout)
    forward.output(forward.fft3d(field))
    inverse.output(
        inverse.ifft3d(inverse.input(shape, spec=(None, "p", "q"), allocation=(1, 2, 0), **layout))
    )
    shard = torch.from_numpy(wave(size, field.sharding.block(shape, world.rank)))
    for direction, fusion in (("forward", forward), ("inverse", inverse)):
        box = fusion.outputs[0].sharding.block(shape, world.rank)
        check(direction, size, box, multidevice.compile(fusion)([shard])[0].numpy())
        run = multidevice.compile(fusion)  # anew, so that a buffer which it keeps between calls is counted
        ctypes.CDLL(None).malloc_trim(0)  # or freed memory would count as held before, and hide its reuse
        Path("/proc/self/clear_refs").write_text("5")  # restarts the peak
        before = resident("VmRSS") - shard.nbytes
        seconds = time_together(world, lambda run=run, shard=shard: run([shard]), rounds)
        held = (resident("VmHWM") - before) / max(shard.nbytes, 1)
        most = max(map(float, world.allgather("peak memory", repr(held).encode())))
        rows.append({"direction": direction, "seconds": seconds, "shards": most})
        (shard,) = run([shard])
    return rows


def run_jaxdecomp(options):
    import jax
    import jaxdecomp
    from jax.sharding import Mesh, NamedSharding, PartitionSpec

    from harness.bench.timing import time_together
    from harness.world.connect import current_world

    jax.config.update("jax_num_cpu_devices", prod(options.grids[0]))
    for grid in options.grids:
        mesh = Mesh(np.array(jax.devices("cpu")).reshape(grid), ("p", "q"))
        for size in options.sizes:
            whole = ((0, size),) * 3
            array = jax.device_put(wave(size, whole), NamedSharding(mesh, PartitionSpec("p", "q")))
            for direction, run in (("forward", jaxdecomp.pfft3d), ("inverse", jaxdecomp.pifft3d)):
                result = np.array(run(array))
                # Its spectrum has the dims (y, z, x).
                check(direction, size, whole, result.transpose(2, 0, 1) if direction == "forward" else result)
                seconds = time_together(
                    current_world(),
                    lambda run=run, array=array: run(array).block_until_ready(),
                    options.rounds,
                )
                report(size=size, grid=grid, direction=direction, seconds=seconds)
                array = run(array)


def rows_of(side, ranks):
    from harness.launch.run import launch

    command = [sys.executable, __file__, *sys.argv[1:], "--side", side]
    if side == "ours":
        done = launch(command, ranks, timeout=1800)
        status = done.status
    else:
        env = {**os.environ, "JAX_PLATFORMS": "cpu"}
        done = subprocess.run(command, capture_output=True, text=True, timeout=1800, env=env)
        status = done.returncode
    if status:
        raise SystemExit(f"{side} ended with status {status}:\n{done.stderr}")
    return [json.loads(line.partition(ROW_TAG)[2]) for line in done.stdout.splitlines() if ROW_TAG in line]


def compare(options):
    seconds, shards = defaultdict(lambda: defaultdict(list)), defaultdict(float)
    for _ in range(options.turns):
        for side in ("ours", "jaxdecomp"):
            for row in rows_of(side, prod(options.grids[0])):
                key = row["size"], tuple(row["grid"]), row["direction"]
                seconds[key][side].append(row["seconds"])
                shards[key] = max(shards[key], row.get("shards", 0))
    return [
        dict(zip(("size", "grid", "direction"), key, strict=True))
        | {side: statistics.median(times) for side, times in seconds[key].items()}
        | {"shards": shards[key]}
        for key in sorted(seconds)
    ]


def parse_options():
    def positive(text):
        if int(text) < 1:
            raise ValueError(text)
        return int(text)

    def grid(text):
        p, q = text.split("x")
        return positive(p), positive(q)

    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--sizes", type=positive, nargs="+", default=[128, 256], help="edges of the cubes")
    parser.add_argument("--grids", type=grid, nargs="+", default=[(2, 2), (4, 1), (1, 4)], help="as in 2x2")
    parser.add_argument("--backend", default="mpi")
    parser.add_argument("--rounds", type=positive, default=7, help="timed rounds in each turn")
    parser.add_argument("--turns", type=positive, default=3, help="how often each side is started")
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--side", choices=("ours", "jaxdecomp"), help=argparse.SUPPRESS)
    options = parser.parse_args()
    ranks = {prod(shape) for shape in options.grids}
    if len(ranks) > 1 or min(ranks) < 2 or any(size % min(ranks) or size < 4 for size in options.sizes):
        parser.error("the grids need one number of ranks, 2 or more, that divides each size, 4 or more")
    return options


def main():
    options = parse_options()
    if options.side:
        return (run_ours if options.side == "ours" else run_jaxdecomp)(options)
    rows, cores = compare(options), len(os.sched_getaffinity(0))
    if options.json:
        print(json.dumps({"version": 1, "backend": options.backend, "cores": cores, "rows": rows}, indent=2))
    else:
        print(f"complex64, {prod(options.grids[0])} ranks on {cores} cores, backend {options.backend}\n")
        print("| size | grid | direction | ours, ms | jaxDecomp, ms | ours ÷ jaxDecomp | shards held |")
        print("|---" * 7 + "|")
        for row in rows:
            ours, theirs, (p, q) = row["ours"], row["jaxdecomp"], row["grid"]
            print(
                f"| {row['size']}³ | {p}×{q} | {row['direction']} | {ours * 1e3:.1f} | {theirs * 1e3:.1f} "
                f"| {ours / theirs:.2f} | {row['shards']:.2f} |"
            )
    return any(row["ours"] > row["jaxdecomp"] or row["shards"] > MOST_SHARDS for row in rows)


if __name__ == "__main__":
    sys.exit(main())
