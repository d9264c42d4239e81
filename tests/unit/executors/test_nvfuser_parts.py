"""The parts of the nvFuser executor that need no nvFuser."""

import pytest
import torch

from harness import DeviceMesh, Fusion, Sharding
from harness.executors.nvfuser import gpu
from harness.executors.nvfuser.domains import mesh_in
from harness.executors.nvfuser.executor import _declared
from harness.executors.nvfuser.extents import evaluate
from harness.fusion.storage import carried, memory_of


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("12", 12),
        ("( ceilDiv(( i0 * i1 ), 4) )", 8),
        ("( ( min(i0, 8) ) + ( -i1 ) )", 1),
        ("i9", None),
        ("T0.size[0]", None),
        ("exit()", None),
    ],
)
def test_extents(text, value):
    assert evaluate(text, {"i0": 6, "i1": 5}) == value


def test_meshes():
    assert mesh_in("T0_g_float[iS0{8}] (DeviceMesh{{3 1}{2 0}})") == DeviceMesh([[3, 1], [2, 0]])
    assert mesh_in("T0_g_float[iS0{8}]") is None


def test_a_tensor_travels_with_its_strides_and_gaps():
    view = torch.arange(40.0).as_strided((3, 4), (2, 9), 1)
    copy = carried(view, gpu.HOST)
    assert (copy.stride(), copy.storage_offset()) == ((2, 9), 1)
    assert torch.equal(memory_of(copy), memory_of(view))
    assert copy.data_ptr() != view.data_ptr()


def test_a_reported_sharding_gets_the_fusions_axis_names():
    ranks = [[0, 1], [2, 3]]
    node = Fusion().input((4, 4), mesh=DeviceMesh(ranks, ["dp", "tp"]), spec=("tp", "dp"))
    assert _declared(node, Sharding(DeviceMesh(ranks), ("x", "y"))).sharding == node.sharding
    assert _declared(node, Sharding(DeviceMesh(ranks), ("y", "x"))).sharding != node.sharding
