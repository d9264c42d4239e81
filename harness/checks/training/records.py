"""These records are what a rank tells rank 0 about its part in the parallel run."""

import io
import pickle
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import torch

from harness.checks.training.selection import Piece, Selection
from harness.checks.training.store import Blob


class Place(NamedTuple):
    """A place says where a local tensor lies in the whole one, as a DTensor or a layout states it."""

    whole_shape: tuple[int, ...]
    local_shape: tuple[int, ...]
    piece: Piece
    #: The ranks whose terms make up the value, and how. Empty unless the value is partial.
    team: tuple[int, ...] = ()
    reduction: str = "sum"


class Step(NamedTuple):
    """A step is what one call of an optimizer found in a local tensor, and made of it."""

    before: Blob
    gradient: Blob | None
    after: Blob
    #: The optimizer's class and the settings of the parameter's group, as text.
    options: dict[str, str]
    #: Whether the optimizer called torch.distributed during the step.
    communicates: bool


@dataclass
class Slot:
    """A slot is one tensor in a rank's optimizer. It may hold parts of many parameters."""

    name: str | None
    place: Place | None
    steps: list[Step] = field(default_factory=list)


class Value(NamedTuple):
    """A value is a buffer, or one thing that a function returned. What is no number is kept as text."""

    content: Blob | str
    place: Place | None = None
    #: False for a buffer that is a cache, or still as the first forward found it.
    is_state: bool = True


@dataclass
class Call:
    """A call holds some rows of a submodule's output, and of that output's gradient."""

    name: str
    #: Counts the outermost module calls of a step, so it tells microbatches apart.
    microbatch: int
    rows: Blob
    gradient: Blob | None = None


class Weights(NamedTuple):
    """These are some elements of a parameter, as a forward found them."""

    shape: tuple[int, ...]
    sample: Blob


@dataclass
class Pass:
    """A pass is all that happens on a rank before an optimizer step, or after the last."""

    calls: list[Call] = field(default_factory=list)
    weights: dict[str, Weights] = field(default_factory=dict)
    buffers: dict[str, Value] = field(default_factory=dict)
    microbatches: int = 0
    #: The modules whose dropout a checkpoint ran again without restoring the generator.
    redrawn: set[str] = field(default_factory=set)


@dataclass
class Record:
    """A record is everything that one rank saw. Its tensors are in the store."""

    slots: list[Slot] = field(default_factory=list)
    passes: list[Pass] = field(default_factory=lambda: [Pass()])
    returned: dict[str, Value] = field(default_factory=dict)
    #: By parameter name, from `layouts`.
    stated: dict[str, Place] = field(default_factory=dict)
    #: The weights that the model was left with, where the optimizer works on copies.
    final_weights: dict[str, Weights] = field(default_factory=dict)
    #: Mesh axis → the ranks that share it with this one.
    axes: dict[str, tuple[int, ...]] = field(default_factory=dict)
    #: The floating dtypes that the run was set up to compute or communicate in.
    dtypes: set[torch.dtype] = field(default_factory=set)
    had_dropout: bool = False

    @property
    def steps(self) -> int:
        return len(self.passes) - 1


def pack(value: Any) -> bytes:
    """Return records, blobs and plain data as a message."""
    return pickle.dumps(value)


def unpack(message: bytes) -> Any:
    """Return what `pack` was given."""
    return _Unpickler(io.BytesIO(message)).load()


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if module == "torch" and isinstance(dtype := getattr(torch, name, None), torch.dtype):
            return dtype
        known = (Blob, Selection, Piece, Place, Step, Slot, Value, Call, Weights, Pass, Record)
        return {kind.__name__: kind for kind in known}[name]
