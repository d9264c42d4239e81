"""Each basic op on a sharded tensor, with uneven shards."""

import pytest
import torch

from harness import DeviceMesh, Fusion

GRID = DeviceMesh([[0, 1], [2, 3]])
OPS = {
    "add_broadcast": lambda f, t: f.add(t, f.input((7, 1), mesh=GRID, spec=("y",), dtype=t.dtype)),
    "sub_from_scalar": lambda f, t: f.sub(3, t),
    "mul_other_spec": lambda f, t: f.mul(t, f.set(t, spec=("x", None, "y"))),
    "div": lambda f, t: f.div(2, t),
    "neg": lambda f, t: f.neg(t),
    "relu_of_sum": lambda f, t: f.relu(f.sum(t, 0)),
    "cast": lambda f, t: f.cast(t, torch.float16),
    "sum": lambda f, t: f.sum(t, (0, 1), keepdim=True),
    "sum_left_partial": lambda f, t: f.sum(t, 1, partial={"x": "sum"}),
    "mean": lambda f, t: f.mean(f.cast(t, torch.float64), 1),
    "amax": lambda f, t: f.amax(t, (0, 1)),
    "permute": lambda f, t: f.permute(t, (2, 0, 1)),
    "reshape": lambda f, t: f.reshape(t, (5, 28)),
    "expand": lambda f, t: f.mul(f.expand(t, (2, 5, 7, 4)), 2),
    "matmul": lambda f, t: f.matmul(t, f.input((4, 6), mesh=GRID, spec=("x",), dtype=t.dtype)),
}


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16, torch.int64], ids=str)
@pytest.mark.parametrize("op", OPS.values(), ids=OPS)
def test_op(multidevice, op, dtype):
    f = Fusion()
    f.output(op(f, f.input((5, 7, 4), mesh=GRID, spec=("y", "x"), dtype=dtype)))
    multidevice.execute_and_validate(f)
