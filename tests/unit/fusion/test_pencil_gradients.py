import pytest
import torch

from harness import DeviceMesh, Fusion, plan, simulate
from harness.checks.fusion.autograd import Differentiable
from harness.runner.opening import open_multidevice

FIELD, SPECTRUM = ("p", "q", None), (None, "p", "q")
MESH = DeviceMesh([[3, 0, 4], [1, 5, 2]], ("p", "q"))
ROOT = DeviceMesh([0])
REAL, COMPLEX = torch.float64, torch.complex128
#: Name → shape, spec, dtype and the linear map.
MAPS = {
    "fft": ((3, 4, 2), FIELD, COMPLEX, lambda f, x: f.fft3d(x)),
    "fft-of-real": ((3, 2, 4), FIELD, REAL, lambda f, x: f.fft3d(x, "forward")),
    "ifft": ((2, 3, 4), SPECTRUM, COMPLEX, lambda f, x: f.ifft3d(x, "ortho")),
    "rfft-even": ((3, 2, 4), FIELD, REAL, lambda f, x: f.rfft3d(x)),
    "rfft-odd": ((2, 3, 5), FIELD, REAL, lambda f, x: f.rfft3d(x, "ortho")),
    "irfft-even": ((2, 4, 3), SPECTRUM, COMPLEX, lambda f, x: f.irfft3d(x)),
    "irfft-odd": ((2, 4, 3), SPECTRUM, COMPLEX, lambda f, x: f.irfft3d(x, 5, "forward")),
    "halo-periodic": ((7, 9, 1), FIELD, REAL, lambda f, x: f.halo_exchange(x, 1)),
    "halo-walls": ((6, 11, 1), FIELD, REAL, lambda f, x: f.halo_exchange(x, 1, False)),
}


def build(name):
    """The map between two tensors that rank 0 holds whole."""
    shape, spec, dtype, function = MAPS[name]
    f = Fusion()
    x = f.input(shape, mesh=ROOT, dtype=dtype)
    return f, x, f.output(f.set(function(f, f.set(x, mesh=MESH, spec=spec)), mesh=ROOT))


def simulated(fusion):
    return lambda inputs: simulate(fusion, inputs)[0]


def sample(t, seed):
    return torch.randn(t.shape, dtype=t.dtype, generator=torch.Generator().manual_seed(seed))


@pytest.mark.parametrize("name", MAPS)
def test_adjoint_identity(name):
    f, x, y = build(name)
    f.output(*f.grad(y, x, f.input(y.shape, mesh=ROOT, dtype=y.dtype)))
    u, v = sample(x, 0), sample(y, 1)
    mapped, pulled_back = simulate(f, [u, v])[0]
    assert (v.conj() * mapped).sum().real.item() == pytest.approx(
        (pulled_back.conj() * u).sum().real.item(), 1e-12
    )


@pytest.mark.parametrize("name", MAPS)
def test_gradcheck(name):
    f, x, _ = build(name)
    run = Differentiable(f, simulated(f), simulated, list)
    assert torch.autograd.gradcheck(lambda t: run([t])[0], sample(x, 0).requires_grad_())


@pytest.mark.parametrize("name", ["rfft-even", "irfft-odd", "halo-walls"])
def test_gradients_have_gradients(name):
    f, x, y = build(name)
    cotangent = f.input(y.shape, mesh=ROOT, dtype=y.dtype)
    f.output(*f.grad(f.grad(y, x, cotangent), cotangent, x))
    mapped, twice_adjoint = open_multidevice(ranks=6).execute_and_validate(f)
    torch.testing.assert_close(twice_adjoint, mapped)


def test_a_halos_gradient_goes_to_its_owner():
    f = Fusion()
    x = f.input((8, 1, 1), mesh=DeviceMesh([0, 1]), spec="x")
    f.output(*f.grad(f.sum(f.halo_exchange(x, (1, 0), True)), x))
    assert [shard.flatten().tolist() for (shard,) in simulate(f).values()] == [[0, 2, 2, 0], [0, 2, 2, 0]]


def test_an_ffts_gradient_costs_what_the_fft_does():
    f = Fusion()
    x = f.input((4, 6, 12), mesh=MESH, spec=FIELD, dtype=COMPLEX)
    f.output(*f.grad(f.fft3d(x), x, f.input(x.shape, mesh=MESH, spec=SPECTRUM, dtype=COMPLEX)))
    assert [(c.kind, len(c.team)) for c in plan(f).collectives] == [("alltoall", 2)] * 3 + [
        ("alltoall", 3)
    ] * 2
