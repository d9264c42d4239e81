"""Large CPU buffers that come straight from the kernel, and go back to it when they are freed.

Among an FFT's many small tiles, malloc would keep up to twice a rank's buffers resident. Huge pages make
fresh memory cheap: faulting it in 4 KiB at a time takes longer than filling it.
"""

import mmap
from contextlib import suppress

import torch

HUGE_PAGE = 2 << 20


def mapped(count: int, dtype: torch.dtype) -> torch.Tensor:
    """Return a flat tensor on freshly mapped pages. It keeps its mapping alive."""
    pages = mmap.mmap(-1, count * dtype.itemsize, flags=mmap.MAP_PRIVATE)
    with suppress(AttributeError, OSError):  # only advice, which not every system knows
        pages.madvise(mmap.MADV_HUGEPAGE)
    return torch.frombuffer(pages, dtype=dtype)
