"""What each rank holds against what it should, as lines of a message and as data for a drawing."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from harness.layout.box import Box, Shape, format_box, overlap, volume
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Expected
from harness.validation.diagnosis.causes import Move
from harness.validation.diagnosis.lineage import grid
from harness.validation.diagnosis.sample import MOST_RANKS, Sample

_MOVES_SHOWN = 3


def name_box(box: Box, shape: Shape) -> str:
    """Return a box in words, such as `rows 0:2`."""
    cut = [dim for dim, span in enumerate(box) if span != (0, shape[dim])]
    if not cut:
        return "the whole tensor"
    if cut == [0] or (cut == [1] and len(shape) == 2):
        return f"{('rows', 'columns')[cut[0]]} {box[cut[0]][0]}:{box[cut[0]][1]}"
    return format_box(box)


def describe_moves(moves: Sequence[Move], block: Box, shape: Shape) -> str:
    """Return in words what a rank holds and what it should hold."""

    def one(place: Box, source: Box | None) -> str:
        if source is None:
            return f"no data where {name_box(place, shape)} should be"
        return f"{name_box(source, shape)} where {name_box(place, shape)} should be"

    (place, source), more = moves[0], len(moves) - _MOVES_SHOWN
    if place == block and source is not None:
        return f"holds {name_box(source, shape)}, should hold {name_box(place, shape)}"
    return (
        "holds " + ", ".join(one(*move) for move in moves[:_MOVES_SHOWN]) + f", and {more} more" * (more > 0)
    )


def picture(
    wanted: Expected,
    wrong_ranks: Sequence[int],
    present: Collection[int],
    moves: Mapping[int, Sequence[Move]],
    sample: Sample | None,
    cuts: Sequence[Sharding],
) -> dict[str, Any]:
    """Return JSON-able data for the report's drawing.

    Its `blocks` are the finest boxes that the moves speak of.
    """
    blocks = wanted.sharding.blocks(wanted.shape)
    places = {place for row in moves.values() for place, source in row if source}
    grids = [grid(cut, wanted.shape) for cut in (*cuts, wanted.sharding)]
    fitting = (g for g in grids if all(any(overlap(p, box) == p for box in g) for p in places))
    ranks = []
    for rank in sorted(sorted(blocks, key=lambda rank: rank not in wrong_ranks)[:MOST_RANKS]):
        mismatches = sample.mismatches.get(rank) if sample else None
        ranks.append(
            {
                "rank": rank,
                "block": blocks[rank],
                "is_wrong": rank in wrong_ranks,
                "is_absent": rank not in present,
                "moves": list(moves.get(rank, ())),
                "mismatches": mismatches
                and {"box": mismatches.box, "count": mismatches.count, "of": volume(blocks[rank])},
            }
        )
    return {"label": wanted.label, "shape": wanted.shape, "blocks": next(fitting, grids[-1]), "ranks": ranks}
