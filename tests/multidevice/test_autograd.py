"""What `multidevice.compile` returns is one step of torch autograd."""

from concurrent.futures import ThreadPoolExecutor

import pytest
import torch

from harness import DeviceMesh, Fusion, ReorderShardedAxisPass, ReplacePass, Sharding

pytestmark = pytest.mark.mpi(min_size=4)
CLOSE = {"rtol": 1e-4, "atol": 1e-5}


def leaves(multidevice, f):
    """Whole inputs, and this rank's shards of them, all requiring gradients."""
    torch.manual_seed(0)
    whole = [torch.randn(t.shape, requires_grad=True) for t in f.inputs]
    shards = [multidevice.shard(tensor, t.sharding) for tensor, t in zip(whole, f.inputs, strict=True)]
    return whole, [None if shard is None else shard.requires_grad_() for shard in shards]


def assert_gradients(multidevice, f, whole, shards):
    for t, tensor, shard in zip(f.inputs, whole, shards, strict=True):
        multidevice.assert_shard(None if shard is None else shard.grad, tensor.grad, t.sharding, **CLOSE)


def test_backward_through_a_fusion_between_torch_ops(multidevice):
    mesh, f = DeviceMesh([[0, 1], [2, 3]], axes=("dp", "tp")), Fusion()
    x = f.input((4, 8), mesh=mesh, spec=("dp", "tp"))
    f.output(f.linear(x, f.input((6, 8), mesh=mesh, spec=(None, "tp"))))
    whole, shards = leaves(multidevice, f)

    (y,) = multidevice.compile(f)([shards[0].tanh(), shards[1]])
    y.sin().sum().backward()

    (whole[0].tanh() @ whole[1].T).sin().sum().backward()
    assert_gradients(multidevice, f, whole, shards)


@pytest.mark.executors("native")
def test_a_stage_with_no_output_joins_backward_through_the_anchor(multidevice):
    f = Fusion()
    x = f.input((4, 6), mesh=DeviceMesh([0, 1]), spec=("x",))
    f.output(f.set(f.tanh(x), mesh=DeviceMesh([2, 3]), spec=(None, "x")))
    whole, shards = leaves(multidevice, f)

    outputs = multidevice.compile(f)(shards, requires_grad=True)
    (outputs.anchor if outputs[0] is None else outputs[0].sum()).backward()

    whole[0].tanh().sum().backward()
    assert_gradients(multidevice, f, whole, shards)


@pytest.mark.executors("native")
@pytest.mark.parametrize(("reduction", "share"), [("sum", 1), ("avg", 1 / 4)])
def test_each_term_of_a_partial_value_gets_its_share(multidevice, reduction, share):
    mesh, f = DeviceMesh(range(4)), Fusion()
    x = f.input((3,), mesh=mesh, partial={"x": reduction})
    f.output(f.mul(x, x, mesh=mesh, partial={"x": reduction}))
    (whole,), shards = leaves(multidevice, f)

    (term,) = multidevice.compile(f)(shards)
    (term.sum() * share).backward()

    multidevice.assert_shard(shards[0].grad, 2 * whole * share, Sharding(mesh), **CLOSE)


@pytest.mark.executors("native")
def test_only_what_requires_a_gradient_gets_one(multidevice):
    mesh, f = DeviceMesh(range(4)), Fusion()
    tokens = f.input((4,), mesh=mesh, dtype=torch.int64)
    table, scale = f.input((8, 3), mesh=mesh, spec=("x",)), f.input((3,), mesh=mesh)
    f.output(f.mul(f.embedding(tokens, table), scale))
    f.output(f.add(tokens, 1))
    whole = [torch.tensor([7, 0, 7, 2]), torch.ones(8, 3), torch.full((3,), 2.0)]
    shards = [multidevice.shard(tensor, t.sharding) for tensor, t in zip(whole, f.inputs, strict=True)]
    compiled = multidevice.compile(f)
    assert not compiled(shards)[0].requires_grad

    shards[1].requires_grad_()
    compiled(shards)[0].sum().backward()

    uses = torch.tensor([1.0, 0, 1, 0, 0, 0, 0, 2])
    multidevice.assert_shard(shards[1].grad, 2 * uses[:, None].expand(8, 3), table.sharding)
    assert shards[2].grad is None


@pytest.mark.executors("native")
@pytest.mark.parametrize("thread", ["autograd's choice", "another"])
def test_a_replaced_pass_compiles_the_backward_fusion_too(multidevice, thread):
    class Counting(ReorderShardedAxisPass):
        programs = 0

        def run(self, program):
            Counting.programs += 1
            return super().run(program)

    f = Fusion()
    f.output(f.set(f.tanh(f.input((4, 8), mesh=DeviceMesh(range(4)), spec=("x",))), spec=(None, "x")))
    whole, shards = leaves(multidevice, f)

    with ReplacePass(Counting), ThreadPoolExecutor(1) as pool:
        loss = multidevice.compile(f)(shards)[0].sum()
        forward = Counting.programs
        pool.submit(loss.backward).result() if thread == "another" else loss.backward()

    assert Counting.programs == 2 * forward > 0
    whole[0].tanh().sum().backward()
    assert_gradients(multidevice, f, whole, shards)
