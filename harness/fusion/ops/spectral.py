"""Fourier transforms along dims that a rank holds whole, and the frequencies of their bins."""

from collections.abc import Callable, Hashable, Sequence
from math import log2, pi, prod
from typing import Any

import torch

from harness.fusion.estimate import Estimate
from harness.fusion.graph import Attrs, Node, Scalar
from harness.fusion.ops.entry import Labels, Op, Placement, Site, Use, no_gradient
from harness.fusion.rounding import Model, rounded, widened
from harness.layout.box import Shape, Span, shape_of
from harness.layout.sharding import Sharding

#: A transform's adjoint is its inverse under the opposite norm.
OPPOSITE_NORM = {"backward": "forward", "ortho": "ortho", "forward": "backward"}


def _operand(args: Sequence[Any], kind: type = Node) -> Any:
    (t,) = args
    assert isinstance(t, kind)
    return t


def _fft(t: torch.Tensor, dims: tuple[int, ...], inverse: bool, norm: str) -> torch.Tensor:
    # MKL corrupts the heap in some transforms over several dims whose batch isn't outermost in memory.
    if len(dims) > 1:
        places, held = tuple(range(-len(dims), 0)), tuple(sorted(dims, key=t.stride, reverse=True))
        t = t.movedim(held, places).contiguous().movedim(places, held)
    result: torch.Tensor = (torch.fft.ifftn if inverse else torch.fft.fftn)(t, dim=dims, norm=norm)
    return result


def _rfft(t: torch.Tensor, norm: str) -> torch.Tensor:
    result: torch.Tensor = torch.fft.rfft(t, norm=norm)
    return result


def _irfft(t: torch.Tensor, n: int, norm: str) -> torch.Tensor:
    # A bin that is its own mirror image counts as real. cuFFT's result is undefined if it isn't.
    t = t.clone(memory_format=torch.contiguous_format)
    t.imag[..., :: n // 2 if n % 2 == 0 else n] = 0
    result: torch.Tensor = torch.fft.irfft(t, n, norm=norm)
    return result


def _weigh_mirrored(t: torch.Tensor, n: int, factor: float) -> torch.Tensor:
    """Scale the bins of a half spectrum that also stand for a negative frequency."""
    result = t.clone()
    result[..., 1 : (n + 1) // 2] *= factor
    return result


def _dims(attrs: Attrs, ndim: int) -> tuple[int, ...]:
    """The dims that the op works along. The real transforms take the last."""
    dims: tuple[int, ...] = attrs.get("dims", (ndim - 1,))
    return dims


def _labels(operands: Sequence[Node], attrs: Attrs, shape: Shape) -> Labels:
    along = _dims(attrs, len(shape))
    labels: list[Hashable] = [None if dim in along else dim for dim in range(len(shape))]
    return Labels([labels], labels)


def _place(op: Op, use: Use) -> Placement:
    """A size-1 axis cuts nothing, so it may stay on a transformed dim, as it does on a slab's mesh."""
    source, along = use.shardings[0], _dims(use.attrs, len(use.shape))
    spec = [() if dim in along and source.parts(dim) > 1 else entry for dim, entry in enumerate(source.spec)]
    return Placement((Sharding(source.mesh, spec),), Sharding(source.mesh, spec))


def _transforms(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """Rounding errors are of the size of the whole spectrum, whatever the size of one bin.

    Each butterfly level adds some that spread evenly. A strong mode also leaks a rounding of its own
    height into other bins, since equal terms round alike.
    """
    operand, source = _operand(args, Estimate), node.operands[0]
    value = op.run(widened(operand), **node.attrs)
    along = _dims(node.attrs, node.ndim)
    points = prod([max(source.shape[dim], node.shape[dim]) for dim in along])
    heights = value.abs()
    magnitude = torch.hypot(heights.square().mean().sqrt() * (4 + 4 * log2(points)) ** 0.5, 2 * heights.max())
    carried = None if operand.sigma is None else _carried(op, node, operand, points)
    sigma = rounded(value, carried, node.dtype, magnitude.expand(node.shape))
    return Estimate(value, sigma, coherent=operand.coherent)


def _carried(op: Op, node: Node, operand: Estimate, points: int) -> torch.Tensor:
    """What the operand's errors become: as independent ones, or as a shared one where that is larger."""
    assert operand.sigma is not None
    inverse, norm = node.attrs.get("inverse", op.name == "irfft"), node.attrs["norm"]
    scale = points**-0.5 if norm == "ortho" else 1 / points if (norm == "backward") == inverse else 1.0
    squares = operand.sigma.square().sum(_dims(node.attrs, node.ndim), keepdim=True)
    # Each bin of a half spectrum enters twice.
    sigma = squares.sqrt() * scale * (2 if op.name == "irfft" else 1)
    shared = [operand.sigma * operand.value.sgn(), *([operand.sigma] if operand.coherent else [])]
    for errors in shared:
        sigma = torch.maximum(sigma, op.run(errors.to(widened(operand).dtype), **node.attrs).abs())
    return sigma.nan_to_num(torch.inf, torch.inf)


def _weighs(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    """The factors are powers of two, so nothing is rounded."""
    operand = _operand(args, Estimate)
    sigma = None if operand.sigma is None else op.run(operand.sigma, **node.attrs)
    return Estimate(op.run(operand.value, **node.attrs), sigma, coherent=operand.coherent)


def _fft_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    attrs = {**node.attrs, "inverse": not node.attrs["inverse"], "norm": OPPOSITE_NORM[node.attrs["norm"]]}
    return [f.apply("fft", [g], attrs, {})]


def _rfft_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    """`irfft` counts a mirrored bin twice, and `rfft` gave it once."""
    n = node.operands[0].shape[-1]
    halved = f.apply("weigh_mirrored", [g], {"n": n, "factor": 0.5}, {})
    return [f.apply("irfft", [halved], {"n": n, "norm": OPPOSITE_NORM[node.attrs["norm"]]}, {})]


def _irfft_gradient(f: Any, node: Node, g: Node) -> Sequence[Node]:
    spectrum = f.apply("rfft", [g], {"norm": OPPOSITE_NORM[node.attrs["norm"]]}, {})
    return [f.apply("weigh_mirrored", [spectrum], {"n": node.attrs["n"], "factor": 2.0}, {})]


def _line_op(
    name: str,
    run: Callable[..., torch.Tensor],
    result: Callable[[Node, Attrs], tuple[int, torch.dtype]],
    gradient: Callable[[Any, Node, Node], Sequence[Node]],
    estimate: Model = _transforms,
) -> Op:
    """`result` gives the last extent and the dtype."""

    def infer(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
        extent, dtype = result(_operand(args), attrs)
        return (*_operand(args).shape[:-1], extent), dtype

    def run_local(site: Site, t: torch.Tensor) -> torch.Tensor:
        if t.numel():
            return run(t, **site.node.attrs)
        return t.new_empty(shape_of(site.block), dtype=site.node.dtype)  # FFT libraries refuse an empty batch

    return Op(name, infer, run, _labels, estimate, place=_place, run_local=run_local, gradient=gradient)


def _frequencies(t: torch.Tensor, dim: int, n: int, spacing: float, half: bool) -> torch.Tensor:
    return _frequencies_of((0, t.shape[dim]), t, dim, n, spacing, half)


def _frequencies_of(
    span: Span, t: torch.Tensor, dim: int, n: int, spacing: float, half: bool
) -> torch.Tensor:
    bins = torch.arange(*span, dtype=torch.float64, device=t.device)
    signed = bins if half else torch.where(bins < n / 2, bins, bins - n)
    shape = [len(bins) if other == dim else 1 for other in range(t.ndim)]
    # torch.compile can't trace dtype.to_real().
    real = torch.float64 if t.dtype in (torch.float64, torch.complex128) else torch.float32
    return (signed * (2 * pi / (n * spacing))).to(real).view(shape)


def _infer_frequencies(args: Sequence[Node | Scalar], attrs: Attrs) -> tuple[Shape, torch.dtype]:
    t = _operand(args)
    return tuple(
        [extent if dim == attrs["dim"] else 1 for dim, extent in enumerate(t.shape)]
    ), t.dtype.to_real()


def _place_frequencies(op: Op, use: Use) -> Placement:
    source = use.shardings[0].reduced()
    spec = [entry if dim == use.attrs["dim"] else () for dim, entry in enumerate(source.spec)]
    return Placement((source,), Sharding(source.mesh, spec))


def _frequencies_fit(site: Site) -> bool:
    return all(span == (0, 1) for dim, span in enumerate(site.block) if dim != site.node.attrs["dim"])


def _estimate_frequencies(op: Op, node: Node, args: Sequence[Estimate | Scalar]) -> Estimate:
    value = op.run(torch.empty((), dtype=torch.float64).expand(node.shape), **node.attrs)
    return Estimate(value, rounded(value, None, node.dtype, 2 * value.abs()))


ENTRIES = (
    _line_op("fft", _fft, lambda t, attrs: (t.shape[-1], t.dtype.to_complex()), _fft_gradient),
    _line_op("rfft", _rfft, lambda t, attrs: (t.shape[-1] // 2 + 1, t.dtype.to_complex()), _rfft_gradient),
    _line_op("irfft", _irfft, lambda t, attrs: (attrs["n"], t.dtype.to_real()), _irfft_gradient),
    _line_op(
        "weigh_mirrored",
        _weigh_mirrored,
        lambda t, attrs: (t.shape[-1], t.dtype),
        lambda f, node, g: [f.apply("weigh_mirrored", [g], node.attrs, {})],
        _weighs,
    ),
    Op(
        "frequencies",
        _infer_frequencies,
        _frequencies,
        None,
        _estimate_frequencies,
        place=_place_frequencies,
        fits=_frequencies_fit,
        run_local=lambda site, t: _frequencies_of(site.block[site.node.attrs["dim"]], t, **site.node.attrs),
        gradient=no_gradient,
    ),
)
