"""The native executor on `cuda:0` under FakeTensorMode, which has devices and dtypes but no values.

Nothing here runs on a GPU.
"""

import json
import subprocess
import sys
from contextlib import suppress

import pytest
import torch
from torch._subclasses.fake_tensor import FakeTensorMode
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

from harness import DeviceMesh, Fusion, ShardingError
from harness.backends.sim import SimBackend
from harness.compiler.pipeline import plan
from harness.executors.kernels import why_no_kernel
from harness.executors.native.runtime import Runtime
from harness.fusion.dtypes import DTYPES, dtype_name, is_inexact
from harness.fusion.ops.table import OPS
from harness.layout.allocation import dense_strides, same_strides
from harness.layout.box import shape_of
from harness.suites.catalogue import SUITES, cases_of

CUDA = torch.device("cuda", 0)
GRID = DeviceMesh([[0, 1]])
#: The table asks the GPU for its architecture, so it is read in a process that takes it for a recent one.
READ_TABLE = """
import json
from torch.testing._internal import common_cuda
common_cuda.SM53OrLater = common_cuda.SM60OrLater = common_cuda.SM80OrLater = True
from torch.testing._internal.common_methods_invocations import op_db
table = {}
for op in op_db:
    for name in {op.name, op.aten_name} - {None}:
        on_cpu, on_cuda = table.setdefault(name, ([], []))
        on_cpu += map(str, op.dtypes)
        on_cuda += map(str, op.dtypesIfCUDA)
print(json.dumps(table))
"""


@pytest.fixture(autouse=True)
def indices_go_unchecked(monkeypatch):
    """A fake tensor has no values to check."""
    monkeypatch.setattr("harness.fusion.ops.indexing._check_range", lambda indices, rows: None)


class Recorder(TorchDispatchMode):
    """Notes each aten op with the dtype of its first tensor."""

    def __init__(self):
        super().__init__()
        self.calls = set()

    def __torch_dispatch__(self, func, types, args=(), kwargs=None):
        tensors = [one for one in tree_leaves(args) if isinstance(one, torch.Tensor)]
        self.calls |= {(func.overloadpacket.__name__.removesuffix("_"), str(t.dtype)) for t in tensors[:1]}
        return func(*args, **(kwargs or {}))


def run_on_fake_cuda(fusion):
    """Run every rank's part, check the outputs' forms, and return the aten ops that it took."""
    backend, planned = SimBackend(fusion.world_size), plan(fusion)
    backend.device = CUDA

    def shard(node, rank):
        if (box := node.sharding.block(node.shape, rank)) is None:
            return None
        strides = dense_strides(shape_of(box), node.input_order)
        return torch.empty_strided(shape_of(box), strides, dtype=node.dtype, device=CUDA)

    with FakeTensorMode(), Recorder() as recorder:
        inputs = {rank: [shard(node, rank) for node in fusion.inputs] for rank in backend.ranks}
        tensors = Runtime(planned, backend, poisoned=True).run(inputs)
    for node, name, output in zip(fusion.outputs, planned.program.outputs, planned.outputs, strict=True):
        for rank, box in node.sharding.blocks(node.shape).items():
            got = tensors[name][rank]
            assert (got.device, got.dtype, got.shape) == (CUDA, node.dtype, shape_of(box))
            if node.boundary_allocation != "any":
                assert same_strides(got.shape, got.stride(), dense_strides(got.shape, output.allocation))
    return recorder.calls


@pytest.mark.parametrize(
    "case",
    [case for suite in SUITES for cases in [cases_of(suite)] for case in cases[:: len(cases) // 5]],
    ids=str,
)
def test_a_suite_case_stays_on_its_device(case):
    run_on_fake_cuda(case.build())


def rows(f, dtype, shape=(4, 6)):
    return f.input(shape, mesh=GRID, spec=("x",), dtype=dtype)


def cube(f, dtype, shape=(4, 4, 6)):
    return f.input(shape, mesh=GRID, spec=("y", "x"), dtype=dtype)


def applied(name, make, count=1):
    return lambda f, dtype: getattr(f, name)(*[make(f, dtype) for _ in range(count)])


SAMPLES = [
    *[applied(name, rows) for name in ("neg", "relu", "conj", "detach", "sum", "mean", "amax", "softmax")],
    *[applied(name, rows) for name in ("exp", "rsqrt", "tanh", "sigmoid", "erf")],
    *[applied(name, rows, 2) for name in ("add", "sub", "mul", "div", "linear")],
    *[applied(name, cube) for name in ("fft3d", "rfft3d", "irfft3d")],
    lambda f, dtype: f.set(rows(f, dtype), spec=(None, "y")),
    lambda f, dtype: f.cast(rows(f, dtype), torch.complex64),
    lambda f, dtype: f.reshape(f.permute(f.expand(rows(f, dtype), (2, 4, 6)), (1, 0, 2)), (4, 12)),
    lambda f, dtype: f.cat([f.slice(rows(f, dtype), 1, 1, 3), rows(f, dtype)], 1),
    lambda f, dtype: f.matmul(rows(f, dtype), rows(f, dtype, (6,))),
    lambda f, dtype: f.matmul(rows(f, dtype, (2, 4, 6)), rows(f, dtype, (2, 6, 4))),
    lambda f, dtype: f.gemm(rows(f, dtype), rows(f, dtype), contracting=((0,), (0,))),
    lambda f, dtype: f.embedding(f.input((4,), mesh=GRID, dtype=torch.int64), rows(f, dtype)),
    lambda f, dtype: f.scaled_dot_product_attention(*[rows(f, dtype, (2, 4, 6))] * 3, is_causal=True),
    lambda f, dtype: f.fftfreq3d(cube(f, dtype))[0],
    lambda f, dtype: f.halo_exchange(cube(f, dtype, (8, 8, 2)), 1),
]


def fusions_of_every_op():
    """Each sample, with its gradient, in every dtype that the builder takes."""
    for sample in SAMPLES:
        for dtype in DTYPES.values():
            f = Fusion()
            try:
                result = f.output(sample(f, dtype))
            except ShardingError:
                continue
            if is_inexact(dtype) and is_inexact(result.dtype):
                with suppress(ShardingError):
                    primals = [t for t in f.inputs if is_inexact(t.dtype)]
                    seed = f.input(result.shape, mesh=GRID, dtype=result.dtype)
                    for gradient in f.grad([result], primals, [seed], allow_unused=True):
                        f.output(gradient)
            yield f


def test_a_fusion_is_declined_on_cuda_just_where_torch_has_no_kernel():
    done = subprocess.run([sys.executable, "-c", READ_TABLE], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    only_on_cpu = {
        (name, dtype)
        for name, (cpu, cuda) in json.loads(done.stdout).items()
        for dtype in set(cpu) - set(cuda)
    }
    assert ("mm", "torch.int64") in only_on_cpu

    seen, wrong = set(), []
    for fusion in fusions_of_every_op():
        seen |= {node.op for node in fusion.live_nodes()}
        lacking = run_on_fake_cuda(fusion) & only_on_cpu
        if bool(lacking) != bool(why_no_kernel(fusion, CUDA)):
            wrong.append((fusion.outputs[0].op, dtype_name(fusion.outputs[0].dtype), lacking))
    assert not wrong
    assert seen >= set(OPS), "add a sample for each new op"
