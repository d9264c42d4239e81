"""A tiny GPT, and the loop that trains it."""

import torch
import torch.distributed as dist
from torch import nn
from torch.nn import functional as F

VOCABULARY, LENGTH, WIDTH, HEAD, HIDDEN = 32, 8, 32, 8, 64
#: Small enough to clip every step.
MAX_NORM = 0.05


class Attention(nn.Module):
    def __init__(self, packed):
        super().__init__()
        self.packed = packed
        if packed:
            self.qkv = nn.Linear(WIDTH, 3 * WIDTH)
        else:
            self.q, self.k, self.v = (nn.Linear(WIDTH, WIDTH) for _ in range(3))
        self.out = nn.Linear(WIDTH, WIDTH)

    def attend(self, q, k, v):
        return F.scaled_dot_product_attention(q, k, v, is_causal=True)

    def forward(self, x):
        parts = self.qkv(x).chunk(3, -1) if self.packed else (self.q(x), self.k(x), self.v(x))
        heads = [part.unflatten(-1, (-1, HEAD)).transpose(1, 2) for part in parts]
        return self.out(self.attend(*heads).transpose(1, 2).flatten(2))


class MLP(nn.Module):
    def __init__(self, activation=F.gelu, gated=False):
        super().__init__()
        self.activation, self.gated = activation, gated
        self.up, self.down = nn.Linear(WIDTH, HIDDEN * (1 + gated)), nn.Linear(HIDDEN, WIDTH)

    def forward(self, x):
        if not self.gated:
            return self.down(self.activation(self.up(x)))
        gate, up = self.up(x).chunk(2, -1)
        return self.down(self.activation(gate) * up)


class Block(nn.Module):
    def __init__(self, mlp, packed):
        super().__init__()
        self.norm1, self.attn = nn.LayerNorm(WIDTH), Attention(packed)
        self.norm2, self.mlp = nn.LayerNorm(WIDTH), mlp

    def forward(self, x):
        x = x + self.attn(self.norm1(x))
        return x + self.mlp(self.norm2(x))


class GPT(nn.Module):
    """A pipeline stage is this with some layers deleted, or set to None."""

    def __init__(self, depth=1, mlp=MLP, packed=False, tied=False, vocabulary=VOCABULARY):
        super().__init__()
        self.embed, self.position = nn.Embedding(vocabulary, WIDTH), nn.Embedding(LENGTH, WIDTH)
        self.blocks = nn.ModuleDict({str(number): Block(mlp(), packed) for number in range(depth)})
        self.norm, self.head = nn.LayerNorm(WIDTH), nn.Linear(WIDTH, vocabulary, bias=False)
        self.positions = torch.arange(LENGTH)
        if tied:
            self.embed.weight = self.head.weight

    def forward(self, x):
        if self.embed is not None:
            x = self.embed(x) + self.position(self.positions.expand(len(x), -1))
        for block in self.blocks.values():
            x = block(x)
        return x if self.head is None else self.head(self.norm(x))


def cross_entropy(logits, labels, **options):
    return F.cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), **options)


def backward(model, tokens, labels):
    loss = cross_entropy(model(tokens), labels)
    loss.backward()
    return loss


def adamw(parameters):
    return torch.optim.AdamW(parameters, lr=3e-3)


def sgd(parameters):
    return torch.optim.SGD(parameters, lr=0.1, momentum=0.9)


def clip(model):
    nn.utils.clip_grad_norm_(model.parameters(), MAX_NORM)


def train(model, batches, *, optimizer=adamw, backward=backward, before_step=(), after_step=(), over=None):
    """Return each step's loss, averaged over the mesh `over`."""
    if not isinstance(optimizer, torch.optim.Optimizer):
        optimizer = optimizer(model.parameters())
    losses = []
    for batch in batches:
        loss = backward(model, *batch)
        for action in before_step:
            action(model)
        optimizer.step()
        model.zero_grad()
        for action in after_step:
            action(model)
        losses += [] if loss is None else [loss.detach()]
    if not losses:
        return None
    losses = torch.stack(losses)
    if over is not None:
        dist.all_reduce(losses, group=over.get_group())
        losses /= over.size()
    return losses


def reduce_gradients(mesh, *, mean=True, only=lambda name: True):
    """Return an action that all-reduces gradients over `mesh`, in one call."""

    def reduce(model):
        gradients = [
            one.grad for name, one in model.named_parameters() if only(name) and one.grad is not None
        ]
        if gradients:
            flat = torch.cat([one.flatten() for one in gradients])
            dist.all_reduce(flat, group=mesh.get_group())
            for gradient, total in zip(
                gradients, flat.split([one.numel() for one in gradients]), strict=True
            ):
                gradient.copy_(total.view_as(gradient) / (mesh.size() if mean else 1))

    return reduce


def clip_sharded(mesh, counts=lambda name: True):
    """Return an action that clips by the norm over `mesh`, or without one by the local norm."""

    def clip(model):
        gradients = {name: one.grad for name, one in model.named_parameters() if one.grad is not None}
        square = sum(one.float().square().sum() for name, one in gradients.items() if counts(name))
        if mesh is not None:
            dist.all_reduce(square, group=mesh.get_group())
        for gradient in gradients.values():
            gradient.mul_((MAX_NORM / (square.sqrt() + 1e-6)).clamp(max=1))

    return clip
