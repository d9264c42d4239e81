"""What a check can say of a plan, and how the remarks of all checks become one result."""

from collections.abc import Iterable
from typing import NamedTuple

from harness.errors import NotAuditedError
from harness.executors.protocol import Finding


class Unaudited(NamedTuple):
    """This names a part of the plan that a check can neither pass nor fault."""

    reason: str


Remark = Finding | Unaudited


def findings_of(remarks: Iterable[Remark]) -> list[Finding]:
    """Return the findings. With none, a plan that is partly unaudited raises `NotAuditedError`."""
    distinct = list(dict.fromkeys(remarks))
    findings = [remark for remark in distinct if isinstance(remark, Finding)]
    if distinct and not findings:
        raise NotAuditedError("; ".join([one.reason for one in distinct if isinstance(one, Unaudited)][:3]))
    return findings
