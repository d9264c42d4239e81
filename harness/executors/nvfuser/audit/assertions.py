"""Whether a collective will get past what nvFuser 0.2.36 does as it posts one, which no plan shows.

Each check follows `csrc/multidevice/post_communication.cpp`.
"""

import re
from collections.abc import Iterator

from harness.executors.nvfuser.audit.remarks import Remark, Unaudited
from harness.executors.nvfuser.audit.reshards import Reshard
from harness.executors.nvfuser.install import installed_version
from harness.executors.protocol import Finding

_LAST_VERSION_READ = (0, 2, 36)


def check_posting(reshard: Reshard) -> Iterator[Remark]:
    """Check one resharding. A later nvFuser may have mended these faults, so there they are only doubts."""
    is_later = tuple(map(int, re.findall(r"\d+", installed_version())[:3])) > _LAST_VERSION_READ
    for finding in () if reshard.sender.is_empty else (*_gather(reshard), *_reduce(reshard)):
        yield Unaudited(f"in nvFuser 0.2.36 this fails as it runs: {finding}") if is_later else finding


def _gather(reshard: Reshard) -> Iterator[Finding]:
    """The root receives rank j's block into slice j of logical dim 0, whichever dim is sharded."""
    sender = reshard.sender
    if reshard.kind != "gather" or not sender.is_cut:
        return
    # A loop that selects along a whole dim leaves its slices without that dim.
    kept = [d for d, new in zip(sender.dims, reshard.targets, strict=True) if d.axes or not new.is_selected]
    if not sender.cuts(kept[0]) or sender.local_extent(kept[0]) not in (1, None):
        shard = [*map(sender.local_extent, kept)]
        problem = f"the root receives one slice of dim 0 from each rank, but a shard has shape {shard}"
        yield reshard.finding("gather-shape", problem)


def _reduce(reshard: Reshard) -> Iterator[Finding]:
    """A root that holds no term takes part with a buffer that it fills with the reduction's identity."""
    old, new = reshard.sender.mesh, reshard.receiver.mesh
    if reshard.kind != "reduce" or not old or not new or set(new.ranks) <= set(old.ranks) or old.size == 1:
        return
    if reshard.receiver.dtype != "float":
        problem = f"a root off the sender's mesh takes only float32, and this is {reshard.receiver.dtype}"
        yield reshard.finding("reduce-dtype", problem)
    elif reshard.reduction in ("max", "fmax"):
        problem = "a root off the sender's mesh starts its maximum from the smallest positive float"
        yield reshard.finding("reduce-identity", problem)
