"""A reproducer is a script that needs only torch, and ends by asserting the right behaviour."""

import re
import textwrap
from contextlib import suppress
from math import isfinite, prod
from operator import attrgetter
from typing import Any

import numpy
import torch

from harness.checks.ops.calls import GRADIENT, IN_PLACE, Call
from harness.checks.ops.cases import Case, listed
from harness.checks.ops.findings import headline
from harness.checks.ops.judging import WRONG, Verdict
from harness.checks.ops.placements import cut
from harness.checks.ops.reference import AFTERWARDS, GRADIENT_OF, RESULT
from harness.sweep.database import Op
from harness.sweep.internals import OP_DB_MODULE
from harness.sweep.results import Settings

_WIDTH = 110
#: The modules that a script may import from, and the names that it may need of each.
_STANDARD_NAMES = {"math": ("inf", "nan"), "uuid": ("uuid4",)}
_TORCH_NAMES = {
    "torch.distributed.tensor": (
        "DeviceMesh",
        "DTensor",
        "Partial",
        "Replicate",
        "Shard",
        "distribute_tensor",
    ),
    "torch.distributed.tensor.placement_types": ("_StridedShard",),
    OP_DB_MODULE: ("op_db",),
    "torch.utils._pytree": ("tree_leaves",),
}
_STRIDED = """
def strided(tensor, strides):
    return torch.empty_strided(tensor.shape, strides, dtype=tensor.dtype).copy_(tensor)
"""
_COTANGENT = """
def cotangent(output):
    whole = ((torch.arange(output.numel()) * 37 % 101 - 40.5) / 32).view(output.shape)
    whole = (whole * (1 + 0.5j) if output.is_complex() else whole).to(output.dtype)
    if not isinstance(output, DTensor):
        return whole
    return distribute_tensor(whole, mesh, {placements}, src_data_rank=None)
"""
_ASSERTIONS = {
    "missing": "assert (actual is None) == (expected is None)",
    "shape": """
assert actual.shape == expected.shape, actual.shape
stated = [None] * mesh.size()
torch.distributed.all_gather_object(stated, actual.placements)
assert len(set(stated)) == 1, stated
placements = [Replicate() if one.is_partial() else one for one in actual.placements]
due = distribute_tensor(expected.detach(), mesh, placements, src_data_rank=None).to_local().shape
assert actual.to_local().shape == due, (actual.to_local().shape, due)
assert actual.full_tensor().shape == expected.shape
""",
    "dtype": "assert actual.dtype == actual.to_local().dtype == expected.dtype, actual.to_local().dtype",
    "values": """
whole = actual.full_tensor() if isinstance(actual, DTensor) else actual
torch.testing.assert_close(whole, expected, rtol=0, atol={atol:.3g}, equal_nan=True)
""",
    "strides": """
def order(tensor):
    dims = [dim for dim, size in enumerate(expected.shape) if size > 1 and expected.stride(dim)]
    return sorted(dims, key=tensor.stride)


assert order(actual) == order(expected), (actual.stride(), expected.stride())
assert order(actual.to_local()) == order(actual), (actual.to_local().stride(), actual.stride())
""",
}


def file_name(op: str, settings: Settings, number: str) -> str:
    """Return the name of one of an op's reproducers."""
    return f"{op}-{'compiled-' if settings.compiler else ''}{number}.py"


def reproducer(name: str, op: Op, call: Call, case: Case, verdict: Verdict, compiler: str | None) -> str:
    """Return the text of the script, which will be saved as `name`."""
    names = [f"x{number}" for number in range(len(call.tensors))]
    ranks = torch.arange(prod(case.mesh)).view(case.mesh).tolist()
    blocks = [f'mesh = DeviceMesh("cpu", {ranks})\nrank = mesh.get_rank()\nop = {_function(op, call)}']
    inputs = [_input(call, case, number) for number in range(len(names))]
    blocks += [_STRIDED] if any("strided(" in text for text in inputs) else []
    if call.form == GRADIENT:
        alike = "[Replicate() if one.is_partial() else one for one in output.placements]"
        blocks.append(_COTANGENT.format(placements=alike if case.shards_cotangents else "None"))
    blocks.append(_run(call, verdict, names))
    function = "op"
    if compiler:
        inputs.append("torch.compiler.config.cache_key_tag = uuid4().hex  # no rank may load another's code")
        function = f"torch.compile(lambda *args, **kwargs: op(*args, **kwargs), backend={compiler!r})"
    placed = ", ".join(f"d{number}" for number in range(len(names)))
    inputs.append(f"expected = run(op, {', '.join(names)})\nactual = run({function}, {placed})")
    blocks.append("\n\n".join(inputs))
    if verdict.status == WRONG:
        atol = max(verdict.allowed, verdict.error / 2 if isfinite(verdict.error) else 1)
        blocks.append(_ASSERTIONS[verdict.kind].format(atol=atol))
    body = "\n\n\n".join(block.strip() for block in blocks)
    imports = [*_imports(_STANDARD_NAMES, body), "import torch", *_imports(_TORCH_NAMES, body)]
    summary = f"{op.name} on torch {torch.__version__}: {headline(verdict)}: {verdict.detail.splitlines()[0]}"
    comments = [f"torchrun --nproc-per-node {prod(case.mesh)} {name}", *textwrap.wrap(summary, _WIDTH - 2)]
    return "\n".join([*(f"# {line}" for line in comments), *imports, "", body, ""])


def _imports(offered: dict[str, tuple[str, ...]], body: str) -> list[str]:
    words = set(re.findall(r"\w+", body))
    used = {module: [name for name in names if name in words] for module, names in offered.items()}
    return [f"from {module} import {', '.join(names)}" for module, names in used.items() if names]


def _function(op: Op, call: Call) -> str:
    name = op.info.name + "_" * (call.form == IN_PLACE)
    for path in (name, f"Tensor.{name}"):
        with suppress(AttributeError):
            if attrgetter(path)(torch) is call.function:
                return f"torch.{path}"
    attribute = "inplace_variant" if call.form == IN_PLACE else "op"
    return f"next(info.{attribute} for info in op_db if info.full_name == {op.name!r})"


def _run(call: Call, verdict: Verdict, names: list[str]) -> str:
    wrt = [name for number, name in enumerate(names) if number in call.differentiated]
    lines = [f"{name}.requires_grad_()" for name in wrt]
    lines += [_invocation(call.earlier, names)] if call.earlier else []
    lines.append(f"result = {_invocation(call, names)}")
    variables = dict(zip(call.names, names, strict=True))
    if wrt:
        lines += [
            "outputs = [one for one in tree_leaves(result) if torch.is_tensor(one) and one.requires_grad]",
            "cotangents = [cotangent(one) for one in outputs]",
            f"gradients = torch.autograd.grad(outputs, [{', '.join(wrt)}], cotangents, allow_unused=True)",
        ]
    if verdict.subject == "gradient":
        lines.append(f"return gradients[{wrt.index(variables[verdict.label.removeprefix(GRADIENT_OF)])}]")
    elif verdict.subject == "argument":
        lines.append(f"return {variables[verdict.label.removesuffix(AFTERWARDS)]}")
    else:
        lines.append(f"return {verdict.label if verdict.subject else RESULT}")
    return "\n    ".join([f"def run(op, {', '.join(names)}):", *lines])


def _invocation(call: Call, names: list[str]) -> str:
    args, kwargs = call.arguments([_Source(name) for name in names])
    arguments = [*map(_literal, args), *(f"{name}={_literal(value)}" for name, value in kwargs.items())]
    return f"op({', '.join(arguments)})"


def _input(call: Call, case: Case, number: int) -> str:
    whole, placements = case.laid_out(call, number, call.tensors[number]), case.placements[number]
    lines = [_wrapped(f"x{number} = {_tensor(whole)}")]
    if whole.is_contiguous() and not any(one.is_partial or one.split_factor > 1 for one in placements):
        placed = f"distribute_tensor(x{number}.clone(), mesh, {listed(placements)}, src_data_rank=None)"
    else:
        pieces = [case.laid_out(call, number, piece) for piece in cut(whole, placements, case.mesh)]
        lines += ["local = [", *(_wrapped(f"    {_tensor(piece)},") for piece in pieces), "][rank]"]
        form = f"shape=x{number}.shape, stride={whole.stride()}"
        placed = f"DTensor.from_local(local, mesh, {listed(placements)}, {form})"
    return "\n".join([*lines, f"d{number} = {placed}"])


def _tensor(tensor: torch.Tensor) -> str:
    dtype = "" if tensor.dtype == torch.float32 else f", dtype={tensor.dtype}"
    values = tensor.tolist()
    if tensor.dtype == torch.float32:  # with no more digits than it takes to name each
        values = tensor.numpy().astype(str).astype(float).tolist()
    text = f"torch.tensor({_literal(values)}{dtype})"
    text = text if tensor.numel() else f"torch.empty({tuple(tensor.shape)}{dtype})"
    return text if tensor.is_contiguous() else f"strided({text}, {tensor.stride()})"


def _wrapped(line: str) -> str:
    return textwrap.fill(
        line, _WIDTH, subsequent_indent=" " * 8, break_long_words=False, break_on_hyphens=False
    )


class _Source(str):
    """This is text that stands in a script as it is."""


def _literal(value: Any) -> str:
    if isinstance(value, _Source):
        return value
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, tuple):
        return f"({', '.join(map(_literal, value))}{',' * (len(value) == 1)})"
    if isinstance(value, complex):
        return f"complex({float(value.real)!r}, {float(value.imag)!r})"
    if isinstance(value, torch.device):
        return repr(str(value))
    return repr(value.item() if isinstance(value, numpy.generic) else value)
