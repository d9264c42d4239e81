"""Pencil FFTs and halo exchanges. No shape is a cube, since cubes and square meshes hide swapped axes."""

from collections.abc import Callable
from functools import partial

import torch

from harness.fusion.builder import Fusion
from harness.fusion.graph import Node
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case

_AXES = ("p", "q")
MESHES = {
    **{f"{p}x{q}": DeviceMesh.of_shape((p, q), _AXES) for p, q in ((1, 4), (4, 1), (2, 2), (2, 3), (2, 4))},
    "2x2-permuted": DeviceMesh([[2, 0], [3, 1]], _AXES),
    "2x3-permuted": DeviceMesh([[4, 0, 3], [1, 5, 2]], _AXES),
}
_FIELD, _SPECTRUM = ("p", "q", None), (None, "p", "q")
#: Every mesh above cuts `_EVEN` evenly, and none does `_PRIME`. `_TINY` leaves ranks empty.
_EVEN, _PRIME, _TINY = (8, 12, 24), (7, 11, 13), (3, 1, 2)


def _fft(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    return [f.fft3d(f.input(_EVEN, mesh=mesh, spec=_FIELD, dtype=torch.complex64))]


def _fft_prime(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    x = f.input(_PRIME, mesh=mesh, spec=_FIELD, dtype=torch.complex128, allocation=(2, 0, 1))
    return [f.fft3d(x, norm="ortho", allocation=(0, 1, 2))]


def _ifft_prime(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    return [f.ifft3d(f.input(_PRIME, mesh=mesh, spec=_SPECTRUM, dtype=torch.complex64, allocation=(1, 2, 0)))]


def _rfft(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    spectrum = f.rfft3d(f.input(_EVEN, mesh=mesh, spec=_FIELD), norm="forward")
    return [spectrum, *f.rfftfreq3d(spectrum, d=(0.5, 1.0, 3.0))]


def _irfft_odd(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    return [f.irfft3d(f.input((5, 9, 6), mesh=mesh, spec=_SPECTRUM, dtype=torch.complex128), n=11)]


def _round_trip_empty_shards(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    spectrum = f.fft3d(f.input(_TINY, mesh=mesh, spec=_FIELD, dtype=torch.complex64))
    return [spectrum, f.ifft3d(spectrum), *f.fftfreq3d(spectrum)]


def _fft_gradient(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    x = f.input(_PRIME, mesh=mesh, spec=_FIELD, dtype=torch.complex64)
    return [*f.grad(f.fft3d(x), x, f.input(_PRIME, mesh=mesh, spec=_SPECTRUM, dtype=torch.complex64))]


def _derivative_gradient(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    x, cotangent = (f.input((6, 9, 10), mesh=mesh, spec=_FIELD, dtype=torch.float64) for _ in range(2))
    spectrum = f.rfft3d(x)
    derivative = f.irfft3d(f.mul(spectrum, f.mul(f.rfftfreq3d(spectrum)[1], 1j)))
    return [derivative, *f.grad(derivative, x, cotangent)]


def _padded(mesh: DeviceMesh, short: int = 0) -> Shape:
    """Blocks of 7 × 8 × 3. With `short`, the last along each dim is that much less."""
    return 7 * mesh.shape[0] - short, 8 * mesh.shape[1] - short, 3


def _halo_periodic(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    return [f.halo_exchange(f.input(_padded(mesh), mesh=mesh, spec=_FIELD), (1, 2), (True, True))]


def _halo_walls_uneven(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    x = f.input(_padded(mesh, 1), mesh=mesh, spec=_FIELD, dtype=torch.int32, allocation=(1, 2, 0))
    return [f.halo_exchange(x, (2, 1), (False, True)), f.halo_exchange(x, (0, 2), (True, False))]


def _halo_gradient(f: Fusion, mesh: DeviceMesh) -> list[Node]:
    x, cotangent = (f.input(_padded(mesh, 1), mesh=mesh, spec=_FIELD) for _ in range(2))
    return [*f.grad(f.halo_exchange(x, (2, 1), (True, False)), x, cotangent)]


Scenario = Callable[[Fusion, DeviceMesh], list[Node]]
_SCENARIOS: dict[str, Scenario] = {
    "fft": _fft,
    "fft-prime": _fft_prime,
    "ifft-prime": _ifft_prime,
    "rfft": _rfft,
    "irfft-odd": _irfft_odd,
    "round-trip-empty-shards": _round_trip_empty_shards,
    "fft-gradient": _fft_gradient,
    "derivative-gradient": _derivative_gradient,
    "halo-periodic": _halo_periodic,
    "halo-walls-uneven": _halo_walls_uneven,
    "halo-gradient": _halo_gradient,
}


def _build(scenario: Scenario, mesh: DeviceMesh) -> Fusion:
    f = Fusion()
    for t in scenario(f, mesh):
        f.output(t)
    return f


def cases(wide: bool | None = None) -> list[Case]:
    """Return all cases, or with `wide` just those that do, or don't, need more than 4 ranks."""
    return [
        Case(f"{name}-{grid}", partial(_build, scenario, mesh))
        for grid, mesh in MESHES.items()
        if wide in (None, mesh.size > 4)
        for name, scenario in _SCENARIOS.items()
    ]
