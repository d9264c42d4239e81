"""A triangle update on a 2 x 2 grid, as nvFuser's `test_triangle_updates` has it, gets the wrong teams."""

import nvfuser_direct as nv
import pytest
import torch

from harness import RefusedError
from tests.full.nvfuser_audits import audit

#: How each operand is turned into (batch, channel, i, k) or (batch, channel, k, j).
ORDERS = {"incoming": ([0, 3, 2, 1], [0, 3, 1, 2]), "outgoing": ([0, 3, 1, 2], [0, 3, 2, 1])}


def audit_update(direction, enable=()):
    with nv.FusionDefinition() as fd:
        pairs = fd.define_tensor([3, 10, 10, 8], contiguity=True)
        operands = map(fd.ops.permute, (fd.ops.sigmoid(pairs), fd.ops.tanh(pairs)), ORDERS[direction])
        update = fd.ops.permute(fd.ops.matmul(*operands), [0, 2, 3, 1])
        fd.add_output(fd.ops.neg(update))
        for tv in pairs, update:
            tv.set_device_mesh(nv.multidevice.DeviceMesh(torch.arange(4).view(1, 2, 2)))
            for dim, axis, parts in (2, "x", 2), (1, "y", 2), (0, "z", 1):
                tv.outer_split(dim, parts)
                tv.axis(dim).parallelize(getattr(nv.ParallelType, f"mesh_{axis}"))
    return audit(fd, [torch.empty(3, 5, 5, 8, device="meta")], enable=enable)


@pytest.mark.parametrize("enable", [[], ["host_ir_lowering"]], ids=["lowered alone", "lowered whole"])
def test_the_incoming_update_reduces_along_y_with_the_teams_of_x(enable):
    findings = audit_update("incoming", enable).findings
    assert [one.kind for one in findings] == ["wrong-blocks"] * 2
    assert "reduce_scatter team [0, 1] brings the wrong blocks" in findings[0]


def test_the_outgoing_update_is_refused():
    with pytest.raises(RefusedError, match="at most one sharding change"):
        audit_update("outgoing")
