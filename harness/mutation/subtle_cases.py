"""Cases on which a wrong result is hard to tell from a right one, for the faults in `subtle.py`."""

from collections.abc import Callable
from dataclasses import dataclass

from harness.fusion.builder import Fusion
from harness.fusion.graph import Node
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case

SUITE = "subtle"
_MESH = DeviceMesh(range(4))


@dataclass(frozen=True)
class CaseWithTolerance(Case):
    """A CaseWithTolerance is a case that is checked with a caller's own `atol`."""

    atol: float


def cases() -> list[Case]:
    """Return the cases of this suite."""
    return [
        _case("long_sum", lambda f: f.sum(_rows(f), 1)),
        _case("long_float16_sum", lambda f: f.sum(_rows(f, 32768, "float16"), 1)),
        _case("long_mean", lambda f: f.mean(_rows(f, 1024), 1)),
        _case("long_amax", lambda f: f.amax(_rows(f), 1)),
        _case("long_any", lambda f: f.amax(_rows(f, dtype="bool"), 1)),
        _case("long_rms_norm", lambda f: f.rms_norm(_rows(f), 4096, eps=1e-6)),
        _case("long_layer_norm", lambda f: f.layer_norm(_rows(f), 4096)),
        _case("average", lambda f: f.set(f.input((4, 5), mesh=_MESH, partial={"x": "avg"}), mesh=_MESH)),
        _case("near_poles", lambda f: f.div(_rows(f), f.sub(f.mul(_rows(f), 1.3), _rows(f)))),
        _case("equal_outputs", lambda f: f.neg(f.output(f.neg(_rows(f, 8, "float32"))).operands[0])),
        _case("times_one", lambda f: f.mul(_rows(f, 8, "float32"), 1)),
        CaseWithTolerance("large_int64", _case("", lambda f: f.add(_rows(f, 8, "int64"), 2**60)).build, 0.5),
    ]


def _case(name: str, output: Callable[[Fusion], Node]) -> Case:
    def build() -> Fusion:
        f = Fusion()
        f.output(output(f))
        return f

    return Case(name, build)


def _rows(f: Fusion, width: int = 4096, dtype: str = "bfloat16") -> Node:
    return f.input((8, width), mesh=_MESH, spec=(None, "x"), dtype=dtype)
