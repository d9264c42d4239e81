"""`fusion-harness explain`: what an executor means to do with a case file. Nothing is validated."""

from contextlib import suppress
from typing import TYPE_CHECKING, Any

import typer

from harness.cli import machine, options
from harness.errors import LoweringError, UsageError

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice
    from harness.fusion.graph import Graph
    from harness.layout.topology import Topology
    from harness.layout.traffic import Speeds


def register(app: typer.Typer) -> None:
    """Add the `explain` command to the command line."""
    app.command("explain")(explain_case)


def explain_case(
    case: options.CaseFile,
    executor: options.Executor = None,
    reorder: options.Reorder = True,
    passes: options.Passes = None,
    topology: machine.Machine = None,
    slices: machine.Slices = None,
    levels: machine.Levels = True,
    ici_bandwidth: machine.IciBandwidth = None,
    dcn_bandwidth: machine.DcnBandwidth = None,
    as_json: options.AsJson = False,
) -> None:
    """Show a case's plan after each pass: collectives, copies, and whatever would make it wrong."""
    from harness.checks import outcomes
    from harness.fusion.cases.load import load_case
    from harness.runner.jobs import do

    fusion = load_case(case)
    job = options.job_of(executor, reorder, passes, needed_ranks=fusion.world_size, only_plans=True)
    if len(job.executors or ()) > 1:
        raise UsageError(f"explain takes one executor, not {executor}")
    found, speeds = (
        machine.topology_for(fusion, topology, slices),
        machine.speeds_of(ici_bandwidth, dcn_bandwidth),
    )
    is_asked = bool(topology or slices or ici_bandwidth or dcn_bandwidth or not levels)
    if is_asked and found is None:
        raise UsageError(
            "the case has no mesh with a dcn axis to show its slices: give --topology or --slices"
        )
    if (job.executors or ["native"]) != ["native"]:
        if is_asked:
            raise UsageError(
                f"the traffic between slices is known for the native executor only, not {executor}"
            )
        found = None
    with options.stdout_kept_clean():
        # The native executor plans in this process, so its task may be given objects.
        extra = {"topology": found, "levels": levels, "speeds": speeds} if found else {}
        answer = do(job, describe_traffic if found else describe_plan, path=str(case), **extra)[-1]
    unknown: dict[str, Any] = {
        "collectives": None,
        "copies": None,
        "findings": [],
        "passes": [],
        "error": answer.message,
    }
    data = {"executor": answer.executor, **unknown, **(answer.data or {})}
    sections = [*_drawings(fusion), *[(stage["name"], stage["program"]) for stage in data["passes"]]]
    sections.append((f"the plan of {answer.executor}", data["error"] or data["text"]))
    text = "\n\n".join(f"== {title}\n{body}" for title, body in sections)
    is_out_of_reach = answer.failure in (outcomes.NOT_EXPRESSIBLE, outcomes.NOT_AUDITED)
    status = 2 if is_out_of_reach else 1 if data["error"] or data["findings"] else 0
    raise options.report(text, data, as_json, status)


def describe_plan(multidevice: "Multidevice", path: str) -> dict[str, Any]:
    """Return the plan of a case file as plain data, with the program after each pass where it is known."""
    from harness.fusion.cases.load import load_case

    fusion = load_case(path)
    data: dict[str, Any] = {"passes": _stages(fusion) if multidevice.system.uses_native_passes else []}
    try:
        plan = multidevice.plan(fusion)
    except LoweringError as error:
        return {**data, "error": f"{type(error).__name__}: {error}"}
    collectives = [
        {"kind": one.kind, "team": one.team and list(one.team), "root": one.root}
        for one in plan.collectives or ()
    ]
    unsaid = [f"finding: {finding}" for finding in plan.findings if finding not in plan.text]
    return {
        **plan.details,
        **data,
        "collectives": None if plan.collectives is None else collectives,
        "copies": plan.copies,
        "findings": list(plan.findings),
        "buffers": list(plan.buffers),
        "bytes_moved": plan.bytes_moved,
        "text": "\n".join([plan.text, *unsaid]),
        "error": None,
    }


def describe_traffic(
    multidevice: "Multidevice", path: str, topology: "Topology", levels: bool, speeds: "Speeds"
) -> dict[str, Any]:
    """Return `describe_plan`'s data for a topology, with the bytes that cross each of its links."""
    from harness.compiler.pipeline import audited_plan
    from harness.compiler.traffic import plan_traffic, planning_for
    from harness.fusion.cases.load import load_case

    with planning_for(topology, levels=levels):
        data = describe_plan(multidevice, path)
        if data["error"]:
            return data
        traffic = plan_traffic(audited_plan(load_case(path)), topology, speeds)
    return {**data, "traffic": traffic.as_data(), "text": f"{data['text']}\n\n== {traffic}"}


def _drawings(fusion: "Graph") -> list[tuple[str, str]]:
    from harness.layout.drawing import draw

    return [
        (
            f"{role} {index}, {node!r}",
            draw(node.sharding, node.shape, node.boundary_allocation)
            + ("" if node.dense else "\nin a run, it has gaps between them"),
        )
        for role, nodes in (("input", fusion.inputs), ("output", fusion.outputs))
        for index, node in enumerate(nodes)
    ]


def _stages(fusion: "Graph") -> list[dict[str, str]]:
    """The program after each pass, up to one that refuses the fusion. Planning then reports the refusal."""
    from harness.compiler.pipeline import stages

    shown = []
    with suppress(LoweringError):
        for name, program in stages(fusion):
            shown.append({"name": name, "program": str(program)})
    return shown
