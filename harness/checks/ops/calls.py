"""A function with its whole arguments, and the other forms in which the same op can be called."""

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
    """A function and its arguments. `tensors` are copies of the distinct tensors among them."""

    function: Callable[..., Any]
    args: Sequence[Any]
    kwargs: Mapping[str, Any]
    form: str = CALL
    #: Of a call in another form, the plain one. Its tensors are the first of this one's.
    base: "Call | None" = None
    #: The call to make first, on this one's tensors.
    earlier: "Call | None" = None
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
        """The args and kwargs, with `stand_ins` in the places of `tensors`."""
        args, kwargs = map_tensors(lambda one: stand_ins[self._numbers[id(one)]], (self.args, self.kwargs))
        return args, kwargs

    def __call__(self, tensors: Sequence[torch.Tensor]) -> Any:
        if self.earlier:
            self.earlier(tensors)
        args, kwargs = self.arguments(tensors)
        return self.function(*args, **kwargs)

    def through(self, function: Callable[..., Any]) -> "Call":
        """The same arguments for another function, such as this one compiled."""
        earlier = self.earlier and self.earlier.through(function)
        return Call(function, self.args, self.kwargs, self.form, earlier=earlier)

    def differentiates(self, number: int) -> bool:
        """Whether the gradient for this one of `tensors` is taken."""
        tensor = self.tensors[number]
        wanted = self.form == GRADIENT and (tensor.is_floating_point() or tensor.is_complex())
        return wanted and not self.names[number].startswith(("running_", "out"))


def in_form(call: Call, form: str, in_place: Callable[..., Any] | None) -> Call | None:
    """The same op in another form, or None where it plainly has none. The plain call may still raise."""
    if form == CALL:
        return call
    if form == IN_PLACE:
        return in_place and Call(in_place, call.args, call.kwargs, form, call)
    if form == GRADIENT:
        return Call(call.function, call.args, call.kwargs, form, call)
    if "out" not in call.kwargs:
        with suppress(Exception):
            result = call([tensor.clone() for tensor in call.tensors])
            out = map_tensors(lambda one: torch.full_like(one, 7), result)
            if isinstance(out, torch.Tensor | list | tuple):
                out = tuple(out) if isinstance(out, tuple) else out
                return Call(call.function, call.args, {**call.kwargs, "out": out}, form, call)
    return None


def in_place_form(function: Callable[..., Any]) -> Callable[..., Any] | None:
    """`Tensor.add_` for `torch.add` or `Tensor.add`, and None for a function that isn't torch's own."""
    name = getattr(function, "__name__", "")
    is_torchs = any(getattr(owner, name, None) is function for owner in (torch, torch.Tensor))
    return getattr(torch.Tensor, f"{name}_", None) if is_torchs else None
