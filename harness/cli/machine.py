"""These are the options of `explain` that describe a machine of slices."""

import re
from typing import TYPE_CHECKING, Annotated

import typer

from harness.errors import UsageError

if TYPE_CHECKING:
    from harness.fusion.graph import Graph
    from harness.layout.topology import Topology
    from harness.layout.traffic import Speeds

Machine = Annotated[
    str | None,
    typer.Option(
        "--topology", metavar="GENERATION:DIMS", help="One slice, as in v5p:4x4x4. Shows the traffic."
    ),
]
Slices = Annotated[
    int | None, typer.Option("--slices", help="The number of slices. Default: as many as the case needs.")
]
Levels = Annotated[bool, typer.Option("--levels/--flat", help="How an allreduce across slices is planned.")]
IciBandwidth = Annotated[
    str | None, typer.Option("--ici-bandwidth", metavar="RATE", help="For each chip. Default: 800gbit.")
]
DcnBandwidth = Annotated[
    str | None,
    typer.Option(
        "--dcn-bandwidth", "--dcn-bandwidth-limit", metavar="RATE", help="For each host. Default: 100gbit."
    ),
]


def topology_for(fusion: "Graph", machine: str | None, slices: int | None) -> "Topology | None":
    """Return the machine that the options describe, or else the one that a hybrid mesh shows."""
    from harness.layout.topology import DCN_AXIS, Topology, slices_of_mesh

    size = fusion.world_size
    if machine is None and slices is not None:
        return Topology.of_ranks(size, slices)
    if machine is None:
        meshes = dict.fromkeys(node.sharding.mesh for node in fusion.nodes)
        for mesh in (mesh for mesh in meshes if DCN_AXIS in mesh.axes and mesh.size == size):
            shown = Topology.of_ranks(size, mesh.axis_size(DCN_AXIS))
            if shown.slice_of_rank == slices_of_mesh(mesh):
                return shown
        return None
    parts = re.split(r"[:/\s]+", machine.strip())
    if len(parts) != 2:
        raise UsageError(f"--topology takes GENERATION:DIMS, as in v5p:4x4x4 or h100:4x8, not {machine!r}")
    needed = -(-size // Topology(parts[0], parts[1]).chips)
    topology = Topology(parts[0], parts[1], needed if slices is None else slices)
    if topology.size < size:
        raise UsageError(
            f"the case needs {size} ranks, but {topology} has {topology.size}: use --slices {needed}"
        )
    return topology


def speeds_of(ici: str | None, dcn: str | None) -> "Speeds":
    """Return the links' speeds that the options give, with defaults for the rest."""
    from harness.layout.traffic import Speeds
    from harness.layout.units import parse_rate

    return Speeds(
        Speeds.ici_bandwidth if ici is None else parse_rate(ici, "--ici-bandwidth"),
        Speeds.dcn_bandwidth if dcn is None else parse_rate(dcn, "--dcn-bandwidth"),
    )
