"""This module has a tiny language model, and trains it with accelerate and without."""

import torch
import torch.nn.functional as F
from torch import nn
from torch.utils.data import DataLoader, IterableDataset

VOCABULARY, WIDTH = 23, 14
#: Small enough that every step is clipped.
MAX_NORM = 0.05
ROWS = torch.randint(VOCABULARY, (32, 7), generator=torch.Generator().manual_seed(0))


class Block(nn.Module):
    def __init__(self, dropout):
        super().__init__()
        self.up, self.down = nn.Linear(WIDTH, 20), nn.Linear(20, WIDTH)
        self.dropout = nn.Dropout(dropout)

    def forward(self, hidden):
        return hidden + self.down(self.dropout(F.gelu(self.up(hidden))))


class Model(nn.Module):
    """It has the methods by which accelerate finds the embeddings of a transformers model."""

    def __init__(self, tied=False, frozen=False, unused=False, dropout=0.0):
        super().__init__()
        self.embedding = nn.Embedding(VOCABULARY, WIDTH)
        self.blocks = nn.Sequential(Block(dropout), Block(dropout))
        self.norm = nn.LayerNorm(WIDTH)
        self.head = nn.Linear(WIDTH, VOCABULARY, bias=False)
        self.spare = nn.Linear(3, 3) if unused else None
        self.tied = tied
        self.tie_weights()
        self.blocks[0].up.requires_grad_(not frozen)

    def tie_weights(self):
        if self.tied:
            self.head.weight = self.embedding.weight

    def get_input_embeddings(self):
        return self.embedding

    def get_output_embeddings(self):
        return self.head

    def forward(self, rows):
        logits = self.head(self.norm(self.blocks(self.embedding(rows[:, :-1]))))
        return F.cross_entropy(logits.flatten(0, 1).float(), rows[:, 1:].flatten())


class Stream(IterableDataset):
    def __init__(self, rows):
        self.rows = rows

    def __iter__(self):
        return iter(self.rows)


def optimizer_of(model):
    trainable = [one for one in model.parameters() if one.requires_grad]
    return torch.optim.AdamW(
        [
            {"params": [one for one in trainable if one.ndim > 1]},
            {"params": [one for one in trainable if one.ndim <= 1], "weight_decay": 0.0},
        ],
        lr=0.01,
    )


def decay(optimizer, batches):
    """The rate falls linearly to a tenth over that many batches."""
    return torch.optim.lr_scheduler.LinearLR(optimizer, 1.0, 0.1, batches)


def train_alone(model, batches, *, schedule=None, dtype=None):
    optimizer = optimizer_of(model)
    scheduler = schedule and decay(optimizer, schedule)
    for rows in batches:
        with torch.autocast("cpu", dtype, enabled=dtype is not None):
            loss = model(rows)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)
        optimizer.step()
        optimizer.zero_grad()
        if scheduler:
            scheduler.step()


def train(accelerator, model, data, *, batch_size=2, schedule=None, skip=0, clip=None, after_batch=None):
    """Run the loop that accelerate's guides give, for one epoch."""
    optimizer = optimizer_of(model)
    scheduler = schedule and decay(optimizer, schedule)
    model, optimizer, loader, scheduler = accelerator.prepare(
        model, optimizer, DataLoader(data, batch_size), scheduler
    )
    for rows in accelerator.skip_first_batches(loader, skip) if skip else loader:
        with accelerator.accumulate(model):
            accelerator.backward(model(rows))
            if accelerator.sync_gradients:
                accelerator.clip_grad_norm_(clip(model) if clip else model.parameters(), MAX_NORM)
            optimizer.step()
            optimizer.zero_grad()
            if scheduler:
                scheduler.step()
        if after_batch:
            after_batch()


def fsdp(version=2, **options):
    from accelerate import FullyShardedDataParallelPlugin

    return FullyShardedDataParallelPlugin(
        fsdp_version=version,
        auto_wrap_policy="transformer_based_wrap",
        transformer_cls_names_to_wrap=["Block"],
        **({"use_orig_params": True} if version == 1 else {}),
        **options,
    )
