"""Writes the dumps in tests/data/nvfuser, on which the audit is tested where nvFuser isn't installed.

ci/env --full python -m tests.full.record_nvfuser_dumps
"""

import re
from functools import partial
from unittest.mock import patch

import nvfuser_direct as nv
import torch

from harness.executors.nvfuser import forked
from harness.executors.nvfuser.as_defined import definition_dump
from tests.full import nvfuser_ops
from tests.full.nvfuser_audits import audit, audit_pattern, shards_of
from tests.full.overlap_patterns import PATTERNS, parallelize
from tests.unit.executors.stored_dumps import FOLDER, text_of

RANKS, CHUNKS = [0, 1, 2], 4
OPS = {"cumsum": "b", "gather": "a", "sdpfa_bwd": "h", "topk": "a", "scaled_mm": "m"}


def gathers():
    """A gather from ranks 1, 0 and 2 to ranks 3 and 0, and then an op into another order."""
    with nv.FusionDefinition() as fd:
        x = fd.define_tensor([3, 6, 5], contiguity=True)
        gathered = fd.ops.set(x)
        fd.add_output(y := fd.ops.neg(gathered))
        parallelize(x, [1, 0, 2], device=0)
        parallelize(gathered, [3, 0])
        parallelize(y, [3, 0])
        y.set_allocation_domain(y.get_logical_domain()[::-1], True)
    return fd, [torch.empty(1, 6, 5, device="meta")]


def allgather():
    """An allgather along an inner dim, which needs a copy."""
    with nv.FusionDefinition() as fd:
        x = fd.define_tensor([4, 6, 5], contiguity=True)
        gathered = fd.ops.set(x)
        fd.add_output(y := fd.ops.neg(gathered))
        parallelize(x, [1, 0, 2], device=1, chunks=1)
        parallelize(gathered, [1, 0, 2])
        parallelize(y, [1, 0, 2])
        y.set_allocation_domain(y.get_logical_domain()[::-1], True)
    return fd, [torch.empty(4, 2, 5, device="meta")]


def sections_of(fd, shards, run):
    """The definition, and the dumps that `run` hands to the audit."""
    sections = {"definition": definition_dump(fd, shards)}

    def keep(dump, programs, *_, is_after_passes=True, **__):
        sections.update({"passes": dump} if is_after_passes else {})
        if isinstance(programs, dict):
            sections.update({f"rank {rank}": text for rank, text in programs.items()})

    teams = partial(keep, is_after_passes=False)
    with patch.multiple(forked, audit_layouts=keep, audit_host_ir=keep, audit_teams=teams):
        run()
    # A stream is printed as its address, which differs from run to run.
    return {name: re.sub(r"0x[0-9a-f]+", "0x1", text) for name, text in sections.items()}


def recorded():
    """Yield each file's name and text."""
    for name, build in PATTERNS.items():
        pattern = build(RANKS, CHUNKS)
        shards = shards_of(pattern, len(RANKS))
        yield name, text_of(sections_of(pattern.fd, shards, partial(audit_pattern, pattern, len(RANKS))))
    others = {name: (*nvfuser_ops.defined(nvfuser_ops.USES[name], dim), True) for name, dim in OPS.items()}
    others |= {"allgather": (*allgather(), True), "gathers": (*gathers(), False)}
    for name, (fd, shards, reorder) in others.items():
        yield name, text_of(sections_of(fd, shards, partial(audit, fd, shards, reorder)))


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, text in recorded():
        (FOLDER / f"{name}.txt").write_text(text)
