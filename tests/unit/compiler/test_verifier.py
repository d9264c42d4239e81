"""Each test spoils a good program after the last pass. The verifier must object without running it."""

from dataclasses import replace

import pytest

from harness import ReorderShardedAxisPass, ReplacePass, Sharding, ValidationError, plan
from harness.compiler.pipeline import audited_plan
from harness.compiler.program import Keep, Reshard
from harness.compiler.verifier import verify
from harness.suites import layouts, shipped_faults


def fusion_for(kind):
    return layouts.reshard((6, 9, 12), *layouts.ends(kind, 0))


def findings_after(fusion, spoil):
    class Spoiling(ReorderShardedAxisPass):
        def run(self, program):
            return spoil(super().run(program))

    with ReplacePass(Spoiling):
        with pytest.raises(ValidationError) as caught:
            plan(fusion)
        assert caught.value.kind == "plan"
        return "\n".join(audited_plan(fusion).findings)


def each_reshard(change):
    return lambda p: replace(p, steps=tuple(change(s) if isinstance(s, Reshard) else s for s in p.steps))


def each_collective(**changes):
    def changed(step):
        routes = [replace(route, collective=replace(route.collective, **changes)) for route in step.routes]
        return replace(step, routes=tuple(routes))

    return each_reshard(changed)


@pytest.mark.parametrize(
    ("kind", "spoil", "finding"),
    [
        ("allgather", each_collective(team=(0, 1, 2)), "which rank 1 takes for"),
        ("reduce_scatter", each_collective(team=(0, 1, 2)), "takes for"),
        ("alltoall", each_collective(team=(0, 1, 2)), "takes for"),
        ("allgather", each_collective(counts=(216, 216, 108)), "doesn't get each element"),
        ("allgather", each_collective(team=(1, 0), counts=(216, 216)), "rank 2 waits in"),
        ("gather", each_collective(root=0), "rank 0 has nowhere to receive"),
        ("scatter", each_collective(root=0), "rank 0 has nothing to send"),
        ("allreduce", each_collective(op="max"), "reduces a sum-partial value"),
        ("allreduce", each_collective(kind="broadcast", root=1, op=None), "needs reducing"),
        (
            "sendrecv",
            each_reshard(lambda step: replace(step, routes=step.routes[1:])),
            "doesn't get each element",
        ),
        ("allgather", each_reshard(lambda step: Keep(step.source, step.result)), "which it doesn't hold"),
        (
            "allreduce",
            each_reshard(lambda step: Keep(step.source, step.result)),
            "one term of a partial value",
        ),
        ("allgather", lambda program: replace(program, steps=()), "doesn't hold t1"),
    ],
)
def test_a_spoiled_step_is_found(kind, spoil, finding):
    assert finding in findings_after(fusion_for(kind), spoil)


def test_an_ignored_output_allocation_is_found():
    def spoil(program):
        (name,) = program.outputs
        return replace(
            program, buffers={**program.buffers, name: replace(program.buffers[name], allocation=(0, 1))}
        )

    found = findings_after(shipped_faults.output_allocation.build(), spoil)
    assert "has allocation (0, 1), but the fusion says (1, 0)" in found


def test_buffers_in_two_orders_are_found_even_if_lowering_lets_them_through():
    fusion = fusion_for("allgather")
    good = plan(fusion)
    buffers = {**good.program.buffers, "t1": replace(good.outputs[0], allocation=(0, 2, 1))}
    found = verify(fusion, replace(good, program=replace(good.program, buffers=buffers)))
    assert "in order (0, 1, 2), which rank 1 takes for [0:2, 0:9, 0:12] in order (0, 2, 1)" in found[0]


def test_an_op_on_each_term_of_a_sum_is_found():
    fusion = shipped_faults.scalar_after_sum.build()
    good = plan(fusion)
    summing, _, adding = good.program.steps
    steps = (summing, replace(adding, sources=(summing.result,)))
    terms = Sharding(good.outputs[0].sharding.mesh, (None,), {"x": "sum"})
    buffers = {**good.program.buffers, adding.result: replace(good.outputs[0], sharding=terms)}
    found = verify(fusion, replace(good, program=replace(good.program, steps=steps, buffers=buffers)))
    assert "applies add to each term of a partial value" in found[0]
