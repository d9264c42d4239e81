# python narrow-copy-ignores-strides.py
import torch

x, out = torch.arange(6).view(2, 3), torch.empty(2, 2, dtype=torch.int64).t()
torch.narrow_copy(x, 1, 0, 2, out=out)
assert out.tolist() == [[0, 1], [3, 4]], out  # it is transposed
