"""Autograd can't see a raw collective. This module finds a gradient that flows through the result of one.

It changes no graph. A result that was written in place keeps its node, so that node is marked. Any other
result has none, so it is followed through the operators that use it, until one of them joins a graph.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NoReturn
from weakref import WeakKeyDictionary, WeakSet

import torch

from harness.torch_dist.calls import internals
from harness.torch_dist.calls.checker import Checker
from harness.torch_dist.calls.misuse import AUTOGRAD, Row, misuse_on
from harness.torch_dist.calls.operators import Arguments
from harness.torch_dist.calls.record import Call
from harness.torch_dist.calls.sites import current_site

__tracebackhide__ = True

_KEY = "fusion-harness"
_ADVICE = (
    "Autograd can't see this call, so the gradient misses the other ranks' part. Use the collectives of "
    "torch.distributed.nn.functional or an autograd.Function, or detach the tensor if that is meant."
)


class Cut:
    """A cut is a raw call that was given a tensor which requires a gradient."""

    def __init__(self, checker: Checker, call: Call) -> None:
        self._checker, self._call = checker, call
        #: Nodes with a lower number used the tensor as it was before the call.
        self.first_node = internals.next_node_number()

    def on_gradient(self, _: object = None) -> NoReturn:
        rank = self._checker.rank
        headline = f"sends a gradient through {self._call.name}, which cuts the autograd graph"
        row = Row(rank, "runs backward through its result", current_site())
        self._checker.fail(misuse_on(rank, AUTOGRAD, headline, self._call, _ADVICE, row))


_marked: WeakSet[Cut] = WeakSet()
#: Memory whose values came from a cut, and that no graph holds yet.
followed: WeakKeyDictionary[torch.UntypedStorage, Cut] = WeakKeyDictionary()
#: Results of the last operator, which get their nodes only after the watcher has returned.
joining: list[tuple[torch.Tensor, Cut]] = []


def note_call(checker: Checker, arguments: Arguments) -> None:
    """Remember the results of a raw call, if it cuts a graph."""
    call, read, written = arguments
    if followed:
        for storage in _storages(written):
            followed.pop(storage, None)
    if not torch.is_grad_enabled() or not any(tensor.requires_grad for tensor in read or written):
        return
    cut = Cut(checker, call)
    if read:
        followed.update(dict.fromkeys(_storages(written), cut))
        return
    for tensor in written:
        base = internals.base_of(tensor)
        if base is not None and base.is_leaf:
            continue  # a part of a parameter, which starts a graph and so can't cut one
        for one in (tensor, base) if base is not None and base.nbytes == tensor.nbytes else (tensor,):
            if one.grad_fn is not None:
                internals.notes_on(one.grad_fn).setdefault(_KEY, {}).setdefault(one.output_nr, cut)
                _marked.add(cut)


def note_operator(name: str, read: Sequence[torch.Tensor], results: Sequence[torch.Tensor]) -> None:
    """Follow values that came from a cut into an operator's results."""
    if not torch.is_grad_enabled() or (cut := _cut_behind(read)) is None:
        return
    if name == "detach":
        for storage in _storages(read):
            followed.pop(storage, None)
    elif any(tensor.requires_grad for tensor in read):
        joining.extend([(tensor, cut) for tensor in results])
    else:
        followed.update(dict.fromkeys(_storages(results), cut))


def hook_joined() -> None:
    """Watch for the gradients of results that have become part of a graph."""
    while joining:
        tensor, cut = joining.pop()
        if tensor.grad_fn is not None:
            tensor.register_hook(cut.on_gradient)


def before_backward(roots: Sequence[Any]) -> None:
    """Make the backward pass from `roots` fail if it reaches a cut."""
    hook_joined()
    tensors = [root for root in roots if isinstance(root, torch.Tensor)]
    if followed and (cut := _cut_behind(tensors)):
        cut.on_gradient()
    if not _marked:
        return
    edges = [(root.grad_fn, root.output_nr, float("inf")) for root in tensors]
    seen = set()
    while edges:
        node, output, consumer = edges.pop()
        if node is None:
            continue
        if (
            cut := internals.notes_on(node).get(_KEY, {}).get(output)
        ) in _marked and consumer >= cut.first_node:
            node.register_prehook(cut.on_gradient)
        if node not in seen:
            seen.add(node)
            edges += [(*edge, internals.node_number(node)) for edge in node.next_functions]


def forget(*, marks: bool) -> None:
    """Stop following values, which slows every operator. With `marks`, forget the marked nodes too."""
    followed.clear()
    joining.clear()
    if marks:
        _marked.clear()


def _cut_behind(tensors: Sequence[torch.Tensor]) -> Cut | None:
    # A result that was made a leaf is where the program itself takes the gradient over.
    unbridged = [tensor for tensor in tensors if not (tensor.requires_grad and _is_part_of_leaf(tensor))]
    return next(filter(None, map(followed.get, _storages(unbridged))), None)


def _is_part_of_leaf(tensor: torch.Tensor) -> bool:
    base = internals.base_of(tensor)
    return tensor.is_leaf or (base is not None and base.is_leaf)


def _storages(tensors: Sequence[torch.Tensor]) -> Iterator[torch.UntypedStorage]:
    for tensor in map(internals.plain_tensor, tensors):
        if tensor is not None and (tensor.is_floating_point() or tensor.is_complex()):
            yield tensor.untyped_storage()
