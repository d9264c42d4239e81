"""This module puts slices on one machine: a network namespace for each, joined by a bridge in one more.

    slice 0: ranks ── dcn0 ──┐
                             ├── bridge        Ranks of one slice meet on its loopback, so a limit
    slice 1: ranks ── dcn0 ──┘                 on dcn0 slows only what leaves the slice.

Nothing is named or mounted on the host: a namespace lasts only as long as the processes in it.
"""

import os
import select
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from ipaddress import IPv4Network

from harness.errors import UnavailableError
from harness.launch.dcn import qdisc
from harness.launch.dcn.programs import SECONDS, find_tool, run_tool
from harness.launch.dcn.throttle import LINK_VARIABLE, Throttle
from harness.launch.launchers import Process, rank_variables
from harness.layout.topology import Topology
from harness.world.connections import INTERFACE_VARIABLE
from harness.world.rendezvous import ADDRESS_VARIABLE
from harness.world.slices import SLICES_VARIABLE

LINK = "dcn0"

_MTU = 1500
_NETWORK = IPv4Network("198.18.0.0/16")  # set aside for benchmarks, so that no name server lies in it
_CONTROL_PORT, _TORCH_PORT = 29400, 29500
_REMEDY = (
    "Slices on one machine need network namespaces. Run as root, or allow user namespaces: sysctl "
    "kernel.unprivileged_userns_clone=1, user.max_user_namespaces=15000 and, on Ubuntu, "
    "kernel.apparmor_restrict_unprivileged_userns=0; in Docker, --cap-add SYS_ADMIN --cap-add NET_ADMIN. "
    "The kernel needs its veth and bridge modules. With no limit, --launcher local does without namespaces"
)
#: UCX lists interfaces from /sys, which shows those of the namespace that mounted it.
_WITH_OWN_SYS = 'mount -t sysfs sysfs /sys; exec "$@"'
#: These replace the user's own, since shared memory and RDMA would go round the link.
_OVER_THE_LINK = {
    INTERFACE_VARIABLE: LINK,
    LINK_VARIABLE: LINK,
    "GLOO_SOCKET_IFNAME": LINK,
    "UCC_TLS": "self,ucp",
    "UCX_TLS": "self,tcp",
    "UCX_NET_DEVICES": LINK,
    "NCCL_SOCKET_IFNAME": LINK,
    "NCCL_NET": "Socket",
}


@dataclass(frozen=True)
class Namespace:
    """One network namespace that this process made."""

    #: The process that keeps it alive.
    pid: int
    is_rootless: bool

    @property
    def enter(self) -> list[str]:
        """Put before a command, runs it in the namespace."""
        user = ["--user", "--preserve-credentials"] if self.is_rootless else []
        return [find_tool("nsenter"), f"--target={self.pid}", *user, "--net", "--"]

    def configure(self, *commands: str) -> None:
        run_tool(
            [*self.enter, find_tool("ip"), "-batch", "-"], stdin="\n".join(commands) + "\n", remedy=_REMEDY
        )


class NamespaceLauncher:
    """The launcher that starts ranks in `slices` namespaces. The ranks apply `throttle` themselves."""

    def __init__(self, slices: int, throttle: Throttle | None = None) -> None:
        for tool in ("unshare", "nsenter", "ip", *(["tc"] if throttle else [])):
            find_tool(tool)
        self._slices, self._throttle = slices, throttle

    @contextmanager
    def processes(self, command: Sequence[str], size: int, env: Mapping[str, str]) -> Iterator[list[Process]]:
        slice_of_rank = Topology.of_ranks(size, self._slices).slice_of_rank
        shared = {
            "OMP_NUM_THREADS": "1",
            "TORCH_CPP_LOG_LEVEL": "ERROR",  # torch warns of each peer that no name server knows
            **env,
            **_OVER_THE_LINK,
            SLICES_VARIABLE: str(self._slices),
            ADDRESS_VARIABLE: f"{_address(0)}:{_CONTROL_PORT}",
            "MASTER_ADDR": _address(0),
            "MASTER_PORT": str(_TORCH_PORT),
        }
        if os.path.exists("/dev/nvidiactl"):
            shared["UCX_TLS"] += ",cuda_copy"
        argv = [find_tool("unshare"), "--mount", "sh", "-c", _WITH_OWN_SYS, "sh", *command]
        with joined_namespaces(self._slices) as namespaces:
            if self._throttle:
                qdisc.install(self._throttle.rule(LINK, _MTU), namespaces[0].enter)
                qdisc.remove(LINK, namespaces[0].enter)
            # The local rank counts over the whole machine, because it chooses the GPU.
            yield [
                Process(
                    [*namespaces[index].enter, *argv],
                    shared | rank_variables(rank, size, rank, size) | {"NCCL_HOSTID": f"slice-{index}"},
                )
                for rank, index in enumerate(slice_of_rank)
            ]


@contextmanager
def joined_namespaces(count: int) -> Iterator[list[Namespace]]:
    """Make `count` namespaces that reach each other, and nothing else, through `LINK`."""
    with private_namespace() as hub, ExitStack() as stack:
        hub.configure("link add name hub type bridge", "link set dev hub up")
        namespaces = []
        for index in range(count):
            pid = stack.enter_context(_holder([*hub.enter, find_tool("unshare"), "--net"]))
            namespaces.append(Namespace(pid, hub.is_rootless))
            hub.configure(
                f"link add name slice{index} mtu {_MTU} type veth peer name {LINK} mtu {_MTU} netns {pid}",
                f"link set dev slice{index} master hub up",
            )
            namespaces[-1].configure(
                f"address add {_address(index)}/{_NETWORK.prefixlen} dev {LINK}",
                "link set dev lo up",
                f"link set dev {LINK} up",
            )
        yield namespaces


@contextmanager
def private_namespace() -> Iterator[Namespace]:
    """Make a namespace with only loopback. Without the privilege, it is inside a user namespace."""
    unshare = find_tool("unshare")
    with ExitStack() as stack:
        try:
            made = Namespace(stack.enter_context(_holder([unshare, "--net"])), False)
            made.configure("link set dev lo up")
        except UnavailableError:
            made = Namespace(stack.enter_context(_holder([unshare, "--map-root-user", "--net"])), True)
            made.configure("link set dev lo up")
        yield made


def _address(index: int) -> str:
    return str(_NETWORK[index + 1])


@contextmanager
def _holder(unshare: Sequence[str]) -> Iterator[int]:
    """A process in the new namespace. It reads its input, and so ends with this one, however that ends."""
    pipe = subprocess.PIPE
    argv = [*unshare, "/bin/sh", "-c", "echo; read line"]
    with subprocess.Popen(argv, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        assert process.stdout and process.stderr
        try:
            if not select.select([process.stdout], [], [], SECONDS)[0]:
                raise UnavailableError(f"unshare made no namespace in {SECONDS:g} s")
            if process.stdout.readline() != b"\n":
                said = process.stderr.read().decode(errors="replace").strip()
                raise UnavailableError(f"can't make a network namespace: {said}\n{_REMEDY}")
            yield process.pid
        finally:
            process.kill()
