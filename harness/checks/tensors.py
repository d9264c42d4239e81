"""This module checks many named tensors on all ranks together, in one round trip, and returns every failure.

Each rank states how it believes a tensor to be laid out. Ranks that state the same form a group, such as one
sub-mesh of a grid, and rank 0 checks each group against that group's own reference.
"""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, NamedTuple

import torch

from harness.checks.on_root import check_on_root
from harness.errors import CollectiveMismatchError, UsageError, WorldTooSmallError
from harness.fusion.dtypes import describe
from harness.fusion.estimate import Estimate
from harness.layout.allocation import ANY, as_allocation, row_major
from harness.layout.box import slices
from harness.layout.declared import Declared
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual, Expected, Tolerance
from harness.validation.checks import ShardsByRank, check_and_explain, check_outputs
from harness.validation.layouts import Layout, as_layout, indices_of, part_of
from harness.validation.shards import as_tensor
from harness.validation.verdict import Failure, Verdict, first_failure
from harness.world.protocol import World
from harness.world.wording import fold, rank_table

__tracebackhide__ = True


@dataclass(frozen=True)
class NamedTensor:
    """One rank's side of a check of one tensor."""

    #: What messages call it.
    name: str
    #: This rank's shard, a DTensor, or None where the rank holds nothing.
    local: torch.Tensor | None
    #: The whole tensor.
    reference: torch.Tensor
    #: A DTensor needs none.
    layout: Layout | None = None
    #: None means row-major, or for a DTensor the order that it declares.
    allocation: Any = None
    #: None means exact.
    tolerance: Tolerance | None = None
    bitwise_replicas: bool = False


class _Statement(NamedTuple):
    """What one rank says of one tensor, as JSON-able data."""

    #: Where the ranks hold parts, this gives only the mesh and the partial axes.
    sharding: Any = None
    in_parts: bool = False
    allocation: Any = None
    tolerance: Any = None
    bitwise_replicas: bool = False
    layout_strides: Any = None


class _Sent(NamedTuple):
    """The tensors that one rank offers to rank 0 for one check."""

    shard: Actual | None = None
    #: This rank's share of its own reference, which must be the group's too.
    believed: Actual | None = None
    indices: Actual | None = None
    #: The whole reference, from the first rank of a mesh that rank 0 is not on.
    reference: Actual | None = None


def check_tensors(world: World, call: str, tensors: Sequence[NamedTensor]) -> list[Failure]:
    """Return the same failures on every rank, each with its tensor's place in `tensors` as `output`.

    Every rank gives the same names, shapes and dtypes. Where tolerances differ, the strictest holds.
    """
    references = [Actual.of(as_tensor(one.reference, "the reference")) for one in tensors]
    forms = [
        f"{one.name} {describe(its.dtype, its.shape)}" for one, its in zip(tensors, references, strict=True)
    ]
    more = f" and {len(forms) - 1} more ({zlib.crc32(json.dumps(forms).encode()):08x})" * (len(forms) > 1)
    stated = [_state(world, one) for one in tensors]

    def decide(shards: ShardsByRank, notes: list[Any]) -> Any:
        answers: list[Any] = []
        rows = [json.loads(note) for note in notes]
        width = len(_Sent._fields)
        for index, tensor in enumerate(tensors):
            statements = {rank: _Statement(*row[index]) for rank, row in enumerate(rows)}
            sent = {rank: _Sent(*row[index * width : (index + 1) * width]) for rank, row in shards.items()}
            if not any(one.sharding for one in statements.values()):
                return {"usage": f"{call} needs a layout for {tensor.name}, unless it is given a DTensor"}
            if table := _disagreement(statements):
                return {"mismatch": f"the ranks state different layouts for {tensor.name}\n{table}"}
            answers.append(_check(tensor.name, references[index].load(), statements, sent).to_data())
        return {"verdicts": answers}

    answer = check_on_root(
        world,
        f"{call}: {''.join(forms[:1])}{more}",
        {world.rank: [one for _, sent in stated for one in sent]},
        decide,
        json.dumps([statement for statement, _ in stated]),
    )
    if "usage" in answer:
        raise UsageError(answer["usage"])
    if "mismatch" in answer:
        raise CollectiveMismatchError(answer["mismatch"])
    failures = []
    for index, verdict in enumerate(map(Verdict.from_data, answer["verdicts"])):
        if verdict.failure:
            failures.append(replace(verdict.failure, output=index))
        else:
            verdict.enforce()  # gives its warnings
    return failures


def _state(world: World, tensor: NamedTensor) -> tuple[_Statement, _Sent]:
    reference, local, allocation = (
        as_tensor(tensor.reference, "the reference").detach(),
        tensor.local,
        tensor.allocation,
    )
    layout = None if tensor.layout is None else as_layout(tensor.layout)
    declared: Declared | None = None
    indices = believed = strides = None
    in_parts = callable(layout)
    if hasattr(local, "device_mesh"):
        from harness.torch_dist import placements

        dtensor: Any = local
        local, declared = placements.local_tensor(dtensor), placements.declared_by(dtensor)
        allocation = ANY if allocation is None else allocation
        layout = layout or placements.sharding_of(dtensor)
        if layout is None:
            layout, in_parts = Sharding(placements.mesh_of(dtensor), (), placements.partial_of(dtensor)), True
            indices = placements.local_indices(dtensor)
            if indices is not None and dtensor.shape == reference.shape:
                believed = reference.reshape(-1)[indices]
    if layout is None:
        if local is not None:
            raise UsageError(f"{tensor.name} needs a layout, unless it is a DTensor")
        return _Statement(), _Sent()
    if callable(layout):
        indices, believed = (
            indices_of(layout, reference.shape, world.rank),
            part_of(layout, reference.clone()),
        )
        strides = None if believed is None else believed.stride()
        layout = Sharding(DeviceMesh(range(world.size)))
    elif max(layout.mesh.ranks) >= world.size:
        needed = max(layout.mesh.ranks) + 1
        raise WorldTooSmallError(f"mesh {layout.mesh} needs {needed} ranks, but there are {world.size}")
    elif not in_parts:
        layout = layout.padded(reference.ndim)
        if (box := layout.block(reference.shape, world.rank)) is not None:
            believed = reference[slices(box)]
    if not in_parts:
        allocation = as_allocation(allocation, reference.ndim) or row_major(reference.ndim)
    elif allocation is not None:
        allocation = as_allocation(allocation, len(allocation) if indices is None else indices.ndim)
    tolerance = tensor.tolerance and asdict(tensor.tolerance)
    statement = _Statement(
        layout.as_data(), in_parts, allocation, tolerance, tensor.bitwise_replicas, strides
    )
    is_first = world.rank == min(layout.mesh.ranks) != 0
    others = [believed, indices, reference if is_first else None]
    return statement, _Sent(
        None if local is None else Actual.of(as_tensor(local, "this rank's shard"), declared),
        *[None if one is None else Actual.of(one) for one in others],
    )


def _groups(statements: Mapping[int, _Statement]) -> list[list[int]]:
    return list(fold({rank: _describe(one) for rank, one in statements.items() if one.sharding}).values())


def _describe(statement: _Statement) -> str:
    if not statement.sharding:
        return "no layout"
    allocation = "" if statement.allocation is None else f"  allocation {_as_tuple(statement.allocation)}"
    return f"{'parts on ' * statement.in_parts}{Sharding.from_data(statement.sharding)}{allocation}"


def _disagreement(statements: Mapping[int, _Statement]) -> str | None:
    """Return a table of the statements, unless each one is made by all ranks of its mesh that make any."""
    for ranks in _groups(statements):
        mesh = Sharding.from_data(statements[ranks[0]].sharding).mesh
        stating = {rank for rank in mesh.ranks if statements[rank].sharding}
        if not stating or not stating <= set(ranks):
            return rank_table({rank: _describe(one) for rank, one in statements.items()})
    return None


def _check(
    name: str, own_reference: torch.Tensor, statements: Mapping[int, _Statement], sent: Mapping[int, _Sent]
) -> Verdict:
    verdicts = []
    for ranks in _groups(statements):
        first = statements[ranks[0]]
        sharding = Sharding.from_data(first.sharding)
        owner = next((rank for rank in ranks if rank == 0 or sent[rank].reference), 0)
        its_reference = sent[owner].reference
        reference = its_reference.load() if its_reference else own_reference
        tolerances = dict.fromkeys((one := statements[rank].tolerance) and Tolerance(**one) for rank in ranks)
        group = {rank: (statements[rank], sent[rank]) for rank in ranks}
        for tolerance in tolerances:
            expected = Expected(
                name,
                Estimate(reference, moved=tolerance is None),
                reference.dtype,
                sharding,
                _as_tuple(first.allocation),
                tolerance,
                any(statements[rank].bitwise_replicas for rank in ranks),
            )
            verdicts.append(_check_group(expected, owner, group))
    failure = first_failure(verdict.failure for verdict in verdicts)
    return Verdict(failure, 0, list(dict.fromkeys(text for one in verdicts for text in one.replica_warnings)))


def _check_group(expected: Expected, owner: int, group: Mapping[int, tuple[_Statement, _Sent]]) -> Verdict:
    shared = replace(expected, sharding=expected.sharding.reduced(), allocation=None, bitwise_replicas=False)
    if next(iter(group.values()))[0].in_parts:
        from harness.validation.parts import PartIndices, check_parts

        parts = {
            rank: PartIndices(sent.indices, _as_tuple(statement.layout_strides))
            for rank, (statement, sent) in group.items()
            if sent.indices
        }
        believed = {rank: sent.believed for rank, (_, sent) in group.items() if sent.believed}
        other = check_parts(shared, parts, believed).failure
        verdict = check_parts(
            expected, parts, {rank: sent.shard for rank, (_, sent) in group.items() if sent.shard}
        )
    else:
        other = check_outputs([shared], {rank: [sent.believed] for rank, (_, sent) in group.items()}).failure
        verdict = check_and_explain([expected], {rank: [sent.shard] for rank, (_, sent) in group.items()})
    if other and other.kind == "values" and not other.is_unchecked:
        other.headline = (
            f"ranks {other.ranks} were given another reference than rank {owner} for {expected.label}; "
            "is it seeded?"
        )
        return Verdict(other)
    return verdict


def _as_tuple(value: Any) -> Any:
    return tuple(value) if isinstance(value, list) else value
