"""What the pencil calls must give, worked out on whole tensors. It shares no code with their compositions."""

from collections.abc import Callable, Sequence
from math import pi
from typing import Any

import torch

from harness.layout.box import Box

Spacing = float | Sequence[float]


def fft3d(t: torch.Tensor, norm: str | None = None) -> Any:
    """Return the FFT of a whole 3-D tensor."""
    return torch.fft.fftn(t.contiguous(), norm=norm)


def ifft3d(t: torch.Tensor, norm: str | None = None) -> Any:
    """Return the inverse FFT of a whole 3-D tensor."""
    return torch.fft.ifftn(t.contiguous(), norm=norm)


def rfft3d(t: torch.Tensor, norm: str | None = None) -> Any:
    """Return the half spectrum of a whole real 3-D tensor."""
    return torch.fft.rfftn(t.contiguous(), norm=norm)


def irfft3d(t: torch.Tensor, n: int | None = None, norm: str | None = None) -> Any:
    """Return the real field that has this half spectrum."""
    # This is `irfftn`, which on the CPU corrupts the heap for some shapes.
    return torch.fft.irfft(
        torch.fft.ifft(torch.fft.ifft(t, dim=0, norm=norm), dim=1, norm=norm), n, norm=norm
    )


def fftfreq3d(t: torch.Tensor, d: Spacing = 1.0) -> list[torch.Tensor]:
    """Return the wave numbers of a spectrum along each dim."""
    return _grids(torch.fft.fftfreq, t.shape, d)


def rfftfreq3d(t: torch.Tensor, n: int | None = None, d: Spacing = 1.0) -> list[torch.Tensor]:
    """Return the wave numbers of a half spectrum along each dim."""
    return _grids(torch.fft.rfftfreq, (*t.shape[:2], n or 2 * (t.shape[2] - 1)), d)


def _grids(along_z: Callable[..., torch.Tensor], shape: Sequence[int], d: Spacing) -> list[torch.Tensor]:
    steps = torch.tensor(d, dtype=torch.float64).expand(3).tolist()
    rules = (torch.fft.fftfreq, torch.fft.fftfreq, along_z)
    kx, ky, kz = (2 * pi * rules[dim](shape[dim], steps[dim], dtype=torch.float64) for dim in range(3))
    return [kx[:, None, None], ky[None, :, None], kz[None, None, :]]


def halo_exchange(blocks: Sequence[Box], t: torch.Tensor, extents: Any, periodic: Any = True) -> torch.Tensor:
    """Strip the padding, which leaves the domain itself, and look up each padded cell in that."""
    widths, wraps = (torch.tensor(pair).expand(2).tolist() for pair in (extents, periodic))
    for dim in (0, 1):
        width, spans = widths[dim], sorted({box[dim] for box in blocks})
        domain = [cell for start, stop in spans for cell in range(start + width, stop - width)]
        # Each block before it has added two halos to a cell's index, and its own block one.
        places = [
            cell - (2 * before + 1) * width for before, span in enumerate(spans) for cell in range(*span)
        ]
        t = t.index_select(dim, torch.tensor([domain[place % len(domain)] for place in places]).long())
        if not wraps[dim]:
            outside = [cell for cell, place in enumerate(places) if not 0 <= place < len(domain)]
            t = t.index_fill(dim, torch.tensor(outside).long(), 0)
    return t
