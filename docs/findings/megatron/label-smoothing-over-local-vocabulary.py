# torchrun --nproc-per-node 2 label-smoothing-over-local-vocabulary.py
import torch
import torch.distributed as dist
from megatron.core import parallel_state
from megatron.core.tensor_parallel import vocab_parallel_cross_entropy

dist.init_process_group("gloo")
parallel_state.initialize_model_parallel(tensor_model_parallel_size=2)
torch.manual_seed(0)

logits, labels = torch.randn(6, 8, requires_grad=True), torch.randint(8, (6,))
part = logits.detach().chunk(2, dim=1)[dist.get_rank()].clone().requires_grad_()
vocab_parallel_cross_entropy(part.clone(), labels, label_smoothing=0.1).sum().backward()
# torch shares its smoothing among all 8 tokens, and Megatron among the 7 wrong ones.
torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.1 * 8 / 7, reduction="sum").backward()
torch.testing.assert_close(part.grad, logits.grad.chunk(2, dim=1)[dist.get_rank()])
