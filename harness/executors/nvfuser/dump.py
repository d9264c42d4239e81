"""Reading nvFuser's debug dumps. They are no stable API, so anything unexpected is an error."""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence

from harness.errors import ExecutorError
from harness.executors.nvfuser.domains import TENSOR, Domains
from harness.executors.nvfuser.install import installed_version
from harness.executors.nvfuser.program import Expr, Program, Tensor

_FUSION = re.compile(
    r"^Inputs:\n(?P<inputs>.*?)^Outputs:\n(?P<outputs>.*?)^%kernel(?:_math)? \{\n(?P<math>.*?)"
    r"^TransformPrinter ?: *\n(?P<transforms>.*?)^\} // %kernel",
    re.DOTALL | re.MULTILINE,
)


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


def read_program(text: str, input_shapes: Sequence[Sequence[int | None] | None]) -> Program:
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
            if extent is not None
        }
        tensors = {name: found.tensor(known) for name, found in domains.items()}
        exprs = list(read_exprs(parts["math"], tensors))
        if unmade := set(tensors) - {*inputs, *[expr.result.name for expr in exprs]}:
            raise ValueError(f"no expression makes {min(unmade)}")
        # nvFuser prints no domains for an input that nothing uses.
        return Program([tensors.get(name) for name in inputs], [tensors[n] for n in outputs], exprs, tensors)


def _names(text: str) -> list[str]:
    return [line.strip().partition("_")[0] for line in text.splitlines() if line.strip()]


def read_exprs(math: str, tensors: Mapping[str, Tensor]) -> Iterator[Expr]:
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
