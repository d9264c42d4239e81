"""The compiler and the oracle share only `layout`, so its answers are written out here by hand."""

import pytest
import torch

from harness import DeviceMesh, Sharding, ShardingError
from harness.layout.allocation import dense_strides, is_dense
from harness.layout.box import pieces

GRID = DeviceMesh([[0, 1], [2, 3]])


@pytest.mark.parametrize(
    ("sharding", "shape", "blocks"),
    [
        (Sharding(DeviceMesh([1, 0, 2]), ("x",)), (6,), {1: ((0, 2),), 0: ((2, 4),), 2: ((4, 6),)}),
        (
            Sharding(DeviceMesh(range(4)), ("x",)),
            (5,),
            {0: ((0, 2),), 1: ((2, 4),), 2: ((4, 5),), 3: ((5, 5),)},
        ),
        (Sharding(GRID, (("y", "x"),)), (5,), {0: ((0, 2),), 1: ((2, 3),), 2: ((3, 4),), 3: ((4, 5),)}),
        (Sharding(GRID, (("x", "y"),)), (4,), {0: ((0, 1),), 1: ((2, 3),), 2: ((1, 2),), 3: ((3, 4),)}),
        (Sharding(DeviceMesh([3, 1]), (None, "x")), (2, 3), {3: ((0, 2), (0, 2)), 1: ((0, 2), (2, 3))}),
        (Sharding(DeviceMesh([0, 1]), partial={"x": "sum"}), (2,), {0: ((0, 2),), 1: ((0, 2),)}),
    ],
)
def test_blocks(sharding, shape, blocks):
    assert sharding.blocks(shape) == blocks


def test_meshes_come_from_lists_ranges_and_tensors():
    assert DeviceMesh(torch.arange(4).view(2, 2)) == GRID == DeviceMesh.of_shape((2, 2))
    assert DeviceMesh(range(2)) == DeviceMesh([0, 1]) != DeviceMesh([1, 0])
    assert [DeviceMesh.of_shape((1,) * n).axes for n in (1, 2, 3)] == [("x",), ("y", "x"), ("z", "y", "x")]
    assert (GRID.teams(["x"]), GRID.teams(["y"])) == ([(0, 1), (2, 3)], [(0, 2), (1, 3)])


def test_a_spec_is_stored_as_tuples():
    assert Sharding(GRID, [None, "x", ["y"]]).spec == ((), ("x",), ("y",))


def test_strides():
    assert dense_strides((2, 5), (1, 0)) == (1, 2)
    assert dense_strides((2, 3, 4), (2, 0, 1)) == (3, 1, 6)
    assert is_dense((1, 5), (99, 1), (0, 1)) and is_dense((0, 5), (7, 7), (0, 1))
    assert not is_dense((2, 5), (6, 1), (0, 1))


def test_pieces_cover_a_box_in_order():
    assert list(pieces(((1, 3), (0, 5)), 3)) == [
        ((1, 2), (0, 3)),
        ((1, 2), (3, 5)),
        ((2, 3), (0, 3)),
        ((2, 3), (3, 5)),
    ]


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: DeviceMesh([0, 1, 0]), "repeats rank 0"),
        (lambda: DeviceMesh([0, -1]), "negative rank -1"),
        (lambda: DeviceMesh([[0, 1], [2]]), "ragged"),
        (lambda: DeviceMesh([]), "empty"),
        (lambda: DeviceMesh([0.5]), "must be an integer"),
        (lambda: DeviceMesh([[0]], ["a", "a"]), "repeat 'a'"),
        (lambda: Sharding(GRID, ("tp",)), "no axis 'tp'; its axes are y, x"),
        (lambda: Sharding(GRID, (("y", "x"), None, "x")), "'x' on dim 0 and dim 2"),
        (lambda: Sharding(GRID, ("x",), {"x": "sum"}), "both partial and in spec"),
        (lambda: Sharding(GRID, (), {"x": "min"}), "use sum, avg or max"),
        (lambda: Sharding(GRID, ("cyclic",)), "cyclic"),
    ],
)
def test_bad_layouts_name_the_rule(make, message):
    with pytest.raises(ShardingError, match=message):
        make()
