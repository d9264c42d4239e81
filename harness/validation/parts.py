"""This module checks a tensor whose ranks hold any elements of it, where `checks.py` needs one block each."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import torch

from harness.fusion.dtypes import describe, dtype_name, is_inexact
from harness.layout.allocation import row_major
from harness.layout.box import whole
from harness.layout.naming import name_ranks
from harness.validation.actual_expected import Actual, Expected
from harness.validation.bits import as_bits
from harness.validation.checks import UNLIKE_REPLICAS, check_replicas
from harness.validation.diagnosis.causes import WRONG_BLOCK
from harness.validation.layouts import PADDING
from harness.validation.strides import stride_complaints
from harness.validation.values import reduced_terms, wrong_elements
from harness.validation.verdict import Failure, Verdict, rank_lines


@dataclass(frozen=True)
class PartIndices:
    """The elements that one rank should hold."""

    #: The flat index in the whole tensor of each, or `PADDING`.
    indices: Actual
    #: The strides that the layout itself gives, which are as good as row-major ones.
    strides: tuple[int, ...] | None = None


def check_parts(
    expected: Expected, parts: Mapping[int, PartIndices], shards: Mapping[int, Actual]
) -> Verdict:
    """Check each rank's shard against its part. `expected.sharding` gives only the mesh and partial axes."""
    verdict = Verdict()
    verdict.failure = (
        _check_form(expected, parts, shards)
        or _check_cover(expected, parts)
        or _check_values(expected, parts, shards, verdict)
        or _check_strides(expected, parts, shards)
    )
    reference = expected.reference.value
    if not verdict.failure and reference.numel() and reference.isnan().all():
        headline = f"{expected.label} was not checked: its reference is all NaN"
        verdict.failure = Failure("values", headline, [], is_unchecked=True)
    return verdict


def _check_form(
    expected: Expected, parts: Mapping[int, PartIndices], shards: Mapping[int, Actual]
) -> Failure | None:
    holders = set(expected.sharding.mesh.ranks if expected.sharding.partial else parts)
    absent = dict.fromkeys(holders - set(shards), "holds nothing, but its layout gives it a part")
    strays = dict.fromkeys(shards.keys() - parts, "holds a shard, but its layout gives it none")
    if absent or strays:
        what = "is missing" if absent else "has a shard that it shouldn't"
        return _failure("missing", expected, what, absent | strays)
    shapes, dtypes = {}, {}
    for rank, shard in shards.items():
        if shard.declared.shape not in (None, expected.shape):
            shapes[rank] = f"declares the whole tensor's shape to be {list(shard.declared.shape or ())}"
        elif shard.shape != parts[rank].indices.shape:
            shapes[rank] = f"has shape {list(shard.shape)}, should have {list(parts[rank].indices.shape)}"
        if shard.dtype != expected.dtype:
            dtypes[rank] = f"has {dtype_name(shard.dtype)}"
    return _failure("shape", expected, "has the wrong shape", shapes) or _failure(
        "dtype", expected, "has the wrong dtype", dtypes
    )


def _check_cover(expected: Expected, parts: Mapping[int, PartIndices]) -> Failure | None:
    is_held = torch.zeros(expected.reference.value.numel(), dtype=torch.bool)
    for part in parts.values():
        indices = part.indices.load()
        is_held[indices[indices != PADDING]] = True
    if is_held.all():
        return None
    first, count = _position(expected, int((~is_held).byte().argmax())), int((~is_held).sum())
    headline = f"the ranks' parts don't cover {expected.label}"
    lines = [_wanted(expected), f"no rank holds {count} of {len(is_held)} elements, the first at {first}"]
    return Failure("missing", headline, lines)


def _check_values(
    expected: Expected, parts: Mapping[int, PartIndices], shards: Mapping[int, Actual], verdict: Verdict
) -> Failure | None:
    complaints: dict[int, str] = {}
    unlike, sources = {}, {}
    sharding, size = expected.sharding, expected.reference.value.numel()
    may_differ = expected.tolerance is not None and not sharding.partial
    # Where replicas may differ: the first value seen of each element, and the rank that held it.
    firsts = torch.empty(size * may_differ, dtype=expected.dtype)
    holders = torch.full(firsts.shape, -1, dtype=torch.int32)
    for team in sharding.mesh.teams(sharding.partial):
        if team[0] not in parts:
            continue
        indices = parts[team[0]].indices.load()
        is_data = indices != PADDING
        indices, terms = indices[is_data], [shards[rank].load()[is_data] for rank in team]
        if (wrong := _wrong(expected, indices, terms)).any():
            at = int(wrong.byte().argmax())
            value, right = reduced_terms(expected, terms)[0][at], _pick(expected, indices[at])
            among = f"with ranks {list(team)} reduced, " if len(team) > 1 else ""
            text = (
                f"{among}{int(wrong.sum())} of {len(indices)} elements differ; "
                f"{_position(expected, int(indices[at]))} is {_show(value)}, should be {_show(right)}"
            )
            complaints |= dict.fromkeys(team, text)
            if (source := _whose(expected, parts, terms)) is not None:
                sources[team[0]] = source
        elif may_differ:
            differs = as_bits(firsts[indices]) != as_bits(terms[0])
            differs = differs.any(-1) if firsts.is_complex() else differs
            if len(others := holders[indices][differs & (holders[indices] >= 0)]):
                unlike[team[0]] = f"differs from rank {int(others[0])}"
            firsts[indices], holders[indices] = terms[0], team[0]
    if failure := _failure("values", expected, "has the wrong values", complaints):
        if len(sources) == len(complaints):
            held = [f"rank {rank} holds the part of {name_ranks([other])}" for rank, other in sources.items()]
            failure.cause, failure.detail = WRONG_BLOCK, "; ".join(held[:4])
        return failure
    return check_replicas(expected, _failure("values", expected, UNLIKE_REPLICAS, unlike), verdict)


def _check_strides(
    expected: Expected, parts: Mapping[int, PartIndices], shards: Mapping[int, Actual]
) -> Failure | None:
    """With no allocation stated, each shard is row-major, or as its layout made it."""
    if expected.allocation is not None:
        complaints = stride_complaints(expected.allocation, shards)
    else:
        complaints = {}
        for rank, shard in shards.items():
            if shard.strides != parts[rank].strides:
                complaints |= stride_complaints(row_major(len(shard.shape)), {rank: shard})
    return _failure("strides", expected, "has the right values but the wrong strides", complaints)


def _wrong(expected: Expected, indices: torch.Tensor, terms: list[torch.Tensor]) -> torch.Tensor:
    picked = replace(expected, reference=expected.reference._replace(value=_pick(expected, indices)))
    return wrong_elements(picked, whole(picked.shape), terms)


def _whose(expected: Expected, parts: Mapping[int, PartIndices], terms: list[torch.Tensor]) -> int | None:
    """Return a rank whose part these values are, if there is one."""
    for rank, part in parts.items():
        indices = part.indices.load()
        indices = indices[indices != PADDING]
        if len(indices) == len(terms[0]) and not _wrong(expected, indices, terms).any():
            return rank
    return None


def _pick(expected: Expected, indices: torch.Tensor) -> torch.Tensor:
    return expected.reference.value.reshape(-1)[indices]


def _position(expected: Expected, flat: int) -> list[int]:
    return [int(index) for index in np.unravel_index(flat, expected.shape)]


def _show(element: torch.Tensor) -> str:
    return f"{element.item():.9g}" if is_inexact(element.dtype) else str(element.item())


def _wanted(expected: Expected) -> str:
    return f"wanted  {describe(expected.dtype, expected.shape)}  in parts; indices are the whole tensor's"


def _failure(kind: str, expected: Expected, what: str, complaints: Mapping[int, str]) -> Failure | None:
    if not complaints:
        return None
    headline = f"{expected.label} {what} on {len(complaints)} of {expected.sharding.mesh.size} ranks"
    return Failure(kind, headline, [_wanted(expected), *rank_lines(complaints)], ranks=sorted(complaints))
