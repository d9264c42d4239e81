"""What the native plan of a fusion sends inside and between slices, worked out in one process."""

from harness.compiler.guard import Scope, current_options
from harness.compiler.pipeline import plan
from harness.compiler.plan import Plan
from harness.compiler.slices import across_slices
from harness.errors import ValidationError
from harness.fusion.graph import Graph
from harness.layout.topology import Topology
from harness.layout.traffic import Speeds, Traffic, step_traffic
from harness.layout.units import parse_size


def planning_for(topology: Topology, *, levels: bool = True) -> Scope:
    """Within the block, plans know which ranks share a slice."""
    return across_slices(topology.slice_of_rank, levels=levels)


def plan_traffic(planned: Plan, topology: Topology, speeds: Speeds | None = None) -> Traffic:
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


def assert_dcn_bytes(fusion: Graph, topology: Topology, *, at_most: int | str) -> Traffic:
    """Fail if the plan sends more than `at_most` bytes between slices."""
    __tracebackhide__ = True
    budget = parse_size(at_most, "the budget of DCN bytes", least=0)
    found = traffic(fusion, topology)
    if found.dcn_bytes > budget:
        raise ValidationError(
            f"the plan sends {found.dcn_bytes} bytes between slices, over the budget of {budget}\n{found}",
            kind="plan",
        )
    return found
