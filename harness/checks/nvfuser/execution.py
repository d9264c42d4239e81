"""The checks on one execution of a fusion by a test of nvFuser's, which has only its own rank's shards.

There is no reference, so values are left to the test's own assertions. What the outputs should look like is
taken from the definition as the test wrote it, before any pass.
"""

import json
from collections.abc import Callable, Sequence
from typing import Any

import torch

from harness.checks.context import CheckContext
from harness.checks.nvfuser.audit import Audit, Auditor, Method
from harness.checks.outcomes import PLAN_CHECKED
from harness.errors import NotExpressibleError, RefusedError, ValidationError, WorldTooSmallError
from harness.executors.nvfuser.audit.boundary import Expected
from harness.executors.nvfuser.definition import LocalDefinition
from harness.executors.nvfuser.gpu import reported_shardings
from harness.layout.allocation import ANY, is_dense, order_of
from harness.layout.declared import Declared
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Actual
from harness.validation.strides import stride_complaints
from harness.validation.verdict import rank_lines

__tracebackhide__ = True


class ExecutionChecker:
    """Checks the executions of one test. Every rank makes the same calls, and all return or all raise.

    In each, `fd` is anything with a `fusion`, and `shards` are this rank's inputs.
    """

    def __init__(self, context: CheckContext) -> None:
        self._context, self._auditor = context, Auditor(context.world)

    def audit(self, fd: Any, shards: Sequence[Any], method: Method) -> None:
        """Raise unless the plan can be audited, and is sound."""
        with self._context.recording("nvfuser", str(method)) as outcome:
            self._audit(LocalDefinition(fd, shards), method)
            outcome.result = PLAN_CHECKED

    def audit_and_run(
        self, fd: Any, shards: Sequence[Any], method: Method, run: Callable[[], Sequence[Any]]
    ) -> Sequence[Any]:
        """Return the outputs of `run`, once their shapes and strides are checked. A wrong plan is not run."""
        with self._context.recording("nvfuser", str(method)) as outcome:
            definition = None
            try:
                definition = LocalDefinition(fd, shards)
                outcome.moved_data = self._audit(definition, method).moves_data
            except (NotExpressibleError, RefusedError) as error:  # The run shows whether nvFuser takes it.
                outcome.notes.append(f"ran with no audit: {error}")
            outputs = run()
            outcome.strides_checked = definition is not None
            if definition is not None:
                self._check_outputs(definition, outputs)
        return outputs

    def _audit(self, definition: LocalDefinition, method: Method) -> Audit:
        needed, size = max(rank for mesh in definition.meshes for rank in mesh.ranks) + 1, self._context.size
        if needed > size:
            raise WorldTooSmallError(f"the fusion needs {needed} ranks, but there are {size}")
        audit = self._auditor.audit(definition, method)
        audit.enforce()
        return audit

    def _check_outputs(self, definition: LocalDefinition, outputs: Sequence[Any]) -> None:
        forms = [None if output is None else (output.shape, output.stride()) for output in outputs]
        reports = self._context.world.allgather("check nvFuser's outputs", json.dumps(forms).encode())
        by_rank = [json.loads(report) for report in reports]
        reported = reported_shardings(definition.fd, outputs)
        for index, wanted in enumerate(definition.boundary.outputs):
            sharding = wanted.sharding or reported[index]
            ranks = sharding.mesh.ranks if sharding else range(len(by_rank))
            _check_output(index, wanted, sharding, {rank: by_rank[rank][index] for rank in ranks})


def _check_output(index: int, wanted: Expected, sharding: Sharding | None, forms: dict[int, Any]) -> None:
    """`forms` has the shape and the strides of each rank that should hold a shard."""

    def require(kind: str, complaints: dict[int, str]) -> None:
        if complaints:
            problem = "is missing" if kind == "missing" else f"has the wrong {kind}"
            headline = f"nvFuser's output {index} {problem} on {len(complaints)} of {len(forms)} ranks"
            raise ValidationError("\n  ".join([headline, *rank_lines(complaints)]), kind)

    require("missing", {rank: "got None" for rank, form in forms.items() if form is None})
    seen = {rank: _form_only(*map(tuple, form)) for rank, form in forms.items()}
    local = _local_shape(wanted, sharding)
    shown = ", ".join("?" if extent is None else str(extent) for extent in local)
    require(
        "shape",
        {
            rank: f"has shape {list(shard.shape)}, should be [{shown}]"
            for rank, shard in seen.items()
            if len(shard.shape) != len(local)
            or any(extent not in (None, size) for extent, size in zip(local, shard.shape, strict=True))
        },
    )
    if wanted.dense or wanted.allocation == ANY:
        require("strides", stride_complaints(wanted.allocation, seen))
        return
    require(
        "strides",
        {
            rank: f"has strides {shard.strides}, which don't fall in the order {wanted.allocation}"
            for rank, shard in seen.items()
            if _stepping(shard, order_of(shard.strides)) != _stepping(shard, wanted.allocation)
        },
    )


def _local_shape(wanted: Expected, sharding: Sharding | None) -> list[int | None]:
    """None stands for an extent that the definition doesn't settle."""
    if sharding is None:
        return [None] * len(wanted.shape)
    local: list[int | None] = list(wanted.shape)
    for dim, axes in enumerate(sharding.spec):
        for axis in axes:
            local[dim] = None if (extent := local[dim]) is None else extent // sharding.mesh.axis_size(axis)
    return local


def _form_only(shape: tuple[int, ...], strides: tuple[int, ...]) -> Actual:
    """An output with no allocation domain may be a view with gaps, so it is held to no density."""
    declared = Declared(dense=is_dense(shape, strides, order_of(strides)))
    return Actual(shape, torch.uint8, strides, lambda: torch.empty(0), declared)


def _stepping(shard: Actual, order: Sequence[int]) -> list[int]:
    return [dim for dim in order if shard.shape[dim] > 1 and shard.strides[dim]]
