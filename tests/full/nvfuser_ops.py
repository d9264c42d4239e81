"""One small use of every op in `fd.ops`, with the same work in torch where the CPU can do it.

An operand is written as its dims' letters, then its kind. Dims with one letter are sharded together.
"""

from collections.abc import Callable
from typing import NamedTuple

import nvfuser_direct as nv
import torch
from torch.nn import functional

from harness.executors.nvfuser import probe

EXTENTS = {
    "a": 4,
    "b": 6,
    "c": 8,
    "d": 4,
    "e": 16,
    "g": 2,
    "h": 2,
    "s": 4,
    "t": 6,
    "m": 128,
    "k": 128,
    "n": 128,
}
EXTENTS |= {"K": 64, "q": 8, "3": 3}
DTYPES = {
    "": torch.float32,
    "half": torch.bfloat16,
    "int": torch.int64,
    "index": torch.int64,
    "offsets": torch.int32,
    "bool": torch.bool,
    "complex": torch.complex64,
    "fp8": torch.float8_e4m3fn,
    "fp4": torch.float4_e2m1fn_x2,
}


class Use(NamedTuple):
    operands: str
    define: Callable
    reference: Callable | None = None


def scalar(value, dtype=nv.DataType.Int):
    return nv.define_scalar(value, dtype)


def same(name, operands, *args, reference=None):
    return Use(operands, lambda *tvs: getattr(nv.ops, name)(*tvs, *args), reference)


def attention(causal):
    return Use(
        "ghse:half ghte:half ghte:half",
        lambda q, k, v: nv.ops.sdpfa_fwd(q, k, v, is_causal=scalar(causal, nv.DataType.Bool))[0],
        lambda q, k, v: functional.scaled_dot_product_attention(q, k, v, is_causal=causal),
    )


def attention_backward(grad, q, k, v):
    dropout, causal = scalar(0.0, nv.DataType.Double), scalar(False, nv.DataType.Bool)
    out, lse, seed, offset = nv.ops.sdpfa_fwd(q, k, v, dropout_p=dropout, is_causal=causal)
    return nv.ops.sdpfa_bwd(grad, q, k, v, out, lse, dropout, causal, seed, offset, None)


def attention_gradients(grad, *operands):
    operands = [one.clone().requires_grad_() for one in operands]
    return torch.autograd.grad(functional.scaled_dot_product_attention(*operands), operands, grad)


def grouped_by_rows(a, b, offsets):
    ends = offsets.tolist()
    return torch.cat([a[start:end] @ one for start, end, one in zip([0, *ends], ends, b, strict=False)])


_UNARY = """abs acos acosh asin asinh atan atanh ceil cos cosh erf erfc erfcinv erfinv exp exp2 expm1 floor
    frac isfinite isinf isnan isneginf isposinf isreal lgamma log log10 log1p log2 neg reciprocal relu
    round rsqrt segment_set set sigmoid sign signbit silu sin sinh sqrt tan tanh trunc"""
_BINARY = """add atan2 div eq fmod ge gt le lt maximum minimum mul ne nextafter
    pow remainder sub truediv complex"""
_INTEGER = """bitwise_and bitwise_left_shift bitwise_or bitwise_right_shift bitwise_xor
    gcd logical_right_shift mod"""

#: Each element of the result comes from the same element of every operand.
POINTWISE = {
    **{name: same(name, "ab") for name in _UNARY.split()},
    **{name: same(name, "ab ab") for name in _BINARY.split()},
    **{name: same(name, "ab:int ab:int") for name in _INTEGER.split()},
    **{name: same(name, "ab:bool ab:bool") for name in ("logical_and", "logical_or")},
    **{name: same(name, "ab:complex") for name in ("real", "imag", "abs")},
    **{f"cast/{to}": same("cast", "ab", getattr(nv.DataType, to)) for to in ("Half", "Int", "Float8_e4m3fn")},
    "cast/from": same("cast", "ab:half", nv.DataType.Float),
    "cast/complex": same("cast", "ab:complex", nv.DataType.Double),
    "bitwise_not": same("bitwise_not", "ab:int"),
    "logical_not": same("logical_not", "ab:bool"),
    "addcmul": same("addcmul", "ab ab ab", 2.0),
    "lerp": same("lerp", "ab ab ab"),
    "where": same("where", "ab:bool ab ab"),
    "clamp": same("clamp", "ab", 0.0, 1.0),
    "threshold": same("threshold", "ab", 0.0, 1.0),
    "stride_order": same("stride_order", "ab", [0, 1]),
}

#: `reference` is given this rank's shards, so an extent that it needs must come from them.
OTHERS = {
    "argsort": same("argsort", "ab", 1, reference=lambda x: x.argsort(1)),
    "broadcast": same("broadcast", "ab", [False, True, False], reference=lambda x: x[:, None]),
    "broadcast_in_dim": Use(
        "ab",
        lambda x: nv.ops.neg(nv.ops.broadcast_in_dim(x, [4, 3, 6], [0, 2])),
        lambda x: -x[:, None].expand(-1, 3, -1),
    ),
    "cat": Use("ab ac", lambda x, y: nv.ops.cat([x, y], 1), lambda x, y: torch.cat([x, y], 1)),
    "cummax": same("cummax", "ab", 1, reference=lambda x: x.cummax(1).values),
    "cummin": same("cummin", "ab", 1, reference=lambda x: x.cummin(1).values),
    "cumprod": same("cumprod", "ab", 1, reference=lambda x: x.cumprod(1)),
    "cumsum": same("cumsum", "ab", 1, reference=lambda x: x.cumsum(1)),
    "cumsum/first": same("cumsum", "ab", 0, reference=lambda x: x.cumsum(0)),
    "embedding_fwd": same("embedding_fwd", "ab:index dc", reference=functional.embedding),
    "expand": Use(
        "ab",
        lambda x: nv.ops.expand(nv.ops.broadcast(x, [True, False, False]), [3, 4, 6]),
        lambda x: x.expand(3, -1, -1),
    ),
    "full": Use("ab", lambda x: nv.ops.add(x, nv.ops.full([4, 6], 2.0, nv.DataType.Float)), lambda x: x + 2),
    "gather": same("gather", "ad ab:index", 1, reference=lambda x, index: x.gather(1, index)),
    "grouped_mm": same("grouped_mm", "ce:half gea:half g:offsets", reference=grouped_by_rows),
    "index_select": same(
        "index_select", "ad b:index", 1, reference=lambda x, index: x.index_select(1, index)
    ),
    "iota": Use(
        "b",
        lambda x: nv.ops.add(x, nv.ops.iota(6, 0.0, 1.0, nv.DataType.Float)),
    ),
    "linear": same("linear", "ab cb c", reference=functional.linear),
    "matmul": same("matmul", "gab gbc", reference=torch.matmul),
    "max": same("max", "ab", [1], reference=lambda x: x.amax(1)),
    "min": same("min", "ab", [1], reference=lambda x: x.amin(1)),
    "pad": same("pad", "ab", [1, 1], reference=lambda x: functional.pad(x, [1, 1])),
    "permute": same("permute", "ab", [1, 0], reference=lambda x: x.T),
    "prod": same("prod", "ab", [1], reference=lambda x: x.prod(1)),
    "reshape": same("reshape", "ab", [24], reference=torch.flatten),
    "scatter": same("scatter", "ad ag:index ag", 1, reference=lambda x, index, y: x.scatter(1, index, y)),
    "sdpfa_bwd": Use("ghse:half ghse:half ghte:half ghte:half", attention_backward, attention_gradients),
    "sdpfa_fwd": attention(causal=False),
    "sdpfa_fwd/causal": attention(causal=True),
    "select": Use("ab", lambda x: nv.ops.select(x, scalar(2), 1), lambda x: x[:, 2]),
    "shape": Use("ab", lambda x: nv.ops.reshape(nv.ops.neg(x), nv.ops.shape(x)), torch.neg),
    "size": Use("ab", lambda x: nv.ops.mul(x, nv.ops.size(x, 0)), lambda x: x * 4),
    "slice": same("slice", "ab", [0, 2], [4, 4], reference=lambda x: x[:, 2:4]),
    "squeeze": Use(
        "ab", lambda x: nv.ops.squeeze(nv.ops.neg(nv.ops.broadcast(x, [True, False, False])), [0]), torch.neg
    ),
    "sum": same("sum", "ab", [1], reference=lambda x: x.sum(1)),
    "take_along_axis": same(
        "take_along_axis", "ad ab:index", 1, reference=lambda x, index: x.gather(1, index)
    ),
    "topk": Use("ab", lambda x: nv.ops.topk(x, scalar(2), 1), lambda x: tuple(x.topk(2, 1))),
    "triu": same("triu", "ab", reference=torch.triu),
    "var": same("var", "ab", [1], reference=lambda x: x.var(1)),
    "var_mean": same("var_mean", "ab", [1], reference=lambda x: torch.var_mean(x, 1)),
    "welford": Use("ab", lambda x: nv.ops.welford(x, [1])[0], lambda x: x.mean(1)),
}

RANDOM = {
    "normal": Use("ab", lambda x: nv.ops.add(x, nv.ops.normal(0.0, 1.0, [4, 6]))),
    "rand_like": same("rand_like", "ab"),
    "randn_like": same("randn_like", "ab"),
    "uniform": Use("ab", lambda x: nv.ops.add(x, nv.ops.uniform(0.0, 1.0, [4, 6]))),
}

#: Their scales lie in tiles of a layout that the plan doesn't show.
BLOCK_SCALED = {
    "cutlass_nvfp4_grouped_mm": same(
        "cutlass_nvfp4_grouped_mm", "mK:fp4 gKn:fp4 mq:fp8 gnq:fp8 g g3:offsets g:offsets g:offsets"
    ),
    "grouped_mm/scaled": Use("mk:fp8 gkn:fp8 g:offsets mk gkn", lambda *tvs: nv.ops.grouped_mm(*tvs)[0]),
    "nv_block_quantize": same("nv_block_quantize", "mk"),
    "nv_grouped_block_quantize": same("nv_grouped_block_quantize", "mk g:offsets g:offsets"),
    "preprocess_grouped_matmul_input_sf": same(
        "preprocess_grouped_matmul_input_sf", "mq:fp8 g:offsets g:offsets"
    ),
    "scaled_mm": Use("mk:fp8 kn:fp8 mq:fp8 nq:fp8", lambda *tvs: nv.ops.scaled_mm(*tvs)[0]),
}

USES = POINTWISE | OTHERS | RANDOM | BLOCK_SCALED


def operands_of(use):
    return [(dims, kind) for dims, _, kind in (one.partition(":") for one in use.operands.split())]


def defined(use, letter, mesh=(0, 1)):
    """The definition with each input cut along `letter`, and one rank's inputs as meta tensors."""
    from nvfuser_direct.pytorch_utils import torch_dtype_to_nvfuser_dtype

    with nv.FusionDefinition() as fd:
        tvs = [
            fd.define_tensor(
                [EXTENTS[dim] for dim in dims],
                contiguity=True,
                dtype=torch_dtype_to_nvfuser_dtype(DTYPES[kind]),
            )
            for dims, kind in operands_of(use)
        ]
        results = use.define(*tvs)
        for result in results if isinstance(results, tuple) else [results]:
            fd.add_output(result)
        for tv, (dims, _) in zip(tvs, operands_of(use), strict=True):
            tv.set_device_mesh(nv.multidevice.DeviceMesh(mesh))
            if letter in dims:
                tv.outer_split(dims.index(letter), len(mesh))
                tv.axis(dims.index(letter)).parallelize(nv.ParallelType.mesh_x)
    shards = [
        torch.empty(
            [EXTENTS[dim] // (len(mesh) if dim == letter else 1) for dim in dims],
            dtype=DTYPES[kind],
            device="meta",
        )
        for dims, kind in operands_of(use)
    ]
    return fd, shards


def passes_dump(name, letter):
    """A job for the planner's worker."""
    return probe.passes_dump(*defined(USES[name], letter))
