"""A record is one rank's call of torch.distributed, as plain data that can be compared, sent and shown."""

import json
import os
from functools import lru_cache
from math import prod
from typing import NamedTuple

from harness.layout.naming import name_group, name_ranks

POINT_TO_POINT = ("send", "recv")
#: Making a group is matched like a collective, and has this kind.
CREATION = "creation"


class Buffer(NamedTuple):
    """A buffer is a tensor as the other ranks need to know it."""

    dtype: str
    itemsize: int
    shape: tuple[int, ...]
    #: The dims from outermost to innermost in memory. Empty if row-major, or if the library copies by index.
    order: tuple[int, ...] = ()

    @property
    def numel(self) -> int:
        return prod(self.shape)

    @property
    def nbytes(self) -> int:
        return self.numel * self.itemsize

    def __str__(self) -> str:
        order = f" in memory order {self.order}" if self.order else ""
        return f"{self.dtype}{list(self.shape)}{order}"


class Site(NamedTuple):
    """A site is the line of the user's code that led to a call."""

    file: str = ""
    line: int = 0
    text: str = ""
    #: The part of torch that made the call on that line's behalf, if any.
    via: str = ""

    @property
    def place(self) -> str:
        """`file:line`, relative to the working directory if it is inside."""
        return f"{self.file.removeprefix(_START + os.sep)}:{self.line}" if self.file else "no line of yours"

    def __str__(self) -> str:
        return "  ".join(filter(None, [self.place, self.text, self.via and f"(through {self.via})"]))


_START = os.getcwd()


class Call(NamedTuple):
    """A call as one rank made it. All ranks in it are world ranks."""

    #: torch.distributed's name for it, such as `all_gather_into_tensor`.
    name: str
    #: The harness's name for what it does, such as `allgather`.
    kind: str
    group: str
    ranks: tuple[int, ...]
    #: Where a call has a buffer for each member, as an all-to-all has, they are in the order of `ranks`.
    inputs: tuple[Buffer, ...] = ()
    outputs: tuple[Buffer, ...] = ()
    op: str | None = None
    #: The root, or the other end of a send or a receive. None for a receive from any rank.
    root: int | None = None
    tag: int = 0
    #: What else all ranks must give alike, such as the members of a new group.
    detail: str = ""
    site: Site = Site()
    #: What the calling code knows the tensor as. They tell two like calls apart.
    labels: tuple[str, ...] = ()

    def __str__(self) -> str:
        return describe(self)


@lru_cache(maxsize=4096)
def describe(call: Call) -> str:
    """Return a call on one line, without its site."""
    if call.kind == CREATION:
        return f"{call.name}({call.detail})"
    is_in_place = call.inputs == call.outputs and call.kind in ("allreduce", "reduce", "broadcast")
    sides = [call.inputs] if is_in_place else [call.inputs, call.outputs]
    parts = [call.name + (f"({call.op})" if call.op else ""), " → ".join(filter(None, map(_listed, sides)))]
    if call.kind in POINT_TO_POINT:
        peer = "any rank" if call.root is None else f"rank {call.root}"
        parts += [f"{'to' if call.kind == 'send' else 'from'} {peer}", f"tag {call.tag}" if call.tag else ""]
    elif call.root is not None:
        parts.append(f"root {call.root}")
    return " ".join([*filter(None, parts), f"in {name_group(call.group)} of {name_ranks(call.ranks)}"])


def _listed(buffers: tuple[Buffer, ...]) -> str:
    if len(buffers) > 1 and len(set(buffers)) == 1:
        return f"{len(buffers)} × {buffers[0]}"
    more = f" and {len(buffers) - 8} more" if len(buffers) > 8 else ""
    return ", ".join(map(str, buffers[:8])) + more


# A program repeats few distinct calls, so these caches save most of the cost of a record.
@lru_cache(maxsize=4096)
def encode(call: Call) -> str:
    """Return a call as JSON."""
    return json.dumps(call, separators=(",", ":"))


@lru_cache(maxsize=4096)
def decode(text: str) -> Call:
    """Return the call that `encode` was given."""
    call = Call(*json.loads(text))
    inputs, outputs = (
        tuple([Buffer(dtype, itemsize, tuple(shape), tuple(order)) for dtype, itemsize, shape, order in side])
        for side in (call.inputs, call.outputs)
    )
    return call._replace(
        ranks=tuple(call.ranks),
        inputs=inputs,
        outputs=outputs,
        site=Site(*call.site),
        labels=tuple(call.labels),
    )
