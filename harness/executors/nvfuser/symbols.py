"""Calling and replacing C++ functions of nvFuser's library, on the builds whose layout we have checked.

A symbol's name fixes its arguments, but not its result or the layout of any object. On another build a call
could corrupt memory, so there the harness reads only what `NVFUSER_DUMP` prints.
"""

import ctypes
import os
import platform
import struct
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from harness.errors import ExecutorError, UsageError
from harness.executors.nvfuser.install import installed_version, is_from_wheel

SYMBOLS_VARIABLE = "FUSION_HARNESS_NVFUSER_SYMBOLS"
_KNOWN_BUILDS = {("0.2.36+git7e04d26", "x86_64")}
#: One symbol of each library whose calls are replaced: nvFuser's core, and torch's `c10_cuda`.
_CALLERS = ("_ZN7nvfuser5debugEv", "_ZN3c104cuda14ExchangeDeviceEa")
_RELOCATIONS, _JUMP_SLOT = 4, 7
#: The callbacks that the library now points to, which must outlive every call.
_replacements: list[Any] = []


def are_usable() -> bool:
    """Return whether the harness may use the C++ symbols of the installed nvFuser."""
    choice = os.environ.get(SYMBOLS_VARIABLE, "").strip()
    if choice not in ("", "0"):
        raise UsageError(f"{SYMBOLS_VARIABLE} can only be 0, which turns them off, and not {choice!r}")
    return not choice and (installed_version(), platform.machine()) in _KNOWN_BUILDS and is_from_wheel()


def function(symbol: str) -> Callable[..., ctypes.c_void_p]:
    """Return an exported function that takes pointers or integers, and returns at most a pointer."""
    try:
        exported = _library()[symbol]
    except AttributeError:
        raise _missing(symbol) from None
    exported.restype = ctypes.c_void_p
    return lambda *arguments: ctypes.c_void_p(exported(*arguments))


def text_of(symbol: str, instance: ctypes.c_void_p) -> str:
    """Call a printing method of an IR node, which returns a `std::string`."""
    string = (ctypes.c_char_p * 4)()  # It is built at the first argument, and starts with its characters.
    function(symbol)(string, instance, 0)
    return (string[0] or b"").decode()


def replace(symbol: str, replacement: Callable[[int, int], int | None]) -> None:
    """Make nvFuser, and torch's device guard, call `replacement` wherever they would call `symbol`.

    It gets the first two arguments. This can't be undone, so it is for a child process that is then thrown
    away. nvFuser's bindings hold the GIL, so only the calling thread may reach a replacement.
    """
    slots = [slot for caller in _CALLERS if (slot := _jump_slots(caller).get(symbol))]
    if not slots:
        raise _missing(symbol)
    callback = ctypes.PYFUNCTYPE(*[ctypes.c_void_p] * 3)(replacement)
    _replacements.append(callback)
    for slot in slots:
        ctypes.c_void_p.from_address(slot).value = ctypes.cast(callback, ctypes.c_void_p).value


def _library() -> ctypes.CDLL:
    assert are_usable(), "the caller must take the way through NVFUSER_DUMP"
    import nvfuser_direct as nvfuser

    return ctypes.CDLL(nvfuser._C_DIRECT.__file__)


def _missing(symbol: str) -> ExecutorError:
    return ExecutorError(
        f"nvFuser {installed_version()} doesn't have the symbol {symbol}, as 0.2.36 does; "
        f"set {SYMBOLS_VARIABLE}=0"
    )


class _LoadedObject(ctypes.Structure):
    """`Dl_info`."""

    _fields_ = (("path", ctypes.c_char_p), ("base", ctypes.c_void_p), ("symbol", ctypes.c_void_p * 2))


@cache
def _jump_slots(caller: str) -> dict[str, int]:
    """Symbol → the address of the pointer through which the library that defines `caller` calls it."""
    loaded = _LoadedObject()
    ctypes.CDLL(None).dladdr(_library()[caller], ctypes.byref(loaded))
    with Path(os.fsdecode(loaded.path)).open("rb") as elf:

        def read(offset: int, size: int) -> bytes:
            return os.pread(elf.fileno(), size, offset)

        start, size, count = struct.unpack("<40xQ10xHH2x", read(0, 64))
        # Each is a type, an offset, a size, and the index of a related section.
        sections = list(struct.iter_unpack("<4xI16xQQI20x", read(start, size * count)))
        slots = {}
        for kind, offset, size, related in sections:
            if kind == _RELOCATIONS:
                table = read(*sections[related][1:3])
                names = read(*sections[sections[related][3]][1:3])
                for address, how, index in struct.iter_unpack("<QII8x", read(offset, size)):
                    if how == _JUMP_SLOT:
                        (name,) = struct.unpack_from("<I", table, index * 24)
                        slots[names[name : names.index(0, name)].decode()] = loaded.base + address
    return slots
