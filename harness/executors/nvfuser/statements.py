"""The statements of a host program, read from the `host_ir` dump. Tensors and scalars stand as their text.

    FOR i7 from 0 to 3:
      SetCurrentStream(Stream i7)
      T4_l_float[...] = ShardByStream(T0_g_float[...], stream_index=i7)
      Communication 25 (type=Allreduce, team=(0 1), input=T4_l_float[...], output=..., backend=NCCL)
      Wait(Communication 25)

A statement of any other form raises ValueError, which `dump.reading` reports with nvFuser's version.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from harness.executors.nvfuser.domains import TENSOR, ids_in
from harness.layout.collective import KINDS, ROOTED_KINDS


@dataclass
class Loop:
    """A loop runs its body for each `index` from `start` up to `stop`."""

    index: str
    start: str
    stop: str
    body: list["Statement"] = field(default_factory=list)


@dataclass
class Branch:
    """A branch runs `body` if its condition holds, and `otherwise` if not."""

    condition: str
    body: list["Statement"] = field(default_factory=list)
    otherwise: list["Statement"] = field(default_factory=list)


@dataclass(frozen=True)
class Slice:
    """A slice binds `view` to one part of `source`, whose memory it shares."""

    view: str
    source: str
    index: str
    #: The number of the `IterDomain` that it selects from. None for a chunk of the view's streamed dim.
    axis: int | None = None
    #: How many chunks there are.
    count: str = ""


@dataclass(frozen=True)
class Assignment:
    """An assignment is an op that runs by itself, with the text on each side of its equals sign."""

    left: str
    right: str


@dataclass(frozen=True)
class Kernel:
    """A kernel is several ops that are fused, so that only their inputs and outputs are in memory."""

    inputs: Sequence[str]
    outputs: Sequence[str]


@dataclass(frozen=True)
class Communication:
    """A communication posts a collective, and doesn't wait for it."""

    handle: str
    kind: str
    team: tuple[int, ...]
    #: A place in `team`.
    root: str | None
    source: str
    result: str


@dataclass(frozen=True)
class Transfer:
    """A transfer posts a send or a receive, and doesn't wait for it."""

    handle: str
    is_send: bool
    buffer: str
    peer: str
    backend: str


@dataclass(frozen=True)
class Command:
    """A command has at most one argument: a tensor, a stream, or the handle of a communication."""

    name: str
    argument: str = ""


Statement = Loop | Branch | Slice | Assignment | Kernel | Communication | Transfer | Command

_KINDS = {kind.replace("_", ""): kind for kind in KINDS}
_COMMANDS = {
    "Allocate": r"(T\d+)_.* = ALLOCATE\(.*",
    "Deallocate": r"Deallocate \{ (T\d+)_.*",
    "GetCurrentStream": r"Stream (\S+) = GetCurrentStream\(\)",
    "SetCurrentStream": r"SetCurrentStream\(Stream (.*)\)",
    "Synchronize": r"Synchronize\(Stream (.*)\)",
    "StartCoalescing": r"StartCoalescing()",
    "EndCoalescing": r"EndCoalescing (\d+)",
    "Wait": r"Wait\(Communication (\d+)\)",
    "ShareMemHandles": r"ShareMemHandles\(().*",
}
_COMMUNICATION = (
    r"Communication (\d+) \(type=(\w+), team=\(([\d ]+)\)(?:, root=(.*?))?, "
    r"input=(T\d+)_.*, output=(T\d+)_.*"
)
_TRANSFER = r"P2PCommunication (\d+) \(type=(send|recv), buffer=(T\d+)_.*, peer=(.*), backend=(\w+)\)"


def read_statements(text: str) -> list[Statement]:
    """Read the lines under a host program's heading. Their indentation gives the nesting."""
    program: list[Statement] = []
    scopes = [(-1, program)]
    for depth, line in _joined(text):
        while depth <= scopes[-1][0]:
            scopes.pop()
        body = scopes[-1][1]
        if line == "ELSE:":
            if not isinstance(branch := body[-1], Branch):
                raise ValueError("an ELSE follows no IF")
            scopes.append((depth, branch.otherwise))
        elif not re.match(r"[a-z]+\d+ = ", line):  # A scalar is worked out wherever it is used.
            body.append(statement := _statement(line))
            if isinstance(statement, Loop | Branch):
                scopes.append((depth, statement.body))
    return program


def flattened(statements: Sequence[Statement]) -> Iterator[Statement]:
    """Yield every statement once, with those in loops and in both arms of a branch."""
    for statement in statements:
        yield statement
        if isinstance(statement, Loop | Branch):
            yield from flattened(statement.body)
        if isinstance(statement, Branch):
            yield from flattened(statement.otherwise)


def names_in(text: str) -> list[str]:
    """Return the names of the tensors that are printed in `text`."""
    return [name for name, _ in TENSOR.findall(text)]


def _joined(text: str) -> Iterator[tuple[int, str]]:
    """Each statement's indentation, and its text on one line."""
    depth, statement = 0, ""
    for line in filter(str.strip, text.splitlines()):
        is_open = statement.endswith((",", "{")) or statement.count("(") > statement.count(")")
        # nvFuser leaves that one statement's parenthesis open.
        if (is_open and not statement.startswith("ShareMemHandles")) or not re.match(r" *[A-Za-z(]", line):
            statement += " " + line.strip()
        else:
            yield from [(depth, statement)] * bool(statement)
            depth, statement = len(line) - len(line.lstrip()), line.strip()
    yield from [(depth, statement)] * bool(statement)


def _statement(line: str) -> Statement:
    for name, pattern in _COMMANDS.items():
        if found := re.fullmatch(pattern, line):
            return Command(name, found[1])
    if found := re.fullmatch(r"FOR (\w+) from (.*) to (.*):", line):
        return Loop(found[1], found[2], found[3])
    if found := re.fullmatch(r"FOR (\w+) in (.*):", line):
        return Loop(found[1], "0", ids_in(found[2])[0].extent)
    if found := re.fullmatch(r"IF Manual (.*):", line):
        return Branch(found[1])
    if found := re.fullmatch(r"(T\d+)_(.*) = ShardByStream\((T\d+)_.*, stream_index ?= ?(.*)\)", line):
        (count,) = re.findall(r"[Ss]treamIdx\d+\{(.*?)\}", found[2])
        return Slice(found[1], found[3], found[4], count=count)
    if found := re.fullmatch(r"(T\d+)_.* = HirAliasSelect\( (T\d+)_.*, axis = (.*), index = (.*) \)", line):
        return Slice(found[1], found[2], found[4], axis=ids_in(found[3])[0].number)
    if found := re.fullmatch(r"(?:PostOnStream |LaunchKernel)\(.*Inputs: ?(.*)Outputs: ?(.*)", line):
        return Kernel(names_in(found[1]), names_in(found[2]))
    if found := re.fullmatch(_TRANSFER, line):
        return Transfer(found[1], found[2] == "send", *found.group(3, 4, 5))
    if found := re.fullmatch(_COMMUNICATION, line):
        kind, root = _KINDS[found[2].lower()], found[4]
        if (root is None) == (kind in ROOTED_KINDS):
            raise ValueError(f"a {kind} with root {root}")
        return Communication(found[1], kind, tuple(map(int, found[3].split())), root, found[5], found[6])
    left, equals, right = line.partition(" = ")
    if equals and TENSOR.match(left.lstrip("( ")):
        return Assignment(left, right)
    raise ValueError(f"{line[:80]!r} is a statement of an unknown form")
