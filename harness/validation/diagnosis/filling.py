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
from harness.validation.diagnosis.scene import Sample, is_inside, is_near

_NARROW = (torch.bfloat16, torch.float16, torch.float32)


def never_written(scene: Sample, cuts: Sequence[Sharding], lineage: Lineage | None) -> Explanation | None:
    if all(scene.is_poison(one.value) for one in scene.wrong):
        # Where nothing is computed, poison can only be what the buffer held before.
        is_certain = lineage is not None and scene.wanted.reference.moved
        filler = "NaN" if scene.epsilon else "the poison that fresh buffers are filled with"
    elif scene.wanted.dtype != torch.bool and all(one.value == 0 for one in scene.wrong):
        is_certain, filler = False, "zeros"
    else:
        return None
    regions = _regions(scene, cuts)
    if regions is None and not is_certain:
        return None
    return Explanation(causes.UNWRITTEN, f"all that is wrong holds {filler}", regions or {})


def one_constant(scene: Sample, cuts: Sequence[Sharding]) -> Explanation | None:
    value, distinct = scene.wrong[0].value, {scene.expected(one.index)[0] for one in scene.wrong}
    if len(distinct) < 3 or any(one.value != value for one in scene.wrong) or abs(value) == torch.inf:
        return None
    if scene.copies_of(value) or (regions := _regions(scene, cuts)) is None:
        return None
    return Explanation(causes.UNWRITTEN, f"all that is wrong holds the one value {value:.9g}", regions)


def left_over(earlier: Sample, scene: Sample) -> Explanation | None:
    """`scene` is of a run that followed `earlier`, on other inputs."""
    telling = [one for one in scene.wrong if not scene.is_filler(one.value)]
    if len(telling) < len(scene.wrong) or not scene.is_traceable:
        return None
    held = {(one.rank, one.index): one.value for one in earlier.wrong}
    again = [one for one in scene.wrong if (one.rank, one.index) in held]
    if all(earlier.holds(one, one.index) for one in scene.wrong):
        return Explanation(causes.UNWRITTEN, "what is wrong is the result of the run before")
    if len({one.value for one in again}) > 1 and all(one.value == held[one.rank, one.index] for one in again):
        return Explanation(causes.UNWRITTEN, "what is wrong stays the same when the inputs change")
    return None


def lost_precision(scene: Sample) -> Explanation | None:
    dtype = scene.wanted.dtype
    if dtype.is_complex or dtype == torch.bool or len({one.index for one in scene.wrong}) < 3:
        return None
    if not dtype.is_floating_point:
        return _integers_as_floats(scene)
    values = torch.tensor([one.value for one in scene.wrong], dtype=torch.float64)
    right = torch.tensor([scene.expected(one.index)[0] for one in scene.wrong], dtype=torch.float64)
    for narrow in [narrow for narrow in _NARROW if narrow.itemsize < dtype.itemsize]:
        margin = 4 * torch.finfo(narrow).eps * (right.abs() + right.abs().mean())
        # Small whole numbers fit any dtype, so they are no sign of one.
        is_telling = (right.to(narrow) != right).all()
        if is_telling and (values.to(narrow) == values).all() and ((values - right).abs() <= margin).all():
            return Explanation(
                causes.PRECISION, f"the values were rounded to {dtype_name(narrow)} on the way"
            )
    return None


def nan_at_poles(scene: Sample) -> Explanation | None:
    """Explain NaNs that lie only where the result may be infinite."""
    if all(one.value != one.value and scene.expected(one.index)[1] == torch.inf for one in scene.wrong):
        detail = "the result may be huge or infinite there, but neither overflow nor rounding makes it NaN"
        return Explanation(causes.POLE, detail)
    return None


def differing_replicas(scene: Sample) -> Explanation | None:
    """Each wrong shard has a replica that is right."""
    right = {scene.blocks[rank]: rank for rank in reversed(scene.witnesses) if rank not in scene.damage}
    if not all(scene.blocks[rank] in right for rank in scene.damage):
        return None
    models = sorted({right[scene.blocks[rank]] for rank in scene.damage})
    return Explanation(
        causes.REPLICAS,
        f"the same data is right on {name_ranks(models)}, but not on {name_ranks(sorted(scene.damage))}",
    )


def _integers_as_floats(scene: Sample) -> Explanation | None:
    right = torch.tensor([scene.expected(one.index)[0] for one in scene.wrong], dtype=scene.wanted.dtype)
    for narrow in (torch.float64, torch.float32):
        if right.to(narrow).tolist() == [one.value for one in scene.wrong]:
            return Explanation(
                causes.PRECISION, f"the integers were rounded to {dtype_name(narrow)} on the way"
            )
    return None


def _regions(scene: Sample, cuts: Sequence[Sharding]) -> dict[int, list[Move]] | None:
    """Where each rank's filler is, or None if it is scattered as no skipped write would leave it."""
    regions: dict[int, list[Move]] = defaultdict(list)
    for rank, damage in scene.damage.items():
        block, witnesses = scene.blocks[rank], scene.witnesses[rank]

        def is_filled(box: Box) -> bool:
            filler = witnesses[0].value  # noqa: B023
            inside = [one for one in witnesses if is_inside(one.index, box)]  # noqa: B023
            return all(is_near(one.value, filler, 0.0) or one.is_wrong for one in inside)

        if damage.count == 1 and volume(block) > 1:
            return None
        if damage.is_solid or (is_filled(damage.box) and 2 * damage.count > volume(damage.box)):
            regions[rank] = [(damage.box, None)] if is_filled(damage.box) else []
            continue
        for boxes in (grid(cut, scene.wanted.shape) for cut in cuts):
            hit = [
                box for box in boxes if any(one.is_wrong and is_inside(one.index, box) for one in witnesses)
            ]
            if all(map(is_filled, hit)):
                regions[rank] = [(overlap(box, block), None) for box in hit]
                break
        else:
            return None
    return regions
