import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, assert_shards
from harness.fusion.dtypes import DTYPES
from harness.validation.cutting import laid_out, term_of
from harness.validation.inputs import default_block, default_inputs


def one_input(shape, dtype):
    f = Fusion()
    f.input(shape, mesh=DeviceMesh([0]), dtype=dtype)
    return f


@pytest.mark.parametrize("dtype", [name for name in DTYPES if name != "bool"])
@pytest.mark.parametrize("count", [2, 61, 4096])
def test_values_are_distinct_and_of_both_signs(dtype, count):
    (tensor,) = default_inputs(one_input((count,), dtype))
    values = (tensor.real if tensor.is_complex() else tensor).tolist()
    assert len(set(values)) == count
    assert min(values) < 0 < max(values) and 0 not in values


def test_a_million_floats_are_distinct():
    (tensor,) = default_inputs(one_input((1000, 1000), "float32"))
    assert tensor.unique().numel() == 10**6
    assert tensor.abs().min() >= 15 / 256 and tensor.abs().max() < 1


def test_the_seed_and_the_position_choose_the_values():
    f = one_input((9,), "float32")
    f.input((9,), mesh=DeviceMesh([0]))
    drawn = [tuple(tensor.tolist()) for seed in (0, 1, 0) for tensor in default_inputs(f, seed)]
    assert len(set(drawn)) == 4 and drawn[:2] == drawn[4:]


def test_a_block_needs_none_of_the_rest():
    f = one_input((5, 6, 7), "complex64")
    assert torch.equal(
        default_block(f, f.inputs[0], ((1, 4), (0, 6), (5, 7))), default_inputs(f)[0][1:4, :, 5:]
    )
    huge = one_input((10**6, 10**6), "float64")
    assert default_block(huge, huge.inputs[0], ((10**6 - 1, 10**6), (0, 3))).shape == (1, 3)


@pytest.mark.parametrize(
    ("dtype", "reduction"),
    [(name, "sum") for name in DTYPES]
    + [("float64", "avg"), ("bfloat16", "avg"), ("int32", "max"), ("float16", "max")],
)
def test_terms_differ_and_reduce_exactly(dtype, reduction):
    (whole,) = default_inputs(one_input((8, 9), dtype))
    sharding = Sharding(DeviceMesh.of_shape((2, 3)), partial={"y": reduction, "x": reduction})
    terms = {rank: term_of(whole, (8, 9), sharding, rank).contiguous() for rank in range(6)}
    assert_shards(terms, whole, sharding)
    assert len({str(term.tolist()) for term in terms.values()}) >= 5


def test_gaps_hold_poison():
    view = laid_out(torch.ones(2, 3), (1, 0), torch.device("cpu"), dense=False)
    memory = torch.empty(0).set_(view.untyped_storage())
    assert (view.stride(), view.sum(), memory.nansum(), memory.isnan().sum()) == (
        (2, 5),
        6,
        6,
        len(memory) - 6,
    )
