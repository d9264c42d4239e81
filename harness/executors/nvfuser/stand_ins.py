"""Stand-ins that let nvFuser get as far as a host program with no GPU, and print all of it.

They run nothing, and change no decision but those of the kernel schedulers, which the audit doesn't judge.
Each lasts as long as the process, so they are for a fork that is then thrown away.
"""

import ctypes
import os
import struct
from collections.abc import Callable

from harness.executors.nvfuser import symbols

#: The offset of each field of CUDA 12's `cudaDeviceProp` that the schedulers read, and its value on an A100.
_PROPERTIES = {
    "sharedMemPerBlock": (296, 48 << 10),
    "regsPerBlock": (304, 65536),
    "warpSize": (308, 32),
    "maxThreadsPerBlock": (320, 1024),
    "maxThreadsDim[0]": (324, 1024),
    "maxThreadsDim[1]": (328, 1024),
    "maxThreadsDim[2]": (332, 64),
    "maxGridSize[0]": (336, 2**31 - 1),
    "maxGridSize[1]": (340, 65535),
    "maxGridSize[2]": (344, 65535),
    "major": (360, 8),
    "multiProcessorCount": (388, 108),
    "l2CacheSize": (616, 40 << 20),
    "maxThreadsPerMultiProcessor": (624, 2048),
    "sharedMemPerMultiprocessor": (640, 164 << 10),
    "regsPerMultiprocessor": (648, 65536),
    "sharedMemPerBlockOptin": (696, 163 << 10),
    "maxBlocksPerMultiProcessor": (712, 32),
    "reservedSharedMemPerBlock": (720, 1024),
}
_properties = ctypes.create_string_buffer(1032)
_COMPILE = (
    "_ZN7nvfuser14KernelExecutor7compileEPNS_6FusionERKNS_20KernelArgumentHolder"
    "ERKNS_12LaunchParamsENS_13CompileParamsENS_13SchedulerTypeE"
)
#: Where a `KernelExecutor` keeps its pointer to a `CompiledKernel`, and how large one is.
_COMPILED_KERNEL_OFFSET, _COMPILED_KERNEL_BYTES = 0x28, 0x150
_MOD = "_ZN7nvfuser3modEPNS_3ValES1_"


def answer_device_queries() -> None:
    """Tell nvFuser's segmenter and schedulers that device 0 is current, and is an A100."""
    for offset, value in _PROPERTIES.values():
        struct.pack_into("<i", _properties, offset, value)
    answers = {
        "_ZN2at4cuda26getCurrentDevicePropertiesEv": ctypes.addressof(_properties),
        "_ZN2at4cuda19getDevicePropertiesEa": ctypes.addressof(_properties),
        "_ZN2at4cuda9warp_sizeEv": 32,
        "_ZN3c104cuda14current_deviceEv": 0,
        "_ZN3c104cuda14ExchangeDeviceEa": 0,
        "_ZN3c104cuda14MaybeSetDeviceEa": 0,
    }
    for symbol, answer in answers.items():
        symbols.replace(symbol, _returning(answer))


def skip_kernel_compilation() -> None:
    """Give each kernel a placeholder of zeros, from which a host program copies only empty settings."""
    allocate = ctypes.CDLL(None).calloc
    allocate.restype = ctypes.c_void_p

    def compile_kernel(executor: int, _: int) -> None:
        ctypes.c_void_p.from_address(executor + _COMPILED_KERNEL_OFFSET).value = allocate(
            1, _COMPILED_KERNEL_BYTES
        )

    symbols.replace(_COMPILE, compile_kernel)
    symbols.replace("_ZN7nvfuser14CompiledKernelD1Ev", _returning(0))


def print_ring_indices() -> None:
    """Print each remainder that nvFuser defines from now on, as `i88 = ( ( rank + streamIdx ) % 4 )`.

    A ring's peers and slices are remainders, and a host program gives only their names.
    """

    def mod(left: int, right: int) -> int | None:
        value = symbols.function(_MOD)(ctypes.c_void_p(left), ctypes.c_void_p(right))
        name = symbols.text_of("_ZNK7nvfuser3Val8toStringB5cxx11Ei", value)
        definition = symbols.text_of("_ZNK7nvfuser3Val14toInlineStringB5cxx11Ei", value)
        os.write(1, f"{name} = {definition}\n".encode())
        return value.value

    symbols.replace(_MOD, mod)


def _returning(answer: int) -> Callable[[int, int], int]:
    return lambda *_: answer
