import random
from functools import partial

import pytest
import torch

from harness import (
    DeviceMesh,
    Fusion,
    Sharding,
    ShardingError,
    assert_collectives,
    check_gemm_rule,
    infer_gemm_specs,
    plan,
)
from harness.runner.opening import open_multidevice
from harness.validation.gemm_rules import valid_specs

LAST_WITH_FIRST = ((2,), (0,))
OPTIONS = {"sequence_axis": "t", "fsdp_axis": "f"}
MESH = DeviceMesh.of_shape((2, 2, 2), ("d", "f", "t"))


def spec(text):
    """One letter for each axis: "df,_,t"."""
    return tuple(tuple(entry.strip("_")) for entry in text.split(","))


@pytest.mark.parametrize(
    ("mode", "given", "answer", "reduce"),
    [
        ("plain", "df,_,t t,_", "df,_,t t,_ df,_,_", "t"),
        ("plain", "df,t,_ f,t", "df,_,_ _,t df,_,t", ""),
        ("all_gather", "df,t,_ f,t", "df,_,_ _,t df,_,t", ""),
        ("all_gather", "df,t,_ _,_", "df,_,_ _,_ df,_,_", ""),
        ("reduce_scatter", "df,_,t t,f", "df,_,t t,_ df,t,_", "t"),
        ("reduce_scatter", "df,_,t t,fe", "df,_,t t,_ df,t,_", "t"),
        ("reduce_scatter", "_,d,ft ft,_", "_,d,ft ft,_ _,dt,_", "ft"),
        ("plain", "d,_,_ _,ft", "d,_,_ _,_ d,_,_", ""),
        ("plain", "df,_,_ _,d", "_,_,_ _,d _,_,d", ""),
        ("plain", "_,_,df fd,_", "_,_,_ _,_ _,_,_", ""),
        ("plain", "_,_,dft dt,_", "_,_,d d,_ _,_,_", "d"),
    ],
)
def test_worked_rows(mode, given, answer, reduce):
    specs = infer_gemm_specs(*map(spec, given.split()), contracting=LAST_WITH_FIRST, mode=mode, **OPTIONS)
    assert specs == (*map(spec, answer.split()), tuple(reduce))


def test_a_weight_gradient_contracts_two_dims():
    specs = infer_gemm_specs(spec("df,t,_"), spec("df,_,t"), contracting=((0, 1), (0, 1)), **OPTIONS)
    assert specs == (spec("df,_,_"), spec("df,_,t"), spec("_,t"), ("d", "f"))


def test_entries_may_be_none_or_names_and_dims_bare_or_negative():
    specs = infer_gemm_specs([["d", "f"], None, "t"], ("t", None), contracting=(-1, 0))
    assert (specs.out, specs.reduce) == (spec("df,_,_"), ("t",))


@pytest.mark.parametrize("fsdp_axis", [None, "f"])
@pytest.mark.parametrize("mode", ["plain", "all_gather", "reduce_scatter"])
def test_every_pair_of_specs_gives_the_product(mode, fsdp_axis):
    rule = partial(
        infer_gemm_specs, contracting=LAST_WITH_FIRST, mode=mode, sequence_axis="t", fsdp_axis=fsdp_axis
    )
    report = check_gemm_rule(rule, axes=MESH.axes)
    report.assert_ok()
    assert report.pairs == report.multiplied + report.refused == 5194
    assert (report.refused > 0) == (mode == "reduce_scatter")


@pytest.mark.parametrize("seed", range(60))
def test_the_builder_follows_the_rule_on_uneven_shards(seed):
    draw, f = random.Random(seed), Fusion()
    lhs, rhs = (draw.choice(valid_specs(MESH.axes, ndim)) for ndim in (3, 2))
    options = {"mode": draw.choice(["plain", "all_gather"]), "fsdp_axis": draw.choice([None, "f"])}
    a, b = f.input((3, 5, 7), mesh=MESH, spec=lhs), f.input((7, 6), mesh=MESH, spec=rhs)
    y = f.output(f.gemm(a, b, LAST_WITH_FIRST, bias=f.input((6,), mesh=MESH, spec="d"), **options))
    assert y.sharding.spec == infer_gemm_specs(lhs, rhs, contracting=LAST_WITH_FIRST, **options).out
    plain = f.output(f.matmul(a, b))
    assert plain.sharding.spec == infer_gemm_specs(lhs, rhs, contracting=LAST_WITH_FIRST).out
    open_multidevice(ranks=8).execute_and_validate(f)


@pytest.mark.parametrize(
    ("asked", "collectives"),
    [
        ({}, [("allreduce", "t")]),
        ({"mode": "reduce_scatter", "sequence_axis": "t"}, [("reduce_scatter", "t")]),
        ({"spec": ("d", "t")}, [("reduce_scatter", "t")]),
        ({"partial": {"t": "sum"}}, []),
    ],
)
def test_a_bias_is_added_once_and_costs_no_collective(asked, collectives):
    f = Fusion()
    x, weight = (
        f.input((2, 4, 6), mesh=MESH, spec=spec("d,_,t")),
        f.input((5, 6), mesh=MESH, spec=spec("_,t")),
    )
    f.output(f.linear(x, weight, f.input((5,), mesh=MESH), **asked))
    inputs = [torch.zeros(2, 4, 6), torch.zeros(5, 6), torch.arange(1.0, 6)]
    open_multidevice(ranks=8).execute_and_validate(f, inputs, expected=[inputs[2].expand(2, 4, 5)], atol=0)
    assert_collectives(plan(f), collectives, MESH)


def test_a_repeated_axis_is_named_with_both_dims():
    with pytest.raises(ShardingError, match="'f' on dim 0 and dim 2"):
        Sharding(MESH, spec("df,t,f"))
    with pytest.raises(ShardingError, match="'f' on dim 0 and dim 2"):
        infer_gemm_specs(spec("df,t,f"), spec("_,_"), contracting=LAST_WITH_FIRST)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"contracting": (1, 0)}, "contracted extents 4 and 6 differ"),
        ({"contracting": ((1, 2), (0,))}, "as many dims"),
        ({"contracting": (3, 0)}, "names dim 3"),
        ({"contracting": 2}, "is a pair"),
        ({"mode": "gather"}, "mode 'gather' is unknown"),
        ({"mode": "reduce_scatter"}, "needs sequence_axis None among"),
        ({"mode": "reduce_scatter", "sequence_axis": "d"}, r"'d' among .* \['t'\]"),
        ({"fsdp_axis": "zero"}, "no axis 'zero'"),
        ({"fsdp_axis": ("d", "f")}, "one mesh axis"),
    ],
)
def test_a_bad_gemm_is_refused_as_it_is_built(options, message):
    f = Fusion()
    a, b = f.input((2, 4, 6), mesh=MESH, spec=spec("d,_,t")), f.input((6, 5), mesh=MESH, spec="t")
    with pytest.raises(ShardingError, match=message):
        f.gemm(a, b, **options)
    assert f.nodes == [a, b]


@pytest.mark.parametrize(("shape", "dtype"), [((4,), "float32"), ((4, 5), "float32"), ((5,), "float64")])
def test_a_bias_must_fit(shape, dtype):
    f = Fusion()
    x, weight = f.input((4, 6), mesh=MESH), f.input((5, 6), mesh=MESH)
    with pytest.raises(ShardingError, match=r"bias must be float32\[5\]"):
        f.linear(x, weight, f.input(shape, mesh=MESH, dtype=dtype))
