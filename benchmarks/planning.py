"""How planning with its verifier grows with the ranks, and a whole validation with the ops."""

from functools import partial
from itertools import count, pairwise

from measure import seconds_of, show, take_turns

from harness import DeviceMesh, Fusion, plan
from harness.runner.opening import open_multidevice
from harness.suites.layouts import reshard

fresh = count(1)  # a new shape for every run, so that no cache helps
sim = open_multidevice()


def transpose(side):
    extent, mesh = 64 * next(fresh), DeviceMesh.of_shape((side, side))
    return seconds_of(
        lambda: plan(reshard((extent, extent), {"mesh": mesh, "spec": ("y", "x")}, {"spec": ("x", "y")}))
    )


def chain(ops, then):
    def build():
        f = Fusion()
        t = f.input(
            (8, 4 * next(fresh) % 64 + 4), mesh=DeviceMesh(range(4)), spec="x", name=f"x{next(fresh)}"
        )
        for step in range(ops // 4):
            t = f.set(f.neg(f.set(f.add(t, step % 3 - 1), spec=(None, "x"))), spec="x")
        f.output(t)
        return f

    return seconds_of(lambda: then(build()))


seconds = take_turns({side**2: partial(transpose, side) for side in (16, 32, 64)}, 5)
for few, many in pairwise(seconds):
    show(f"plan for {many} ranks, against {few}", seconds[many], seconds[few], 6)
show("plan for 4096 ranks, against the limit", seconds[4096], 10, 1, "s")
for name, then in (("plan", plan), ("validate", sim.execute_and_validate)):
    seconds = take_turns({ops: partial(chain, ops, then) for ops in (1000, 100)}, 5)
    show(f"build and {name} 1000 ops, against 100", *seconds.values(), 12)
