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
_WHOLE_TENSOR = re.compile(TENSOR.pattern + r"(?:[^\[\]]|\[\d+\])*\](?: \(DeviceMesh[\d {}]*\))?")
#: A tensor, a scalar's name, a number, or a constant with its type, such as `double(-inf)`.
_TERM = r"(?:-?[\w.]+|(?:double|float|__half|__bfloat|std::complex<\w+>)\([^T]*?\)+)"
_OPERATOR = re.compile(
    rf"(?:[-~!]T|\([\w:<> ]+\)\(T\)|{_TERM}\s+(?:[-+*/%&|^<>]|[<>=!]=|&&|\|\||<<|>>) {_TERM});"
)


@contextlib.contextmanager
def reading(text: str) -> Iterator[None]:
    """Report whatever doesn't fit within the block as a dump that can't be read."""
    try:
        yield
    except (ValueError, LookupError) as error:
        shown = "".join(f"\n  | {line[:160]}" for line in text.strip().splitlines()[:12]) or " nothing"
        raise ExecutorError(
            f"can't read the plan of nvFuser {installed_version()} ({type(error).__name__}: {error}), so "
            f"nothing was checked; the reader is written for 0.2.36. It printed{shown}"
        ) from error


def read_program(text: str, input_shapes: Sequence[Sequence[int | None] | None]) -> Program:
    """Read a printed fusion. `input_shapes` are whole tensors', and give symbolic extents their values."""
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
        return Program(
            [*map(tensors.get, inputs)], [tensors[name] for name in outputs], exprs, tensors, known
        )


def _names(text: str) -> list[str]:
    return [line.strip().partition("_")[0] for line in text.splitlines() if line.strip()]


def read_exprs(math: str, tensors: Mapping[str, Tensor]) -> Iterator[Expr]:
    """Yield an expression for each tensor that the statements of `math` make."""
    # A statement goes on over indented lines, and over the lines of its further results.
    for statement in re.split(r"(?<!,)\n(?=\S)", math.strip()):
        left, equals, right = statement.partition(" = ")
        if TENSOR.match(left.lstrip("( ")):
            if not equals:
                raise ValueError(f"{statement[:80]!r} is no assignment")
            yield from read_assignment(left, right, tensors)


def read_assignment(left: str, right: str, tensors: Mapping[str, Tensor]) -> Iterator[Expr]:
    """Yield an expression for each tensor on the `left` of an equals sign."""
    bare = _WHOLE_TENSOR.sub("T", right).strip()
    call = re.match(r"([A-Za-z_][\w.:]*) ?\(", bare)
    # What is neither a call nor an operator keeps its text for a name, which no rule has.
    op = "" if _OPERATOR.fullmatch(bare) else call[1] if call else " ".join(bare.split())[:40]
    flags = re.search(r"flags = \{(.*?)\}", bare)
    attributes = dict(re.findall(r"(\w+) ?= ?(?:[a-z?][A-Za-z.]+(?=\d+\{))?([\w.-]+)", bare))
    for index, (result, _) in enumerate(TENSOR.findall(left)):
        yield Expr(
            op,
            tensors[result],
            tuple([tensors[name] for name, _ in TENSOR.findall(right)]),
            tuple([flag == "true" for flag in re.findall("true|false", flags[1])]) if flags else (),
            attributes,
            index,
        )
