"""Compare every topology with Ray's TPU utilities, and print how many there were. It starts nothing."""

from ray._private.accelerators import tpu
from ray.util.tpu import get_tpu_worker_resources

from harness import Topology
from harness.layout.generations import GENERATIONS, format_dims

compared = 0
for name, known in tpu.VALID_TPU_TOPOLOGY.items():
    ours = set(map(format_dims, GENERATIONS[name].all_shapes()))
    # Ray has dropped 2x8 from its list, and still does the sums for it.
    assert known <= ours <= known | {"2x8"}, (name, ours ^ known)
    for dims in ours:
        topology = Topology(f"TPU-{name.upper()}", dims, slices=3)
        assert topology.chips == tpu.get_num_chips_from_topology(dims), topology
        assert topology.chips_per_host == tpu.get_chips_per_host(dims, name), topology
        assert topology.pod_type == tpu.infer_tpu_pod_type_from_topology(dims, name), topology
        assert (topology.bundles, topology.bundle) == get_tpu_worker_resources(dims, name, None, 3), topology
        single = Topology(name, dims, slices=3, chips_per_bundle=1)
        assert (single.bundles, single.bundle) == get_tpu_worker_resources(dims, name, {"TPU": 1}, 3), (
            topology
        )
        compared += 1
print(compared)
