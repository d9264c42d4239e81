"""Run inside a private network namespace: a Ray cluster of three nodes, until stdin closes.

Slice 0 is two hosts of one CPU, and slice 1 is one host of two. Each line of input is answered with the
placement groups that are not removed.
"""

import json
import socket
import sys

assert [name for _, name in socket.if_nameindex() if name.startswith(("e", "w"))] == [], "Ray must be cut off"

import ray  # noqa: E402
from ray.cluster_utils import Cluster  # noqa: E402

cluster = Cluster()
for cpus, name in ((1, "slice_0"), (1, "slice_0"), (2, "slice_1")):
    cluster.add_node(
        num_cpus=cpus, resources={name: 1}, object_store_memory=80 * 2**20, include_dashboard=False
    )
ray.init(cluster.address, log_to_driver=False)
print(json.dumps(cluster.address), flush=True)
for _ in sys.stdin:
    states = [group["state"] for group in ray.util.placement_group_table().values()]
    print(json.dumps([state for state in states if state != "REMOVED"]), flush=True)
ray.shutdown()
cluster.shutdown()
