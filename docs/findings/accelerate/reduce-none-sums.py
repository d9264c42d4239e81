# torchrun --nproc-per-node 2 reduce-none-sums.py
import accelerate
import torch

accelerator = accelerate.Accelerator(cpu=True)
assert accelerator.reduce(torch.ones(()), "none") == 1  # it is documented to do nothing, and it sums
