"""3-D FFTs and halo exchanges on pencils and slabs."""

import pytest
import torch

from harness import DeviceMesh, Fusion, autotune
from harness.suites import pencil

PENCILS = DeviceMesh([[0, 1], [2, 3]], axes=("p", "q"))


@pytest.mark.mpi(min_size=4)
def test_derivative_along_x(multidevice):
    f = Fusion()
    spectrum = f.rfft3d(f.input((6, 10, 8), mesh=PENCILS, spec=("p", "q", None)))
    kx, _, _ = f.rfftfreq3d(spectrum)
    f.output(f.irfft3d(f.mul(spectrum, f.mul(kx, 1j))))
    multidevice.execute_and_validate(f)


@pytest.mark.parametrize("case", pencil.cases(wide=False), ids=str)
def test_pencil(multidevice, case):
    multidevice.execute_and_validate(case.build())


@pytest.mark.parametrize("case", pencil.cases(wide=True), ids=str)
@pytest.mark.wide
@pytest.mark.mpi(min_size=6)
def test_wide_pencil(multidevice, case):
    multidevice.execute_and_validate(case.build())


@pytest.mark.mpi(min_size=4)
@pytest.mark.executors("native")
def test_gradcheck(multidevice):
    """The two ends are replicated, so that all ranks can run gradcheck on the same function, in step."""
    f = Fusion()
    x = f.input((6, 7, 3), mesh=PENCILS, dtype=torch.float64)
    padded = f.halo_exchange(f.set(x, spec=("p", "q")), extents=(1, 1), periodic=(True, False))
    f.output(f.fft3d(f.irfft3d(f.rfft3d(padded), n=3), spec=()))
    run = multidevice.compile(f)
    if multidevice.size != PENCILS.size:
        pytest.skip("a rank off the mesh has no function to check")
    whole = torch.randn(x.shape, dtype=x.dtype, generator=torch.Generator().manual_seed(0))
    whole = whole.to(multidevice.device).requires_grad_()
    assert torch.autograd.gradcheck(lambda t: run([t])[0], whole, fast_mode=True)


@pytest.mark.executors("native")
def test_every_rank_autotunes_to_one_mesh(multidevice):
    mesh = autotune((8, 12, 10), ranks=multidevice.size, backends=[multidevice.backend], rounds=1)
    assert mesh.size == multidevice.size
    assert len(set(multidevice.world.allgather("the best mesh", repr(mesh).encode()))) == 1
