"""This module adds and removes our one `tc` rule, a token bucket on what an interface sends."""

import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from harness.errors import UnavailableError
from harness.launch.dcn.programs import find_tool, run_tool
from harness.layout.units import format_duration, format_rate, format_size

#: Tells our rule from anyone else's.
HANDLE = "fa51:"

#: The kernel's defaults come back by themselves, and a root qdisc leaves the ingress one alone.
_UNHARMED_HANDLES = ("0:", "ffff:")
_REMEDY = (
    "Shaping needs the sch_tbf kernel module, and CAP_NET_ADMIN over the interface: run as root, or "
    "use --slices without naming an interface, which needs no root"
)


@dataclass(frozen=True)
class Rule:
    """A rate limit on one interface."""

    interface: str
    #: Bytes per second.
    rate: int
    #: Bytes that may pass at full speed after a pause.
    burst: int
    #: Seconds of data that may queue. It adds no delay.
    latency: float

    def __str__(self) -> str:
        details = f"burst {format_size(self.burst)}, queue {format_duration(self.latency)}"
        return f"{format_rate(self.rate)} on {self.interface} ({details})"


def install(rule: Rule, enter: Sequence[str] = ()) -> None:
    """Add the rule. `enter` is the start of a command that runs the rest in another namespace."""
    device = rule.interface
    for qdisc in _qdiscs(device, enter):
        if qdisc.get("handle") not in _UNHARMED_HANDLES:
            whose = "which a killed run left" if _is_ours(qdisc) else "and shaping would destroy it"
            raise UnavailableError(
                f"{device} already has a qdisc ({qdisc.get('kind')} {qdisc.get('handle')}), {whose}: "
                f"name another interface, or remove it yourself with `tc qdisc del dev {device} root`"
            )
    bucket = f"rate {rule.rate}bps burst {rule.burst} latency {max(round(rule.latency * 1e6), 1)}us"
    _tc(enter, "qdisc", "add", "dev", device, "root", "handle", HANDLE, "tbf", *bucket.split())
    try:
        rates = [qdisc.get("options", {}).get("rate") for qdisc in _qdiscs(device, enter) if _is_ours(qdisc)]
        if rates != [rule.rate]:
            found = f"{rates[0]} bytes per second" if rates else "no such rule"
            raise UnavailableError(f"tc accepted a limit of {rule}, but reading it back shows {found}")
    except BaseException:
        with suppress(UnavailableError):
            remove(device, enter)
        raise


def remove(interface: str, enter: Sequence[str] = ()) -> None:
    """Remove our rule. The kernel refuses if the root qdisc is no longer ours."""
    _tc(enter, "qdisc", "del", "dev", interface, "root", "handle", HANDLE)


def _is_ours(qdisc: dict[str, Any]) -> bool:
    return (qdisc.get("kind"), qdisc.get("handle")) == ("tbf", HANDLE)


def _qdiscs(interface: str, enter: Sequence[str]) -> list[dict[str, Any]]:
    text = _tc(enter, "-j", "qdisc", "show", "dev", interface)
    try:
        return list(json.loads(text))
    except ValueError:
        raise UnavailableError(
            f"`tc -j` printed {text[:80]!r}, not JSON: install iproute2 5.5 or newer"
        ) from None


def _tc(enter: Sequence[str], *arguments: str) -> str:
    return run_tool([*enter, find_tool("tc"), *arguments], remedy=_REMEDY)
