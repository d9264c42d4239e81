"""This module joins a Ray cluster under a deadline, or starts one that stays on this machine."""

import importlib.util
import logging
import os
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from urllib.parse import urlsplit

from harness.errors import UnavailableError, UsageError

_CONNECT_SECONDS = 10.0
_SMALLEST_OBJECT_STORE = 80 * 2**20


def require_ray() -> None:
    """Raise unless Ray is installed."""
    if importlib.util.find_spec("ray") is None:
        raise UnavailableError("Ray is not installed: pip install ray")


@contextmanager
def connected(address: str | None, local_resources: Mapping[str, float]) -> Iterator[None]:
    """Hold a connection to Ray for the block. One that the caller already has is used and kept.

    With no address and no cluster running here, one node with `local_resources` is started for the block.
    """
    require_ray()
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    import ray

    if ray.is_initialized():
        yield
        return
    found = _resolve(address)
    try:
        if found is None:
            _start_local(local_resources)
        else:
            _check_reachable(found)
            try:
                ray.init(found, log_to_driver=False, logging_level=logging.ERROR)
            except (OSError, RuntimeError, ValueError, ray.exceptions.RayError) as error:
                raise UnavailableError(f"can't join the Ray cluster at {found}: {error}") from error
        yield
    finally:
        ray.shutdown()


def _resolve(address: str | None) -> str | None:
    from ray._private.services import get_ray_address_from_environment

    if address in (None, "auto"):
        try:
            address = get_ray_address_from_environment(address, None)  # type: ignore[arg-type, unused-ignore]
        except ConnectionError:
            raise UnavailableError("no Ray cluster is running here: give --address HOST:PORT") from None
    return None if address == "local" else address


def _check_reachable(address: str) -> None:
    """Ray itself would retry for minutes."""
    try:
        parts = urlsplit(address if "://" in address else f"//{address}")
        host, port = parts.hostname, parts.port
    except ValueError:
        host = port = None
    if not host or not port:
        raise UsageError(f"a Ray address is HOST:PORT, ray://HOST:PORT, auto or local, not {address!r}")
    try:
        socket.create_connection((host, port), _CONNECT_SECONDS).close()
    except (OSError, UnicodeError) as error:
        raise UnavailableError(
            f"no Ray cluster answers at {address} ({error}): start one with `ray start --head`, "
            "or give --address local"
        ) from error


def _start_local(resources: Mapping[str, float]) -> None:
    import ray
    from ray._private import ray_constants

    # Despite its name, this is the switch that makes Ray use loopback in place of probing for its address.
    os.environ.setdefault(ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR, "0")
    ray_constants.ENABLE_RAY_CLUSTER = os.environ[ray_constants.ENABLE_RAY_CLUSTERS_ENV_VAR] != "0"
    ray.init(
        "local",
        num_cpus=int(resources["CPU"]),
        resources={name: amount for name, amount in resources.items() if name != "CPU"},
        object_store_memory=_SMALLEST_OBJECT_STORE,
        include_dashboard=False,
        log_to_driver=False,
        logging_level=logging.ERROR,
    )
