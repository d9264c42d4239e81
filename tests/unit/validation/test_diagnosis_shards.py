"""Diagnosis from the shards alone, as `assert_shards` and `spmd.assert_shard` give it."""

import pytest
import torch

from harness import DeviceMesh, Sharding, ValidationError, assert_shards
from harness.layout.box import slices
from harness.validation.diagnosis import causes, filling, sample

FOUR, GRID = DeviceMesh(range(4)), DeviceMesh([[0, 1], [2, 3]])
ROWS, COLUMNS, WHOLE = Sharding(FOUR, ("x",)), Sharding(FOUR, (None, "x")), Sharding(FOUR)
TERMS = Sharding(FOUR, partial={"x": "sum"})


def noise(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


def cut(tensor, sharding):
    blocks = sharding.blocks(tensor.shape)
    return {
        rank: tensor[slices(box)].clone(memory_format=torch.contiguous_format) for rank, box in blocks.items()
    }


def failure(shards, reference, sharding, **options):
    with pytest.raises(ValidationError) as caught:
        assert_shards(shards, reference, sharding, **options)
    assert "broke off" not in str(caught.value)
    assert ("likely cause" in str(caught.value)) == (caught.value.cause is not None)
    return caught.value


def test_the_whole_message():
    whole = noise(6, 5)
    shards = cut(whole, Sharding(DeviceMesh([0, 1, 2]), ("x",)))
    assert str(failure(shards, whole, Sharding(DeviceMesh([1, 0, 2]), ("x",)))) == (
        "the tensor has the wrong values on 2 of 3 ranks\n"
        "  wanted  float32[6, 5]  mesh [1, 0, 2]  spec (x, -)  allocation (0, 1)\n"
        "  rank 0  holds rows 0:2, should hold rows 2:4\n"
        "  rank 1  holds rows 2:4, should hold rows 0:2\n"
        "  likely cause: wrong rank order: blocks were placed in sorted rank order, not mesh order"
    )


def changed(shards, rank, change):
    return {**shards, rank: change(shards[rank].clone()).contiguous()}


def filled(index, value):
    def fill(shard):
        shard[index] = value
        return shard

    return fill


def transposed_in_memory(shard):
    return shard.t().contiguous().view(shard.shape)


#: Each makes wrong shards of an 8×12 tensor.
MISPLACED = {
    "reversed": (lambda t: {3 - r: s for r, s in cut(t, ROWS).items()}, ROWS, causes.RANK_ORDER),
    "gathered out of order": (lambda t: cut(t[[2, 3, 0, 1, 4, 5, 6, 7]], WHOLE), WHOLE, causes.RANK_ORDER),
    "axes swapped": (
        lambda t: cut(t, Sharding(GRID, (("x", "y"),))),
        Sharding(GRID, (("y", "x"),)),
        causes.RANK_ORDER,
    ),
    "rotated": (lambda t: cut(t.roll(3, 1), COLUMNS), COLUMNS, causes.SHIFT),
    "gathered rotated": (lambda t: cut(t.roll(-2, 0), WHOLE), WHOLE, causes.SHIFT),
    "shifted into zeros": (lambda t: cut(torch.cat([t[:2] * 0, t[:6]]), ROWS), ROWS, causes.SHIFT),
    "repeated": (lambda t: {**cut(t, ROWS), 2: t[:2]}, ROWS, causes.WRONG_BLOCK),
    "one row off": (lambda t: cut(t.roll(1, 0), ROWS), ROWS, causes.OFFSET),
    "one shard transposed": (
        lambda t: changed(cut(t, COLUMNS), 1, transposed_in_memory),
        COLUMNS,
        causes.ALLOCATION_ORDER,
    ),
    "columns joined as rows": (
        lambda t: cut(torch.cat(t.chunk(4, 1)).view(8, 12), WHOLE),
        WHOLE,
        causes.ALLOCATION_ORDER,
    ),
    "columns cut as rows": (lambda t: dict(enumerate(t.view(4, 8, 3))), COLUMNS, causes.ALLOCATION_ORDER),
    "zeros": (lambda t: changed(cut(t, ROWS), 3, torch.zeros_like), ROWS, causes.UNWRITTEN),
    "last row": (lambda t: changed(cut(t, WHOLE), 1, filled(-1, 0)), WHOLE, causes.UNWRITTEN),
    "cut the other way": (lambda t: cut(t, COLUMNS), ROWS, causes.SPLIT),
}


@pytest.mark.parametrize("data", ["random", "counting", "int64", "bfloat16", "complex64"])
@pytest.mark.parametrize("name", MISPLACED)
def test_misplaced_data(name, data):
    make, sharding, cause = MISPLACED[name]
    counting = torch.arange(1, 97).view(8, 12)
    whole = {"random": noise(8, 12), "counting": counting.float(), "int64": counting}.get(data)
    whole = noise(8, 12).to(getattr(torch, data)) if whole is None else whole
    assert failure(make(whole), whole, sharding).cause == cause


@pytest.mark.parametrize(
    ("make", "sharding", "cause"),
    [
        (lambda t: changed(cut(t, ROWS), 0, filled(1, torch.nan)), ROWS, causes.UNWRITTEN),
        (lambda t: changed(cut(t, ROWS), 0, filled(1, -777)), ROWS, causes.UNWRITTEN),
        (lambda t: changed(cut(t, WHOLE), 2, lambda s: s + 1e-3), WHOLE, causes.REPLICAS),
        (lambda t: cut(t / 4, WHOLE), WHOLE, causes.REDUCTION),
        (lambda t: cut(t * 4, ROWS), ROWS, causes.REDUCTION),
        (lambda t: cut(t * 2, WHOLE), WHOLE, causes.TWICE),
        (lambda t: cut(t.bfloat16().float(), ROWS), ROWS, causes.PRECISION),
        (lambda t: dict(enumerate([t / 2, t / 4, t / 8, t / 8])), WHOLE, causes.MISSING),
        (lambda t: cut(t, WHOLE), TERMS, causes.TWICE),
        (lambda t: dict(enumerate([t / 2, t / 4, t * 0, t / 8])), TERMS, causes.MISSING),
        (lambda t: dict(enumerate([t - 1, t - 2, t, t - 3])), TERMS, causes.REDUCTION),
        (lambda t: dict(enumerate([t + 1, t - 1, t + 2, t - 2])), TERMS, causes.REDUCTION),
        (lambda t: dict(enumerate([t - 6, t * 0 + 2, t * 0 + 2, t * 0 + 3])), TERMS, causes.TWICE),
    ],
)
def test_wrong_numbers(make, sharding, cause):
    whole = noise(8, 12)
    assert failure(make(whole), whole, sharding).cause == cause


def test_uneven_blocks():
    whole = noise(10, 7)
    padded = torch.cat([whole, torch.zeros(2, 7)])
    assert failure(cut(padded, ROWS), whole, ROWS).cause == causes.PADDING
    assert failure(cut(padded, WHOLE), whole, WHOLE).cause == causes.PADDING
    assert failure(dict(enumerate(whole.tensor_split(4))), whole, ROWS).cause == causes.SPLIT
    assert (
        failure(cut(whole, ROWS), whole, Sharding(DeviceMesh([3, 1, 2, 0]), "x")).cause == causes.RANK_ORDER
    )
    gathered = torch.cat(whole.chunk(4)[::-1])
    assert failure(cut(gathered, WHOLE), whole, WHOLE).cause == causes.RANK_ORDER


def test_padding_in_a_short_shard():
    whole = noise(6, 11)
    shards, wide = cut(whole, COLUMNS), torch.cat([whole[:, 9:], torch.zeros(6, 1)], 1)
    in_strides = failure({**shards, 3: wide[:, :2]}, whole, COLUMNS)
    in_values = failure({**shards, 3: wide.flatten()[:12].view(6, 2)}, whole, COLUMNS)
    assert (in_strides.kind, in_strides.cause) == ("strides", causes.PADDING)
    assert (in_values.kind, in_values.cause) == ("values", causes.PADDING)


def test_an_allocation_that_was_ignored():
    whole = noise(8, 12)
    assert failure(cut(whole, ROWS), whole, ROWS, allocation=(1, 0)).cause == causes.ALLOCATION_ORDER


@pytest.mark.parametrize("sharding", [ROWS, COLUMNS, WHOLE, Sharding(GRID, ("y", "x"))], ids=str)
@pytest.mark.parametrize("data", ["random", "counting", "bool"])
def test_no_cause_without_evidence(sharding, data):
    for seed in range(6):
        whole, other = noise(8, 12, seed=seed), noise(8, 12, seed=100 + seed)
        if data == "counting":
            whole = torch.arange(96.0).view(8, 12)
        order = torch.randperm(96, generator=torch.Generator().manual_seed(seed))
        wrongs = [other, whole + 1, whole * 1.37, -whole, whole.take(order).view(8, 12)]
        wrongs += [filled((seed, 5), value)(whole.clone()) for value in (0, -99)]
        if data == "bool":
            whole, wrongs = whole > 0, [other > 0, whole <= 0]
        for wrong in wrongs:
            error = failure(cut(wrong, sharding), whole, sharding)
            assert error.cause is None, error


def test_no_cause_from_one_odd_value_among_equal_ones():
    whole = torch.ones(8, 500)
    whole[0, 0] = 2
    assert failure(cut(whole[[2, 3, 0, 1, 4, 5, 6, 7]], WHOLE), whole, WHOLE).cause is None


def test_blocks_that_each_hold_their_rank_are_enough():
    whole = torch.arange(1.0, 5).repeat_interleave(2)[:, None].repeat(1, 3)
    assert failure(cut(whole.flip(0), ROWS), whole, ROWS).cause == causes.RANK_ORDER


def test_no_cause_where_two_fit():
    """With one element on each rank of a square mesh, swapping the axes is transposing."""
    whole, sharding = noise(2, 2), Sharding(GRID, ("y", "x"))
    assert failure(cut(whole.t(), sharding), whole, sharding).cause is None


def test_a_large_tensor_is_only_sampled(monkeypatch):
    lookups, expected = [], sample.Sample.expected
    monkeypatch.setattr(sample.Sample, "expected", lambda *args: lookups.append(args[1]) or expected(*args))
    whole = noise(4096, 1200)
    assert failure(cut(whole.roll(300, 1), COLUMNS), whole, COLUMNS).cause == causes.SHIFT
    assert 0 < len(lookups) < 10_000


def test_a_broken_diagnosis_does_not_hide_the_failure(monkeypatch):
    monkeypatch.setattr(filling, "never_written", lambda *args: 1 / 0)
    with pytest.raises(ValidationError, match=r"(?s)wrong values.*broke off with ZeroDivisionError"):
        assert_shards(cut(noise(8), ROWS), noise(8, seed=1), ROWS)
