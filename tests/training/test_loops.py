"""`validate_training` on 4 ranks: what a loop may do, what it must not, and how mistakes in its use read."""

import copy
import tempfile
from functools import partial

import pytest
import torch
from torch import nn
from torch.distributed.fsdp import fully_shard
from torch.distributed.tensor.parallel import ColwiseParallel, RowwiseParallel, parallelize_module
from torch.nn import functional as F
from torch.nn.parallel import DistributedDataParallel

from harness import DeviceMesh, Sharding
from harness.errors import ShardingError, UncheckedError, UsageError, ValidationError
from tests.training.programs.catalogue import Setting
from tests.training.programs.collectives import all_gather, own_chunk, paired
from tests.training.programs.megatron import cut_blocks
from tests.training.programs.model import MLP, VOCABULARY, adamw, clip, reduce_gradients, sgd, train
from tests.training.programs.zero import Flat

pytestmark = pytest.mark.mpi(min_size=4)


@pytest.fixture
def s(spmd):
    torch.manual_seed(0)
    return Setting(spmd, torch.float32, steps=2)


def small():
    return nn.Sequential(nn.Embedding(VOCABULARY, 16), nn.LayerNorm(16), nn.Linear(16, VOCABULARY))


def data_parallel(s, *, then=(), **options):
    mesh = s.mesh(dp=4)
    return lambda model: train(
        model, s.split(mesh), before_step=[reduce_gradients(mesh), *then], over=mesh, **options
    )


def fails(s, words, *args, **options):
    with pytest.raises(ValidationError, match=words) as raised:
        s.spmd.validate_training(*args, **options)
    assert not isinstance(raised.value, UncheckedError)
    return raised.value


def notes(s):
    return " ".join(s.spmd.outcomes[-1].notes)


@pytest.mark.parametrize("activation", [F.gelu, F.relu])
@pytest.mark.parametrize("name", ["blocks.0.norm2.weight", "blocks.1.mlp.down.bias"])
def test_one_small_gradient_times_three_quarters_fails_in_bfloat16(spmd, name, activation):
    torch.manual_seed(0)
    s = Setting(spmd, torch.bfloat16, steps=1)
    mesh, scaling = s.mesh(tp=4), [lambda model: model.get_parameter(name).grad.mul_(0.75)]
    module = s.model(depth=2, mlp=partial(MLP, activation))
    words = rf"^step 1: the gradient of {name} is wrong: it is 0\.7\d* times .* no other gradient is scaled"
    fails(
        s,
        words,
        module,
        s.single(),
        lambda model: train(cut_blocks(model, mesh), s.batches, before_step=scaling),
    )


def test_a_bug_in_a_later_step_is_dated_and_drawn(s):
    steps = iter([1, 2])
    doubling = data_parallel(s, then=[lambda model: model[1].bias.grad.mul_(next(steps))])
    error = fails(
        s, "^step 2: the gradient of 1.bias is wrong: it is 2 times too large", small(), s.single(), doubling
    )
    wrong = [
        (row["layer"], column["step"], column["kind"])
        for row in error.picture["rows"]
        for column, cell in zip(error.picture["columns"], row["cells"], strict=True)
        if cell and cell["is_wrong"]
    ]
    assert wrong == [("1", 2, "gradient")]


def test_the_table_has_every_wrong_tensor(s):
    mesh = s.mesh(dp=4)
    error = fails(
        s, "5 tensors are wrong", small(), s.single(), lambda model: train(model, s.split(mesh), over=mesh)
    )
    rows = [line.split() for line in str(error).splitlines() if line.startswith("  gradient")]
    assert [row[1] for row in rows] == ["2.weight", "2.bias", "1.weight", "1.bias", "0.weight"]
    assert all(row[-2:] == ["never", "reduced"] for row in rows)


@pytest.mark.parametrize("size", [0.1, 1.0, 30.0])
@pytest.mark.parametrize("cause", ["never reduced", "reduced twice", None])
def test_a_clip_that_spreads_one_error_does_not_hide_its_source(s, cause, size):
    """`size` sets the wrong gradient's share of the norm, and so how far the others are scaled."""
    mesh, module = s.mesh(dp=4), small()
    weigh = [lambda model: model[1].weight.grad.mul_(size)]
    spoil = {
        "never reduced": [reduce_gradients(mesh, only=lambda name: name != "1.weight")],
        "reduced twice": [reduce_gradients(mesh), lambda model: model[1].weight.grad.mul_(4)],
        None: [reduce_gradients(mesh), lambda model: model[1].weight.grad[::2].mul_(5)],
    }[cause]

    def parallel(model):
        return train(model, s.split(mesh)[:1], before_step=[*spoil, *weigh, clip], over=mesh)

    def single(model):
        return train(model, s.batches[:1], before_step=[*weigh, clip])

    error = fails(s, r"^step 1: the gradient of 1\.weight is wrong", module, single, parallel)
    assert "changed the norm that all are clipped by" in str(error), error
    assert error.cause == cause, error


def test_one_wrong_row_of_a_large_gradient(spmd):
    torch.manual_seed(0)
    s = Setting(spmd, torch.bfloat16, steps=1)
    module = nn.Sequential(nn.Embedding(VOCABULARY, 2048), nn.Linear(2048, VOCABULARY)).bfloat16()
    losing = data_parallel(s, then=[lambda model: model[1].weight.grad[:, 77].zero_()])
    fails(s, "^step 1: the gradient of 1.weight", module, s.single(), losing)


def test_a_replica_that_drifts(s):
    def parallel(model):
        optimizer = adamw(model.parameters())
        if s.rank == 2:
            optimizer.register_step_pre_hook(lambda *_: optimizer.state.clear())
        return data_parallel(s, optimizer=optimizer)(model)

    error = fails(s, "^step 2: the update of 0.weight is wrong: .* on rank 2", small(), s.single(), parallel)
    assert error.cause == "replicas drifted"


def test_replicas_may_differ_in_their_last_bits(s):
    def add_noise(model):
        for parameter in model.parameters():
            parameter.grad += 1e-7 * s.rank * parameter.grad.abs().mean() * torch.randn_like(parameter)

    s.spmd.validate_training(s.model(), s.single(), data_parallel(s, then=[add_noise]))
    assert "differ in their last bits" in notes(s)


def test_a_rank_that_takes_no_step_or_too_few(s):
    def skipping(steps):
        def parallel(model):
            optimizer, taken = sgd(model.parameters()), iter(steps)
            step = optimizer.step
            optimizer.step = lambda: (s.rank != 1 or next(taken)) and step()
            return data_parallel(s, optimizer=optimizer)(model)

        return parallel

    fails(s, "^step 2: .* rank 1 did not take this step", small(), s.single(optimizer=sgd), skipping([1, 0]))
    fails(s, "rank 1 took fewer optimizer steps", small(), s.single(optimizer=sgd), skipping([0, 0]))


def test_weights_that_are_not_gathered_after_the_only_step(spmd):
    torch.manual_seed(0)
    s = Setting(spmd, torch.float32, steps=1)
    mesh = s.mesh(dp=4)
    error = fails(
        s,
        "^after step 1: ",
        small(),
        s.single(),
        lambda m: Flat(m.parameters(), mesh).train(m, s.split(mesh), id),
    )
    assert error.cause == "stale weights"


def test_a_flat_buffer_that_drops_its_remainder(s):
    mesh = s.mesh(dp=4)

    class Truncated(Flat):
        def flatten(self, tensors):
            flat = torch.cat([one.flatten() for one in tensors])
            return flat[: len(flat) // 12 * 12]

    def parallel(model):
        return Truncated(model.parameters(), mesh).train(model, s.split(mesh), id)

    fails(
        s, r"2.bias is wrong: 8 of its 32 elements, from \[24\] on, are in no", small(), s.single(), parallel
    )


@pytest.mark.parametrize("clamps", [True, False])
def test_weights_that_the_loop_changes_between_steps(s, clamps):
    clamp = [lambda model: model[0].weight.data.clamp_(-1, 1)]
    arguments = small(), s.single(after_step=clamp), data_parallel(s, after_step=clamp * clamps)
    if clamps:
        s.spmd.validate_training(*arguments)
    else:
        assert fails(s, "^step 2: parameter 0.weight is wrong", *arguments).cause == "changed between steps"


def test_a_buffer_that_no_rank_reduces(s):
    def count(layer, _, output):
        layer.seen += output.detach().sum((0, 1))

    module = small()
    module[1].register_buffer("seen", torch.zeros(16))
    module[1].register_forward_hook(count)
    fails(
        s,
        '^step 1: buffer 1.seen is wrong: .* never reduced along mesh axis "dp"',
        module,
        s.single(),
        data_parallel(s),
    )


def test_what_the_functions_return(s):
    mesh, tokens = s.mesh(dp=4), s.batches[0][0]

    def check(ours, theirs):
        s.spmd.validate_training(
            small(),
            lambda m: ours(s.single()(m), m),
            lambda m: theirs(train(m, s.split(mesh), before_step=[reduce_gradients(mesh)]), m),
        )

    check(
        lambda losses, model: {"losses": losses.tolist(), "logits": model(tokens), "name": "a"},
        lambda losses, model: {
            "name": "a",
            "logits": model(tokens.chunk(4)[s.rank]),
            "losses": losses.tolist(),
        },
    )
    assert "whose mean was compared" in notes(s)
    with pytest.raises(ValidationError, match=r"^after step 2: the returned value\[1\] is wrong"):
        check(lambda losses, _: losses.tolist(), lambda losses, _: [losses[0], 1.001 * losses[1]])
    with pytest.raises(ValidationError, match=r"the returned value is wrong: it is missing on all ranks"):
        check(lambda losses, _: losses, lambda losses, _: None)


def test_dropout_is_switched_off_and_back_on(s):
    layer = nn.TransformerEncoderLayer(16, 2, 32, dropout=0.3, batch_first=True)
    module = nn.Sequential(
        nn.Embedding(VOCABULARY, 16), nn.TransformerEncoder(layer, 2), nn.Linear(16, VOCABULARY)
    )
    module[0].register_forward_hook(lambda _, __, output: F.dropout(output, 0.5))
    mesh = s.mesh(dp=4)
    s.spmd.validate_training(
        module, s.single(), lambda m: train(fully_shard(m, mesh=mesh), s.split(mesh), over=mesh)
    )
    assert "dropout was switched off" in notes(s)
    assert module[1].layers[0].dropout.p == 0.3 and not F.dropout(torch.ones(99), 0.5).all()


@pytest.mark.parametrize("from_the_copy", [True, False])
def test_a_module_that_is_loaded_anew(s, from_the_copy):
    module, mesh = s.model(), s.mesh(tp=4)

    def parallel(model):
        loaded = s.model()
        loaded.load_state_dict((model if from_the_copy else module).state_dict())
        parallelize_module(loaded.blocks["0"].mlp, mesh, {"up": ColwiseParallel(), "down": RowwiseParallel()})
        return train(loaded, s.batches)

    s.spmd.validate_training(module, s.single(), parallel)


def test_a_module_that_starts_from_other_weights(s):
    def parallel(model):
        model[2].reset_parameters()
        return data_parallel(s)(model)

    assert (
        fails(s, "^step 1: parameter 2.weight", small(), s.single(), parallel).cause
        == "other initial weights"
    )


def test_a_parameter_that_only_the_parallel_run_has(s):
    def parallel(model):
        model[2].bias = nn.Parameter(torch.zeros(VOCABULARY))
        return data_parallel(s)(model)

    module = small()
    module[2].bias = None
    assert (
        fails(s, "^step 1: the gradient of 2.bias", module, s.single(), parallel).cause == "extra parameter"
    )


def test_a_layout_that_can_t_be_told_is_asked_for(s):
    """Frozen parameters are not nudged, so this one's elements are all alike."""
    module, mesh = small(), s.mesh(tp=4)
    module[1].weight.requires_grad_(False)
    gather = paired(all_gather(mesh, 0), own_chunk(mesh, 0))

    def parallel(model):
        norm = model[1]
        norm.weight = nn.Parameter(own_chunk(mesh, 0)(norm.weight))
        norm.forward = lambda x: F.layer_norm(x, (16,), gather(norm.weight), norm.bias)
        return train(model, s.batches)

    def check(layouts):
        s.spmd.validate_training(module, lambda m: s.single()(m.requires_grad_()), parallel, layouts=layouts)

    with pytest.raises(
        ShardingError, match=r"can't tell which elements of 1\.weight rank 0 holds.* layouts="
    ):
        check(None)
    check({"1.w*": Sharding(DeviceMesh(range(4)), ("x",))})
    check({"1.weight": lambda weight: weight.chunk(4)[s.rank]})
    with pytest.raises(ValidationError, match=r"another rank's block|the block that rank"):
        check({"1.weight": lambda weight: weight.chunk(4)[3 - s.rank]})
    with pytest.raises(ShardingError, match=r"a part of shape \[8\], but it has one of shape \[4\]"):
        check({"1.weight": lambda weight: weight.chunk(2)[0]})
    with pytest.raises(UsageError, match=r"layouts names 'norm.*', but the tensors are 0.weight"):
        check({"norm*": lambda weight: weight})


def test_the_module_needs_no_seed_but_the_data_does(spmd):
    torch.manual_seed(0)
    s = Setting(spmd, torch.float32, steps=1)
    torch.manual_seed(spmd.rank)
    spmd.validate_training(small(), s.single(), data_parallel(s))
    torch.manual_seed(spmd.rank == 2)
    s = Setting(spmd, torch.float32, steps=1)
    with pytest.raises(UsageError, match=r"single gets other data on rank 2 than on rank 0.*Seed"):
        spmd.validate_training(small(), s.single(), data_parallel(s))


def test_data_that_the_functions_draw_is_the_same_for_all(spmd):
    def parallel(model):
        s = Setting(spmd, torch.float32, 2)
        return data_parallel(s)(model)

    torch.manual_seed(spmd.rank)
    spmd.validate_training(small(), lambda model: Setting(spmd, torch.float32, 2).single()(model), parallel)


def test_a_single_that_changes_from_call_to_call(s):
    generator = torch.Generator().manual_seed(0)

    def single(model):
        return train(model, torch.randint(VOCABULARY, (2, 2, 8, 8), generator=generator))

    with pytest.raises(UsageError, match=r"single gives another result each time"):
        s.spmd.validate_training(small(), single, data_parallel(s))


def test_a_function_that_never_steps(s):
    with pytest.raises(UncheckedError, match=r"^parallel took no step"):
        s.spmd.validate_training(small(), s.single(), lambda model: None)
    with pytest.raises(UncheckedError, match=r"^single took no step"):
        s.spmd.validate_training(small(), lambda model: None, data_parallel(s))


def test_a_single_that_is_not_single(s):
    mesh = s.mesh(dp=4)
    with pytest.raises(UsageError, match=r"single calls torch\.distributed\.all_reduce"):
        s.spmd.validate_training(small(), data_parallel(s), data_parallel(s))
    with pytest.raises(UsageError, match=r"single .* must run in one process"):
        s.spmd.validate_training(
            small(), lambda model: s.single()(DistributedDataParallel(model)), data_parallel(s)
        )
    with pytest.raises(UsageError, match=r"single .* must run in one process"):
        s.spmd.validate_training(small(), lambda m: s.single()(fully_shard(m, mesh=mesh)), data_parallel(s))


def test_what_single_raises_reaches_every_rank(s):
    with pytest.raises(Exception, match=r"division by zero") as raised:
        s.spmd.validate_training(small(), lambda model: 1 / 0, data_parallel(s))
    assert s.rank == 0 or "single raised on rank 0" in str(raised.value)


def test_modules_that_differ_between_ranks(s):
    with pytest.raises(UsageError, match=r"on rank 3, the module has other shapes"):
        s.spmd.validate_training(nn.Linear(2, 2 + (s.rank == 3)), s.single(), s.single())


def test_ranks_that_share_no_folder_send_their_tensors(s, tmp_path, monkeypatch):
    (folder := tmp_path / f"host{s.rank // 2}-{s.rank == 3}").mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    torch.manual_seed(s.rank)
    mesh, module = (
        s.mesh(dp=4),
        nn.Sequential(nn.Embedding(VOCABULARY, 1 << 14), nn.Linear(1 << 14, VOCABULARY)),
    )
    s.spmd.validate_training(
        module, s.single(), lambda m: train(fully_shard(m, mesh=mesh), s.split(mesh), over=mesh)
    )
    assert not list(folder.iterdir())


def test_a_run_with_nothing_parallel_says_so(s):
    s.spmd.validate_training(
        module := small(), s.single(), lambda model: train(copy.deepcopy(model), s.batches)
    )
    assert "a missing reduction can't show" in notes(s) and not s.spmd.outcomes[-1].moved_data
    s.spmd.validate_training(module, s.single(), data_parallel(s))
    assert s.spmd.outcomes[-1].moved_data


class NormedTwice(nn.Module):
    def __init__(self):
        super().__init__()
        self.embedding, self.norm = nn.Embedding(VOCABULARY, 16), nn.LayerNorm(16)
        self.mix, self.head = nn.Linear(16, 16), nn.Linear(16, VOCABULARY)

    def forward(self, tokens):
        return self.head(self.norm(self.mix(self.norm(self.embedding(tokens)))))


def test_a_module_that_runs_twice_is_not_blamed_for_what_ran_between(s):
    def parallel(model):
        model.mix.register_forward_hook(lambda module, inputs, output: output.tanh())
        return data_parallel(s)(model)

    fails(s, "^step 1: the output of mix is wrong", NormedTwice(), s.single(), parallel)


def test_a_model_whose_head_runs_in_the_loss_is_not_blamed(s):
    mesh = s.mesh(dp=4)

    def backward(model, tokens, labels):
        model.forward = lambda tokens: model[1](model[0](tokens))
        loss = F.cross_entropy(model[2](model(tokens)).flatten(0, 1), labels.flatten())
        loss.backward()
        return loss

    def parallel(model):
        actions = [reduce_gradients(mesh), lambda model: model[1].bias.grad.mul_(2)]
        return train(model, s.split(mesh), backward=backward, before_step=actions, over=mesh)

    assert VOCABULARY % 16 == 0  # so that the hidden rows could be blocks of the logits
    fails(s, "^step 1: the gradient of 1.bias", small(), s.single(), parallel)


def test_tries_under_other_loss_scales_are_no_mean_of_means(s):
    def backward(model, tokens, labels):
        for scale in (8, 1):
            model.zero_grad()
            loss = F.cross_entropy(model(tokens).flatten(0, 1), labels.flatten())
            (scale * loss).backward()
        return loss

    parallel = data_parallel(
        s, backward=backward, then=[lambda model: model.blocks["0"].norm2.weight.grad.div_(2)]
    )
    fails(
        s,
        "gradient of blocks.0.norm2.weight is wrong: it is 2 times too small",
        s.model(),
        s.single(),
        parallel,
    )


@pytest.mark.filterwarnings("ignore:.*weight_norm")
def test_a_module_that_holds_a_computed_tensor_is_copied(s):
    module = small()
    nn.utils.weight_norm(module[2])
    s.spmd.validate_training(module, s.single(), data_parallel(s))
    doubling = data_parallel(s, then=[lambda model: model[2].weight_g.grad.mul_(2)])
    fails(s, "gradient of 2.weight_g is wrong: it is 2 times too large", module, s.single(), doubling)
