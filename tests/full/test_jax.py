"""The JAX executor beyond the shared suites: what it reads back, and what it says it can't do."""

import jax
import pytest

from harness import DeviceMesh, Fusion, NotExpressibleError, ValidationError
from harness.executors.jax import arrays, ops, program
from harness.runner.opening import open_multidevice

GRID = DeviceMesh([[3, 1], [0, 2]], axes=("dp", "tp"))


@pytest.fixture
def on_jax(monkeypatch):
    monkeypatch.setattr(program, "_jitted", {})
    return open_multidevice("sim", "jax")


def negated(shape=(4, 6), **options):
    f = Fusion()
    f.output(f.neg(f.input(shape, mesh=GRID, spec=("dp",), **options), spec=(None, "tp")))
    return f


def test_a_pass_says_that_strides_went_unchecked(on_jax):
    on_jax.execute_and_validate(negated(dtype="float64"))
    assert [(one.result, one.strides_checked) for one in on_jax.outcomes] == [("passed", False)]
    assert not jax.config.jax_enable_x64


def test_the_values_are_jax_s_own(on_jax, monkeypatch):
    monkeypatch.setitem(ops.OPS, "neg", lambda dtype, t: t)
    with pytest.raises(ValidationError, match="wrong values"):
        on_jax.execute_and_validate(negated())


def test_every_replica_is_read_from_its_own_device(on_jax, monkeypatch):
    def spoilt(node, shards, to_array=arrays.to_array):
        return to_array(node, {**shards, 2: shards[2] + 1})

    monkeypatch.setattr(arrays, "to_array", spoilt)
    f = Fusion()
    f.output(f.neg(f.input((3,), mesh=GRID)))
    with pytest.raises(ValidationError, match=r"(?s)wrong values on 1 of 4 ranks.*rank 2"):
        on_jax.execute_and_validate(f)


def test_an_output_that_loses_a_size_one_axis_has_the_wrong_sharding(on_jax, monkeypatch):
    def forgetful(function, out_shardings, jit=jax.jit):
        return jit(function, out_shardings=[one.update(spec=jax.P(None, "x")) for one in out_shardings])

    monkeypatch.setattr(jax, "jit", forgetful)
    f = Fusion()
    f.output(f.neg(f.input((2, 4), mesh=DeviceMesh([[0, 1, 2, 3]]), spec=("y", "x"))))
    with pytest.raises(ValidationError, match="wrong sharding"):
        on_jax.execute_and_validate(f)


@pytest.mark.parametrize(
    ("options", "words"),
    [({"shape": (3, 6)}, "unevenly"), ({"partial": {"tp": "sum"}}, "partial"), ({"dense": False}, "gaps")],
)
def test_what_it_cannot_state(on_jax, options, words):
    with pytest.raises(NotExpressibleError, match=words):
        on_jax.execute_and_validate(negated(**options))


def test_its_plan_is_xla_s_and_claims_no_counts(on_jax):
    plan = on_jax.plan(negated())
    assert (plan.collectives, plan.copies) == (None, None)
    assert "HloModule" in plan.text
