# torchrun --nproc-per-node 2 abandoned-loader-stays-active.py
import accelerate
import torch
from torch.utils.data import DataLoader

accelerator = accelerate.Accelerator(cpu=True, gradient_accumulation_steps=4)
training, evaluation = accelerator.prepare(DataLoader(torch.arange(8)), DataLoader(torch.arange(2)))

steps = []
for _ in training:
    with accelerator.accumulate():
        steps.append(accelerator.sync_gradients)
    next(iter(evaluation))
assert steps == [False, False, False, True], steps  # the evaluation's end is taken for the epoch's
