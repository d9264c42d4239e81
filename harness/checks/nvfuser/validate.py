"""`multidevice.validate_nvfuser`: a user's own `FusionDefinition`, sharded, run and checked."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import torch

from harness.checks.context import CheckContext
from harness.checks.nvfuser.audit import Audit, Auditor, Method
from harness.checks.outcomes import PLAN_CHECKED
from harness.checks.tensors import NamedTensor, check_tensors
from harness.compiler.guard import is_enabled
from harness.compiler.passes.reorder import ReorderShardedAxisPass
from harness.errors import ExecutorError, NotExpressibleError, RefusedError
from harness.executors.nvfuser import communicator, gpu
from harness.executors.nvfuser.definition import Definition
from harness.executors.nvfuser.style import Style
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding
from harness.validation.actual_expected import Tolerance
from harness.validation.verdict import first_failure
from harness.world.protocol import World

__tracebackhide__ = True

#: `torch.testing.assert_close`'s, which the tests that adopt this were written for.
_DEFAULT_TOLERANCES = {
    torch.float16: Tolerance(rtol=1e-3, atol=1e-5),
    torch.bfloat16: Tolerance(rtol=1.6e-2, atol=1e-5),
    torch.float32: Tolerance(rtol=1.3e-6, atol=1e-5),
    torch.float64: Tolerance(rtol=1e-7, atol=1e-7),
}


def validate_definition(
    context: CheckContext,
    backend: str,
    fd: Any,
    inputs: Sequence[Any] | torch.Tensor,
    expected: Sequence[torch.Tensor] | torch.Tensor,
    *,
    rtol: float | None = None,
    atol: float | None = None,
) -> list[torch.Tensor | None]:
    """Run `fd` on shards of `inputs`, check it against `expected`, and return this rank's outputs.

    With no GPU, the plan is audited instead, and every output is None.
    """
    with context.recording("nvfuser") as outcome:
        outcome.backend, tolerance = backend, Tolerance.of(rtol, atol)
        definition = Definition(fd, inputs, expected)
        reorder = is_enabled(ReorderShardedAxisPass)
        method = Method(reorder, ("host_ir_lowering",) * (reorder and Style.current().host_ir_lowering))
        if context.device.type != "cuda":
            communicator.stay_alone()
            Auditor(context.world).audit(definition, method).enforce()
            outcome.result = PLAN_CHECKED
            return [None] * len(definition.expected)
        audit, ran = _run(context, definition, "ucc" if backend == "ucc" else "nccl", method)
        outcome.moved_data = audit.moves_data
        outcome.strides_checked = all(wanted.dense for wanted in definition.boundary.outputs)
        return check_outputs(context.world, definition, ran, tolerance, audit.findings)


def check_outputs(
    world: World,
    definition: Definition,
    ran: gpu.Ran,
    tolerance: Tolerance | None,
    findings: Sequence[str] = (),
) -> list[torch.Tensor | None]:
    """Check what a run returned, and return this rank's outputs. A failure also lists `findings`.

    An output that the definition gives no mesh is held to the sharding that nvFuser reports.
    """
    everywhere = Sharding(DeviceMesh(range(world.size)))
    outputs, tensors = [], []
    for index, (wanted, reference) in enumerate(
        zip(definition.boundary.outputs, definition.expected, strict=True)
    ):
        sharding = wanted.sharding or ran.shardings[index] or everywhere
        outputs.append(shard := ran.outputs[index] if world.rank in sharding.mesh else None)
        if shard is not None and not wanted.dense:
            shard = shard.contiguous()
        if reference.dtype == torch.uint64 and (shard is None or shard.dtype == torch.uint64):
            # torch has next to no ops on uint64.
            shard, reference = None if shard is None else shard.view(torch.int64), reference.view(torch.int64)
        default = None if definition.only_moves_data else _DEFAULT_TOLERANCES.get(reference.dtype.to_real())
        allocation = wanted.allocation if wanted.dense else "any"
        tensors.append(
            NamedTensor(
                f"nvFuser's output {index}", shard, reference, sharding, allocation, tolerance or default
            )
        )
    if failure := first_failure(check_tensors(world, "validate_nvfuser", tensors)):
        failure.lines += [f"in its plan, {finding}" for finding in findings]
        raise failure.error()
    return outputs


def _run(
    context: CheckContext, definition: Definition, backend: str, method: Method
) -> tuple[Audit, gpu.Ran]:
    world, device = context.world, context.device
    if reason := gpu.why_not_runnable(world, backend, method.reorder, method.uses_host_ir):
        raise NotExpressibleError(reason)
    for mesh in definition.meshes:
        context.require_ranks("validate_nvfuser", mesh)
    world.agree(f"validate_nvfuser {definition.digest[:8]}")
    communicator.join_ranks(world, device.index)
    audit = Audit((), moves_data=False)
    with suppress(NotExpressibleError, RefusedError, ExecutorError):  # Here the run is the judge.
        audit = Auditor(world).audit(definition, method)
    # nvFuser holds the GIL while it waits, so no thread could keep the deadline. The watchdog does.
    runnable = gpu.Runnable(definition.fd, backend, method.reorder, bool(method.enable))
    return audit, runnable(definition.shards(world.rank, device), device)
