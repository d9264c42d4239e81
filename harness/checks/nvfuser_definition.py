"""`multidevice.validate_nvfuser`: a user's own `FusionDefinition`, sharded, run and checked."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import torch

from harness.checks import outcomes
from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import NotExpressibleError, ValidationError
from harness.executors.nvfuser import gpu
from harness.executors.nvfuser.definition import Definition
from harness.executors.nvfuser.forked import audit_definition
from harness.executors.nvfuser.style import Style
from harness.executors.thread import WatchedThread
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.validation.evidence import Tolerance

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice

__tracebackhide__ = True

#: `torch.testing.assert_close`'s (rtol, atol), which the tests that adopt this were written for.
_DEFAULT_TOLERANCES = {
    torch.float16: (1e-3, 1e-5),
    torch.bfloat16: (1.6e-2, 1e-5),
    torch.float32: (1.3e-6, 1e-5),
    torch.float64: (1e-7, 1e-7),
}


def validate_definition(
    multidevice: "Multidevice",
    fd: Any,
    inputs: Sequence[Any] | torch.Tensor,
    expected: Sequence[torch.Tensor] | torch.Tensor,
    *,
    rtol: float | None = None,
    atol: float | None = None,
) -> list[torch.Tensor | None]:
    """`inputs` and `expected` are unsharded. Returns this rank's outputs, None where it has none.

    With no GPU, the plan is audited instead, and the test is reported as "plan checked, not run".
    """
    device = multidevice.device
    outcome = partial(outcomes.Outcome, "nvfuser", multidevice.backend, device.type)
    try:
        Tolerance.of(rtol, atol)
        definition = Definition(fd, inputs, expected)
        if device.type == "cuda" and not multidevice.is_simulated:
            outputs = _run(multidevice, definition, rtol, atol)
            is_dense = all(wanted.dense for wanted in definition.boundary.outputs)
            multidevice.outcomes.append(outcome(outcomes.PASSED, strides_checked=is_dense))
            return outputs
        _audit(definition)
    except Exception as error:
        multidevice.outcomes.append(outcome(outcomes.result_of(error), error=error))
        raise
    multidevice.outcomes.append(outcome(outcomes.PLAN_CHECKED))
    return [None] * len(definition.expected)


def _audit(definition: Definition) -> None:
    shards = partial(definition.shards, 0, torch.device("meta"))
    report = audit_definition(definition.fd, shards, definition.boundary, is_enabled(ReorderShardedAxisPass))
    if report.findings:
        raise ValidationError.of_plan(report.findings, f"nvfuser, {outcomes.PLAN_CHECKED}")


def _run(
    multidevice: "Multidevice", definition: Definition, rtol: float | None, atol: float | None
) -> list[torch.Tensor | None]:
    world, device, reorder = multidevice.world, multidevice.device, is_enabled(ReorderShardedAxisPass)
    backend = "ucc" if multidevice.backend == "ucc" else "nccl"
    if reason := gpu.why_not_runnable(world, backend, reorder, Style.current().host_ir_lowering):
        raise NotExpressibleError(reason)
    for mesh in definition.meshes:
        multidevice.require_ranks("validate_nvfuser", mesh)
    call, shards = f"validate_nvfuser {definition.digest}", definition.shards(world.rank, device)
    world.agree(call)

    def job() -> gpu.Ran:
        return gpu.Runnable(definition.fd, backend, reorder, Style.current().host_ir_lowering)(shards, device)

    # nvFuser waits for its collectives in C++, where no deadline reaches.
    thread = WatchedThread(world, device)
    try:
        ran = thread.run(job, call, range(world.size)).result()
    finally:
        thread.retire()
    return check_outputs(multidevice, definition, ran, rtol, atol)


def check_outputs(
    multidevice: "Multidevice", definition: Definition, ran: gpu.Ran, rtol: float | None, atol: float | None
) -> list[torch.Tensor | None]:
    """An output that the definition gives no mesh is held to the sharding that nvFuser reports."""
    everywhere = Sharding(DeviceMesh(range(multidevice.size)))
    outputs = []
    for index, (wanted, reference) in enumerate(
        zip(definition.boundary.outputs, definition.expected, strict=True)
    ):
        sharding = wanted.sharding or ran.shardings[index] or everywhere
        outputs.append(ran.outputs[index] if multidevice.rank in sharding.mesh else None)
        tolerances = (rtol, atol)
        if rtol is atol is None and not definition.only_moves_data:
            tolerances = _DEFAULT_TOLERANCES.get(reference.dtype.to_real(), tolerances)
        shard = outputs[-1]
        if shard is not None and not wanted.dense:
            shard, wanted = shard.contiguous(), replace(wanted, allocation="any")
        try:
            multidevice.assert_shard(
                shard, reference, sharding, wanted.allocation, rtol=tolerances[0], atol=tolerances[1]
            )
        except ValidationError as error:
            raise ValidationError(f"nvFuser's output {index}: {error}", error.kind, error.cause) from None
    return outputs
