"""Auditing a definition in this process, as `--harness-nvfuser` does."""

import torch

from harness.executors.nvfuser.definition import LocalDefinition
from harness.executors.nvfuser.forked import audit_definition
from tests.full.overlap_patterns import HOST_IR


def audit(fd, shards, reorder=True, **how):
    definition = LocalDefinition(fd, shards)
    return audit_definition(fd, definition.meta_inputs, definition.boundary, reorder, **how)


def shards_of(pattern, d):
    return [
        pattern.shard(torch.empty(shape, device="meta"), i, d, 0) for i, shape in enumerate(pattern.shapes)
    ]


def audit_pattern(pattern, d):
    if pattern.params is None:
        enable, disable = HOST_IR.values()
        return audit(pattern.fd, shards_of(pattern, d), enable=enable, disable=disable)
    return audit(pattern.fd, shards_of(pattern, d), reorder=False, params=pattern.params)
