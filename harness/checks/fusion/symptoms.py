"""How every output of a failed fusion is wrong, in short lines that are the same on any machine.

A failure's message describes only the first wrong output. Known faults are recorded by these lines instead:

    output 0: values on ranks 0, 1, off by 1.4
    output 1: strides (6, 1) on rank 2
"""

import math
from collections.abc import Iterable, Mapping, Sequence

import torch

from harness.fusion.dtypes import dtype_name
from harness.layout.box import pieces, shape_of, slices, volume
from harness.layout.naming import name_ranks
from harness.validation.actual_expected import Actual, Expected
from harness.validation.checks import ShardsByRank, check_outputs, shards_of
from harness.validation.values import reduced_terms
from harness.validation.verdict import Failure

#: What comes before the relative error, at the end of a line.
OFF_BY = ", off by "


def symptoms(
    outputs: Sequence[Expected], evidence: ShardsByRank, others: Iterable[Failure | None] = ()
) -> list[str]:
    """Returns a line for each wrong output, and one for each of `others`, such as a modified input."""
    lines = []
    for index, wanted in enumerate(outputs):
        seen = shards_of(evidence, index)
        if failure := check_outputs([wanted], {rank: [shard] for rank, shard in seen.items()}).failure:
            lines.append(f"output {index}: {_describe(failure, wanted, seen)}")
    return lines + [
        f"{other.cause or 'other'}: {other.kind} on {name_ranks(other.ranks)}" for other in others if other
    ]


def _describe(failure: Failure, wanted: Expected, seen: Mapping[int, Actual]) -> str:
    if failure.is_unchecked:
        return "unchecked"
    ranks_with: dict[str, list[int]] = {}
    for rank in failure.ranks:
        ranks_with.setdefault(_held(failure.kind, seen.get(rank)), []).append(rank)
    held = "; ".join(f"{what} on {name_ranks(ranks)}".lstrip() for what, ranks in ranks_with.items())
    # Strides are checked last, so the values are right. Any other failure could hide wrong ones.
    error = None if failure.kind == "strides" else _relative_error(wanted, seen)
    return f"{failure.kind} {held}" + ("" if error is None else f"{OFF_BY}{round(error, 4):.2g}")


def _held(kind: str, shard: Actual | None) -> str:
    if shard is None:
        return ""
    facts = {"shape": list(shard.shape), "dtype": dtype_name(shard.dtype), "strides": shard.strides}
    return str(facts.get(kind, ""))


def _relative_error(wanted: Expected, seen: Mapping[int, Actual]) -> float | None:
    """‖shards − reference‖ / ‖reference‖, over the shards that have the right number of elements."""
    blocks, errors, sizes = wanted.sharding.blocks(wanted.shape), [], []
    for team in wanted.sharding.mesh.teams(wanted.sharding.partial):
        block = blocks[team[0]]
        if not volume(block) or any(r not in seen or math.prod(seen[r].shape) != volume(block) for r in team):
            continue
        terms = [seen[rank].load().reshape(shape_of(block)) for rank in team]
        for piece in pieces(block):
            parts = [term[slices(piece, block)] for term in terms]
            if len(parts) > 1:
                parts = [reduced_terms(wanted, [part.to(wanted.dtype) for part in parts])[0]]
            reference = wanted.reference.value[slices(piece)].to(torch.complex128)
            finite = reference.isfinite()
            errors.append(float(torch.linalg.vector_norm((parts[0].to(reference.dtype) - reference)[finite])))
            sizes.append(float(torch.linalg.vector_norm(reference[finite])))
    if not errors:
        return None
    error = math.hypot(*errors) / (math.hypot(*sizes) or 1.0)
    return error if math.isfinite(error) else math.nan
