"""Comparing the shards of one output with the reference."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from math import prod

import torch

from harness.fusion.dtypes import is_inexact, wide
from harness.fusion.rounding import SPREAD
from harness.layout.box import Box, pieces, slices, volume, whole
from harness.validation.actual_expected import Actual, Expected
from harness.validation.bits import as_bits, checksum

_CHECKER_EPSILON = torch.finfo(torch.float64).eps


@dataclass
class Comparison:
    """A Comparison is what comparing one tensor's values found, rank by rank."""

    #: Rank → how its values are wrong.
    complaints: dict[int, str] = field(default_factory=dict)
    #: Rank → the replica whose bits it doesn't share.
    unlike_replicas: dict[int, int] = field(default_factory=dict)


def compare(wanted: Expected, seen: Mapping[int, Actual]) -> Comparison:
    """Compare the values of shards that have the right shapes and dtype.

    One team of terms is loaded at a time.
    """
    sharding, result = wanted.sharding, Comparison()
    blocks = sharding.blocks(wanted.shape)
    may_differ = wanted.reference.sigma is not None or wanted.tolerance is not None
    has_replicas = any(sharding.mesh.axis_size(axis) > 1 for axis in sharding.replicated_axes)
    first_replica: dict[Box, tuple[int, int]] = {}
    for team in sharding.mesh.teams(sharding.partial):
        block = blocks[team[0]]
        if not volume(block):
            continue
        terms = [seen[rank].load() for rank in team]
        if complaint := _compare_block(wanted, block, terms):
            among = f"with ranks {list(team)} reduced, " if len(team) > 1 else ""
            result.complaints.update(dict.fromkeys(team, among + complaint))
        elif may_differ and has_replicas and len(team) == 1:
            bits = checksum(terms[0])
            replica, its_bits = first_replica.setdefault(block, (team[0], bits))
            if bits != its_bits:
                result.unlike_replicas[team[0]] = replica
    return result


def count_unchecked(wanted: Expected) -> int:
    """Return how many elements may be off without bound, or by more than all the data."""
    value, sigma = wanted.reference.value, wanted.reference.sigma
    if sigma is None or wanted.tolerance or not value.numel() or SPREAD * float(sigma.max()) <= wanted.scale:
        return 0
    indices = [slices(piece) for piece in pieces(whole(wanted.shape))]
    largest = max(float(_double(value[index]).abs().nan_to_num(0, 0).max()) for index in indices)
    limit = max(largest, wanted.scale) or torch.finfo(torch.float64).max
    return sum(int((~(SPREAD * sigma[index] <= limit)).sum()) for index in indices)


def count_nans(wanted: Expected) -> int:
    """Return how many elements of the reference are certain to be NaN, which unwritten memory matches too."""
    value, sigma = wanted.reference.value, None if wanted.tolerance else wanted.reference.sigma
    count = 0
    for index in map(slices, pieces(whole(wanted.shape))) if is_inexact(value.dtype) else ():
        if (is_nan := value[index].isnan()).any():
            count += int((is_nan if sigma is None else is_nan & sigma[index].isfinite()).sum())
    return count


def wrong_elements(wanted: Expected, box: Box, terms: Sequence[torch.Tensor]) -> torch.Tensor:
    """Return which elements of `box` are wrong, given one shard of it, or each term of a partial value."""
    return _wrong(wanted, box, *reduced_terms(wanted, terms), is_reduced=len(terms) > 1)


def _compare_block(wanted: Expected, block: Box, terms: Sequence[torch.Tensor]) -> str | None:
    count, example = 0, ""
    for piece in pieces(block):
        parts = terms if piece == block else [term[slices(piece, block)] for term in terms]
        wrong = wrong_elements(wanted, piece, parts)
        if wrong.any():
            count += int(wrong.sum())
            example = example or _example(wanted, piece, reduced_terms(wanted, parts)[0], wrong)
    return f"{count} of {volume(block)} elements differ; {example}" if count else None


def reduced_terms(
    wanted: Expected, terms: Sequence[torch.Tensor]
) -> tuple[torch.Tensor, torch.Tensor | None]:
    """Return the value that the terms stand for, and a bound on the rounding that adding them here brings."""
    if len(terms) == 1:
        return terms[0], None
    partial, stacked = wanted.sharding.partial, torch.stack(list(terms))
    if wanted.dtype == torch.bool:
        return torch.stack([as_bits(term) for term in terms]).amax(0).view(torch.bool), None
    if "max" in partial.values():
        return stacked.amax(0), None
    if not is_inexact(wanted.dtype):
        return stacked.sum(0, dtype=wanted.dtype), None
    averaged = prod([wanted.sharding.mesh.axis_size(axis) for axis, op in partial.items() if op == "avg"])
    stacked = stacked.to(wide(wanted.dtype))
    total = stacked.sum(0) / averaged
    if wide(wanted.dtype) != wanted.dtype:
        return total if wanted.reference.sigma is not None else total.to(wanted.dtype), None
    return total, (stacked.abs().sum(0) * len(terms) * _CHECKER_EPSILON).nan_to_num(0, 0)


def _wrong(
    wanted: Expected, box: Box, actual: torch.Tensor, slack: torch.Tensor | None, is_reduced: bool
) -> torch.Tensor:
    expected, allowed = wanted.reference.value[slices(box)], allowed_error(wanted, box)
    if slack is not None:
        allowed = slack if allowed is None else allowed + slack
    if wanted.dtype == torch.bool:
        differs = as_bits(actual) != as_bits(expected)
        return differs if allowed is None or wanted.tolerance else differs & (allowed < 1)
    if allowed is None and wanted.reference.moved and not is_reduced and is_inexact(wanted.dtype):
        differs = as_bits(actual) != as_bits(expected)
        differs = differs.any(-1) if actual.is_complex() else differs
    else:
        differs = actual != expected
        if allowed is not None:
            differs &= ~(_distance(actual, expected) <= allowed)
            if differs.any():
                differs &= allowed.isfinite() | _is_unexplained_nan(wanted, box, actual)
    # What a NaN holds in its payload is up to the hardware.
    return differs & ~(actual.isnan() & expected.isnan()) if differs.any() else differs


def _is_unexplained_nan(wanted: Expected, box: Box, actual: torch.Tensor) -> torch.Tensor:
    may_be_nan = wanted.reference.may_be_nan
    return actual.isnan() if may_be_nan is None else actual.isnan() & ~may_be_nan[slices(box)]


def _distance(actual: torch.Tensor, expected: torch.Tensor) -> torch.Tensor:
    if actual.dtype not in (torch.int64, torch.uint64):
        return (_double(actual) - _double(expected)).abs()
    # A double can't hold every such integer, and their difference may wrap. That of each half does neither.
    halves = [_halves(tensor) for tensor in (actual, expected)]
    high, low = (ours - theirs for ours, theirs in zip(*halves, strict=True))
    return torch.abs(high.double() * 2**32 + low)


def _halves(tensor: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    bits, mask = as_bits(tensor), 2**32 - 1
    return (bits >> 32) & (-1 if tensor.dtype.is_signed else mask), bits & mask


def allowed_error(wanted: Expected, box: Box) -> torch.Tensor | None:
    """Return how far each element of `box` may be off, or None if it must be exact."""
    if tolerance := wanted.tolerance:
        size = _double(wanted.reference.value[slices(box)]).abs().nan_to_num(0, 0)
        return tolerance.atol + tolerance.rtol * size if tolerance.rtol or tolerance.atol else None
    sigma = wanted.reference.sigma
    return None if sigma is None else SPREAD * sigma[slices(box)].double()


def _double(tensor: torch.Tensor) -> torch.Tensor:
    return tensor.to(torch.complex128 if tensor.is_complex() else torch.float64)


def _example(wanted: Expected, box: Box, actual: torch.Tensor, wrong: torch.Tensor) -> str:
    local = tuple(wrong.nonzero()[0].tolist())
    index = [start + offset for (start, _), offset in zip(box, local, strict=True)]
    allowed = allowed_error(wanted, tuple([(at, at + 1) for at in index]))
    margin = "" if allowed is None else f" ± {allowed.item():.2g}"
    expected = wanted.reference.value[tuple(index)]
    return (
        f"{index} is {_show(actual[local], wanted.dtype)}, should be {_show(expected, wanted.dtype)}{margin}"
    )


def _show(element: torch.Tensor, dtype: torch.dtype) -> str:
    if dtype == torch.bool:
        byte = int(as_bits(element))
        return str(bool(byte)) if byte < 2 else f"the byte {byte}"
    value = element.item()
    return f"{value:.9g}" if is_inexact(dtype) and wide(dtype) != dtype else str(value)
