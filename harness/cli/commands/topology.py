"""`fusion-harness topology` describes the chips, hosts, bundles and mesh of a machine of slices."""

from typing import Annotated

import typer

from harness.cli.options import AsJson, report


def register(app: typer.Typer) -> None:
    app.command("topology")(describe_topology)


def describe_topology(
    generation: Annotated[
        str, typer.Argument(help="v2, v3, v4, v5p, v5e, v6e or v7x; gpu, h100 and the like.")
    ],
    dims: Annotated[str, typer.Argument(help="One slice: 4x4 or 2x2x4 for TPUs, HOSTSxGPUS for GPU nodes.")],
    slices: Annotated[int, typer.Option(help="The number of slices.")] = 1,
    chips_per_bundle: Annotated[
        int | None, typer.Option(help="One worker's chips. Default: a host's.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Describe a machine of TPU slices or GPU nodes."""
    from harness.layout.topology import Topology

    topology = Topology(generation, dims, slices, chips_per_bundle)
    bundle = ", ".join(f"{name}={amount:g}" for name, amount in topology.bundle.items())
    lines = [
        str(topology),
        f"  a slice  {topology.chips} chip(s) on {topology.hosts} host(s) of {topology.chips_per_host}",
        f"  bundles  {topology.bundles} of {bundle}",
        f"  mesh     {topology.size} rank(s), as dcn={topology.slices} × ici={topology.chips}",
    ]
    raise report("\n".join(lines), topology.as_data(), as_json)
