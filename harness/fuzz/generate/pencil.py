"""This module generates FFTs, frequency grids and halo exchanges."""

from collections.abc import Callable
from typing import Any

import torch

from harness.fusion.graph import Node
from harness.fuzz.generate.builder import RandomBuilder

_REAL = (torch.float32, torch.float64)
_COMPLEX = (torch.complex64, torch.complex128)
_DTYPES = {"rfft3d": _REAL, "irfft3d": _COMPLEX}


def _field(s: RandomBuilder, dtypes: tuple[torch.dtype, ...], whole: tuple[int, ...]) -> Node:
    def is_ready(t: Node) -> bool:
        return not any(t.sharding.spec[dim] for dim in whole)

    t = s.existing(
        lambda t: t.ndim == 3 and t.dtype in dtypes and t.numel > 0 and (is_ready(t) or "set" in s.domain.ops)
    )
    if t is None:
        return s.input([None] * 3, dtypes.__contains__, whole=whole, may_be_empty=False)
    return t if is_ready(t) else s.moved(t, whole)


def _real_extent(s: RandomBuilder, t: Node) -> dict[str, Any]:
    return {"n": 2 * t.shape[2] - 1} if s.one_in(2) or t.shape[2] == 1 else {}


def _transform(s: RandomBuilder, op: str) -> None:
    t = _field(s, _DTYPES.get(op, _REAL + _COMPLEX), (0,) if op.startswith("i") else (2,))
    options = _real_extent(s, t) if op == "irfft3d" else {}
    s.call(op, t, **options, **({"norm": s.pick(("ortho", "forward"))} if s.one_in(3) else {}))


def _frequencies(s: RandomBuilder, op: str) -> None:
    t = _field(s, _REAL + _COMPLEX, ())
    options = _real_extent(s, t) if op == "rfftfreq3d" else {}
    s.call(op, t, **options, **({"d": (0.5, 2.0, 0.1)} if s.one_in(2) else {}))


def _halo(s: RandomBuilder, op: str) -> None:
    def room(t: Node, dim: int) -> int:
        return min(box[dim][1] - box[dim][0] for box in t.sharding.blocks(t.shape).values()) // 3

    t = s.existing(lambda t: t.ndim == 3 and not t.sharding.spec[2] and room(t, 0) + room(t, 1) > 0)
    t = t or s.input([*[s.pick((12, 24, 16, 15, 19, 7, 6)) for _ in range(2)], s.pick((2, 1, 3))], whole=(2,))
    extents = [min(room(t, dim), s.pick((1, 1, 2, 0))) for dim in (0, 1)]
    s.call(op, t, extents, periodic=[not s.one_in(2) for _ in extents])


DRAWERS: dict[str, Callable[[RandomBuilder, str], object]] = {
    **dict.fromkeys(["fft3d", "ifft3d", "rfft3d", "irfft3d"], _transform),
    **dict.fromkeys(["fftfreq3d", "rfftfreq3d"], _frequencies),
    "halo_exchange": _halo,
}
