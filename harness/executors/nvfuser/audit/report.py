"""The audits of nvFuser's two paths, from its dumps to a `PlanReport`."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.errors import NotExpressibleError
from harness.executors.nvfuser.audit.boundary import Expected, layout_findings, placement_findings
from harness.executors.nvfuser.audit.buffers import buffer_findings, is_layout_copy, orders
from harness.executors.nvfuser.audit.local import local_findings
from harness.executors.nvfuser.audit.replay import Lower, replayed
from harness.executors.nvfuser.audit.reshards import Reshard, reshards_of, unreduced_terms
from harness.executors.nvfuser.audit.teams import merged, team_findings
from harness.executors.nvfuser.dump import read_program, reading
from harness.executors.nvfuser.host import read_host_programs
from harness.executors.nvfuser.program import Program, Tensor
from harness.executors.protocol import Finding, PlanReport


class Boundary(NamedTuple):
    #: None stands for a scalar.
    inputs: Sequence[Expected | None]
    outputs: Sequence[Expected]

    def read(self, dump: str) -> Program:
        if "treamIdx" in dump:
            raise NotExpressibleError("a plan that is parallelized on streams can be run, but not audited")
        return read_program(dump, [wanted.shape if wanted else None for wanted in self.inputs])

    def pairs(self, program: Program) -> Iterator[tuple[str, Tensor, Expected]]:
        for side, tensors, asked in (
            ("input", program.inputs, self.inputs),
            ("output", program.outputs, self.outputs),
        ):
            for index, (tensor, wanted) in enumerate(zip(tensors, asked, strict=True)):
                if tensor and wanted:
                    yield f"{side} {index}", tensor, wanted


def audit_layouts(dump: str, boundary: Boundary, lower: Lower) -> PlanReport:
    """With ReorderShardedAxisPass, nvFuser prints every tensor's layout, and no collective."""
    program = boundary.read(dump)
    with reading(dump):
        reshards = reshards_of(program)
        findings = _shared_findings(program, reshards, boundary)
        findings += [finding for reshard in reshards for finding in buffer_findings(reshard)]
        findings += [finding for pair in boundary.pairs(program) for finding in layout_findings(*pair)]
        copies = sum(map(is_layout_copy, program.exprs))
        pairs = [(reshard.kind, *orders(reshard)) for reshard in reshards]
    replays = {reshard.receiver.name: replayed(reshard, lower) for reshard in reshards}
    findings += [finding for replay in replays.values() for finding in replay.findings]
    buffers = [f"{kind} sends {sent} receives {received}" for kind, sent, received in pairs]
    buffers += [f"output {index} {output.order}" for index, output in enumerate(program.outputs)]
    reshardings = [
        {"kind": kind, "send_allocation": list(sent), "receive_allocation": list(received)}
        for kind, sent, received in pairs
    ]
    notes = {one.receiver.name: [one.kind, *replays[one.receiver.name].notes] for one in reshards}
    text = _text(program, notes, layouts=True)
    refusals = [replay.refusal for replay in replays.values() if replay.refusal]
    details = {"reshardings": reshardings, "refused_when_lowered_alone": refusals}
    return PlanReport(None, copies, findings, buffers, text=text, details=details)


def audit_teams(definition: str, host_programs: Mapping[int, str], boundary: Boundary) -> PlanReport:
    """Without it, nvFuser prints collectives and no layouts. Each rank has read its own as rank 0."""
    program, by_rank = read_host_programs(boundary.read(definition), host_programs)
    posted, findings = merged(by_rank)
    with reading(definition):
        reshards = reshards_of(program)
        findings += _shared_findings(program, reshards, boundary)
        for reshard in reshards:
            findings += team_findings(reshard, [c for _, name, c in posted if name == reshard.receiver.name])
    notes = {name: [str(c) for _, result, c in posted if result == name] for _, name, _ in posted}
    # As in any plan of ours, a team of one is no collective: it is a copy on that rank.
    collectives = [c for _, _, c in posted if len(set(c.team)) > 1]
    alone = [
        {"kind": c.kind, "team": list(c.team), "root": c.root} for _, _, c in posted if c not in collectives
    ]
    text = _text(program, notes, layouts=False)
    return PlanReport(collectives, None, findings, text=text, details={"teams_of_one": alone})


def _shared_findings(program: Program, reshards: Sequence[Reshard], boundary: Boundary) -> list[Finding]:
    return [
        *local_findings(program),
        *[finding for reshard in reshards for finding in unreduced_terms(reshard)],
        *[finding for pair in boundary.pairs(program) for finding in placement_findings(*pair)],
    ]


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
