"""This module names the things inside a returned value, and says where a rank's part of one belongs."""

import dataclasses
import numbers
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import nn
from torch.distributed.tensor import DTensor, Replicate

from harness import torch_internals
from harness.checks.training.records import Place, Value
from harness.checks.training.selection import Piece
from harness.checks.training.store import Blob, Store
from harness.checks.training.watching import Watcher, joined, local
from harness.errors import UsageError
from harness.layout.sharding import Sharding
from harness.torch_dist.placements import local_indices
from harness.validation.layouts import Layout, as_layout, indices_of

__tracebackhide__ = True


class Part(NamedTuple):
    """A part is a plain local tensor, and its place in the whole."""

    tensor: torch.Tensor
    place: Place


class Buffers:
    """This records buffers, apart from the unchanged ones of modules that never ran on this rank."""

    def __init__(self, store: Store, stated: Mapping[str, Place]) -> None:
        self._store, self._stated = store, stated
        self._first: dict[str, Blob] = {}

    def note_first(self, module: nn.Module, owner: str | None) -> None:
        for key, buffer, _ in torch_internals.own_buffers(module):
            if owner is not None and not buffer.is_meta:
                self._first[joined(owner, key)] = self._store.put(local(buffer))

    def values(self, watcher: Watcher) -> dict[str, Value]:
        found = {}
        for module, name, buffer, is_persistent in watcher.buffers():
            place = None if isinstance(buffer, DTensor) else self._stated.get(name)
            if value := value_of(self._store, Part(buffer, place) if place else buffer):
                is_state = is_persistent and value.content != self._first.get(name)
                if is_state or module in watcher.called:
                    found[name] = value._replace(is_state=is_state)
        return found


def leaves(value: Any, path: str = "") -> Iterator[tuple[str, Any]]:
    """Yield the tensors, numbers and strings in containers and dataclasses, each with its path."""
    if isinstance(value, torch.Tensor | np.ndarray | np.generic | numbers.Number | str):
        yield path, value
    elif isinstance(value, Mapping):
        for key, part in value.items():
            yield from leaves(part, f"{path}[{key!r}]")
    elif isinstance(value, tuple | list):
        for index, part in enumerate(value):
            yield from leaves(part, f"{path}[{index}]")
    elif dataclasses.is_dataclass(value) and not isinstance(value, type):
        for field in dataclasses.fields(value):
            yield from leaves(getattr(value, field.name, None), f"{path}.{field.name}")


def mapped(function: Callable[[str, torch.Tensor], Any], value: Any, path: str = "") -> Any:
    """Return a copy of `value` in which `function(path, tensor)` has replaced each tensor of `leaves`."""
    if isinstance(value, torch.Tensor):
        return function(path, value)
    if isinstance(value, Mapping):
        parts = {key: mapped(function, part, f"{path}[{key!r}]") for key, part in value.items()}
        return parts if type(value) is dict else _rebuilt_mapping(value, parts)
    if isinstance(value, tuple | list):
        items = [mapped(function, part, f"{path}[{index}]") for index, part in enumerate(value)]
        return type(value)(*items) if hasattr(value, "_fields") else type(value)(items)
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        value = copy(value)
        for field in dataclasses.fields(value):
            part = mapped(function, getattr(value, field.name, None), f"{path}.{field.name}")
            object.__setattr__(value, field.name, part)
    return value


def _rebuilt_mapping(original: Any, parts: dict[Any, Any]) -> Any:
    if not hasattr(original, "__setitem__"):
        return parts
    rebuilt = copy(original)
    for key, part in parts.items():
        rebuilt[key] = part
    return rebuilt


def as_tensor(leaf: Any) -> torch.Tensor | str:
    """Return a leaf as a local tensor, or as text if it is no number."""
    if isinstance(leaf, torch.Tensor):
        return local(leaf)
    array = np.array(leaf)
    return torch.from_numpy(array) if array.dtype.kind in "bifc" or array.dtype == np.uint8 else repr(leaf)


def value_of(store: Store, leaf: Any) -> Value | None:
    """Store a leaf or a `Part`. The ranks of a partial DTensor's mesh must call this together."""
    place = None
    if isinstance(leaf, Part):
        leaf, place = leaf
    elif isinstance(leaf, DTensor):
        leaf = reduced(leaf)
        if (place := place_of_dtensor(leaf)) is None:
            return None
    content = as_tensor(leaf)
    return Value(content if isinstance(content, str) else store.put(content), place)


def reduced(dtensor: DTensor) -> DTensor:
    """Return a DTensor with its pending reductions done."""
    wanted = tuple(Replicate() if one.is_partial() else one for one in dtensor.placements)
    with torch.no_grad():
        return dtensor if wanted == dtensor.placements else dtensor.redistribute(placements=wanted)


def place_of_dtensor(dtensor: DTensor) -> Place | None:
    """Return the place that a DTensor states for its local tensor, or None off the mesh."""
    indices = local_indices(dtensor)
    return None if indices is None else Place(tuple(dtensor.shape), tuple(indices.shape), Piece.of(indices))


def place_of(layout: Layout, shape: tuple[int, ...], rank: int) -> Place | None:
    """Return the place that a layout gives this rank, or None if it gives it nothing."""
    layout = layout.padded(len(shape)) if isinstance(layout, Sharding) else layout
    if (indices := indices_of(layout, shape, rank)) is None:
        return None
    place = Place(shape, tuple(indices.shape), Piece.of(indices))
    if isinstance(layout, Sharding) and layout.partial:
        if len(reductions := set(layout.partial.values())) > 1:
            raise UsageError(f"{layout} mixes reductions, which can't be checked in a module")
        team = next(team for team in layout.mesh.teams(layout.partial) if rank in team)
        return place._replace(team=team, reduction=reductions.pop())
    return place


def layouts_by_name(layouts: Any, names: list[str], argument: str) -> dict[str, Layout]:
    """Return the layout of each name that a key of `layouts` matches. A name beats a glob."""
    if not isinstance(layouts, Mapping | None):
        raise UsageError(f"{argument} maps names to layouts, but is a {type(layouts).__name__}")
    chosen: dict[str, Layout] = {}
    for key, layout in (layouts or {}).items():
        matched = [key] if key in names else [name for name in names if fnmatchcase(name, str(key))]
        if not matched:
            shown = ", ".join(names[:20]) + (f" and {len(names) - 20} more" if len(names) > 20 else "")
            raise UsageError(f"{argument} names {key!r}, but the tensors are {shown}")
        chosen |= {name: as_layout(layout) for name in matched if name == key or name not in chosen}
    return chosen
