"""Our forward results beside those of the real jaxDecomp, on CPU devices."""

import jax
import jaxdecomp
import numpy as np
import pytest
import torch

from harness import DeviceMesh, Fusion
from harness.executors.jax.arrays import named_sharding
from harness.runner.opening import open_multidevice
from harness.validation.inputs import default_inputs

GRIDS = [(1, 4), (4, 1), (2, 2), (2, 3), (2, 4)]
#: jaxDecomp needs every grid to cut it evenly.
SHAPE = (8, 12, 24)


def field(f, grid, shape, dtype):
    """An input, and the same values as jaxDecomp takes them."""
    x = f.input(shape, mesh=DeviceMesh.of_shape(grid, ("p", "q")), spec=("p", "q"), dtype=dtype)
    return x, jax.device_put(default_inputs(f)[0].numpy(), named_sharding(x.sharding))


def agree(f, arrays, **tolerance):
    expected = [torch.from_numpy(np.array(array)) for array in arrays]
    open_multidevice(ranks=8).execute_and_validate(f, expected=expected, **tolerance)


def in_xyz(array):
    """jaxDecomp's spectrum has the dims (y, z, x), where ours has that allocation."""
    return np.array(array).transpose(2, 0, 1)


@pytest.mark.parametrize(
    ("grid", "norm", "dtype"),
    [
        *[(grid, "backward", torch.complex64) for grid in GRIDS],
        ((2, 3), "ortho", torch.complex128),
        ((4, 1), "forward", torch.complex128),
    ],
    ids=str,
)
def test_fft_inverse_and_frequencies(grid, norm, dtype):
    f = Fusion()
    with jax.enable_x64(dtype == torch.complex128):
        x, array = field(f, grid, SHAPE, dtype)
        spectrum, theirs = f.fft3d(x, norm), jaxdecomp.pfft3d(array, norm)
        for t in (spectrum, f.ifft3d(spectrum, norm), *f.fftfreq3d(spectrum, d=0.5)):
            f.output(t)
        frequencies = map(in_xyz, jaxdecomp.fftfreq3d(theirs, 0.5))
        agree(f, [in_xyz(theirs), jaxdecomp.pifft3d(theirs, norm), *frequencies])


@pytest.mark.parametrize("periodic", [(True, True), (False, True), (True, False)], ids=str)
@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_halo_exchange_bit_for_bit(grid, periodic):
    f = Fusion()
    x, array = field(f, grid, (4 * grid[0], 7 * grid[1], 3), torch.float32)
    # jaxDecomp leaves a dim on a size-1 axis as it is, which we do for an extent of 0.
    f.output(f.halo_exchange(x, (1 if grid[0] > 1 else 0, 2 if grid[1] > 1 else 0), periodic))
    agree(f, [jaxdecomp.halo_exchange(array, (1, 2), periodic)], rtol=0, atol=0)


def test_jaxdecomps_halo_gradient_is_still_not_the_adjoint():
    """The finding `jaxdecomp-halo-gradient`. When this fails, compare gradients too."""
    f = Fusion()
    x, array = field(f, (2, 1), (8, 1, 1), torch.float32)
    f.output(*f.grad(f.sum(f.halo_exchange(x, (1, 0))), x))
    agree(f, [np.float32([0, 2, 2, 0] * 2).reshape(8, 1, 1)])
    theirs = jax.grad(lambda a: jaxdecomp.halo_exchange(a, (1, 0), (True, True)).sum())(array)
    assert theirs.ravel().tolist() == [1] * 8
