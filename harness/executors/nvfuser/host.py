"""Reading the `host_ir` dump: what each rank will do, in the order in which it does it.

That dump has only each tensor's loop domain, so the fusion that was lowered supplies the rest.
`MultiDeviceExecutor` takes apart any op that both computes and communicates, and so adds tensors of its own.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from harness.executors.nvfuser.domains import TENSOR, ids_in, mesh_in
from harness.executors.nvfuser.dump import read_assignment, read_exprs, reading
from harness.executors.nvfuser.extents import evaluate
from harness.executors.nvfuser.program import UNKNOWN_COUNT, Dim, Expr, Program, Tensor
from harness.executors.nvfuser.statements import (
    Assignment,
    Communication,
    Slice,
    Statement,
    Transfer,
    flattened,
    names_in,
    read_statements,
)
from harness.layout.allocation import row_major
from harness.layout.mesh import DeviceMesh

_CONTAINER = re.compile(
    r"%HostIrContainer \{ \(.*?\) -> \((?P<outputs>[^\n]*)\) :\n(?P<body>.*?)"
    r"(?P<units>^HostUnit\d+:.*)?^\} // %HostIrContainer",
    re.DOTALL | re.MULTILINE,
)
_PRINTED = re.compile(TENSOR.pattern + r"((?:[^\[\]\n]|\[\d+\])*)\](?: (\(DeviceMesh[\d {}]*\)))?")


@dataclass(frozen=True)
class HostProgram:
    """A host program is one rank's statements, with what is needed to make sense of them."""

    rank: int
    statements: Sequence[Statement]
    #: By name. The name of a slice stands for the whole tensor that it is a slice of.
    tensors: Mapping[str, Tensor]
    outputs: Sequence[Tensor]
    #: The ops that are fused into its kernels, where it prints them.
    fused: Sequence[Expr]
    #: Name → definition, for the scalars that are printed before it.
    scalars: Mapping[str, str]

    def exprs(self) -> Iterator[Expr]:
        """Yield what it computes and communicates, as expressions of whole tensors."""
        yield from self.fused
        transfers = [one for one in flattened(self.statements) if isinstance(one, Transfer)]
        sent, received = (
            [self.tensors[one.buffer] for one in transfers if one.is_send == side] for side in (True, False)
        )
        # Every rank has this program, so what it receives is what another sends.
        yield from [Expr("Set", result, (source,)) for source, result in zip(sent, received, strict=False)]
        for statement in flattened(self.statements):
            if isinstance(statement, Assignment):
                yield from read_assignment(statement.left, statement.right, self.tensors)
            elif isinstance(statement, Communication):
                yield Expr("Set", self.tensors[statement.result], (self.tensors[statement.source],))


def swapping(rank: int) -> dict[int, int]:
    """Return the relabelling under which `rank` is rank 0, which nvFuser always is with no GPU."""
    return {0: rank, rank: 0}


def read_host_program(text: str, rank: int, lowered: Program) -> HostProgram:
    """Read the dump that was made of the fusion `lowered` under `swapping(rank)`."""
    with reading(text):
        parts = _CONTAINER.search(text)
        if parts is None:
            raise ValueError("no host program in it")
        statements = read_statements(parts["body"])
        sources = {one.view: one.source for one in flattened(statements) if isinstance(one, Slice)}
        tensors = {
            name: _tensor(name, dtype, loop, _real_mesh(mesh, rank), lowered)
            for name, dtype, loop, mesh in dict.fromkeys(_PRINTED.findall(parts[0]))
            if name not in sources
        }
        for view, source in sources.items():
            tensors[view] = tensors[source]
        units = re.findall(
            r"^%kernel \{\n(.*?)^\} // %kernel", parts["units"] or "", re.DOTALL | re.MULTILINE
        )
        return HostProgram(
            rank,
            statements,
            tensors,
            [tensors[name] for name in names_in(parts["outputs"])],
            [expr for unit in units for expr in read_exprs(unit, tensors)],
            dict(re.findall(r"^(i\d+) = (.*)$", text[: parts.start()], re.MULTILINE)),
        )


def combined(defined: Program, hosts: Sequence[HostProgram]) -> Program:
    """Return the one fusion that the ranks' programs carry out between them."""
    tensors = {**defined.tensors, **{one.name: one for host in hosts for one in host.tensors.values()}}
    as_defined = {expr.result.name: expr for expr in defined.exprs}
    exprs = {}
    for expr in [expr for host in hosts for expr in host.exprs()]:
        # A collective doesn't print how it reduces, and an op on slices numbers their dims.
        old = as_defined.get(expr.result.name)
        if old and (old.op == expr.op or (expr.op == "Set" and old.op == "reduction")):
            expr = replace(expr, attributes=old.attributes, flags=old.flags)
        exprs[expr.result.name] = expr
    ordered = sorted(exprs.values(), key=lambda expr: int(expr.result.name[1:]))
    outputs = hosts[-1].outputs
    needed = {tensor.name for tensor in (*outputs, *[one for expr in ordered for one in expr.operands])}
    if unmade := needed - {*exprs, *[tensor.name for tensor in defined.inputs if tensor]}:
        raise ValueError(f"no rank makes {min(unmade)}")
    inputs = [tensor and tensors[tensor.name] for tensor in defined.inputs]
    return Program(inputs, outputs, ordered, tensors, defined.extents)


def _real_mesh(text: str, rank: int) -> DeviceMesh | None:
    told = mesh_in(text)
    return told and DeviceMesh.of_shape(told.shape, ranks=[swapping(rank).get(r, r) for r in told.ranks])


def _tensor(name: str, dtype: str, loop: str, mesh: DeviceMesh | None, lowered: Program) -> Tensor:
    printed = {
        axis.number: Dim(
            axis.number,
            extent := evaluate(axis.extent.rpartition(" ex ")[2], lowered.extents),
            (axis.mesh_axis,) if axis.mesh_axis and axis.kind != "r" else (),
            reduced=axis.kind == "r",
            broadcast=axis.kind == "b",
            streams=(extent or UNKNOWN_COUNT) if axis.is_stream else None,
        )
        for axis in ids_in(loop)
    }
    if defined := lowered.tensors.get(name):
        # A dim that the loop domain lacks has been split, and stays as it was defined.
        root, dims = (
            [replace(d, axes=printed.get(d.id, d).axes, streams=printed.get(d.id, d).streams) for d in old]
            for old in (defined.root, defined.dims)
        )
        return replace(defined, mesh=mesh, root=tuple(root), dims=tuple(dims))
    # A new tensor's dims are numbered in their order.
    root = [printed[number] for number in sorted(printed)]
    dims = [dim for dim in root if not dim.reduced]
    return Tensor(name, dtype, mesh, tuple(root), tuple(dims), row_major(len(dims)), False, contiguous=True)
