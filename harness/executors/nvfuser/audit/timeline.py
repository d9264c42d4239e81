"""Playing one rank's host program with its loops unrolled, to see what it posts and what it touches."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from harness.errors import NotAuditedError
from harness.executors.nvfuser.audit.memory import CALLER, Buffer, InFlight, Memory, View
from harness.executors.nvfuser.audit.remarks import Remark
from harness.executors.nvfuser.audit.rules import needed_dims
from harness.executors.nvfuser.audit.slices import Part, check_kernel_slices, check_slices, label_of
from harness.executors.nvfuser.dump import read_assignment
from harness.executors.nvfuser.extents import evaluate
from harness.executors.nvfuser.host import HostProgram, swapping
from harness.executors.nvfuser.program import UNKNOWN_COUNT, Program, Tensor
from harness.executors.nvfuser.statements import (
    Assignment,
    Branch,
    Command,
    Communication,
    Kernel,
    Loop,
    Slice,
    Statement,
    Transfer,
    names_in,
)
from harness.executors.protocol import Finding
from harness.layout.collective import Collective

#: The checks take time in the square of this.
MAX_ITERATIONS = 512


class Post(NamedTuple):
    """A post is one rank's share in a collective, or in a send and its receive."""

    collective: Collective
    #: What it sends and what it receives. None where it does no such thing.
    sent: Part | None
    received: Part | None
    #: The names of the whole tensors that a collective reads and writes. Empty for a send or a receive.
    names: tuple[str, ...]
    is_in_loop: bool


def play(host: HostProgram, program: Program, streams: int) -> tuple[list[list[Post]], list[Remark]]:
    """Return what a rank posts, as groups that are posted together, and what is wrong with it."""
    timeline = _Timeline(host, program, streams)
    timeline.run(host.statements)
    timeline.finish()
    return [group for group in timeline.groups if group], timeline.remarks


class _Timeline:
    def __init__(self, host: HostProgram, program: Program, streams: int) -> None:
        self.groups: list[list[Post]] = []
        self.remarks: list[Remark] = []
        self._host, self._program, self._rank = host, program, host.rank
        self._values = {**program.extents, "rank": host.rank, "numberOfStreams": streams}
        self._iteration: int | None = None
        self._memory = Memory(self._find_of)
        self._stream_names: dict[str, Hashable] = {}
        #: Handle → the streams of the communications that a wait for it ends.
        self._pending: dict[str, list[InFlight]] = {}
        self._is_coalescing = self._is_group_open = False
        self._bound: dict[str, View] = {}
        for tensor in filter(None, program.inputs):
            self._memory.write(self._view(tensor.name, tensor))

    def run(self, statements: Sequence[Statement]) -> None:
        for statement in statements:
            match statement:
                case Loop():
                    self._loop(statement)
                case Branch():
                    self.run(statement.body if self._value(statement.condition) else statement.otherwise)
                case Slice():
                    self._slice(statement)
                case Assignment():
                    self._assign(statement)
                case Kernel():
                    self._launch(statement)
                case Communication():
                    self._communicate(statement)
                case Transfer():
                    self._transfer(statement)
                case Command():
                    self._command(statement.name, statement.argument)

    def finish(self) -> None:
        if self._pending or self._is_coalescing:
            self._find("never-waited", "the program", "a communication is posted and never waited for")
        if self._memory.stream != CALLER:
            self._find(
                "stream-not-restored", "the program", "the program ends on another stream than it began on"
            )
        self._memory.stream = CALLER
        for tensor in filter(self._holds, self._host.outputs):
            part = self._memory.read(self._view(tensor.name), "returned")
            if part.slicing:
                self._find_of(tensor, "not-produced", "is returned, but its buffer holds only the last slice")

    def _loop(self, loop: Loop) -> None:
        indices = range(self._value(loop.start), self._value(loop.stop))
        if self._iteration is not None or len(indices) > MAX_ITERATIONS:
            raise NotAuditedError(f"stream loops can't be audited if nested or over {MAX_ITERATIONS} long")
        outside = dict(self._bound)
        for index in indices:
            self._bound, self._iteration, self._values[loop.index] = dict(outside), index, index
            self.run(loop.body)
        self._iteration = None

    def _slice(self, statement: Slice) -> None:
        buffer, part = self._view(statement.source)
        tensor = part.tensor
        if statement.axis is None:
            dim, count = self._chunked_dim(statement, tensor)
        else:
            dim = [one.id for one in tensor.dims].index(statement.axis)
            count = tensor.local_extent(tensor.dims[dim]) or UNKNOWN_COUNT
        extent = tensor.local_extent(tensor.dims[dim])
        if tensor.dims[dim].broadcast:
            self._bound[statement.view] = View(buffer, part)
            return
        if count == UNKNOWN_COUNT or part.slicing or extent is None or extent % count:
            raise NotAuditedError("a stream loop's slices are uneven, nested, or of an unknown extent")
        index = self._value(statement.index)
        if not 0 <= index < count:
            self._find_of(
                tensor, "wrong-slice", f"has {count} slices along dim {dim}, and one past them is taken"
            )
        self._bound[statement.view] = View(buffer, part.sliced(dim, index % count, count))

    def _chunked_dim(self, statement: Slice, tensor: Tensor) -> tuple[int, int]:
        """Which dim a `ShardByStream` cuts, which isn't printed, and into how many chunks."""
        count = self._value(statement.count)
        dims = {place for place, dim in enumerate(tensor.dims) if dim.streams}
        # A tensor with no stream axis is cut along the dim that runs with its consumer's.
        for expr in () if dims else self._program.exprs:
            for position, operand in enumerate(expr.operands):
                if operand.name == tensor.name:
                    needs = needed_dims(expr, position) or ()
                    dims |= {place for place, dim in enumerate(needs) if dim and dim.streams}
        if len(dims) != 1:
            raise NotAuditedError("it can't be told along which dim a stream loop slices a tensor")
        return dims.pop(), count

    def _assign(self, statement: Assignment) -> None:
        exprs = list(read_assignment(statement.left, statement.right, self._host.tensors))
        if self._holds(exprs[0].result):
            operands = [self._memory.read(self._view(name)) for name in names_in(statement.right)]
            for expr, name in zip(exprs, names_in(statement.left), strict=True):
                result = self._memory.write(self._view(name))
                self.remarks += check_slices(self._program, expr, operands, result)

    def _launch(self, kernel: Kernel) -> None:
        if any(self._holds(self._host.tensors[name]) for name in kernel.outputs):
            inputs = [self._memory.read(self._view(name)) for name in kernel.inputs]
            outputs = [self._memory.write(self._view(name)) for name in kernel.outputs]
            if reason := check_kernel_slices(self._program, inputs, outputs, self._iteration):
                raise NotAuditedError(reason)

    def _communicate(self, statement: Communication) -> None:
        team = tuple([swapping(self._rank).get(rank, rank) for rank in statement.team])
        root = None if statement.root is None else dict(enumerate(team))[self._value(statement.root)]
        stream = self._post(statement.handle, joins_group=self._is_coalescing)
        if self._rank not in team:
            return
        source, result = self._host.tensors[statement.source], self._host.tensors[statement.result]
        kind, is_root = statement.kind, self._rank == root
        sends = is_root if kind in ("broadcast", "scatter", "sendrecv") else self._holds(source)
        receives = is_root if kind in ("gather", "reduce") else self._holds(result)
        if kind == "sendrecv" and len(set(team)) > 1:
            receives = not is_root
        sent = self._memory.read(self._view(statement.source), "sent", stream) if sends else None
        received = self._memory.write(self._view(statement.result), stream) if receives else None
        names, is_in_loop = (source.name, result.name), self._iteration is not None
        self.groups[-1].append(Post(Collective(kind, team, root), sent, received, names, is_in_loop))

    def _transfer(self, statement: Transfer) -> None:
        # Over CUDA's shared memory nothing blocks until the wait, just as in a coalesced group.
        stream = self._post(statement.handle, joins_group=self._is_coalescing or statement.backend == "CUDA")
        peer = self._value(statement.peer)
        sent = self._memory.read(self._view(statement.buffer), "sent", stream) if statement.is_send else None
        received = None if statement.is_send else self._memory.write(self._view(statement.buffer), stream)
        team = (self._rank, peer) if statement.is_send else (peer, self._rank)
        self.groups[-1].append(Post(Collective("sendrecv", team, team[0]), sent, received, (), True))

    def _post(self, handle: str, joins_group: bool) -> InFlight:
        if not (joins_group and self._is_group_open):
            self.groups.append([])
        self._is_group_open = joins_group
        handle = "coalesced" if self._is_coalescing else handle
        if handle in self._pending and not self._is_coalescing:
            self._find("never-waited", "the program", "a communication is posted and never waited for")
            del self._pending[handle]
        stream = self._memory.post()
        self._pending.setdefault(handle, []).append(stream)
        return stream

    def _command(self, name: str, argument: str) -> None:
        match name:
            case "Allocate":
                self._view(argument)
            case "Deallocate":
                self._memory.free(self._view(argument))
            case "GetCurrentStream":
                self._stream_names[argument] = self._memory.stream
            case "SetCurrentStream":
                self._memory.stream = self._stream_of(argument)
            case "Synchronize":
                self._memory.wait_for(self._stream_of(argument))
            case "StartCoalescing":
                self._is_coalescing, self._is_group_open = True, False
            case "EndCoalescing":
                self._is_coalescing = self._is_group_open = False
                self._pending[argument] = self._pending.pop("coalesced", [])
            case "Wait":
                self._is_group_open = False
                if argument not in self._pending:
                    self._find(
                        "never-posted", "the program", "a communication is waited for and never posted"
                    )
                for stream in self._pending.pop(argument, ()):
                    self._memory.wait_for(stream)

    def _view(self, name: str, tensor: Tensor | None = None) -> View:
        """What a name is bound to. As in nvFuser, one that isn't bound yet is given a new buffer."""
        if name not in self._bound:
            tensor = tensor or self._host.tensors[name]
            is_one_slice = self._iteration is not None and tensor.is_allocated_by_stream
            part = Part.of(tensor, self._rank, self._iteration if is_one_slice else None)
            self._bound[name] = View(Buffer(), part)
        return self._bound[name]

    def _stream_of(self, text: str) -> Hashable:
        return self._stream_names[text] if text.startswith("0x") else self._value(text)

    def _value(self, text: str) -> int:
        value = evaluate(text if text in self._values else self._host.scalars.get(text, text), self._values)
        if value is None:
            raise NotAuditedError("a stream loop uses a count, an index or a peer that nvFuser doesn't print")
        return value

    def _holds(self, tensor: Tensor) -> bool:
        return tensor.mesh is None or self._rank in tensor.mesh

    def _find_of(self, tensor: Tensor, kind: str, problem: str) -> None:
        self._find(kind, label_of(self._program, tensor), f"{tensor.name} {problem}")

    def _find(self, kind: str, about: str, text: str) -> None:
        self.remarks.append(Finding(kind, about, text))
