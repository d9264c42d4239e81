"""An allreduce planned in levels against a flat one, across throttled slices on this machine.

python benchmarks/levels.py [--limit 100mbit] [--bytes 8MiB] [--backend gloo,ucc] [-n 4] [--slices 2] [--json]
"""

import argparse
import json
import sys

from harness import HarnessError, Speeds, throttle_dcn
from harness.bench.timing import time_together
from harness.launch.dcn.namespaces import NamespaceLauncher
from harness.launch.dcn.throttle import Throttle, bytes_sent
from harness.launch.run import launch
from harness.layout.units import format_size, parse_size
from harness.world.identity import detect_identity
from harness.world.slices import running_topology


def measure(backend, levels, options, rule):
    import torch  # only the ranks need it

    from harness import Fusion, traffic
    from harness.compiler.traffic import planning_for
    from harness.runner.opening import open_multidevice

    multidevice = open_multidevice(backend)
    world, topology = multidevice.world, running_topology(multidevice.size)
    f, mesh, count = Fusion(), topology.mesh(), parse_size(options.bytes, "--bytes") // 4
    f.output(f.set(f.input((count,), mesh=mesh, partial=dict.fromkeys(mesh.axes, "sum")), mesh=mesh))
    with planning_for(topology, levels=levels):
        allreduce = multidevice.compile(f)
    ramp = torch.arange(count, device=multidevice.device).remainder(4093).float()
    shard = ramp + world.rank

    allreduce([shard])  # makes the teams
    world.agree("the link is quiet")
    before = bytes_sent(rule.interface)
    (total,) = allreduce([shard])
    assert torch.equal(total, ramp * world.size + sum(range(world.size))), "the sum is wrong"
    world.agree("all has arrived")
    sent = world.allgather("read the links' counters", b"%d" % (bytes_sent(rule.interface) - before))

    predicted = traffic(f, topology, levels=levels, speeds=Speeds(dcn_bandwidth=rule.rate))
    return {
        "backend": backend,
        "plan": "levels" if levels else "flat",
        "seconds": time_together(world, lambda: allreduce([shard]), options.rounds),
        "estimated_seconds": predicted.seconds,
        "dcn_bytes": sum(map(int, sent[:: topology.chips])),
        "estimated_dcn_bytes": predicted.dcn_bytes,
    }


def run_as_rank(options):
    with throttle_dcn(options.limit) as rule:
        backends = options.backend.split(",")
        pairs = [[measure(name, levels, options, rule) for levels in (False, True)] for name in backends]
    if detect_identity().rank != 0:
        return
    if options.json:
        print(json.dumps({"version": 1, "rows": [row for pair in pairs for row in pair]}, indent=2))
        return
    print(f"allreduce of {options.bytes} on {options.ranks} ranks in {options.slices} slices, {rule}")
    for flat, levels in pairs:
        for row in (flat, levels):
            took = f"{row['seconds']:.3f} s (estimated {row['estimated_seconds']:.3f})"
            sent, estimate = format_size(row["dcn_bytes"]), format_size(row["estimated_dcn_bytes"])
            print(
                f"{row['backend']:<5} {row['plan']:<7} {took}  {sent} between slices (estimated {estimate})"
            )
        print(f"{flat['backend']:<5} levels are {flat['seconds'] / levels['seconds']:.2f}× as fast")


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("-n", "--ranks", type=int, default=4)
    parser.add_argument("--slices", type=int, default=2)
    parser.add_argument("--limit", default="100mbit")
    parser.add_argument("--bytes", default="8MiB")
    parser.add_argument("--backend", default="gloo,ucc")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--json", action="store_true")
    options = parser.parse_args()
    if detect_identity().launcher:
        return run_as_rank(options)
    try:
        launcher = NamespaceLauncher(options.slices, Throttle.parse(options.limit))
        return launch([sys.executable, *sys.argv], options.ranks, launcher=launcher, echo=True).status
    except HarnessError as error:
        parser.error(str(error))


if __name__ == "__main__":
    sys.exit(main())
