"""Which bundles are asked of a cluster. No Ray is involved."""

import pytest

from harness import UsageError
from harness.launch.ray.bundles import Node, parse_bundle, plan_requests


def nodes(*resources, labels=None):
    return [Node(f"n{index}", "host", one, labels or {}) for index, one in enumerate(resources)]


def asked(cluster, slices, ranks, bundle=None):
    return [
        (one.count, one.bundle, *one.selector.values())
        for one in plan_requests(cluster, slices, ranks, bundle)
    ]


def test_unmarked_hosts_are_dealt_to_the_slices():
    cluster = nodes({}, *[{"CPU": 4}] * 4)
    assert asked(cluster, 2, 4) == [(2, {"CPU": 2}, "in(n1,n3)"), (2, {"CPU": 2}, "in(n2,n4)")]


def test_slices_share_a_host_when_there_is_only_one():
    assert asked(nodes({"CPU": 8}), 2, 3) == [(1, {"CPU": 3})] * 2


def test_hosts_that_cannot_share_equally_get_a_bundle_a_rank():
    assert asked(nodes({"CPU": 1}, {"CPU": 3}), 1, 4) == [(4, {"CPU": 1})]


def test_a_rank_gets_a_gpu_where_there_are_some():
    assert asked(nodes({"CPU": 64}, *[{"CPU": 8, "GPU": 4}] * 2), 1, 8) == [(2, {"CPU": 4, "GPU": 4})]


def test_tpu_hosts_go_by_their_slice_name():
    cluster = [
        node
        for name in "ba"
        for node in nodes({"CPU": 8}, {"CPU": 8}, labels={"ray.io/tpu-slice-name": name})
    ]
    assert asked(cluster, 2, 8, {"TPU": 4}) == [(2, {"TPU": 4}, "a"), (2, {"TPU": 4}, "b")]
    with pytest.raises(UsageError, match="the cluster has 2: a, b"):
        asked(cluster, 3, 8)


def test_a_slice_without_nodes_is_still_asked_for_since_they_may_come():
    assert asked(nodes({"CPU": 2, "slice_0": 1}), 2, 2)[1] == (2, {"slice_1": 0.001, "CPU": 1})


def test_a_given_shape_must_divide_a_slice():
    assert asked(nodes({"CPU": 8}), 1, 4, parse_bundle(" cpu = 0.5 ")) == [(4, {"CPU": 0.5})]
    with pytest.raises(UsageError, match="choose GPU from 1, 2, 4"):
        asked(nodes({"CPU": 8}), 1, 4, parse_bundle("CPU=1,GPU=3"))


@pytest.mark.parametrize("text", ["", "CPU", "CPU=0", "CPU=-1", "CPU=nan", "=1", "CPU=1,cpu=2", "CPU=1,", {}])
def test_bad_bundles(text):
    with pytest.raises(UsageError, match="as in CPU=4,GPU=2"):
        parse_bundle(text)
