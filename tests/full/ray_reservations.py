"""Run beside ray_cluster.py with its address: use reservations from Python, and print what was seen."""

import json
import sys

import ray

from harness import ReservationError, Topology, reserve_slices


def held():
    return [
        group["state"] for group in ray.util.placement_group_table().values() if group["state"] != "REMOVED"
    ]


def describe(reservation):
    return {
        "groups": len(reservation.placement_groups),
        "held": held(),
        "hosts": len(reservation.hosts),
        "bundles": [[one.slice, one.resources["CPU"], list(one.ranks)] for one in reservation.bundles],
        "in their slice": all(f"slice_{one.slice}" in one.host.resources for one in reservation.bundles),
    }


ray.init(sys.argv[1], log_to_driver=False)
seen = {}
with reserve_slices(4, 2) as reservation:
    seen["a bundle a host"] = describe(reservation)
    last = reservation.bundles[-1]
    task = ray.remote(lambda: ray.get_runtime_context().get_node_id()).options(**last.options())
    seen["a task runs in its bundle"] = ray.get(task.remote(), timeout=120) == last.host.id
seen["after success"] = held()
with reserve_slices(Topology("cpu", "1x2", slices=2, chips_per_bundle=1)) as reservation:
    seen["a topology's bundles"] = describe(reservation)
try:
    with reserve_slices(2, 2):
        raise KeyError("the user's own")
except KeyError:
    seen["after an exception"] = held()
try:
    # Slice 1 has a host of two CPUs, and slice 0 has none.
    with reserve_slices(4, 2, bundle={"CPU": 2}, timeout=2):
        pass
except ReservationError as error:
    seen["half fits"] = str(error)
    seen["after half fits"] = held()
print(json.dumps(seen))
