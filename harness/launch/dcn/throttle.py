"""This module limits the bandwidth between slices, as flags, ini options and training loops ask."""

import os
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass

import psutil

from harness.errors import UsageError
from harness.launch.dcn.programs import find_tool
from harness.launch.dcn.qdisc import Rule
from harness.launch.dcn.rule_daemon import hold
from harness.launch.run import sigterm_interrupts
from harness.layout.units import format_rate, format_size, parse_duration, parse_rate, parse_size

#: Set for ranks in a namespace of ours: the interface that leads to the other slices.
LINK_VARIABLE = "FUSION_HARNESS_SLICE_LINK"
NOTHING_TO_SHAPE = (
    "a DCN bandwidth limit needs a link to shape: start the ranks with `fusion-harness test --slices 2` "
    "or more, which makes one, or name an interface (--dcn-bandwidth-interface). None is chosen for you"
)
#: The rules that this process holds.
in_force: list[Rule] = []

_ETHERNET_HEADER = 14
_LEAST_DEFAULT_BURST = 32 * 1024
#: The bucket must hold what one timer tick adds. Kernels tick 250 or 1,000 times a second.
_SLOW_HZ, _FAST_HZ = 250, 1000


@dataclass(frozen=True)
class Throttle:
    """A limit that has been checked, but not yet fitted to an interface."""

    rate: int
    burst: int | None
    latency: float
    interface: str | None

    @staticmethod
    def parse(
        limit: str | float | None = None,
        burst: str | int | None = None,
        latency: str | float | None = None,
        interface: str | None = None,
    ) -> "Throttle | None":
        """None where there is no limit. An empty value counts as not given."""
        size = parse_size(burst, "the DCN bandwidth burst") if burst is not None and burst != "" else None
        queue = parse_duration(
            "50ms" if latency is None or latency == "" else latency, "the DCN bandwidth latency"
        )
        if limit is None or limit == "":
            return None
        return Throttle(round(parse_rate(limit, "the DCN bandwidth limit")), size, queue, interface or None)

    def rule(self, interface: str, mtu: int) -> Rule:
        burst = self.burst or max(self.rate // _SLOW_HZ, 2 * mtu, _LEAST_DEFAULT_BURST)
        if burst <= mtu + _ETHERNET_HEADER:
            raise UsageError(
                f"a burst of {burst} B would stall {interface}, whose packets are up to {mtu} B: "
                f"give at least {2 * mtu}, or leave the burst out"
            )
        if burst < self.rate // _FAST_HZ:
            least = format_size(self.rate // _FAST_HZ)
            warnings.warn(f"a burst under {least} may not reach {format_rate(self.rate)}", stacklevel=2)
        return Rule(interface, self.rate, burst, self.latency)

    @contextmanager
    def applied(self) -> Iterator[Rule]:
        find_tool("tc")
        interface = self.interface or os.environ.get(LINK_VARIABLE)
        if not interface:
            raise UsageError(NOTHING_TO_SHAPE)
        present = psutil.net_if_stats()
        if interface not in present:
            raise UsageError(f"there is no network interface {interface!r}; choose from {', '.join(present)}")
        rule = self.rule(interface, present[interface].mtu)
        with sigterm_interrupts(), hold(rule):
            in_force.append(rule)
            try:
                yield rule
            finally:
                in_force.remove(rule)


def throttle_dcn(
    limit: str | float | None = None,
    *,
    burst: str | int | None = None,
    latency: str | float | None = None,
    interface: str | None = None,
) -> AbstractContextManager[Rule | None]:
    """Limit what this host sends on `interface` for the block. With no `limit`, do nothing.

    Every rank may enter it: those of one host share the rule. Numbers are bytes and seconds. In a slice
    that `--slices` made, `interface` defaults to the link to the other slices.
    """
    throttle = Throttle.parse(limit, burst, latency, interface)
    return throttle.applied() if throttle else nullcontext()


def bytes_sent(interface: str) -> int:
    """Return how many bytes an interface has sent so far."""
    return int(psutil.net_io_counters(pernic=True)[interface].bytes_sent)
