"""Values that were not moved from elsewhere: filler, old data, rounded data, or one replica's own."""

from collections import defaultdict
from collections.abc import Sequence

import torch

from harness.fusion.dtypes import dtype_name
from harness.layout.box import Box, overlap, volume
from harness.layout.naming import name_ranks
from harness.layout.sharding import Sharding
from harness.validation.diagnosis import causes
from harness.validation.diagnosis.causes import Explanation, Move
from harness.validation.diagnosis.lineage import Lineage, grid
from harness.validation.diagnosis.sample import Sample, is_inside, is_near

_NARROW = (torch.bfloat16, torch.float16, torch.float32)


def never_written(sample: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    """Explain wrong regions that hold only poison or zeros."""
    if all(sample.is_poison(one.value) for one in sample.wrong):
        # Where nothing is computed, poison can only be what the buffer held before.
        is_certain = lineage is not None and sample.wanted.reference.moved
        filler = "NaN" if sample.epsilon else "the poison that fresh buffers are filled with"
    elif sample.wanted.dtype != torch.bool and all(one.value == 0 for one in sample.wrong):
        is_certain, filler = False, "zeros"
    else:
        return None
    regions = _regions(sample, cuts)
    if regions is None and not is_certain:
        return None
    return Explanation(causes.UNWRITTEN, f"all that is wrong holds {filler}", regions or {})


def one_constant(sample: Sample, cuts: Sequence[Sharding]) -> Explanation | None:
    """Explain wrong regions that hold one value throughout."""
    value, distinct = sample.wrong[0].value, {sample.expected(one.index)[0] for one in sample.wrong}
    if len(distinct) < 3 or any(one.value != value for one in sample.wrong) or abs(value) == torch.inf:
        return None
    if sample.copies_of(value) or (regions := _regions(sample, cuts)) is None:
        return None
    return Explanation(causes.UNWRITTEN, f"all that is wrong holds the one value {value:.9g}", regions)


def left_over(earlier: Sample, sample: Sample) -> Explanation | None:
    """Explain wrong values that are left over from `earlier`, the run before on other inputs."""
    telling = [one for one in sample.wrong if not sample.is_filler(one.value)]
    if len(telling) < len(sample.wrong) or not sample.is_traceable:
        return None
    held = {(one.rank, one.index): one.value for one in earlier.wrong}
    again = [one for one in sample.wrong if (one.rank, one.index) in held]
    if all(earlier.holds(one, one.index) for one in sample.wrong):
        return Explanation(causes.UNWRITTEN, "what is wrong is the result of the run before")
    if len({one.value for one in again}) > 1 and all(one.value == held[one.rank, one.index] for one in again):
        return Explanation(causes.UNWRITTEN, "what is wrong stays the same when the inputs change")
    return None


def lost_precision(sample: Sample) -> Explanation | None:
    """Explain values that went through a dtype that can't hold them."""
    dtype = sample.wanted.dtype
    if dtype.is_complex or dtype == torch.bool or len({one.index for one in sample.wrong}) < 3:
        return None
    if not dtype.is_floating_point:
        return _integers_as_floats(sample)
    values = torch.tensor([one.value for one in sample.wrong], dtype=torch.float64)
    right = torch.tensor([sample.expected(one.index)[0] for one in sample.wrong], dtype=torch.float64)
    for narrow in [narrow for narrow in _NARROW if narrow.itemsize < dtype.itemsize]:
        margin = 4 * torch.finfo(narrow).eps * (right.abs() + right.abs().mean())
        # Small whole numbers fit any dtype, so they are no sign of one.
        is_telling = (right.to(narrow) != right).all()
        if is_telling and (values.to(narrow) == values).all() and ((values - right).abs() <= margin).all():
            return Explanation(
                causes.PRECISION, f"the values were rounded to {dtype_name(narrow)} on the way"
            )
    return None


def nan_at_poles(sample: Sample) -> Explanation | None:
    """Explain NaNs that lie only where the result may be infinite."""
    if all(one.value != one.value and sample.expected(one.index)[1] == torch.inf for one in sample.wrong):
        detail = "the result may be huge or infinite there, but neither overflow nor rounding makes it NaN"
        return Explanation(causes.POLE, detail)
    return None


def differing_replicas(sample: Sample) -> Explanation | None:
    """Explain wrong shards that each have a replica that is right."""
    right = {sample.blocks[rank]: rank for rank in reversed(sample.elements) if rank not in sample.mismatches}
    if not all(sample.blocks[rank] in right for rank in sample.mismatches):
        return None
    models = sorted({right[sample.blocks[rank]] for rank in sample.mismatches})
    return Explanation(
        causes.REPLICAS,
        f"the same data is right on {name_ranks(models)}, but not on {name_ranks(sorted(sample.mismatches))}",
    )


def _integers_as_floats(sample: Sample) -> Explanation | None:
    right = torch.tensor([sample.expected(one.index)[0] for one in sample.wrong], dtype=sample.wanted.dtype)
    for narrow in (torch.float64, torch.float32):
        if right.to(narrow).tolist() == [one.value for one in sample.wrong]:
            return Explanation(
                causes.PRECISION, f"the integers were rounded to {dtype_name(narrow)} on the way"
            )
    return None


def _regions(sample: Sample, cuts: Sequence[Sharding]) -> dict[int, list[Move]] | None:
    """Where each rank's filler is, or None if it is scattered as no skipped write would leave it."""
    regions: dict[int, list[Move]] = defaultdict(list)
    for rank, mismatches in sample.mismatches.items():
        block, elements = sample.blocks[rank], sample.elements[rank]

        def is_filled(box: Box) -> bool:
            filler = elements[0].value  # noqa: B023
            inside = [one for one in elements if is_inside(one.index, box)]  # noqa: B023
            return all(is_near(one.value, filler, 0.0) or one.is_wrong for one in inside)

        if mismatches.count == 1 and volume(block) > 1:
            return None
        if mismatches.is_solid or (
            is_filled(mismatches.box) and 2 * mismatches.count > volume(mismatches.box)
        ):
            regions[rank] = [(mismatches.box, None)] if is_filled(mismatches.box) else []
            continue
        for boxes in (grid(cut, sample.wanted.shape) for cut in cuts):
            hit = [
                box for box in boxes if any(one.is_wrong and is_inside(one.index, box) for one in elements)
            ]
            if all(map(is_filled, hit)):
                regions[rank] = [(overlap(box, block), None) for box in hit]
                break
        else:
            return None
    return regions
