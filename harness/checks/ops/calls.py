"""A call is a function with its whole arguments. The same op may have several forms of call."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import torch

from harness.checks.ops.internals import leaves_with_paths, map_tensors
from harness.checks.ops.placements import dense_copy, dim_order

#: The ways to call an op. A gradient case makes the plain call and then differentiates it.
CALL, GRADIENT, IN_PLACE, OUT = "call", "gradient", "in-place", "out="
#: The call, just after one with the same tensors and other arguments, whose cached sharding it must not get.
SECOND = "second call"


@dataclass(eq=False)
class Call:
    """A call is a function and its arguments. `tensors` are copies of the distinct tensors among them."""

    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    form: str = CALL
    #: Of a call in another form, the plain one. Its tensors are the first of this one's.
    base: "Call | None" = None
    #: The call to make first, on this one's tensors.
    earlier: "Call | None" = None
    #: The numbers of the tensors whose gradient is taken.
    differentiated: frozenset[int] = frozenset()
    tensors: list[torch.Tensor] = field(init=False, default_factory=list)
    #: What messages call each tensor, such as "args[0]" or "weight".
    names: list[str] = field(init=False, default_factory=list)

    def __post_init__(self) -> None:
        self._numbers: dict[int, int] = {}
        for name, root in (("args", self.args), *self.kwargs.items()):
            for path, leaf in leaves_with_paths(root):
                if isinstance(leaf, torch.Tensor) and id(leaf) not in self._numbers:
                    self._numbers[id(leaf)] = len(self.tensors)
                    order = range(leaf.ndim) if leaf.is_contiguous() else dim_order(leaf)
                    self.tensors.append(dense_copy(leaf.detach(), order))
                    self.names.append(name + path)

    def arguments(self, stand_ins: Sequence[Any]) -> tuple[Sequence[Any], Mapping[str, Any]]:
        """Return the args and kwargs, with `stand_ins` in the places of `tensors`."""
        args, kwargs = map_tensors(lambda one: stand_ins[self._numbers[id(one)]], (self.args, self.kwargs))
        return args, kwargs

    def __call__(self, tensors: Sequence[torch.Tensor]) -> Any:
        if self.earlier:
            self.earlier(tensors)
        args, kwargs = self.arguments(tensors)
        return self.function(*args, **kwargs)

    def through(self, function: Callable[..., Any]) -> "Call":
        """Return the same call of another function, such as this one compiled."""
        earlier = self.earlier and self.earlier.through(function)
        return Call(function, self.args, self.kwargs, self.form, None, earlier, self.differentiated)


def in_form(call: Call, form: str, in_place: Callable[..., Any] | None) -> Call | None:
    """Return the same op in another form, or None if it plainly has none. The call may still raise."""
    if form == CALL:
        return call
    if form == IN_PLACE:
        return in_place and Call(in_place, call.args, call.kwargs, form, call)
    if form == GRADIENT:
        numbers = frozenset(number for number in range(len(call.tensors)) if _is_differentiable(call, number))
        return Call(call.function, call.args, call.kwargs, form, call, None, numbers) if numbers else None
    if "out" not in call.kwargs:
        with suppress(Exception):
            result = call([tensor.clone() for tensor in call.tensors])
            out = map_tensors(lambda one: torch.full_like(one, 7), result)
            if isinstance(out, torch.Tensor | list | tuple):
                out = tuple(out) if isinstance(out, tuple) else out
                return Call(call.function, call.args, {**call.kwargs, "out": out}, form, call)
    return None


def in_place_form(function: Callable[..., Any]) -> Callable[..., Any] | None:
    """Return `Tensor.add_` for `torch.add` or `Tensor.add`, and None if the function isn't torch's."""
    name = getattr(function, "__name__", "")
    is_torchs = any(getattr(owner, name, None) is function for owner in (torch, torch.Tensor))
    return getattr(torch.Tensor, f"{name}_", None) if is_torchs else None


def _is_differentiable(call: Call, number: int) -> bool:
    """Some ops raise if a float argument, such as a running mean, requires a gradient."""
    tensors = [tensor.clone() for tensor in call.tensors]
    with suppress(Exception), torch.enable_grad():
        leaf = tensors[number].requires_grad_()
        results = [one for _, one in leaves_with_paths(call(tensors)) if getattr(one, "requires_grad", False)]
        torch.autograd.grad(results, leaf, list(map(torch.ones_like, results)), allow_unused=True)
        return bool(results)
    return False
