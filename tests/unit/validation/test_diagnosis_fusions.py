"""Diagnosis of a fusion's failure, which may use its history, its intermediates and reruns."""

from dataclasses import replace

import pytest
import torch

from harness import DeviceMesh, Fusion, ValidationError
from harness.backends.sim import SimBackend
from harness.checks.fusion.saving import failures_unsaved
from harness.executors.native.executor import NativeExecutor
from harness.executors.protocol import Execution
from harness.fixtures.multidevice import Multidevice
from harness.validation.diagnosis import causes
from harness.world.connect import current_world

FOUR = DeviceMesh(range(4))


class Sorting(SimBackend):
    """Gathers and scatters in sorted rank order."""

    def run(self, transfers):
        def sort(collective):
            return replace(collective, team=tuple(sorted(collective.team)))

        super().run([one._replace(collective=sort(one.collective)) for one in transfers])


class Weighing(SimBackend):
    """Counts rank 2's term of a sum `weight` times."""

    weight = 0

    def run(self, transfers):
        weighed = [
            t._replace(send=t.send * self.weight) if t.collective.op and t.rank == 2 else t for t in transfers
        ]
        super().run(weighed)


class Opaque(NativeExecutor):
    def intermediates(self, fusion, inputs):
        return None


class Counting(NativeExecutor):
    def compile_for_checking(self, fusion):
        run = super().compile_for_checking(fusion)

        def counted(shards):
            self.calls = getattr(self, "calls", 0) + 1
            return self.after(run(shards))

        return counted

    def after(self, execution):
        return execution


def failure(fusion, backend=None, executor=NativeExecutor, **options):
    multidevice = Multidevice(executor(backend or SimBackend(4), current_world()))
    with failures_unsaved(), pytest.raises(ValidationError) as caught:
        multidevice.execute_and_validate(fusion, **options)
    assert "broke off" not in str(caught.value)
    return caught.value


def scatter(dtype=torch.float32):
    f = Fusion()
    x = f.input((6, 5), mesh=DeviceMesh([3]), dtype=dtype)
    f.output(f.set(x, mesh=DeviceMesh([1, 0, 2]), spec=("x",)))
    return f


def row_parallel(dtype=torch.float32):
    f = Fusion()
    x = f.input((3, 8), mesh=FOUR, spec=(None, "x"), dtype=dtype)
    w, bias = f.input((8, 5), mesh=FOUR, spec=("x",), dtype=dtype), f.input((5,), mesh=FOUR, dtype=dtype)
    f.output(f.sum(f.relu(f.add(f.matmul(x, w, name="product"), bias, name="biased")), 0))
    return f


def test_the_whole_message():
    assert str(failure(scatter(), Sorting(4))) == (
        "output 0 has the wrong values on 2 of 3 ranks   (native, sim, seed 0)\n"
        "  wanted  float32[6, 5]  mesh [1, 0, 2]  spec (x, -)  allocation (0, 1)\n"
        "  rank 0  holds rows 0:2, should hold rows 2:4\n"
        "  rank 1  holds rows 2:4, should hold rows 0:2\n"
        "  first op to diverge: t1 = set(t0)\n"
        "  likely cause: wrong rank order: blocks were placed in sorted rank order, not mesh order"
    )


def test_the_first_wrong_op_is_diagnosed_where_later_ones_mix_the_evidence():
    f = Fusion()
    mesh = DeviceMesh([1, 0, 2])
    gathered = f.set(f.neg(f.input((4, 6), mesh=mesh, spec=(None, "x"))), spec=(), name="gathered")
    f.output(f.matmul(gathered, f.input((6, 5), mesh=mesh)))
    error = failure(f, Sorting(4))
    assert (error.first_op, error.cause) == ("gathered", causes.RANK_ORDER)
    assert "columns 2:4 where columns 0:2 should be" in str(error)
    error = failure(f, Sorting(4), Opaque)
    assert (error.first_op, error.cause) == (None, None)


@pytest.mark.parametrize("dtype", [torch.float32, torch.float64, torch.bfloat16])
@pytest.mark.parametrize("executor", [NativeExecutor, Opaque])
@pytest.mark.parametrize(("weight", "cause"), [(0, causes.MISSING), (2, causes.TWICE), (-1.7, None)])
def test_a_miscounted_contribution_is_followed_through_later_ops(weight, cause, executor, dtype):
    backend = Weighing(4)
    backend.weight = weight
    error = failure(row_parallel(dtype), backend, executor)
    assert error.cause == cause
    assert cause is None or "in product, the contribution of rank 2 was" in str(error)


def test_an_op_that_the_executor_hides_is_named_too():
    assert "biased = add(product, t2), or product = matmul(t0, t1)" in str(
        failure(row_parallel(), Weighing(4))
    )


def test_inputs_that_tell_nothing_are_replaced_in_a_rerun():
    mostly_ones = torch.ones(6, 5)
    mostly_ones[0, 0] = 2
    error = failure(scatter(), Sorting(4), inputs=[mostly_ones])
    assert error.cause == causes.RANK_ORDER
    assert "in a rerun on inputs that encode their own index" in str(error)


def test_a_result_left_over_from_another_run():
    class Stale(Counting):
        def after(self, execution):
            noise = torch.randn(2, 5, generator=torch.Generator().manual_seed(0))
            self.last, earlier = execution.shards[2], getattr(self, "last", [noise])
            return Execution({**execution.shards, 2: earlier})

    error = failure(scatter(), executor=Stale)
    assert error.cause == causes.UNWRITTEN
    assert "the result of the run before" in str(error)


def test_a_failure_that_does_not_come_back_says_so():
    class Once(Counting):
        def after(self, execution):
            execution.shards[2][0][0, 0] += self.calls == 1
            return execution

    error = failure(scatter(), executor=Once)
    assert error.cause is None
    assert "a rerun on other inputs passed" in str(error)


def test_a_rerun_that_crashes_leaves_the_failure():
    class Crashing(NativeExecutor):
        def intermediates(self, fusion, inputs):
            raise RuntimeError("no more")

    error = failure(scatter(), Sorting(4), Crashing)
    assert error.cause == causes.RANK_ORDER
    assert "raised RuntimeError: no more" in str(error)


def test_a_wrong_expectation_is_pointed_out():
    error = failure(scatter(), expected=[torch.rand(6, 5)])
    assert "match the harness's own reference, but not `expected`" in str(error)


def test_a_passing_case_runs_once():
    executor = Counting(SimBackend(4), current_world())
    executor.intermediates = None
    Multidevice(executor).execute_and_validate(scatter())
    assert executor.calls == 1
