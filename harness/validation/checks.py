"""Every check on a set of outputs, in order: presence, shape, dtype, values, strides."""

from collections.abc import Mapping, Sequence
from math import prod

from harness.fusion.dtypes import dtype_name
from harness.layout.box import format_box, shape_of
from harness.validation.actual_expected import Actual, Expected
from harness.validation.strides import stride_complaints
from harness.validation.values import compare, count_nans, count_unchecked
from harness.validation.verdict import Failure, Verdict, first_failure, rank_lines

UNLIKE_REPLICAS = "has replicas that differ in their last bits"
#: Rank → its shard of each output, or None.
ShardsByRank = Mapping[int, Sequence[Actual | None]]


def check_outputs(outputs: Sequence[Expected], by_rank: ShardsByRank) -> Verdict:
    """Check every output against all ranks' shards, and return the verdict with the first failure."""
    verdict = Verdict()
    for index, wanted in enumerate(outputs):
        seen = shards_of(by_rank, index)
        failure = _check_form(wanted, seen) or _check_content(wanted, seen, verdict)
        if failure:
            failure.output = index
        verdict.failure = first_failure([verdict.failure, failure])
    return verdict


def check_and_explain(outputs: Sequence[Expected], by_rank: ShardsByRank) -> Verdict:
    """Check every output, and add a diagnosis from the shards alone to a failure."""
    verdict = check_outputs(outputs, by_rank)
    if (failure := verdict.failure) and failure.output is not None and not failure.is_unchecked:
        from harness.validation.diagnosis import explain

        explain(outputs[failure.output], shards_of(by_rank, failure.output), failure)
    return verdict


def shards_of(by_rank: ShardsByRank, index: int) -> dict[int, Actual]:
    """Return the shard of one output from each rank that has one."""
    return {rank: shard for rank, shards in by_rank.items() if (shard := shards[index])}


def check_replicas(wanted: Expected, unlike: Failure | None, verdict: Verdict) -> Failure | None:
    """Return `unlike` with its cause if replicas must be bitwise equal, and otherwise add it as a warning."""
    if unlike and wanted.bitwise_replicas:
        from harness.validation.diagnosis.causes import REPLICAS

        unlike.cause, unlike.detail = REPLICAS, "each is within tolerance, but they were rounded apart"
        return unlike
    if unlike:
        verdict.replica_warnings.append(unlike.headline)
    return None


def _check_form(wanted: Expected, seen: Mapping[int, Actual]) -> Failure | None:
    blocks = wanted.sharding.blocks(wanted.shape)
    absent = {rank: f"holds nothing, should hold {format_box(blocks[rank])}" for rank in blocks.keys() - seen}
    strays = dict.fromkeys(seen.keys() - blocks, "is off the mesh, yet holds a shard")
    if absent or strays:
        what = "is missing" if absent else "has a shard that it shouldn't"
        return _failure("missing", wanted, what, absent | strays, len({*blocks, *seen}))
    shapes, shardings = {}, {}
    for rank, shard in seen.items():
        if shard.shape != shape_of(blocks[rank]):
            shapes[rank] = f"has shape {list(shard.shape)}, should have {list(shape_of(blocks[rank]))}"
        elif shard.declared.shape not in (None, wanted.shape):
            shapes[rank] = f"declares the whole tensor's shape to be {list(shard.declared.shape or ())}"
        elif shard.declared.sharding not in (None, wanted.sharding):
            shardings[rank] = f"declares {shard.declared.sharding}"
    dtypes = {
        rank: f"has {dtype_name(shard.dtype)}" for rank, shard in seen.items() if shard.dtype != wanted.dtype
    }
    return (
        _failure("shape", wanted, "has the wrong shape", shapes)
        or _failure("shape", wanted, "has the wrong sharding", shardings)
        or _failure("dtype", wanted, "has the wrong dtype", dtypes)
    )


def _check_content(wanted: Expected, seen: Mapping[int, Actual], verdict: Verdict) -> Failure | None:
    """Also adds to `verdict` what is worth knowing but is no failure."""
    comparison = compare(wanted, seen)
    if comparison.complaints:
        return _failure("values", wanted, "has the wrong values", comparison.complaints)
    unlike = {rank: f"differs from rank {other}" for rank, other in comparison.unlike_replicas.items()}
    if failure := check_replicas(wanted, _failure("values", wanted, UNLIKE_REPLICAS, unlike), verdict):
        return failure
    if wanted.allocation is not None and (strides := stride_complaints(wanted.allocation, seen)):
        return _failure("strides", wanted, "has the right values but the wrong strides", strides)
    unchecked = count_unchecked(wanted)
    verdict.unchecked += unchecked
    return _check_enough(wanted, unchecked)


def _check_enough(wanted: Expected, unchecked: int) -> Failure | None:
    """An output fails as unchecked if most of it is ill-conditioned, or if all the rest is NaN."""
    total = prod(wanted.shape)
    if 2 * unchecked > total:
        share = f"all {total}" if unchecked == total else f"{unchecked} of {total}"
        why = f"{share} elements are too ill-conditioned"
        remedy = "rounding alone could give any value; use a wider dtype, other inputs, or rtol and atol"
    elif total and unchecked + count_nans(wanted) >= total:
        why = "its reference is all NaN" + (", or too ill-conditioned" if unchecked else "")
        remedy = "memory that was never written would match it; use inputs that give numbers"
    else:
        return None
    headline = f"{wanted.label} was not checked: {why}"
    return Failure("values", headline, [f"wanted  {wanted}", remedy], is_unchecked=True)


def _failure(
    kind: str, wanted: Expected, what: str, complaints: Mapping[int, str], ranks: int | None = None
) -> Failure | None:
    if not complaints:
        return None
    headline = f"{wanted.label} {what} on {len(complaints)} of {ranks or wanted.sharding.mesh.size} ranks"
    return Failure(kind, headline, [f"wanted  {wanted}", *rank_lines(complaints)], ranks=sorted(complaints))
