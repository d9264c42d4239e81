"""New faults, planted in DTensor's results on or beside its known ones. test_dtensor.py has each verdict."""

import pytest
import torch

from harness import DeviceMesh, Fusion, load_case
from harness.executors.dtensor import unwrap
from harness.known_faults.reading import BUILT_IN


def recorded(name):
    return lambda: load_case(BUILT_IN.with_name(f"dtensor-{name}.case.yaml"))


def one_op(op, ranks, dtype=torch.float32):
    f = Fusion()
    f.output(op(f, f.input((8,), mesh=DeviceMesh(ranks), spec="x", dtype=dtype)))
    return f


def beside_a_dtype_fault():
    f, mesh = Fusion(), DeviceMesh([0, 1])
    whole, terms = (f.input((), mesh=mesh, dtype=torch.bool, partial=one) for one in ({}, {"x": "sum"}))
    f.output(f.add(whole, terms))
    f.output(f.neg(f.input((8,), mesh=mesh, spec="x")))
    return f


def is_sorted(sharding):
    return list(sharding.mesh.ranks) == sorted(sharding.mesh.ranks)


def unchanged(t, _):
    return t


def nan_if_unsorted(t, sharding):
    return t if is_sorted(sharding) else t * torch.nan


REGRESSIONS = {
    "none_on_mesh_order": (recorded("mesh-order"), unchanged),
    "none_on_padding": (recorded("padding-kept"), unchanged),
    "none_on_a_crash": (recorded("amax-empty-shard"), unchanged),
    "twice_on_mesh_order": (recorded("mesh-order"), lambda t, _: t * 2),
    "twice_if_unsorted_on_mesh_order": (recorded("mesh-order"), lambda t, s: t if is_sorted(s) else t * 2),
    "twice_if_sorted_on_mesh_order": (recorded("mesh-order"), lambda t, s: t * 2 if is_sorted(s) else t),
    "nan_on_mesh_order": (recorded("mesh-order"), nan_if_unsorted),
    "twice_on_padding": (recorded("padding-kept"), lambda t, _: t.mul_(2)),
    "nan_on_a_dtype_fault": (recorded("partial-cat-turns-float"), lambda t, _: t * torch.nan),
    "padding_fixed": (recorded("padding-kept"), lambda t, _: t.contiguous()),
    "nan_with_no_communication": (lambda: one_op(Fusion.neg, [1, 0, 3, 2]), nan_if_unsorted),
    "int_add_gives_nan": (
        lambda: one_op(lambda f, x: f.add(x, x), range(4), torch.int64),
        lambda t, _: t.float() * torch.nan,
    ),
    "nan_in_a_second_output": (beside_a_dtype_fault, lambda t, _: t * torch.nan if t.ndim else t),
}


@pytest.mark.parametrize(("build", "change"), REGRESSIONS.values(), ids=REGRESSIONS)
def test_regression(multidevice, monkeypatch, build, change):
    def changed(dtensor, real=unwrap.unwrap):
        local, sharding, declared = real(dtensor)
        return local if local is None else change(local, sharding), sharding, declared

    monkeypatch.setattr(unwrap, "unwrap", changed)
    multidevice.execute_and_validate(build())
