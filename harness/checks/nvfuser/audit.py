"""Auditing the plan of a user's definition on rank 0, the only one where nvFuser prints it, for all ranks."""

import json
import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from harness import errors
from harness.checks.outcomes import PLAN_CHECKED
from harness.errors import HarnessError, RefusedError, ValidationError
from harness.executors.nvfuser.definition import Definition, LocalDefinition
from harness.executors.nvfuser.forked import audit_definition
from harness.executors.protocol import Finding
from harness.world.protocol import World

__tracebackhide__ = True


class NvfuserRefusedError(RefusedError, RuntimeError):
    """nvFuser declined a fusion. It is a RuntimeError too, as a test that expects the refusal is used to."""


class Method(NamedTuple):
    """The way in which a definition is executed."""

    #: True for `fd.execute`, and False for a `MultiDeviceExecutor`.
    reorder: bool = True
    enable: tuple[str, ...] = ()
    disable: tuple[str, ...] = ()
    #: The executor's `MultiDeviceExecutorParams`.
    params: Any = None

    def __str__(self) -> str:
        return "fd.execute" if self.reorder else "MultiDeviceExecutor.run"

    @property
    def uses_host_ir(self) -> bool:
        """Whether nvFuser then runs the fusion by its host IR evaluator."""
        options = (*self.enable, *os.environ.get("NVFUSER_ENABLE", "").split(","))
        return not self.reorder or "host_ir_lowering" in options


class Audit(NamedTuple):
    """What the audit of a plan found."""

    findings: Sequence[Finding]
    #: Whether the plan sends anything from one rank to another.
    moves_data: bool

    def enforce(self) -> None:
        """Raise `ValidationError` if there is a finding."""
        if self.findings:
            raise ValidationError.of_plan(self.findings, f"nvfuser, {PLAN_CHECKED}")


class Auditor:
    """Audits definitions, each plan once. Every rank makes the same calls, and all return or all raise."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._answers: dict[tuple[str, Method], bytes] = {}

    def audit(self, definition: Definition | LocalDefinition, method: Method) -> Audit:
        """Return the findings. Raise if nvFuser refuses the definition, or its plan can't be audited."""
        key = definition.digest, method
        if self._world.rank == 0 and key not in self._answers:
            self._answers[key] = json.dumps(_answer(definition, method)).encode()
        answer = json.loads(self._world.broadcast(f"audit {method}", self._answers.get(key, b"")))
        if name := answer.get("error"):
            kind = NvfuserRefusedError if name == RefusedError.__name__ else getattr(errors, name)
            raise kind(answer["message"])
        return Audit([Finding(*finding) for finding in answer["findings"]], answer["moves_data"])


def _answer(definition: Definition | LocalDefinition, method: Method) -> dict[str, Any]:
    try:
        report = audit_definition(
            definition.fd,
            definition.meta_inputs,
            definition.boundary,
            method.reorder,
            enable=method.enable,
            disable=method.disable,
            params=method.params,
        )
    except HarnessError as error:
        return {"error": type(error).__name__, "message": str(error)}
    return {
        "findings": [[*one.key, one.text] for one in map(Finding.of, report.findings)],
        "moves_data": bool(report.collectives or report.details.get("reshardings")),
    }
