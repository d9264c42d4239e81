"""Reading the `host_ir` dump: what each rank will do on the path without ReorderShardedAxisPass.

That path takes apart any op that both computes and communicates, so its tensors may differ from the
definition's. It prints only their loop domains; the definition supplies the rest.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from harness.errors import NotExpressibleError
from harness.executors.nvfuser.audit.reshards import as_reshard
from harness.executors.nvfuser.domains import TENSOR, ids_in, mesh_in
from harness.executors.nvfuser.dump import read_exprs, reading
from harness.executors.nvfuser.extents import evaluate
from harness.executors.nvfuser.program import Dim, Expr, Program, Tensor
from harness.layout.allocation import row_major
from harness.layout.collective import KINDS, ROOTED_KINDS, Collective
from harness.layout.mesh import DeviceMesh

_COMMUNICATION = re.compile(
    r"Communication \d+ \(type=(?P<kind>\w+), team=\((?P<team>[\d ]+)\)(?:, root=(?P<root>\d+))?, "
    r"input=(?P<source>T\d+)_.*, output=(?P<result>T\d+)_"
)
_PRINTED = re.compile(TENSOR.pattern + r"([^\n]*?)\] (\(DeviceMesh[\d {}]*\))")
_OUTPUTS = re.compile(r"%HostIrContainer \{ \(.*\) -> \((.*)\) :")
_KINDS = {kind.replace("_", ""): kind for kind in KINDS}


class Posted(NamedTuple):
    """One collective, and the names of the tensors that it reads and writes."""

    source: str
    result: str
    collective: Collective


def swapping(rank: int) -> dict[int, int]:
    """With no GPU nvFuser is always rank 0, so `rank` trades places with it."""
    return {0: rank, rank: 0}


def read_host_programs(defined: Program, dumps: Mapping[int, str]) -> tuple[Program, dict[int, list[Posted]]]:
    """What the ranks do between them, and the collectives that each posts."""
    tensors, posted = dict(defined.tensors), {}
    exprs: dict[str, Expr] = {}
    for rank, text in dumps.items():
        with reading(text):
            header = _OUTPUTS.search(text)
            if header is None or "} // %HostIrContainer" not in text:
                raise ValueError("no host program in it")
            for name, dtype, loop, mesh in set(_PRINTED.findall(text)):
                tensors[name] = _tensor(name, dtype, loop, _real_mesh(mesh, rank), defined.tensors.get(name))
            outputs = [tensors[name] for name, _ in TENSOR.findall(header[1])]
            posted[rank] = list(_collectives(text, swapping(rank)))
            local = list(read_exprs(_assignments(text), tensors))
            if deferred := next(filter(as_reshard, local), None):
                raise NotExpressibleError(f"nvFuser lowers a resharding {deferred.op} only as it runs")
            exprs |= {expr.result.name: expr for expr in local}
            for source, result, _ in posted[rank]:
                exprs[result] = Expr("Set", tensors[result], (tensors[source],))
    ordered = sorted(exprs.values(), key=lambda expr: int(expr.result.name[1:]))
    with reading("\n".join(dumps.values())):
        needed = {t.name for t in (*outputs, *[t for expr in ordered for t in expr.operands])}
        if unmade := needed - {*exprs, *[t.name for t in defined.inputs if t]}:
            raise ValueError(f"no rank makes {min(unmade)}")
    return Program([t and tensors[t.name] for t in defined.inputs], outputs, ordered, tensors), posted


def _real_mesh(text: str, rank: int) -> DeviceMesh | None:
    told = mesh_in(text)
    return told and DeviceMesh.of_shape(told.shape, ranks=[swapping(rank).get(r, r) for r in told.ranks])


def _tensor(name: str, dtype: str, loop: str, mesh: DeviceMesh | None, defined: Tensor | None) -> Tensor:
    cuts = {
        axis.number: (axis.mesh_axis,) if axis.mesh_axis else () for axis in ids_in(loop) if axis.kind != "r"
    }
    if defined is not None:
        # A dim that the loop domain lacks has been split, and stays as it was defined.
        root, dims = (
            [replace(d, axes=cuts.get(d.id, d.axes)) for d in old] for old in (defined.root, defined.dims)
        )
        return replace(defined, mesh=mesh, root=tuple(root), dims=tuple(dims))
    # A new tensor is a copy, and its dims are numbered in their order.
    dims = [
        Dim(
            one.number,
            evaluate(one.extent.rpartition(" ex ")[2], {}),
            cuts[one.number],
            broadcast=one.kind == "b",
        )
        for one in sorted(ids_in(loop), key=lambda one: one.number)
    ]
    return Tensor(name, dtype, mesh, tuple(dims), tuple(dims), row_major(len(dims)), False, contiguous=True)


def _assignments(text: str) -> str:
    statements = [statement.strip() for statement in re.split(r"(?<!,)\n(?= {0,2}[^\s,=])", text)]
    return "\n".join(
        [one for one in statements if TENSOR.match(one) and " = " in one and "ALLOCATE" not in one]
    )


def _collectives(text: str, ranks: Mapping[int, int]) -> Iterator[Posted]:
    lines = re.findall(r"^.*\b(?:type|team)=.*$", text, re.MULTILINE)
    if len(lines) != len(re.findall(r"^ *Wait\(", text, re.MULTILINE)):
        raise ValueError("its collectives and its waits don't pair up")
    for line in lines:
        found = _COMMUNICATION.search(line)
        if found is None:
            raise ValueError(f"{line.strip()[:80]!r} is a collective of an unknown form")
        kind = _KINDS[found["kind"].lower()]
        team = tuple([ranks.get(rank, rank) for rank in map(int, found["team"].split())])
        if (found["root"] is None) == (kind in ROOTED_KINDS):
            raise ValueError(f"a {kind} with root {found['root']}")
        root = None if found["root"] is None else team[int(found["root"])]
        yield Posted(found["source"], found["result"], Collective(kind, team, root))
