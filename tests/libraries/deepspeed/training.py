"""This module has a tiny model, and one process's stand-in for a DeepSpeed engine."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

import deepspeed
import torch
from torch import nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from harness import Spmd

#: No size divides among 2 or 4 ranks.
VOCABULARY, WIDTH, HIDDEN, TOKENS = 37, 15, 27, 6
STEPS, ROWS = 3, 2
#: Small enough that every step is clipped.
CLIPPED = {"gradient_clipping": 0.05}
BF16 = {"bf16": {"enabled": True}}
FP16 = {"fp16": {"enabled": True, "loss_scale": 128}}
FP32_SUMS = {"data_types": {"grad_accum_dtype": "fp32"}}
#: The engines that this test has started.
ENGINES: list[Any] = []


class Block(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.norm, self.up, self.down = (
            nn.LayerNorm(WIDTH),
            nn.Linear(WIDTH, HIDDEN),
            nn.Linear(HIDDEN, WIDTH),
        )

    def forward(self, hidden: torch.Tensor) -> torch.Tensor:
        return hidden + self.down(functional.gelu(self.up(self.norm(hidden))))


class Model(nn.Module):
    """Only rows that begin with token 0 go through `rare`, as only some samples have an image."""

    def __init__(self, tied: bool = False, reentrant: bool | None = None, sparse: bool = False) -> None:
        super().__init__()
        self.embed = nn.Embedding(VOCABULARY, WIDTH, sparse=sparse)
        self.rare = nn.Linear(WIDTH, WIDTH)
        self.blocks = nn.ModuleList([Block(), Block()])
        self.head = nn.Linear(WIDTH, VOCABULARY)
        self.reentrant = reentrant
        if tied:
            self.head.weight = self.embed.weight

    def forward(self, tokens: torch.Tensor) -> Any:
        hidden, is_rare = self.embed(tokens), tokens[:, :1, None] == 0
        if is_rare.any():
            hidden = hidden + self.rare(hidden) * is_rare
        for block in self.blocks:
            if self.reentrant is None:
                hidden = block(hidden)
            else:
                hidden = checkpoint(block, hidden, use_reentrant=self.reentrant)
        return self.head(hidden)


def loss_of(logits: torch.Tensor, tokens: torch.Tensor) -> torch.Tensor:
    return functional.cross_entropy(logits.float().flatten(0, -2), tokens.roll(1, -1).flatten())


def batches_for(ranks: int, microbatches: int) -> torch.Tensor:
    """Return tokens by step, microbatch, rank and row. Every rank's first row is a rare one."""
    generator = torch.Generator().manual_seed(0)
    batches = torch.randint(1, VOCABULARY, (STEPS, microbatches, ranks, ROWS, TOKENS), generator=generator)
    batches[..., 0, 0] = 0
    return batches


def adamw(model: nn.Module) -> torch.optim.Optimizer:
    return torch.optim.AdamW(model.parameters(), lr=0.01)


class Plain:
    """This does in plain torch what an engine with the same configuration should do.

    With `has_spare_step` it shares the fault of stage 0 in 16 bits, which would hide all others there.
    """

    def __init__(
        self, model: nn.Module, optimizer: Any, config: dict[str, Any], has_spare_step: bool = False
    ) -> None:
        self.module, self.optimizer = model, optimizer
        self._microbatches = config.get("gradient_accumulation_steps", 1)
        self._max_norm = config.get("gradient_clipping")
        if has_spare_step:
            self.step()

    def __call__(self, *inputs: Any, **keywords: Any) -> Any:
        return self.module(*inputs, **keywords)

    def backward(self, loss: torch.Tensor) -> None:
        (loss / self._microbatches).backward()

    def step(self) -> None:
        for parameter in self.module.parameters():
            # A flat partition has no way to say None, so DeepSpeed steps on zeros.
            if parameter.requires_grad and parameter.grad is None:
                parameter.grad = torch.zeros_like(parameter)
        if self._max_norm:
            nn.utils.clip_grad_norm_(self.module.parameters(), self._max_norm)
        self.optimizer.step()
        self.optimizer.zero_grad()


def start(model: nn.Module, optimizer: Any, config: dict[str, Any], **arguments: Any) -> Any:
    """Return an engine."""
    defaults = {
        "train_micro_batch_size_per_gpu": ROWS,
        "gradient_clipping": 0,
        "zero_allow_untested_optimizer": True,
        "zero_force_ds_cpu_optimizer": False,
    }
    engine = deepspeed.initialize(model=model, optimizer=optimizer, config=defaults | config, **arguments)[0]
    ENGINES.append(engine)
    return engine


def zero(stage: int, **options: Any) -> dict[str, Any]:
    """Return a configuration of ZeRO, in which stage 3 really shards such small parameters."""
    small = {"reduce_bucket_size": 10_000, "stage3_param_persistence_threshold": 0}
    return {"zero_optimization": {"stage": stage} | small | options}


def forward_loss(engine: Any, tokens: torch.Tensor) -> torch.Tensor:
    return loss_of(engine(tokens), tokens)


#: A loop makes one optimizer step, given the engine, the microbatches and a function for the loss of each.
Loop = Callable[[Any, torch.Tensor, Callable[[torch.Tensor], torch.Tensor]], None]


def managed(engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]) -> None:
    for tokens in microbatches:
        engine.backward(loss(tokens))
        engine.step()


def one_step(engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]) -> None:
    for tokens in microbatches:
        engine.backward(loss(tokens))
    engine.step()


def manual(engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]) -> None:
    for number, tokens in enumerate(microbatches, 1):
        engine.set_gradient_accumulation_boundary(number == len(microbatches))
        engine.backward(loss(tokens))
    engine.step()


def no_sync(engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]) -> None:
    engine.set_gradient_accumulation_boundary(True)
    for number, tokens in enumerate(microbatches, 1):
        with engine.no_sync() if number < len(microbatches) else nullcontext():
            engine.backward(loss(tokens))
    engine.step()


def coalesced(engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]) -> None:
    engine.set_gradient_accumulation_boundary(True)
    with engine.coalesce_grad_reduction():
        for tokens in microbatches:
            engine.backward(loss(tokens))
    engine.step()


def torch_style(
    engine: Any, microbatches: torch.Tensor, loss: Callable[[torch.Tensor], torch.Tensor]
) -> None:
    for tokens in microbatches:
        loss(tokens).backward()
        engine.step()


def check(
    spmd: Spmd,
    config: dict[str, Any],
    model: Callable[[], nn.Module] = Model,
    *,
    loop: Loop = managed,
    loss: Callable[[Any, torch.Tensor], torch.Tensor] = forward_loss,
    optimizer: Callable[[nn.Module], torch.optim.Optimizer] = adamw,
    edit: Callable[[torch.Tensor], Any] = lambda batches: None,
    prepare: Callable[[nn.Module], Any] = lambda model: None,
    replicas: int = 1,
    has_spare_step: bool = False,
) -> None:
    """Check training under `config`. `edit` changes the batches, and `prepare` the model of the engine.

    So many neighbouring ranks as `replicas` get the same rows.
    """
    config = {"gradient_accumulation_steps": 2} | config
    batches = batches_for(spmd.size // replicas, config["gradient_accumulation_steps"])
    edit(batches)

    def single(model: nn.Module) -> None:
        plain = Plain(model, optimizer(model), config, has_spare_step)
        for microbatches in batches.flatten(2, 3):
            one_step(plain, microbatches, lambda tokens: loss(plain, tokens))

    def parallel(model: nn.Module) -> None:
        prepare(model)
        engine = start(model, optimizer(model), config)
        for microbatches in batches[:, :, spmd.rank // replicas]:
            loop(engine, microbatches, lambda tokens: loss(engine, tokens))

    torch.manual_seed(0)
    spmd.validate_training(model(), single, parallel)
