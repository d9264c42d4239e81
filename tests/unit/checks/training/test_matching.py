"""The matcher finds where local tensors came from by their values alone, and never guesses."""

import pytest
import torch
from torch.nn import functional as F

from harness.checks.training.matching import Matcher
from harness.checks.training.selection import Piece, Selection

SHAPES = [(48, 32), (96,), (32, 48), (4, 16, 24), (8,)]
RANKS = 4


def flat(tensors, rank):
    joined = torch.cat([one.flatten() for one in tensors])
    return [F.pad(joined, (0, -len(joined) % 28)).chunk(RANKS)[rank]]


def each(cut):
    return lambda tensors, rank: [cut(one, rank) for one in tensors]


def packed(tensor, rank, dim):
    return torch.cat([part.chunk(RANKS, dim)[rank] for part in tensor.chunk(2, dim)], dim)


LAYOUTS = {
    "replicas": each(lambda w, rank: w),
    "rows": each(lambda w, rank: w.chunk(RANKS)[rank]),
    "columns": each(lambda w, rank: w.chunk(RANKS, -1)[rank]),
    "transposed": each(lambda w, rank: w.chunk(RANKS)[rank].transpose(0, -1)),
    "cyclic rows": each(lambda w, rank: w[rank::RANKS]),
    "cyclic columns": each(lambda w, rank: w[..., rank::RANKS]),
    "packed rows": lambda ws, rank: [packed(w, rank, 0) for w in ws[:3]],
    "packed columns": lambda ws, rank: [packed(w, rank, -1) for w in ws[:4]],
    "zigzag": lambda ws, rank: [torch.cat([w.chunk(8)[rank], w.chunk(8)[7 - rank]]) for w in ws[:3]],
    "padded": each(lambda w, rank: F.pad(w, (0, RANKS)).chunk(RANKS, -1)[rank]),
    "two weights in one": lambda ws, rank: [
        torch.cat([ws[0].chunk(RANKS)[rank], ws[2].T.chunk(RANKS)[rank]])
    ],
    "one expert each": lambda ws, rank: [ws[3][rank]],
    "flat": flat,
    "flat columns": lambda ws, rank: (
        flat([w.chunk(2, -1)[rank % 2] for w in ws], rank // 2 * 2)
        + flat([w.chunk(2, -1)[rank % 2] for w in ws], rank // 2 * 2 + 1)
    ),
}


def found_and_true(layout, dtype, seed, named):
    """Return, for each local tensor, the number of every element as found and as it is. 0 is padding."""
    generator = torch.Generator().manual_seed(seed)
    wholes = [((torch.rand(shape, generator=generator) - 0.5) / 3).to(dtype) for shape in SHAPES]
    wholes[-1] = ((torch.randperm(8, generator=generator) + 20) / 32).to(dtype)
    starts = torch.tensor([1] + [one.numel() for one in wholes]).cumsum(0)
    numbers = [
        start + torch.arange(one.numel()).view(one.shape) for start, one in zip(starts, wholes, strict=False)
    ]
    matcher, pairs = Matcher(wholes, [True] * len(wholes), RANKS), []
    for rank in range(RANKS):
        for number, (local, true) in enumerate(zip(layout(wholes, rank), layout(numbers, rank), strict=True)):
            pairs.append((matcher.add(local.contiguous(), number if named else None), true))
    matcher.finish()
    for match, true in pairs:
        found = torch.zeros(true.shape, dtype=torch.int64)
        for number, piece in match.pieces.items():
            piece.local.put(found, piece.whole.take(numbers[number]))
        yield found, true


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_element_is_placed(name, dtype):
    keeps_names = not name.startswith(("flat", "two", "one"))
    for seed in range(12):
        for found, true in found_and_true(LAYOUTS[name], dtype, seed, named=keeps_names and seed % 2):
            assert torch.equal(found, true), (seed, found[found != true], true[found != true])


def test_a_float32_copy_of_bfloat16_weights_is_placed():
    whole = torch.randn(16, 16, generator=torch.Generator().manual_seed(0)).bfloat16()
    matcher = Matcher([whole], [True], 2)
    match = matcher.add(whole[8:].float().flatten(), None)
    matcher.finish()
    assert match.pieces == {0: Piece(Selection.span(0, 128), Selection.span(128, 128))}


@pytest.mark.parametrize("hint", [0, None])
@pytest.mark.parametrize("row", [torch.ones(16), torch.arange(16.0)], ids=["constant", "repeated"])
def test_values_that_fit_in_two_places_are_left_out(row, hint):
    whole = row.repeat(4, 1)
    matcher = Matcher([whole], [True], 2)
    match = matcher.add(whole[:2].clone(), hint)
    matcher.finish()
    assert match.pieces == {}


def test_equal_parameters_are_told_apart_only_by_name():
    twin = torch.arange(64.0).view(8, 8)
    matcher = Matcher([twin, twin.clone()], [True, True], 2)
    named, unnamed = matcher.add(twin[4:], 1), matcher.add(twin[:4], None)
    matcher.finish()
    assert (list(named.pieces), unnamed.pieces) == ([1], {})


@pytest.mark.parametrize(
    "cut",
    [
        lambda t: t,
        lambda t: t[1:3, ::2],
        lambda t: t.permute(2, 0, 1),
        lambda t: t.flip(1),
        lambda t: t[[0, 3, 1]],
        lambda t: t[0, 0, :1],
        lambda t: t[:0],
        lambda t: t[0, 0].expand(3, -1),
    ],
)
def test_a_selection_gives_back_its_indices(cut):
    whole = torch.arange(120).view(4, 5, 6)
    selection = Selection.of(wanted := cut(whole))
    assert selection.take(whole).tolist() == selection.indices().tolist() == wanted.flatten().tolist()
    selection.put(target := torch.zeros_like(whole), wanted.flatten())
    assert target.flatten()[wanted.flatten()].tolist() == wanted.flatten().tolist()


def test_a_view_takes_no_room():
    assert Selection.of(torch.arange(1 << 16).view(256, 256)[:, 64:128]) == (64, (256, 64), (256, 1), b"")


def test_a_row_that_a_flat_buffer_cuts_is_placed_though_its_values_fit_elsewhere():
    for seed in (14, *range(100, 120)):
        for found, true in found_and_true(LAYOUTS["flat columns"], torch.bfloat16, seed, named=False):
            assert torch.equal(found, true), seed
