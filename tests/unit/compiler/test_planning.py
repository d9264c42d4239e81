import gc
import json
from itertools import permutations, product
from pathlib import Path

import pytest
import torch

from harness import (
    DecomposeReshardingsPass,
    DeviceMesh,
    Fusion,
    LoweringError,
    OptimizationPassGuard,
    PropagateShardingsPass,
    ReorderShardedAxisPass,
    UsageError,
    plan,
    simulate,
)
from harness.checks.fusion.input_shards import input_shards
from harness.compiler.guard import is_enabled
from harness.compiler.pipeline import clear_plan_cache
from harness.layout.collective import KINDS
from harness.runner.opening import open_multidevice
from harness.suites import layouts
from harness.suites.pipeline import MATRIX, TwoStages

DATA = Path(__file__).parents[2] / "data"
GRID = DeviceMesh([[0, 1], [2, 3]])


def rows(name):
    return json.loads((DATA / name).read_text())["rows"]


def collectives(fusion):
    return [(one.kind, one.team, one.root) for one in plan(fusion).collectives]


def inner_gather():
    return layouts.reshard((6, 9, 12), *layouts.ends("gather", 1))


def test_the_matrix_has_568_cases_with_the_pass_on_and_off():
    assert 2 * len(set(map(str, MATRIX))) == 568


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_collective_is_planned(kind):
    planned = collectives(layouts.reshard((6, 9, 12), *layouts.ends(kind, 0)))
    inside, with_root = (1, 0, 2), (1, 0, 2, 3)
    if kind == "sendrecv":
        assert planned == [(kind, (1, 2), 1), (kind, (0, 1), 0), (kind, (2, 3), 2)]
    elif kind.startswith("all") or kind == "reduce_scatter":
        assert planned == [(kind, inside, None)]
    else:
        assert planned == [(kind, with_root, 3)]


def test_we_lower_what_nvfuser_refuses_and_use_no_more_collectives():
    for row in rows("nvfuser-lowering.json"):
        fusion = TwoStages(row["suite"], tuple(row["src"]), tuple(row["dst"]), row["dim"]).build()
        assert list(fusion.inputs[0].shape) == row["shape"]
        ours = plan(fusion).collectives
        assert "refused" in row or len(ours) <= len(row["collectives"]), row


def test_the_reorder_rows_take_the_fewest_copies():
    multidevice, copies = open_multidevice(), 0
    for row in rows("nvfuser-reorder.json"):
        source = {"mesh": DeviceMesh(row["src"]), "allocation": row["input_allocation"]}
        target = {"mesh": DeviceMesh(row["dst"]), "allocation": row["output_allocation"]}
        (target if row["kind"] == "scatter" else source)["spec"] = (None,) * row["axis"] + ("x",)
        fusion = layouts.reshard(row["shape"], source, target)
        multidevice.execute_and_validate(fusion)
        assert [one.kind for one in plan(fusion).collectives] == [row["kind"]]
        copies += plan(fusion).copies
    assert copies == 228


@pytest.mark.parametrize("kind", ["gather", "allgather", "scatter"])
def test_one_copy_at_most_and_none_where_layouts_comply(kind):
    for dim, before, after in product(range(3), permutations(range(3)), permutations(range(3))):
        source, target = layouts.ends(kind, dim)
        fusion = layouts.reshard(
            (6, 9, 12), {**source, "allocation": before}, {**target, "allocation": after}
        )
        assert plan(fusion).copies == (0 if before == after and before[0] == dim else 1)


def test_only_overlapping_blocks_travel():
    swap = layouts.reshard((4, 6), {"mesh": GRID, "spec": ("y", "x")}, {"spec": ("x", "y")})
    assert sorted(collectives(swap)) == [("sendrecv", (1, 2), 1), ("sendrecv", (2, 1), 2)]
    assert plan(swap).bytes_moved == 2 * 6 * 4


def test_a_team_of_one_has_no_collective():
    assert collectives(layouts.reshard((4,), {"mesh": DeviceMesh([2]), "spec": ("x",)}, {"spec": ()})) == []


def test_equal_fusions_share_a_plan_unless_the_guard_differs():
    assert plan(inner_gather()) is plan(inner_gather())
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False), pytest.raises(LoweringError):
        plan(inner_gather())
    assert plan(inner_gather()).copies == 1


def test_a_fusion_that_grows_is_planned_again():
    f = inner_gather()
    first = plan(f)
    f.output(f.neg(f.outputs[0]))
    assert (len(first.outputs), len(plan(f).outputs)) == (1, 2)


def test_guards_nest_and_restore_on_error():
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False):
        with pytest.raises(KeyError), OptimizationPassGuard(ReorderShardedAxisPass, enabled=True):
            assert is_enabled(ReorderShardedAxisPass)
            raise KeyError
        assert not is_enabled(ReorderShardedAxisPass)
    assert is_enabled(ReorderShardedAxisPass)
    with pytest.raises(UsageError, match="not one of the passes"):
        OptimizationPassGuard(int)


@pytest.mark.parametrize("needed", [PropagateShardingsPass, DecomposeReshardingsPass])
def test_a_missing_pass_is_an_error_and_never_a_wrong_answer(needed):
    with OptimizationPassGuard(needed, enabled=False), pytest.raises(LoweringError, match=needed.__name__):
        plan(inner_gather())


def test_without_the_reorder_pass_every_layout_is_right_or_refused():
    multidevice = open_multidevice()
    with OptimizationPassGuard(ReorderShardedAxisPass, enabled=False):
        for case in [*layouts.uneven(), *layouts.grids(), *layouts.arbitrary(), *layouts.free_orders()]:
            try:
                multidevice.execute_and_validate(case.build())
            except LoweringError as error:
                assert "ReorderShardedAxisPass must run" in str(error)
    assert {outcome.result for outcome in multidevice.outcomes} == {"passed", "refused"}


def test_a_plan_prints_its_steps():
    assert str(plan(inner_gather())).splitlines()[1:] == [
        "t1~1 = reshard(t0)  float32[6, 9, 12]  mesh [3]  spec (-, -, -)  allocation (0, 1, 2)  staging",
        "    gather team [1, 0, 2, 3] root 3",
        "t1 = copy(t1~1)     float32[6, 9, 12]  mesh [3]  spec (-, -, -)  allocation (0, 1, 2)",
        "outputs: t1",
        "collectives: 1  copies: 1  bytes: 2592",
    ]


def test_simulate_gives_every_rank_its_shard():
    f = Fusion()
    x = f.input((2, 4), mesh=DeviceMesh([1]), dtype=torch.int64)
    f.output(f.set(x, mesh=DeviceMesh([3, 0]), spec=(None, "x"), allocation=(1, 0)))
    shards = {rank: shard for rank, (shard,) in simulate(f, [torch.arange(8).view(2, 4)]).items()}
    assert (shards[1], shards[2]) == (None, None)
    assert (shards[3].tolist(), shards[0].tolist()) == ([[0, 1], [4, 5]], [[2, 3], [6, 7]])
    assert shards[0].stride() == shards[3].stride() == (1, 2)


def test_an_output_never_shares_memory_with_an_input_or_another_output():
    f = Fusion()
    x = f.input((4,), mesh=DeviceMesh([0]))
    f.output(f.output(x))
    given = torch.ones(4)
    outputs = open_multidevice(ranks=1).compile(f)([given])
    assert len({tensor.data_ptr() for tensor in (given, *outputs)}) == 3


@pytest.mark.parametrize("spec", [(None, None), ("x", None)], ids=str)
def test_a_staging_buffer_serves_the_next_call_and_no_result_shares_it(monkeypatch, spec):
    sim, line, received = open_multidevice("sim"), DeviceMesh(range(4)), []
    f = layouts.reshard((8, 12), {"mesh": line, "spec": (None, "x")}, {"mesh": line, "spec": spec})
    run, move = sim.system.compile(f), sim.transport.run
    monkeypatch.setattr(sim.transport, "run", lambda parts: (received.append(parts[0].receive), move(parts)))
    wholes = [torch.arange(96.0).view(8, 12) + 100 * call for call in range(3)]
    results = [run(input_shards(f, sim.transport, [whole])).shards[0][0] for whole in wholes]
    assert len({buffer.data_ptr() for buffer in received}) == 1
    for result, whole in zip(results, wholes, strict=True):
        assert torch.equal(result, whole[: len(result)])


@pytest.mark.parametrize("is_on", [True, False])
def test_planning_leaves_the_cycle_collector_as_it_was(request, is_on):
    request.addfinalizer(gc.enable)
    (gc.enable if is_on else gc.disable)()
    line = DeviceMesh(range(4))
    clear_plan_cache()
    with OptimizationPassGuard(ReorderShardedAxisPass, False), pytest.raises(LoweringError):
        plan(layouts.reshard((8, 12), {"mesh": line, "spec": (None, "x")}, {"mesh": line}))
    assert gc.isenabled() == is_on
