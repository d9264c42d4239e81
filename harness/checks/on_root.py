"""This module lets rank 0 see every rank's shards, and tells all ranks what it decides about them.

Small shards come with the first message. A large one stays where it is until rank 0 loads it.
"""

import json
import struct
from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from typing import Any

import torch

from harness.fusion.dtypes import dtype_name
from harness.layout.box import pieces, shape_of, slices, whole
from harness.layout.declared import Declared
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual
from harness.validation.bits import as_bits, as_bytes, from_bytes
from harness.validation.checks import ShardsByRank
from harness.world.protocol import World

__tracebackhide__ = True

_INLINE_BYTES = 1 << 20
_LENGTH = struct.Struct("<Q")
#: Given every rank's shards and every rank's note, on rank 0. What it returns must be JSON-able.
Decide = Callable[[ShardsByRank, list[Any]], Any]


def check_on_root(world: World, call: str, shards: ShardsByRank, decide: Decide, note: Any = None) -> Any:
    """Return what `decide` gives on rank 0. Every rank calls this with the shards that it holds."""
    if world.size == 1:
        return decide(shards, [note])
    own = shards[world.rank]
    payloads = world.gather(call, _pack(own, note) if world.rank else b"")
    if world.rank:
        while "answer" not in (request := json.loads(world.broadcast(call))):
            if request["rank"] == world.rank:
                _send(world, call, own[request["index"]])
        return request["answer"]
    everything, notes = {0: own}, [note]
    for rank in range(1, world.size):
        everything[rank], its_note = _unpack(world, call, rank, payloads[rank])
        notes.append(its_note)
    answer = decide(everything, notes)
    world.broadcast(call, json.dumps({"answer": answer}).encode())
    return answer


def _inline_size(shape: Sequence[int], dtype: torch.dtype) -> int | None:
    size = prod(shape) * dtype.itemsize
    return size if size <= _INLINE_BYTES else None


def _pack(shards: Sequence[Actual | None], note: Any) -> bytes:
    forms = [
        shard and (shard.shape, dtype_name(shard.dtype), shard.strides, _plain(shard.declared))
        for shard in shards
    ]
    data = [as_bytes(shard.load()) for shard in shards if shard and _inline_size(shard.shape, shard.dtype)]
    header = json.dumps([forms, note]).encode()
    return b"".join([_LENGTH.pack(len(header)), header, *data])


def _unpack(world: World, call: str, rank: int, packed: bytes) -> tuple[list[Actual | None], Any]:
    offset = _LENGTH.size + _LENGTH.unpack_from(packed)[0]
    forms, note = json.loads(packed[_LENGTH.size : offset])
    shards: list[Actual | None] = []
    for index, form in enumerate(forms):
        if form is None:
            shards.append(None)
            continue
        shape, dtype = tuple(form[0]), getattr(torch, form[1])
        if (size := _inline_size(shape, dtype)) is None:
            load = partial(_fetch, world, call, rank, index, shape, dtype)
        else:
            load, offset = partial(from_bytes, packed[offset : offset + size], shape, dtype), offset + size
        shards.append(Actual(shape, dtype, tuple(form[2]), load, _declared(*form[3])))
    return shards, note


def _send(world: World, call: str, shard: Actual | None) -> None:
    assert shard is not None
    values = shard.load()
    for piece in pieces(whole(shard.shape)):
        world.allgather(call, as_bytes(values[slices(piece)]), (0, world.rank))


def _fetch(
    world: World, call: str, rank: int, index: int, shape: tuple[int, ...], dtype: torch.dtype
) -> torch.Tensor:
    world.broadcast(call, json.dumps({"rank": rank, "index": index}).encode())
    values = torch.empty(shape, dtype=dtype)
    for piece in pieces(whole(shape)):
        _, data = world.allgather(call, b"", (0, rank))
        as_bits(values[slices(piece)]).copy_(as_bits(from_bytes(data, shape_of(piece), dtype)))
    return values


def _plain(declared: Declared) -> list[Any]:
    parts = declared.sharding and declared.sharding.as_data()
    return [declared.allocation, declared.shape, parts, declared.dense]


def _declared(allocation: Any, shape: Any, parts: Any, dense: bool) -> Declared:
    sharding = parts and Sharding.from_data(parts)
    order, extents = (None if numbers is None else tuple(numbers) for numbers in (allocation, shape))
    return Declared(order, extents, sharding, dense)
