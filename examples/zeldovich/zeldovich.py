"""Zel'dovich displacements from a Gaussian density field, on pencils.

    python zeldovich.py slice.png                              # four simulated ranks
    mpirun -np 4 python zeldovich.py slice.png --backend mpi

The density contrast δ has the potential φ, with ∇²φ = δ. To first order, matter moves from q to q + ψ, with
ψ = -∇φ. Between Fourier modes that is φ = -δ / k² and ψ = -i k φ.
"""

import argparse

import torch

from harness import DeviceMesh, Fusion
from harness.runner.opening import open_multidevice

PENCILS = ("p", "q", None)


def squared(f, vector):
    x, y, z = (f.mul(component, component) for component in vector)
    return f.add(f.add(x, y), z)


def reciprocal(f, k2):
    """1 / k², but 0 for the mean, which has no potential in a periodic box."""
    return f.div(k2, f.add(f.mul(k2, k2), 1e-30))


def gaussian_field(f, noise, cell, smoothing):
    """White noise, coloured to the power spectrum exp(-k² smoothing²) / k², and scaled to variance 1."""
    modes, n = f.rfft3d(noise), noise.shape[2]
    k2 = squared(f, f.rfftfreq3d(modes, n, d=cell))
    over_k = f.mul(k2, f.rsqrt(f.add(f.mul(f.mul(k2, k2), k2), 1e-30)))  # 0 for the mean, as above
    amplitude = f.mul(over_k, f.exp(f.mul(k2, -(smoothing**2) / 2)))
    field = f.irfft3d(f.mul(modes, amplitude), n)
    return f.mul(field, f.rsqrt(f.mean(f.mul(field, field))))


def zeldovich(f, density, cell):
    """The potential, and the three components of the displacement."""
    modes, n = f.rfft3d(density), density.shape[2]
    wavevector = f.rfftfreq3d(modes, n, d=cell)
    potential = f.mul(modes, f.neg(reciprocal(f, squared(f, wavevector))))
    return f.irfft3d(potential, n), [f.irfft3d(f.mul(potential, f.mul(k, -1j)), n) for k in wavevector]


def energy(f, displacement):
    """Half the mean of ψ². Its gradient for δ is -φ over the number of cells."""
    return f.mul(f.mean(squared(f, displacement)), 0.5)


def plot(path, cell, density, moved_x, moved_y, gradient):
    from matplotlib.figure import Figure

    x, y = torch.meshgrid(*[torch.arange(extent) * cell for extent in density.shape], indexing="ij")
    width, height = (extent * cell for extent in density.shape)
    figure = Figure(figsize=(13, 3.2), layout="constrained")
    left, middle, right = figure.subplots(1, 3, sharex=True, sharey=True)
    for axes, values, title in ((left, density, "density δ"), (right, gradient, "gradient of ½⟨ψ²⟩ for δ")):
        reach = float(values.abs().max())
        image = axes.pcolormesh(x, y, values, cmap="RdBu_r", vmin=-reach, vmax=reach)
        figure.colorbar(image, ax=axes)
        axes.set_title(title)
    middle.scatter((x + moved_x) % width, (y + moved_y) % height, s=1.5, color="black", linewidths=0)
    middle.set_title("particles at q + ψ")
    for axes in (left, middle, right):
        axes.set(xlim=(0, width - cell), ylim=(0, height - cell), aspect="equal", xlabel="x")
    left.set_ylabel("y")
    figure.savefig(path, dpi=100)


def main():
    parser = argparse.ArgumentParser(description="Plot the plane z = 0 of a Zel'dovich run on 2×2 ranks.")
    parser.add_argument("picture", help="the file to write, such as slice.png")
    parser.add_argument("--backend", default="sim")
    parser.add_argument("--shape", type=int, nargs=3, default=(96, 72, 8), metavar=("X", "Y", "Z"))
    options, cell = parser.parse_args(), 1.0
    multidevice = open_multidevice(options.backend)

    f = Fusion()
    noise = f.input(options.shape, mesh=DeviceMesh([[0, 1], [2, 3]], ("p", "q")), spec=PENCILS)
    density = f.mul(gaussian_field(f, noise, cell, smoothing=1.8), 0.8)
    _, displacement = zeldovich(f, density, cell)
    (gradient,) = f.grad(energy(f, displacement), density)
    for field in (density, *displacement[:2], gradient):
        f.output(f.slice(field, 2, 0, 1, mesh=DeviceMesh([0])))

    white = torch.randn(options.shape, generator=torch.Generator().manual_seed(0))
    planes = multidevice.execute_and_validate(f, [white])
    if multidevice.rank == 0:
        plot(options.picture, cell, *[plane[:, :, 0].cpu() for plane in planes])
        print(f"checked against the unsharded reference, and wrote {options.picture}")


if __name__ == "__main__":
    main()
