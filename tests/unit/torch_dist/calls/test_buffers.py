import random
from itertools import product

import pytest

from harness.torch_dist.calls.buffers import why_misread
from harness.torch_dist.calls.regions import arrangement, overlap, overlapping_pair, region_at
from tests.unit.torch_dist.calls.records import call


def at(start, shape=(4,), strides=(1,)):
    return region_at(4096 + 4 * start, 4, shape, strides)


def addresses(region):
    offsets = product(
        *[[i * step for i in range(n)] for n, step in zip(region.shape, region.strides, strict=True)]
    )
    return {
        region.start + sum(one) * region.itemsize + byte for one in offsets for byte in range(region.itemsize)
    }


@pytest.mark.parametrize(
    ("shape", "strides", "form", "order"),
    [
        ((2, 3), (3, 1), "contiguous", ()),
        ((2, 1, 3), (3, 99, 1), "contiguous", ()),
        ((0, 3), (0, 0), "contiguous", ()),
        ((), (), "contiguous", ()),
        ((2, 3, 4), (12, 1, 3), "permuted", (0, 2, 1)),
        ((2, 3), (4, 1), "gaps", ()),
        ((4,), (2,), "gaps", ()),
        ((2, 3), (0, 1), "expanded", ()),
        ((3, 3), (1, 1), "overlapping", ()),
    ],
)
def test_arrangement(shape, strides, form, order):
    assert arrangement(shape, strides)[:2] == (form, order)


def test_overlap_is_exact():
    draw = random.Random(0)

    def any_region():
        itemsize, dims = draw.choice([1, 2, 4]), range(draw.randrange(3))
        shape, strides = (tuple(draw.randrange(limit) for _ in dims) for limit in (4, 7))
        return region_at(4096 + itemsize * draw.randrange(8), itemsize, shape, strides)

    verdicts = set()
    for _ in range(1500):
        regions = [any_region() for _ in range(3)]
        shared = {
            (i, j) for i in range(3) for j in range(i + 1, 3) if addresses(regions[i]) & addresses(regions[j])
        }
        assert overlap(*regions[:2]) == ((0, 1) in shared), regions
        assert overlapping_pair(regions) in (shared or {None}), regions
        verdicts.add(bool(shared))
    assert verdicts == {False, True}


GAPS, EXPANDED, PERMUTED = at(0, (4,), (2,)), at(0, (4,), (0,)), at(0, (2, 2), (1, 2))
WHOLE, ELSEWHERE = at(0, (12,)), at(100)


@pytest.mark.parametrize(
    ("name", "read", "written", "words"),
    [
        ("all_reduce", [], [PERMUTED], None),
        ("all_reduce", [], [GAPS], "a view with gaps"),
        ("broadcast", [EXPANDED], [], "an expanded tensor"),
        ("send", [PERMUTED], [], "a permuted tensor"),
        ("all_gather_into_tensor", [EXPANDED], [at(100, (12,))], None),
        ("all_gather_into_tensor", [ELSEWHERE], [at(0, (12,), (0,))], "an expanded tensor"),
        ("all_gather_into_tensor", [at(4)], [WHOLE], None),
        ("all_gather_into_tensor", [at(0)], [WHOLE], "an input that overlaps"),
        ("reduce_scatter_tensor", [WHOLE], [at(4)], None),
        ("reduce_scatter_tensor", [WHOLE], [at(5)], "an input that overlaps"),
        ("all_gather", [at(4)], [at(0), at(4), at(8)], None),
        ("all_gather", [at(8)], [at(0), at(4), at(8)], "an input that overlaps"),
        ("all_gather", [ELSEWHERE], [at(start, (4,), (3,)) for start in range(3)], None),
        ("all_gather", [ELSEWHERE], [at(0), at(8), at(3)], "outputs that overlap (numbers 0 and 2)"),
        ("scatter", [at(0)] * 3, [ELSEWHERE], None),
        ("reduce_scatter", [GAPS] * 3, [ELSEWHERE], None),
        ("all_to_all_single", [WHOLE], [WHOLE], "an input that overlaps"),
    ],
)
def test_buffers_of_rank_1(name, read, written, words):
    problem = why_misread(call(name), 1, read, written)
    assert problem is None if words is None else words in problem[0]
