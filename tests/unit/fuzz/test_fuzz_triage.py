"""Shrinking and grouping, against faults that are plain conditions on a fusion."""

import pytest
import torch

from harness import DeviceMesh, Fusion, load_case
from harness.fuzz.result import CRASH, FAILED, HANG, Result
from harness.fuzz.shrinking import Case, Shrinker
from harness.fuzz.traits import traits_of
from harness.fuzz.triage import Triage
from harness.known_faults.records import generalized

WRONG, FINE = Result(FAILED, "values", "wrong"), Result("passed")


def tangle(devices=((3, 1), (0, 2)), rows=7):
    f = Fusion(seed=3)
    mesh = DeviceMesh(devices)
    a = f.input((rows, 4, 6), mesh=mesh, spec=("y", "x"), dtype=torch.float64, allocation=(2, 0, 1))
    b = f.input((6, 8), mesh=mesh, partial={"x": "sum"}, dtype=torch.float64, dense=False)
    product = f.matmul(f.relu(a), b, spec=(None, ("x", "y")))
    f.output(f.neg(f.sum(product, [1]), allocation=(1, 0)))
    f.output(f.set(product, mesh=DeviceMesh([2])))
    return Case(f)


def uses(op):
    return lambda fusion: any(call.op == op for call in fusion.calls)


def has(trait):
    return lambda fusion: trait in traits_of(fusion) and len(fusion.calls) > 1


def runner(*faults, result=WRONG):
    return lambda script, *_: result if any(fault(script.build()) for fault in faults) else FINE


def triage(out, run):
    return Triage("native", out, run, lambda: lambda: True, lambda group: None)


@pytest.mark.parametrize(
    ("fault", "ops", "traits"),
    [
        (uses("matmul"), ["matmul"], set()),
        (uses("sum"), ["sum"], set()),
        (has("an unsorted mesh"), ["set"], {"an unsorted mesh"}),
        (has("an uneven split"), ["set"], {"an uneven split"}),
        (lambda f: uses("relu")(f) and uses("neg")(f) and has("float64")(f), ["relu", "neg"], {"float64"}),
    ],
)
def test_only_what_the_fault_needs_is_left(fault, ops, traits):
    shrinker = Shrinker(tangle(), WRONG, runner(fault))
    assert shrinker.shrink(lambda: True)
    assert (shrinker.case.ops, shrinker.case.traits) == (ops, traits)
    assert shrinker.case.fusion.world_size <= 2
    assert max(node.numel for node in shrinker.case.fusion.nodes) <= 4


def test_shrinking_does_not_slip_into_another_symptom():
    def run(script):
        return WRONG if uses("matmul")(script.build()) else Result(FAILED, "strides")

    shrinker = Shrinker(tangle(), WRONG, run)
    shrinker.shrink(lambda: True)
    assert shrinker.case.ops == ["matmul"]


def test_one_fault_is_one_group_and_one_file(tmp_path):
    found = triage(tmp_path, runner(has("an unsorted mesh")))
    for number, devices in enumerate([[[3, 1], [0, 2]], [[1, 0, 2]], [[2], [0]]], 1):
        found.file(tangle(devices), WRONG, number)
    (group,) = found.groups
    assert (group.count, group.first_case, group.is_minimal) == (3, 1, True)
    assert list(tmp_path.iterdir()) == [group.path]
    assert load_case(group.path).digest() == group.case.fusion.digest()


def test_a_fault_does_not_hide_behind_one_with_the_same_symptom(tmp_path):
    found = triage(tmp_path, runner(has("an unsorted mesh"), uses("sum")))
    f = Fusion()
    f.output(f.set(f.input((2,), mesh=DeviceMesh([1, 0]))))
    found.file(Case(f), WRONG, 1)
    found.file(tangle(), WRONG, 2)
    needs = [(group.case.ops, group.case.traits) for group in found.groups]
    assert needs == [(["set"], {"an unsorted mesh"}), (["sum"], set())]


def test_a_hang_is_saved_at_once_and_shrunk_after_the_search(tmp_path):
    hang = Result(FAILED, HANG, is_costly=True)
    found = triage(tmp_path, runner(uses("sum"), result=hang))
    found.file(tangle(), hang, 1)
    (group,) = found.groups
    assert load_case(group.path).digest() == tangle().fusion.digest()
    found.finish()
    assert (group.case.ops, list(tmp_path.iterdir())) == (["sum"], [group.path])


def test_a_failure_that_does_not_recur_is_kept_and_marked(tmp_path):
    found = triage(tmp_path, runner())
    found.file(tangle(), Result(FAILED, CRASH, signature="once"), 1)
    (group,) = found.groups
    assert not group.recurs
    assert group.path.exists()


def test_a_file_of_an_earlier_run_is_never_removed(tmp_path):
    triage(tmp_path, runner()).file(tangle(), WRONG, 1)
    triage(tmp_path, runner(uses("sum"))).file(tangle(), WRONG, 1)
    assert len(list(tmp_path.iterdir())) == 2


def test_messages_of_one_fault_have_one_signature():
    assert generalized("t3:12 of float16[2, 3] is at 0x7f3a, on rank 2\nmore") == generalized(
        "t0 of int64[5] is at 0x11, on rank 0"
    )
    assert generalized("index out of range") != generalized("shape mismatch")
