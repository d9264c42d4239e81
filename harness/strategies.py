"""These are Hypothesis strategies for meshes, shapes, shardings, allocations and whole fusions."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any

import torch

from harness.checks.fusion.run import admit
from harness.errors import NotExpressibleError, UnavailableError, UsageError
from harness.fusion.builder import Fusion
from harness.fusion.dtypes import DTYPES, as_dtype
from harness.fuzz.generate.domain import FEATURES, Domain
from harness.fuzz.generate.layouts import Choose, Item, Layouts
from harness.fuzz.generate.narrowing import narrowed
from harness.fuzz.generate.ops import draw_fusion
from harness.layout.allocation import Order
from harness.layout.arguments import as_integer, as_integers
from harness.layout.box import Shape
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding

try:
    from hypothesis import reject
    from hypothesis import strategies as st
except ImportError as error:
    raise UnavailableError("fuzzing needs Hypothesis; run `pip install hypothesis`") from error

if TYPE_CHECKING:
    from harness.fixtures.multidevice import Multidevice

__all__ = ["FEATURES", "allocations", "dtypes", "fusions", "meshes", "shapes", "shardings"]


def fusions(
    multidevice: "Multidevice | None" = None,
    *,
    ranks: int | None = None,
    max_ops: int = 5,
    ops: Iterable[str] | None = None,
    dtypes: Iterable[torch.dtype | str] | None = None,
    without: Iterable[str] = (),
) -> st.SearchStrategy[Fusion]:
    """Generate whole fusions on at most `ranks` ranks: by default 4, or as many as `multidevice` has.

    With `multidevice`, only those that its executor can express. `without` names some of `FEATURES`.
    """
    if multidevice is None:
        return _shrinkable_fusions(Domain.of(4 if ranks is None else ranks, max_ops, ops, dtypes, without))
    if not hasattr(multidevice, "system"):
        raise UsageError(f"expected the multidevice fixture, not {multidevice!r}; give ranks by name")

    def is_expressible(fusion: Fusion) -> bool:
        try:
            admit(multidevice.system, fusion)
        except NotExpressibleError:
            return False
        return True

    domain = Domain.of(multidevice.size if ranks is None else ranks, max_ops, ops, dtypes, without)
    return _shrinkable_fusions(narrowed(domain, is_expressible, multidevice.executor)).filter(is_expressible)


def meshes(ranks: int = 4, *, without: Iterable[str] = ()) -> st.SearchStrategy[DeviceMesh]:
    """Generate meshes of one to three axes, on any of the first `ranks` ranks, in any order."""
    return _drawn(Domain.of(ranks, without=without), Layouts.mesh)


def shapes(min_dims: int = 0, max_dims: int = 4) -> st.SearchStrategy[Shape]:
    """Generate small shapes, with extents that split evenly, unevenly, or are 1 or 0."""
    if not 0 <= as_integer(min_dims, "min_dims") <= as_integer(max_dims, "max_dims"):
        raise UsageError(f"there are no shapes of {min_dims} to {max_dims} dims")
    mesh = DeviceMesh(range(4))

    def shape(layouts: Layouts) -> Shape:
        return tuple([layouts.extent(mesh) for _ in range(layouts.pick(range(min_dims, max_dims + 1)))])

    return _drawn(Domain.of(), shape)


def dtypes() -> st.SearchStrategy[torch.dtype]:
    """Generate the dtypes that a fusion may have."""
    return st.sampled_from([DTYPES[name] for name in Domain.of().dtypes])


def shardings(
    mesh: DeviceMesh,
    shape: Sequence[int],
    dtype: torch.dtype | str = torch.float32,
    *,
    without: Iterable[str] = (),
) -> st.SearchStrategy[Sharding]:
    """Generate ways for a tensor to lie on `mesh`. `dtype` decides which reductions may be partial."""
    domain, extents, dtype = Domain.of(without=without), as_integers(shape, "shape"), as_dtype(dtype)
    Sharding(mesh)
    return _drawn(domain, lambda layouts: layouts.sharding(mesh, extents, dtype, even="uneven" not in domain))


def allocations(ndim: int) -> st.SearchStrategy[Order]:
    """Generate the allocation orders of a tensor with `ndim` dims."""
    return st.permutations(range(as_integer(ndim, "ndim"))).map(tuple)


def fusions_in(domain: Domain) -> st.SearchStrategy[Fusion]:
    """Generate fusions with the fewest choices, for the fuzzer, which does its own shrinking."""
    return _Choices(lambda choose: draw_fusion(choose, domain) or reject())


def _shrinkable_fusions(domain: Domain) -> st.SearchStrategy[Fusion]:
    """The meshes come first and side by side, so that Hypothesis can drop one and keep the ops."""

    def draw(choose: Choose) -> Fusion:
        layouts = Layouts(choose, domain)
        drawn = [layouts.mesh()]
        while "several_meshes" in domain and len(drawn) <= domain.max_ops and layouts.below(4):
            drawn.append(layouts.mesh())
        return draw_fusion(choose, domain, drawn) or reject()

    return _Choices(draw)


def _drawn(domain: Domain, make: Callable[[Layouts], Item]) -> st.SearchStrategy[Item]:
    return _Choices(lambda choose: make(Layouts(choose, domain)))


class _Choices(st.SearchStrategy[Item]):
    """Asks the engine for each choice directly.

    With a strategy for each, generating takes twice as long, and most examples are near copies of the last.
    """

    def __init__(self, make: Callable[[Choose], Item]) -> None:
        super().__init__()
        self._make = make

    def do_draw(self, data: Any) -> Item:
        return self._make(lambda count: data.draw_integer(0, count - 1))
