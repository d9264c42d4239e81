"""Each transformer op with the dim that it works along sharded: evenly, and with short and empty shards."""

from collections.abc import Callable, Iterator
from functools import partial

from harness.fusion.builder import Fusion
from harness.fusion.graph import Node
from harness.layout.mesh import DeviceMesh
from harness.suites.case import Case

MESH = DeviceMesh(range(4))
#: Name → (fusion, a maker of inputs, the sharded extent) → the result.
OPS: dict[str, Callable[[Fusion, Callable[..., Node], int], Node]] = {
    "matmul-batch": lambda f, new, n: f.matmul(new((n, 3, 4), 0), new((n, 4, 2), 0)),
    "matmul-contracted": lambda f, new, n: f.matmul(new((2, 3, n), 2), new((2, n, 4), 1)),
    "softmax": lambda f, new, n: f.softmax(new((3, n), 1), -1),
    "layer_norm": lambda f, new, n: f.layer_norm(new((3, n), 1), [n], new((n,), 0), new((n,), 0)),
    "rms_norm": lambda f, new, n: f.rms_norm(new((3, n), 1), [n], new((n,), 0)),
    "gelu": lambda f, new, n: f.gelu(new((3, n), 1)),
    "gelu-tanh": lambda f, new, n: f.gelu(new((3, n), 1), approximate="tanh"),
    "silu": lambda f, new, n: f.silu(new((3, n), 1)),
    "embedding-rows": lambda f, new, n: f.embedding(new((4, 6), None, "int64"), new((n, 3), 0)),
    "embedding-tokens": lambda f, new, n: f.embedding(new((2, n), 1, "int64"), new((6, 3), None)),
    "slice": lambda f, new, n: f.slice(new((3, n), 1), 1, 1, -1, 2),
    "cat": lambda f, new, n: f.cat([new((3, n), 1), new((3, 4), 1)], 1),
    "attention-sequence": lambda f, new, n: _attention(f, new, (1, 2, n, 4), 2, 2),
    "attention-keys": lambda f, new, n: _attention(f, new, (1, 2, n, 4), None, 2),
    "attention-head_size": lambda f, new, n: _attention(f, new, (1, 2, 3, n), 3, 3),
}


def cases() -> Iterator[Case]:
    """Yield each op with even shards, and with uneven ones and its gradient."""
    for name in OPS:
        yield Case(f"{name}-even", partial(build, name, 8, backward=False))
        yield Case(f"{name}-uneven-with-gradient", partial(build, name, 5, backward=True))


def build(name: str, extent: int, backward: bool, dtype: str = "float32") -> Fusion:
    """Return a fusion of one op whose sharded dim has `extent`, with its gradients if `backward`."""
    f = Fusion()

    def new(shape: tuple[int, ...], sharded: int | None, dtype: str = dtype) -> Node:
        spec = ["x" if dim == sharded else None for dim in range(len(shape))]
        return f.input(shape, mesh=MESH, spec=spec, dtype=dtype)

    y = f.output(OPS[name](f, new, extent))
    if backward:
        primals = [t for t in f.inputs if t.dtype.is_floating_point]
        for gradient in f.grad(y, primals, f.input(y.shape, mesh=MESH, spec=y.sharding.spec, dtype=dtype)):
            f.output(gradient)
    return f


def _attention(
    f: Fusion, new: Callable[..., Node], shape: tuple[int, ...], query: int | None, rest: int
) -> Node:
    return f.causal_attention(new(shape, query), new(shape, rest), new(shape, rest))
