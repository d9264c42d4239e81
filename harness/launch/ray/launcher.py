"""This module is the launcher for Ray."""

import json
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from harness.launch.launchers import Process
from harness.launch.ray.bundles import Resources, bundles_in_slice, parse_bundle
from harness.launch.ray.connection import require_ray
from harness.launch.ray.reservation import DEFAULT_TIMEOUT
from harness.layout.topology import Topology
from harness.world.seconds import parse_seconds
from harness.world.slices import SLICES_VARIABLE


class RayLauncher:
    """The launcher whose one local process is a driver, which keeps Ray's threads and signal handlers."""

    def __init__(
        self,
        slices: int = 1,
        *,
        bundle: str | Resources | None = None,
        address: str | None = None,
        timeout: float = DEFAULT_TIMEOUT,
    ) -> None:
        self._slices, self._address = slices, address
        self._bundle = None if bundle is None else parse_bundle(bundle)
        self._timeout = parse_seconds(timeout, "--reserve-timeout")
        require_ray()

    @contextmanager
    def processes(self, command: Sequence[str], size: int, env: Mapping[str, str]) -> Iterator[list[Process]]:
        topology = Topology.of_ranks(size, self._slices)
        if self._bundle:
            bundles_in_slice(topology.chips, self._bundle)
        reservation = {
            "ranks": size,
            "slices": self._slices,
            "bundle": self._bundle,
            "address": self._address,
            "timeout": self._timeout,
        }
        driver = [sys.executable, "-m", "harness.launch.ray.driver", json.dumps(reservation), *command]
        yield [Process(driver, {**env, SLICES_VARIABLE: str(self._slices)})]
