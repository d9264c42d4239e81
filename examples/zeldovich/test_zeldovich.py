"""The solver of zeldovich.py, held to what is known in closed form."""

import runpy
from math import pi
from pathlib import Path

import pytest
import torch

from harness import DeviceMesh, Fusion

solver = runpy.run_path(str(Path(__file__).with_name("zeldovich.py")))
SHAPE, CELL = (10, 12, 9), 0.5
pytestmark = [pytest.mark.mpi(min_size=4), pytest.mark.executors("native")]


def field_on(f, grid):
    mesh = DeviceMesh.of_shape(grid, ("p", "q"))
    return f.input(SHAPE, mesh=mesh, spec=solver["PENCILS"], dtype=torch.float64)


@pytest.mark.parametrize("grid", [(2, 2), (1, 4), (4, 1)], ids=str)
def test_two_plane_waves(multidevice, grid):
    """δ = a cos(k·q) has φ = -δ / k² and ψ = -a k sin(k·q) / k². A mean density moves nothing."""
    axes = [torch.arange(extent, dtype=torch.float64) * CELL for extent in SHAPE]
    q = torch.stack(torch.meshgrid(*axes, indexing="ij"), -1)
    density, potential, displacement = 0.7, 0, 0
    for a, periods in ((0.3, (1, -2, 3)), (0.5, (4, 1, 0))):
        k = 2 * pi * torch.tensor(periods, dtype=torch.float64) / (torch.tensor(SHAPE) * CELL)
        density += a * torch.cos(q @ k)
        potential -= a * torch.cos(q @ k) / (k @ k)
        displacement -= a * k * torch.sin(q @ k)[..., None] / (k @ k)

    f = Fusion()
    delta = field_on(f, grid)
    phi, psi = solver["zeldovich"](f, delta, CELL)
    for t in (phi, *psi, *f.grad(solver["energy"](f, psi), delta)):
        f.output(t)
    expected = [potential, *displacement.unbind(-1), -potential / potential.numel()]
    multidevice.execute_and_validate(f, [density], expected=expected, rtol=0, atol=1e-13)


def test_gaussian_field_and_a_gradient_back_to_its_noise(multidevice):
    f = Fusion()
    noise = field_on(f, (2, 2))
    _, psi = solver["zeldovich"](f, solver["gaussian_field"](f, noise, CELL, smoothing=0.4), CELL)
    for t in (*psi, *f.grad(solver["energy"](f, psi), noise)):
        f.output(t)
    multidevice.execute_and_validate(
        f, [torch.randn(SHAPE, generator=torch.Generator().manual_seed(0)).double()]
    )
