"""A recording lists the calls of torch.distributed that a rank makes in a block."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from harness.layout.collective import Collective
from harness.torch_dist.calls.modules import ModuleNames
from harness.torch_dist.calls.patches import listening
from harness.torch_dist.calls.record import POINT_TO_POINT, Call, decode, encode
from harness.torch_dist.calls.traffic import collectives_of, payload_bytes
from harness.world.protocol import World


@dataclass(frozen=True)
class RecordedCall:
    """A recorded call is one call as this rank made it."""

    #: One of `layout.collective.KINDS`, or `barrier`. A send and a receive are both `sendrecv`.
    kind: str
    #: The world ranks of its group. For a sendrecv, the sender and then the receiver.
    group: tuple[int, ...]
    #: The size of this rank's inputs or of its outputs, whichever is larger.
    bytes: int
    #: The user's `file:line`.
    line: str
    #: The module in whose forward or backward it was made, such as `GPT.blocks.0`, or None.
    module: str | None
    #: The whole record, with torch's name for the call, its buffers, reduction and root.
    record: Call

    def __str__(self) -> str:
        return f"{self.record} at {self.line}" + (f", in {self.module}" if self.module else "")


class Recording(list[RecordedCall]):
    """A recording is the list of a rank's calls, in order."""

    def __init__(self, world: World) -> None:
        super().__init__()
        self._world = world
        self.rank = world.rank

    def collectives_of_all_ranks(self) -> list[tuple[str, Collective]]:
        """Return each collective of all ranks' recordings once, with its line. Counts are bytes.

        Every rank calls this.
        """
        mine = json.dumps([encode(call.record) for call in self]).encode()
        everyone = self._world.allgather("share the recorded collectives", mine)
        return list(collectives_of([list(map(decode, json.loads(theirs))) for theirs in everyone]))

    def __str__(self) -> str:
        return "\n".join(map(str, self)) or "no calls"


@contextmanager
def record_collectives(world: World) -> Iterator[Recording]:
    """List the calls that this rank makes within the block, in any thread."""
    recording = Recording(world)

    def note(call: Call) -> None:
        kind, group = call.kind, call.ranks
        if kind in POINT_TO_POINT:
            ends = (world.rank,) if call.root is None else (world.rank, call.root)
            kind, group = "sendrecv", ends if kind == "send" else ends[::-1]
        module = names.current(sys._getframe())
        recording.append(RecordedCall(kind, group, payload_bytes(call), call.site.place, module, call))

    with ModuleNames() as names, listening(note):
        yield recording
