"""Tests of `validate_op` that test_op_checks.py runs on 4 ranks, in one start."""

import runpy
from itertools import count
from pathlib import Path

import pytest
import torch
from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor
from torch.distributed.tensor.experimental import register_sharding

from harness import DeviceMesh, ExecutorError, UncheckedError, UsageError, ValidationError

REPRODUCERS = sorted((Path(__file__).parents[2] / "docs" / "findings" / "ops").glob("*.py"))
X = torch.tensor([0.3, -1.7, 2.2, 0.9, -0.4])
SAME = ([Shard(0)], [Shard(0)])
_numbers = count()


def custom_op(kernel, rule, fake=None, backward=None):
    name = f"op{next(_numbers)}"
    op = torch.library.custom_op(f"scenario::{name}", kernel, mutates_args=(), schema="(Tensor x) -> Tensor")
    op.register_fake(fake or kernel)
    if backward:
        op.register_autograd(backward)
    overload = getattr(torch.ops.scenario, name).default
    if rule:
        register_sharding(overload)(lambda x: [([Replicate()], [Replicate()]), rule])
    return overload


def test_a_right_op_passes_in_all_its_forms(spmd):
    report = spmd.validate_op(torch.tanh, X)
    assert report.forms == ("call", "gradient", "in-place", "out=")
    assert report.tried == report.right + report.refused
    assert spmd.has_moved_data("cpu")


def test_a_rule_that_is_right_only_on_even_shards(spmd):
    op = custom_op(lambda x: x.sum() / max(len(x), 1), ([Partial("avg")], [Shard(0)]))
    with pytest.raises(ValidationError, match=r"(?s)wrong values of result.*mesh of 3 ranks.*\[Shard\(0\)\]"):
        spmd.validate_op(op, torch.arange(8.0))


def test_a_wrong_gradient(spmd):
    def backward(_, grad):
        return grad * 2 / (grad.device_mesh.size() if isinstance(grad, DTensor) else 1)

    with pytest.raises(ValidationError, match=r"wrong values of gradient of args\[0\]"):
        spmd.validate_op(custom_op(lambda x: x * 2, SAME, backward=backward), X)


def test_a_kernel_that_takes_its_input_for_contiguous(spmd):
    def function(x):
        if not isinstance(x, DTensor):
            return x.clone()
        local = x.detach().to_local()
        flat = local.as_strided(local.shape, (1,)).clone()
        return DTensor.from_local(flat, x.device_mesh, x.placements, shape=x.shape, stride=(1,))

    with pytest.raises(ValidationError, match=r"\[Replicate\(\)\]  strides \(2,\)"):
        spmd.validate_op(function, torch.arange(5))


def test_a_fake_kernel_with_other_strides(spmd):
    op = custom_op(lambda x: x.t().contiguous().t() + 0, SAME, fake=torch.empty_like)
    with pytest.raises(ValidationError, match="wrong strides of result") as caught:
        spmd.validate_op(op, torch.ones(4, 2, dtype=torch.bool).long())
    assert caught.value.kind == "strides"


def test_a_crash_on_an_empty_shard_leaves_no_rank_waiting(spmd):
    op = custom_op(lambda x: x.max().clone(), ([Partial("max")], [Shard(0)]))
    with pytest.raises(ExecutorError, match=r"(?s)mesh of 4 ranks.*only on ranks \[3\]"):
        spmd.validate_op(lambda x: op(x) ** 2, X)


def test_buffers_that_do_not_fit_are_reported_and_never_sent(spmd):
    def function(x):
        if isinstance(x, DTensor):
            torch.distributed.all_reduce(x.to_local().clone(), group=x.device_mesh.get_group(0))
        return x + 0

    with pytest.raises(ExecutorError, match=r"would hang: rank 0 calls c10d.allreduce_ on 3 of .* on 2 of"):
        spmd.validate_op(function, torch.arange(5))


def test_a_conjugated_buffer_on_one_rank_leaves_no_other_waiting(spmd):
    def function(x):
        if isinstance(x, DTensor):
            piece, mesh = torch.ones(1, dtype=torch.complex64), x.device_mesh
            sharded = DTensor.from_local(piece, mesh, [Shard(0)] * mesh.ndim)
            # Only a kernel's result stays lazily conjugated, and only DTensor's own gather sees it so.
            sharded._local_tensor = piece.conj() if spmd.rank else piece
            sharded.cumsum(0)
        return x + 0

    with pytest.raises(ExecutorError, match=r"would hang: .*lazily conjugated"):
        spmd.validate_op(function, torch.arange(5))


@pytest.mark.parametrize(
    ("function", "words"),
    [(custom_op(lambda x: x + 1, None), "DTensor refuses it"), (torch.rand_like, "its values are random")],
    ids=["refused", "random"],
)
def test_checking_nothing_is_no_pass(spmd, function, words):
    with pytest.raises(UncheckedError, match=words):
        spmd.validate_op(function, X)


def test_bad_input(spmd):
    dtensor = distribute_tensor(X, spmd.torch_mesh(DeviceMesh(range(4))))
    for arguments, words in [
        ((X,), "takes a function"),
        ((torch.ones, 3), "no tensor"),
        ((torch.sin, dtensor), "was given a DTensor"),
        ((torch.sin, X + (spmd.rank == 2)), r"ranks \[2\] gave validate_op other tensors"),
        ((torch.mm, X, X), "fails on the whole tensors"),
        ((lambda x: None, X), "nothing to check"),
    ]:
        with pytest.raises(UsageError, match=words):
            spmd.validate_op(*arguments)


@pytest.mark.parametrize(
    "script",
    [
        pytest.param(path, marks=[pytest.mark.long] * path.name.startswith("compiled-"))
        for path in REPRODUCERS
        if path.read_text().startswith("# torchrun")
    ],
    ids=lambda path: path.stem,
)
def test_reproducer(spmd, script):
    spmd.init_process_group()
    try:
        runpy.run_path(str(script))
        shown = b""
    except AssertionError as error:
        frames = [
            entry for entry in pytest.ExceptionInfo.from_exception(error).traceback if entry.path == script
        ]
        assert frames[-1].lineno + 1 == len(script.read_text().splitlines()), "not its last assertion"
        shown = b"shown"
    assert any(spmd.world.allgather("share the outcome", shown)), "it passes; is the fault fixed?"
