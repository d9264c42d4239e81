"""What every builder method shares: naming, recording, annotations and errors."""

import functools
import inspect
import numbers
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypedDict, TypeVar, cast

import torch

from harness.errors import ShardingError
from harness.fusion.dtypes import check_partial
from harness.fusion.graph import Attrs, Call, Graph, Node, Scalar
from harness.fusion.ops.placement import place
from harness.fusion.ops.table import OPS
from harness.layout.allocation import as_allocation
from harness.layout.mesh import DeviceMesh
from harness.layout.sharding import Sharding, SpecLike


class Annotations(TypedDict, total=False):
    """Annotations are what any op may ask of its result.

    The rest is inferred; `mesh` without `spec` means replicated.
    """

    mesh: DeviceMesh | None
    spec: SpecLike | None
    partial: Mapping[str, str] | None
    allocation: Sequence[int] | str | None
    name: str | None


ANNOTATIONS = ("mesh", "spec", "partial", "allocation")
Method = TypeVar("Method", bound=Callable[..., Any])


@dataclass(frozen=True)
class Recipe:
    """A Recipe is a builder method as case files see it."""

    signature: inspect.Signature
    #: The parameters that take tensors.
    tensors: tuple[str, ...]


RECIPES: dict[str, Recipe] = {}


@dataclass(eq=False, repr=False)
class Builder(Graph):
    """A Builder is a graph that can add nodes, and that records the calls that added them."""

    #: The name of the user's call that is in progress.
    _current: str | None = field(default=None, init=False)
    _names: set[str] = field(default_factory=set, init=False)
    #: Called with each new node. It may raise to stop a call that adds too many.
    on_append: Callable[[Node], None] | None = field(default=None, init=False)

    def apply(self, op: str, args: Sequence[Any], attrs: Attrs, annotations: Annotations) -> Node:
        """Add one op of the table. For use inside a `recorded` method."""
        entry = OPS[op]
        checked = tuple([arg if isinstance(arg, Node) else _as_scalar(arg) for arg in args])
        operands = [self.own(arg) for arg in checked if isinstance(arg, Node)]
        if not operands:
            raise ShardingError("at least one operand must be a tensor of the fusion")
        shape, dtype = entry.infer(checked, attrs)
        mesh, spec, partial = annotations.get("mesh"), annotations.get("spec"), annotations.get("partial")
        inferred = place(entry, operands, attrs, shape, mesh).result.reduced()
        annotated = mesh is not None or spec is not None or partial is not None
        if mesh is None and spec is None:
            spec = inferred.spec
        sharding = Sharding(inferred.mesh if mesh is None else mesh, spec, partial) if annotated else inferred
        return self.append(
            op, checked, attrs, shape, dtype, sharding, annotations.get("allocation"), annotated
        )

    def append(
        self,
        op: str,
        args: tuple[Node | Scalar, ...],
        attrs: Attrs,
        shape: tuple[int, ...],
        dtype: torch.dtype,
        sharding: Sharding,
        allocation: Any,
        annotated: bool,
        dense: bool = True,
    ) -> Node:
        """Add a node whose shape and sharding are known."""
        check_partial(dtype, sharding.partial)
        index, ndim = len(self.nodes), len(shape)
        name, order = f"{self._current}:{index}", as_allocation(allocation, ndim)
        node = Node(
            index, name, op, args, attrs, shape, dtype, sharding.padded(ndim), order, annotated, dense
        )
        if self.on_append:
            self.on_append(node)
        self.nodes.append(node)
        return node

    def own(self, t: Any) -> Node:
        """Return `t`, or raise `ShardingError` unless it is a tensor of this fusion."""
        if not isinstance(t, Node):
            raise ShardingError(f"expected a tensor made by this fusion, not a {type(t).__name__}")
        if t.index >= len(self.nodes) or self.nodes[t.index] is not t:
            raise ShardingError(f"tensor {t.name} belongs to another fusion")
        return t

    def forget_last_call(self) -> None:
        """Undo the last call, whose results must not be outputs."""
        call = self.calls.pop()
        del self.nodes[len(self.nodes) - len(call.nodes) :]
        self._names -= {call.name, *[node.name for node in call.results]}

    def _fresh_name(self, wanted: Any) -> str:
        if wanted is None:
            number = len(self.calls)
            while f"t{number}" in self._names:
                number += 1
            return f"t{number}"
        if not isinstance(wanted, str) or not wanted or wanted in self._names:
            raise ShardingError(f"a tensor's name is a string that no other tensor has, not {wanted!r}")
        return wanted


def recorded(*tensors: str, reference: Callable[..., Any] | None = None) -> Callable[[Method], Method]:
    """Make a builder method one step of a case file. `tensors` are the parameters that take tensors.

    A composition gives `reference`: torch's own function, with the same parameters. A call that fails
    leaves the fusion as it was.
    """

    def decorate(method: Method) -> Method:
        op, signature = method.__name__, inspect.signature(method)
        RECIPES[op] = Recipe(signature, tensors)
        positional = list(signature.parameters)[1:]

        @functools.wraps(method)
        def call(self: Builder, *args: Any, **keywords: Any) -> Any:
            __tracebackhide__ = True
            if self._current is not None:
                return method(self, *args, **keywords)
            for key in keywords:
                if key not in signature.parameters and key not in Annotations.__annotations__:
                    raise TypeError(f"{op}() got an unexpected keyword argument {key!r}")
            name = self._current = self._fresh_name(keywords.pop("name", None))
            first = len(self.nodes)
            try:
                result = method(self, *args, **keywords)
            except BaseException as error:
                del self.nodes[first:]
                if isinstance(error, ShardingError):
                    raise ShardingError(f"tensor {name} ({op}): {error}") from None
                raise
            finally:
                self._current = None
            results = (result,) if isinstance(result, Node) else tuple(result)
            for number, node in enumerate(results):
                assert node.index >= first, "a builder method returns tensors that it made"
                object.__setattr__(node, "name", name if node is result else f"{name}.{number}")
            self._names.update([name, *[node.name for node in results]])
            given = {**dict(zip(positional, args, strict=False)), **keywords}
            arguments = {key: _frozen(value) for key, value in given.items() if key not in ANNOTATIONS}
            annotations = {key: _frozen(given[key]) for key in ANNOTATIONS if given.get(key) is not None}
            self.calls.append(
                Call(name, op, arguments, annotations, results, tuple(self.nodes[first:]), reference)
            )
            return result

        return cast(Method, call)

    return decorate


def _frozen(value: Any) -> Any:
    """A copy that later changes to the caller's own lists can't reach."""
    if isinstance(value, list | tuple | range):
        return tuple([_frozen(item) for item in value])
    if isinstance(value, Mapping):
        return dict(value)
    return (
        _frozen(value.tolist()) if hasattr(value, "tolist") and not isinstance(value, DeviceMesh) else value
    )


def _as_scalar(value: Any) -> Scalar:
    if isinstance(value, bool):
        return value
    if isinstance(value, numbers.Real):
        return int(value) if isinstance(value, numbers.Integral) else float(value)
    if isinstance(value, numbers.Complex):
        return complex(value)
    raise ShardingError(f"an operand is a tensor of this fusion or a number, not a {type(value).__name__}")
