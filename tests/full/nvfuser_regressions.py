"""Regressions of nvFuser's ReorderShardedAxisPass, planted in what its real passes print."""

import re
from collections import OrderedDict
from dataclasses import replace
from functools import partial

from harness import Fusion
from harness.executors.nvfuser import planner

#: The memory order of a tensor that is neither an input nor an output, and so is the passes' to choose.
_CHOSEN_ORDER = re.compile(r"^(T\d+_l_.*\n(?: .*\n)*? +allocation domain ?: \()(.*)\)$", re.MULTILINE)


def _reordering(change):
    def changed(found):
        order = re.findall(r"[a-zA-Z.]+\d+\{[^{}]*\}", found[2])
        return f"{found[1]}{', '.join(change(order))})"

    return lambda call, request: _CHOSEN_ORDER.sub(changed, call(planner._after_passes, request))


def _not_running(call, request):
    """nvFuser's own lowering, with no pass before it, refuses an inner axis."""
    call(planner._host_programs, replace(request, reorder=False))
    return call(planner._after_passes, request)


def _replanning(finish):
    """For a fusion of one reshard: nvFuser's real plan for the same input, with another ending."""

    def dump(call, request):
        (x,), (y,), f = request.inputs, request.outputs, Fusion()
        t = f.input(x.shape, mesh=x.sharding.mesh, spec=x.sharding.spec, allocation=x.boundary_allocation)
        reshard = partial(f.set, t, mesh=y.sharding.mesh, spec=y.sharding.spec)
        f.output(finish(f, reshard, x.boundary_allocation, y.boundary_allocation))
        return call(planner._after_passes, planner.Request.of(f, request.style, request.reorder))

    return dump


REGRESSIONS = {
    "none": _reordering(lambda order: order),
    "swaps_the_inner_dims": _reordering(lambda order: order[:-2] + order[-2:][::-1]),
    "puts_the_sharded_dim_last": _reordering(lambda order: order[::-1]),
    "stops_running": _not_running,
    "ignores_the_output_order": _replanning(lambda f, reshard, old, new: reshard(allocation=old)),
    # This one is a fix.
    "adds_the_missing_copy": _replanning(
        lambda f, reshard, old, new: f.neg(reshard(allocation=old), allocation=new)
    ),
}


def plant(monkeypatch, name):
    call = planner.worker.call

    def regressed(job, *args):
        return REGRESSIONS[name](call, *args) if job is planner._after_passes else call(job, *args)

    monkeypatch.setattr(planner.worker, "call", regressed)
    monkeypatch.setattr(planner, "_cache", OrderedDict())
