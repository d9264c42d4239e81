"""The public strategies: what they cover, what they leave out when told, and that they shrink."""

from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import torch
from hypothesis import HealthCheck, Phase, find, given, settings
from hypothesis import strategies as st

from harness import DeviceMesh, Fusion, UsageError, load_case, save_case
from harness.executors.native.executor import NativeExecutor
from harness.fixtures.multidevice import Multidevice
from harness.fusion.builder.core import RECIPES
from harness.fusion.dtypes import DTYPES
from harness.fuzz.edits import EDITS
from harness.fuzz.generate.domain import Domain
from harness.fuzz.generate.narrowing import narrowed, plainest
from harness.fuzz.generate.ops import DRAWERS
from harness.fuzz.script import Script
from harness.fuzz.shrinking import Case
from harness.fuzz.stream import stream
from harness.fuzz.traits import TRAITS, traits_of
from harness.runner.opening import open_multidevice
from harness.strategies import FEATURES, allocations, dtypes, fusions, meshes, shapes, shardings

OPS = {op for op in RECIPES if hasattr(Fusion, op)} - {"input"}
SEEDED = settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))


def examples(strategy, count):
    drawn = []

    @settings(SEEDED, max_examples=count, phases=[Phase.generate])
    @given(strategy)
    def collect(example):
        drawn.append(example)

    collect()
    return drawn


@pytest.fixture(scope="module")
def drawn():
    return examples(fusions(), 800)


def test_no_builder_op_is_left_out(drawn):
    assert set(DRAWERS) == OPS
    assert {call.op for fusion in drawn for call in fusion.calls} == OPS | {"input"}


@pytest.mark.parametrize("ranks", [1, 3, 4, 8])
def test_the_first_of_every_choice_gives_each_op(ranks):
    assert [op for op in OPS if plainest(op, Domain.of(ranks)).calls[-1].op != op] == []


def test_every_dtype_and_trait_is_drawn(drawn):
    assert {node.dtype for fusion in drawn for node in fusion.inputs} == set(DTYPES.values())
    assert set().union(*map(traits_of, drawn)) == set(TRAITS)


def test_examples_are_not_copies_of_each_other(drawn):
    assert len({fusion.digest() for fusion in drawn}) > 700
    assert len({tuple(call.op for call in fusion.calls) for fusion in drawn}) > 400


def test_a_drawn_fusion_survives_a_script_and_a_case_file(drawn, tmp_path):
    for fusion in drawn[::8]:
        save_case(fusion, tmp_path / "one.case.yaml")
        for again in (load_case(tmp_path / "one.case.yaml"), Script.of(fusion).build()):
            assert (again.digest(), again.seed) == (fusion.digest(), fusion.seed)


def test_every_edit_of_every_op_builds_or_is_turned_down(drawn):
    with_op = {call.op: fusion for fusion in drawn if len(fusion.nodes) < 20 for call in fusion.calls}
    for fusion in with_op.values():
        cases = [Case.built(script) for edit in EDITS for script in edit(Script.of(fusion), fusion)]
        assert any(case.size < Case(fusion).size for case in cases if case)


def test_another_seed_gives_other_cases():
    def digests(seed):
        with stream(Domain.of(ops=["set"]), seed) as scripts:
            return [digest for digest, _ in islice(scripts, 30)]

    assert digests(1) == digests(1) != digests(2)


def test_options_narrow_what_is_drawn():
    strategy = fusions(ranks=6, max_ops=2, ops=["set", "sum"], dtypes=[torch.float64], without=FEATURES)
    for fusion in examples(strategy, 60):
        assert {call.op for call in fusion.calls} <= {"input", "set", "sum"}
        assert len(fusion.calls) <= 3
        assert {node.sharding.mesh for node in fusion.nodes} == {DeviceMesh(range(6))}
        assert traits_of(fusion) <= {"float64", "a size-1 dim"}


class Picky(NativeExecutor):
    takes_allocation = False

    def why_inexpressible(self, fusion):
        if any(node.op == "relu" or node.dtype == torch.bool for node in fusion.nodes):
            return "no relu, and no bools"
        return "no uneven inputs" if any(node.is_uneven for node in fusion.inputs) else None


def test_what_an_executor_cannot_express_is_learned_from_it():
    native = open_multidevice()
    picky = Multidevice(Picky(native.transport, native.world))
    everything = Domain.of()
    domain = narrowed(everything, lambda fusion: not picky.system.why_inexpressible(fusion), "picky")
    assert domain == replace(
        everything,
        ops=tuple(op for op in everything.ops if op != "relu"),
        dtypes=tuple(dtype for dtype in everything.dtypes if dtype != "bool"),
        features=everything.features - {"uneven"},
    )
    for fusion in examples(fusions(picky), 60):
        assert not picky.system.why_inexpressible(fusion)
        assert not any("allocation" in call.annotations for call in fusion.calls if call.op != "input")


@pytest.mark.parametrize("seed", range(6))
def test_hypothesis_shrinks_a_fusion(seed):
    def has_unsorted_mesh(fusion):
        return "an unsorted mesh" in traits_of(fusion)

    smallest = find(fusions(), has_unsorted_mesh, settings=SEEDED, random=Random(seed))
    assert [call.op for call in smallest.calls] == ["input", "set"]
    assert traits_of(smallest) == {"an unsorted mesh"}


@settings(SEEDED, max_examples=60)
@given(st.data(), meshes(6), shapes(1, 3), dtypes())
def test_the_parts_fit_together(data, mesh, shape, dtype):
    sharding = data.draw(shardings(mesh, shape, dtype))
    order = data.draw(allocations(len(shape)))
    given = {"spec": sharding.spec, "partial": sharding.partial, "allocation": order}
    t = Fusion().input(shape, mesh=mesh, dtype=dtype, **given)
    assert t.sharding == sharding
    assert max(mesh.ranks) < 6
    assert 1 <= t.ndim <= 3


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: fusions(ranks=0), "at least 1"),
        (lambda: fusions(4), "give ranks by name"),
        (lambda: fusions(max_ops=0), "from 1 to"),
        (lambda: fusions(ops=["matmull"]), "matmul"),
        (lambda: fusions(ops=[]), "nothing to draw"),
        (lambda: fusions(dtypes=["uint8"]), "not supported"),
        (lambda: fusions(without=["unevn"]), "uneven"),
        (lambda: shapes(3, 2), "no shapes"),
        (lambda: shardings([0, 1], (2,)), "DeviceMesh"),
    ],
)
def test_bad_arguments_are_refused_at_once(make, words):
    with pytest.raises(UsageError, match=words):
        make()
