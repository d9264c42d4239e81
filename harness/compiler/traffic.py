"""This module works out what a plan, or a recording of calls, sends inside and between slices."""

from typing import Protocol, runtime_checkable

from harness.compiler.guard import Scope, current_options
from harness.compiler.pipeline import plan
from harness.compiler.plan import Plan
from harness.compiler.slices import across_slices
from harness.errors import ValidationError
from harness.fusion.graph import Graph
from harness.layout.collective import Collective
from harness.layout.topology import Topology
from harness.layout.traffic import Speeds, Traffic, step_traffic
from harness.layout.units import parse_size


@runtime_checkable
class Recorded(Protocol):
    """This is what the traffic model needs of the result of `spmd.record_collectives()`."""

    def collectives_of_all_ranks(self) -> list[tuple[str, Collective]]: ...


def planning_for(topology: Topology, *, levels: bool = True) -> Scope:
    """Within the block, plans know which ranks share a slice."""
    return across_slices(topology.slice_of_rank, levels=levels)


def plan_traffic(planned: Plan, topology: Topology, speeds: Speeds | None = None) -> Traffic:
    """Return what each step of a plan sends inside and between slices."""
    speeds = speeds or Speeds()
    steps = []
    for step in planned.reshards:
        collectives = [route.collective for route in step.routes]
        kinds = "+".join(dict.fromkeys(collective.kind for collective in collectives))
        itemsize = planned.program.buffers[step.source].dtype.itemsize
        steps.append(step_traffic(f"{step.result} = {kinds}", collectives, itemsize, topology, speeds))
    return Traffic(topology, speeds, tuple(steps))


def traffic(
    fusion: Graph, topology: Topology, *, levels: bool | None = None, speeds: Speeds | None = None
) -> Traffic:
    """Allreduces are planned in levels, unless `levels` or an enclosing `across_slices` says otherwise."""
    with planning_for(topology, levels=current_options().slices != () if levels is None else levels):
        return plan_traffic(plan(fusion), topology, speeds)


def recorded_traffic(calls: Recorded, topology: Topology, speeds: Speeds | None = None) -> Traffic:
    """Return the traffic of all ranks' recorded calls, with a step for each line. Every rank calls this."""
    speeds = speeds or Speeds()
    by_line: dict[str, list[Collective]] = {}
    for line, collective in calls.collectives_of_all_ranks():
        by_line.setdefault(line, []).append(collective)
    steps = [step_traffic(line, collectives, 1, topology, speeds) for line, collectives in by_line.items()]
    return Traffic(topology, speeds, tuple(steps))


def assert_dcn_bytes(fusion: Graph | Recorded, topology: Topology, *, at_most: int | str) -> Traffic:
    """Fail if a fusion's plan, or a recording, sends more than `at_most` bytes between slices.

    The bytes are those of all ranks, so with a recording every rank calls this.
    """
    __tracebackhide__ = True
    budget = parse_size(at_most, "the budget of DCN bytes", least=0)
    if isinstance(fusion, Recorded):
        found, sender, kind = recorded_traffic(fusion, topology), "the calls send", "traffic"
    else:
        found, sender, kind = traffic(fusion, topology), "the plan sends", "plan"
    if found.dcn_bytes > budget:
        raise ValidationError(
            f"{sender} {found.dcn_bytes} bytes between slices, over the budget of {budget}\n{found}",
            kind=kind,
        )
    return found
