"""Checking anyone's GEMM sharding rule: every pair of operand specs, with each answer carried out."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import Any, NamedTuple

import torch

from harness.errors import ShardingError, UsageError, ValidationError
from harness.layout.arguments import as_integer, as_integers
from harness.layout.box import Box, format_box, slices
from harness.layout.gemm import DimPairs, DimPairsLike, GemmSpecs, as_dim_pairs, free_dims
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, Spec, as_spec, compact_spec, format_spec

MOST_PAIRS = 1_000_000
MOST_ELEMENTS = 2**24
#: What a rule raises to say that it doesn't take these operands. `ShardingError` is a `ValueError`.
_REFUSALS = (ValueError, NotImplementedError, AssertionError)


class RuleFault(NamedTuple):
    """A RuleFault is one pair of specs for which a sharding rule gives a wrong answer."""

    lhs: Spec
    rhs: Spec
    #: "invalid", "wrong" or "crashed".
    kind: str
    reason: str
    #: What the rule returned or raised.
    answer: Any

    def __str__(self) -> str:
        return f"{format_spec(self.lhs)} × {format_spec(self.rhs)}  {self.kind}: {self.reason}"


@dataclass(frozen=True)
class RuleReport:
    """A RuleReport is what `check_gemm_rule` found."""

    pairs: int
    #: How many pairs the rule declined.
    refused: int
    #: How many answers were carried out. One that is only an output spec can't be.
    multiplied: int
    #: Those with the fewest axes in their operands first.
    faults: tuple[RuleFault, ...]

    @property
    def ok(self) -> bool:
        """Return whether the rule has no fault.

        One that declines every pair has shown nothing, and is not ok.
        """
        return not self.faults and self.refused < self.pairs

    def __bool__(self) -> bool:
        return self.ok

    def assert_ok(self) -> None:
        """Raise `ValidationError` with this report unless it is ok."""
        __tracebackhide__ = True
        if not self.ok:
            raise ValidationError(str(self), "plan")

    def __str__(self) -> str:
        lines = [
            f"{len(self.faults)} faults in {self.pairs} pairs of operand specs "
            f"({self.multiplied} multiplied, {self.refused} refused)"
        ]
        for kind in dict.fromkeys(fault.kind for fault in self.faults):
            lines += [f"  {fault}" for fault in self.faults if fault.kind == kind][:3]
        return "\n".join(lines if self.refused < self.pairs else [*lines, "  so nothing was checked"])


def check_gemm_rule(
    rule: Callable[[Any, Any], Any],
    *,
    axes: Sequence[str] = ("data", "fsdp", "tensor"),
    ndims: Sequence[int] = (3, 2),
    contracting: DimPairsLike = ((-1,), (0,)),
    max_entry: int | None = None,
    compact: bool = False,
) -> RuleReport:
    """Call `rule(lhs, rhs)` on every pair of valid specs with at most `max_entry` axes to a dim.

    It returns `lhs`, `rhs`, `out` and `reduce` as attributes, keys or a tuple, or else just the output's
    spec. Entries reach it as tuples, or with `compact` as in JAX: None, a name or a tuple of several.
    """
    if not callable(rule):
        raise UsageError(f"the rule is a function of two specs, not {rule!r}")
    sizes = as_integers(ndims, "ndims")
    if len(sizes) != 2 or min(sizes) < 1:
        raise UsageError(f"ndims says how many dims lhs and rhs have, as in (3, 2), not {ndims!r}")
    names = (axes,) if isinstance(axes, str) else tuple(axes)
    longest = len(names) if max_entry is None else as_integer(max_entry, "max_entry")
    if not names or longest < 1:
        raise UsageError("a sweep needs at least one axis, and entries that can hold one")
    checker = _Checker(names, sizes, as_dim_pairs(contracting, sizes[0], sizes[1], "contracting"))
    lhs_specs, rhs_specs = (valid_specs(names, ndim, longest) for ndim in sizes)
    if (pairs := len(lhs_specs) * len(rhs_specs)) > MOST_PAIRS:
        raise UsageError(f"{pairs} pairs are more than {MOST_PAIRS}; use fewer axes or a smaller max_entry")
    faults, refused, multiplied = [], 0, 0
    for lhs, rhs in sorted(product(lhs_specs, rhs_specs), key=_size):
        try:
            answer = rule(*[compact_spec(spec) if compact else spec for spec in (lhs, rhs)])
        except _REFUSALS:
            answer = None
        except Exception as error:
            faults.append(RuleFault(lhs, rhs, "crashed", f"{type(error).__name__}: {error}", error))
            continue
        if answer is None:
            refused += 1
            continue
        try:
            specs = checker.read(answer)
        except ShardingError as error:
            faults.append(RuleFault(lhs, rhs, "invalid", str(error), answer))
            continue
        multiplied += specs is not None
        if specs and (reason := checker.why_wrong(specs)):
            faults.append(RuleFault(lhs, rhs, "wrong", reason, answer))
    return RuleReport(pairs, refused, multiplied, tuple(faults))


def valid_specs(axes: Sequence[str], ndim: int, max_entry: int | None = None) -> list[Spec]:
    """Return every spec of `ndim` entries that uses each of `axes` at most once."""
    specs: list[Spec] = [((),) * ndim]
    for axis in axes:
        specs += [
            (*spec[:dim], (*entry[:at], axis, *entry[at:]), *spec[dim + 1 :])
            for spec in specs
            for dim, entry in enumerate(spec)
            if max_entry is None or len(entry) < max_entry
            for at in range(len(entry) + 1)
        ]
    return specs


def _size(pair: tuple[Spec, Spec]) -> tuple[int, int]:
    lengths = [len(entry) for spec in pair for entry in spec]
    return sum(lengths), max(lengths)


class _Checker:
    """One product of integers on a mesh with two ranks to an axis. No plan or rule of ours takes part."""

    def __init__(self, axes: Sequence[str], ndims: Sequence[int], contracting: DimPairs) -> None:
        self._free = [free_dims(ndim, dims) for ndim, dims in zip(ndims, contracting, strict=True)]
        self._ndims = {"lhs": ndims[0], "rhs": ndims[1], "out": sum(map(len, self._free))}
        extent = 2 ** len(axes)
        if extent ** max(self._ndims.values()) > MOST_ELEMENTS:
            raise UsageError(f"{len(axes)} axes on {max(self._ndims.values())} dims are too many to multiply")
        self._mesh, self._contracting = DeviceMesh.of_shape([2] * len(axes), axes), contracting
        random = torch.Generator().manual_seed(0)
        self._operands = [torch.randint(1, 10**4, [extent] * ndim, generator=random) for ndim in ndims]
        self._whole = self._multiplied(*self._operands)
        self.why_wrong = cache(self._why_wrong)

    def read(self, answer: Any) -> GemmSpecs | None:
        """None for a valid output spec that came alone. An invalid answer raises `ShardingError`."""
        if isinstance(answer, Mapping):
            given = dict(answer)
        elif hasattr(answer, "out"):
            given = {key: getattr(answer, key) for key in GemmSpecs._fields if hasattr(answer, key)}
        elif isinstance(answer, list | tuple) and len(answer) == 4 and not self._is_output_spec(answer):
            given = dict(zip(GemmSpecs._fields, answer, strict=True))
        else:
            given = {"out": answer}
        if set(given) == {"out"}:
            self._spec("out", given["out"])
            return None
        if set(given) != set(GemmSpecs._fields):
            raise ShardingError(f"an answer has lhs, rhs, out and reduce, or out alone, not {list(given)}")
        lhs, rhs, out = (self._spec(key, given[key]) for key in ("lhs", "rhs", "out"))
        return GemmSpecs(lhs, rhs, out, self._spec("reduce", [given["reduce"]])[0])

    def _is_output_spec(self, answer: Sequence[Any]) -> bool:
        items = [item for entry in answer if isinstance(entry, list | tuple) for item in entry]
        return self._ndims["out"] == 4 and all(isinstance(item, str) for item in items)

    def _spec(self, what: str, given: Any) -> Spec:
        try:
            # JAX's PartitionSpec is iterable, but no tuple.
            spec = as_spec(
                tuple(given) if hasattr(given, "__iter__") and not isinstance(given, str) else given
            )
            return Sharding(self._mesh, spec).padded(self._ndims.get(what, 1)).spec
        except ShardingError as error:
            raise ShardingError(f"{what}: {error}") from None

    def _why_wrong(self, specs: GemmSpecs) -> str | None:
        # Axes that are reduced over may end an entry of the output: that is a reduce-scatter.
        summed = []
        for entry in specs.out:
            while entry and entry[-1] in specs.reduce:
                entry = entry[:-1]
            summed.append(entry)
        pairs = zip((specs.lhs, specs.rhs, summed), (*self._operands, self._whole), strict=True)
        lhs, rhs, out = (Sharding(self._mesh, spec).blocks(tensor.shape) for spec, tensor in pairs)
        local = {}
        for rank in self._mesh.ranks:
            a, b = (
                _picked(box, dims)
                for box, dims in zip((lhs[rank], rhs[rank]), self._contracting, strict=True)
            )
            if a != b:
                return f"rank {rank} would contract {format_box(a)} of lhs with {format_box(b)} of rhs"
            made = _picked(lhs[rank], self._free[0]) + _picked(rhs[rank], self._free[1])
            if made != out[rank]:
                return (
                    f"rank {rank} computes {format_box(made)} of the product, "
                    f"but out {format_spec(specs.out)} needs {format_box(out[rank])}"
                )
            local[rank] = self._multiplied(
                self._operands[0][slices(lhs[rank])], self._operands[1][slices(rhs[rank])]
            )
        for team in self._mesh.teams(specs.reduce):
            total, right = (
                torch.stack([local[rank] for rank in team]).sum(0),
                self._whole[slices(out[team[0]])],
            )
            if len({out[rank] for rank in team}) > 1:
                return f"reducing over {list(specs.reduce)} adds up different blocks of the product"
            if not torch.equal(total, right):
                ratio = float(total.sum() / right.sum())
                return f"reducing over {list(specs.reduce)} gives about {ratio:.1f} times the product"
        return None

    def _multiplied(self, a: torch.Tensor, b: torch.Tensor) -> torch.Tensor:
        return torch.tensordot(a, b, [list(dims) for dims in self._contracting])  # type: ignore[no-any-return]


def _picked(box: Box, dims: Sequence[int]) -> Box:
    return tuple([box[dim] for dim in dims])
