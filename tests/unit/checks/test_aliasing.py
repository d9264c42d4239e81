"""Outputs may share memory only where the fusion makes one a view."""

import pytest
import torch

from harness import DeviceMesh, Fusion
from harness.checks.fusion.aliasing import find_overlaps


def overlaps(build, outputs, given=None):
    f = Fusion()
    for t in build(f, f.input((4,), mesh=DeviceMesh([0]))):
        f.output(t)
    return find_overlaps(f, {0: [torch.ones(4) if given is None else given]}, {0: outputs})


def computed(f, x):
    return f.neg(x), f.neg(x)


@pytest.mark.parametrize(
    ("first", "second", "is_shared"),
    [
        (slice(0, 4), slice(0, 4), True),
        (slice(3, 7), slice(0, 4), True),
        (slice(0, 4), slice(4, 8), False),
        (slice(0, 8, 2), slice(1, 8, 2), False),
        (slice(0, 8, 2), slice(3, 7), True),
        (slice(2, 2), slice(0, 4), False),
    ],
)
def test_parts_of_one_buffer_are_shared_only_if_a_byte_is(first, second, is_shared):
    memory = torch.zeros(8)
    assert overlaps(computed, [memory[first], memory[second]]) == [(0, "output 0", "output 1")] * is_shared


def test_memory_is_shared_whatever_storage_and_dtype_it_comes_in():
    memory = torch.zeros(4)
    assert overlaps(computed, [memory, torch.from_numpy(memory.numpy()[3:]).view(torch.int16)])


@pytest.mark.parametrize(
    "build",
    [
        lambda f, x: (y := f.neg(x), y),
        lambda f, x: (y := f.neg(x), f.reshape(f.set(y), (2, 2))),
        lambda f, x: (f.slice(y := f.neg(x), 0, 1), f.cast(y, "float32")),
    ],
)
def test_views_of_one_tensor_may_share(build):
    assert overlaps(build, [torch.zeros(4)] * 2) == []


def test_only_a_view_of_an_input_may_be_that_input():
    x = torch.ones(4)
    assert overlaps(lambda f, x: [f.set(x), f.mul(x, 1)], [x, x.clone()], x) == []
    assert overlaps(lambda f, x: [f.set(x), f.mul(x, 1)], [x.clone(), x], x) == [(0, "output 1", "input 0")]
