"""Matrix products: nvFuser's `matmul` and `linear` where they fit, and a broadcast product otherwise."""

from harness.executors.nvfuser.steps import Steps, Value
from harness.fusion.dtypes import accumulator, is_inexact
from harness.fusion.graph import Node
from harness.layout.gemm import free_dims, without_axes
from harness.layout.sharding import Entry


def is_linear(node: Node) -> bool:
    """Return whether a product has the form of nvFuser's `linear`."""
    if node.op != "gemm" or not is_inexact(node.dtype):
        return False
    a, b = node.operands
    return b.ndim == 2 and tuple(map(tuple, node.attrs["contracting"])) == ((a.ndim - 1,), (1,))


def is_biased_linear(node: Node) -> bool:
    """Return whether `node` adds a bias to such a product."""
    if node.op != "add":
        return False
    product, bias = node.operands
    return is_linear(product) and bias.shape == product.shape[-1:] and product.sharding == node.sharding


def matmul(steps: Steps, node: Node, a: Value, b: Value) -> Value:
    """Define a product as nvFuser's `matmul`."""
    return steps.add(
        steps.ops.matmul(a.tv, b.tv), node, reduced=_contracted(node, a, b, max(len(b.shape) - 2, 0))
    )


def linear(steps: Steps, node: Node, a: Value, b: Value, *bias: Value) -> Value:
    """Define a product, with any bias, as nvFuser's `linear`."""
    tv = steps.ops.linear(a.tv, b.tv, *[t.tv for t in bias])
    return steps.add(tv, node, reduced=_contracted(node, a, b, 1))


def gemm(steps: Steps, node: Node, a: Value, b: Value) -> Value:
    """Define any contraction: as a `linear` where it is one, and otherwise from a product and sums."""
    left, right = map(tuple, node.attrs["contracting"])
    if is_linear(node):
        return linear(steps, node, a, b)
    if is_inexact(node.dtype) and len(b.shape) <= 2 and (left, right) == ((len(a.shape) - 1,), (0,)):
        return matmul(steps, node, a, b)
    # Both become [a's free dims, b's free dims, contracted dims]. A reshape would lose their shardings.
    dtype, rows = accumulator(node.dtype), len(a.shape) - len(left)
    a = steps.unsqueeze(_contracted_last(steps, steps.cast(a, dtype), left), range(rows, node.ndim))
    b = steps.unsqueeze(_contracted_last(steps, steps.cast(b, dtype), right), range(rows))
    cuts = a.spec[node.ndim :] if a.mesh == node.sharding.mesh else ((),) * len(left)
    cutting = [axis for entry in cuts for axis in entry]
    spec = (*[without_axes(entry, cutting) for entry in node.sharding.spec], *cuts)
    t = steps.add(
        steps.ops.mul(a.tv, b.tv), node, dtype=dtype, shape=node.shape + a.shape[node.ndim :], spec=spec
    )
    # One dim at a time, so that what a rank can add up alone is added up before any collective.
    while len(t.shape) > node.ndim:
        dim = min(range(node.ndim, len(t.shape)), key=[len(entry) for entry in t.spec].__getitem__)
        rest = node.sharding.spec if len(t.shape) == node.ndim + 1 else t.spec[:dim] + t.spec[dim + 1 :]
        t = steps.reduce("sum", t, [dim], node, rest)
    return steps.cast(t, node.dtype)


def _contracted_last(steps: Steps, t: Value, dims: tuple[int, ...]) -> Value:
    order = [*free_dims(len(t.shape), dims), *dims]
    if order == sorted(order):
        return t
    shape, spec = tuple([t.shape[dim] for dim in order]), tuple([t.spec[dim] for dim in order])
    return steps.add(steps.ops.permute(t.tv, order), t, shape=shape, spec=spec)


def _contracted(node: Node, a: Value, b: Value, dim_of_b: int) -> list[Entry]:
    """How the result's reduction axis is cut."""
    cut = a.spec[-1]
    is_alike = a.mesh == b.mesh == node.sharding.mesh and cut == b.spec[dim_of_b]
    return [cut] if is_alike else []
