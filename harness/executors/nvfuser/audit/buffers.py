"""Whether the two buffers of a collective, handed over as flat memory, mean the same.

The sender's memory must be one block for each receiver, end to end, and the receiver's one block from
each sender, with every block in one order. An allgather along dim 1 of three:

    sends (1, 0, 2), receives (1, 0, 2)    right
    sends (0, 1, 2), receives (0, 1, 2)    dim 1 isn't outermost, so the ranks' blocks interleave
    sends (1, 0, 2), receives (1, 2, 0)    each block is read in another order than it was written
"""

from collections.abc import Callable, Iterator

from harness.errors import NotAuditedError
from harness.executors.nvfuser.audit.reshards import Reshard, as_reshard
from harness.executors.nvfuser.program import Expr, Tensor
from harness.executors.protocol import Finding
from harness.layout.allocation import Order
from harness.layout.sharding import Entry


def order_of(tensor: Tensor) -> Order:
    """Return a tensor's dims from outermost in memory to innermost."""
    if tensor.order is None:
        raise NotAuditedError(f"the allocation domain of {tensor.name} is no permutation of its dims")
    return tensor.order


def orders(reshard: Reshard) -> tuple[Order, Order]:
    """Return the orders of the send and the receive buffer, both in the sender's numbering."""
    source = {target.id: dim for dim, target in enumerate(reshard.targets)}
    received = [source[reshard.receiver.dims[dim].id] for dim in order_of(reshard.receiver)]
    return order_of(reshard.sender), tuple(received)


def check_buffers(reshard: Reshard) -> Iterator[Finding]:
    """Check that both buffers are dense, have the cut dim outermost, and share one order."""
    sender, receiver = reshard.sender, reshard.receiver
    if sender.is_empty:
        return
    sent, received = orders(reshard)
    sides = (
        ("send", sender, sent, reshard.scattered, receiver),
        ("receive", receiver, received, reshard.gathered, sender),
    )
    for side, tensor, order, crossing, other in sides:
        if not tensor.contiguous:
            yield reshard.finding(f"{side}-buffer-gaps", f"the {side} buffer has gaps")
        if (dim := _buried(reshard, order, crossing, other)) is not None:
            problem = f"the {side} buffer doesn't comply, since dim {dim} isn't outermost in {order}"
            yield reshard.finding(f"{side}-buffer-layout", problem)
    if _within_block(reshard, sent) != _within_block(reshard, received):
        problem = f"its buffers have different orders, sends {sent} and receives {received}"
        yield reshard.finding("buffer-orders", problem)


def is_layout_copy(expr: Expr) -> bool:
    """Return whether `expr` does nothing but lay a tensor out anew."""
    if expr.op != "Set" or as_reshard(expr):
        return False
    (old,), new = expr.operands, expr.result
    return new.contiguous > old.contiguous or old.stepping(order_of(old)) != new.stepping(order_of(new))


def _within_block(reshard: Reshard, order: Order) -> list[int]:
    """The dims that a block steps along."""
    return [
        dim
        for dim in order
        if reshard.block_extent(dim) != 1
        and not (reshard.sender.dims[dim].broadcast or reshard.targets[dim].reduced)
    ]


def _buried(reshard: Reshard, order: Order, crossing: Callable[[int], Entry], other: Tensor) -> int | None:
    """The dim along which the buffer's blocks follow each other, if memory steps along another outside it."""
    stepping = _within_block(reshard, order)
    for place, dim in enumerate(order):
        if other.parts(crossing(dim)) > 1 and any(outer in stepping for outer in order[:place]):
            return dim
    return None
