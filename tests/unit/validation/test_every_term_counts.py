"""On default inputs, a reduction fails if one rank's term is dropped, doubled or never reduced.

Each op is restated here as terms and a way to finish from their total. The faulty results are rounded to the
output's dtype, and go through the harness's own comparison, with its own tolerances.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

import pytest
import torch

from harness import DeviceMesh, Fusion
from harness.fusion.dtypes import DTYPES, is_inexact, wide
from harness.fusion.estimate import Estimate
from harness.fusion.reference import evaluate
from harness.layout.box import whole
from harness.validation.actual_expected import Expected
from harness.validation.input_uses import runs_needed
from harness.validation.inputs import default_inputs
from harness.validation.values import wrong_elements

EXTENTS = tuple(sorted({2**power + step for power in range(1, 17) for step in (-1, 0, 1)} - {1}))
#: The gradient of a composition has a costly reference, and is made of the ops that get every extent.
FEW_EXTENTS = (3, 16, 255, 1024, 2048, 16385)
RANKS = range(2, 9)
FLOATS = [name for name, dtype in DTYPES.items() if dtype.is_floating_point]
INEXACT = [name for name, dtype in DTYPES.items() if is_inexact(dtype)]
NUMBERS = [name for name in DTYPES if name != "bool"]
ORDERED = [name for name, dtype in DTYPES.items() if not dtype.is_complex]
#: A term is more easily lost in the narrower dtype of the same kind.
WIDER_TWINS = ("float64", "complex128", "int64")
EPS = 1e-5
#: Of an output that runs along the reduced axis, only this many places are compared.
SAMPLED = 128


@dataclass
class Step:
    """One reduction of an op. Every tensor has the reduced axis first."""

    #: What each place along the axis adds.
    addends: torch.Tensor
    #: The output from a batch of totals, [faults, 1, rows], and the places to give it at, [faults, places].
    finish: Callable = lambda total, at: total
    is_max: bool = False
    faults: tuple = ("dropped", "doubled", "not reduced")


@dataclass
class Reduction:
    #: (fusion, a maker of inputs that are cut along the axis, axis) → the output.
    build: Callable
    #: The inputs → the steps.
    steps: Callable
    dtypes: list
    axes: tuple = (0, 1)
    #: Whether the output runs along the reduced axis, so that each rank holds only its own part.
    is_sharded: bool = False
    #: Whether the default inputs depend on the number of ranks.
    is_placed: bool = False
    extents: tuple = EXTENTS


def uncut(f, like, shape, dtype=None):
    return f.input(shape, mesh=like.sharding.mesh, dtype=dtype or like.dtype)


def last(f, t, axis):
    return t if axis == t.ndim - 1 else f.transpose(t, 0, 1)


def matmul(f, cut, axis):
    x, y = cut(), cut()
    return f.matmul(x, y) if axis is None else f.matmul(last(f, x, axis), last(f, y, 1 - axis))


def outer(x, y):
    return [Step((x[:, :, None] * y[:, None, :]).flatten(1))]


def normed(norm, **options):
    """Axis 0 is normalized together with axis 1, so that the whole tensor is one row."""
    return lambda f, cut, axis: getattr(f, norm)(x := cut(), x.shape[axis or 0 :], **options)


def moments(x, is_one_row):
    """The addends of a mean over the normalized dims."""
    return (x.mean(1, keepdim=True) if is_one_row else x) / len(x)


def layer_norm(x, axis):
    means = moments(x, axis == 0)
    squares = moments((x - means.sum(0)) ** 2, axis == 0)
    mean, variance = means.sum(0), squares.sum(0)
    return [
        Step(means, lambda total, at: (x[at] - total) * (variance + (total - mean) ** 2 + EPS).rsqrt()),
        Step(squares, lambda total, at: (x[at] - mean) * (total + EPS).rsqrt()),
    ]


def rms_norm(x, axis):
    return [Step(moments(x * x, axis == 0), lambda total, at: x[at] * (total + EPS).rsqrt())]


def softmax(x):
    top = x.amax(0)
    weights = (x - top).exp()
    divisor = weights.sum(0)
    # Any shift will do if all ranks use the same, so only a maximum that isn't shared is a fault.
    shifted = Step(x, lambda own, at: (x[at] - own).exp() / divisor, True, ("not reduced",))
    return [shifted, Step(weights, lambda total, at: weights[at] / total)]


def attention(f, cut, axis):
    key, value = cut(), cut()
    return f.scaled_dot_product_attention(uncut(f, key, (2, 2)), key, value)


def attention_steps(key, value, query):
    weights = (key @ query.T / 2**0.5).exp().repeat_interleave(2, 1)
    divisor, products = weights.sum(0), weights * value.repeat(1, 2)
    dividend = products.sum(0)
    return [Step(weights, lambda total, at: dividend / total), Step(products / divisor)]


def embedding(f, cut, axis):
    table = cut()
    return f.embedding(uncut(f, table, (8,), "int64"), table)


def looked_up(table, indices):
    addends = table.new_zeros((len(table), len(indices), 2))
    addends[indices, range(len(indices))] = table[indices]
    return [Step(addends.flatten(1))]


def bias_gradient(f, cut, axis):
    x, cotangent = cut(), cut()
    bias = uncut(f, x, (2, 1) if axis else (2,))
    return f.grad(f.add(x, bias), bias, cotangent)[0]


def embedding_gradient(f, cut, axis):
    cotangent = cut()
    indices = f.input(cotangent.shape[:1], mesh=cotangent.sharding.mesh, spec="x", dtype="int64")
    table = uncut(f, cotangent, (2, 2))
    return f.grad(f.embedding(indices, table), table, cotangent)[0]


def backward(forward):
    return lambda f, cut, axis: f.grad(forward(f, x := cut(), axis), x, cut())[0]


def softmax_backward(x, g):
    p = x.softmax(0)
    return [Step(g * p, lambda total, at: p[at] * (g[at] - total))]


def norm_backward(x, g, is_centred):
    x = x - x.mean(0) if is_centred else x
    scale = (x.square().mean(0) + EPS).rsqrt()
    y = x * scale
    mean, slope = g.mean(0) * is_centred, (g * y).mean(0)
    along = Step(g * y / len(x), lambda total, at: scale * (g[at] - mean - y[at] * total))
    return [along, Step(g / len(x), lambda total, at: scale * (g[at] - total - y[at] * slope))][
        : 1 + is_centred
    ]


def plain(op):
    return lambda f, cut, axis: getattr(f, op)(cut(), axis)


#: Axis None is that of a vector, whose reduction has one result.
ALL_AXES = (0, 1, None)
REDUCTIONS = {
    "sum": Reduction(plain("sum"), lambda axis, x: [Step(x)], NUMBERS, ALL_AXES),
    "count": Reduction(plain("sum"), lambda axis, x: [Step(x.long())], ["bool"], ALL_AXES, is_placed=True),
    "mean": Reduction(plain("mean"), lambda axis, x: [Step(x / len(x))], INEXACT, ALL_AXES),
    "amax": Reduction(
        plain("amax"),
        lambda axis, x: [Step(x, is_max=True, faults=("dropped", "not reduced"))],
        ORDERED,
        is_placed=True,
    ),
    "matmul": Reduction(matmul, lambda axis, x, y: outer(x, y), NUMBERS, ALL_AXES),
    "gemm": Reduction(
        lambda f, cut, axis: f.gemm(cut(), cut(), ((axis,), (axis,))), lambda axis, x, y: outer(x, y), NUMBERS
    ),
    "linear": Reduction(
        lambda f, cut, axis: f.linear(cut(), cut()), lambda axis, x, y: outer(x, y), NUMBERS, (1,)
    ),
    "layer_norm": Reduction(
        normed("layer_norm", eps=EPS), lambda axis, x: layer_norm(x, axis), FLOATS, is_sharded=True
    ),
    "rms_norm": Reduction(
        normed("rms_norm", eps=EPS), lambda axis, x: rms_norm(x, axis), FLOATS, is_sharded=True
    ),
    "softmax": Reduction(
        plain("softmax"), lambda axis, x: softmax(x), FLOATS, is_sharded=True, is_placed=True
    ),
    "attention": Reduction(attention, lambda axis, *given: attention_steps(*given), FLOATS, (0,)),
    "embedding": Reduction(embedding, lambda axis, *given: looked_up(*given), NUMBERS, (0,), is_placed=True),
    "bias gradient": Reduction(bias_gradient, lambda axis, x, g, bias: [Step(g)], INEXACT),
    "embedding gradient": Reduction(
        embedding_gradient,
        lambda axis, g, indices, table: outer(torch.nn.functional.one_hot(indices, 2), g),
        INEXACT,
        (0,),
    ),
    "softmax gradient": Reduction(
        backward(lambda f, x, axis: f.softmax(x, axis)),
        lambda axis, x, g: softmax_backward(x, g),
        FLOATS,
        (1,),
        is_sharded=True,
        extents=FEW_EXTENTS,
        is_placed=True,
    ),
    "layer_norm gradient": Reduction(
        backward(lambda f, x, axis: f.layer_norm(x, x.shape[1:], eps=EPS)),
        lambda axis, x, g: norm_backward(x, g, True),
        FLOATS,
        (1,),
        is_sharded=True,
        extents=FEW_EXTENTS,
    ),
    "rms_norm gradient": Reduction(
        backward(lambda f, x, axis: f.rms_norm(x, x.shape[1:], eps=EPS)),
        lambda axis, x, g: norm_backward(x, g, False),
        FLOATS,
        (1,),
        is_sharded=True,
        extents=FEW_EXTENTS,
    ),
}


def built(reduction, dtype, axis, extent, ranks):
    f = Fusion()
    shape = (extent,) if axis is None else (2, extent) if axis else (extent, 2)
    spec = (None, "x") if axis else "x"

    def cut():
        return f.input(shape, mesh=DeviceMesh(range(ranks)), spec=spec, dtype=dtype)

    f.output(reduction.build(f, cut, axis))
    return f


@cache
def blocks_of(extent, ranks):
    """As `torch.chunk` cuts. A rank whose block is empty has no term."""
    step = -(-extent // ranks)
    return [(start, min(start + step, extent)) for start in range(0, extent, step)]


def totals(step, extent, ranks):
    """Each fault → the total that it leaves, and the span of the output in which it shows."""
    blocks = blocks_of(extent, ranks)
    terms = torch.stack([(torch.amax if step.is_max else torch.sum)(step.addends[a:b], 0) for a, b in blocks])
    if step.is_max:
        others = torch.stack([terms.roll(-rank, 0)[1:].amax(0) for rank in range(len(blocks))])
        left = {"dropped": others, "not reduced": terms}
    else:
        left = {"dropped": terms.sum(0) - terms, "doubled": terms.sum(0) + terms, "not reduced": terms}
    return {
        (ranks, rank, fault): (total, blocks[rank] if fault == "not reduced" else (0, extent))
        for fault in step.faults
        for rank, total in enumerate(left[fault])
    }


def are_caught(step, reference, output, is_sharded, faults):
    value, sigma = reference.value, reference.sigma
    starts, stops = torch.tensor([span for _, span in faults]).T[:, :, None]
    at = starts + (stops - starts) * torch.arange(SAMPLED) // SAMPLED
    actual = step.finish(torch.stack([total for total, _ in faults])[:, None], at).to(output.dtype)
    value, sigma = (
        t if t is None else t[at] if is_sharded else t.reshape(-1).expand(actual.shape)
        for t in (value, sigma)
    )
    expected = Expected("", Estimate(value, sigma), output.dtype, output.sharding, None)
    return wrong_elements(expected, whole(tuple(actual.shape)), [actual]).flatten(1).any(1).tolist()


def survivors(reduction, dtype, axis, extent, sizes):
    """The faults that pass every run of the fusion, on meshes of these sizes."""
    f, alive = built(reduction, dtype, axis, extent, sizes[0]), None
    (output,) = f.outputs

    def axis_first(t):
        return t if t is None else t.T if axis and t.ndim == 2 else t[:, None] if axis is None else t

    for seed in range(runs_needed(f)):
        inputs = default_inputs(f, seed)
        reference = evaluate(f, inputs)[output]
        if reduction.is_sharded:
            reference = Estimate(axis_first(reference.value), axis_first(reference.sigma))
        steps = reduction.steps(axis, *[axis_first(t.to(wide(t.dtype))) for t in inputs])
        passed = set()
        for number, step in enumerate(steps):
            faults = {
                (number, *name): fault
                for ranks in sizes
                for name, fault in totals(step, extent, ranks).items()
                if alive is None or (number, *name) in alive
            }
            if faults:
                right = (torch.amax if step.is_max else torch.sum)(step.addends, 0), (0, extent)
                *caught, alarm = are_caught(
                    step, reference, output, reduction.is_sharded, [*faults.values(), right]
                )
                assert not alarm, f"the right total fails at extent {extent}"
                passed |= {name for name, is_caught in zip(faults, caught, strict=True) if not is_caught}
        if not (alive := passed):
            break
    return [
        f"extent {extent}, step {step}: rank {r} of {ranks} {fault}"
        for step, ranks, r, fault in sorted(alive)
    ]


@pytest.mark.parametrize(
    ("name", "dtype", "axis"),
    [
        pytest.param(name, dtype, axis, marks=[pytest.mark.long] * (dtype in WIDER_TWINS))
        for name, one in REDUCTIONS.items()
        for dtype in one.dtypes
        for axis in one.axes
    ],
)
def test_no_fault_in_one_ranks_term_passes(name, dtype, axis):
    reduction = REDUCTIONS[name]
    groups = [[ranks] for ranks in RANKS] if reduction.is_placed else [RANKS]
    assert [
        one
        for n in reduction.extents
        for sizes in groups
        for one in survivors(reduction, dtype, axis, n, sizes)
    ] == []
