"""A fault on one rank gives every rank the same verdict. Here the native executor's results are spoiled."""

import pytest
import torch

from harness import DeviceMesh, Execution, Fusion, ShardingError, UncheckedError, UsageError, ValidationError
from harness.executors.native.executor import NativeExecutor
from harness.fixtures.multidevice import Multidevice

pytestmark = [pytest.mark.mpi(min_size=4), pytest.mark.executors("native")]
MESH = DeviceMesh([1, 0, 2])


@pytest.fixture(autouse=True)
def _keep_saved_failures_out_of_the_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def doubling(shape=(6, 5)):
    f = Fusion()
    x = f.set(f.input(shape, mesh=MESH, spec=(None, "x")), spec=("x",))
    f.output(f.add(x, x))
    return f


def verdict(multidevice, spoil, rank=2, fusion=None):
    """`spoil(output, input)` gives what `rank` hands back."""

    class Spoiling(NativeExecutor):
        def compile_for_checking(self, fusion):
            run = super().compile_for_checking(fusion)

            def spoiled(inputs):
                shards = dict(run(inputs).shards)
                if rank in shards:
                    shards[rank] = [spoil(shards[rank][0], inputs[rank][0])]
                return Execution(shards)

            return spoiled

    with pytest.raises(ValidationError) as caught:
        Multidevice(Spoiling(multidevice.transport, multidevice.world)).execute_and_validate(
            fusion or doubling()
        )
    return caught.value


def one_wrong_element(output, _):
    output[-1, -1] *= 1.0001
    return output


@pytest.mark.parametrize(
    ("spoil", "kind", "words"),
    [
        (lambda output, _: None, "missing", "rank 2  holds nothing"),
        (lambda output, _: output[:1], "shape", "rank 2  has shape [1, 5], should have [2, 5]"),
        (lambda output, _: output.double(), "dtype", "rank 2  has float64"),
        (one_wrong_element, "values", "rank 2  1 of 10 elements differ; [5, 4]"),
        (
            lambda output, given: (given.neg_(), output)[1],
            "values",
            "input 0 (t0) was modified on 1 of 3 ranks",
        ),
        (lambda output, _: output.t().contiguous().t(), "strides", "has strides (1, 2)"),
    ],
    ids=["missing", "shape", "dtype", "element", "input", "strides"],
)
def test_one_rank_is_wrong(multidevice, spoil, kind, words):
    error = verdict(multidevice, spoil)
    assert error.kind == kind
    assert words in str(error)
    assert f"(native, {multidevice.backend}, seed 0)" in str(error)


def test_a_rank_off_the_mesh_must_hold_nothing(multidevice):
    assert verdict(multidevice, lambda *_: torch.zeros(0, 5), rank=3).kind == "missing"


@pytest.mark.backends("sim", "mpi")
def test_the_last_element_of_a_large_shard_is_checked(multidevice):
    error = verdict(multidevice, one_wrong_element, fusion=doubling((6, 600_000)))
    assert "rank 2  1 of 1200000 elements differ; [5, 599999]" in str(error)


def test_a_write_that_a_backend_skips_shows(multidevice, monkeypatch):
    monkeypatch.setattr(multidevice.transport, "run", lambda transfers: None)
    with pytest.raises(ValidationError, match="is nan"):
        multidevice.execute_and_validate(doubling(), [torch.zeros(6, 5)])


def test_expected_replaces_the_reference(multidevice):
    x = torch.arange(30.0).view(6, 5)
    multidevice.execute_and_validate(doubling(), [x], expected=[2 * x])
    multidevice.execute_and_validate(doubling(), [x], expected=[2 * x + 0.25], atol=0.5)
    with pytest.raises(ValidationError, match="wrong values on 3 of 3 ranks"):
        multidevice.execute_and_validate(doubling(), [x], expected=[2 * x + 0.25])


def test_a_result_that_is_all_rounding_error_does_not_pass(multidevice):
    f = Fusion()
    f.output(f.sub(f.add(f.input((6,), mesh=MESH, spec=("x",)), 1e9), 1e9))
    with pytest.raises(UncheckedError, match="all 6 elements are too ill-conditioned"):
        multidevice.execute_and_validate(f)


@pytest.mark.parametrize("inputs", [[], [torch.ones(2, 5)], [torch.ones(6, 5, dtype=torch.float64)], [None]])
def test_inputs_must_be_what_the_fusion_declares(multidevice, inputs):
    with pytest.raises(ShardingError, match=r"a list of 1 inputs|must be the unsharded float32\[6, 5\]"):
        multidevice.execute_and_validate(doubling(), inputs)


@pytest.mark.backends("ucc", "mpi", "gloo", "nccl")
def test_inputs_must_be_the_same_on_every_rank(multidevice):
    with pytest.raises(UsageError, match=r"ranks \[3\] were given other inputs"):
        multidevice.execute_and_validate(doubling(), [torch.full((6, 5), float(multidevice.rank == 3))])


def test_outputs_that_share_memory_on_one_rank(multidevice):
    class Sharing(NativeExecutor):
        def compile_for_checking(self, fusion):
            run = super().compile_for_checking(fusion)
            return lambda inputs: Execution(
                {rank: row[:1] * 2 if rank == 2 else row for rank, row in run(inputs).shards.items()}
            )

    f = Fusion()
    x = f.input((6, 5), mesh=MESH, spec="x")
    f.output(f.neg(x))
    f.output(f.neg(x))
    with pytest.raises(
        ValidationError, match=r"output 0 shares memory with output 1 on 1 rank .*\n  rank 2 "
    ) as caught:
        Multidevice(Sharing(multidevice.transport, multidevice.world)).execute_and_validate(f)
    assert (caught.value.kind, caught.value.cause) == ("strides", "memory shared")


@pytest.mark.parametrize("silent", range(3))
def test_a_single_maximum_is_run_until_each_rank_has_held_it(multidevice, silent):
    class Forgetful(NativeExecutor):
        def compile_for_checking(self, fusion):
            run = super().compile_for_checking(fusion)
            return lambda inputs: run(
                {rank: [row[0] * 0] if rank == silent else row for rank, row in inputs.items()}
            )

    f = Fusion(seed=6)
    f.output(f.amax(f.input((3000,), mesh=MESH, spec="x", dtype="bfloat16")))
    multidevice.execute_and_validate(f)
    with pytest.raises(ValidationError, match=rf"wrong values .* seed {6 + MESH.ranks.index(silent)}\)"):
        Multidevice(Forgetful(multidevice.transport, multidevice.world)).execute_and_validate(f)
