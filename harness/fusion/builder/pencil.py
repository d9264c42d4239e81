"""3-D fields on pencils and slabs: FFTs, their frequencies, and halo exchanges.

(p, q, -) ── FFT z ── alltoall q ──► (p, -, q) ── FFT y ── alltoall p ──► (-, p, q) ── FFT x
"""

import functools
import numbers
from collections.abc import Sequence
from dataclasses import replace
from math import inf
from typing import Any, Unpack, cast

import torch

from harness.errors import ShardingError
from harness.fusion import pencil_references as references
from harness.fusion.builder.core import Annotations, Builder, Method, recorded
from harness.fusion.dtypes import describe, dtype_name
from harness.fusion.graph import Attrs, Node
from harness.fusion.ops.spectral import OPPOSITE_NORM
from harness.fusion.ops.strips import block_spans
from harness.fusion.pencil_references import Spacing
from harness.layout.arguments import as_flag, as_integer
from harness.layout.sharding import Sharding, Spec, format_spec

#: A spectrum keeps x, the dim that was transformed last, contiguous.
SPECTRUM_ALLOCATION = (1, 2, 0)
_REAL = (torch.float32, torch.float64)
_COMPLEX = (torch.complex64, torch.complex128)


def _with_halo_reference(method: Method) -> Method:
    """Halos belong to blocks, so this call's reference has to be told how its operand is cut."""

    @functools.wraps(method)
    def call(self: Builder, t: Node, *args: Any, **keywords: Any) -> Any:
        __tracebackhide__ = True
        result = method(self, t, *args, **keywords)
        if self.calls[-1].results == (result,):
            reference = functools.partial(references.halo_exchange, [*t.sharding.blocks(t.shape).values()])
            self.calls[-1] = replace(self.calls[-1], reference=reference)
        return result

    return cast(Method, call)


class PencilOps(Builder):
    """PencilOps gives `Fusion` 3-D FFTs and halo exchanges on a pencil decomposition."""

    @recorded("t", reference=references.fft3d)
    def fft3d(self, t: Node, norm: str | None = None, **annotations: Unpack[Annotations]) -> Node:
        """Return `torch.fft.fftn`, from spec `(p, q, None)` to `(None, p, q)` with allocation `(1, 2, 0)`."""
        _require_transformable(self.own(t), _COMPLEX + _REAL)
        return self._transform(t, _as_norm(norm), False, None, annotations)

    @recorded("t", reference=references.ifft3d)
    def ifft3d(self, t: Node, norm: str | None = None, **annotations: Unpack[Annotations]) -> Node:
        """Return `torch.fft.ifftn`, from spec `(None, p, q)` to `(p, q, None)`."""
        _require_transformable(self.own(t), _COMPLEX + _REAL)
        return self._transform(t, _as_norm(norm), True, None, annotations)

    @recorded("t", reference=references.rfft3d)
    def rfft3d(self, t: Node, norm: str | None = None, **annotations: Unpack[Annotations]) -> Node:
        """Return `fft3d` of a real field, which keeps only the first Z // 2 + 1 bins of the last dim."""
        _require_transformable(self.own(t), _REAL)
        return self._transform(t, _as_norm(norm), False, ("rfft", {}), annotations)

    @recorded("t", reference=references.irfft3d)
    def irfft3d(
        self, t: Node, n: int | None = None, norm: str | None = None, **annotations: Unpack[Annotations]
    ) -> Node:
        """Return the inverse of `rfft3d`.

        `n` is the field's last extent, which as in torch is even by default.
        """
        _require_transformable(self.own(t), _COMPLEX)
        return self._transform(t, _as_norm(norm), True, ("irfft", {"n": _real_extent(t, n)}), annotations)

    @recorded("t", reference=references.fftfreq3d)
    def fftfreq3d(self, t: Node, d: Spacing = 1.0, **annotations: Unpack[Annotations]) -> tuple[Node, ...]:
        """Return kx, ky and kz: 2π·fftfreq for cells of size `d`, sharded and shaped to broadcast
        against `t`.
        """
        _require_transformable(self.own(t), _COMPLEX + _REAL)
        return self._frequencies(t, None, d, annotations)

    @recorded("t", reference=references.rfftfreq3d)
    def rfftfreq3d(
        self, t: Node, n: int | None = None, d: Spacing = 1.0, **annotations: Unpack[Annotations]
    ) -> tuple[Node, ...]:
        """Return `fftfreq3d` for a result of `rfft3d`. `n` is as for `irfft3d`."""
        _require_transformable(self.own(t), _COMPLEX + _REAL)
        return self._frequencies(t, _real_extent(t, n), d, annotations)

    @_with_halo_reference
    @recorded("t")
    def halo_exchange(
        self,
        t: Node,
        extents: int | Sequence[int],
        periodic: bool | Sequence[bool] = True,
        **annotations: Unpack[Annotations],
    ) -> Node:
        """Fill the padding of every block along dims 0 and 1 from its neighbours, corners included."""
        _require_3d(self.own(t))
        _require_whole(t, 2)
        widths = [as_integer(extent, "each of extents") for extent in _for_each(extents, 2, "extents")]
        wraps = [as_flag(flag, "each of periodic") for flag in _for_each(periodic, 2, "periodic")]
        dims = [dim for dim in (0, 1) if widths[dim]]
        # The second exchange carries along the halos that the first one filled, and those are the corners.
        for dim in dims:
            t = self._exchange(t, dim, widths[dim], wraps[dim], annotations if dim == dims[-1] else {})
        return t if dims else self.apply("set", [t], {}, annotations)

    def _transform(
        self, t: Node, norm: str, inverse: bool, real: tuple[str, Attrs] | None, annotations: Annotations
    ) -> Node:
        """`real` is the op that takes the place of the complex transform of the last dim."""
        _require_whole(t, 0 if inverse else 2)
        p, q = t.sharding.spec[1:] if inverse else t.sharding.spec[:2]
        steps: list[tuple[Spec, str, Attrs]] = []
        for spec, dims in _stages(Sharding(t.sharding.mesh, (p, q, ()))):
            if real and 2 in dims:
                steps.append((spec, *real))
                dims = dims[:-1]
            if dims:
                steps.append((spec, "fft", {"dims": dims, "inverse": inverse}))
        if not inverse and annotations.get("allocation") is None:
            annotations = {**annotations, "allocation": SPECTRUM_ALLOCATION}
        # Planes that are transformed whole travel with z outermost, and x innermost as in the spectrum.
        by_planes = steps[-1][2]["dims"] == (0, 1)
        between: Annotations = {"allocation": (2, 1, 0)} if by_planes else {}
        for number, (spec, op, attrs) in enumerate(steps[::-1] if inverse else steps, 1):
            if t.sharding.spec != spec:
                t = self.apply("set", [t], {}, {"spec": spec})
            t = self.apply(op, [t], {**attrs, "norm": norm}, annotations if number == len(steps) else between)
        return t

    def _frequencies(self, t: Node, n: int | None, d: Spacing, annotations: Annotations) -> tuple[Node, ...]:
        grids = []
        for dim, step in enumerate(_for_each(d, 3, "d")):
            if isinstance(step, bool) or not isinstance(step, numbers.Real) or not 0 < float(step) < inf:
                raise ShardingError(f"d, the size of a cell along dim {dim}, must be above 0, not {step!r}")
            half = dim == 2 and n is not None
            attrs = {"dim": dim, "n": n if half else t.shape[dim], "spacing": float(step), "half": half}
            grids.append(self.apply("frequencies", [t], attrs, annotations))
        return tuple(grids)

    def _exchange(self, t: Node, dim: int, width: int, periodic: bool, annotations: Annotations) -> Node:
        _require_room(t, dim, width)
        spans, along = block_spans(t, dim), {"dim": dim, "width": width}
        # Where a block ends, and where its neighbour begins.
        seams = [(stop, stop % t.shape[dim]) for _, stop in (spans if periodic else spans[:-1])]
        onwards = [(end - 2 * width, begin) for end, begin in seams]
        backwards = [(begin + width, end - width) for end, begin in seams]
        stacks, targets = [], []
        for moves in (onwards, backwards) if seams else ():
            origins, destinations = zip(*moves, strict=True)
            stacks.append(self.apply("take_strips", [t], {**along, "starts": origins}, {}))
            targets.append(destinations)
        attrs = {**along, "starts": tuple(targets), "zeroed": () if periodic else (0, t.shape[dim] - width)}
        return self.apply("put_strips", [t, *stacks], attrs, annotations)


def _stages(field: Sharding) -> list[tuple[Spec, tuple[int, ...]]]:
    """Each spec on the way from a field to its spectrum, with the dims to transform there."""
    p, q, _ = field.spec
    start, end = (p, q, ()), ((), p, q)
    if field.parts(1) == 1:
        return [(start, (1, 2)), (end, (0,))]
    if field.parts(0) == 1:
        return [(start, (2,)), (end, (0, 1))]
    return [(start, (2,)), ((p, (), q), (1,)), (end, (0,))]


def _require_3d(t: Node) -> None:
    if t.ndim != 3:
        raise ShardingError(f"the tensor must be 3-D, but {describe(t.dtype, t.shape)} has {t.ndim} dims")


def _require_transformable(t: Node, dtypes: Sequence[torch.dtype]) -> None:
    _require_3d(t)
    if t.dtype not in dtypes:
        names = " or ".join(map(dtype_name, dtypes))
        raise ShardingError(f"the tensor must be {names}, not {dtype_name(t.dtype)}")
    if 0 in t.shape:
        raise ShardingError(f"dim {t.shape.index(0)} is empty, but a transform needs at least 1 point")


def _require_whole(t: Node, dim: int) -> None:
    if t.sharding.spec[dim]:
        which, wanted = ("last", "(p, q, -)") if dim else ("first", "(-, p, q), as fft3d leaves it")
        raise ShardingError(
            f"dim {dim}, the {which}, is sharded in spec {format_spec(t.sharding.spec)}, but must be whole; "
            f"use set() to reach a spec like {wanted}"
        )


def _require_room(t: Node, dim: int, width: int) -> None:
    if width < 0:
        raise ShardingError(f"the halo extent of dim {dim} must be at least 0, not {width}")
    lengths = {rank: box[dim][1] - box[dim][0] for rank, box in t.sharding.blocks(t.shape).items()}
    rank = min(lengths, key=lengths.__getitem__)
    if lengths[rank] < 3 * width:
        raise ShardingError(
            f"a halo of {width} on dim {dim} is wider than the interior: rank {rank} has a padded block of "
            f"{lengths[rank]}, which leaves {max(lengths[rank] - 2 * width, 0)} between its two halos; "
            f"the limit is {lengths[rank] // 3}"
        )


def _as_norm(norm: Any) -> str:
    if norm is not None and not (isinstance(norm, str) and norm in OPPOSITE_NORM):
        raise ShardingError(f"norm is one of {', '.join(OPPOSITE_NORM)}, not {norm!r}")
    return norm or "backward"


def _real_extent(t: Node, n: Any) -> int:
    bins = t.shape[2]
    fitting = [extent for extent in (2 * bins - 2, 2 * bins - 1) if extent]
    extent = 2 * bins - 2 if n is None else as_integer(n, "n")
    if extent not in fitting:
        raise ShardingError(
            f"dim 2 holds {bins} bins of a half spectrum, so n, the field's last extent, "
            f"must be {' or '.join(map(str, fitting))}, not {extent}"
        )
    return extent


def _for_each(value: Any, count: int, what: str) -> Sequence[Any]:
    """One entry for each of the first `count` dims. A single value stands for all."""
    value = value.tolist() if hasattr(value, "tolist") else value
    values = value if isinstance(value, list | tuple | range) else [value] * count
    if len(values) != count:
        raise ShardingError(
            f"{what} takes one value, or one for each of dims 0 to {count - 1}, not {value!r}"
        )
    return values
