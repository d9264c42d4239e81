"""`validate_module` passes right modules of every form, and names what is wrong in the others."""

import dataclasses

import pytest
import torch
import torch.distributed as dist
from torch import nn
from torch.distributed.algorithms._checkpoint.checkpoint_wrapper import checkpoint_wrapper
from torch.distributed.fsdp import FullyShardedDataParallel, MixedPrecisionPolicy, fully_shard
from torch.distributed.tensor import Partial, Replicate, Shard
from torch.distributed.tensor.parallel import (
    ColwiseParallel,
    RowwiseParallel,
    SequenceParallel,
    parallelize_module,
)
from torch.nn import functional as F
from torch.nn.parallel import DistributedDataParallel

from harness import DeviceMesh, Sharding
from harness.errors import UncheckedError, UsageError, ValidationError
from tests.training.programs.collectives import all_reduce, identity, own_chunk, paired
from tests.training.programs.megatron import Column, Row

pytestmark = pytest.mark.mpi(min_size=4)
LINE = DeviceMesh(range(4))
ROWS = Sharding(LINE, ("x",))
F32, BF16, F16 = torch.float32, torch.bfloat16, torch.float16
DTYPES = pytest.mark.parametrize("dtype", [F32, BF16, F16], ids=str)
PADDED = torch.arange(64) >= 60


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


class Net(nn.Module):
    """`start` makes a tensor of the arguments, and `end` makes the result of the network's."""

    def __init__(self, activation=F.gelu, start=lambda x: x, end=lambda y: y, width=64, hidden=256):
        super().__init__()
        self.up, self.down = nn.Linear(width, hidden), nn.Linear(hidden, width)
        self.activation, self.start, self.end = activation, start, end

    def forward(self, *args, **kwargs):
        return self.end(self.down(self.activation(self.up(self.start(*args, **kwargs)))))


@dataclasses.dataclass
class Result:
    logits: torch.Tensor


def batch(dtype=F32, rows=32, width=64):
    return torch.randn(rows, width).to(dtype)


def tensor_parallel(spmd, spoil=lambda net: None, mesh=LINE, **replaced):
    torch_mesh = spmd.torch_mesh(mesh)

    def parallelize(net):
        parallelize_module(net, torch_mesh, {"up": ColwiseParallel(), "down": RowwiseParallel()})
        vars(net).update(replaced)
        spoil(net)

    return parallelize


def fails(spmd, words, *args, **options):
    with pytest.raises(ValidationError, match=words) as raised:
        spmd.validate_module(*args, **options)
    assert not isinstance(raised.value, UncheckedError)
    return raised.value


@pytest.mark.parametrize("mesh", [LINE, DeviceMesh([1, 2])], ids=["world", "part"])
def test_the_outputs_and_every_gradient_are_checked(spmd, mesh):
    net, x = Net().double(), batch(torch.float64)
    weights = [one.clone() for one in net.parameters()]
    checked = spmd.validate_module(net, tensor_parallel(spmd, mesh=mesh), x)
    gradients = [f"gradient of {name}" for name in ("input 0", *dict(net.named_parameters()))]
    assert sorted(checked) == sorted(["output 0", *gradients])
    assert all(map(torch.equal, weights, net.parameters()))
    assert all(type(one) is nn.Parameter and one.grad is None for one in net.parameters())


@DTYPES
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"activation": F.relu},
        {"end": lambda y: (y, y.argmax(-1))},
        {"end": lambda y: (200 * y).softmax(-1)},
        {"end": lambda y: y.square().mean()},
        {"end": lambda y: y.sum()},
    ],
    ids=["gelu", "relu", "argmax", "sharp softmax", "loss", "sum that cancels"],
)
def test_rounding_is_no_failure(spmd, options, dtype):
    spmd.validate_module(Net(**options).to(dtype), tensor_parallel(spmd), [batch(dtype, rows=128)])


@DTYPES
def test_a_long_sum_is_no_failure(spmd, dtype):
    spmd.validate_module(Net(width=16, hidden=16384).to(dtype), tensor_parallel(spmd), [batch(dtype, 4, 16)])


def only_float32(y):
    assert y.dtype == F32
    return y


@pytest.mark.parametrize(
    ("options", "inputs"),
    [
        ({"end": Result}, lambda: [batch()]),
        ({"end": lambda y: {"a": y, "none": None, "count": 3, "text": "a"}}, lambda: [batch()]),
        ({"end": only_float32}, lambda: [batch()]),
        ({"end": lambda y: F.dropout(y, 0.5)}, lambda: [batch()]),
        ({"start": lambda x: x.relu_()}, lambda: [batch()]),
        ({"start": lambda given: given["x"]}, lambda: [{"x": batch()}]),
        ({"start": lambda given: given.logits}, lambda: [Result(batch())]),
        ({"start": lambda x, more: x + more[0]}, lambda: [batch(), (batch(),)]),
        ({"start": lambda *, x, scale: x * scale}, lambda: {"x": batch(), "scale": 2}),
    ],
    ids=[
        "dataclass",
        "dict",
        "float32",
        "dropout",
        "in place",
        "dict in",
        "dataclass in",
        "nested",
        "keywords",
    ],
)
def test_any_form_of_input_and_output_needs_no_seed(spmd, options, inputs):
    torch.manual_seed(spmd.rank)
    spmd.validate_module(Net(**options), tensor_parallel(spmd), inputs())


def test_keywords_beside_positional_inputs(spmd):
    net = Net(start=lambda x, shift: x + shift)
    checked = spmd.validate_module(net, tensor_parallel(spmd), [batch()], kwargs={"shift": batch()})
    assert "gradient of input shift" in checked


def test_a_dict_in_another_order(spmd):
    reordered = tensor_parallel(spmd, end=lambda y: {"b": y.exp(), "a": y})
    spmd.validate_module(Net(end=lambda y: {"a": y, "b": y.exp()}), reordered, [batch()])


def test_integers_alone(spmd):
    net = Net(end=lambda y: y.argmax(-1))
    assert spmd.validate_module(net, tensor_parallel(spmd), [batch()], gradients=False) == ["output 0"]
    fails(
        spmd, "^output 0", net, tensor_parallel(spmd, end=lambda y: y.argmin(-1)), [batch()], gradients=False
    )


def test_an_unused_parameter_autocast_and_a_checkpoint(spmd):
    def wrap(net):
        net.up = checkpoint_wrapper(net.up)

    net = Net(start=lambda x: x.bfloat16())
    net.spare = nn.Linear(3, 3)
    with torch.autocast("cpu", BF16, cache_enabled=False):
        spmd.validate_module(net, tensor_parallel(spmd, wrap), [batch()])


def test_sequence_parallelism(spmd):
    net = nn.Sequential(nn.LayerNorm(16), nn.Linear(16, 32), nn.GELU(), nn.Linear(32, 16))
    plan = {
        "0": SequenceParallel(),
        "1": ColwiseParallel(input_layouts=Shard(1)),
        "3": RowwiseParallel(output_layouts=Shard(1)),
    }
    mesh, sequence = spmd.torch_mesh(LINE), Sharding(LINE, (None, "x"))
    shardings = {"input 0": sequence, "output 0": sequence}
    x = torch.randn(2, 8, 16)
    spmd.validate_module(net, lambda copy: parallelize_module(copy, mesh, plan), [x], shardings=shardings)


@pytest.mark.parametrize("is_local", [False, True], ids=["DTensor", "plain"])
def test_a_partial_output(spmd, is_local):
    mesh = spmd.torch_mesh(LINE)
    plan = {
        "up": ColwiseParallel(),
        "down": RowwiseParallel(output_layouts=Partial(), use_local_output=is_local),
    }
    shardings = {"output 0": Sharding(LINE, partial={"x": "sum"})} if is_local else None
    spmd.validate_module(
        Net(), lambda net: parallelize_module(net, mesh, plan), [batch()], shardings=shardings
    )


@pytest.mark.parametrize("stated", [False, True], ids=["inferred", "stated"])
def test_plain_sliced_parameters(spmd, stated):
    mesh = spmd.torch_mesh(LINE)

    def parallelize(net):
        net.up = Column(net.up, own_chunk(mesh, 0), paired(identity, all_reduce(mesh)))
        net.down = Row(net.down, own_chunk(mesh, 0), paired(all_reduce(mesh), identity))

    shardings = {"up.*": ROWS, "down.weight": lambda weight: weight.chunk(4, 1)[spmd.rank]}
    spmd.validate_module(Net(), parallelize, [batch()], shardings=shardings if stated else None)


def data_parallel(spmd, kind):
    mesh = spmd.torch_mesh(LINE)
    return {
        "DDP": DistributedDataParallel,
        "FSDP1": lambda net: FullyShardedDataParallel(net, device_id=torch.device("cpu")),
        "FSDP2": lambda net: fully_shard(net, mesh=mesh),
        "mixed": lambda net: fully_shard(net, mesh=mesh, mp_policy=MixedPrecisionPolicy(BF16, F32)),
    }[kind]


@pytest.mark.parametrize("kind", ["DDP", "FSDP1", "FSDP2", "mixed"])
@pytest.mark.parametrize("shardings", [None, {"input 0": ROWS, "output 0": ROWS}], ids=["whole", "split"])
def test_data_parallelism(spmd, kind, shardings):
    spmd.validate_module(Net(), data_parallel(spmd, kind), [batch()], shardings=shardings)


def test_a_loss_of_a_split_batch(spmd):
    shardings = {"input 0": lambda x: x[spmd.rank :: 4], "output 0": Sharding(LINE, partial={"x": "avg"})}
    net = Net(end=lambda y: y.square().mean())
    spmd.validate_module(net, data_parallel(spmd, "FSDP2"), [batch()], shardings=shardings)


def test_an_fsdp_that_reduces_nothing(spmd):
    class KeepOwnPart:
        def allocate(self, size, *, dtype, device):
            return torch.empty(*size, dtype=dtype, device=device)

        def __call__(self, output_tensor, input_tensor, group, op, async_op=False):
            part = input_tensor.chunk(4)[spmd.rank]
            output_tensor.copy_(part if op == dist.ReduceOp.AVG else 4 * part)

    def parallelize(net):
        data_parallel(spmd, "FSDP2")(net).set_custom_reduce_scatter(KeepOwnPart())

    fails(spmd, "^the gradient of down", Net(), parallelize, [batch()])


@DTYPES
@pytest.mark.parametrize(("activation", "factor"), [(F.gelu, 0.75), (F.relu, 0), (F.relu, 0.75), (F.relu, 2)])
def test_a_scaled_gradient(spmd, activation, factor, dtype):
    scaling = tensor_parallel(
        spmd, lambda net: net.up.weight.register_hook(lambda gradient: gradient * factor)
    )
    error = fails(spmd, "^the gradient of up.weight", Net(activation).to(dtype), scaling, [batch(dtype)])
    assert error.cause == ("constant factor" if factor else "all zeros")


@DTYPES
def test_one_rank_s_term_is_lost(spmd, dtype):
    def lose_gradient(_, args):
        args[0].register_hook(lambda gradient: gradient * (spmd.rank != 1))

    net, x = Net(F.relu).to(dtype), [batch(dtype)]
    backward = tensor_parallel(
        spmd, lambda net: net.down.register_forward_pre_hook(lose_gradient, prepend=True)
    )
    fails(spmd, "^the gradient of up.weight is wrong: it is all zeros on rank 1", net, backward, x)
    forward = tensor_parallel(spmd, activation=lambda h: h.relu() * (spmd.rank != 1))
    fails(spmd, "^the output of down is wrong", net, forward, x, gradients=False)


@DTYPES
@pytest.mark.parametrize("size", [1e-2, 1e-6])
def test_a_small_row_is_doubled(spmd, size, dtype):
    def with_row_times(factor):
        return lambda y: y * torch.ones(32, 1).index_fill(0, torch.tensor(3), factor).to(dtype)

    doubling = tensor_parallel(spmd, end=with_row_times(2 * size))
    fails(spmd, "output", Net(end=with_row_times(size)).to(dtype), doubling, [batch(dtype)], gradients=False)


@pytest.mark.parametrize("mask", [-1e4, -1e9, torch.finfo(F32).min, -torch.inf])
def test_a_mask_hides_nothing_beside_it(spmd, mask):
    def add_bias_again(net):
        net.end = lambda y: (y + 3 * net.down.bias.full_tensor().detach()).masked_fill(PADDED, mask)

    net = Net(end=lambda y: y.masked_fill(PADDED, mask))
    spmd.validate_module(net, tensor_parallel(spmd), [batch()])
    error = fails(spmd, "^the output", net, tensor_parallel(spmd, add_bias_again), [batch()], gradients=False)
    assert error.cause == "constant offset"


@pytest.mark.parametrize("rank", range(4))
@pytest.mark.parametrize("factor", [torch.nan, torch.inf, 1.001])
def test_one_replica_is_wrong(spmd, factor, rank):
    spoilt = tensor_parallel(spmd, end=lambda y: y * (factor if spmd.rank == rank else 1))
    fails(spmd, f"on rank {rank}", Net(), spoilt, [batch()], gradients=False)


@pytest.mark.parametrize(
    ("right", "wrong", "words"),
    [
        (lambda y: (y.mean(), Result(y)), lambda y: (y.mean(), Result(y * torch.nan)), "^output 1 .* NaN"),
        (lambda y: {"a": y, "b": y.exp()}, lambda y: {"b": y, "a": y.exp()}, "^output 0 is wrong"),
        (lambda y: (y, y.sum().item()), lambda y: (y, 4 * y.sum().item()), "4 times too large"),
        (lambda y: (y,), lambda y: (y, y), "the single process has none"),
        (lambda y: (y, y), lambda y: (y,), "^output 1 .* missing"),
        (lambda y: y, lambda y: y[:8], r"its shape is \[8, 64\] on rank 0, not \[32, 64\]"),
        (lambda y: y, lambda y: y.double(), "it is float64 on rank 0, not float32"),
        (lambda y: y, lambda y: y.bfloat16().float(), "output"),
    ],
    ids=["NaN in a dataclass", "swapped keys", "number", "extra", "missing", "shape", "dtype", "precision"],
)
def test_a_wrong_result(spmd, right, wrong, words):
    fails(spmd, words, Net(end=right), tensor_parallel(spmd, end=wrong), [batch()])


def test_frozen_on_one_side_only(spmd):
    net = Net()
    freezing = tensor_parallel(spmd, lambda net: net.up.bias.requires_grad_(False))
    assert (
        fails(spmd, "^the gradient of up.bias is wrong: it is None", net, freezing, [batch()]).kind
        == "missing"
    )
    net.up.weight.requires_grad_(False)
    thawing = tensor_parallel(spmd, lambda net: net.up.weight.requires_grad_(True))
    fails(spmd, "^the gradient of up.weight is wrong: it is frozen", net, thawing, [batch()])


def test_buffers(spmd):
    net = Net()
    del net.end
    net.end = nn.BatchNorm1d(64)
    spmd.validate_module(net, tensor_parallel(spmd), [batch()])
    spoilt = tensor_parallel(spmd, lambda net: net.end.running_mean.fill_(torch.nan))
    fails(spmd, "^buffer end.running_mean is wrong: it is NaN", net, spoilt, [batch()])


def test_an_input_is_overwritten(spmd):
    def overwrite(net):
        net.register_forward_hook(lambda _, args, output: (args[0].data.zero_(), output)[1])

    fails(
        spmd, "^input 0 after the call", Net(), tensor_parallel(spmd, overwrite), [batch()], gradients=False
    )


@pytest.mark.parametrize("factor", [0, 2])
def test_exact_ties_don_t_hide_a_wrong_input_gradient(spmd, factor):
    def scale(_, args):
        args[0].register_hook(lambda gradient: gradient * factor)

    x = batch()
    x[16:] = x[16]
    scaling = tensor_parallel(spmd, lambda net: net.register_forward_pre_hook(scale))
    fails(spmd, "^the gradient of input 0", Net(end=lambda y: y.amax(0)), scaling, [x])


def test_tied_weights(spmd):
    net, mesh = nn.Sequential(nn.Embedding(64, 16), nn.Linear(16, 64, bias=False)), spmd.torch_mesh(LINE)
    net[1].weight, tokens = net[0].weight, torch.randint(64, (4, 8))
    plan = {"0": RowwiseParallel(input_layouts=Replicate()), "1": ColwiseParallel(output_layouts=Replicate())}

    def tied_again(net):
        parallelize_module(net, mesh, plan)
        net[1].weight = net[0].weight

    spmd.validate_module(net, tied_again, [tokens])
    fails(spmd, "tied weights were untied", net, lambda net: parallelize_module(net, mesh, plan), [tokens])


def test_a_stated_tolerance_replaces_the_measured_one(spmd):
    inexact = tensor_parallel(spmd, end=lambda y: y * 1.001)
    spmd.validate_module(Net(), inexact, [batch()], rtol=0.01, atol=1e-4)
    fails(spmd, "output", Net(), inexact, [batch()], rtol=1e-4, atol=1e-6)


def test_a_module_that_would_check_nothing_is_refused(spmd):
    with pytest.raises(UsageError, match="no parameter became a DTensor"):
        spmd.validate_module(Net(), lambda net: net, [batch()])
    with pytest.raises(UsageError, match="shardings names 'input 1'"):
        spmd.validate_module(Net(), tensor_parallel(spmd), [batch()], shardings={"input 1": Sharding(LINE)})
    with pytest.raises(UsageError, match="returns no tensor"):
        spmd.validate_module(Net(end=lambda y: None), tensor_parallel(spmd), [batch()])
    with pytest.raises(UsageError, match="pass gradients=False"):
        spmd.validate_module(Net(end=torch.Tensor.detach), tensor_parallel(spmd), [batch()])
    with pytest.raises(UncheckedError, match="not finite"):
        spmd.validate_module(
            Net(end=lambda y: y * torch.nan), tensor_parallel(spmd), [batch()], gradients=False
        )
