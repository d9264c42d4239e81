"""This suite trains each of transformers' causal language models under its own parallel plans."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any, NamedTuple

import pytest
import torch

from harness import Spmd
from harness.backends.default_group import release_default_group

pytest.importorskip("accelerate")
transformers = pytest.importorskip("transformers", minversion="5.27")

from harness.libraries.causal_lm import load_sharded, padded_loss, random_batches, train  # noqa: E402
from harness.libraries.tiny_models import families, tiny_model  # noqa: E402

transformers.logging.disable_progress_bar()

_BIASES = dict.fromkeys(("attention_bias", "mlp_bias", "use_bias", "qkv_bias", "use_qkv_bias"), True)


class Scenario(NamedTuple):
    """One way to configure and train a model."""

    #: The attribute of the configuration that holds the plan.
    plan: str
    settings: dict[str, Any]
    checkpoints: bool = False
    microbatches: int = 2
    experts: str | None = None


SCENARIOS = {
    "tensor": Scenario("base_model_tp_plan", {"tie_word_embeddings": False}),
    # With no accumulation, so that a fault in that doesn't hide all others.
    "tied": Scenario(
        "base_model_tp_plan", {"tie_word_embeddings": True, **_BIASES}, checkpoints=True, microbatches=1
    ),
    # The default experts need rows that are a multiple of 16 bytes long.
    "uneven": Scenario(
        "base_model_tp_plan",
        {"vocab_size": 97, "intermediate_size": 49, "moe_intermediate_size": 25},
        experts="eager",
    ),
    "expert": Scenario("base_model_ep_plan", {}, checkpoints=True),
}


@pytest.fixture(autouse=True)
def _without_leftover_groups() -> Iterator[None]:
    """transformers makes new process groups for every model, and destroys none."""
    yield
    release_default_group()


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    known = families()
    chosen = metafunc.config.getoption("family") or known
    for name in chosen:
        if name not in known:
            nearest = ", ".join(get_close_matches(name, known, cutoff=0.4) or known)
            pytest.exit(f"{name!r} is no causal language model with a parallel plan; try {nearest}", 2)
    cases = [
        (one, name) for one in chosen for name, how in SCENARIOS.items() if getattr(known[one], how.plan)
    ]
    metafunc.parametrize(("family", "scenario"), cases)


def test_training(spmd: Spmd, family: str, scenario: str) -> None:
    """Check two steps under the family's own plan against one process."""
    plan, settings, checkpoints, microbatches, experts = SCENARIOS[scenario]
    spmd.init_process_group()
    torch.manual_seed(0)
    batches = random_batches(microbatches).to(spmd.device)
    try:
        model = tiny_model(family, settings, experts).to(spmd.device)
        padded_loss(model, batches[0, 0])
    except Exception as error:
        pytest.skip(f"not checked, since no tiny model of it runs in one process: {error!r}")

    def single(model: Any) -> list[float]:
        return train(model, batches, checkpoints)

    def parallel(model: Any) -> list[float]:
        sizes: dict[str, Any] = {"tp_size": spmd.size}
        if plan == "base_model_ep_plan":
            sizes |= {"ep_size": spmd.size} | ({} if model.config.base_model_tp_plan else {"tp_plan": {}})
        try:
            sharded = load_sharded(model, **sizes)
        except (ValueError, NotImplementedError) as error:
            pytest.skip(f"transformers refuses: {error}")
        return single(sharded)

    spmd.validate_training(model, single, parallel)
