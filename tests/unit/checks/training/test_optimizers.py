"""`validate_training` in a world of one rank, where `parallel` is just another way to write the loop."""

import gc
import html
import json
import weakref

import pytest
import torch
from torch import nn
from torch.nn import functional as F
from torch.nn.modules import module as module_internals

from harness.checks.context import CheckContext
from harness.checks.training import job
from harness.checks.training.validate import validate_training
from harness.errors import UncheckedError, UsageError, ValidationError
from harness.plugin.report.page import render
from harness.world.connect import current_world

BATCHES = torch.randint(16, (3, 2, 32), generator=torch.Generator().manual_seed(0))


@pytest.fixture
def context():
    torch.manual_seed(0)
    return CheckContext(current_world(), torch.device("cpu"))


def model(sparse=False):
    return nn.Sequential(nn.Embedding(16, 16, sparse=sparse), nn.Linear(16, 32), nn.ReLU(), nn.Linear(32, 16))


def loop(make, parts=1, factor=1.0, batches=BATCHES):
    """Return a loop that accumulates over `parts`, and scales one gradient by `factor`."""

    def train(module):
        optimizers = make(module)
        for tokens, labels in batches:

            def closure(tokens=tokens, labels=labels):
                module.zero_grad()
                for some in zip(tokens.chunk(parts), labels.chunk(parts), strict=True):
                    (F.cross_entropy(module(some[0]).real.float(), some[1]) / parts).backward()
                module[1].weight.grad *= factor
                return 1.0

            if isinstance(optimizers, list):
                closure()
                for optimizer in optimizers:
                    optimizer.step()
            else:
                optimizers.step(closure)

    return train


class Wrapper(torch.optim.SGD):
    """This changes the gradients before it calls another optimizer."""

    def __init__(self, parameters):
        super().__init__(parameters := list(parameters))
        self.inner = torch.optim.Adam(parameters)

    def step(self):
        nn.utils.clip_grad_norm_(self.param_groups[0]["params"], 0.01)
        self.inner.step()


class Sign(torch.optim.Optimizer):
    def step(self):
        for parameter in self.param_groups[0]["params"]:
            parameter.data -= 0.01 * parameter.grad.sign()


def muon_and_adamw(module):
    matrices = [module[1].weight, module[3].weight]
    others = [one for one in module.parameters() if all(one is not matrix for matrix in matrices)]
    return [torch.optim.Muon(matrices), torch.optim.AdamW(others)]


OPTIMIZERS = {
    "closure": lambda module: torch.optim.Adam(module.parameters()),
    "Adafactor": lambda module: [torch.optim.Adafactor(module.parameters())],
    "Muon and AdamW": muon_and_adamw,
    "one for each parameter": lambda module: [torch.optim.RMSprop([one]) for one in module.parameters()],
    "wrapper": lambda module: [Wrapper(module.parameters())],
    "hand-written": lambda module: [Sign(module.parameters(), {})],
}


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_any_optimizer_is_followed(context, name):
    make = OPTIMIZERS[name]
    validate_training(context, model(), loop(make), loop(make, parts=4))
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 1\.weight"):
        validate_training(context, model(), loop(make), loop(make, parts=4, factor=1.5))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
@pytest.mark.parametrize("option", ["foreach", "fused"])
def test_another_kernel_of_an_optimizer_passes_and_another_formula_does_not(context, option, dtype):
    def adam(kind, **options):
        return loop(lambda module: [kind(module.parameters(), 0.01, weight_decay=0.1, **options)])

    validate_training(
        context, model().to(dtype), adam(torch.optim.AdamW), adam(torch.optim.AdamW, **{option: True})
    )
    with pytest.raises(ValidationError, match=r"^step 1: the update of .* optimizer is Adam on rank 0"):
        validate_training(context, model().to(dtype), adam(torch.optim.AdamW), adam(torch.optim.Adam))


def test_sparse_gradients(context):
    def make(module):
        return [torch.optim.SparseAdam(module[0].parameters()), torch.optim.SGD(module[1:].parameters())]

    validate_training(context, model(sparse=True), loop(make), loop(make, parts=2))


class AsComplex(nn.Module):
    def forward(self, tokens):
        return F.one_hot(tokens, 16) * (1 + 2j)


def test_complex_parameters(context):
    module, make = nn.Sequential(AsComplex(), nn.Linear(16, 16, dtype=torch.complex64)), OPTIMIZERS["closure"]
    validate_training(context, module, loop(make), loop(make, parts=2))
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 1\.weight"):
        validate_training(context, module, loop(make), loop(make, factor=1j))


def test_a_fused_optimizer_that_unscales_for_a_scaler(context):
    def train(fused):
        def run(module):
            optimizer, scaler = (
                torch.optim.Adam(module.parameters(), fused=fused),
                torch.amp.GradScaler("cpu"),
            )
            for tokens, labels in BATCHES:
                scaler.scale(F.cross_entropy(module(tokens), labels)).backward()
                scaler.step(optimizer)
                scaler.update()
                optimizer.zero_grad()

        return run

    validate_training(context, model(), train(False), train(True))
    validate_training(context, model(), train(True), train(False))


def test_a_compiled_model(context):
    def compiled(factor):
        def train(module):
            module.compile(backend="eager")
            loop(OPTIMIZERS["Adafactor"], factor=factor)(module)

        return train

    validate_training(context, model(), loop(OPTIMIZERS["Adafactor"]), compiled(1))
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 1\.weight"):
        validate_training(context, model(), compiled(1), compiled(2))


def test_a_scalar_parameter_in_bfloat16(context):
    class Scale(nn.Module):
        def __init__(self):
            super().__init__()
            self.weight = nn.Parameter(torch.tensor(3.0))

        def forward(self, x):
            return x * self.weight

    module, make = nn.Sequential(nn.Embedding(16, 16), Scale()).bfloat16(), OPTIMIZERS["closure"]
    validate_training(context, module, loop(make), loop(make, parts=8))
    with pytest.raises(ValidationError, match=r"^step 1: the gradient of 1\.weight is wrong: it is 0\.7"):
        validate_training(context, module, loop(make), loop(make, parts=8, factor=0.75))


@pytest.mark.parametrize(
    ("steps", "words"), [((3, 2), "did not take this step"), ((2, 3), "stops after step 2")]
)
def test_the_numbers_of_steps_must_agree(context, steps, words):
    single, parallel = (loop(OPTIMIZERS["closure"], batches=BATCHES[:count]) for count in steps)
    with pytest.raises(ValidationError, match=f"^step 3: .*{words}"):
        validate_training(context, model(), single, parallel)


@pytest.mark.parametrize("factor", [0.0, torch.nan])
def test_gradients_that_show_nothing_are_no_pass(context, factor):
    train = loop(lambda module: [torch.optim.SGD([module[1].weight])], factor=factor)
    with pytest.raises(UncheckedError, match="nothing could be compared"):
        validate_training(context, model(), train, train)


def test_a_shared_iterator_is_named(context):
    train = loop(OPTIMIZERS["closure"], batches=iter(BATCHES))
    with pytest.raises(UncheckedError, match="iterator"):
        validate_training(context, model(), train, train)
    with pytest.raises(UsageError, match="must not use up an iterator"):
        single = loop(OPTIMIZERS["closure"], batches=iter(BATCHES))
        validate_training(context, model(), single, loop(OPTIMIZERS["closure"], factor=2))


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_a_single_that_moves_on_to_other_data_hides_no_bug(context, dtype):
    def train(factor):
        generator = torch.Generator().manual_seed(0)

        def run(module):
            batches = torch.randint(16, (1, 2, 32), generator=generator)
            loop(OPTIMIZERS["closure"], factor=factor, batches=batches)(module)

        return run

    with pytest.raises(UsageError, match="single gives another result each time"):
        validate_training(context, model().to(dtype), train(1), train(1.5))


def test_the_report_draws_each_layer_and_step(context):
    hostile = "<script>alert(1)<script>"
    module = model()
    module.add_module(hostile, nn.Linear(16, 16))
    with pytest.raises(ValidationError) as raised:
        validate_training(context, module, loop(OPTIMIZERS["closure"]), loop(OPTIMIZERS["closure"], factor=2))
    report = pytest.TestReport("test", ("test", 0, "test"), {}, "failed", str(raised.value), "call")
    report.harness_failure = {"picture": json.loads(json.dumps(raised.value.picture))}
    page = render([report])
    assert (page.count('class="over'), page.count('class="over first"'), page.count(">step 3</th>")) == (
        3,
        1,
        1,
    )
    assert "<script>" not in page and html.escape(hostile) in page


def test_bad_arguments(context):
    train = loop(OPTIMIZERS["closure"])
    lbfgs = loop(lambda module: torch.optim.LBFGS(module.parameters()))
    for arguments, words in [
        (("a model", train, train), "takes a torch.nn.Module, not a str"),
        ((model().to("meta"), train, train), "0.weight has no values yet"),
        ((nn.LazyLinear(3), train, train), "weight has no values yet"),
        ((model(), model(), train), "single must be a function"),
        ((model(), train, None), "parallel must be a function"),
    ]:
        with pytest.raises(UsageError, match=words):
            validate_training(context, *arguments)
    with pytest.raises(UsageError, match="expected a Sharding"):
        validate_training(context, model(), train, train, layouts={"1.weight": 0})
    with pytest.raises(UsageError, match="LBFGS can't be checked"):
        validate_training(context, model(), lbfgs, lbfgs)


def test_nothing_is_left_behind(context):
    module, copies = model(), []
    weights, state = [one.clone() for one in module.parameters()], torch.get_rng_state()

    def train(factor):
        return lambda copy: (
            copies.append(weakref.ref(copy)),
            loop(OPTIMIZERS["closure"], factor=factor)(copy),
        )

    try:
        validate_training(context, module, train(1), train(2))
    except ValidationError:
        context.outcomes.clear()
    gc.collect()
    assert len(copies) > 2 and not any(copy() for copy in copies)
    assert all(map(torch.equal, weights, module.parameters())) and torch.equal(state, torch.get_rng_state())
    assert not module_internals._global_forward_hooks and not module_internals._global_forward_pre_hooks


def test_the_default_device_is_the_user_s_and_the_checks_keep_theirs(context):
    module, seen = model(), set()

    def train(factor):
        def run(copy):
            seen.add(torch.empty(0).device.type)
            loop(lambda copy: [torch.optim.SGD(copy.parameters())], factor=factor, batches=batches)(copy)

        return run

    batches = [tuple(batch) for batch in BATCHES]
    with torch.device("meta"):
        validate_training(context, module, train(1), train(1))
        with pytest.raises(ValidationError, match="2 times too large"):
            validate_training(context, module, train(1), train(2))
    assert seen == {"meta"}


def test_a_module_of_the_user_s_own_gets_its_dropout_back(context):
    teacher = nn.Sequential(nn.Linear(2, 2), nn.Dropout(0.5))

    def train(module):
        assert torch.equal(teacher(torch.ones(99, 2)), teacher(torch.ones(99, 2)))
        loop(OPTIMIZERS["closure"])(module)

    validate_training(context, model(), train, train)
    assert teacher[1].p == 0.5 and "dropout was switched off on both sides" in context.outcomes[0].notes


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16], ids=str)
def test_an_update_that_is_left_out(context, dtype):
    class Forgetful(torch.optim.Optimizer):
        def step(self):
            for number, parameter in enumerate(self.param_groups[0]["params"]):
                parameter.data -= 1e-3 * parameter.grad.sign() * (number != self.skipped)

    def skipping(number):
        return loop(lambda module: [type("Sign", (Forgetful,), {"skipped": number})(module.parameters(), {})])

    single, parallel = skipping(None), skipping(1)
    with pytest.raises(
        ValidationError, match=r"^step 1: the update of 1\.weight is wrong: it did not change"
    ):
        validate_training(context, model().to(dtype), single, parallel)


def test_a_long_run_shows_its_progress(context, monkeypatch):
    monkeypatch.setattr(job, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(context, "show", (lines := []).append)
    validate_training(context, model(), loop(OPTIMIZERS["closure"]), loop(OPTIMIZERS["closure"], parts=2))
    shown = [line.partition(" s: ")[2] for line in lines]
    assert {"the parallel run has taken step 2", "step 3 of 3 has been compared"} <= set(shown)
