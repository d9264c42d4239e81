"""Memory is in flight from an asynchronous call until its `wait()`. This module finds uses of it meanwhile.

gloo gets copies of the buffers, and the results are copied back in `wait()`. Until then the outputs hold a
poison. So what a program sees never depends on timing, and a write by any means shows at the end. The watcher
also tells `check_access` of each operator, which finds reads, and the line at fault.
"""

from collections.abc import Sequence
from typing import NamedTuple, NoReturn

import torch

from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.internals import Untracked, alias_of
from harness.torch_dist.calls.misuse import IN_FLIGHT, Row, misuse_on
from harness.torch_dist.calls.operators import Arguments, region_of
from harness.torch_dist.calls.regions import Region, overlap, region_at
from harness.torch_dist.calls.sites import Origin, current_site

__tracebackhide__ = True

#: As a float of two bytes or more, this is a NaN.
_POISON = -3
_INTEGERS = {1: torch.int8, 2: torch.int16, 4: torch.int32, 8: torch.int64}
_ADVICE = "Until wait() returns, the library may read a call's inputs and write its outputs at any moment."


class _Buffer(NamedTuple):
    alias: torch.Tensor
    region: Region
    storage_bytes: int
    is_written: bool
    copy: torch.Tensor | None


#: The flights whose memory the watcher guards.
watched: dict["Flight", None] = {}


class Flight:
    """A flight is the memory of one asynchronous call. With `is_copied`, the library gets copies of it."""

    def __init__(self, checker: Checker, arguments: Arguments, origin: Origin, *, is_copied: bool) -> None:
        self._checker, self._call, self._is_excused = checker, arguments.call, origin.is_excused
        self._buffers: list[_Buffer] = []
        self._copies: dict[int, torch.Tensor] = {}
        with Untracked():
            for is_written, tensors in ((False, arguments.read), (True, arguments.written)):
                for tensor in tensors:
                    if tensor.layout is torch.strided:
                        self._add(tensor, is_written, is_copied)
            for buffer in self._buffers:
                if buffer.is_written and is_copied:
                    _bits(buffer.alias).fill_(_POISON)
        if origin.is_raw and self._buffers:
            watched[self] = None

    def copy_of(self, tensor: torch.Tensor) -> torch.Tensor:
        """Return what the library gets in place of one of the call's tensors."""
        return self._copies.get(id(tensor), tensor)

    def check_access(self, region: Region, device: torch.device, verb: str, by: str) -> None:
        """Fail if this use of memory, where `verb` is `reads` or a change, must wait for the call."""
        for buffer in self._buffers:
            is_forbidden = buffer.is_written or verb != "reads"
            if is_forbidden and overlap(buffer.region, region) and buffer.alias.device == device:
                self._fail(verb, buffer, f"{verb} it in {by}")

    def land(self, *, is_checked: bool) -> None:
        """End the flight, and give the program its results. The library must be done with the copies."""
        watched.pop(self, None)
        buffers, self._buffers, self._copies = self._buffers, [], {}
        changes = []
        with Untracked():
            outputs = [buffer.region for buffer in buffers if buffer.is_written]
            intact = [buffer for buffer in buffers if _is_where_it_was(buffer)]
            if is_checked and not self._is_excused:
                changes = [("resizes or frees", buffer) for buffer in buffers if not _is_where_it_was(buffer)]
                changes += [("writes", buffer) for buffer in intact if _has_changed(buffer, outputs)]
            for buffer in intact:
                if buffer.is_written and buffer.copy is not None:
                    buffer.alias.copy_(buffer.copy)
        for verb, buffer in changes:
            self._fail(verb, buffer, "finds it changed when it waits")

    def _add(self, tensor: torch.Tensor, is_written: bool, is_copied: bool) -> None:
        alias = alias_of(tensor)
        copy = alias.clone() if is_copied else None
        self._buffers.append(
            _Buffer(alias, region_of(alias), alias.untyped_storage().nbytes(), is_written, copy)
        )
        if copy is not None and (is_written or id(tensor) not in self._copies):
            self._copies[id(tensor)] = copy

    def _fail(self, verb: str, buffer: _Buffer, what: str) -> NoReturn:
        rank, role = self._checker.rank, "an output" if buffer.is_written else "an input"
        headline = f"{verb} {role} of {self._call.name} before wait()"
        row = Row(rank, what, current_site())
        self._checker.fail(misuse_on(rank, IN_FLIGHT, headline, self._call, _ADVICE, row))


def check_access(tensors: Sequence[torch.Tensor], verb: str, by: str) -> None:
    """Fail if one of these plain tensors lies in memory that is in flight."""
    for tensor in tensors:
        region = region_of(tensor)
        for flight in list(watched):
            flight.check_access(region, tensor.device, verb, by)


def check_storage(storage: torch.UntypedStorage, verb: str, by: str) -> None:
    """Fail if any part of a storage is in flight."""
    for flight in list(watched):
        flight.check_access(
            region_at(storage.data_ptr(), 1, (storage.nbytes(),), (1,)), storage.device, verb, by
        )


def _bits(tensor: torch.Tensor) -> torch.Tensor:
    tensor = torch.view_as_real(tensor) if tensor.is_complex() else tensor
    return tensor.view(_INTEGERS[tensor.itemsize])


def _is_where_it_was(buffer: _Buffer) -> bool:
    is_same_size = buffer.alias.untyped_storage().nbytes() == buffer.storage_bytes
    return is_same_size and buffer.alias.data_ptr() == buffer.region.start


def _has_changed(buffer: _Buffer, outputs: Sequence[Region]) -> bool:
    if buffer.copy is None:
        return False
    if buffer.is_written:
        return bool(_bits(buffer.alias).ne(_POISON).any())
    is_poisoned = any(overlap(buffer.region, output) for output in outputs)
    return not is_poisoned and not torch.equal(_bits(buffer.alias), _bits(buffer.copy))
