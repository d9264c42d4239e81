"""Program → Plan: finds each collective's buffers in memory, or refuses. It never inserts a copy."""

from dataclasses import replace

from harness.compiler.compliance import Offsets, Side
from harness.compiler.plan import Plan
from harness.compiler.program import Buffer, Compute, Program, Reshard
from harness.errors import LoweringError
from harness.layout.allocation import row_major, with_outermost

_REMEDY = "ReorderShardedAxisPass must run, or the tensors must be given allocations that comply"


def lower(program: Program) -> Plan:
    """Return the plan for `program`, or raise `LoweringError` if a collective can't use a buffer as it
    lies.
    """
    buffers = dict(program.buffers)
    reshards = [step for step in program.steps if isinstance(step, Reshard)]
    for name in (*program.outputs, *[name for step in reshards for name in (step.source, step.result)]):
        if buffers[name].allocation is None:
            buffers[name] = replace(buffers[name], allocation=row_major(len(buffers[name].shape)))
    for step in program.steps:
        if isinstance(step, Compute):
            _require_local(step, buffers)
    offsets = {step.result: _locate(step, buffers[step.source], buffers[step.result]) for step in reshards}
    return Plan(replace(program, buffers=buffers), offsets)


def _require_local(step: Compute, buffers: dict[str, Buffer]) -> None:
    shardings = tuple([buffers[name].sharding for name in step.sources]), buffers[step.result].sharding
    if step.placement != shardings:
        raise LoweringError(
            f"{step.result} = {step} may both compute and communicate: "
            "PropagateShardingsPass and DecomposeReshardingsPass must run"
        )


def _locate(step: Reshard, source: Buffer, result: Buffer) -> tuple[Offsets, Offsets]:
    assert source.allocation is not None and result.allocation is not None
    what = f"can't lower the {step.routes[0].collective.kind} from {source.name} to {result.name}"
    sending, receiving = Side(step, True), Side(step, False)
    found = []
    for side, buffer, order in ((sending, source, source.allocation), (receiving, result, result.allocation)):
        offsets = side.offsets(buffer, order)
        if offsets is None:
            better = with_outermost(order, side.cut_dims)
            hint = f"; allocation {better} would" if side.offsets(buffer, better) is not None else ""
            raise LoweringError(
                f"{what}: {buffer.name} ({buffer}) doesn't hold the team's shards end to end{hint}. {_REMEDY}"
            )
        found.append(offsets)
    if not sending.reads_alike(source.allocation, result.allocation):
        raise LoweringError(
            f"{what}: it would send in order {source.allocation} and receive in order {result.allocation}. "
            f"{_REMEDY}"
        )
    return found[0], found[1]
