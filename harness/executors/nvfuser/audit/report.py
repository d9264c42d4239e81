"""The audits of nvFuser's three paths, from its dumps to a `PlanReport`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from harness.errors import RefusedError
from harness.executors.nvfuser.audit.assertions import check_posting
from harness.executors.nvfuser.audit.boundary import Expected, check_layout, check_placement
from harness.executors.nvfuser.audit.buffers import check_buffers, is_layout_copy, orders
from harness.executors.nvfuser.audit.hosts import Made, check_hosts
from harness.executors.nvfuser.audit.local import check_local_ops
from harness.executors.nvfuser.audit.remarks import Remark, Unaudited, findings_of
from harness.executors.nvfuser.audit.replay import Lower, replayed
from harness.executors.nvfuser.audit.reshards import check_terms, reshards_of
from harness.executors.nvfuser.dump import read_program, reading
from harness.executors.nvfuser.host import combined, read_host_program
from harness.executors.nvfuser.program import Program, Tensor
from harness.executors.protocol import Finding, PlanReport
from harness.layout.allocation import row_major
from harness.layout.collective import Collective

#: How many streams a `MultiDeviceExecutor` goes round by default.
_STREAMS = 4


class Boundary(NamedTuple):
    """A boundary is what a fusion's inputs and outputs were asked to be."""

    #: None stands for a scalar.
    inputs: Sequence[Expected | None]
    outputs: Sequence[Expected]

    def read(self, dump: str) -> Program:
        """Read a printed fusion that has these inputs."""
        return read_program(dump, [wanted.shape if wanted else None for wanted in self.inputs])

    def pairs(self, program: Program) -> Iterator[tuple[str, Tensor, Expected]]:
        """Yield a label for each input and output of `program`, the tensor, and what was asked of it."""
        for side, tensors, asked in (
            ("input", program.inputs, self.inputs),
            ("output", program.outputs, self.outputs),
        ):
            for index, (tensor, wanted) in enumerate(zip(tensors, asked, strict=True)):
                if tensor and wanted:
                    yield f"{side} {index}", tensor, wanted


def audit_layouts(dump: str, boundary: Boundary, lower: Lower, lowers_to_host_ir: bool = False) -> PlanReport:
    """Audit the path of `fd.execute`, on which nvFuser prints every tensor's layout, and no collective."""
    program = boundary.read(dump)
    with reading(dump):
        reshards = reshards_of(program)
        remarks = [*_check_ops(program, boundary), *_check_layouts(program, boundary)]
    replays = {reshard.receiver.name: replayed(reshard, lower) for reshard in reshards}
    remarks += [remark for replay in replays.values() for remark in replay.remarks]
    refusals = [replay.refusal for replay in replays.values() if replay.refusal]
    if program.is_streamed:
        why = (
            "this build of nvFuser can't be made to print"
            if lowers_to_host_ir
            else "only host_ir_lowering makes"
        )
        remarks.append(Unaudited(f"the plan has a stream axis, whose loop {why}"))
    elif refusals and not any(isinstance(remark, Finding) for remark in remarks):
        raise RefusedError(refusals[0])
    notes = {one.receiver.name: [one.kind, *replays[one.receiver.name].notes] for one in reshards}
    report = _layout_report(program, findings_of(remarks), notes)
    return replace(report, details={**report.details, "refused_when_lowered_alone": refusals})


def audit_host_ir(dump: str, host_programs: Mapping[int, str], boundary: Boundary) -> PlanReport:
    """Audit `fd.execute` under `host_ir_lowering`, which prints the layouts and each rank's program."""
    program = boundary.read(dump)
    hosts = [read_host_program(text, rank, program) for rank, text in host_programs.items()]
    with reading("\n".join([*host_programs.values(), dump])):
        made, remarks = check_hosts(program, hosts, _STREAMS)
        findings = findings_of([*_check_ops(program, boundary), *_check_layouts(program, boundary), *remarks])
    report = _layout_report(program, findings, _notes(made))
    collectives, details = _collectives(made)
    return replace(report, collectives=collectives, details={**report.details, **details})


def audit_teams(
    definition: str, host_programs: Mapping[int, str], boundary: Boundary, streams: int = _STREAMS
) -> PlanReport:
    """Audit a `MultiDeviceExecutor`, which prints each rank's program, and changes no layout."""
    defined = boundary.read(definition)
    hosts = [read_host_program(text, rank, defined) for rank, text in host_programs.items()]
    with reading("\n".join([*host_programs.values(), definition])):
        program = combined(defined, hosts)
        made, remarks = check_hosts(program, hosts, streams)
        findings = findings_of(
            [*remarks, *_check_ops(program, boundary), *_check_as_defined(program, defined)]
        )
    collectives, details = _collectives(made)
    return PlanReport(collectives, None, findings, text=_text(program, _notes(made), False), details=details)


def _check_ops(program: Program, boundary: Boundary) -> Iterator[Remark]:
    yield from check_local_ops(program)
    for reshard in reshards_of(program):
        yield from check_terms(reshard)
        yield from check_posting(reshard)
    for pair in boundary.pairs(program):
        yield from check_placement(*pair)


def _check_layouts(program: Program, boundary: Boundary) -> Iterator[Remark]:
    for reshard in reshards_of(program):
        yield from check_buffers(reshard)
    for pair in boundary.pairs(program):
        yield from check_layout(*pair)


def _check_as_defined(program: Program, defined: Program) -> Iterator[Remark]:
    """With no pass to change them, buffers lie as they were defined. Those of new tensors aren't printed."""
    is_plain = all(one.order == row_major(len(one.dims)) for one in defined.tensors.values())
    for reshard in reshards_of(program):
        if is_plain or {reshard.sender.name, reshard.receiver.name} <= set(defined.tensors):
            yield from check_buffers(reshard)
        else:
            yield Unaudited("without its passes, nvFuser doesn't print the layout of a buffer that it adds")


def _notes(made: Made) -> dict[str, list[str]]:
    return {name: [*map(str, collectives)] for name, collectives in made.items()}


def _collectives(made: Made) -> tuple[list[Collective], dict[str, object]]:
    """As in any plan of ours, a team of one is no collective: it is a copy on that rank."""
    posted = [collective for collectives in made.values() for collective in collectives]
    alone = [{"kind": c.kind, "team": list(c.team), "root": c.root} for c in posted if len(set(c.team)) == 1]
    return [collective for collective in posted if len(set(collective.team)) > 1], {"teams_of_one": alone}


def _layout_report(
    program: Program, findings: Sequence[Finding], notes: Mapping[str, Sequence[str]]
) -> PlanReport:
    pairs = [(reshard.kind, *orders(reshard)) for reshard in reshards_of(program)]
    buffers = [f"{kind} sends {sent} receives {received}" for kind, sent, received in pairs]
    buffers += [f"output {index} {output.order}" for index, output in enumerate(program.outputs)]
    reshardings = [
        {"kind": kind, "send_allocation": list(sent), "receive_allocation": list(received)}
        for kind, sent, received in pairs
    ]
    copies, text = sum(map(is_layout_copy, program.exprs)), _text(program, notes, layouts=True)
    return PlanReport(None, copies, findings, buffers, text=text, details={"reshardings": reshardings})


def _text(program: Program, notes: Mapping[str, Sequence[str]], layouts: bool) -> str:
    def describe(tensor: Tensor) -> str:
        extents = ", ".join("?" if dim.extent is None else str(dim.extent) for dim in tensor.dims)
        layout = f"  allocation {tensor.order}{'' if tensor.contiguous else '  with gaps'}" if layouts else ""
        return f"{tensor.dtype}[{extents}]  {tensor.sharding or 'no mesh'}{layout}"

    lines = [f"{tensor.name} = input  {describe(tensor)}" for tensor in program.inputs if tensor]
    for expr in program.exprs:
        lines.append(f"{expr}  {describe(expr.result)}")
        marks = ["layout copy"] if layouts and is_layout_copy(expr) else notes.get(expr.result.name, ())
        lines += [f"    {mark}" for mark in marks]
    return "\n".join([*lines, f"outputs: {', '.join(tensor.name for tensor in program.outputs)}"])
