"""These are the settings of a run across slices. Every pytest run loads them, so this imports little."""

import os
from typing import TYPE_CHECKING

from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.layout.topology import Topology

#: The ranks that sim plays unless told.
DEFAULT_SIM_SIZE = 4
#: Tells ranks how many slices they form.
SLICES_VARIABLE = "FUSION_HARNESS_SLICES"
#: Each is a flag `--dcn-bandwidth-NAME` and an ini option `dcn_bandwidth_NAME`.
THROTTLE_HELP = {
    "limit": "What each slice may send to the others, such as 100mbit. Default: no limit.",
    "burst": "What may pass at full speed after a pause, such as 256kb. Default: 4 ms of the limit.",
    "latency": "How long a packet may queue before it is dropped. It adds no delay. Default: 50ms.",
    "interface": "A real network interface to shape. Default: the link that --slices makes.",
}


def running_topology(size: int, slices: int | None = None) -> "Topology":
    """Return `size` ranks in `slices` slices: by default as many as the launcher made, or else one."""
    from harness.layout.topology import Topology

    text = os.environ.get(SLICES_VARIABLE, "1").strip()
    if slices is None and not text.isdecimal():
        raise UsageError(f"{SLICES_VARIABLE} must be a whole number, not {text!r}")
    return Topology.of_ranks(size, int(text) if slices is None else slices)
