import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding, ShardingError

LINE, OTHER = DeviceMesh([0, 1, 2]), DeviceMesh([3, 0])


@pytest.fixture
def f():
    return Fusion()


@pytest.fixture
def x(f):
    return f.input((6, 4), mesh=LINE, spec=("x",), name="x")


def test_what_is_left_out_is_inferred(f, x):
    assert f.add(x, 2).sharding == Sharding(LINE, ("x",))
    assert f.permute(x, (1, 0)).sharding == Sharding(LINE, (None, "x"))
    assert f.sum(x, 0).sharding == Sharding(LINE)
    assert f.set(x, mesh=OTHER).sharding == Sharding(OTHER)
    assert f.set(x, spec=(None, "x")).sharding == Sharding(LINE, (None, "x"))
    assert f.sum(x, 0, partial={"x": "sum"}).sharding == Sharding(LINE, (), {"x": "sum"})


def test_dtypes_promote_as_in_torch(f):
    ints, halves = (f.input((2,), mesh=LINE, dtype=dtype) for dtype in (torch.int32, torch.float16))
    results = [f.div(ints, ints), f.sum(ints, 0), f.add(ints, halves), f.mul(halves, 0.5), f.add(ints, 1j)]
    assert [t.dtype for t in results] == [
        torch.float32,
        torch.int64,
        torch.float16,
        torch.float16,
        torch.complex64,
    ]


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda f, x: f.set(x, spec=(None, None, "x")), "longer than the tensor"),
        (lambda f, x: f.set(x, allocation=(0, 0)), "not a permutation"),
        (lambda f, x: f.set(x, spec=("y",)), "no axis 'y'"),
        (lambda f, x: f.add(x, f.input((5,), mesh=LINE)), "don't broadcast"),
        (lambda f, x: f.matmul(x, x), "contracted extents 4 and 6 differ"),
        (lambda f, x: f.reshape(x, (5, -1)), "doesn't fit the 24 elements"),
        (lambda f, x: f.expand(x, (6, 8)), "only size-1 dims grow"),
        (lambda f, x: f.sum(x, 2), "names dim 2"),
        (lambda f, x: f.cast(x, torch.int8), "not supported"),
        (lambda f, x: f.input((-1,), mesh=LINE), "negative extent"),
        (lambda f, x: f.input((2,), mesh=[0, 1]), "must be a DeviceMesh"),
        (lambda f, x: f.neg(Fusion().input((2,), mesh=LINE)), "another fusion"),
        (lambda f, x: f.add(x, torch.ones(4)), "not a Tensor"),
    ],
)
def test_a_bad_call_names_the_tensor_and_the_rule(f, x, call, message):
    with pytest.raises(ShardingError, match=rf"tensor t\d \(\w+\): .*{message}"):
        call(f, x)


def test_a_failed_call_leaves_the_fusion_as_it_was(f, x):
    before = f.digest()
    with pytest.raises(ShardingError):
        f.softmax(x, 1, allocation=(5,))
    assert f.digest() == before
