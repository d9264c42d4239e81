"""Reading nvFuser's debug dumps. They are no stable API, so anything unexpected is an error."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from harness.errors import ExecutorError
from harness.executors.nvfuser.domains import TENSOR, Domains
from harness.executors.nvfuser.install import installed_version
from harness.executors.nvfuser.program import Expr, Program, Tensor
from harness.layout.box import Shape
from harness.layout.collective import KINDS, Collective

_FUSION = re.compile(
    r"^Inputs:\n(?P<inputs>.*?)^Outputs:\n(?P<outputs>.*?)^%kernel(?:_math)? \{\n(?P<math>.*?)"
    r"^TransformPrinter ?: *\n(?P<transforms>.*?)^\} // %kernel",
    re.DOTALL | re.MULTILINE,
)
_COMMUNICATION = re.compile(
    r"Communication \d+ \(type=(?P<kind>\w+), team=\((?P<team>[\d ]+)\)(?:, root=(?P<root>\d+))?, "
    r"input=T\d+_.*, output=(?P<output>T\d+)_"
)
_KINDS = {kind.replace("_", ""): kind for kind in KINDS}
_ROOTLESS = ("allgather", "allreduce", "reduce_scatter", "alltoall")


class Posted(NamedTuple):
    """One collective of a host program."""

    #: The name of the tensor that it writes.
    result: str
    collective: Collective


@contextlib.contextmanager
def reading(text: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError) as error:
        shown = "".join(f"\n  | {line[:160]}" for line in text.strip().splitlines()[:12]) or " nothing"
        raise ExecutorError(
            f"can't read the plan of nvFuser {installed_version()} ({type(error).__name__}: {error}), so "
            f"nothing was checked; the reader is written for 0.2.36. It printed{shown}"
        ) from error


def read_program(text: str, input_shapes: Sequence[Shape | None]) -> Program:
    """`input_shapes` are those of the whole tensors, and give symbolic extents their values."""
    with reading(text):
        parts = _FUSION.search(text)
        if parts is None:
            raise ValueError("no fusion in it")
        blocks = re.split(r"\n(?=\S)", parts["transforms"].strip())
        domains = {found.name: found for found in map(Domains, blocks)}
        inputs, outputs = _names(parts["inputs"]), _names(parts["outputs"])
        known = {
            axis.extent.rpartition(" ex ")[2]: extent
            for name, shape in zip(inputs, input_shapes, strict=True)
            if name in domains and shape is not None
            for axis, extent in zip(domains[name].logical, shape, strict=True)
        }
        tensors = {name: found.tensor(known) for name, found in domains.items()}
        exprs = list(_exprs(parts["math"], tensors))
        if unmade := set(tensors) - {*inputs, *[expr.result.name for expr in exprs]}:
            raise ValueError(f"no expression makes {min(unmade)}")
        # nvFuser prints no domains for an input that nothing uses.
        return Program([tensors.get(name) for name in inputs], [tensors[n] for n in outputs], exprs, tensors)


def read_collectives(text: str, ranks: Mapping[int, int]) -> list[Posted]:
    """The collectives of one host program. `ranks` maps the ranks that nvFuser was told to the real ones."""
    with reading(text):
        if "%HostIrContainer {" not in text or "} // %HostIrContainer" not in text:
            raise ValueError("no host program in it")
        posted = []
        for line in re.findall(r"^.*\b(?:type|team)=.*$", text, re.MULTILINE):
            found = _COMMUNICATION.search(line)
            if found is None:
                raise ValueError(f"{line.strip()[:80]!r} is a collective of an unknown form")
            kind = _KINDS[found["kind"].lower()]
            team = tuple([ranks.get(rank, rank) for rank in map(int, found["team"].split())])
            if (found["root"] is None) != (kind in _ROOTLESS):
                raise ValueError(f"a {kind} with root {found['root']}")
            root = None if found["root"] is None else team[int(found["root"])]
            posted.append(Posted(found["output"], Collective(kind, team, root)))
        if len(posted) != len(re.findall(r"^ *Wait\(", text, re.MULTILINE)):
            raise ValueError("its collectives and its waits don't pair up")
        return posted


def _names(text: str) -> list[str]:
    return [line.strip().partition("_")[0] for line in text.splitlines() if line.strip()]


def _exprs(math: str, tensors: Mapping[str, Tensor]) -> Iterator[Expr]:
    # A statement goes on over indented lines, and over the lines of its further results.
    for statement in re.split(r"(?<!,)\n(?=\S)", math.strip()):
        left, equals, right = statement.partition(" = ")
        if TENSOR.match(left) and not equals:
            raise ValueError(f"{statement[:80]!r} is no assignment")
        op = re.match(r"([A-Za-z_][\w.]*) ?\(", right)
        flags = re.search(r"flags = \{(.*?)\}", right)
        for result, _ in TENSOR.findall(left) if TENSOR.match(left) else ():
            yield Expr(
                op[1] if op else "",
                tensors[result],
                tuple([tensors[name] for name, _ in TENSOR.findall(right)]),
                tuple([flag == "true" for flag in re.findall("true|false", flags[1])]) if flags else (),
            )
