"""A domain sets the limits within which fusions are generated."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from harness.errors import UsageError
from harness.fusion.builder import Fusion
from harness.fusion.builder.core import RECIPES
from harness.fusion.cases.document import unknown
from harness.fusion.dtypes import DTYPES, as_dtype, dtype_name
from harness.layout.arguments import as_integer

#: What a fusion may have besides ops and dtypes. An executor that can't express one is drawn none of it.
FEATURES = (
    "unsorted_meshes",
    "submeshes",
    "mesh_axes",
    "several_meshes",
    "nested_specs",
    "any_axis_order",
    "uneven",
    "uneven_inside",
    "empty",
    "partial",
    "input_allocations",
    "allocations",
    "gaps",
)
MAX_OPS = 50


@dataclass(frozen=True)
class Domain:
    """The ranks, ops, dtypes and features that generated fusions may use."""

    ranks: int
    max_ops: int
    ops: tuple[str, ...]
    #: By name, the plainest first.
    dtypes: tuple[str, ...]
    features: frozenset[str]

    @staticmethod
    def of(
        ranks: int = 4,
        max_ops: int = 5,
        ops: Iterable[str] | None = None,
        dtypes: Iterable[Any] | None = None,
        without: Iterable[str] = (),
    ) -> "Domain":
        """None stands for all."""
        if as_integer(ranks, "ranks") < 1:
            raise UsageError(f"the number of ranks must be at least 1, not {ranks}")
        if not 1 <= as_integer(max_ops, "max_ops") <= MAX_OPS:
            raise UsageError(f"the most ops in a fusion must be from 1 to {MAX_OPS}, not {max_ops}")
        every_op = [op for op in RECIPES if op != "input" and hasattr(Fusion, op)]
        names = {dtype_name(as_dtype(dtype)) for dtype in _listed(DTYPES if dtypes is None else dtypes)}
        chosen = every_op if ops is None else _among(ops, every_op, "op")
        if not chosen or not names:
            raise UsageError("there is nothing to draw without at least one op and one dtype")
        return Domain(
            ranks,
            max_ops,
            tuple(sorted(set(chosen), key=lambda op: (op != "set", op))),
            tuple(sorted(names, key=lambda name: (name != "float32", name))),
            frozenset(FEATURES) - set(_among(without, FEATURES, "feature")),
        )

    def __contains__(self, feature: str) -> bool:
        assert feature in FEATURES
        return feature in self.features


def _listed(given: Any) -> list[Any]:
    return list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]


def _among(names: Iterable[str], known: Collection[str], what: str) -> list[str]:
    for name in (listed := _listed(names)):
        if name not in known:
            raise UsageError(unknown(what, name, dict.fromkeys(known)))
    return listed
